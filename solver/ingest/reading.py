"""Choosing a file's reader from its content."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from solver.errors import SolverError, UsageError
from solver.ingest import hunspell
from solver.ingest.delimited import read_delimited
from solver.ingest.entries import Entries, Table
from solver.ingest.layout import entries_of
from solver.ingest.limits import check_entries
from solver.ingest.options import Options
from solver.ingest.source_code import is_code
from solver.ingest.sources import Source, Text, as_text, opened
from solver.ingest.spreadsheet import read_spreadsheet
from solver.ingest.structured import read_code, read_json, read_parquet
from solver.language import Language
from solver.messages.files import Say
from solver.resources import FilePath

_PARQUET = b"PAR1"
_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MARKUP = ("<!doctype", "<html", "<?xml", "{\\rtf", "%pdf-")


def read_files(
    files: Sequence[FilePath],
    language: Language,
    options: Options,
    scratch: Path,
    *,
    phrases: bool = False,
) -> Iterator[tuple[str, Entries]]:
    """Each file's name and entries. An .aff file has none of its own: it serves a .dic.

    With `phrases`, an entry may hold spaces and punctuation. No file is left open between two
    batches, so the caller may stop anywhere.
    """
    if not files:
        raise UsageError(Say.no_files())
    sources = [opened(file, scratch) for file in files]
    rules = [source for source in sources if hunspell.is_affix_file(source)]
    lists = [source for source in sources if source not in rules]
    if not lists:
        raise SolverError(Say.only_affix_rules(file=rules[0].name))
    affixes = {source: hunspell.affix_file_for(source, rules, scratch) for source in lists}
    texts = _texts([each for each in lists if not affixes[each]], language, options.encoding)
    for source in lists:
        if aff := affixes[source]:
            entries = hunspell.read_hunspell(source, aff, language, options)
        elif text := texts.get(source):
            table = _text_table(text, language, options, phrases)
            entries = entries_of(table, options, source.name, phrases=phrases)
            entries.encoding = text.encoding
            entries.notes += filter(None, [text.doubt])
        else:
            table = _binary_table(source, options, scratch)
            entries = entries_of(table, options, source.name, phrases=phrases)
        yield source.name, entries


def _texts(sources: list[Source], language: Language, encoding: str | None) -> dict[Source, Text]:
    """The sources that are text. All are checked first, so that a refusal comes early."""
    texts, lines = {}, 0
    for source in sources:
        if source.head(4) not in (_PARQUET, *_SPREADSHEETS):
            texts[source] = as_text(source, language, encoding)
            lines += texts[source].lines - 1  # The first may be a header.
            check_entries(lines, source.name)
    return texts


def _text_table(text: Text, language: Language, options: Options, phrases: bool) -> Table:
    head = text.head()
    if head.lstrip().lower().startswith(_MARKUP):
        raise SolverError(Say.document_file(file=text.source.name))
    return (
        read_json(text, head)
        or (read_code(text) if is_code(head) else None)
        or read_delimited(text, language, options, phrases)
    )


def _binary_table(source: Source, options: Options, scratch: Path) -> Table:
    if source.head(4) == _PARQUET:
        return read_parquet(source)
    return read_spreadsheet(source, options.sheet, scratch)
