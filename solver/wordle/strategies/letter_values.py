"""Strategies that score words by fixed values of their letters, wholly in SQL."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from solver.db.scoring import LetterValues, first_rows, scored
from solver.db.selection import Selection
from solver.db.situation import Candidates, Situation
from solver.db.tables import Query
from solver.progress import Progress
from solver.rules.constraints import without_letters
from solver.wordle.results import ScoredWord
from solver.wordle.strategies.protocol import chained


@dataclass(frozen=True)
class LetterValueStrategy:
    name: str
    values: LetterValues
    #: For how many turns it plays its chain of openers, whatever the marks.
    opening_turns: int = 0

    def suggest(self, situation: Situation, count: int, progress: Progress) -> list[ScoredWord]:
        (rows,) = first_rows(situation.store, [self._queries(situation, count)])
        return [ScoredWord(*row) for row in rows]

    def choose(self, situations: Sequence[Situation], progress: Progress) -> list[str]:
        queries = [self._queries(situation, 1) for situation in situations]
        return [rows[0].word for rows in first_rows(situations[0].store, queries)]

    def rank(self, situation: Situation, candidates: Candidates) -> list[ScoredWord]:
        return [ScoredWord(*row) for row in situation.store.rows(self.query(candidates))]

    def query(self, candidates: Candidates) -> Query:
        return scored(candidates.selection, self.values)

    def openers(self, start: Situation, count: int, progress: Progress) -> list[ScoredWord]:
        def best_without(tried: str) -> Sequence[Any]:
            return start.store.rows(self._untried(start.playable, tried).limit(1))

        return chained(count, best_without)

    def statement(self, situation: Situation) -> Query:
        """The query behind `suggest`."""
        *openers, last = self._queries(situation, 1)
        return next(filter(situation.store.rows, openers), last).limit(None)

    def _queries(self, situation: Situation, count: int) -> Iterator[Query]:
        """Openers while there are any, then the board that has the fewest candidates."""
        state, board = situation.state, min(situation.candidates, key=lambda each: len(each.words))
        if len(state.turns) < self.opening_turns and len(board.words) > 1:
            legal = situation.playable.fitting(state.required)
            tried = "".join(turn.guess for turn in state.turns)
            yield self._untried(legal, tried).limit(count)
        yield self.query(board).limit(count)

    def _untried(self, words: Selection, tried: str) -> Query:
        return scored(words.fitting(without_letters(tried)), self.values)
