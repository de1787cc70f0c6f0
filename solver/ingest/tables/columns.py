"""Telling a table's column of words, and its column of counts, from the others."""

import unicodedata
from collections.abc import Sequence

import regex

from solver.errors import SolverError
from solver.ingest.entries import Entries, Row
from solver.ingest.options import Options
from solver.ingest.tables.cells import MISSING, is_number, is_word
from solver.ingest.tables.names import (
    COUNT_NAME,
    NOT_COUNT_NAME,
    PHRASE_NAMES,
    WORD_NAMES,
    plain_name,
)
from solver.ingest.tables.numbering import are_row_numbers
from solver.messages.files import Say

NO_COLUMN = "none"

_CLUSTER = regex.compile(r"\X")
#: The ways in which a list may have counted its words' letters.
_LENGTHS = (
    len,
    lambda word: len(unicodedata.normalize("NFC", word)),
    lambda word: len(_CLUSTER.findall(word)),
)


def filled(row: Row) -> int:
    return sum(map(bool, row))


class Columns:
    """What a sample of rows shows about each column."""

    def __init__(
        self, header: Row | None, rows: Sequence[Row], file: str, *, phrases: bool = False
    ) -> None:
        self._phrases = phrases
        self._header, self._file, self._height = header or (), file, len(rows)
        self.width = max([len(self._header), *map(len, rows)])
        self.names = [plain_name(name) for name in self._header]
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
        numbers = sum(map(is_number, cells))
        if COUNT_NAME.search(self.names[at]):  # Then most words may lack their count.
            return numbers > 0.5 * sum(cell.lower() not in MISSING for cell in cells)
        return numbers > max(0.7 * len(cells), 0.3 * self._height)

    def holds_words(self, at: int) -> bool:
        """Mostly single words, and not a few labels over and over, as word classes are."""
        cells = self._cells[at]
        words = (cell.replace(" ", "") for cell in cells) if self._phrases else cells
        return sum(map(is_word, words)) >= len(cells) / 2 > 0 and not self._is_labels(at)

    def _is_stray(self, at: int) -> bool:
        """A remark or two beside a list."""
        return not self.names[at] and len(self._cells[at]) <= min(2, self._height / 5)

    def _is_labels(self, at: int) -> bool:
        cells = self._cells[at]
        return len(cells) >= 4 and len(set(cells)) <= min(len(cells) / 2, 40)

    def first_row_stands_out(self) -> bool:
        """Whether a column of labels starts with one that never comes again."""
        return any(
            self._is_labels(at) and len(cells) >= 10 and cells.count(cells[0]) == 1
            for at, cells in enumerate(self._cells)
        )

    def named(self, name: str) -> int:
        if plain_name(name) in self.names:
            return self.names.index(plain_name(name))
        if name.isdecimal() and 1 <= int(name[:9]) <= self.width:
            return int(name) - 1
        raise SolverError(Say.unknown_column(file=self._file, column=name, columns=self._choices()))

    def of_words(self) -> int:
        known = WORD_NAMES | PHRASE_NAMES if self._phrases else WORD_NAMES
        named = [at for at, name in enumerate(self.names) if name in known]
        used = [at for at in range(self.width) if self._cells[at] and not self._is_stray(at)]
        named = [at for at in named if not self.holds_numbers(at)]
        found = (
            [at for at in named if self.names[at] not in ("lemma", "entry")]
            or named
            or [at for at in used if self.holds_words(at)]
            or [at for at in used if not self.holds_numbers(at)]
        )
        if len(found) != 1:
            raise SolverError(Say.unclear_words(file=self._file, columns=self._choices()))
        return found[0]

    def of_counts(self, words: int, options: Options, entries: Entries) -> int | None:
        if options.count_column == NO_COLUMN:
            return None
        if options.count_column:
            return self.named(options.count_column)
        numeric = [at for at in range(self.width) if self.holds_numbers(at)]
        possible = [at for at in numeric if not NOT_COUNT_NAME.search(self.names[at])]
        found = [at for at in possible if COUNT_NAME.search(self.names[at])] or [
            at for at in possible if self._may_be_counts(at, words)
        ]
        if len(found) == 1:
            return found[0]
        if found and not any(self.names):
            raise SolverError(Say.unclear_counts(file=self._file, columns=self._choices()))
        if numeric:
            entries.notes.append(Say.counts_not_taken(columns=list(map(self.label, numeric))))
        return None

    def _may_be_counts(self, at: int, words: int) -> bool:
        """Row numbers, the words' lengths and logarithms are not counts."""
        cells = self._cells[at]
        if are_row_numbers(cells, before_words=at < words):
            return False
        is_length = any(
            cells == [str(length(word)) for word in self._cells[words]] for length in _LENGTHS
        )
        return not is_length and not any(cell.startswith("-") for cell in cells)

    def _choices(self) -> list[str]:
        return [
            f"{at + 1}  {self.label(at) + ': ' if self.names[at] else ''}"
            + ", ".join(cell[:20] for cell in self._cells[at][:3])
            for at in range(min(self.width, 20))
        ]
