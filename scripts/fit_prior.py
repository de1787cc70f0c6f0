"""Fits a bundled lexicon's prior on a game's lists, and writes it into data/priors.json.

    python scripts/fit_prior.py pt --answers answers.txt --accepted accepted.txt

Only the coefficients are kept, never the words. Raise the lexicon's edition afterwards.
"""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from solver.ingest.bundled import stage_lexicon
from solver.ingest.prior import PRIORS, Model
from solver.ingest.staging import staging_area
from solver.ingest.word_lists import read_word_groups
from solver.wordle.patterns import Floats

#: The penalty on squared coefficients, which keeps those of rare features small.
RIDGE = 0.3


def tagged(*tags: str) -> str:
    return "(" + " OR ".join(f"list_contains(tags, '{tag}')" for tag in tags) + ")"


def endings(*patterns: str) -> list[str]:
    return [f"regexp_matches(word, '{pattern}$')" for pattern in patterns]


_FREQUENCY = ["1", "z", "z > 0", *(f"greatest(z - {knot}, 0)" for knot in (2.5, 3.5, 4.5))]
_HEADWORD = tagged("natura-noun", "natura-adjective", "natura-verb", "natura-other")
_PORTUGUESE = [
    *_FREQUENCY,
    *(tagged(f"natura-{kind}") for kind in ("noun", "adjective", "verb", "other", "form", "name")),
    *(tagged(f"vero-{kind}") for kind in ("stem", "form", "verb", "name")),
    *endings("s", "a", "o", "e", "r", "m", "u", "i", "l", "ao", "am", "ou", "ei", "ia"),
    f"z * {_HEADWORD}::INTEGER",
    "z * ends_with(word, 's')::INTEGER",
    # A word with a common plural is a noun; one with a common infinitive is a verb's form.
    "zipf_of(entry.word || 's')",
    "zipf_of(entry.word[:-2] || 'ar') "
    f"* (word[-1] IN ('a', 'e', 'o') AND NOT {_HEADWORD})::INTEGER",
    # Portuguese text is full of English, which makes look-alike words seem common.
    "greatest(english_z - z, 0)",
    "regexp_matches(word, '[kwy]')",
]
_STEM, _STARLANG, _ENTRY = map(tagged, ("zemberek-stem", "starlang-stem", "hunspell-entry"))
_VERBAL = tagged("zemberek-ma", "starlang-ma")
_TURKISH = [
    *_FREQUENCY,
    *(tagged(f"zemberek-{kind}") for kind in ("stem", "extra", "name", "place", "half")),
    *(tagged(f"starlang-{kind}") for kind in ("stem", "root", "name", "half")),
    *(tagged(f"hunspell-{kind}") for kind in ("entry", "form", "name")),
    *(tagged(f"{source}-{x}") for source in ("zemberek", "starlang") for x in ("mak", "ma", "ış")),
    *endings("m[ae]", "m[ae]k", "[ıiuü]ş", "l[ıiuü]", "[cç][ıiuü]", "l[ıiuü]k", "s[ıiuü]z"),
    *endings("[cç][ae]", "s[ıiuü]", "[ıiuü]"),
    f"{_STEM} AND {_STARLANG}",
    f"{_STEM} AND {_ENTRY}",
    f"{_STARLANG} AND {_ENTRY}",
    f"{_VERBAL} AND {_ENTRY}",
    f"{_STEM} OR {_STARLANG} OR {_VERBAL}",
    f"{_ENTRY} AND NOT {_STEM} AND NOT {_STARLANG}",
    f"{tagged('zemberek-ma')} AND {tagged('starlang-ma')}",
    "display <> word",
]

#: For each lexicon, the features of being accepted, and of being an answer once accepted.
#: Wordle Türkçe draws its answers almost evenly from the words that it accepts, but leaves
#: out more of the rare ones, and of those that start with a or b.
FEATURES = {"pt": (_PORTUGUESE, _PORTUGUESE), "tr": (_TURKISH, ["1", "z", "z > 0", "word < 'c'"])}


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

    def _logistic(self, features: list[str], outcome: Floats, rows: Floats) -> Model:
        """Newton's method, with steps cut short so that it cannot overshoot."""
        x, y = np.column_stack([self.features[f][rows] for f in features]), outcome[rows]
        penalty = np.diag([0.0 if feature == "1" else RIDGE for feature in features])
        beta = np.zeros(len(features))
        for _ in range(40):
            p = 1 / (1 + np.exp(-x @ beta))
            step = np.linalg.solve(
                (x.T * p * (1 - p)) @ x + penalty, x.T @ (y - p) - penalty @ beta
            )
            beta += step / max(1, abs(step).max() / 2)
        return dict(zip(features, beta.round(3).tolist(), strict=True))


def sample_of(name: str, answers: Path, accepted: Path) -> Sample:
    features = list(dict.fromkeys(feature for group in FEATURES[name] for feature in group))
    with staging_area() as staging:
        language = stage_lexicon(staging, name)
        secrets, playable = (
            {word for (word,) in read_word_groups(file, language)} for file in (answers, accepted)
        )
        rows = staging.scratch.execute(
            f"SELECT word, {', '.join(f'({feature})::DOUBLE' for feature in features)} "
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
