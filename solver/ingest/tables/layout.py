"""From a table to its entries: finding where the data starts, and whether it is in columns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise

from solver.errors import SolverError
from solver.ingest import export
from solver.ingest.entries import Batch, Entries, Row, Table, batched
from solver.ingest.options import Options
from solver.ingest.tables.columns import (
    COUNT_NAME,
    WORD_NAMES,
    Columns,
    is_number,
    is_word,
    plain_name,
)
from solver.messages.files import Say

EVERY_CELL = "all"

_SAMPLE_ROWS = 1000
_MOST_TITLE_ROWS = 30


def entries_of(table: Table, options: Options, name: str, *, phrases: bool = False) -> Entries:
    rows = (row for row in table.rows if "".join(row).strip())
    sample = [[cell.strip() for cell in row] for row in islice(rows, _SAMPLE_ROWS)]
    entries = Entries(table.format, iter(()), table.size, notes=table.notes)
    if not sample:
        return entries
    if table.header is None and _is_run_of_words(sample, options.column):
        cells = (cell for row in chain(sample, rows) for cell in row if cell.strip())
        entries.batches, entries.size = map(Batch, batched(cells)), None
        entries.column = EVERY_CELL if max(map(_filled, sample)) > 1 else None
        if not entries.column and (first := _header_like(sample)):
            entries.notes.append(Say.header_kept(word=first))
        return entries

    header, start = (table.header, 0) if table.header is not None else _header(sample, options)
    if titles := sample[: start - bool(header)] if start else []:
        entries.notes.append(Say.title_left_out(text=" ".join(titles[0]).strip()[:60]))
    columns = Columns(header, sample[start:], name)
    body = chain(sample[start:], rows)
    if header and export.is_export(header):
        return export.entries_of(entries, header, body, name)
    if options.column == EVERY_CELL and EVERY_CELL not in columns.names:
        cells = (cell for row in body for cell in row if cell.strip())
        entries.batches, entries.column = map(Batch, batched(cells)), EVERY_CELL
        return entries
    words = columns.named(options.column) if options.column else columns.of_words()
    counts = None if options.uniform or options.answers else columns.of_counts(options, entries)
    entries.column = columns.label(words)
    entries.count_column = None if counts is None else columns.label(counts)
    entries.batches = _batches(body, words, counts, len(header or ()), name)
    return entries


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def _header_like(sample: Sequence[Row]) -> str | None:
    firsts = ("".join(row) for row in sample[:3])
    return next((cell for cell in firsts if plain_name(cell) in WORD_NAMES), None)


def _is_run_of_words(sample: Sequence[Row], column: str | None) -> bool:
    """Whether every cell is an entry: one a line, or words wrapped over lines."""
    if column:
        return False
    widest = max(map(_filled, sample))
    if widest == 1:
        # Cells that are alone in their rows could still belong to different columns.
        return len({row.index(max(row)) for row in sample[len(sample) // 2 :]}) == 1
    first = next(at for at, row in enumerate(sample) if _filled(row) > 1)
    rows = [[cell for cell in row if cell] for row in sample[first:]]
    cells = list(chain.from_iterable(rows))
    if len(rows) == 1:
        names = set(map(plain_name, cells))
        if len(cells) < 4 and names & WORD_NAMES and any(map(COUNT_NAME.search, names)):
            return False  # A header, with nothing under it.
        return sum(map(is_number, cells)) < len(cells) / 3 or len(cells) > 6
    columns = Columns(None, rows, "")
    if not all(columns.holds_words(at) for at in range(columns.width)):
        return False
    widths = [len(row) for row in rows]
    if widest > 4:
        return True
    if any(plain_name(cell) in WORD_NAMES for cell in rows[0]):
        return False
    in_order = len(cells) > 5 and all(a <= b for a, b in pairwise(map(plain_name, cells)))
    return in_order or widths[-1] < min(widths[:-1]) or len(set(widths)) > 2


def _header(sample: Sequence[Row], options: Options) -> tuple[Row | None, int]:
    """The header, if there is one, and the first row of data."""
    top = sample[:_MOST_TITLE_ROWS]
    asked = {plain_name(c) for c in (options.column, options.count_column) if c and not c.isdigit()}
    later = sample[len(sample) // 2 :]
    usual = Counter(map(_filled, later)).most_common(1)[0][0]
    below = Columns(None, later, "")
    numeric = [at for at in range(below.width) if below.holds_numbers(at)]

    def is_data(row: Row) -> bool:
        return _filled(row) > 1 and all(is_number("".join(row[at : at + 1])) for at in numeric)

    for at, row in enumerate(top):
        names = set(map(plain_name, row))
        wide = _filled(row) >= min(usual, 2) and not _recurs(row, sample[at + 1 : at + 200])
        named = wide and names & (asked | WORD_NAMES) and not any(map(is_number, row))
        # Below some data, such a row is one whose word happens to be a column's name.
        if named and sum(is_data(above) and _filled(above) >= usual for above in top[:at]) < 2:
            return row, at + 1
    if numeric:
        start = next((at for at, row in enumerate(top) if is_data(row)), 0)
        # Words that lack their count are data too.
        while start and _filled(top[start - 1]) == 1 and is_word(max(top[start - 1])):
            start -= 1
        has_header = start and _filled(top[start - 1]) > 1 and len(top[start - 1]) == below.width
        return (top[start - 1] if has_header else None), start
    start = next((at for at, row in enumerate(top) if _filled(row) >= usual), 0)
    if Columns(None, sample[start:], "").first_row_stands_out():
        return top[start], start + 1
    return None, start


def _recurs(row: Row, below: Sequence[Row]) -> bool:
    """Whether a cell comes again in its column, as a word class does and a column's name not."""
    return any(
        cell and cell == other and plain_name(cell) not in WORD_NAMES
        for later in below
        if later != row
        for cell, other in zip(row, later, strict=False)
    )


def _batches(
    rows: Iterator[Row], words: int, counts: int | None, width: int, name: str
) -> Iterator[Batch]:
    for batch in batched(rows):
        texts = [row[words] if words < len(row) else "" for row in batch]
        if counts is None:
            yield Batch(texts)
            continue
        for row in batch if width else ():
            if len(row) > width and any(row[width:]):
                raise SolverError(Say.row_too_wide(file=name, cells=list(row)[:8]))
        yield Batch(texts, [row[counts] if counts < len(row) else "" for row in batch])
