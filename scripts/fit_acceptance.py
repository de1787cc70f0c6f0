"""Fits the chance that a game accepts a word, and writes it into data/acceptance.json.

    python scripts/fit_acceptance.py LISTS

LISTS is the folder that docs/benchmarks.md describes. Debian's Hunspell dictionaries for es, nl,
pt-br and tr must be installed. Each language is first scored by a model that has not seen it.
Only the coefficients are kept, never the words.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from fitting.word_games import Floats, regression

from solver.files.word_lists import read_word_groups
from solver.ingest.acceptance import describe
from solver.ingest.alphabet import base_language
from solver.ingest.options import IngestOptions
from solver.ingest.pipeline import Load
from solver.ingest.staging import staging_area
from solver.prior.acceptance import CHECKED, COEFFICIENTS, FEATURES
from solver.prior.features import GAME_LENGTH
from solver.prior.weights import Model
from solver.progress import silent

HUNSPELL = Path("/usr/share/hunspell")
FOLDS = {"es": "á=a,é=e,í=i,ó=o,úü=u", "nl": "áàâä=a,éèêë=e,íîï=i,óôö=o,úûü=u,ç=c,ñ=n"}
#: For each language: the words that its game accepts, and its Hunspell dictionary.
GAMES = {
    "es": ("languages/es-accepted.txt", "es_ES.dic"),
    "nl": ("languages/nl-accepted.txt", "nl.dic"),
    "pt": ("termo/accepted.txt", "pt_BR.dic"),
    "tr": ("wordle-tr/kelimeler.txt", "tr_TR.dic"),
    "en": ("wordle-en/guesses.txt", None),
}


class Sample(NamedTuple):
    """One source's words of the game's length."""

    code: str
    source: str
    features: Floats
    accepted: Floats


def sample_of(code: str, files: Sequence[Path], accepted: Path) -> Sample:
    options = IngestOptions(length=GAME_LENGTH, fold=FOLDS.get(code))
    with staging_area() as staging:
        load = Load(staging, base_language(code, None, options), options, silent)
        load.read(files)
        load.merge()
        describe(staging, load.language, load.kind() or CHECKED)
        rows = staging.scratch.execute(
            f"SELECT word, {', '.join(f'({sql})::DOUBLE' for sql in FEATURES.values())} "
            f"FROM described WHERE length(word) = {GAME_LENGTH} ORDER BY word"
        ).fetchall()
    playable = {word for (word,) in read_word_groups(accepted, load.language, 1, {})}
    outcomes = np.array([row[0] in playable for row in rows], float)
    source = files[0].name if files else "wordfreq"
    return Sample(code, source, np.array([row[1:] for row in rows]), outcomes)


def samples_in(lists: Path) -> list[Sample]:
    return [
        sample_of(code, files, lists / accepted)
        for code, (accepted, dic) in GAMES.items()
        for files in ([[HUNSPELL / dic], []] if dic else [[]])
    ]


def fitted(samples: Sequence[Sample], without: str = "") -> Model:
    """Each sample has a level of its own, or a lenient game's traits would pass for good signs."""
    kept = [each for each in samples if each.code != without]
    levels = np.repeat(np.eye(len(kept)), [len(each.accepted) for each in kept], axis=0)
    x = np.hstack([np.vstack([each.features for each in kept]), levels])
    start = dict.fromkeys([*FEATURES, *(each.code + each.source for each in kept)], 0.0)
    coefficients, _ = regression(x, np.hstack([each.accepted for each in kept]), 1, start)
    return dict(zip(FEATURES, coefficients.round(3).tolist(), strict=False))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", type=Path)
    samples = samples_in(parser.parse_args().lists)
    for each in samples:
        odds = each.features @ np.array(list(fitted(samples, each.code).values()))
        surest = each.accepted[np.argsort(-odds, kind="stable")[:500]]
        print(
            f"{each.code}, {each.source}: the game accepts {each.accepted.mean():.1%} of "
            f"{len(odds)} words, and {surest.mean():.1%} of the surest {len(surest)}."
        )
    COEFFICIENTS.write_text(json.dumps(fitted(samples), indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
