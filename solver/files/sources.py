"""A user's file: as bytes that can be read more than once, and as text."""

import codecs
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from solver.errors import SolverError
from solver.files.encoding import UNICODE, encoding_of
from solver.files.limits import check_entries, check_line, check_lines
from solver.language import Language
from solver.language.profile_files import built_in_language
from solver.messages import Message
from solver.messages.files import Say

PARQUET, SQLITE = b"PAR1", b"SQLite format 3\0"
SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_TABLE_SUFFIX = re.compile(r"\.[ct]sv(\.(gz|bz2|xz))?$", re.IGNORECASE)
_BLOCK = 1 << 20


@dataclass(frozen=True)
class Source:
    #: What to call it in messages.
    name: str
    #: Where its unpacked bytes are.
    path: Path
    #: Where the user has it, unless it is stdin.
    given: Path | None

    def head(self, size: int) -> bytes:
        with self.path.open("rb") as file:
            return file.read(size)

    def blocks(self) -> Iterator[bytes]:
        """The whole file, which is never open between two blocks.

        So a reader may stop anywhere and leave nothing open, which Windows could not delete.
        """
        for start in range(0, self.size, _BLOCK):
            with self.path.open("rb") as file:
                file.seek(start)
                block = file.read(_BLOCK)
            yield block

    @property
    def is_text(self) -> bool:
        """Whether it is none of the binary formats that can be read."""
        return not self.head(len(SQLITE)).startswith((PARQUET, SQLITE, *SPREADSHEETS))

    @property
    def is_tabular(self) -> bool:
        """Whether it was saved as a table, which a plain list is not."""
        return not self.is_text or bool(_TABLE_SUFFIX.search(self.name))

    @property
    def size(self) -> int:
        return self.path.stat().st_size


_OTHER_LINE_ENDS = "\v\f\x1c\x1d\x1e\x85\u2028\u2029"
#: Byte-order marks stay in the middle of joined files, and DOS ended a file with Ctrl-Z.
_LITTER = "\ufeff\x1a"
#: It comes along when a list is copied from a chat or a README.
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.M)


def decoded(source: Source, encoding: str, errors: str = "strict") -> Iterator[str]:
    """The text in blocks that may end anywhere, with Windows' and old Macs' line ends as \\n."""
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
    yield from map(decoder.decode, source.blocks())
    yield decoder.decode(b"", final=True)


def plain(block: str) -> str:
    """The block with one kind of line end, and without marks that are no part of the text."""
    for end in _OTHER_LINE_ENDS:
        block = block.replace(end, "\n")
    for mark in _LITTER:
        block = block.replace(mark, "")
    return block


@dataclass(frozen=True)
class Text:
    """A source that decodes without error."""

    source: Source
    encoding: str
    #: About how many lines are not blank.
    lines: int
    #: What to tell the user if it is in a code page, which is always a guess.
    doubt: Message | None = None

    def head(self) -> str:
        return next(self.blocks())[: 1 << 16].lstrip("\ufeff")

    def blocks(self) -> Iterator[str]:
        for block in decoded(self.source, self.encoding):
            yield _CODE_FENCE.sub("", block) if "```" in block else block

    def whole(self) -> str:
        return "".join(self.blocks()).lstrip("\ufeff")

    def line_blocks(self, *, any_line_end: bool = True) -> Iterator[str]:
        """Blocks of whole lines. Where it can, one ends with a paragraph, to keep titles whole."""
        rest = ""
        for block in map(plain, self.blocks()) if any_line_end else self.blocks():
            check_line(len(rest) + len(block.partition("\n")[0]), self.source.name)
            end = block.rfind("\n\n", -500) + 1 or block.rfind("\n") + 1
            if end:
                yield rest + block[:end]
                rest = ""
            rest += block[end:]
        yield rest + "\n"


_CONTROLS = [chr(code) for code in (*range(0x09), *range(0x0E, 0x1A))]
#: The encoding is judged by so many bytes. All of the file must then be valid in it.
_DETECTED = 64 << 20
_WORD = re.compile(r"[^\s,;\"]{1,20}")
_BLANK_LINE = re.compile(r"\n(?=[ \t]*+\n)")


def as_text(source: Source, language: Language, stated: str | None) -> Text:
    pages = language.code_pages + (built_in_language(language.code) or language).code_pages
    encoding = stated or encoding_of(source.head(_DETECTED), pages)
    try:
        text = _checked(source, encoding)
    except UnicodeError:
        raise _undecodable(source, encoding) from None
    if stated or encoding in UNICODE:
        return text
    return replace(text, doubt=Say.encoding_guessed(encoding=encoding, words=_accented(text)))


def _accented(text: Text) -> list[str]:
    """The first few words that another code page would read otherwise."""
    found = (word[0] for block in text.blocks() for word in _WORD.finditer(block))
    return list(dict.fromkeys(islice((word for word in found if not word.isascii()), 5)))


def _checked(source: Source, encoding: str) -> Text:
    """Goes through the whole file, which takes a fiftieth of the time that loading it does."""
    lines = blank = 0
    for block in map(plain, decoded(source, encoding)):
        _check_not_binary(block, source)
        lines += block.count("\n")
        blank += len(_BLANK_LINE.findall(block))
        check_lines(lines, source.name)
        check_entries(lines - blank - 1, source.name)  # The first may be a header.
    return Text(source, encoding, max(lines - blank, 1))


def _check_not_binary(block: str, source: Source) -> None:
    # Twenty searches for one character are far quicker than one for a class of them.
    if any(control in block for control in _CONTROLS):
        raise SolverError(Say.binary_file(file=source.name))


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


def check_most_can_be_spelt(
    foreign: int, total: int, examples: list[str], file: str, language: Language
) -> None:
    """The few entries that a wrong encoding or language leaves would pass for the list."""
    if 2 * foreign > total:
        told = {"file": file, "language": language.code, "examples": examples[:3]}
        raise SolverError(Say.mostly_foreign(foreign=foreign, total=total, **told))
