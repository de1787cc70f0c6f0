"""Telling a table's column of words, and its column of counts, from the others."""

import re
import unicodedata
from collections.abc import Sequence

from solver.errors import SolverError
from solver.ingest.entries import Entries, Row
from solver.ingest.options import Options
from solver.messages.files import Say

NO_COLUMN = "none"
WORD_NAMES = {
    *("word", "words", "term", "token", "entry", "headword", "lemma", "palavra", "palavras"),
    *("kelime", "kelimeler", "sozcuk", "madde", "palabra", "palabras", "mot", "mots", "wort"),
    *("parola", "ord", "słowo", "slowo", "slovo", "wyraz", "woord", "sana"),
}
COUNT_NAME = re.compile(r"count|fre[qkc]|occ?[ou]r|weight|peso|contagem|s[iı]kl[iı]k|adet|^n$")
_NOT_COUNT_NAME = re.compile(
    r"^(id|no|nr|#|index|idx|row|line|year|size|len|letters|tamanho|uzunluk)$"
    r"|rank|length|score|zipf|unnamed|[_ ]id$"
)
_NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,' _\u00a0\u202f]*([eE][-+]?\d+)?\s*%?")
_WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[-'’\u0300-\u036f\u0900-\u0dff])*")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def plain_name(name: str) -> str:
    """A column's name without case or accents."""
    return re.sub("[\u0300-\u036f\ufeff]", "", unicodedata.normalize("NFD", name.strip().lower()))


def is_word(cell: str) -> bool:
    return bool(_WORD.fullmatch(cell.strip("\ufeff\u200b")))


class Columns:
    """What a sample of rows shows about each column."""

    def __init__(self, header: Row | None, rows: Sequence[Row], file: str) -> None:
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
        return sum(map(is_number, cells)) > max(0.7 * len(cells), 0.3 * self._height)

    def holds_words(self, at: int) -> bool:
        """Mostly single words, and not a few labels over and over, as word classes are."""
        cells = self._cells[at]
        return sum(map(is_word, cells)) >= len(cells) / 2 > 0 and not self._is_labels(at)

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
        named = [at for at, name in enumerate(self.names) if name in WORD_NAMES]
        named = [at for at in named if not self.holds_numbers(at)]
        found = (
            [at for at in named if self.names[at] not in ("lemma", "entry")]
            or named
            or [at for at in range(self.width) if self.holds_words(at)]
            or [at for at in range(self.width) if self._cells[at] and not self.holds_numbers(at)]
        )
        if len(found) != 1:
            raise SolverError(Say.unclear_words(file=self._file, columns=self._choices()))
        return found[0]

    def of_counts(self, options: Options, entries: Entries) -> int | None:
        if options.count_column == NO_COLUMN:
            return None
        if options.count_column:
            return self.named(options.count_column)
        numeric = [at for at in range(self.width) if self.holds_numbers(at)]
        possible = [at for at in numeric if not _NOT_COUNT_NAME.search(self.names[at])]
        found = [at for at in possible if COUNT_NAME.search(self.names[at])] or [
            at for at in possible if self._may_be_counts(at)
        ]
        if len(found) == 1:
            return found[0]
        if found and not any(self.names):
            raise SolverError(Say.unclear_counts(file=self._file, columns=self._choices()))
        if numeric:
            entries.notes.append(Say.counts_not_taken(columns=list(map(self.label, numeric))))
        return None

    def _may_be_counts(self, at: int) -> bool:
        """Row numbers, the words' lengths and logarithms are not counts."""
        cells = self._cells[at]
        first = next((n for n in (0, 1) if cells[0] == str(n)), -1)
        if at == 0 and first >= 0 and cells == [str(first + n) for n in range(len(cells))]:
            return False
        is_length = any(cells == [str(len(word)) for word in words] for words in self._cells)
        return not is_length and not any(cell.startswith("-") for cell in cells)

    def _choices(self) -> list[str]:
        return [
            f"{at + 1}  {self.label(at) + ': ' if self.names[at] else ''}"
            + ", ".join(cell[:20] for cell in self._cells[at][:3])
            for at in range(min(self.width, 20))
        ]
