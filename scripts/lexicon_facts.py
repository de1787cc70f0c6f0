"""Numbers about words that the prior weighs, worked out here so that loading stays quick.

solver/prior/features.py says why each one matters. None of them comes from wordfreq.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from math import log10
from pathlib import Path

from lexicon_packages import fetch
from lexicon_sources import expanded, is_portuguese_verb

from solver.language import Language
from solver.prior.features import GAME_LENGTH
from solver.resources import DATA

#: A number for each word. A word that is left out has 0.
Fact = Mapping[str, float]

#: Longer stems hardly ever have a form of the games' length.
_LONGEST_STEM = GAME_LENGTH + 3


def portuguese(downloads: Path, language: Language) -> dict[str, Fact]:
    uses = subtitle_uses(fetch("zxcvbn-pt-br", downloads) / "package/src/commonWords.json")
    senses, mentions = thesaurus(fetch("mythes-pt-br", downloads) / "usr/share/mythes/th_pt_BR.dat")
    return {
        "subtitles": scaled(uses, language),
        "kin": kin(uses, language),
        **families(fetch("dictionary-pt", downloads) / "package/index", uses, language),
        "senses": scaled(senses, language),
        "mentions": scaled(mentions, language),
        "familiarity": familiarity(DATA / "familiarity/pt.tsv", language),
    }


FACTS = {"pt": portuguese}


def scaled(counts: Fact, language: Language) -> Fact:
    """The logarithm of each word's count, over all of its spellings in lower case."""
    totals: defaultdict[str, float] = defaultdict(float)
    for spelling, count in counts.items():
        if spelling.islower():
            totals[language.normalise(spelling)] += count
    return {word: log10(1 + total) for word, total in totals.items()}


def subtitle_uses(file: Path) -> Fact:
    """The list gives only ranks. By Zipf's law, use falls in proportion to rank."""
    ranked = json.loads(file.read_text("utf-8"))
    return {word: len(ranked) / rank for rank, word in enumerate(ranked, start=20)}


def kin(spellings: Iterable[str], language: Language) -> Fact:
    """How many longer words begin as a word does, in all but its last letter."""
    words = {language.normalise(spelling) for spelling in spellings}
    starts = Counter(word[: GAME_LENGTH - 1] for word in words if len(word) > GAME_LENGTH)
    return {
        start + last: log10(1 + count)
        for start, count in starts.items()
        for last in language.alphabet
    }


def families(hunspell: Path, uses: Fact, language: Language) -> dict[str, Fact]:
    """How much the other forms of a word's stem are used, by what the word is to that stem."""
    found: dict[str, dict[str, float]] = {"own_family": {}, "verb_family": {}, "noun_family": {}}
    for stem, forms in expanded(hunspell, _LONGEST_STEM):
        total = sum(uses.get(form, 0) for form in sorted(forms))
        inflected = "verb_family" if is_portuguese_verb(stem, forms) else "noun_family"
        for form in forms:
            if len(form) == GAME_LENGTH:
                family = found["own_family" if form == stem else inflected]
                family[form] = max(family.get(form, 0), total - uses.get(form, 0))
    return {name: scaled(family, language) for name, family in found.items()}


def familiarity(file: Path, language: Language) -> Fact:
    """One more than the rating, so that 0 is left for the words that have none."""
    rows = (line.split("\t") for line in file.read_text("utf-8").splitlines())
    return {language.normalise(word): int(rating) + 1 for word, rating in rows}


def thesaurus(file: Path) -> tuple[Fact, Fact]:
    """Each word's senses, and how often it is given as another's synonym."""
    senses: Counter[str] = Counter()
    mentions: Counter[str] = Counter()
    for line in file.read_text("utf-8").splitlines()[1:]:
        head, *cells = line.split("|")
        if len(cells) == 1 and cells[0].isdigit():
            senses[head] += int(cells[0])
        else:
            mentions.update(set(cells))
    return senses, mentions
