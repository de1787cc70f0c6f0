"""What cells hold, and telling a table's columns of words and of counts from the others."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from statistics import median

import duckdb
import regex

from solver.db.file.sql_text import quoted
from solver.errors import SolverError
from solver.files.entries import Entries, Row
from solver.messages.files import Say

#: `1.`, `2)`, `(3)`, `[4]`, `#5` and `6º`. No count is written so.
_MARKER = r"\d+(?:[º°ª]\.?|\.-?|\)|．|、)|\(\d+\)|\[\d+\]|#\d+\.?"
_ONLY_MARKER = re.compile(_MARKER)
_MARKED = re.compile(rf"(?:{_MARKER}|\d+\s*[-–—]|[-*+–](?=\s)|[•·◦▪])\s*(?=[^\d\s])")
_NUMBER = re.compile(rf"[-+]?[.,]?\d[\d.,' _\u00a0\u202f]*([eE][-+]?\d+)?\s*%?|{_MARKER}")
#: Many languages write a letter with one of these. The ʻokina and ー are letters to Unicode too.
_APOSTROPHES = "'’‘`´"
#: Combining marks and joiners, and the signs that stand inside Catalan, Hebrew and Tibetan words.
_WORD = regex.compile(rf"[{_APOSTROPHES}]?\p{{L}}[-\p{{L}}\p{{M}}\p{{Cf}}{_APOSTROPHES}·・׳״་]*")
#: Letters, perhaps with spaces, but nothing that would have been a better separator.
_TEXT = regex.compile(rf"[{_APOSTROPHES}\p{{Cf}}]?\p{{L}}[^\d\t;|,]*")
#: What people and programs write for a count that they lack.
MISSING = ("", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none")
_UNSEEN = "\ufeff\u200b\u200e\u200f"


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def is_word(cell: str) -> bool:
    return bool(_WORD.fullmatch(cell.strip(_UNSEEN)))


def is_text(cell: str) -> bool:
    return bool(_TEXT.fullmatch(unmarked(cell)))


def is_marker(cell: str) -> bool:
    return bool(_ONLY_MARKER.fullmatch(cell))


def unmarked(cell: str) -> str:
    """The cell without the number or the bullet that a list puts before an item."""
    marker = _MARKED.match(cell)
    return cell[marker.end() :] if marker else cell


def plain_name(name: str) -> str:
    """A column's name without case or accents."""
    return re.sub("[\u0300-\u036f\ufeff]", "", unicodedata.normalize("NFD", name.strip().lower()))


WORD_NAMES = {
    plain_name(name)
    for name in (
        *("word", "words", "term", "token", "entry", "headword", "lemma", "palavra", "palavras"),
        *("kelime", "kelimeler", "sözcük", "madde", "palabra", "palabras", "mot", "mots", "wort"),
        *("parola", "ord", "słowo", "slowo", "slovo", "wyraz", "woord", "sana", "слово", "λέξη"),
        *("מילה", "كلمة", "शब्द", "சொல்", "คำ", "단어", "単語"),
    )
}
#: What a list of phrases may be headed with besides.
PHRASE_NAMES = {
    *("phrase", "phrases", "secret", "secrets", "answer", "answers", "solution", "solutions"),
    *("frase", "frases", "resposta", "respostas", "solucao", "cevap", "cevaplar", "cozum"),
}
ENTRY_NAMES = WORD_NAMES | PHRASE_NAMES
DAY_NAMES = {"day", "date", "dia", "data", "gun", "tarih"}
GAME_NAMES = {"game", "jogo", "oyun"}
GUESS_NAMES = {
    *("turns", "guess", "guesses", "palpite", "palpites", "tentativas", "jogadas", "chutes"),
    *("tahmin", "tahminler"),
}
#: What else is far more often a column's name than the first word of a list.
OTHER_NAMES = {
    *(*DAY_NAMES, *GAME_NAMES, *GUESS_NAMES, "id", "name", "nome", "player", "jogador", "oyuncu"),
    *("opener", "marks", "category", "categoria", "kategori", "tag", "type", "class", "note"),
}
COUNT_NAME = re.compile(
    r"count|fre[qkc]|occ?[ou]r|weight|peso|contagem|s[iı]kl[iı]k|adet|частот|^n$"
)
NOT_COUNT_NAME = re.compile(
    r"^(id|no|nr|nº|№|#|index|idx|row|line|pos|year|size|len|letters|tamanho|uzunluk|s[iı]ra)$"
    r"|rank|^rang[o]?$|posi[ct]|length|score|zipf|unnamed|[_ ]id$"
    r"|level|n[ií]vel|seviye|diff?icul|zorluk|points|p[ou]nto?s|puan|s[yi]ll?ab|hece|^(date|day|page)$"
)
_LANGUAGE_NAME = re.compile(
    r"lang(uage)?([_ ]?(code|id|name))?|locale|idioma|lingua|dil|sprache|taal"
)
#: What dates, ids and turns have, and names do not.
_CODED = re.compile(r"\d|\w:\w")
#: Years, and days such as 20240131.
_WHEN = re.compile(r"(1[5-9]|20)\d\d([01]\d[0-3]\d)?")


