"""Hangman's GROUP BY queries: the untried letters of the candidates, and letter n-grams."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import CTE, Double, Integer, String, cast, column, func, not_, select

from solver.db import tables
from solver.db.scoring import is_first_copy, tiles_of
from solver.db.selection import Selection, unnested
from solver.db.tables import DICTIONARY, LENGTH, LETTER, WEIGHT, WORD, Query

#: What marks the start and the end of a word in an n-gram. Both sort before every letter.
START, END = "!", "$"

_STATE, _TRIED = column("state", Integer), column("tried", String)


def _tallies(tiles: CTE, tried: Any, *groups: Any) -> Query:
    return (
        select(
            *groups,
            LETTER,
            func.count().label("occurrences"),
            func.count().filter(is_first_copy()).label("words"),
            func.round(func.sum(WEIGHT).filter(is_first_copy()), 12).label("weight"),
        )
        .select_from(tiles)
        .where(not_(func.contains(tried, LETTER)))
        .group_by(*groups, LETTER)
    )


def untried_letters(candidates: Selection, tried: str, by: str) -> Query:
    """Each letter's `occurrences`, and the `words` and `weight` that hold it, sorted `by` one."""
    tallies = _tallies(tiles_of(candidates, "tiles", WEIGHT), tried)
    return tallies.order_by(tallies.selected_columns[by].desc(), candidates.alphabetical(LETTER))


def top_letters(
    keys: Sequence[str],
    weights: Sequence[float],
    states: Sequence[int],
    tried: Sequence[str],
    by: str,
) -> Query:
    """The same for many games at once: each state's top letter, and how many words hold it.

    The arguments have an item for each candidate of each state. Words are given as sort keys.
    """
    rows = select(
        unnested(keys).label("word"),
        cast(unnested(weights), Double).label("weight"),
        cast(unnested(states), Integer).label("state"),
        unnested(tried).label("tried"),
    ).subquery()
    tiles = select(
        rows,
        func.unnest(func.generate_series(1, func.length(WORD))).label("position"),
        func.unnest(func.string_split(WORD, "")).label("letter"),
    ).cte("tiles")
    tallies = _tallies(tiles, _TRIED, _STATE).subquery()
    place = func.row_number().over(partition_by=_STATE, order_by=[tallies.c[by].desc(), LETTER])
    ranked = select(tallies, place.label("place")).subquery()
    return select(func.list(_STATE), func.string_agg(LETTER, ""), func.list(ranked.c.words)).where(
        ranked.c.place == 1
    )


def ngram_counts(dictionary: str, order: int) -> Query:
    """Every run of `order` characters of the padded words, joined, and how often each occurs."""
    padded = func.concat(START * (order - 1), WORD, END)
    starts = func.unnest(func.generate_series(1, LENGTH + 1))
    windows = (
        select(padded.label("padded"), starts.label("start"))
        .select_from(tables.words)
        .where(DICTIONARY == dictionary)
        .subquery()
    )
    gram = func.substr(windows.c.padded, windows.c.start, order).label("gram")
    counted = select(gram, func.count().label("count")).group_by("gram").subquery()
    return select(func.string_agg(counted.c.gram, ""), func.list(counted.c["count"]))
