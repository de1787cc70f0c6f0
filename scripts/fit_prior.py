"""Fits a bundled lexicon's prior on a game's lists, and writes it into data/priors.json.

    python scripts/fit_prior.py pt --answers answers.txt --accepted accepted.txt

Only the coefficients are kept, never the words. Raise the lexicon's edition afterwards.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from solver.ingest.bundled import stage_lexicon
from solver.ingest.staging import staging_area
from solver.ingest.word_lists import read_word_groups
from solver.prior.features import FEATURES
from solver.prior.fitting import Sample
from solver.prior.weights import PRIORS


def sample_of(name: str, answers: Path, accepted: Path) -> Sample:
    features = FEATURES[name].acceptance | FEATURES[name].answer
    with staging_area() as staging:
        language = stage_lexicon(staging, name).language
        secrets, playable = (
            {word for (word,) in read_word_groups(file, language)} for file in (answers, accepted)
        )
        rows = staging.scratch.execute(
            f"SELECT word, {', '.join(f'({sql})::DOUBLE' for sql in features.values())} "
            "FROM lexicon AS entry WHERE length(word) = ? ORDER BY word",
            [len(min(secrets))],
        ).fetchall()
    words = [row[0] for row in rows]
    return Sample(
        name,
        words,
        dict(zip(features, np.array([row[1:] for row in rows]).T, strict=True)),
        np.array([word in playable or word in secrets for word in words], float),
        np.array([word in secrets for word in words], float),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lexicon", choices=FEATURES)
    parser.add_argument("--answers", type=Path, required=True, help="a sample of the secrets")
    parser.add_argument("--accepted", type=Path, required=True, help="all the accepted words")
    given = parser.parse_args()
    sample = sample_of(given.lexicon, given.answers, given.accepted)
    priors = json.loads(PRIORS.read_text("utf-8")) if PRIORS.exists() else {}
    priors[given.lexicon] = sample.fitted(np.ones(len(sample.words)))
    PRIORS.write_text(json.dumps(priors, indent=1, ensure_ascii=False) + "\n", "utf-8")
    print(f"Fitted on {sample.answers.sum():.0f} answers among {len(sample.words)} words.")


if __name__ == "__main__":
    main()
