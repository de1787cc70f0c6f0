"""From a table to its entries: which of its columns holds the words, and which the counts."""

import re
from collections.abc import Iterator
from operator import itemgetter

from solver.db.file.sql_text import literal
from solver.errors import SolverError
from solver.files import exported
from solver.files.columns import (
    COUNT_NAME,
    ENTRY_NAMES,
    EVERY_CELL,
    WORD_NAMES,
    Columns,
    filled,
    first_marked_row,
    identifier,
    without_markers,
)
from solver.files.entries import NESTED, Batch, Entries, Row, Table, batched
from solver.files.limits import LONGEST_ENTRY
from solver.files.options import Reading
from solver.files.runs import entries_in
from solver.language.profile_files import language_name, usual_code
from solver.messages.files import Say


def entries_of(
    table: Table, reading: Reading, name: str, code: str, *, phrases: bool, weighed: bool
) -> Entries:
    """`code` is that of the language whose words are wanted. Unless `weighed`, no counts are."""
    entries = Entries(table.format, iter(()), table.size, notes=table.notes)
    header, sample, body, column = table.header, table.sample, table.rows, reading.get("column")
    if not sample:
        return entries
    if table.is_run:
        table.check_cells()
        entries.batches = _entry_batches(entries_in(body, sample, phrases=phrases))
        if max(map(filled, sample)) > 1:
            entries.column, entries.size = EVERY_CELL, None
        return entries
    if header and exported.is_export(header):
        entries = exported.entries_of(entries, header, body, name)
        entries.format = Say.format_export(format=table.format)
        return entries
    if first_marked_row(sample) is not None:
        sample, body = list(without_markers(iter(sample))), without_markers(body)
    columns = Columns(header, sample, name, phrases=phrases)
    if column == EVERY_CELL and EVERY_CELL not in columns.names:
        table.check_cells()
        entries.batches = _entry_batches(entries_in(body, sample, phrases=phrases))
        entries.column = EVERY_CELL
        return entries
    words = columns.named(column) if column else columns.of_words(are_lists=table.uneven)
    counts = columns.of_counts(words, reading.get("count_column"), entries) if weighed else None
    entries.column = columns.label(words)
    entries.nested = columns.names[words] not in (ENTRY_NAMES if phrases else WORD_NAMES) and (
        table.nested or any(NESTED in row for row in sample)
    )
    if columns.of_languages() and not reading.get("query"):
        query = f"SELECT {columns.selected(words, counts)} FROM {identifier(table.relation)}"
        body = _in_one_language(body, columns, code, name, query)
    if phrases and columns.width > 1 and not table.uneven:
        entries.batches = (
            Batch(["".join(row[words : words + 1])[:LONGEST_ENTRY] for row in batch], rows=batch)
            for batch in batched(body)
        )
    elif counts is None:
        texts = (row[words] if words < len(row) else "" for row in body)
        entries.batches = _entry_batches(filter(None, texts) if table.uneven else texts)
    else:
        entries.count_column = columns.label(counts)
        entries.counts_guessed = not (
            reading.get("count_column") or COUNT_NAME.search(columns.names[counts])
        )
        entries.batches = _counted_batches(body, words, counts, len(header or ()), name)
    return entries


def _in_one_language(
    rows: Iterator[Row], columns: Columns, code: str, name: str, query: str
) -> Iterator[Row]:
    """Refuses a table that says which of its rows are in the language, if some are not."""
    seen: dict[int, dict[str, None]] = {at: {} for at in columns.of_languages()}
    for row in rows:
        for at, labels in seen.items():
            labels["".join(row[at : at + 1]).strip()] = None
        yield row
    for at, labels in seen.items():
        ours = [label for label in labels if _names_language(label, code)]
        if ours and len(ours) < len(labels.keys() - {""}):
            query += f" WHERE {identifier(columns.label(at))} IN ({', '.join(map(literal, ours))})"
            told, retry = Say.several_languages, {"query": query}
            raise SolverError(told(file=name, labels=list(labels)[:8], query=query, retry=retry))


def _names_language(label: str, code: str) -> bool:
    """As pt, pt-BR, por or Portuguese."""
    start = re.split("[-_]", label.lower())[0]
    if re.fullmatch("[a-z]{2,3}", start):
        return usual_code(start) == usual_code(code)
    return start == (language_name(code) or code).lower()


def _entry_batches(texts: Iterator[str]) -> Iterator[Batch]:
    return map(Batch, batched(map(itemgetter(slice(LONGEST_ENTRY)), texts)))


def _counted_batches(
    rows: Iterator[Row], words: int, counts: int, width: int, name: str
) -> Iterator[Batch]:
    """`width` is the header's, if there is one."""

    def pair(row: Row) -> tuple[str, str]:
        if 0 < width < len(row) and any(row[width:]):
            raise SolverError(Say.row_too_wide(file=name, cells=list(row)[:8]))
        word = row[words][:LONGEST_ENTRY] if words < len(row) else ""
        return word, row[counts][:LONGEST_ENTRY] if counts < len(row) else ""

    for batch in batched(map(pair, rows)):
        yield Batch([word for word, _ in batch], [count for _, count in batch])
