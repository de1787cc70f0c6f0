"""What a game asks of a strategy."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from solver.db.situation import Candidates, Situation
from solver.progress import Progress
from solver.wordle.results import ScoredWord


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


def chained(count: int, best_without: Callable[[str], Sequence[Any]]) -> list[ScoredWord]:
    """Openers, each the first row of those that lack the earlier ones' letters."""
    chain: list[ScoredWord] = []
    while len(chain) < count and (rows := best_without("".join(each.word for each in chain))):
        chain.append(ScoredWord(*rows[0]))
    return chain
