"""Strategies that compare each guess with each candidate that SQL returns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Select

from solver.db.word_arrays import Words
from solver.progress import Progress
from solver.rules.constraints import without_letters
from solver.wordle.first_guess import first_guesses
from solver.wordle.patterns import Floats, Integers, patterns, winning_pattern
from solver.wordle.pools import OPENER, PRECISION, TURN, Choice, Effort, Guesses, promising
from solver.wordle.position import Candidates, Position, chances_among
from solver.wordle.results import ScoredWord
from solver.wordle.splits import SplitScore

_NO_ROWS = np.array([], np.intp)
#: Scoring a whole list goes by so many words at a time, to keep memory small.
_SLICE = 10_000


@dataclass(frozen=True)
class ArrayStrategy:
    name: str
    split_score: SplitScore
    #: How to score guesses in a game, if not by adding up `split_score` over the boards.
    plan: Callable[[Choice], Floats] | None = None

    def suggest(self, position: Position, count: int, progress: Progress) -> list[ScoredWord]:
        if position.turns:
            ranked = self._ranked(position, TURN, count)
        else:
            ranked = first_guesses(position, self.name, self._opening, count, progress)
        return [ScoredWord(word, _display(position, word), score) for word, score in ranked]

    def query(self, candidates: Candidates) -> Select[Any]:
        return candidates.selection.likeliest_first()

    def rank(self, position: Position, candidates: Candidates) -> list[ScoredWord]:
        """Every candidate of one board, scored one guess ahead as if that board were alone."""
        words, secrets = candidates.words, candidates.secrets.thinned(TURN.secrets)
        guesses = Guesses(words.letters, words.acceptance, chances_among(words.keys, [candidates]))
        left, hard = position.left, position.rules.hard
        scores = np.concatenate(
            [
                self._scores(Choice(guesses.take(rows), [secrets], left, hard, TURN, _NO_ROWS))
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
        keys, choice = _choice(position, TURN if position.turns else OPENER, *words)
        rows = np.searchsorted(keys, [position.dictionary.profile.sort_key(w) for w in words])
        return [float(score) for score in self._scores(replace(choice, shortlist=rows))[rows]]

    def openers(self, position: Position, count: int, progress: Progress) -> list[ScoredWord]:
        """Each word after the first is the one that splits best together with those before."""
        chain = self.suggest(position, 1, progress)
        secrets = position.candidates[0].secrets.thinned(OPENER.secrets)
        parts = np.zeros(len(secrets), np.int64)
        radix = winning_pattern(position.rules.length) + 1
        while len(chain) < count:
            _, last = position.pool([], chain[-1].word)
            marks = patterns(last.letters, secrets.letters)[0]
            parts = np.unique(parts * radix + marks, return_inverse=True)[1]
            untried = without_letters("".join(opener.word for opener in chain))
            words = position.fetch(position.probes.fitting(untried))
            if not words:
                break
            rows = promising(position.pool([words])[1], [secrets], OPENER.cells // len(secrets))
            together = parts * radix + patterns(words.letters[rows], secrets.letters)
            scores = self.split_score(together, secrets).round(PRECISION)
            spare = position.left - len(chain) - 1 if self.plan else 0
            best = int(rows[np.argmax(scores)])
            score = round(float(scores.max()) + spare, 6)
            chain.append(ScoredWord(words.word(best), words.display(best), score))
        return chain

    def _opening(self, position: Position, count: int) -> list[tuple[str, float]]:
        return self._ranked(position, OPENER, count)

    def _ranked(self, position: Position, effort: Effort, count: int) -> list[tuple[str, float]]:
        keys, choice = _choice(position, effort)
        scores = self._scores(choice)
        return [
            (position.dictionary.profile.from_sort_key(keys[row]), round(float(scores[row]), 6))
            for row in _best_first(scores, choice.guesses)[:count]
        ]

    def _scores(self, choice: Choice) -> Floats:
        if self.plan:
            return self.plan(choice)
        letters = choice.guesses.letters
        by_board = choice.for_each_board(lambda s: self.split_score(patterns(letters, s.letters), s))
        scores: Floats = np.sum(by_board, axis=0)
        return scores


def _sources(position: Position) -> list[Words]:
    candidates = [each.words for each in position.candidates]
    # With no guess to spare, or nothing left to learn, only a candidate makes sense.
    if 0 < position.left <= len(candidates) or max(map(len, candidates)) == 1:
        return candidates
    return [*candidates, position.fetch(position.probes)]


def _choice(position: Position, effort: Effort, *extra: str) -> tuple[NDArray[np.str_], Choice]:
    keys, guesses = position.pool(_sources(position), *extra)
    thinned = {id(each): each.secrets.thinned(effort.secrets) for each in position.candidates}
    distinct = list(thinned.values())
    rows = promising(guesses, distinct, max(200, effort.cells // sum(map(len, distinct))))
    if extra:
        wanted = [position.dictionary.profile.sort_key(word) for word in extra]
        rows = np.union1d(rows, np.searchsorted(keys, wanted))
    boards = [thinned[id(each)] for each in position.candidates]
    return keys[rows], Choice(guesses.take(rows), boards, position.left, position.rules.hard, effort)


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
