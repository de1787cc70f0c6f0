"""A user's file or stdin, as a plain file that can be read more than once."""

import gzip
import sys
import tempfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from solver.errors import SolverError
from solver.ingest.files.limits import check_bytes
from solver.ingest.options import FilePath
from solver.messages.files import Say
from solver.messages.system import reason_of

STDIN = "-"
_GZIP = b"\x1f\x8b"
_MOST_GZIP_LAYERS = 3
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
    def size(self) -> int:
        return self.path.stat().st_size


def scratch_folder() -> tempfile.TemporaryDirectory[str]:
    # Windows cannot delete a file that is open, and a virus scanner may have one open.
    return tempfile.TemporaryDirectory(prefix="word-solver-", ignore_cleanup_errors=True)


def opened(file: FilePath, scratch: Path) -> Source:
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
        source = Source(name, path, given)
        for _ in range(_MOST_GZIP_LAYERS):
            if source.head(2) == _GZIP:
                with gzip.open(source.path) as packed:
                    source = Source(name, _copied(packed, name, scratch), given)  # type: ignore[arg-type]
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise SolverError(Say.damaged_gzip(file=name)) from None
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError, PermissionError) as error:
        raise SolverError(Say.unreadable_file(file=name, reason=reason_of(error))) from None
    except ValueError as error:  # The name holds a character that no name can.
        raise SolverError(Say.unreadable_file(file=name, reason=str(error))) from None
    check_bytes(source.size, name)
    if not source.size:
        raise SolverError(Say.empty_file(file=name))
    return source


def _shown(path: str) -> str:
    """A file's name may hold bytes that are no text, which the database would refuse."""
    return path.encode(errors="replace").decode()


def _copied(stream: IO[bytes], name: str, scratch: Path) -> Path:
    with tempfile.NamedTemporaryFile(dir=scratch, delete=False) as copy:
        while block := stream.read(_BLOCK):
            copy.write(block)
            check_bytes(copy.tell(), name)
    return Path(copy.name)
