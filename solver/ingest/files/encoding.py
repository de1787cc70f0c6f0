"""Bytes to text: finding a file's encoding."""

import codecs
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TextIO

from solver.errors import SolverError
from solver.ingest.files.limits import check_entries
from solver.ingest.files.sources import Source
from solver.language import Language
from solver.language.frequencies import attested_spellings
from solver.language.profile_files import built_in_languages
from solver.messages.files import Say

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
#: Where two give the same words, the earlier one is named.
_CODE_PAGES = (
    *("cp1252", "iso-8859-1", "iso-8859-2", "cp1250", "cp1254", "iso-8859-9", "iso-8859-15"),
    *("cp1257", "cp1251", "koi8-r", "iso-8859-5", "cp1253", "iso-8859-7", "cp1255", "cp1256"),
    *("mac-roman", "mac-turkish", "cp850", "cp852", "cp857", "cp866"),
)
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19]")
_ACCENTED_RUN = re.compile(rb"(?<![A-Za-z])[A-Za-z]*[\x80-\xff][A-Za-z\x80-\xff]*")
_SAMPLE_WORDS = 5000


@dataclass(frozen=True)
class Text:
    """A source that decodes without error."""

    source: Source
    encoding: str
    lines: int
    #: A few words as they were read, if nothing but statistics speaks for the encoding.
    doubtful: tuple[str, ...] = ()

    def open(self) -> TextIO:
        return self.source.path.open(encoding=self.encoding)

    def head(self, size: int = 1 << 16) -> str:
        with self.open() as file:
            return file.read(size).lstrip("\ufeff")


def as_text(source: Source, language: Language, stated: str | None) -> Text:
    certain = stated or unicode_encoding(source)
    try:
        return _checked(source, certain or "utf-8")
    except UnicodeError:
        if certain:
            raise _undecodable(source, certain) from None
    if _CONTROLS.search(source.head(1 << 16).decode("latin-1")):
        raise _binary(source)
    words = list(islice(_accented_words(source), _SAMPLE_WORDS))
    # Legacy text is hardly ever valid UTF-8 by chance, so this is UTF-8 with bad bytes in it.
    if sum(map(_is_utf8, words)) >= 0.3 * len(words):
        raise _undecodable(source, "utf-8")
    encoding = _by_evidence(words, language)
    guessed = encoding or _by_chardet(words)
    doubtful = () if encoding else tuple(w.decode(guessed, "replace") for w in words[:5])
    try:
        return _checked(source, guessed, doubtful)
    except UnicodeError:
        raise _undecodable(source, guessed) from None


def unicode_encoding(source: Source) -> str | None:
    """What a byte-order mark says, or the zero bytes of UTF-16 that has none."""
    head = source.head(4096)
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 40 and min(even, odd) <= max(even, odd) / 10:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _checked(source: Source, encoding: str, doubtful: tuple[str, ...] = ()) -> Text:
    lines = 1
    with source.path.open(encoding=encoding) as file:
        while block := file.read(1 << 20):
            if _CONTROLS.search(block):
                raise _binary(source)
            lines += block.count("\n")
            check_entries(lines // 2, source.name)  # Every other line may be blank.
    return Text(source, encoding, lines, doubtful)


def _accented_words(source: Source) -> Iterator[bytes]:
    with source.path.open("rb") as file:
        while block := file.read(1 << 20) + file.readline(1 << 10):
            if not block.isascii():
                yield from (word[:200] for word in _ACCENTED_RUN.findall(block))


def _is_utf8(word: bytes) -> bool:
    return "\ufffd" not in word.decode(errors="replace")


def _by_evidence(words: list[bytes], language: Language) -> str | None:
    """The code page that turns the most accented words into words of the language."""

    def best(pages: tuple[str, ...], is_word: Callable[[str], bool], least: float) -> str | None:
        shares = {page: _share(words, page, language, is_word) for page in pages}
        page = max(shares, key=shares.__getitem__, default=None)
        return page if page and shares[page] >= least else None

    own, every = language.code_pages, language.code_pages + _CODE_PAGES
    found = (
        best(own, language.spells_a_word, 0.9)
        or best(every, attested_spellings(language.code).__contains__, 0.05)
        or best(every, language.spells_a_word, 0.9)
        or best(own, language.spells_a_word, 0)
    )
    if found:
        return found
    # The list may be in a close relative of a built-in language, or under another code.
    for other in built_in_languages():
        for page in other.code_pages:
            if _share(words, page, other, other.spells_a_word) >= 0.98:
                return page
    return None


def _share(
    words: list[bytes], page: str, language: Language, is_word: Callable[[str], bool]
) -> float:
    try:
        spellings = language.spelling(b"\n".join(words).decode(page)).split("\n")
    except UnicodeError:
        return -1
    return sum(map(is_word, spellings)) / len(words)


def _by_chardet(words: list[bytes]) -> str:
    import chardet

    found = chardet.detect(b" ".join(words))["encoding"]
    try:
        return codecs.lookup(found or "").name
    except LookupError:
        return "iso-8859-1"


def _binary(source: Source) -> SolverError:
    return SolverError(Say.binary_file(file=source.name))


def _undecodable(source: Source, encoding: str) -> SolverError:
    with source.path.open(encoding=encoding, errors="replace") as file:
        try:
            for number, line in enumerate(file, 1):
                if _CONTROLS.search(line):
                    return _binary(source)
                if "\ufffd" in line:
                    at = line.index("\ufffd")
                    near = line[max(0, at - 20) : at + 20].strip()
                    return SolverError(
                        Say.undecodable_line(
                            line=number, file=source.name, encoding=encoding, text=near
                        )
                    )
        except UnicodeError:
            pass  # UTF-16 without its byte-order mark fails even when errors are replaced.
    return SolverError(Say.undecodable_file(file=source.name, encoding=encoding))
