"""From a table to its entries: where the data starts, and whether it is in columns or a run."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from operator import itemgetter

from solver.db.file.sql_text import literal
from solver.errors import SolverError
from solver.files import exported
from solver.files.columns import (
    COUNT_NAME,
    EVERY_CELL,
    PHRASE_NAMES,
    WORD_NAMES,
    Columns,
    filled,
    first_marked_row,
    identifier,
    is_marker,
    is_number,
    is_word,
    plain_name,
    without_markers,
)
from solver.files.entries import NESTED, Batch, Entries, Row, Table, batched
from solver.files.limits import LONGEST_ENTRY
from solver.files.options import Options
from solver.language.profile_files import language_name, usual_code
from solver.messages import Message
from solver.messages.files import Say

_SAMPLE_ROWS = 1000
_SAMPLE_CHARACTERS = 2_000_000
_MOST_TITLE_ROWS = 30
_MOST_COLUMNS = 20_000


def entries_of(
    table: Table, options: Options, name: str, code: str, *, phrases: bool = False
) -> Entries:
    """`code` is that of the language whose words are wanted."""
    entries = Entries(table.format, iter(()), table.size, notes=table.notes)
    rows: Iterator[Row] = (row for row in table.rows if "".join(row).strip())
    sample = _sampled(rows)
    if not sample:
        return entries
    if (first := first_marked_row(sample)) is not None:
        if table.header is None and not options.column and max(map(filled, sample)) == 1:
            entries.notes += titles_noted(sample[:first])
            sample = sample[first:]
        sample, rows = list(without_markers(iter(sample))), without_markers(rows)
    is_wide = max(map(len, sample)) > _MOST_COLUMNS
    if is_wide or (table.header is None and not options.column and is_run(sample, phrases=phrases)):
        table.check_cells()
        entries.batches = _entry_batches(entries_in(chain(sample, rows), sample, phrases=phrases))
        if max(map(filled, sample)) > 1:
            entries.column, entries.size = EVERY_CELL, None
        elif word := _header_like(sample):
            entries.notes.append(Say.header_kept(word=word))
        return entries

    names = WORD_NAMES | PHRASE_NAMES if phrases else WORD_NAMES
    header, start = (
        (table.header, 0) if table.header is not None else header_of(sample, options, names)
    )
    entries.notes += titles_noted(sample[: max(0, start - bool(header))])
    columns = Columns(header, sample[start:], name, phrases=phrases)
    body: Iterator[Row] = chain(sample[start:], rows)
    if header and exported.is_export(header):
        entries = exported.entries_of(entries, header, body, name)
        entries.format = Say.format_export(format=table.format)
        return entries
    if options.column == EVERY_CELL and EVERY_CELL not in columns.names:
        table.check_cells()
        entries.batches = _entry_batches(entries_in(body, sample, phrases=phrases))
        entries.column = EVERY_CELL
        return entries
    words = (
        columns.named(options.column)
        if options.column
        else columns.of_words(are_lists=table.uneven)
    )
    weighed = not (options.uniform or options.answers is not None)
    counts = columns.of_counts(words, options, entries) if weighed else None
    entries.column = columns.label(words)
    entries.nested = columns.names[words] not in names and (
        table.nested or any(NESTED in row for row in sample)
    )
    if columns.of_languages() and not options.query:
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
            options.count_column or COUNT_NAME.search(columns.names[counts])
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


def titles_noted(titles: Sequence[Row]) -> list[Message]:
    return [Say.title_left_out(text=" ".join(title).strip()[:60]) for title in titles[:1]]


def _header_like(sample: Sequence[Row]) -> str | None:
    firsts = ("".join(row) for row in sample[:3])
    return next((cell for cell in firsts if plain_name(cell) in WORD_NAMES), None)


def header_of(sample: Sequence[Row], options: Options, known: set[str]) -> tuple[Row | None, int]:
    """The header, if there is one, and the first row of data."""
    top = sample[:_MOST_TITLE_ROWS]
    asked = {plain_name(c) for c in (options.column, options.count_column) if c and not c.isdigit()}
    later = sample[len(sample) // 2 :]
    usual = Counter(map(filled, later)).most_common(1)[0][0]
    below = Columns(None, later, "")
    numeric = [at for at in range(below.width) if below.holds_numbers(at)]

    def is_data(row: Row) -> bool:
        return filled(row) > 1 and all(is_number("".join(row[at : at + 1])) for at in numeric)

    def lacks_its_count(row: Row) -> bool:
        return filled(row) == 1 and is_word(max(row)) and row.index(max(row)) not in numeric

    for at, row in enumerate(top):
        names = set(map(plain_name, row))
        wide = filled(row) >= min(usual, 2) and not recurs(row, sample[at + 1 : at + 200])
        named = wide and names & (asked | known) and not any(map(is_number, row))
        # Below some data, such a row is one whose word happens to be a column's name.
        if named and sum(is_data(above) and filled(above) >= usual for above in top[:at]) < 2:
            return row, at + 1
    if numeric:
        start = next((at for at, row in enumerate(top) if is_data(row)), 0)
        while start and lacks_its_count(top[start - 1]):
            start -= 1
        has_header = start and filled(top[start - 1]) > 1 and len(top[start - 1]) == below.width
        return (top[start - 1] if has_header else None), start
    start = next((at for at, row in enumerate(top) if filled(row) >= usual), 0)
    if Columns(None, sample[start:], "").first_row_stands_out():
        return top[start], start + 1
    return None, start


def recurs(row: Row, below: Sequence[Row]) -> bool:
    """Whether a cell comes again in its column, as a word class does and a column's name not."""
    return any(
        cell and cell == other and plain_name(cell) not in WORD_NAMES
        for later in below
        if later != row
        for cell, other in zip(row, later, strict=False)
    )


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


