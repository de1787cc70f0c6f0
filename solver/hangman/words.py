"""Hangman's words: fetching those that fit a pattern, and storing a lexicon's extras and model.

The macro `hangman_words` weighs them.
"""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from sqlalchemy import (
    ColumnElement,
    Connection,
    Integer,
    Text,
    case,
    cast,
    column,
    delete,
    func,
    insert,
    literal,
    select,
    text,
)

from solver import schema
from solver.db import tables
from solver.db.dictionaries import Dictionary
from solver.db.file.store import Store
from solver.db.tables import DICTIONARY, DISPLAY, LENGTH, WEIGHT, WORD, Query, macro, unnested
from solver.db.word_arrays import LikelyWord, Words
from solver.db.words import Predicate, Selection, banned_words, constraint_predicates
from solver.hangman import prior
from solver.hangman.prior import Term
from solver.hangman.rules import BLANK, Puzzle
from solver.language.profile import MAX_WORD_LENGTH
from solver.rules.constraints import Constraints

_WEIGHT_IN_PHRASE: tables.Column = column("weight_in_phrase")
_ROW = column("rowid", Integer)
#: A larger dictionary is sampled down to about this many words, so that a move stays quick.
_MOST_EXAMPLES = 300_000
#: A lexicon's 50,000 or so words in use teach nearly as much as all its inflected forms do.
_LEAST_EXAMPLE_ZIPF = 2.5
_PHRASES = text(
    """WITH given AS (
        SELECT CAST(:dictionary AS TEXT) AS dictionary, CAST(:category AS TEXT) AS category,
            split(:parts, ' ') AS parts, CAST(:joints AS TEXT) AS joints,
            CAST(:tried AS TEXT) AS tried
    ), typed AS (FROM solver_core.and_language('given') LIMIT 1)
    SELECT word, display, chance, is_listed FROM solver_core.likeliest_secrets('typed', :count)
    WHERE place <= :count ORDER BY place"""
)


@dataclass(frozen=True)
class PartSelection:
    """The words that fit a part; or, if the part has spaces, the listed phrases that do."""

    dictionary: Dictionary
    category: str | None
    part: str
    #: The whole puzzle's tried letters, and whether it has other parts.
    tried: str = ""
    in_phrase: bool = False
    #: For the whole of a phrase, what stands between each two words.
    joints: str = ""
    wrong: tuple[str, ...] = ()

    @property
    def weight(self) -> ColumnElement[Any]:
        return _WEIGHT_IN_PHRASE if self.in_phrase else WEIGHT

    def query(self, *columns: Any) -> Query:
        words = macro(
            "hangman_words", self.dictionary.name, length=len(self.part), category=self.category
        )
        return select(*columns).select_from(words).where(*self._predicates())

    def _predicates(self) -> Iterator[Predicate]:
        known = Puzzle(self.part, self.tried).constraints(self.part)
        for position, letter in sorted(known.hits):
            yield func.substr(WORD, position, 1) == letter
        most = known.most | {(" ", self.part.count(" "))}
        yield from constraint_predicates(Constraints(most=most))
        yield from (WORD != called for called in self.wrong)
        if self.joints.strip():
            yield func.solver_core.matches_joints(DISPLAY, self.joints)

    def alphabetical(self) -> ColumnElement[str]:
        return Selection(self.dictionary, len(self.part)).alphabetical()

    def likeliest_first(self) -> Query:
        weight = self.weight.label("weight") if self.in_phrase else WEIGHT
        return self.query(WORD, DISPLAY, weight).order_by(weight.desc(), self.alphabetical())


def part_selections(
    dictionary: Dictionary, category: str | None, puzzle: Puzzle
) -> list[PartSelection]:
    """One for each part. For a phrase, a last one is for the whole of it."""
    in_phrase, told = len(puzzle.parts) > 1, _told(category, puzzle)
    parts = [PartSelection(dictionary, told, p, puzzle.tried, in_phrase) for p in puzzle.parts]
    part, joints = " ".join(puzzle.parts), _joints(puzzle)
    return parts * in_phrase + [replace(parts[0], part=part, joints=joints, wrong=puzzle.wrong)]


def _told(category: str | None, puzzle: Puzzle) -> str | None:
    """As in the macro `hangman_puzzle`, a closing ! or ? tells of a saying."""
    return category or ("!" if puzzle.pattern.endswith(("!", "?")) else None)


