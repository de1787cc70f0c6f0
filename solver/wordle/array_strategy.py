"""Strategies that compare each guess with each candidate that SQL returns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from solver.db.tables import Query
from solver.db.word_arrays import Words
from solver.progress import Progress
from solver.wordle.first_guess import KEPT_OPENERS, first_guesses
from solver.wordle.opener_chain import chain_of_openers
from solver.wordle.patterns import Floats, Integers, patterns
from solver.wordle.pools import OPENER, PRECISION, SEVERAL_BOARDS, TURN, Choice, Guesses
from solver.wordle.position import Candidates, Position, chances_among
from solver.wordle.results import ScoredWord
from solver.wordle.screening import promising
from solver.wordle.splits import SplitScore

_NO_ROWS = np.array([], np.intp)
#: Scoring a whole list goes by so many words at a time, to keep memory small.
_SLICE = 10_000
_FEWEST_GUESSES = 200


@dataclass(frozen=True)
class ArrayStrategy:
    name: str
    split_score: SplitScore
    #: How to score guesses in a game, if not by adding up `split_score` over the boards.
    plan: Callable[[Choice], Floats] | None = None

    def suggest(self, position: Position, count: int, progress: Progress) -> list[ScoredWord]:
        if position.turns:
            ranked = self._ranked(position, count)
        else:
            ranked = first_guesses(position, self.name, self._ranked, count, progress)
        return [ScoredWord(word, _display(position, word), score) for word, score in ranked]

    def query(self, candidates: Candidates) -> Query:
        return candidates.selection.likeliest_first()

    def rank(self, position: Position, candidates: Candidates) -> list[ScoredWord]:
        """Every candidate of one board, scored one guess ahead as if that board were alone."""
        words, secrets = candidates.words, candidates.secrets.thinned(TURN.secrets)
        guesses = Guesses(words.letters, words.acceptance, chances_among(words.keys, [candidates]))
        left, hard = position.left, position.rules.hard
        scores = np.concatenate(
            [
                self._scores(
                    Choice(guesses.take(rows), guesses, [secrets], left, hard, TURN, _NO_ROWS)
                )
                for rows in np.array_split(np.arange(len(words)), len(words) // _SLICE + 1)
            ]
        )
        spelled = words.all_words()
        return [
            ScoredWord(spelled[row], words.display(row), round(float(scores[row]), 6))
            for row in _best_first(scores, guesses)
        ]

    def compare(self, position: Position, words: Sequence[str]) -> list[float]:
        """The scores of these words, each looked at as closely as a suggestion would be."""
        keys, choice = _choice(position, *words)
        rows = np.searchsorted(keys, [position.dictionary.profile.sort_key(w) for w in words])
        return [float(score) for score in self._scores(replace(choice, shortlist=rows))[rows]]

    def openers(self, position: Position, count: int, progress: Progress) -> list[ScoredWord]:
        firsts = self.suggest(position, KEPT_OPENERS, progress)
        chain = chain_of_openers(position, firsts, self.split_score, count)
        if not self.plan:
            return chain
        # A plan's scores are guesses to spare, so the chain's own guesses count against it.
        return chain[:1] + [
            replace(opener, score=round(opener.score + position.left - played, 6))
            for played, opener in enumerate(chain[1:], 2)
        ]

    def _ranked(self, position: Position, count: int) -> list[tuple[str, float]]:
        keys, choice = _choice(position)
        scores = self._scores(choice)
        return [
            (position.dictionary.profile.from_sort_key(keys[row]), round(float(scores[row]), 6))
            for row in _best_first(scores, choice.guesses)[:count]
        ]

    def _scores(self, choice: Choice) -> Floats:
        if self.plan:
            return self.plan(choice)
        letters = choice.guesses.letters
        by_board = choice.for_each_board(
            lambda s: self.split_score(patterns(letters, s.letters), s)
        )
        scores: Floats = np.sum(by_board, axis=0)
        return scores


def _sources(position: Position) -> list[Words]:
    candidates = [each.words for each in position.candidates]
    # With no guess to spare, or nothing left to learn, only a candidate makes sense.
    if 0 < position.left <= len(candidates) or max(map(len, candidates)) == 1:
        return candidates
    return [*candidates, position.fetch(position.probes)]


def _choice(position: Position, *extra: str) -> tuple[NDArray[np.str_], Choice]:
    later = TURN if len(position.candidates) == 1 else SEVERAL_BOARDS
    effort = later if position.turns else OPENER
    keys, guesses = position.pool(_sources(position), *extra)
    thinned = {id(each): each.secrets.thinned(effort.secrets) for each in position.candidates}
    distinct = list(thinned.values())
    most = max(_FEWEST_GUESSES, effort.cells // sum(map(len, distinct)))
    rows, follow_ups = (promising(guesses, distinct, n) for n in (most, effort.follow_ups))
    if extra:
        wanted = [position.dictionary.profile.sort_key(word) for word in extra]
        rows = np.union1d(rows, np.searchsorted(keys, wanted))
    boards = [thinned[id(each)] for each in position.candidates]
    pools = guesses.take(rows), guesses.take(follow_ups)
    return keys[rows], Choice(*pools, boards, position.left, position.rules.hard, effort)


def _best_first(scores: Floats, guesses: Guesses) -> Integers:
    """A tie goes to the likelier secret, and then to the earlier word of the alphabet."""
    chance = guesses.chances.sum(axis=0).round(PRECISION + 3)
    return np.lexsort((-chance, -scores.round(PRECISION)))


def _display(position: Position, word: str) -> str:
    for words in [each.words for each in position.candidates] + [None]:
        words = words or position.fetch(position.probes)
        if (row := words.row_of(word)) is not None:
            return words.display(row)
    return word
