"""Fitting hangman's model to the secrets of real games.

A secret comes from a category, from the everyday list, or from the whole dictionary by its
features. Expectation-maximisation shares each secret out between the three, and refits each.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.prior.hangman import ENDING, FEATURES, LENGTH, SOURCES, Model

#: The penalty on squared coefficients, which keeps those of rare features small.
_RIDGE = 1.0
#: The secrets come from only two games in each language, and other games lean on other categories.
#: So the fitted shares of the dictionary, the categories and the everyday list go halfway to these.
_USUAL_MIXTURE = np.array([0.35, 0.45, 0.2])
#: For the same reason, a listed secret still counts this much as an example for the features.
_LEAST_PART = 0.3
_ROUNDS = 25


class Kind(NamedTuple):
    """All that the features know of a word."""

    sources: str
    ending: str
    length: int
    zipf: float


class Secret(NamedTuple):
    #: None if the dictionary lacks it.
    kind: Kind | None
    #: Its share of the weight of all categories, and of the everyday list's.
    in_categories: float
    in_everyday: float


class Population:
    """A dictionary's words, as how many there are of each kind."""

    def __init__(
        self, lexicon: str, counts: Mapping[Kind, int], totals: tuple[float, float]
    ) -> None:
        """`totals` are the weights by rank of all categories, and of the everyday list."""
        self._features, self._totals = FEATURES[lexicon], totals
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

    def fitted(self, secrets: Sequence[Secret]) -> Model:
        known = [s for s in secrets if s.kind or s.in_categories or s.in_everyday]
        rows = np.array([self._row_of[s.kind] if s.kind else -1 for s in known])
        listed = np.array([(s.in_categories, s.in_everyday) for s in known])
        beta, mixture = np.zeros(len(self._features)), np.full(3, 1 / 3)
        for _ in range(_ROUNDS):
            shares = self._shares(beta)
            reasons = np.column_stack([shares[rows] * (rows >= 0), listed]) * mixture
            reasons /= reasons.sum(axis=1, keepdims=True)
            mixture = reasons.mean(axis=0)
            beta += self._step(
                beta, shares, rows, np.maximum(reasons[:, 0], _LEAST_PART) * (rows >= 0)
            )
        beta, mixture = beta.round(3), (mixture + _USUAL_MIXTURE) / 2
        constant = np.log(mixture[0] / (np.exp(self._x @ beta) @ self._counts))
        category, everyday = (float(f"{each:.3g}") for each in mixture[1:] / self._totals)
        coefficients = dict(zip(self._features, beta.tolist(), strict=True))
        return Model(coefficients, round(float(constant), 3), category, everyday)

    def _shares(self, beta: NDArray[Any]) -> NDArray[Any]:
        odds = np.exp(self._x @ beta)
        shares: NDArray[Any] = odds / (odds @ self._counts)
        return shares

    def _step(
        self, beta: NDArray[Any], shares: NDArray[Any], rows: NDArray[Any], parts: NDArray[Any]
    ) -> NDArray[Any]:
        """Newton's method, with the step cut short so that it cannot overshoot."""
        chances = shares * self._counts
        mean = chances @ self._x
        spread = (self._x.T * chances) @ self._x - np.outer(mean, mean)
        slope = parts @ self._x[rows] - parts.sum() * mean - _RIDGE * beta
        step = np.linalg.solve(parts.sum() * spread + _RIDGE * np.eye(len(beta)), slope)
        shortened: NDArray[Any] = step / max(1, np.abs(self._x @ step - mean @ step).max() / 3)
        return shortened