def _joints(puzzle: Puzzle) -> str:
    """The twin of the macro `joints`."""
    gaps = puzzle.filled([BLANK] * len(puzzle.parts)).split(BLANK)[1:-1]
    return "".join(gap.strip() if gap.strip() in ("-", "'") else " " for gap in gaps)


def fetch_parts(store: Store, selections: list[PartSelection]) -> list[Words]:
    """A listed phrase's key has its letters without the spaces."""

    def fetched(selection: PartSelection) -> Words:
        columns: list[Any] = [
            func.string_agg(selection.alphabetical(), ""),
            func.string_agg(DISPLAY, "\n"),
            func.list(selection.weight),
        ]
        return _words(selection, *store.rows(selection.query(*columns))[0])

    with store.reading():
        return [store.remembered(each, partial(fetched, each)) for each in selections]


def fetch_starts(
    store: Store, dictionary: Dictionary, category: str | None, puzzles: Iterable[Puzzle]
) -> dict[Puzzle, list[Words]]:
    """`fetch_parts` for many puzzles of only blanks and spaces, in one pass over the words."""
    selections = {each: part_selections(dictionary, category, each) for each in puzzles}
    wanted = {each for parts in selections.values() for each in parts}
    asked = select(
        literal(dictionary.name).label("dictionary"),
        cast(category, Text).label("category"),
        func.list_value(*{len(each.part) for each in wanted}).label("lengths"),
    )
    shape = case((func.contains(WORD, " "), func.regexp_replace(WORD, "[^ ]", BLANK, "g")))
    query = select(
        func.coalesce(shape, func.repeat(BLANK, LENGTH)),
        func.string_agg(Selection(dictionary, 0).alphabetical(), ""),
        func.string_agg(DISPLAY, "\n"),
        func.list(WEIGHT),
        func.list(_WEIGHT_IN_PHRASE),
    )
    entries = query.select_from(macro("hangman_entries", "asked")).add_cte(asked.cte("asked"))
    by_shape = {part: rest for part, *rest in store.rows(entries.group_by(text("ALL")))}
    found = {}
    for each in wanted:
        joined, displays, alone, in_phrase = by_shape.get(each.part, [None] * 4)
        found[each] = _words(each, joined, displays, in_phrase if each.in_phrase else alone)
    return {puzzle: [found[each] for each in parts] for puzzle, parts in selections.items()}


def _words(
    selection: PartSelection, joined: str | None, displays: str | None, weights: list[float] | None
) -> Words:
    letters = (joined or "").replace(" ", "").encode("utf-32-le")
    keys = np.frombuffer(letters, f"<U{len(selection.part.replace(' ', ''))}")
    unordered = Words(
        selection.dictionary.profile,
        keys,
        np.array(displays.split("\n") if displays else [], object),
        np.array(weights or [], float),
        acceptance=np.ones(len(keys)),
        offensive=np.zeros(len(keys), bool),
    )
    return unordered.take(np.argsort(keys, kind="stable"))


def fetch_likeliest_phrases(
    store: Store, dictionary: Dictionary, category: str | None, puzzle: Puzzle, count: int
) -> list[LikelyWord]:
    """Each has the pattern's own digits and punctuation, unless a category spells it."""
    asked = {"dictionary": dictionary.name, "category": _told(category, puzzle)}
    shown = {"parts": " ".join(puzzle.parts), "joints": _joints(puzzle), "tried": puzzle.tried}
    found = store.rows(_PHRASES.params(**asked, **shown, count=count + len(puzzle.wrong)))
    kept = [row for row in found if row[0] not in puzzle.wrong]
    left = 1 - sum(chance for words, _, chance, _ in found if words in puzzle.wrong)
    closing = re.sub(r".*[^!?]", "", puzzle.pattern)
    return [
        LikelyWord(
            puzzle.filled(words.split()),
            display.rstrip("!?") + closing if is_listed else puzzle.filled(display.split()),
            round(chance / max(left, chance), 9),
        )
        for words, display, chance, is_listed in kept[:count]
    ]


