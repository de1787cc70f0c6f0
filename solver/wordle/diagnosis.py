"""Saying why no word fits: which turns conflict, and which one tile may have been mistyped."""

from collections.abc import Sequence

from sqlalchemy import func

from solver.db.selection import Selection
from solver.db.tables import DISPLAY, WEIGHT, WORD
from solver.errors import NoCandidatesError
from solver.rules.constraints import from_rows
from solver.rules.feedback import MARK_NAMES, feedback
from solver.rules.turns import Row, rows_of
from solver.wordle.position import Position

_MOST_CORRECTIONS = 4


def check_open_boards(position: Position) -> None:
    for board, candidates in zip(position.open_boards, position.candidates, strict=True):
        if not candidates.words:
            raise no_candidates(position, board)


def no_candidates(position: Position, board: int) -> NoCandidatesError:
    rules, rows = position.rules, rows_of(position.turns, board)
    if not _count(position, position.playable.unbanned(), ()):
        return NoCandidatesError(
            f"{rules.dictionary} has no word of {rules.length} letters. "
            "Set --length, or choose another dictionary with -d."
        )
    where = f" board {board + 1}" if rules.boards > 1 else ""
    unbanned = position.playable.unbanned().fitting(from_rows(rows))
    if banned := [row.word for row in position.store.rows(unbanned.likeliest_first().limit(3))]:
        return NoCandidatesError(
            f"Only words that are banned or refused fit{where}: {', '.join(banned)}. "
            f"To allow one: solver words unban {banned[0]} -d {rules.dictionary}"
        )
    conflict = [f"turn {at + 1} ({':'.join(rows[at])})" for at in _conflict(position, rows)]
    lines = [f"No word in {rules.dictionary} fits{where}: {' together with '.join(conflict)}."]
    if corrections := _corrections(position, rows):
        lines += ["One tile may be wrong. These would leave words:", *corrections]
    lines.append("If the marks are right, the secret is not in the dictionary.")
    return NoCandidatesError("\n".join(lines))


def doubtful_wins(position: Position) -> list[str]:
    """Notes on winning words that earlier marks ruled out, as when another word was played."""
    notes = []
    for board, secret in enumerate(position.solutions):
        rows = rows_of(position.turns, board)
        against = [row for row in rows if secret and feedback(row[0], secret) != row[1]]
        if against:
            notes.append(
                f"{secret} does not fit {':'.join(against[0])}. "
                "Check those marks, and that it is the word that you played."
            )
    return notes


def _count(position: Position, words: Selection, rows: Sequence[Row]) -> int:
    return int(position.store.value(words.fitting(from_rows(rows)).query(func.count())))


def _conflict(position: Position, rows: Sequence[Row]) -> list[int]:
    """Turns that leave no word together, though they would with any one of them taken out."""
    needed = list(range(len(rows)))
    for turn in range(len(rows)):
        others = [at for at in needed if at != turn]
        if not _count(position, position.playable, [rows[at] for at in others]):
            needed = others
    return needed


def _corrections(position: Position, rows: Sequence[Row]) -> list[str]:
    found = []
    for turn, (guess, typed) in enumerate(rows):
        others = position.playable.fitting(from_rows([*rows[:turn], *rows[turn + 1 :]]))
        marks = func.feedback(guess, WORD).label("marks")
        likeliest = func.first(DISPLAY).aggregate_order_by(WEIGHT.desc(), others.alphabetical())
        query = others.query(marks, func.count(), likeliest, func.sum(WEIGHT)).group_by("marks")
        for earned, count, example, weight in position.store.rows(query):
            changed = [tile for tile in range(len(typed)) if typed[tile] != earned[tile]]
            if len(changed) == 1:
                tile = changed[0]
                leaves = f"{count} words, such as {example}" if count > 1 else example
                change = f"tile {tile + 1}, {guess[tile]}, {MARK_NAMES[earned[tile]]}"
                line = f"  turn {turn + 1} as {guess}:{earned} ({change}) leaves {leaves}"
                found.append((-round(weight, 9), line))
    return [line for _, line in sorted(found)[:_MOST_CORRECTIONS]]
