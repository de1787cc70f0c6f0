"""Whatever a user gives as a list, as one unpacked file: a path, stdin or a Python value."""

import bz2
import gzip
import json
import lzma
import math
import re
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from os import PathLike
from pathlib import Path
from typing import IO, Any

import duckdb

from solver.errors import SolverError
from solver.files import archives
from solver.files.limits import check_bytes
from solver.files.options import Listed
from solver.files.sources import Source
from solver.messages import ingest
from solver.messages.files import Say
from solver.messages.system import reason_of
from solver.resources import FilePath, user_path

STDIN = "-"
_PACKINGS: dict[bytes, Callable[[Path], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d1AY&SY": bz2.open,
    rb"\xfd7zXZ": lzma.open,
}
_MOST_LAYERS = 3


@contextmanager
def scratch_folder() -> Iterator[Path]:
    try:
        # Windows cannot delete a file that is open, and a virus scanner may have one open.
        with tempfile.TemporaryDirectory(prefix="word-solver-", ignore_cleanup_errors=True) as name:
            yield Path(name)
    except (OSError, duckdb.IOException, duckdb.OutOfMemoryException) as error:
        reason, folder = str(error).splitlines()[0], tempfile.gettempdir()
        raise SolverError(ingest.Say.staging_failed(reason=reason, folder=folder)) from None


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
    if file == STDIN:
        if sys.stdin is None or sys.stdin.isatty():
            raise SolverError(Say.nothing_piped())
        return _unpacked(
            Source("stdin", _copied(sys.stdin.buffer, "stdin", scratch), None), scratch
        )
    name = _shown(str(given := user_path(file)))
    try:
        stream = given.open("rb")
    except (OSError, ValueError) as error:  # The latter for a character that no name can hold.
        raise SolverError(Say.unreadable_file(file=name, reason=reason_of(error))) from None
    with stream:
        path = given if given.is_file() else _copied(stream, name, scratch)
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
        if hasattr(values, "reset_index"):
            values = _with_index(values)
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


def _with_index(frame: Any) -> Any:
    """An index that is more than row numbers holds data, as the words of `value_counts()`."""
    holds_data = any(frame.index.names) or frame.index.dtype.kind not in "iu"
    return frame.reset_index(allow_duplicates=True) if holds_data else frame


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
        while block := stream.read(1 << 20):
            copy.write(block)
            check_bytes(copy.tell(), name)
    return Path(copy.name)
