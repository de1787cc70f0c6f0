"""Fitting a prior to a game's lists, and cross-validating it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.prior.features import CONSTANT, FEATURES, FIVE_LETTERS, Features
from solver.prior.weights import Model

Floats = NDArray[Any]

#: The penalty on squared coefficients, which keeps those of rare features small.
RIDGE = 0.5
#: A feature is kept if its coefficient is at least so many standard errors from zero. This is
#: where Akaike's criterion draws the line.
EVIDENCE = 2**0.5


@dataclass
class Sample:
    """The lexicon's words of the game's length, with their features and what the lists say."""

    name: str
    words: list[str]
    features: dict[str, Floats]
    accepted: Floats
    answers: Floats
    #: The share of the game's answers that `answers` marks. The rest look like any other word.
    share: float = 1.0

    def fitted(self, rows: Floats, lengths: str = FIVE_LETTERS) -> dict[str, Model]:
        """Both models, with their features chosen and fitted on the rows that are true."""
        of_acceptance, of_answers = FEATURES[self.name][lengths]
        return {
            "acceptance": self._model(of_acceptance, self.accepted, rows > 0, 1.0),
            "answer": self._model(of_answers, self.answers, rows * self.accepted > 0, self.share),
        }

    def out_of_fold(self, folds: int = 5, lengths: str = FIVE_LETTERS) -> tuple[Floats, Floats]:
        """Each word's acceptance and weight, from models that were fitted without that word."""
        fold_of = np.random.default_rng(0).integers(0, folds, len(self.words))
        chances = {"acceptance": np.zeros(len(fold_of)), "answer": np.zeros(len(fold_of))}
        for fold in range(folds):
            for name, model in self.fitted(fold_of != fold, lengths).items():
                odds = sum(weight * self.features[feature] for feature, weight in model.items())
                chances[name][fold_of == fold] = _logistic(odds)[fold_of == fold]
        return chances["acceptance"], (chances["acceptance"] * chances["answer"]).clip(1e-9)

    def surprise(self, weights: Floats) -> float:
        """The log-loss of the answers, in bits each, if secrets are drawn by these weights."""
        return float(-np.log2(weights[self.answers > 0] / weights.sum()).mean())

    def _model(self, features: Features, outcome: Floats, rows: Floats, share: float) -> Model:
        """Drops the feature with the least evidence, and fits again, until all have enough."""
        model = dict.fromkeys(features, 0.0)
        while True:
            x = np.column_stack([self.features[name][rows] for name in model])
            beta, errors = regression(x, outcome[rows], share, model)
            model = dict(zip(model, beta.round(3).tolist(), strict=True))
            evidence = dict(zip(model, abs(beta) / errors, strict=True)) | {CONSTANT: np.inf}
            weakest = min(evidence, key=evidence.__getitem__)
            if evidence[weakest] >= EVIDENCE:
                return model
            del model[weakest]


def regression(x: Floats, y: Floats, share: float, start: Model) -> tuple[Floats, Floats]:
    """The coefficients, with standard errors, of a chance that levels off at `share`.

    This is Fisher's scoring, with steps cut short so that it cannot overshoot.
    """
    # The constant is all but free: a trace keeps it finite when every word has one outcome.
    penalty = np.diag([1e-6 if name == CONSTANT else RIDGE for name in start])
    beta = np.array(list(start.values()))
    for _ in range(60):
        chance = _logistic(x @ beta)
        seen = share * chance
        pull = (1 - chance + 1e-12) / (1 - seen + 1e-12)
        covariance = np.linalg.inv((x.T * seen * (1 - chance) * pull) @ x + penalty)
        step = covariance @ (x.T @ ((y - seen) * pull) - penalty @ beta)
        beta += step / max(1, abs(step).max() / 2)
        if abs(step).max() < 1e-3:
            break
    return beta, np.sqrt(covariance.diagonal())


def _logistic(odds: Any) -> Floats:
    chance: Floats = 1 / (1 + np.exp(-odds))
    return chance
