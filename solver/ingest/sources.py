"""A user's file or stdin, as a plain file that can be read more than once."""

import gzip
import sys
import tempfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from solver.errors import SolverError
from solver.ingest.limits import check_bytes
from solver.ingest.options import FilePath

STDIN = "-"
_GZIP = b"\x1f\x8b"
_MOST_GZIP_LAYERS = 3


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


def opened(file: FilePath, scratch: Path) -> Source:
    given = None if file == STDIN else Path(file).expanduser()
    name = _shown(str(given)) if given else "stdin"
    try:
        if given is None:
            if sys.stdin is None or sys.stdin.isatty():
                raise SolverError("Nothing is piped to stdin. Pipe a list in, or name a file.")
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
        raise SolverError(f"{name} is a damaged or cut-off gzip file. Download it again.") from None
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError, PermissionError) as error:
        raise SolverError(f"Cannot read {name}: {error.strerror}. Check the path.") from None
    size = source.path.stat().st_size
    check_bytes(size, name)
    if not size:
        raise SolverError(f"{name} is empty. Give a file that has words in it.")
    return source


def _shown(path: str) -> str:
    """A file's name may hold bytes that are no text, which the database would refuse."""
    return path.encode(errors="replace").decode()


def _copied(stream: IO[bytes], name: str, scratch: Path) -> Path:
    with tempfile.NamedTemporaryFile(dir=scratch, delete=False) as copy:
        while block := stream.read(1 << 20):
            copy.write(block)
            check_bytes(copy.tell(), name)
    return Path(copy.name)
