"""Where a table's data is: under which titles and header, and without which row of totals.

Every command's table goes through `settled`, so all of them see the same rows.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from solver.files.columns import (
    COUNT_NAME,
    ENTRY_NAMES,
    EVERY_CELL,
    OTHER_NAMES,
    WORD_NAMES,
    Columns,
    filled,
    first_marked_row,
    is_number,
    is_word,
    plain_name,
    without_markers,
)
from solver.files.entries import Row, Table
from solver.files.options import Reading
from solver.files.runs import is_run
from solver.files.sources import Source
from solver.files.totals import without_total
from solver.messages.files import Say

_SAMPLE_ROWS = 1000
_SAMPLE_CHARACTERS = 2_000_000
_MOST_TITLE_ROWS = 30
_MOST_COLUMNS = 20_000


def settled(table: Table, source: Source, reading: Reading, *, phrases: bool) -> Table:
    """The table with its `header`, if it has one, and with only its data as `rows`."""
    rows: Iterator[Row] = (row for row in table.rows if "".join(row).strip())
    sample, titles = _sampled(rows), list[Row]()
    if (first := first_marked_row(sample)) is not None and table.header is None:
        if not reading.get("column") and max(map(filled, sample)) == 1:
            titles, sample = sample[:first], sample[first:]
        if not _names_columns(sample[0]):
            sample, rows = list(without_markers(iter(sample))), without_markers(rows)
    if sample and max(map(len, sample)) > _MOST_COLUMNS:
        table.is_run = True
    elif sample and table.header is None:
        start = _find_header(table, sample, source, reading, phrases)
        titles += sample[: max(start - (table.header in sample[:start]), 0)]
        sample = sample[start:]
    table.notes += [Say.title_left_out(text=" ".join(each).strip()[:60]) for each in titles[:1]]
    table.sample, table.rows = sample, chain(sample, rows, _noting_titles(table))
    if not table.is_run:
        table.rows = without_total(table.rows, sample, table.notes)
    return table


def _noting_titles(table: Table) -> Iterator[Row]:
    """No row. It comes after the others, when all the underlined lines have been met."""
    header = [title for title, cells in table.underlined.items() if cells == table.header]
    if titles := [title[:60] for title in table.titles if title not in header]:
        table.notes.append(Say.underlined_left_out(count=len(titles), titles=titles[:5]))
    yield from ()


def _find_header(
    table: Table, sample: Sequence[Row], source: Source, reading: Reading, phrases: bool
) -> int:
    """Sets the table's `header` and `is_run`, and returns the first row of data."""
    given = (reading.get("column"), reading.get("count_column"))
    asked = {plain_name(name) for name in given if name and not name.isdigit()}
    is_lone = max(map(filled, sample)) == 1
    if is_lone and given[0] == EVERY_CELL:
        table.is_run = True
        return 0
    table.is_run = not (given[0] or _names_columns(sample[0])) and is_run(sample, phrases=phrases)
    for title in table.underlined.values():
        fits = not table.is_run and 1 < len(title) == len(sample[0])
        if fits or asked.intersection(map(plain_name, title)):
            table.header = title
            return 0
    if not table.is_run:
        table.header, start = _header_among(sample, asked)
        return start
    if not is_lone:
        return 0
    # Above a lone column, such a word is a header in a table, but may be the first of a list.
    for at, row in enumerate(sample[:3]):
        word = "".join(row)
        is_first = not any(is_word("".join(above)) for above in sample[:at])
        numbers = [is_number("".join(each)) for each in sample[at:]]
        is_name = plain_name(word) in ENTRY_NAMES | {"guess"} or numbers[:3] == [False, True, True]
        if source.is_tabular and is_first and is_name:
            table.header, table.is_run = row, False
            table.notes += [Say.header_taken(word=word)] * (not phrases)
            return at + 1
        if plain_name(word) in WORD_NAMES:
            table.notes.append(Say.header_kept(word=word))
            break
    return 0


def _names_columns(row: Row) -> bool:
    """Whether a row is plainly a header, whatever stands under it."""
    names = [plain_name(cell).rstrip("0123456789_ ") for cell in row if cell]
    known = [name for name in names if name in ENTRY_NAMES | OTHER_NAMES]
    counts = [name for name in names if name not in known and COUNT_NAME.search(name)]
    return bool(known) and len(known + counts) >= max(2, len(names) / 2)


def _header_among(sample: Sequence[Row], asked: set[str]) -> tuple[Row | None, int]:
    """The header, if there is one, and the first row of data."""
    top, later = sample[:_MOST_TITLE_ROWS], sample[len(sample) // 2 :]
    usual = Counter(map(filled, later)).most_common(1)[0][0]
    below = Columns(None, later, "")
    numeric = [at for at in range(below.width) if below.holds_numbers(at)]

    def is_data(row: Row) -> bool:
        return filled(row) > 1 and all(is_number("".join(row[at : at + 1])) for at in numeric)

    def lacks_its_count(row: Row) -> bool:
        return filled(row) == 1 and is_word(max(row)) and row.index(max(row)) not in numeric

    for at, row in enumerate(top):
        names = set(map(plain_name, row))
        wide = filled(row) >= min(usual, 2) and not _recurs(row, sample[at + 1 : at + 200])
        is_named = names & (asked | ENTRY_NAMES) or 2 * len(names & OTHER_NAMES) >= filled(row) > 1
        # Below some data, such a row is one whose word happens to be a column's name.
        if usual == 1:
            is_on_top = not any(is_word("".join(above)) for above in top[:at])
        else:
            is_on_top = sum(is_data(above) and filled(above) >= usual for above in top[:at]) < 2
        if wide and is_named and is_on_top and not any(map(is_number, row)):
            return row, at + 1
    if numeric:
        start = next((at for at, row in enumerate(top) if is_data(row)), 0)
        while start and lacks_its_count(top[start - 1]):
            start -= 1
        has_header = start and filled(top[start - 1]) > 1 and len(top[start - 1]) == below.width
        return (top[start - 1] if has_header else None), start
    start = next((at for at, row in enumerate(top) if filled(row) >= usual), 0)
    if usual > 1 and Columns(None, sample[start:], "").first_row_stands_out():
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


def _sampled(rows: Iterator[Row]) -> list[Row]:
    """Takes the first rows, and fewer of them if they are long."""
    sample: list[Row] = []
    size = 0
    for row in rows:
        sample.append([cell.strip() for cell in row])
        size += len(row) + sum(map(len, row))
        if len(sample) == _SAMPLE_ROWS or size > _SAMPLE_CHARACTERS:
            break
    return sample
