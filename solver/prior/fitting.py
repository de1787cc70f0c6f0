"""Fitting a prior to a game's lists, and cross-validating it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.prior.features import CONSTANT, FEATURES, Features
from solver.prior.weights import Model

Floats = NDArray[Any]

#: The penalty on squared coefficients, which keeps those of rare features small.
RIDGE = 0.3


@dataclass
class Sample:
    """The lexicon's words of the game's length, with their features and what the lists say."""

    name: str
    words: list[str]
    features: dict[str, Floats]
    accepted: Floats
    answers: Floats

    def fitted(self, rows: Floats) -> dict[str, Model]:
        """Both models, from the rows that are true."""
        of_acceptance, of_answers = FEATURES[self.name]
        return {
            "acceptance": self._logistic(of_acceptance, self.accepted, rows > 0),
            "answer": self._logistic(of_answers, self.answers, rows * self.accepted > 0),
        }

    def out_of_fold(self, folds: int = 5) -> tuple[Floats, Floats]:
        """Each word's acceptance and weight, from models that were fitted without that word."""
        fold_of = np.random.default_rng(0).integers(0, folds, len(self.words))
        chances = {"acceptance": np.zeros(len(fold_of)), "answer": np.zeros(len(fold_of))}
        for fold in range(folds):
            for name, model in self.fitted(fold_of != fold).items():
                odds = sum(weight * self.features[feature] for feature, weight in model.items())
                chances[name][fold_of == fold] = (1 / (1 + np.exp(-odds)))[fold_of == fold]
        return chances["acceptance"], (chances["acceptance"] * chances["answer"]).clip(1e-9)

    def _logistic(self, features: Features, outcome: Floats, rows: Floats) -> Model:
        """Newton's method, with steps cut short so that it cannot overshoot."""
        x, y = np.column_stack([self.features[f][rows] for f in features]), outcome[rows]
        penalty = np.diag([0.0 if feature == CONSTANT else RIDGE for feature in features])
        beta = np.zeros(len(features))
        for _ in range(40):
            p = 1 / (1 + np.exp(-x @ beta))
            step = np.linalg.solve(
                (x.T * p * (1 - p)) @ x + penalty, x.T @ (y - p) - penalty @ beta
            )
            beta += step / max(1, abs(step).max() / 2)
        return dict(zip(features, beta.round(3).tolist(), strict=True))
