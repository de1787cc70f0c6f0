"""Bytes to text: finding a file's encoding, and checking that all of the file is in it."""

import codecs
import re

from solver.errors import SolverError
from solver.ingest.files.code_pages import best_code_page, sampled
from solver.ingest.files.limits import check_entries, check_lines
from solver.ingest.files.sources import Source
from solver.ingest.files.text import Text, decoded, plain
from solver.language import Language
from solver.messages import Message
from solver.messages.files import Say

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROLS = [chr(code) for code in (*range(0x09), *range(0x0E, 0x1A))]
_BLANK_LINE = re.compile(r"\n(?=[ \t]*+\n)")


def as_text(source: Source, language: Language, stated: str | None) -> Text:
    certain = stated or unicode_encoding(source)
    try:
        return _checked(source, certain or "utf-8")
    except UnicodeError:
        if certain:
            raise _undecodable(source, certain) from None
    _check_not_binary(source.head(1 << 16).decode("latin-1"), source)
    sample = sampled(source)
    # Legacy text is hardly ever valid UTF-8 by chance, so this is UTF-8 with bad bytes in it.
    if sum(map(_is_utf8, sample.usual)) >= 0.3 * len(sample.usual):
        raise _undecodable(source, "utf-8")
    page, doubt = best_code_page(sample, language)
    try:
        return _checked(source, page, doubt)
    except UnicodeError:
        raise _undecodable(source, page) from None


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


def _checked(source: Source, encoding: str, doubt: Message | None = None) -> Text:
    """Goes through the whole file, which takes a fiftieth of the time that loading it does."""
    lines = blank = 0
    for block in map(plain, decoded(source, encoding)):
        _check_not_binary(block, source)
        lines += block.count("\n")
        blank += len(_BLANK_LINE.findall(block))
        check_lines(lines, source.name)
        check_entries(lines - blank - 1, source.name)  # The first may be a header.
    return Text(source, encoding, max(lines - blank, 1), doubt)


def _check_not_binary(block: str, source: Source) -> None:
    # Twenty searches for one character are far quicker than one for a class of them.
    if any(control in block for control in _CONTROLS):
        raise SolverError(Say.binary_file(file=source.name))


def _is_utf8(word: bytes) -> bool:
    return "\ufffd" not in word.decode(errors="replace")


def _undecodable(source: Source, encoding: str) -> SolverError:
    line = 1
    try:
        for block in decoded(source, encoding, "replace"):
            before, bad, after = block.partition("\ufffd")
            ending = after.partition("\n")[0]
            _check_not_binary(before + ending, source)
            line += before.count("\n")
            if bad:
                near = (before[-20:].rpartition("\n")[2] + bad + ending[:19]).strip()
                return SolverError(
                    Say.undecodable_line(line=line, file=source.name, encoding=encoding, text=near)
                )
    except UnicodeError:
        pass  # UTF-16 without its byte-order mark fails even when errors are replaced.
    return SolverError(Say.undecodable_file(file=source.name, encoding=encoding))