#: What may end a sentence that lists words.
_STOPS = ".;!…。।۔"
_LABEL = re.compile(r"^[^:]+:\s+")


def is_run(sample: Sequence[Row], *, phrases: bool) -> bool:
    widest = max(map(filled, sample))
    if widest == 1:
        # Cells that are alone in their rows could still belong to different columns.
        return len({row.index(max(row)) for row in sample[len(sample) // 2 :]}) == 1
    first = next(at for at, row in enumerate(sample) if filled(row) > 1)
    rows = [[cell for cell in row if cell] for row in sample[first:]]
    if all(sum(map(is_marker, row)) > 1 for row in rows[: max(1, len(rows) - 1)]):
        return True  # 1. força 2. carro
    return _is_line_of_words(rows[0]) if len(rows) == 1 else _is_wrapped(rows, phrases)


def _is_line_of_words(cells: list[str]) -> bool:
    names = set(map(plain_name, cells[:4]))
    if len(cells) < 4 and names & WORD_NAMES and any(map(COUNT_NAME.search, names)):
        return False  # A header, with nothing under it.
    return len(cells) > 6 or sum(map(is_number, cells)) < len(cells) / 3


def _is_wrapped(rows: list[list[str]], phrases: bool) -> bool:
    has_stop = rows[-1][-1][-1] in _STOPS and not any(row[-1][-1] in _STOPS for row in rows[:-1])
    rows = [[*row[:-1], row[-1].rstrip(_STOPS)][:50] for row in rows]
    columns = Columns(None, rows, "", phrases=phrases)
    if not all(columns.holds_words(at) for at in range(columns.width)):
        return False
    widths = [len(row) for row in rows]
    if max(widths) > 4:
        return True
    if any(plain_name(cell) in WORD_NAMES for cell in rows[0]):
        return False
    cells = list(map(plain_name, chain.from_iterable(rows)))
    in_order = len(cells) > 5 and all(a <= b for a, b in pairwise(cells))
    return has_stop or in_order or widths[-1] < min(widths[:-1]) or len(set(widths)) > 2


def entries_in(rows: Iterable[Row], sample: Sequence[Row], *, phrases: bool) -> Iterator[str]:
    """The cells, without the punctuation and the numbers that only make them a list."""
    if max(map(len, sample)) == 1:
        lines = map(itemgetter(0), rows)
        # Among other words, one with a full stop is an abbreviation.
        stopped = sum(row[0][-1] in _STOPS for row in sample) > max(1, 0.8 * len(sample))
        return map(_without_stop, lines) if stopped and not phrases else lines
    if phrases:
        return (cell for row in rows for cell in row if cell.strip())
    return chain.from_iterable(map(_listed, rows))


def _listed(row: Row) -> list[str]:
    cells = [cell for cell in row if cell.strip() and not (cell[-1] in ".)" and is_marker(cell))]
    if len(cells) > 1:
        cells[0] = _LABEL.sub("", cells[0]).lstrip("[")
    if cells:
        cells[-1] = _without_stop(cells[-1]).rstrip("]")
    return cells


def _without_stop(cell: str) -> str:
    return cell.strip().rstrip(_STOPS) or cell
