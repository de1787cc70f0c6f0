"""Which words are wanted, and that as SQL predicates over the generated columns."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, FromClause, func, literal_column, not_, select

from solver import schema
from solver.db.dictionaries import Dictionary
from solver.db.file.store import Store
from solver.db.tables import (
    ACCEPTANCE,
    DICTIONARY,
    DISPLAY,
    IS_ANSWER,
    LENGTH,
    SOURCES,
    WEIGHT,
    WORD,
    Query,
    letter_at,
    macro,
    unnested,
)
from solver.rules.constraints import Constraints
from solver.rules.games import Rules

Predicate = ColumnElement[bool]


@dataclass(frozen=True)
class Selection:
    """Some of a dictionary's words of one length."""

    dictionary: Dictionary
    length: int
    constraints: Constraints = field(default_factory=Constraints)
    answers_only: bool = False
    #: Whether to keep only words that are fit to suggest when they cannot be the secret.
    probes_only: bool = False
    #: Whether bans and past answers count: those of every game, and those of `game`.
    obeys_bans: bool = True
    #: The usual rules of the game whose words in play these are. With none, they are all stored.
    game: Rules | None = None
    refused: frozenset[str] = frozenset()
    #: False when the game is known to have no ban or past answer.
    has_edits: bool = True

    def fitting(self, constraints: Constraints) -> "Selection":
        return replace(self, constraints=self.constraints & constraints)

    def unbanned(self) -> "Selection":
        """With no ban, past answer or refusal. If there was none, it equals this selection."""
        return replace(self, obeys_bans=self.obeys_bans and not self.has_edits, refused=frozenset())

    def query(self, *columns: Any) -> Query:
        return select(*columns).select_from(self.source()).where(*self.predicates())

    def source(self) -> FromClause:
        if not self.game:
            return schema.words
        usual = self.game
        options = {
            "length": self.length if self.length != usual.length else None,
            "dictionary": name if (name := self.dictionary.name) != usual.dictionary else None,
            "edits": None if self.obeys_bans else False,
        }
        return macro("words_in_play", usual.game, **options)

    def predicates(self) -> Iterator[Predicate]:
        if not self.game:
            yield DICTIONARY == self.dictionary.name
            yield LENGTH == self.length
        if self.answers_only:
            yield IS_ANSWER
        if self.probes_only:
            yield func.solver_core.is_probe(ACCEPTANCE, SOURCES)
        yield from constraint_predicates(self.constraints, self.dictionary.profile.written)
        if self.refused:
            yield WORD.not_in(sorted(self.refused))
        if self.obeys_bans and not self.game:
            yield WORD.not_in(banned_words(self.dictionary.name))

    def likeliest_first(self) -> Query:
        return self.query(WORD, DISPLAY, WEIGHT).order_by(WEIGHT.desc(), self.alphabetical())

    def by_chance(self) -> Query:
        chance = WEIGHT.op("/")(func.sum(WEIGHT).over())
        return self.likeliest_first().with_only_columns(
            WORD, DISPLAY, func.round(chance, literal_column("9")).label("score")
        )

    def alphabetical(self, text: ColumnElement[str] = WORD) -> ColumnElement[str]:
        """What to sort by for the language's order, whatever its alphabet."""
        alphabet = self.dictionary.profile.alphabet
        by_code_point = "".join(sorted(alphabet))
        return text if alphabet == by_code_point else func.translate(text, alphabet, by_code_point)


def constraint_predicates(
    known: Constraints, written: Callable[[str], str] = str
) -> Iterator[Predicate]:
    """One predicate for each fact, less those that another one implies.

    l1 to l32 hold tiles in real spelling, which `written` gives.
    """
    hits, most = dict(known.hits), dict(known.most)
    for position, letter in sorted(known.hits):
        yield letter_at(position) == written(letter)
    for position, letter in sorted(known.misses):
        if most.get(letter) != 0 and hits.get(position, letter) == letter:
            yield letter_at(position) != written(letter)
    for letter, copies in sorted(known.least):
        if copies > list(hits.values()).count(letter):
            yield func.contains(WORD, letter) if copies == 1 else _copies(letter) >= copies
    for letter, copies in sorted(known.most):
        yield _copies(letter) <= copies if copies else not_(func.contains(WORD, letter))


def _copies(letter: str) -> ColumnElement[int]:
    return LENGTH - func.length(func.replace(WORD, letter, ""))


def banned_words(dictionary: str) -> Query:
    """Those that are banned in every game."""
    edit = schema.word_edits.c
    everywhere = edit.dictionary == dictionary, edit.action == "ban", edit.game.is_(None)
    return select(edit.word).where(*everywhere)


def fetch_display(store: Store, words: Selection, word: str) -> str | None:
    """The word's real spelling, or None if it is not among these."""
    rows = store.rows(words.query(DISPLAY).where(WORD == word))
    return rows[0][0] if rows else None


def is_polite() -> Predicate:
    """A user's own list has no tags, so those of every dictionary count."""
    tagged = select(WORD).select_from(schema.words).where(func.solver_core.is_offensive(SOURCES))
    return WORD.not_in(tagged)


def displays_of(connection: Connection, dictionary: str, words: Iterable[str]) -> dict[str, str]:
    """The real spellings of those words that the dictionary has."""
    listed = select(WORD, DISPLAY).select_from(schema.words).where(DICTIONARY == dictionary)
    return dict(connection.execute(listed.where(WORD.in_(select(unnested(words))))).all())
