"""Strategies that score words by letter frequencies, wholly in SQL."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solver.db.scoring import LetterValues, first_rows, scored
from solver.db.selection import Selection
from solver.db.situation import Candidates, Situation, fetch_candidates
from solver.db.tables import Query
from solver.progress import Progress
from solver.rules.constraints import Constraints, without_letters
from solver.wordle.results import ScoredWord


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
        return scored(candidates.selection, self.values, candidates.selection)

    def openers(self, start: Situation, count: int, progress: Progress) -> list[ScoredWord]:
        chain: list[ScoredWord] = []
        while len(chain) < count:
            tried = "".join(opener.word for opener in chain)
            if not (rows := start.store.rows(self._untried(start, start.playable, tried).limit(1))):
                break
            chain.append(ScoredWord(*rows[0]))
        return chain

    def _queries(self, situation: Situation, count: int) -> Iterator[Query]:
        """Openers while there are any, then the board that has the fewest candidates."""
        state, board = situation.state, min(situation.candidates, key=lambda each: len(each.words))
        if len(state.turns) < self.opening_turns and len(board.words) > 1:
            legal = situation.playable.fitting(state.required)
            tried = "".join(turn.guess for turn in state.turns)
            yield self._untried(situation, legal, tried).limit(count)
        yield self.query(board).limit(count)

    def _untried(self, situation: Situation, words: Selection, tried: str) -> Query:
        """The words with none of these letters, by the values at the start of the game."""
        at_start = fetch_candidates(situation.store, situation.playable, Constraints())
        return scored(words.fitting(without_letters(tried)), self.values, at_start.selection)