def identifier(name: str) -> str:
    """A name for a query that people are to read, in quotes only if SQL needs them."""
    return name if name.isidentifier() and name.lower() not in _keywords() else quoted(name)


@cache
def _keywords() -> set[str]:
    query = "SELECT keyword_name FROM duckdb_keywords() WHERE keyword_category <> 'unreserved'"
    with duckdb.connect() as connection:
        return {word for (word,) in connection.execute(query).fetchall()}


#: So many numbers in even steps are no chance, wherever their column stands.
_CONVINCING = 10


def are_row_numbers(cells: Sequence[str], *, before_words: bool) -> bool:
    """Whether a column numbers its rows, perhaps with gaps, and perhaps counting down."""
    if 2 * sum(map(is_marker, cells)) > len(cells):
        return True
    if not all(cell.isdecimal() and len(cell) < 10 for cell in cells):
        return False
    numbers = list(map(int, cells))
    if len(numbers) < 3:
        return before_words and numbers in ([0], [1], [0, 1], [1, 2])
    rising = numbers[0] < numbers[-1]
    steps = [b - a if rising else a - b for a, b in pairwise(numbers)]
    if min(steps) < 0 or steps.count(0) > len(steps) / 5:  # A ranking may have a few ties.
        return False
    in_ones = 2 * steps.count(1) >= len(steps)
    if not before_words:
        return rising and in_ones and len(numbers) >= _CONVINCING
    # Counts are seldom listed from the lowest up, and many so close together would tie.
    widest_gaps = 10 if rising else 3 if len(numbers) >= 5 and min(steps) else 0
    return in_ones or sum(steps) <= widest_gaps * len(steps) or _is_thinned(numbers, steps)


def _is_thinned(numbers: list[int], steps: list[int]) -> bool:
    """What is left of a ranking is spread evenly, while counts crowd together at the low end."""
    middle = (median(numbers) - min(numbers)) / sum(steps)
    is_dense = sum(steps) <= 100 * len(steps) and min(numbers) <= 5 * max(steps)
    return len(numbers) >= _CONVINCING and len(set(steps)) > 1 and is_dense and 0.3 < middle < 0.7


def first_marked_row(sample: Sequence[Row]) -> int | None:
    """Where the items start, if most rows have a number or a bullet in one cell with the word."""
    marked = [at for at, row in enumerate(sample) if any(unmarked(c) != c for c in row[:2])]
    if not marked or 2 * len(marked) <= len(sample) - min(marked[0], 3):
        return None
    return marked[0]


def without_markers(rows: Iterator[Row]) -> Iterator[Row]:
    return ([unmarked(cell.strip()) for cell in row] for row in rows)


NO_COLUMN, EVERY_CELL = "none", "all"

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
        """Whether some column starts with a word that is unlike all the cells under it."""
        return any(self._starts_oddly(at) for at, cells in enumerate(self._cells) if cells[1:])

    def _starts_oddly(self, at: int) -> bool:
        first, *below = self._cells[at]
        if self._is_labels(at):
            return len(below) >= 9 and first not in below
        if all(map(_CODED.search, below)):
            return not _CODED.search(first)
        lengths = set(map(len, below))
        return len(below) >= 5 and len(lengths) == 1 and len(first) not in lengths

    def named(self, name: str) -> int:
        if plain_name(name) in self.names:
            return self.names.index(plain_name(name))
        if name.isdecimal() and 1 <= int(name[:9]) <= self.width:
            return int(name) - 1
        raise SolverError(Say.unknown_column(file=self._file, column=name, columns=self._choices()))

    def of_words(self, *, are_lists: bool = False) -> int:
        """With `are_lists`, the columns are lists of their own, and all may be wanted."""
        known = ENTRY_NAMES if self._phrases else WORD_NAMES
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
            # Where no column holds words, there is nothing to advise.
            worded = [at for at in found if self.holds_words(at)]
            retry = {"column": EVERY_CELL if are_lists else self.label(worded[0])} if worded else {}
            choices = self._choices()
            raise SolverError(Say.unclear_words(file=self._file, columns=choices, retry=retry))
        return found[0]

    def of_languages(self) -> list[int]:
        return [at for at, name in enumerate(self.names) if _LANGUAGE_NAME.fullmatch(name)]

    def selected(self, words: int, counts: int | None) -> str:
        """Those columns, as a query of the file would give them."""
        cells = {"word": words} | ({} if counts is None else {"count": counts})
        named = ((identifier(self.label(at)), alias) for alias, at in cells.items())
        return ", ".join(name if name == alias else f"{name} AS {alias}" for name, alias in named)

    def of_counts(self, words: int, asked: str | None, entries: Entries) -> int | None:
        if asked:
            return None if asked == NO_COLUMN else self.named(asked)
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
        """Row numbers, the words' lengths, years and logarithms are not counts."""
        cells = self._cells[at]
        if are_row_numbers(list(filter(is_number, cells)), before_words=at < words):
            return False
        if len(cells) >= _CONVINCING and all(map(_WHEN.fullmatch, cells)):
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
