"""Rating a game: how good each guess was, and how kind its marks were."""

from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from solver.db.word_arrays import letters_of
from solver.errors import SolverError
from solver.progress import Progress
from solver.rules.turns import Turn
from solver.wordle.array_strategy import ArrayStrategy
from solver.wordle.diagnosis import check_open_boards
from solver.wordle.patterns import marks_of, patterns, winning_pattern
from solver.wordle.position import Candidates, Position
from solver.wordle.strategies import DEFAULT, STRATEGIES


@dataclass(frozen=True)
class ReviewedTurn:
    guess: str
    marks: list[str]
    #: How many words fitted the open boards before the guess, and after it.
    before: int
    after: int
    best: str
    #: 100 for a guess as good as the best, down to 0 for one that costs a whole guess more.
    skill: float
    #: How many in 100 of the possible outcomes would have been worse; equal ones count half.
    luck: float


@dataclass(frozen=True)
class Review:
    turns: list[ReviewedTurn]
    won: bool
    #: The averages over the turns.
    skill: float
    luck: float


def review(end: Position, progress: Progress) -> Review:
    if not end.turns:
        raise SolverError("There is no turn to review. Give the guesses that were played.")
    turns = []
    with end.store.held():
        for at, turn in enumerate(end.turns):
            progress("Reviewing the game", at / len(end.turns))
            turns.append(_reviewed(end.after(end.turns[:at]), turn, progress))
    won = not end.open_boards and end.left >= 0
    skill, luck = fmean(t.skill for t in turns), fmean(t.luck for t in turns)
    return Review(turns, won, round(skill, 1), round(luck, 1))


def _reviewed(position: Position, turn: Turn, progress: Progress) -> ReviewedTurn:
    strategy = STRATEGIES[DEFAULT]
    assert isinstance(strategy, ArrayStrategy)
    check_open_boards(position)
    best = strategy.suggest(position, 1, progress)[0].word
    best_score, score = strategy.compare(position, [best, turn.guess])
    after = replace(position, turns=(*position.turns, turn))
    marks = [turn.marks[board] for board in position.open_boards]
    luck = fmean(_luck(turn.guess, *pair) for pair in zip(marks, position.candidates, strict=True))
    return ReviewedTurn(
        guess=turn.guess,
        marks=list(turn.marks),
        before=sum(len(each.words) for each in position.candidates),
        after=sum(len(each.words) for each in after.candidates),
        best=turn.guess if score >= best_score - 1e-9 else best,
        skill=round(100 * min(max(1 - (best_score - score), 0), 1), 1),
        luck=round(100 * luck, 1),
    )


def _luck(guess: str, marks: str, board: Candidates) -> float:
    """An outcome is worse the more of the candidates' weight it leaves. A win leaves none."""
    key = np.array([board.words.language.sort_key(guess)])
    row = patterns(letters_of(key), board.words.letters)[0]
    outcomes, outcome_of = np.unique(row, return_inverse=True)
    chances = np.bincount(outcome_of, board.chances).round(12)
    leaves = np.where(outcomes == winning_pattern(len(guess)), 0, chances)
    came = [
        at for at, pattern in enumerate(outcomes) if marks_of(int(pattern), len(guess)) == marks
    ]
    if not came:
        return 0.0  # The secret was none of the candidates.
    actual = leaves[came[0]]
    return float(chances[leaves > actual].sum() + chances[leaves == actual].sum() / 2)
