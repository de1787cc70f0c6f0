"""Finding a table's header, its column of words and its column of counts."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise

from solver.errors import SolverError
from solver.ingest import export_format
from solver.ingest.entries import Batch, Entries, Row, Table, batched
from solver.ingest.options import Options

EVERY_CELL, NO_COLUMN = "all", "none"

_SAMPLE_ROWS = 1000
_MOST_TITLE_ROWS = 30
_WORD_NAMES = {
    *("word", "words", "term", "token", "entry", "headword", "lemma", "palavra", "palavras"),
    *("kelime", "kelimeler", "sozcuk", "madde", "palabra", "palabras", "mot", "mots", "wort"),
    *("parola", "ord", "słowo", "slowo", "slovo", "wyraz", "woord", "sana"),
}
_COUNT_NAME = re.compile(r"count|fre[qkc]|occ?[ou]r|weight|peso|contagem|s[iı]kl[iı]k|adet|^n$")
_NOT_COUNT_NAME = re.compile(
    r"^(id|no|nr|#|index|idx|row|line|year|size|len|letters|tamanho|uzunluk)$"
    r"|rank|length|score|zipf|unnamed|[_ ]id$"
)
_NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,' _\u00a0\u202f]*([eE][-+]?\d+)?\s*%?")
_WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[-'’\u0300-\u036f\u0900-\u0dff])*")


def entries_of(table: Table, options: Options, name: str) -> Entries:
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
            entries.notes.append(
                f"{first!r} was kept as a word. If it is a header, add --column {first}."
            )
        return entries

    header, start = (table.header, 0) if table.header is not None else _header(sample, options)
    if titles := sample[: start - bool(header)] if start else []:
        entries.notes.append(f"Left out above the table: {' '.join(titles[0]).strip()[:60]!r}.")
    columns = _Columns(header, sample[start:], name)
    body = chain(sample[start:], rows)
    if header and export_format.is_export(header):
        return export_format.entries_of(entries, header, body, name)
    if options.column == EVERY_CELL and EVERY_CELL not in columns.names:
        cells = (cell for row in body for cell in row if cell.strip())
        entries.batches, entries.column = map(Batch, batched(cells)), EVERY_CELL
        return entries
    words = columns.named(options.column, "--column") if options.column else columns.of_words()
    counts = None if options.uniform or options.answers else columns.of_counts(options, entries)
    entries.column = columns.label(words)
    entries.count_column = None if counts is None else columns.label(counts)
    entries.batches = _batches(body, words, counts, len(header or ()), name)
    return entries


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def _plain(name: str) -> str:
    """A column's name without case or accents."""
    return re.sub("[\u0300-\u036f\ufeff]", "", unicodedata.normalize("NFD", name.strip().lower()))


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def _header_like(sample: Sequence[Row]) -> str | None:
    firsts = ("".join(row) for row in sample[:3])
    return next((cell for cell in firsts if _plain(cell) in _WORD_NAMES), None)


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
        names = set(map(_plain, cells))
        if len(cells) < 4 and names & _WORD_NAMES and any(map(_COUNT_NAME.search, names)):
            return False  # A header, with nothing under it.
        return sum(map(is_number, cells)) < len(cells) / 3 or len(cells) > 6
    columns = _Columns(None, rows, "")
    if not all(columns.holds_words(at) for at in range(columns.width)):
        return False
    widths = [len(row) for row in rows]
    if widest > 4:
        return True
    if any(_plain(cell) in _WORD_NAMES for cell in rows[0]):
        return False
    in_order = len(cells) > 5 and all(a <= b for a, b in pairwise(map(_plain, cells)))
    return in_order or widths[-1] < min(widths[:-1]) or len(set(widths)) > 2


