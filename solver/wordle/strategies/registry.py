"""What a game asks of a strategy, and the strategies by name. A new one needs a line here."""

from collections.abc import Sequence
from typing import Protocol

from solver.errors import UsageError
from solver.messages.games import Say
from solver.progress import Progress
from solver.wordle.results import ScoredWord
from solver.wordle.situation import Candidates, Situation
from solver.wordle.strategies import pairwise
from solver.wordle.strategies.best import guesses_to_spare, plain_choice
from solver.wordle.strategies.pairwise import PairwiseStrategy
from solver.wordle.strategies.sql import FileStrategy, MacroStrategy, OwnStrategy


class Strategy(Protocol):
    """Every situation that it is given has an open board, and each of those has a candidate."""

    @property
    def name(self) -> str: ...

    def suggest(self, situation: Situation, count: int, progress: Progress) -> list[ScoredWord]:
        """The best next guesses, best first."""

    def choose(self, situations: Sequence[Situation], progress: Progress) -> list[str]:
        """The first suggestion in each of many games, for a benchmark."""

    def rank(self, situation: Situation, candidates: Candidates) -> list[ScoredWord]:
        """Every candidate of one board, best first."""

    def openers(self, start: Situation, count: int, progress: Progress) -> list[ScoredWord]:
        """A chain of first guesses that share no letter."""

    def hint_sql(self, situation: Situation) -> str:
        """The query behind `suggest`, for DuckDB's shell; or else one for each open board."""

    def candidates_sql(self, situation: Situation, candidates: Candidates) -> str:
        """The query behind `rank`."""


BEST = PairwiseStrategy("best", pairwise.guesses_saved, guesses_to_spare, plain_choice)
_LISTED: tuple[Strategy, ...] = (
    BEST,
    PairwiseStrategy("entropy", pairwise.bits),
    PairwiseStrategy("minimax", pairwise.ruled_out_at_worst),
    MacroStrategy("sql"),
    FileStrategy("positional"),
    FileStrategy("frequency"),
    FileStrategy("letter-rank", opening_turns=3),
    FileStrategy("letter-table"),
)
_BY_NAME = {strategy.name: strategy for strategy in _LISTED}
#: The names of the built-in strategies. Any other that a game takes is the path of a .sql file.
STRATEGIES = tuple(_BY_NAME)


def strategy_named(name: str) -> Strategy:
    """A file is read afresh each time, so that an edit shows in the next hint."""
    if name in _BY_NAME:
        return _BY_NAME[name]
    if name.lower().endswith(".sql"):
        return OwnStrategy(name)
    raise UsageError(Say.unknown_strategy(name=name, strategies=list(STRATEGIES)))
