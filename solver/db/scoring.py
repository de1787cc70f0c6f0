"""Letter frequencies, and the strategies that score words by them: all GROUP BY queries."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import CTE, Double, cast, func, literal_column, select

from solver.db.file.store import Store
from solver.db.selection import Selection
from solver.db.tables import DISPLAY, LETTER, POSITION, WORD, Query
from solver.rules.constraints import Constraints

#: What each letter is worth among words of that dictionary and length.
LetterValues = Callable[[Selection], Query]


def tiles_of(words: Selection, name: str, *columns: Any) -> CTE:
    """One row for each letter of each word."""
    return words.query(
        WORD,
        *columns,
        func.unnest(func.generate_series(1, words.length)).label("position"),
        func.unnest(func.split(WORD, "")).label("letter"),
    ).cte(name)


def is_first_copy() -> Any:
    return func.instr(WORD, LETTER) == POSITION


def letter_counts(words: Selection) -> Query:
    """Each letter's occurrences and the words that hold it, the commonest first."""
    occurrences = func.count().label("occurrences")
    return (
        select(LETTER, occurrences, func.count().filter(is_first_copy()).label("words"))
        .select_from(tiles_of(words, "counted"))
        .group_by(LETTER)
        .order_by(occurrences.desc(), words.alphabetical(LETTER))
    )


def _whole_length(words: Selection) -> Selection:
    return replace(words.unbanned(), constraints=Constraints(), answers_only=False)


def table_values(words: Selection) -> Query:
    """The language's published frequencies, or else the dictionary's, in percent."""
    if published := words.dictionary.profile.letter_table:
        return select(
            func.unnest(func.list_value(*published)).label("letter"),
            func.unnest(func.list_value(*published.values())).label("worth"),
        )
    share = 100 * func.count().op("/")(func.sum(func.count()).over())
    counted = tiles_of(_whole_length(words), "counted")
    return select(LETTER, share.label("worth")).select_from(counted).group_by(LETTER)


def rank_values(words: Selection) -> Query:
    """A tenth for the alphabet's last place in the dictionary, and a tenth more for each above."""
    rank = func.row_number().over(order_by=[func.count().desc(), words.alphabetical(LETTER)])
    worth = (len(words.dictionary.profile.alphabet) + 1 - rank).self_group().op("/")(10)
    counted = tiles_of(_whole_length(words), "counted")
    return select(LETTER, worth.label("worth")).select_from(counted).group_by(LETTER)


def scored(words: Selection, values: LetterValues) -> Query:
    """The words, best first, each with the sum of its distinct letters' values."""
    tiles, worth = tiles_of(words, "tiles", DISPLAY), values(words).cte("letter_values")
    matches = (tiles.c.letter == worth.c.letter) & (
        func.instr(tiles.c.word, tiles.c.letter) == tiles.c.position
    )
    # Rounding makes equal sums equal, whatever order their parts were added in.
    total = cast(func.coalesce(func.sum(worth.c.worth), 0), Double)
    score = func.round(total, literal_column("6")).label("score")
    return (
        select(WORD, DISPLAY, score)
        .select_from(tiles.outerjoin(worth, matches))
        .group_by(WORD, DISPLAY)
        .order_by(score.desc(), words.alphabetical())
    )


def first_rows(store: Store, alternatives: Iterable[Iterable[Query]]) -> list[Sequence[Any]]:
    """For each group of queries, the rows of the first one that has any."""
    with store.reading():
        return [next(filter(None, map(store.rows, queries)), []) for queries in alternatives]
