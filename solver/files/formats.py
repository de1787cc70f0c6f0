"""Choosing a file's reader from its content."""

from pathlib import Path

from solver.errors import SolverError
from solver.files.delimited import read_delimited
from solver.files.entries import Table
from solver.files.header import settled
from solver.files.options import Reading
from solver.files.source_code import is_code
from solver.files.sources import PARQUET, SPREADSHEETS, Source, Text
from solver.files.spreadsheet import read_spreadsheet
from solver.files.structured import read_code, read_json, read_parquet
from solver.language import Language
from solver.messages.files import Say

_MARKUP = ("<!doctype", "<html", "<?xml", "{\\rtf", "%pdf-")


def table_of(
    source: Source,
    text: Text | None,
    language: Language,
    reading: Reading,
    scratch: Path,
    *,
    phrases: bool,
) -> Table:
    """`text` is the source's, if it has one. With `phrases`, a cell may hold spaces and signs."""
    if text:
        head = text.head()
        if head.lstrip().lower().startswith(_MARKUP):
            raise SolverError(Say.document_file(file=source.name))
        table = (
            read_json(text, head)
            or (read_code(text) if is_code(head) else None)
            or read_delimited(text, language, reading, phrases)
        )
    elif source.head(4) == PARQUET:
        table = read_parquet(source)
    elif source.head(4) in SPREADSHEETS:
        table = read_spreadsheet(source, reading.get("sheet"), scratch)
    else:
        raise SolverError(Say.binary_file(file=source.name))
    return settled(table, source, reading, phrases=phrases)
