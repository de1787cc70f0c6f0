"""Rating a game: how good each guess was, and how kind its marks were."""

from itertools import pairwise
from statistics import fmean

from solver.db.file.store import Store
from solver.db.situation import Situation, fetch_situations
from solver.errors import SolverError
from solver.messages.games import Say
from solver.progress import Progress
from solver.rules.state import GameState
from solver.wordle.arrays.outlook import luck
from solver.wordle.diagnosis import check_open_boards
from solver.wordle.results import Review, ReviewedTurn
from solver.wordle.strategies.registry import BEST


def review(store: Store, end: GameState, progress: Progress) -> Review:
    if not end.turns:
        raise SolverError(Say.nothing_to_review())
    situations = fetch_situations(store, [end.rewound(at) for at in range(len(end.turns) + 1)])
    turns: list[ReviewedTurn] = []
    for before, after in pairwise(situations):
        progress(Say.reviewing(), len(turns) / len(end.turns))
        turns.append(_reviewed(before, after, progress))
    skill, fortune = fmean(t.skill for t in turns), fmean(t.luck for t in turns)
    return Review(turns, end.won, round(skill, 1), round(fortune, 1))


def _reviewed(before: Situation, after: Situation, progress: Progress) -> ReviewedTurn:
    check_open_boards(before)
    turn, best = after.state.turns[-1], BEST.suggest(before, 1, progress)[0].word
    best_score, score = BEST.compare(before, [best, turn.guess])
    boards = zip(before.state.open_boards, before.candidates, strict=True)
    return ReviewedTurn(
        guess=turn.guess,
        marks=list(turn.marks),
        before=sum(len(each.words) for each in before.candidates),
        after=sum(len(each.words) for each in after.candidates),
        best=turn.guess if score >= best_score - 1e-9 else best,
        skill=round(100 * min(max(1 - (best_score - score), 0), 1), 1),
        luck=round(100 * fmean(luck(turn.guess, turn.marks[at], b.words) for at, b in boards), 1),
    )
