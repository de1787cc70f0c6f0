"""The chance that a game accepts a word of a list that is not its own: one model for any language.

The features are SQL over a word's Zipf frequency `z`, that in English, and its traits.
"""

import json

from solver.prior.features import CONSTANT, Features, only_if
from solver.prior.weights import Model, chance
from solver.resources import DATA

COEFFICIENTS = DATA / "acceptance.json"

#: A spell checker's words have been checked by someone. A corpus has names, slips and English too.
CHECKED, CORPUS = "checked", "corpus"

_USE = {
    # Editors list the words that people know, and those are the words that people write.
    "frequency": "z",
    "frequency squared": "z * z",
    # Names, brands and loanwords are about as common in English text; the language's own are not.
    "nearly as common in English": only_if(
        "english_z > 0", "least(greatest(english_z - z + 2.5, 0), 2.5)"
    ),
}
FEATURES: Features = {
    CONSTANT: "1",
    **_USE,
    "has no frequency": "z = 0",
    # In a corpus, use is all that tells a word from a slip, so it counts for more.
    "in a corpus": "in_corpus",
    **{f"{name}, in a corpus": only_if("in_corpus", sql) for name, sql in _USE.items()},
    "commoner in English, in a corpus": only_if("in_corpus", "greatest(english_z - z, 0)"),
    # Many games take only headwords, and hardly any takes names.
    "a headword": "is_headword",
    "a headword that takes no suffix": "is_bare",
    "only a name": "NOT is_word",
}
#: Here a capital marks no name, since every noun has one.
NOUNS_HAVE_CAPITALS = ("de", "lb")

#: What `is_probe` asks of a word.
PROBE = 0.95
#: Games differ in how much they take far more than in which words come first, so a length's probes
#: are its surest words: this share of those that a game is expected to accept, or else so many.
#: With 700, lists played 0.04 guesses worse. With 1,200, wordfreq's Dutch had twice the refusals.
PROBE_SHARE, FEWEST_PROBES, FEWEST_FROM_WORDFREQ = 0.1, 1200, 700
#: Past the lower of those numbers, a spell checker's probes must be this sure.
SURE_HEADWORD = 0.96


def estimate() -> str:
    """SQL for the chance."""
    model: Model = json.loads(COEFFICIENTS.read_text("utf-8"))
    return f"round({chance(model, FEATURES)}, 4)"


def bars(rows: str, fewest: int, least: float) -> str:
    """SQL for each length's `bar`: the lowest `estimate` among its probes."""
    return f"""
        SELECT size, min(estimate) AS bar FROM (
            SELECT length(word) AS size, estimate,
                   sum(count(*)) OVER (PARTITION BY size ORDER BY estimate DESC) - count(*)
                       AS surer,
                   sum(sum(estimate)) OVER (PARTITION BY size) AS expected
            FROM {rows} GROUP BY size, estimate
        ) WHERE surer < greatest({PROBE_SHARE} * expected, {fewest})
            AND (surer < {FEWEST_FROM_WORDFREQ} OR estimate >= {least}) GROUP BY size"""


#: Given its length's `bar`, a word's stored acceptance. The probes keep their order, for openers.
#: A game that takes no inflections would refuse a derived word however common it is.
ACCEPTANCE = f"""CASE
    WHEN estimate < bar OR is_derived THEN least(estimate, {PROBE} - 0.01)
    ELSE greatest(estimate, round({PROBE} + estimate / 100, 4))
END"""
