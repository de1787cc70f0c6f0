"""The `sql` strategy: what the file's own `suggestions` macro chooses."""

from collections.abc import Sequence
from dataclasses import dataclass

from solver.db.situation import Candidates, Situation
from solver.db.suggestions import fetch_advice, suggestions_call
from solver.db.tables import Query
from solver.progress import Progress
from solver.wordle.results import ScoredWord
from solver.wordle.strategies.protocol import chained


@dataclass(frozen=True)
class MacroStrategy:
    name: str

    def suggest(self, situation: Situation, count: int, progress: Progress) -> list[ScoredWord]:
        return [ScoredWord(*row) for row in fetch_advice([situation], count)[0]]

    def choose(self, situations: Sequence[Situation], progress: Progress) -> list[str]:
        return [rows[0][0] for rows in fetch_advice(situations, 1)]

    def rank(self, situation: Situation, candidates: Candidates) -> list[ScoredWord]:
        """By chance, as the `candidates` macro gives them."""
        return [ScoredWord(*row) for row in situation.store.rows(self.query(candidates))]

    def query(self, candidates: Candidates) -> Query:
        return candidates.selection.by_chance()

    def statement(self, situation: Situation) -> str:
        return suggestions_call(situation)

    def openers(self, start: Situation, count: int, progress: Progress) -> list[ScoredWord]:
        return chained(count, lambda tried: fetch_advice([start], 1, tried)[0])
