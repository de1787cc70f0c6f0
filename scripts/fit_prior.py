"""Fits a bundled lexicon's prior on a game's lists, and writes it into data/priors.json.

    python scripts/fit_prior.py pt --answers answers.txt --share 0.5 --accepted accepted.txt

It prints the held-out log-loss: how surprised the prior is by answers that it has not seen, in
five folds that each choose their own features. Keep a new feature only if that number falls.

Only the coefficients are kept, never the words. Afterwards run scripts/find_openers.py, and raise
the lexicon's edition in data/lexicons.toml, so that existing databases load it.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from fitting.word_games import Sample

from solver.files.word_lists import read_word_groups
from solver.ingest.bundled import stage_lexicon
from solver.ingest.staging import staging_area
from solver.prior.features import FEATURES, FIVE_LETTERS
from solver.prior.weights import PRIORS, entries


def sample_of(name: str, answers: Path, accepted: Path, share: float) -> Sample:
    models = FEATURES[name][FIVE_LETTERS]
    features = models.acceptance | models.answer
    with staging_area() as staging:
        language = stage_lexicon(staging, name)
        secrets, playable = (
            {word for (word,) in read_word_groups(file, language, 1, {})}
            for file in (answers, accepted)
        )
        rows = staging.scratch.execute(
            f"SELECT word, {', '.join(f'({sql})::DOUBLE' for sql in features.values())} "
            f"FROM {entries(name, FIVE_LETTERS)} ORDER BY word"
        ).fetchall()
    words = [row[0] for row in rows]
    return Sample(
        name,
        words,
        dict(zip(features, np.array([row[1:] for row in rows]).T.copy(), strict=True)),
        np.array([word in playable or word in secrets for word in words], float),
        np.array([word in secrets for word in words], float),
        share,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lexicon", choices=FEATURES)
    parser.add_argument("--answers", type=Path, required=True, help="a sample of the secrets")
    parser.add_argument("--share", type=float, default=1.0, help="how much of them that sample is")
    parser.add_argument("--accepted", type=Path, required=True, help="all the accepted words")
    given = parser.parse_args()
    if not 0 < given.share <= 1:
        parser.error("--share must be above 0 and at most 1")
    sample = sample_of(given.lexicon, given.answers, given.accepted, given.share)
    priors = json.loads(PRIORS.read_text("utf-8")) if PRIORS.exists() else {}
    priors[given.lexicon] = {
        lengths: sample.fitted(np.ones(len(sample.words)), lengths)
        for lengths in FEATURES[given.lexicon]
    }
    PRIORS.write_text(json.dumps(priors, indent=1, ensure_ascii=False) + "\n", "utf-8")
    print(f"Fitted on {sample.answers.sum():.0f} answers among {len(sample.words)} words.")
    print(f"Held-out log-loss: {sample.surprise(sample.out_of_fold()[1]):.3f} bits an answer.")


if __name__ == "__main__":
    main()
