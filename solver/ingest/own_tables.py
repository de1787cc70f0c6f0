"""A user's CSV, Parquet or plain list, made ready to be a table beside the words."""

import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import chain, dropwhile
from pathlib import Path

from solver.db.file.sandbox import OwnTable
from solver.errors import SolverError, UsageError
from solver.ingest.files.encoding import as_text
from solver.ingest.files.sources import Source, opened, scratch_folder
from solver.ingest.options import FilePath
from solver.ingest.tables.names import WORD_NAMES, plain_name
from solver.language import Language
from solver.messages.sql import Say
from solver.progress import Progress

_PARQUET = b"PAR1"
_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATOR = re.compile("[,;\t|]")


@contextmanager
def own_tables(files: Mapping[str, FilePath], progress: Progress) -> Iterator[list[OwnTable]]:
    """Copies in UTF-8, under plain names: DuckDB takes * or [ in a path for a pattern."""
    for name in files:
        if not isinstance(name, str) or not re.fullmatch(r"[^\W\d]\w*", name):
            raise UsageError(Say.bad_table_name(name=name))
    with scratch_folder() as scratch:
        folder = Path(scratch)
        yield [
            _table(name, opened(file, folder), folder / f"table{number}", progress)
            for number, (name, file) in enumerate(files.items())
        ]


def _table(name: str, source: Source, copy: Path, progress: Progress) -> OwnTable:
    if source.head(4) == _PARQUET:
        shutil.copyfile(source.path, copy)
        return OwnTable(name, source.name, "parquet", str(copy))
    if source.head(4) in _SPREADSHEETS:
        raise SolverError(Say.not_a_table(file=source.name))
    text = as_text(source, Language("und"), None)
    if text.doubt:
        progress(text.doubt, None)
    if text.head().lstrip().startswith(("[", "{")):
        raise SolverError(Say.not_a_table(file=source.name))
    lines = (line for block in text.line_blocks() for line in block.split("\n") if line.strip())
    rows = dropwhile(lambda line: line.startswith("# "), lines)
    first = next(rows, "")
    with copy.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in chain([first], rows))
    is_header = source.name.lower().removesuffix(".gz").endswith((".csv", ".tsv")) and (
        plain_name(first) in WORD_NAMES | {"secret", "answer", "guess"}
    )
    kind = "csv" if _SEPARATOR.search(first) or is_header else "list"
    return OwnTable(name, source.name, kind, str(copy))
