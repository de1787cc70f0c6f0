"""Parsing a Hunspell pair with spylls, from text that is already decoded."""

import io
import warnings
from typing import Any

from spylls.hunspell import readers
from spylls.hunspell.readers.file_reader import BaseReader

Stems = list[tuple[str, set[str]]]


class _TextReader(BaseReader):  # type: ignore[misc]
    def __init__(self, text: str) -> None:
        super().__init__(io.StringIO(text.removeprefix("\ufeff"), newline=None))

    def reset_encoding(self, encoding: str) -> None:
        """spylls would open the file again on meeting SET, but the text is decoded."""


def parse_pair(aff_text: str, dic_text: str) -> tuple[Any, Stems]:
    """The affix rules, and each stem with its flags."""
    with warnings.catch_warnings():
        # Conditions such as [[] are valid in Hunspell, and make the re module warn.
        warnings.simplefilter("ignore", FutureWarning)
        aff, context = readers.read_aff(_TextReader(aff_text))
    words = readers.read_dic(_TextReader(dic_text), aff=aff, context=context).words
    return aff, [(word.stem, word.flags) for word in words]
