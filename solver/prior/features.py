"""The facts about a word that the prior weighs, by name, each as SQL over `lexicon`."""

from typing import NamedTuple

#: Each feature's SQL, by its name.
Features = dict[str, str]

#: What features may read, made from the staged words. `z` is the Zipf frequency, or 0.
LEXICON_VIEW = """
    CREATE MACRO zipf_of(other) AS
        coalesce((SELECT max(zipfs.zipf) FROM zipfs WHERE zipfs.word = other), 0);
    CREATE VIEW lexicon AS
    SELECT word, display, zipf, coalesce(zipf, 0) AS z, coalesce(english_z, 0) AS english_z,
           list_sort(list_distinct(regexp_split_to_array(tags, '\\s'))) AS tags
    FROM merged LEFT JOIN (
        SELECT word, log10(sum(frequency)) + 9 AS english_z FROM english GROUP BY word
    ) USING (word)"""

CONSTANT = "constant"


class Models(NamedTuple):
    """The features of being accepted by the game, and of being its secret once accepted."""

    acceptance: Features
    answer: Features


def tagged(*tags: str) -> str:
    return "(" + " OR ".join(f"list_contains(tags, '{tag}')" for tag in tags) + ")"


def tags(source: str, *kinds: str) -> Features:
    return {f"tagged {source}-{kind}": tagged(f"{source}-{kind}") for kind in kinds}


def endings(*patterns: str) -> Features:
    return {f"ends in {pattern}": f"regexp_matches(word, '{pattern}$')" for pattern in patterns}


ATTESTED = {CONSTANT: "1", "frequency": "z", "has a frequency": "z > 0"}
FREQUENCY = ATTESTED | {
    f"frequency above {knot}": f"greatest(z - {knot}, 0)" for knot in (2.5, 3.5, 4.5)
}

_HEADWORD = tagged("natura-noun", "natura-adjective", "natura-verb", "natura-other")
_PORTUGUESE = {
    **FREQUENCY,
    **tags("natura", "noun", "adjective", "verb", "other", "form", "name"),
    **tags("vero", "stem", "form", "verb", "name"),
    **endings("s", "a", "o", "e", "r", "m", "u", "i", "l", "ao", "am", "ou", "ei", "ia"),
    "frequency of a headword": f"z * {_HEADWORD}::INTEGER",
    "frequency of a word in s": "z * ends_with(word, 's')::INTEGER",
    # A word with a common plural is a noun; one with a common infinitive is a verb's form.
    "frequency of its plural": "zipf_of(entry.word || 's')",
    "frequency of its infinitive": "zipf_of(entry.word[:-2] || 'ar') "
    f"* (word[-1] IN ('a', 'e', 'o') AND NOT {_HEADWORD})::INTEGER",
    # Portuguese text is full of English, which makes look-alike words seem common.
    "commoner in English": "greatest(english_z - z, 0)",
    "has k, w or y": "regexp_matches(word, '[kwy]')",
}

_STEM, _STARLANG, _ENTRY = map(tagged, ("zemberek-stem", "starlang-stem", "hunspell-entry"))
_VERBAL = tagged("zemberek-ma", "starlang-ma")
_TURKISH = {
    **FREQUENCY,
    **tags("zemberek", "stem", "extra", "name", "place", "half"),
    **tags("starlang", "stem", "root", "name", "half"),
    **tags("hunspell", "entry", "form", "name"),
    **tags("zemberek", "mak", "ma", "ış"),
    **tags("starlang", "mak", "ma", "ış"),
    **endings("m[ae]", "m[ae]k", "[ıiuü]ş", "l[ıiuü]", "[cç][ıiuü]", "l[ıiuü]k", "s[ıiuü]z"),
    **endings("[cç][ae]", "s[ıiuü]", "[ıiuü]"),
    "stem in Zemberek and Starlang": f"{_STEM} AND {_STARLANG}",
    "stem in Zemberek and Hunspell": f"{_STEM} AND {_ENTRY}",
    "stem in Starlang and Hunspell": f"{_STARLANG} AND {_ENTRY}",
    "verbal noun in Hunspell": f"{_VERBAL} AND {_ENTRY}",
    "stem or verbal noun": f"{_STEM} OR {_STARLANG} OR {_VERBAL}",
    "in Hunspell alone": f"{_ENTRY} AND NOT {_STEM} AND NOT {_STARLANG}",
    "verbal noun in both": f"{tagged('zemberek-ma')} AND {tagged('starlang-ma')}",
    "has a circumflex": "display <> word",
}

FEATURES = {
    "pt": Models(_PORTUGUESE, _PORTUGUESE),
    # Wordle Türkçe draws its answers almost evenly from the words that it accepts, but leaves
    # out more of the rare ones, and of those that start with a or b.
    "tr": Models(_TURKISH, ATTESTED | {"starts with a or b": "word < 'c'"}),
}
