"""How likely a bundled word is to be accepted by the game, and to be its secret.

Both are logistic models. data/priors.json gives each feature as SQL, with its coefficient;
scripts/fit_prior.py writes it.
"""

import json
from collections.abc import Mapping

from solver.ingest.frequencies import frequency_bands
from solver.ingest.staging import Staging
from solver.language import Language
from solver.resources import DATA

PRIORS = DATA / "priors.json"

#: SQL for each feature, with its coefficient.
Model = Mapping[str, float]


def prepare_features(staging: Staging, language: Language) -> None:
    """Makes `lexicon`, and the macro, that features are written against."""
    staging.add_frequencies("english", frequency_bands("en", "small"), language)
    staging.scratch.execute(
        """CREATE MACRO zipf_of(other) AS
            coalesce((SELECT max(zipfs.zipf) FROM zipfs WHERE zipfs.word = other), 0);
        CREATE VIEW lexicon AS
        SELECT word, display, zipf, coalesce(zipf, 0) AS z, coalesce(english_z, 0) AS english_z,
               list_sort(list_distinct(regexp_split_to_array(details, '\\s'))) AS tags
        FROM merged LEFT JOIN (
            SELECT word, log10(sum(frequency)) + 9 AS english_z FROM english GROUP BY word
        ) USING (word)"""
    )


def weighted_lexicon(models: Mapping[str, Model]) -> tuple[str, str]:
    """SQL for the columns of `words` from `zipf` on, and for the rows that they come from."""
    features = list(dict.fromkeys(feature for model in models.values() for feature in model))
    values = ", ".join(f"({feature})::DOUBLE AS f{at}" for at, feature in enumerate(features))

    def chance(model: Model) -> str:
        terms = (f"{weight} * f{features.index(feature)}" for feature, weight in model.items())
        return f"1 / (1 + exp(-({' + '.join(terms)})))"

    # A secret is always an accepted word. The floor keeps the unlikeliest word solvable.
    weight = f"greatest(round(acceptance * {chance(models['answer'])}, 9), 1e-9)"
    columns = (
        f"zipf, round({chance(models['acceptance'])}, 4) AS acceptance, {weight} AS weight, "
        "false AS is_answer, array_to_string(tags, ' ') AS sources"
    )
    return columns, f"(SELECT word, display, zipf, tags, {values} FROM lexicon AS entry)"


def models_for(name: str) -> dict[str, Model]:
    models: dict[str, Model] = json.loads(PRIORS.read_text("utf-8"))[name]
    return models
