"""Which words are wanted, and that as SQL predicates over the generated columns."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import ColumnElement, case, column, func, not_, or_, select

from solver.db import tables
from solver.db.dictionaries import Dictionary
from solver.db.tables import (
    ACCEPTANCE,
    DICTIONARY,
    DISPLAY,
    IS_ANSWER,
    LENGTH,
    WEIGHT,
    WORD,
    Query,
    letter_at,
)
from solver.rules.constraints import Constraints

Predicate = ColumnElement[bool]


@dataclass(frozen=True)
class Selection:
    """Some of a dictionary's words of one length."""

    dictionary: Dictionary
    length: int
    constraints: Constraints = field(default_factory=Constraints)
    answers_only: bool = False
    least_acceptance: float = 0.0
    #: Whether to leave out banned words: those banned everywhere, and those banned in `game`.
    obeys_bans: bool = True
    game: str | None = None
    refused: frozenset[str] = frozenset()
    #: What a word's weight is multiplied by when it repeats a letter.
    repeat_weight: float = 1.0

    @property
    def weight(self) -> ColumnElement[Any]:
        if self.repeat_weight == 1:
            return WEIGHT
        repeats = func.list_unique(func.string_split(WORD, "")) < LENGTH
        return case((repeats, WEIGHT * self.repeat_weight), else_=WEIGHT)

    def fitting(self, constraints: Constraints) -> "Selection":
        return replace(self, constraints=self.constraints & constraints)

    def unbanned(self) -> "Selection":
        return replace(self, obeys_bans=False, refused=frozenset())

    def query(self, *columns: Any) -> Query:
        return select(*columns).select_from(tables.words).where(*self.predicates())

    def predicates(self) -> Iterator[Predicate]:
        yield DICTIONARY == self.dictionary.name
        yield LENGTH == self.length
        if self.answers_only:
            yield IS_ANSWER
        if self.least_acceptance:
            yield ACCEPTANCE >= self.least_acceptance
        yield from constraint_predicates(self.constraints)
        if self.refused:
            yield WORD.not_in(sorted(self.refused))
        if self.obeys_bans:
            yield WORD.not_in(banned_words(self.dictionary.name, self.game))

    def likeliest_first(self) -> Query:
        weight = WEIGHT if self.repeat_weight == 1 else self.weight.label("weight")
        return self.query(WORD, DISPLAY, weight).order_by(weight.desc(), self.alphabetical())

    def alphabetical(self, text: ColumnElement[str] = WORD) -> ColumnElement[str]:
        """What to sort by for the language's order, whatever its alphabet."""
        alphabet = self.dictionary.profile.alphabet
        by_code_point = "".join(sorted(alphabet))
        return text if alphabet == by_code_point else func.translate(text, alphabet, by_code_point)


def constraint_predicates(known: Constraints) -> Iterator[Predicate]:
    """One predicate for each fact, less those that another one implies."""
    hits, most = dict(known.hits), dict(known.most)
    for position, letter in sorted(known.hits):
        yield letter_at(position) == letter
    for position, letter in sorted(known.misses):
        if most.get(letter) != 0 and hits.get(position, letter) == letter:
            yield letter_at(position) != letter
    for letter, copies in sorted(known.least):
        if copies > list(hits.values()).count(letter):
            yield func.contains(WORD, letter) if copies == 1 else _copies(letter) >= copies
    for letter, copies in sorted(known.most):
        yield _copies(letter) <= copies if copies else not_(func.contains(WORD, letter))


def _copies(letter: str) -> ColumnElement[int]:
    return LENGTH - func.length(func.replace(WORD, letter, ""))


def banned_words(dictionary: str, game: str | None) -> Query:
    scope = column("game").is_(None)
    return (
        select(WORD)
        .select_from(tables.word_edits)
        .where(
            DICTIONARY == dictionary,
            column("action") == "ban",
            or_(scope, column("game") == game) if game else scope,
        )
    )
