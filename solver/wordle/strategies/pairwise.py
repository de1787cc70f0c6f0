"""Strategies that compare each guess with each candidate that SQL returns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from solver.db.file.sql_text import sql_text
from solver.db.word_arrays import Words
from solver.progress import Progress
from solver.wordle.arrays.choice import PRECISION, RATED_LOSS, TURN, Choice, Guesses, Secrets
from solver.wordle.arrays.marks import Floats, Integers, marks_matrix, part_weights, rank_costs
from solver.wordle.arrays.shortlist import choice_in
from solver.wordle.results import ScoredWord
from solver.wordle.situation import Candidates, Situation
from solver.wordle.strategies.look_ahead import cost_of_rank
from solver.wordle.strategies.openers import (
    KEPT_OPENERS,
    PartScore,
    chain_of_openers,
    first_guesses,
)

_NO_ROWS = np.array([], np.intp)
#: Scoring a whole list goes by so many words at a time, to keep memory small.
_SLICE = 10_000


@dataclass(frozen=True)
class PairwiseStrategy:
    name: str
    part_score: PartScore
    #: How to score guesses in a game, if not by adding up `part_score` over the boards.
    plan: Callable[[Choice], Floats] | None = None
    #: Finds the one board's candidate, if any, that the plan puts first without looking ahead.
    shortcut: Callable[[Words, int, bool], int | None] | None = None

    def suggest(self, situation: Situation, count: int, progress: Progress) -> list[ScoredWord]:
        if not situation.state.is_opening:
            return self._ranked(situation, count)
        return first_guesses(situation, self.name, self._ranked, count, progress)

    def choose(self, situations: Sequence[Situation], progress: Progress) -> list[str]:
        return [
            self._plain_choice(situation) or self.suggest(situation, 1, progress)[0].word
            for situation in situations
        ]

    def rank(self, situation: Situation, candidates: Candidates) -> list[ScoredWord]:
        """It looks one guess ahead, as if that board were alone."""
        words, state = candidates.words, situation.state
        guesses, secrets = Guesses.among(words, [words]), Secrets.among(words).thinned(TURN.secrets)
        whole = Choice(guesses, guesses, [secrets], state.left, state.rules.hard, TURN, _NO_ROWS)
        slices = np.array_split(np.arange(len(words)), len(words) // _SLICE + 1)
        scores = [self._scores(replace(whole, guesses=guesses.take(rows))) for rows in slices]
        return _best_first(guesses, np.concatenate(scores), len(words))

    def openers(self, start: Situation, count: int, progress: Progress) -> list[ScoredWord]:
        firsts = self.suggest(start, KEPT_OPENERS, progress)
        chain = chain_of_openers(start, firsts, self.part_score, count)
        if not self.plan:
            return chain
        # A plan's scores are guesses to spare, so the chain's own guesses count against it.
        return chain[:1] + [
            replace(opener, score=round(opener.score + start.state.left - played, 6))
            for played, opener in enumerate(chain[1:], 2)
        ]

    def hint_sql(self, situation: Situation) -> str:
        return "\n\n".join(self.candidates_sql(situation, each) for each in situation.candidates)

    def candidates_sql(self, situation: Situation, candidates: Candidates) -> str:
        return sql_text(candidates.selection.likeliest_first())

    def compare(self, situation: Situation, words: Sequence[str]) -> list[float]:
        """The scores of these words, each looked at as closely as a suggestion would be."""
        choice = replace(choice_in(situation, compared=words), loss=RATED_LOSS)
        return [float(score) for score in self._scores(choice)[choice.shortlist]]

    def _ranked(self, situation: Situation, count: int) -> list[ScoredWord]:
        choice = choice_in(situation, count)
        if self._plain_choice(situation):
            choice = replace(choice, shortlist=_NO_ROWS)
        return _best_first(choice.guesses, self._scores(choice), count)

    def _plain_choice(self, situation: Situation) -> str | None:
        state, (board, *others) = situation.state, situation.candidates
        if others or not self.shortcut or state.is_opening:
            return None
        row = self.shortcut(board.words, state.left, state.rules.hard)
        return None if row is None else board.words.word(row)

    def _scores(self, choice: Choice) -> Floats:
        if self.plan:
            return self.plan(choice)
        letters = choice.guesses.letters
        by_board = choice.for_each_board(
            lambda secrets: self.part_score(marks_matrix(letters, secrets.letters), secrets)
        )
        scores: Floats = np.sum(by_board, axis=0)
        return scores


def _best_first(guesses: Guesses, scores: Floats, count: int) -> list[ScoredWord]:
    """A tie goes to the likelier secret, and then to the earlier word of the alphabet."""
    chance = guesses.chances.sum(axis=0).round(PRECISION + 3)
    rows = np.lexsort((-chance, -scores.round(PRECISION)))[:count]
    best = guesses.words.take(rows)
    return [
        ScoredWord(word, display, round(score, 6))
        for word, display, score in zip(
            best.all_words(), best.displays, scores[rows].tolist(), strict=True
        )
    ]


def bits(matrix: Integers, secrets: Secrets) -> Floats:
    """The entropy of the marks."""
    scores = np.empty(len(matrix))
    for rows, row_starts, parts in part_weights(matrix, secrets.weights):
        scores[rows] = np.add.reduceat(-parts * np.log2(parts.clip(1e-300)), row_starts)
    return scores


def ruled_out_at_worst(matrix: Integers, secrets: Secrets) -> Floats:
    """How many candidates are outside the largest part."""
    scores = np.empty(len(matrix))
    for rows, row_starts, parts in part_weights(matrix, secrets.counts):
        scores[rows] = secrets.counts.sum() - np.maximum.reduceat(parts, row_starts)
    return scores


def guesses_saved(matrix: Integers, secrets: Secrets) -> Floats:
    """The estimated further guesses, as a negative number."""
    return -rank_costs(matrix, secrets.weights, cost_of_rank(len(secrets)))
