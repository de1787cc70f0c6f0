"""What a game asks of a strategy."""

from collections.abc import Sequence
from typing import Protocol

from solver.db.situation import Candidates, Situation
from solver.db.tables import Query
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

    def query(self, candidates: Candidates) -> Query:
        """The part of `rank` that SQL does."""

    def openers(self, start: Situation, count: int, progress: Progress) -> list[ScoredWord]:
        """A chain of first guesses that share no letter."""
