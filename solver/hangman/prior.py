"""What people choose for hangman: named features, and coefficients in data/hangman_priors.json.

A feature is a fact about one trait of a word, times a power of its Zipf frequency. So a model
comes down to a small table of terms, one for each value of a trait, which SQL adds up.
"""

import json
import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from solver.db.tables import ADDED
from solver.resources import DATA

PRIORS = DATA / "hangman_priors.json"

#: The traits: a word's `sources`, its last two letters, and its length.
SOURCES, ENDING, LENGTH = "sources", "ending", "length"
#: The sources of a word that only wordfreq has.
EXTRA = "wordfreq"
#: A word that a user has added is about as likely as one from the middle of a category.
_ADDED_SHARE = 3e-5


class Feature(NamedTuple):
    trait: str
    value: Callable[[str], float]
    #: The power of the frequency that the value is multiplied by. Only sources may have one.
    power: int = 0


class Model(NamedTuple):
    #: The logarithm of a word's share is the sum of these times their features, and a constant.
    coefficients: Mapping[str, float]
    constant: float


class Mixture(NamedTuple):
    """The shares of secrets that come from the whole dictionary, and from each kind of list."""

    dictionary: float
    categories: float
    everyday: float


class Slopes(NamedTuple):
    """How a listed word's weight falls with its rank, and rises with its Zipf frequency."""

    rank: float
    zipf: float

    def by_rank(self, rank: float) -> float:
        """Beside the first word's weight. Lists are only roughly in order."""
        return float((1 + rank / 100) ** -self.rank)

    def by_zipf(self, zipf: float | None) -> float:
        """Below 2 a frequency is mostly noise, and above 5.5 it is a grammatical word's."""
        return float(10 ** (self.zipf * min(max(zipf or 3, 2), 5.5)))


# These were chosen with each real game held out in turn. Fitting them to so few games did worse.
MIXTURES = {
    "pt": Mixture(0.2, 0.7, 0.1),
    "tr": Mixture(0.4, 0.35, 0.25),
    "en": Mixture(0.25, 0.5, 0.25),
}
IN_A_CATEGORY, EVERYDAY = Slopes(0.7, 0.2), Slopes(0.35, 0.6)
#: Phrases compete only with secrets of their own shape, so these lists' shares come on top.
PHRASE_SHARES = {"saying": 0.1, "compounds": 0.05}


class Term(NamedTuple):
    trait: str
    value: str
    constant: float
    linear: float
    square: float


def _tagged(*tags: str, power: int = 0) -> Feature:
    return Feature(SOURCES, lambda sources: not set(tags).isdisjoint(sources.split()), power)


def _only(*tags: str, power: int = 0) -> Feature:
    return Feature(SOURCES, lambda sources: set(tags).issuperset(sources.split()), power)


def _tags(*tags: str) -> dict[str, Feature]:
    return {f"tagged {tag}": _tagged(tag) for tag in tags}


def _endings(*patterns: str) -> dict[str, Feature]:
    def ends_in(pattern: str) -> Feature:
        return Feature(ENDING, lambda ending: bool(re.search(f"{pattern}$", ending)))

    return {f"ends in {pattern}": ends_in(pattern) for pattern in patterns}


def _beyond_seven(length: str) -> float:
    return math.log(int(length) / 7)


_ANY_LANGUAGE = {
    "frequency": Feature(SOURCES, lambda _: 1, 1),
    "frequency squared": Feature(SOURCES, lambda _: 0.1, 2),
    "length": Feature(LENGTH, _beyond_seven),
    "length squared": Feature(LENGTH, lambda length: _beyond_seven(length) ** 2),
    "only in wordfreq": _tagged(EXTRA),
    "frequency, only in wordfreq": _tagged(EXTRA, power=1),
}
_SMALL_ENGLISH = "scowl-10", "scowl-20", "scowl-35"
FEATURES = {
    "pt": {
        **_ANY_LANGUAGE,
        **_tags("natura-noun", "natura-adjective", "natura-verb", "natura-other", "natura-form"),
        **_tags("natura-name", "vero-stem", "vero-form", "vero-verb", "vero-name"),
        **_endings("s", "a", "o", "e", "r", "m", "(ou|ei|am)", "ao", "ia"),
        "only a verb's form": _only("vero-verb", "natura-form"),
    },
    "tr": {
        **_ANY_LANGUAGE,
        **_tags("zemberek-stem", "zemberek-extra", "zemberek-name", "zemberek-place"),
        **_tags("starlang-stem", "starlang-root", "starlang-name"),
        **_tags("hunspell-entry", "hunspell-form", "hunspell-name"),
        **_endings("[ae]r", "[ıiuü]", "[ıiuü]n", "d[ae]", "l[ıiuü]", "[ıiuü]k"),
        "an infinitive": _tagged("zemberek-mak", "starlang-mak"),
        "a verbal noun": _tagged("zemberek-ma", "starlang-ma", "zemberek-ış", "starlang-ış"),
        "only in Hunspell": _only("hunspell-entry", "hunspell-form"),
    },
    "en": {
        **_ANY_LANGUAGE,
        **_tags("wordnet-noun", "wordnet-verb", "wordnet-adjective", "wordnet-adverb"),
        **_tags("wordnet-name", "scowl-name", "scowl-variant", "scowl-abbreviation"),
        **_endings("[^su]s", "ed", "ng", "ly"),
        "in a small dictionary": _tagged(*_SMALL_ENGLISH),
        "in a middling dictionary": _tagged(*_SMALL_ENGLISH, "scowl-40", "scowl-50"),
    },
}


def model_of(lexicon: str) -> Model:
    return Model(**json.loads(PRIORS.read_text("utf-8"))[lexicon])


def terms(lexicon: str, model: Model, values: Mapping[str, Iterable[str]]) -> Iterator[Term]:
    """The model as a table, given the values that each trait takes."""
    for trait, taken in values.items():
        features = {name: f for name, f in FEATURES[lexicon].items() if f.trait == trait}
        for value in sorted(set(taken) - {ADDED}):
            by_power = [model.constant if trait == SOURCES else 0.0, 0.0, 0.0]
            for name, feature in features.items():
                by_power[feature.power] += model.coefficients[name] * feature.value(value)
            yield Term(trait, value, *by_power)
    yield Term(SOURCES, ADDED, math.log(_ADDED_SHARE), 0, 0)