def fetch_own_words(store: Store, dictionary: Dictionary, length: int | None) -> list[str]:
    """The dictionary's words that are not banned, by length and then in alphabetical order."""
    query = select(func.string_agg(WORD, " ")).select_from(schema.words)
    kept = [DICTIONARY == dictionary.name, WORD.not_in(banned_words(dictionary.name))]
    joined = store.value(query.where(*kept, *[LENGTH == length] * (length is not None)))
    keys = sorted(sorted(dictionary.profile.sort_key(joined or "").split()), key=len)
    return dictionary.profile.from_sort_key(" ".join(keys)).split()


def is_a_games_own(store: Store, dictionary: Dictionary) -> bool:
    """Such a list is sure of every word, and holds every secret."""
    query = select(func.min(tables.ACCEPTANCE) == 1).select_from(schema.words)
    is_sure = partial(store.value, query.where(DICTIONARY == dictionary.name))
    return not dictionary.bundled and store.remembered((is_a_games_own, dictionary), is_sure)


def fetch_examples(store: Store, dictionary: Dictionary) -> str:
    """Words to learn the dictionary's spelling from, with spaces between."""
    ours = select(WORD).select_from(schema.words).where(DICTIONARY == dictionary.name)
    if dictionary.bundled:
        examples = ours.where(tables.ZIPF >= _LEAST_EXAMPLE_ZIPF)
    else:
        # Words are stored in order, so every so many of them are an even sample.
        first = ours.with_only_columns(func.min(_ROW)).correlate(None).scalar_subquery()
        one_in = math.ceil(dictionary.word_count / _MOST_EXAMPLES)
        examples = ours.where((_ROW - first) % max(one_in, 1) == 0)
    return store.value(select(func.string_agg(WORD, " ")).select_from(examples.subquery())) or ""


_STORE_EXTRAS = text(
    """INSERT INTO solver_core.hangman_extras
    WITH bands AS (
        SELECT unnest(split(:spellings, chr(10))) AS spellings,
            unnest(split(:words, chr(10))) AS words, unnest(range(:bands)) AS band
    ), attested AS (
        SELECT unnest(split(spellings, chr(9))) AS spelling,
            unnest(split(words, chr(9))) AS word, band
        FROM bands
    )
    SELECT :name, word, first(spelling ORDER BY band, spelling), length(word),
        round(9 - min(band) / 100, 2)
    FROM attested
    WHERE word NOT IN (SELECT word FROM main.words WHERE dictionary = :name AND zipf IS NOT NULL)
    GROUP BY word HAVING regexp_full_match(word, :word)
    ORDER BY length(word), word"""
)
_TRAIT_VALUES = text(
    """SELECT list(DISTINCT sources) FILTER (sources IS NOT NULL) FROM main.words
    WHERE dictionary = :name"""
)
_ZIPFS = text(
    """SELECT word, zipf FROM (
        SELECT dictionary, word, zipf FROM main.words WHERE zipf IS NOT NULL
        UNION ALL SELECT dictionary, word, zipf FROM solver_core.hangman_extras
    ) WHERE dictionary = :name AND word IN (SELECT unnest(split(:words, chr(9))))"""
)


def fetch_zipfs(connection: Connection, name: str, words: Sequence[str]) -> dict[str, float]:
    rows = connection.execute(_ZIPFS, {"name": name, "words": "\t".join(words)})
    return dict(rows.all())


def store_extras(connection: Connection, name: str, spellings: str, words: str, word: str) -> None:
    """Stores those of wordfreq's words that match the pattern `word`, and that the lexicon lacks.

    Both texts have a line for each band of frequency, with tabs between its words.
    """
    values = {"spellings": spellings, "words": words, "bands": words.count("\n") + 1}
    connection.execute(_STORE_EXTRAS, {"name": name, "word": word, **values})


def trait_values(connection: Connection, name: str, alphabet: str) -> dict[str, list[str]]:
    return {
        prior.SOURCES: [*(connection.scalar(_TRAIT_VALUES, {"name": name}) or ()), prior.EXTRA],
        prior.ENDING: [first + last for first in alphabet for last in alphabet],
        prior.LENGTH: [str(length) for length in range(1, MAX_WORD_LENGTH + 1)],
    }


def replace_terms(connection: Connection, name: str, terms: Sequence[Term]) -> None:
    connection.execute(delete(tables.hangman_terms).where(DICTIONARY == name))
    rows = select(literal(name), *map(unnested, zip(*terms, strict=True)))
    connection.execute(insert(tables.hangman_terms).from_select(list(tables.hangman_terms.c), rows))
