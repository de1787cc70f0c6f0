"""Fitting hangman's model of a dictionary's words to the secrets of real games."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.hangman.prior import ENDING, FEATURES, LENGTH, MIXTURES, SOURCES, Model

#: The penalty on squared coefficients. Games differ so much that, with each game held out in
#: turn, this did better than 1 or 10.
_RIDGE = 30.0
_ROUNDS = 25


class Kind(NamedTuple):
    """All that the features know of a word."""

    sources: str
    ending: str
    length: int
    zipf: float


class Population:
    """A dictionary's words, as how many there are of each kind."""

    def __init__(self, lexicon: str, counts: Mapping[Kind, int]) -> None:
        self._features, self._share = FEATURES[lexicon], MIXTURES[lexicon].dictionary
        self._row_of = {kind: row for row, kind in enumerate(counts)}
        self._counts = np.array(list(counts.values()), float)
        sources, endings, lengths, zipfs = (np.array(each) for each in zip(*counts, strict=True))
        traits = {SOURCES: sources, ENDING: endings, LENGTH: lengths.astype(str)}
        values = {trait: np.unique(each, return_inverse=True) for trait, each in traits.items()}
        self._x = np.column_stack(
            [
                np.array([f.value(v) for v in values[f.trait][0]], float)[values[f.trait][1]]
                * zipfs**f.power
                for f in self._features.values()
            ]
        )

    def fitted(self, secrets: Sequence[Kind]) -> Model:
        seen = self._x[[self._row_of[kind] for kind in secrets]]
        beta = np.zeros(len(self._features))
        for _ in range(_ROUNDS):
            beta += self._step(beta, seen)
        beta = beta.round(3)
        constant = np.log(self._share / (np.exp(self._x @ beta) @ self._counts))
        return Model(dict(zip(self._features, beta.tolist(), strict=True)), round(constant, 3))

    def _step(self, beta: NDArray[Any], seen: NDArray[Any]) -> NDArray[Any]:
        """Newton's method, with the step cut short so that it cannot overshoot."""
        odds = np.exp(self._x @ beta) * self._counts
        chances = odds / odds.sum()
        mean = chances @ self._x
        spread = (self._x.T * chances) @ self._x - np.outer(mean, mean)
        slope = (seen - mean).sum(axis=0) - _RIDGE * beta
        step = np.linalg.solve(len(seen) * spread + _RIDGE * np.eye(len(beta)), slope)
        shortened: NDArray[Any] = step / max(1, np.abs(self._x @ step - mean @ step).max() / 3)
        return shortened
