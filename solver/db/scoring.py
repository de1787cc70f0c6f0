"""Letter frequencies, and the strategies that score words by them: all GROUP BY queries."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from sqlalchemy import CTE, Double, Select, cast, column, func, literal_column, select

from solver.db.selection import Selection
from solver.db.tables import DISPLAY, LETTER, WORD, letter_at
from solver.rules.constraints import Constraints

#: From the words that letters are counted in, what each letter, or letter and position, is worth.
LetterValues = Callable[[Selection], Select[Any]]

POSITION = column("position")


def _tiles(words: Selection, name: str) -> CTE:
    """One row for each letter of each word."""
    letters = func.list_value(*(letter_at(at) for at in range(1, words.length + 1)))
    return words.query(
        WORD,
        DISPLAY,
        func.unnest(func.generate_series(1, words.length)).label("position"),
        func.unnest(letters).label("letter"),
    ).cte(name)


def _is_first_copy() -> Any:
    return func.instr(WORD, LETTER) == POSITION


def letter_counts(words: Selection) -> Select[Any]:
    """Each letter's occurrences and the words that hold it, the commonest first."""
    occurrences = func.count().label("occurrences")
    return (
        select(LETTER, occurrences, func.count().filter(_is_first_copy()).label("words"))
        .select_from(_tiles(words, "counted"))
        .group_by(LETTER)
        .order_by(occurrences.desc(), words.alphabetical(LETTER))
    )


def _whole_length(words: Selection) -> Selection:
    return replace(words.unbanned(), constraints=Constraints(), answers_only=False)


def table_values(words: Selection) -> Select[Any]:
    """The language's published frequencies, or else the dictionary's, in percent."""
    if published := words.dictionary.profile.letter_table:
        return select(
            func.unnest(func.list_value(*published)).label("letter"),
            func.unnest(func.list_value(*published.values())).label("worth"),
        )
    share = 100 * func.count().op("/")(func.sum(func.count()).over())
    counted = _tiles(_whole_length(words), "counted")
    return select(LETTER, share.label("worth")).select_from(counted).group_by(LETTER)


def rank_values(words: Selection) -> Select[Any]:
    """A tenth for the alphabet's last place in the dictionary, and a tenth more for each above."""
    rank = func.row_number().over(order_by=[func.count().desc(), words.alphabetical(LETTER)])
    worth = (len(words.dictionary.profile.alphabet) + 1 - rank).self_group().op("/")(10)
    counted = _tiles(_whole_length(words), "counted")
    return select(LETTER, worth.label("worth")).select_from(counted).group_by(LETTER)


def frequency_values(words: Selection) -> Select[Any]:
    """How many of the words hold the letter."""
    return (
        select(LETTER, func.count().label("worth"))
        .select_from(_tiles(words, "counted"))
        .where(_is_first_copy())
        .group_by(LETTER)
    )


def positional_values(words: Selection) -> Select[Any]:
    """How many of the words hold the letter at the position."""
    return (
        select(LETTER, POSITION, func.count().label("worth"))
        .select_from(_tiles(words, "counted"))
        .group_by(LETTER, POSITION)
    )


def scored(words: Selection, values: LetterValues, counted: Selection) -> Select[Any]:
    """The words, best first, each with the sum of its letters' values among the counted ones."""
    tiles, worth = _tiles(words, "tiles"), values(counted).cte("letter_values")
    matches = tiles.c.letter == worth.c.letter
    if "position" in worth.c:
        matches &= tiles.c.position == worth.c.position
    else:
        matches &= func.instr(tiles.c.word, tiles.c.letter) == tiles.c.position
    # Rounding makes equal sums equal, whatever order their parts were added in.
    total = cast(func.coalesce(func.sum(worth.c.worth), 0), Double)
    score = func.round(total, literal_column("6")).label("score")
    return (
        select(WORD, DISPLAY, score)
        .select_from(tiles.outerjoin(worth, matches))
        .group_by(WORD, DISPLAY)
        .order_by(score.desc(), words.alphabetical())
    )
