"""Hangman's GROUP BY queries: the untried letters of the candidates, and letter n-grams."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Double, Integer, cast, column, func, not_, select

from solver.db import tables
from solver.db.scoring import is_first_copy, tiles_of
from solver.db.selection import Selection
from solver.db.tables import DICTIONARY, LENGTH, LETTER, WEIGHT, WORD, Query, unnested

#: What marks the start and the end of a word in an n-gram. Both sort before every letter.
START, END = "!", "$"

_STATE, _ROW = column("state", Integer), column("rowid", Integer)


def _tallies() -> dict[str, Any]:
    """What hangman's strategies rank letters by, over one row for each letter of each word."""
    return {
        "occurrences": func.count(),
        "words": func.count().filter(is_first_copy()),
        "weight": func.round(func.sum(WEIGHT).filter(is_first_copy()), 12),
    }


def untried_letters(candidates: Selection, tried: str, by: str) -> Query:
    """Each letter's `occurrences`, and the `words` and `weight` that hold it, sorted `by` one."""
    tallies = {name: tally.label(name) for name, tally in _tallies().items()}
    return (
        select(LETTER, *tallies.values())
        .select_from(tiles_of(candidates, "tiles", WEIGHT))
        .where(not_(func.contains(tried, LETTER)))
        .group_by(LETTER)
        .order_by(tallies[by].desc(), candidates.alphabetical(LETTER))
    )


def top_letters(untried: str, weights: Sequence[float], states: Sequence[int], by: str) -> Query:
    """The same for many games at once: each state's top letter, and how many words hold it.

    `untried` has a line for each candidate of each state: its untried letters, as a sort key.
    """
    weighted = [cast(unnested(weights), Double).label("weight")] if by == "weight" else []
    rows = select(
        unnested([untried]).label("word"), cast(unnested(states), Integer).label("state"), *weighted
    ).subquery()
    tiles = select(
        rows,
        func.unnest(func.generate_series(1, func.length(WORD))).label("position"),
        func.unnest(func.string_split(WORD, "")).label("letter"),
    ).subquery()
    tallies = _tallies()
    place = func.row_number().over(partition_by=_STATE, order_by=[tallies[by].desc(), LETTER])
    ranked = (
        select(_STATE, LETTER, tallies["words"].label("words"), place.label("place"))
        .select_from(tiles)
        .where(LETTER != "")
        .group_by(_STATE, LETTER)
        .subquery()
    )
    tops = func.list(_STATE), func.string_agg(LETTER, ""), func.list(ranked.c.words)
    return select(*tops).where(ranked.c.place == 1)


def ngram_counts(dictionary: str, order: int, one_in: int) -> Query:
    """Every run of `order` characters of the padded words, joined, and how often each occurs.

    It counts in every so many words. They are stored in order, so that is an even sample.
    """
    rows = select(func.min(_ROW)).select_from(tables.words).where(DICTIONARY == dictionary)
    sampled = [(_ROW - rows.correlate(None).scalar_subquery()) % one_in == 0] if one_in > 1 else []
    padded = func.concat(START * (order - 1), WORD, END)
    starts = func.unnest(func.generate_series(1, LENGTH + 1))
    windows = (
        select(padded.label("padded"), starts.label("start"))
        .select_from(tables.words)
        .where(DICTIONARY == dictionary, *sampled)
        .subquery()
    )
    gram = func.substr(windows.c.padded, windows.c.start, order).label("gram")
    counted = select(gram, func.count().label("count")).group_by("gram").subquery()
    return select(func.string_agg(counted.c.gram, ""), func.list(counted.c["count"]))
