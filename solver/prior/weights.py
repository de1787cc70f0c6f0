"""Applying a prior: logistic models, whose coefficients are in data/priors.json."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from solver.prior.features import FEATURES, FIVE_LETTERS, GAME_LENGTH, Features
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
    fitted: dict[str, dict[str, Model]] = json.loads(PRIORS.read_text("utf-8"))[lexicon]
    rows = " UNION ALL ".join(
        f"""SELECT word, display, zipf, sources,
            round({chance(fitted[lengths]["acceptance"], models.acceptance)}, 4) AS acceptance,
            {chance(fitted[lengths]["answer"], models.answer)} AS answer
        FROM {entries(lexicon, lengths)}"""
        for lengths, models in FEATURES[lexicon].items()
    )
    # A secret is always an accepted word. The floor keeps the unlikeliest word solvable.
    return Prior("acceptance", "greatest(round(acceptance * answer, 9), 1e-9)", f"({rows})")


def chance(model: Model, features: Features) -> str:
    terms = (f"{weight}::DOUBLE * ({features[name]})::DOUBLE" for name, weight in model.items())
    return f"1 / (1 + exp(-({' + '.join(terms)})))"


def entries(lexicon: str, lengths: str) -> str:
    """SQL for the staged words of these lengths, with all that their features read."""
    if lengths != FIVE_LETTERS:
        return f"lexicon AS entry WHERE length(word) <> {GAME_LENGTH}"
    words = f"(FROM lexicon WHERE length(word) = {GAME_LENGTH}) AS entry"
    if not facts_file(lexicon).exists():
        return words
    path = str(facts_file(lexicon)).replace("'", "''")
    options = "delim = '\t', header = true, auto_type_candidates = ['DOUBLE']"
    options += ", hive_partitioning = false"
    return f"{words} LEFT JOIN read_csv('{path}', {options}) AS facts USING (word)"


def facts_file(lexicon: str) -> Path:
    return DATA / f"facts/{lexicon}.tsv.gz"
