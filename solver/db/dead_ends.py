"""Finding out why no word fits a board."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import func

from solver.db.file.store import Store
from solver.db.selection import Selection
from solver.db.tables import DISPLAY, WEIGHT, WORD
from solver.rules.constraints import from_rows
from solver.rules.turns import Row


class OtherMarks(NamedTuple):
    """Marks that one turn, counted from 0, could have had, and the words that they leave."""

    turn: int
    marks: str
    words: int
    likeliest: str
    weight: float


class DeadEnd(NamedTuple):
    #: Whether the dictionary has any word of the length.
    has_words: bool
    #: A few banned or refused words that fit.
    banned: list[str]
    #: Turns that leave no word together, though they would with any one of them taken out.
    conflict: list[int]
    other_marks: list[OtherMarks]


def fetch_dead_end(store: Store, playable: Selection, rows: Sequence[Row]) -> DeadEnd:
    def leaves_words(words: Selection, turns: Sequence[int]) -> bool:
        fitting = words.fitting(from_rows(rows[turn] for turn in turns))
        return bool(store.rows(fitting.quick_query(WORD).limit(1)))

    with store.reading():
        conflict = list(range(len(rows)))
        for turn in range(len(rows)):
            others = [at for at in conflict if at != turn]
            conflict = conflict if leaves_words(playable, others) else others
        banned = playable.unbanned().fitting(from_rows(rows)).likeliest_first().limit(3)
        return DeadEnd(
            leaves_words(playable.unbanned(), ()),
            [row.word for row in store.rows(banned)],
            conflict,
            list(_other_marks(store, playable, rows)),
        )


def _other_marks(store: Store, playable: Selection, rows: Sequence[Row]) -> Iterator[OtherMarks]:
    for turn, (guess, _) in enumerate(rows):
        others = playable.fitting(from_rows([*rows[:turn], *rows[turn + 1 :]]))
        marks = func.solver_core.feedback(guess, WORD).label("marks")
        likeliest = func.first(DISPLAY).aggregate_order_by(WEIGHT.desc(), others.alphabetical())
        query = others.query(marks, func.count(), likeliest, func.sum(WEIGHT)).group_by("marks")
        yield from (OtherMarks(turn, *row) for row in store.rows(query))
