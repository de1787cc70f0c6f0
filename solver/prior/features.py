"""The facts about a word that the prior weighs, by name, each as SQL over `lexicon`.

The comment above a feature, or a group of them, is the reason for it. These are candidates:
fitting keeps those that earn their place, and only they are worked out when a lexicon loads.
"""

from typing import NamedTuple

#: Each feature's SQL, by its name.
Features = dict[str, str]

#: The length of the real games' words, and of those in data/facts/.
GAME_LENGTH = 5
#: Words of that length have a model of their own, with the features that are dear to work out.
FIVE_LETTERS, OTHER_LENGTHS = "five letters", "other lengths"

#: What features may read, made from the staged words. `z` is the Zipf frequency, or 0. There
#: are few different sets of tags, so each is put in order once.
LEXICON_VIEW = """
    CREATE MACRO zipf_of(other) AS
        coalesce((SELECT max(zipfs.zipf) FROM zipfs WHERE zipfs.word = other), 0);
    CREATE TABLE tag_sets AS
    SELECT tags, ' ' || sources || ' ' AS padded, sources FROM (
        SELECT tags, array_to_string(list_sort(list_distinct(split(tags, ' '))), ' ') AS sources
        FROM (SELECT DISTINCT tags FROM merged)
    );
    CREATE VIEW lexicon AS
    SELECT word, display, zipf, coalesce(zipf, 0) AS z, coalesce(english_z, 0) AS english_z,
           sources, padded
    FROM merged JOIN tag_sets USING (tags) LEFT JOIN (
        SELECT word, log10(sum(frequency)) + 9 AS english_z FROM english GROUP BY word
    ) USING (word)"""

CONSTANT = "constant"


class Models(NamedTuple):
    """The features of being accepted by the game, and of being its secret once accepted."""

    acceptance: Features
    answer: Features


def tagged(*tags: str) -> str:
    return "(" + " OR ".join(f"contains(padded, ' {tag} ')" for tag in tags) + ")"


def tags(source: str, *kinds: object) -> Features:
    return {f"tagged {source}-{kind}": tagged(f"{source}-{kind}") for kind in kinds}


def endings(*patterns: str) -> Features:
    return {f"ends in {pattern}": _ends_in(pattern) for pattern in patterns}


def _ends_in(pattern: str) -> str:
    if pattern.isalpha():
        return f"ends_with(word, '{pattern}')"  # Several times faster than a pattern.
    return f"regexp_matches(word, '{pattern}$')"


def fact(column: str) -> str:
    """A number from data/facts/, which scripts/lexicon_facts.py works out."""
    return f"coalesce(facts.{column}, 0)"


def only_if(condition: str, value: str) -> str:
    return f"CASE WHEN {condition} THEN {value} ELSE 0 END"


# Editors choose words that people know, and those are the words that people write.
_ATTESTED = {CONSTANT: "1", "frequency": "z", "has a frequency": "z > 0"}
# Past the point where everyone knows a word, more use adds nothing. So the line may bend.
_FREQUENCY = _ATTESTED | {
    f"frequency above {knot}": f"greatest(z - {knot}, 0)" for knot in (2.5, 3.5, 4.5)
}
# Editors leave out what would embarrass a player.
_OFFENSIVE = {"offensive": tagged("offensive")}

_HEADWORD = tagged("natura-noun", "natura-adjective", "natura-verb", "natura-other")
_PORTUGUESE = {
    **_FREQUENCY,
    **_OFFENSIVE,
    # Secrets are mostly headwords, and seldom names or conjugated verbs.
    **tags("natura", "noun", "adjective", "verb", "other", "form", "name"),
    **tags("vero", "stem", "form", "verb", "name"),
    # The ending tells a plural, a feminine or a tense where the tags do not.
    **endings("s", "a", "o", "e", "r", "m", "u", "i", "l", "ao", "am", "ou", "ei", "ia"),
    # Use counts for more in a headword, and only the commonest plurals are chosen.
    "frequency of a headword": only_if(_HEADWORD, "z"),
    "frequency of a word in s": only_if(_ends_in("s"), "z"),
    # Portuguese text is full of English, which makes look-alike words seem common.
    "commoner in English": "greatest(english_z - z, 0)",
    # These letters occur only in loanwords.
    "has k, w or y": "regexp_matches(word, '[kwy]')",
}
_TERMO = {
    **_PORTUGUESE,
    # Film subtitles are everyday speech, and a second opinion on wordfreq.
    "frequency in subtitles": fact("subtitles"),
    "common in subtitles": f"{fact('subtitles')} > 0",
    # A word at the root of many others is known, even where it is seldom written itself.
    "longer words that begin like it": fact("kin"),
    # A word with many senses in a thesaurus, or that explains many others, is core vocabulary.
    "senses": fact("senses"),
    "mentions as a synonym": fact("mentions"),
    # A word with a common plural is a noun; one with a common infinitive is a verb's form.
    "frequency of its plural": "zipf_of(entry.word || 's')",
    "frequency of its infinitive": only_if(
        f"word[-1] IN ('a', 'e', 'o') AND NOT {_HEADWORD}", "zipf_of(entry.word[:-2] || 'ar')"
    ),
    # A headword is as well known as its forms are. But a form of a common verb or noun owes its
    # frequency to that word, and is not chosen for it.
    "frequency of its own forms": fact("own_family"),
    "frequency of the verb that it is a form of": fact("verb_family"),
    "frequency of the noun that it is a form of": fact("noun_family"),
    # Counts cannot tell a household word from a bookish one. A model-labelled rating can.
    "rated for familiarity": f"{fact('familiarity')} > 0",
    **{f"familiarity of {n} or more": f"{fact('familiarity')} > {n}" for n in (1, 2, 3)},
}