def _header(sample: Sequence[Row], options: Options) -> tuple[Row | None, int]:
    """The header, if there is one, and the first row of data."""
    top = sample[:_MOST_TITLE_ROWS]
    asked = {_plain(c) for c in (options.column, options.count_column) if c and not c.isdigit()}
    later = sample[len(sample) // 2 :]
    usual = Counter(map(_filled, later)).most_common(1)[0][0]
    below = _Columns(None, later, "")
    numeric = [at for at in range(below.width) if below.holds_numbers(at)]

    def is_data(row: Row) -> bool:
        return _filled(row) > 1 and all(is_number("".join(row[at : at + 1])) for at in numeric)

    for at, row in enumerate(top):
        names = set(map(_plain, row))
        wide = _filled(row) >= min(usual, 2) and not _recurs(row, sample[at + 1 : at + 200])
        named = wide and names & (asked | _WORD_NAMES) and not any(map(is_number, row))
        # Below some data, such a row is one whose word happens to be a column's name.
        if named and sum(is_data(above) and _filled(above) >= usual for above in top[:at]) < 2:
            return row, at + 1
    if numeric:
        start = next((at for at, row in enumerate(top) if is_data(row)), 0)
        # Words that lack their count are data too.
        while start and _filled(top[start - 1]) == 1 and _is_word(max(top[start - 1])):
            start -= 1
        has_header = start and _filled(top[start - 1]) > 1 and len(top[start - 1]) == below.width
        return (top[start - 1] if has_header else None), start
    start = next((at for at, row in enumerate(top) if _filled(row) >= usual), 0)
    if _Columns(None, sample[start:], "").first_row_stands_out():
        return top[start], start + 1
    return None, start


def _recurs(row: Row, below: Sequence[Row]) -> bool:
    """Whether a cell comes again in its column, as a word class does and a column's name not."""
    return any(
        cell and cell == other and _plain(cell) not in _WORD_NAMES
        for later in below
        if later != row
        for cell, other in zip(row, later, strict=False)
    )


def _is_word(cell: str) -> bool:
    return bool(_WORD.fullmatch(cell.strip("\ufeff\u200b")))


class _Columns:
    """What a sample of rows shows about each column."""

    def __init__(self, header: Row | None, rows: Sequence[Row], file: str) -> None:
        self._header, self._file, self._height = header or (), file, len(rows)
        self.width = max([len(self._header), *map(len, rows)])
        self.names = [_plain(name) for name in self._header]
        self.names += [""] * (self.width - len(self.names))
        self._cells: list[list[str]] = [[] for _ in range(self.width)]
        for row in rows:
            for cells, cell in zip(self._cells, row, strict=False):
                if cell:
                    cells.append(cell)

    def label(self, at: int) -> str:
        return self._header[at].strip() if self.names[at] else str(at + 1)

    def holds_numbers(self, at: int) -> bool:
        cells = self._cells[at]
        return sum(map(is_number, cells)) > max(0.7 * len(cells), 0.3 * self._height)

    def holds_words(self, at: int) -> bool:
        """Mostly single words, and not a few labels over and over, as word classes are."""
        cells = self._cells[at]
        return sum(map(_is_word, cells)) >= len(cells) / 2 > 0 and not self._is_labels(at)

    def _is_labels(self, at: int) -> bool:
        cells = self._cells[at]
        return len(cells) >= 4 and len(set(cells)) <= min(len(cells) / 2, 40)

    def first_row_stands_out(self) -> bool:
        """Whether a column of labels starts with one that never comes again."""
        return any(
            self._is_labels(at) and len(cells) >= 10 and cells.count(cells[0]) == 1
            for at, cells in enumerate(self._cells)
        )

    def named(self, name: str, flag: str) -> int:
        if _plain(name) in self.names:
            return self.names.index(_plain(name))
        if name.isdecimal() and 1 <= int(name[:9]) <= self.width:
            return int(name) - 1
        raise SolverError(f"{self._file} has no column {name!r}. {self._choices(flag)}")

    def of_words(self) -> int:
        named = [at for at, name in enumerate(self.names) if name in _WORD_NAMES]
        named = [at for at in named if not self.holds_numbers(at)]
        found = (
            [at for at in named if self.names[at] not in ("lemma", "entry")]
            or named
            or [at for at in range(self.width) if self.holds_words(at)]
            or [at for at in range(self.width) if self._cells[at] and not self.holds_numbers(at)]
        )
        if len(found) != 1:
            raise SolverError(
                f"It is unclear which column of {self._file} holds the words. "
                f"{self._choices('--column')}\nIf every cell is a word, give --column all."
            )
        return found[0]

    def of_counts(self, options: Options, entries: Entries) -> int | None:
        if options.count_column == NO_COLUMN:
            return None
        if options.count_column:
            return self.named(options.count_column, "--count-column")
        numeric = [at for at in range(self.width) if self.holds_numbers(at)]
        possible = [at for at in numeric if not _NOT_COUNT_NAME.search(self.names[at])]
        found = [at for at in possible if _COUNT_NAME.search(self.names[at])] or [
            at for at in possible if self._may_be_counts(at)
        ]
        if len(found) == 1:
            return found[0]
        if found and not any(self.names):
            raise SolverError(
                f"It is unclear which column of {self._file} holds the counts. "
                f"{self._choices('--count-column')}\nTo use none, give --count-column none."
            )
        if numeric:
            entries.notes.append(
                f"No counts were taken from column {', '.join(map(self.label, numeric))}. "
                "To weigh the words by one, name it with --count-column."
            )
        return None

    def _may_be_counts(self, at: int) -> bool:
        """Row numbers, the words' lengths and logarithms are not counts."""
        cells = self._cells[at]
        first = next((n for n in (0, 1) if cells[0] == str(n)), -1)
        if at == 0 and first >= 0 and cells == [str(first + n) for n in range(len(cells))]:
            return False
        is_length = any(cells == [str(len(word)) for word in words] for words in self._cells)
        return not is_length and not any(cell.startswith("-") for cell in cells)

    def _choices(self, flag: str) -> str:
        lines = [
            f"  {at + 1}  {self.label(at) + ': ' if self.names[at] else ''}"
            + ", ".join(cell[:20] for cell in self._cells[at][:3])
            for at in range(min(self.width, 20))
        ]
        return f"Give {flag} the name or number of one of these:\n" + "\n".join(lines)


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
                raise SolverError(
                    f"A row of {name} has more cells than its header: {list(row)[:8]}. Quote "
                    "numbers that have a comma in them, or give --count-column none."
                )
        yield Batch(texts, [row[counts] if counts < len(row) else "" for row in batch])
