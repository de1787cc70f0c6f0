"""Strategies that score words by letter frequencies, wholly in SQL."""

from dataclasses import dataclass

from solver.db.scoring import LetterValues, scored
from solver.db.selection import Selection
from solver.db.tables import Query
from solver.progress import Progress
from solver.rules.constraints import without_letters
from solver.wordle.position import Candidates, Position
from solver.wordle.results import ScoredWord


@dataclass(frozen=True)
class SqlStrategy:
    name: str
    values: LetterValues
    #: For how many turns it plays its chain of openers, whatever the marks.
    opening_turns: int = 0

    def suggest(self, position: Position, count: int, progress: Progress) -> list[ScoredWord]:
        """With several boards, it works on the one that has the fewest candidates."""
        board = min(position.candidates, key=lambda candidates: len(candidates.words))
        if len(position.turns) < self.opening_turns and len(board.words) > 1:
            tried = "".join(turn.guess for turn in position.turns)
            if openers := self._untried(position, position.legal, tried, count):
                return openers
        return _fetched(position, self.query(board).limit(count))

    def query(self, candidates: Candidates) -> Query:
        return scored(candidates.selection, self.values, candidates.selection)

    def rank(self, position: Position, candidates: Candidates) -> list[ScoredWord]:
        return _fetched(position, self.query(candidates))

    def openers(self, position: Position, count: int, progress: Progress) -> list[ScoredWord]:
        chain: list[ScoredWord] = []
        while len(chain) < count:
            tried = "".join(opener.word for opener in chain)
            if not (found := self._untried(position, position.playable, tried, 1)):
                break
            chain += found
        return chain

    def _untried(
        self, position: Position, words: Selection, tried: str, count: int
    ) -> list[ScoredWord]:
        """The best words with none of these letters, by the values at the start of the game."""
        counted = position.after(()).candidates[0].selection
        query = scored(words.fitting(without_letters(tried)), self.values, counted)
        return _fetched(position, query.limit(count))


def _fetched(position: Position, query: Query) -> list[ScoredWord]:
    return [ScoredWord(*row) for row in position.store.rows(query)]
