"""A user's file, stdin or Python value: as bytes that can be read more than once, and as text."""

import bz2
import codecs
import gzip
import io
import json
import lzma
import math
import re
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice, product
from os import PathLike
from pathlib import Path
from typing import IO, Any

import duckdb

from solver.encoding import UNICODE, encoding_of
from solver.errors import SolverError
from solver.ingest import archives
from solver.ingest.limits import check_bytes, check_entries, check_line, check_lines
from solver.ingest.options import Listed
from solver.language import Language
from solver.language.profile_files import built_in_language
from solver.messages import Message
from solver.messages.files import Say
from solver.messages.system import reason_of
from solver.resources import FilePath

STDIN = "-"
PARQUET, SQLITE = b"PAR1", b"SQLite format 3\0"
SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PACKINGS: dict[bytes, Callable[[Path], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d1AY&SY": bz2.open,
    rb"\xfd7zXZ": lzma.open,
}
_MOST_LAYERS = 3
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
    def size(self) -> int:
        return self.path.stat().st_size


def scratch_folder() -> tempfile.TemporaryDirectory[str]:
    # Windows cannot delete a file that is open, and a virus scanner may have one open.
    return tempfile.TemporaryDirectory(prefix="word-solver-", ignore_cleanup_errors=True)


def opened(file: Listed | Source, scratch: Path, member: str | None = None) -> Source:
    """Unpacked. Of an archive it is the `member` that is named, or else its one word list."""
    if isinstance(file, Source):
        return file
    source = _file(file, scratch) if isinstance(file, str | PathLike) else _saved(file, scratch)
    if found := archives.extracted(source.path, source.name, member, scratch):
        name, path = found
        source = _unpacked(Source(_shown(name), path, path), scratch)
    check_bytes(source.size, source.name)
    if not source.size:
        raise SolverError(Say.empty_file(file=source.name))
    return source


def _file(file: FilePath, scratch: Path) -> Source:
    given = None if file == STDIN else Path(file).expanduser()
    name = _shown(str(given)) if given else "stdin"
    try:
        if given is None:
            if sys.stdin is None or sys.stdin.isatty():
                raise SolverError(Say.nothing_piped())
            path = _copied(sys.stdin.buffer, name, scratch)
        else:
            with given.open("rb") as stream:
                path = given if given.is_file() else _copied(stream, name, scratch)
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError, PermissionError) as error:
        raise SolverError(Say.unreadable_file(file=name, reason=reason_of(error))) from None
    except ValueError as error:  # The name holds a character that no name can.
        raise SolverError(Say.unreadable_file(file=name, reason=str(error))) from None
    return _unpacked(Source(name, path, given), scratch)


def _unpacked(source: Source, scratch: Path) -> Source:
    for _, (magic, unpack) in product(range(_MOST_LAYERS), _PACKINGS.items()):
        if re.match(magic, source.head(10)):
            try:
                with unpack(source.path) as packed:
                    source = replace(source, path=_copied(packed, source.name, scratch))
            except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
                if getattr(error, "errno", None):
                    raise  # The disk's fault, not the file's.
                told = Say.damaged_gzip if unpack is gzip.open else Say.damaged_archive
                raise SolverError(told(file=source.name)) from None
    return source


def _saved(values: Iterable[Any], scratch: Path) -> Source:
    """A DataFrame as Parquet and anything else as JSON, to be read as such a file is."""
    name, path = type(values).__name__, Path(tempfile.mkdtemp(dir=scratch), "values")
    try:
        if hasattr(values, "columns"):
            with duckdb.connect(config={"autoinstall_known_extensions": False}) as connection:
                connection.register("frame", values).table("frame").write_parquet(str(path))
        else:
            document = dict(values) if isinstance(values, Mapping) else list(values)
            path.write_text(json.dumps(_plain_values(document), default=str), "ascii")
    except (duckdb.Error, TypeError, ValueError, RecursionError) as error:
        reason = str(error).partition("\n")[0]
        raise SolverError(Say.unreadable_values(file=name, reason=reason)) from None
    return Source(name, path, None)


def _plain_values(value: Any) -> Any:
    """NumPy's values as Python's, and pandas's NaN as the missing value that it stands for."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, dict):
        return {key: _plain_values(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain_values, value))
    return None if isinstance(value, float) and math.isnan(value) else value


def _shown(path: str) -> str:
    """A file's name may hold bytes that are no text, which the database would refuse."""
    return path.encode(errors="replace").decode()


def _copied(stream: IO[bytes], name: str, scratch: Path) -> Path:
    with tempfile.NamedTemporaryFile(dir=scratch, delete=False) as copy:
        while block := stream.read(_BLOCK):
            copy.write(block)
            check_bytes(copy.tell(), name)
    return Path(copy.name)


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
    # A stored profile may be from a release that listed fewer of the language's code pages.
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