_STEM, _STARLANG, _ENTRY = map(tagged, ("zemberek-stem", "starlang-stem", "hunspell-entry"))
_VERBAL = tagged("zemberek-ma", "starlang-ma")
_TURKISH = {
    **_FREQUENCY,
    # The game accepts the headwords of one dictionary, which these sources partly follow.
    **tags("zemberek", "stem", "extra", "name", "place", "half"),
    **tags("starlang", "stem", "root", "name", "half", "parsed"),
    **tags("hunspell", "entry", "form", "name"),
    # That dictionary lists verbal nouns and derived words, but no inflections.
    **tags("zemberek", "mak", "ma", "ış"),
    **tags("starlang", "mak", "ma", "ış"),
    **endings("m[ae]", "m[ae]k", "[ıiuü]ş", "l[ıiuü]", "[cç][ıiuü]", "l[ıiuü]k", "s[ıiuü]z"),
    **endings("[cç][ae]", "s[ıiuü]", "[ıiuü]"),
    # The sources overlap, so two that agree are not worth the sum of their parts.
    "stem in Zemberek and Starlang": f"{_STEM} AND {_STARLANG}",
    "stem in Zemberek and Hunspell": f"{_STEM} AND {_ENTRY}",
    "stem in Starlang and Hunspell": f"{_STARLANG} AND {_ENTRY}",
    "verbal noun in Hunspell": f"{_VERBAL} AND {_ENTRY}",
    "stem or verbal noun": f"{_STEM} OR {_STARLANG} OR {_VERBAL}",
    "in Hunspell alone": f"{_ENTRY} AND NOT {_STEM} AND NOT {_STARLANG}",
    "verbal noun in both": f"{tagged('zemberek-ma')} AND {tagged('starlang-ma')}",
    # The game's list leaves out many of the words that are spelt with â, î or û.
    "has a circumflex": "display <> word",
}
# Wordle Türkçe draws its answers almost evenly from the words that it accepts, but leaves out
# more of the rare ones, and of those that start with a or b. That is how one list was edited,
# and says nothing about Turkish, so no other length has this feature.
_WORDLE_TURKCE = _ATTESTED | {"starts with a or b": "word < 'c'"}

_LEMMA = tagged("wordnet-noun", "wordnet-verb", "wordnet-adjective", "wordnet-adverb")
_PLURAL = "(ends_with(word, 's') AND word[-2] NOT IN ('s', 'u'))"
_ENGLISH = {
    **_FREQUENCY,
    **_OFFENSIVE,
    # SCOWL's levels say how small a dictionary still holds the word.
    **tags("scowl", 10, 20, 35, 40, 50, 55, 60, 70, 80, 95),
    # Wordle is American, and has no names or abbreviations.
    **tags("scowl", "variant", "name", "abbreviation"),
    # WordNet lists only headwords, so a word that it lacks is likely to be inflected.
    **tags("wordnet", "noun", "verb", "adjective", "adverb", "name"),
    "headword": _LEMMA,
    "frequency of a headword": only_if(_LEMMA, "z"),
    # Regular plurals and past tenses are accepted, but are hardly ever the secret.
    "looks like a plural": _PLURAL,
    "looks like a past tense": f"{_ends_in('ed')} AND NOT {_ends_in('eed')}",
    **endings("s", "ied", "er", "y", "ly", "ing", "a", "i", "o"),
    # A name's frequency is not that of the word which is spelt like it.
    "frequency of a name": only_if(tagged("scowl-name", "wordnet-name"), "z"),
}

#: For each lexicon, the models of five-letter words and of the others.
FEATURES = {
    "pt": {FIVE_LETTERS: Models(_TERMO, _TERMO), OTHER_LENGTHS: Models(_PORTUGUESE, _PORTUGUESE)},
    "tr": {
        FIVE_LETTERS: Models(_TURKISH, _WORDLE_TURKCE),
        OTHER_LENGTHS: Models(_TURKISH, _ATTESTED),
    },
    "en": {FIVE_LETTERS: Models(_ENGLISH, _ENGLISH), OTHER_LENGTHS: Models(_ENGLISH, _ENGLISH)},
}
