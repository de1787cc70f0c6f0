"""Choosing a file's reader from its content."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from solver.errors import SolverError, UsageError
from solver.ingest.entries import Entries, Table
from solver.ingest.files import hunspell
from solver.ingest.files.delimited import read_delimited
from solver.ingest.files.encoding import Text, as_text
from solver.ingest.files.json_documents import is_json, read_json
from solver.ingest.files.parquet import read_parquet
from solver.ingest.files.sources import Source, opened
from solver.ingest.options import FilePath, Options
from solver.ingest.tables.layout import entries_of
from solver.language import Language
from solver.messages.files import Say

_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MARKUP = ("<!doctype", "<html", "<?xml", "{\\rtf", "%pdf-")


def read_files(
    files: Sequence[FilePath], language: Language, options: Options, scratch: Path
) -> Iterator[tuple[str, Entries]]:
    """Each file's name and entries. An .aff file has none of its own: it serves a .dic."""
    if not files:
        raise UsageError(Say.no_files())
    sources = [opened(file, scratch) for file in files]
    rules = [source for source in sources if hunspell.is_affix_file(source)]
    if len(rules) == len(sources):
        raise SolverError(Say.only_affix_rules(file=rules[0].name))
    for source in sources:
        if source in rules:
            continue
        if aff := hunspell.affix_file_for(source, rules, scratch):
            entries = hunspell.read_hunspell(source, aff, options.longest, options.encoding)
        else:
            entries = read_source(source, language, options)
        yield source.name, entries


def read_source(
    source: Source, language: Language, options: Options, *, phrases: bool = False
) -> Entries:
    """One file's entries. With `phrases`, an entry may hold spaces and punctuation."""
    table, text = _table(source, language, options, phrases)
    entries = entries_of(table, options, source.name, phrases=phrases)
    if text:
        entries.encoding = text.encoding
        if text.doubtful:
            entries.notes.append(Say.encoding_guessed(encoding=text.encoding, words=text.doubtful))
    return entries


def _table(
    source: Source, language: Language, options: Options, phrases: bool
) -> tuple[Table, Text | None]:
    signature = source.head(4)
    if signature == b"PAR1":
        return read_parquet(source), None
    if signature in _SPREADSHEETS:
        from solver.ingest.files.spreadsheet import read_spreadsheet

        return read_spreadsheet(source, options.sheet), None
    text = as_text(source, language, options.encoding)
    head = text.head()
    if head.lstrip().lower().startswith(_MARKUP):
        raise SolverError(Say.document_file(file=source.name))
    return read_json(text) if is_json(head) else read_delimited(text, phrases), text
