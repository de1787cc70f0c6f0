"""Applying a prior: two logistic models, whose coefficients are in data/priors.json."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from solver.prior.features import FEATURES
from solver.resources import DATA

PRIORS = DATA / "priors.json"

#: Each feature's coefficient, by the feature's name.
Model = Mapping[str, float]


class Prior(NamedTuple):
    """SQL for a word's acceptance and weight, and for the rows that both read."""

    acceptance: str
    weight: str
    rows: str


def prior_of(lexicon: str) -> Prior:
    models: dict[str, Model] = json.loads(PRIORS.read_text("utf-8"))[lexicon]
    features = FEATURES[lexicon].acceptance | FEATURES[lexicon].answer
    values = ", ".join(f'({sql})::DOUBLE AS "{name}"' for name, sql in features.items())
    acceptance = f"round({chance(models['acceptance'])}, 4)"
    # A secret is always an accepted word. The floor keeps the unlikeliest word solvable.
    weight = f"greatest(round({acceptance} * {chance(models['answer'])}, 9), 1e-9)"
    return Prior(
        acceptance, weight, f"(SELECT word, display, zipf, tags, {values} FROM lexicon AS entry)"
    )


def chance(model: Model) -> str:
    """SQL for the model's chance, over columns that are named after its features."""
    terms = (f'{coefficient} * "{name}"' for name, coefficient in model.items())
    return f"1 / (1 + exp(-({' + '.join(terms)})))"
