"""Rebuilds data/hangman_lists/ from open packages. Needs `pip install faker`, and apt-get.

These lists go behind the model-labelled ones of data/categories/. Afterwards run
scripts/find_openers.py, and raise the editions in data/lexicons.toml.
"""

import gzip
import tempfile
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

from babel import Locale
from lexicon_packages import fetch
from lexicon_sources import wordnet_lines

from solver.resources import DATA

#: Job titles longer than this come from official tables, and nobody plays them.
_MOST_WORDS = 2
#: The numbers of WordNet's files of nouns.
_WORDNET_FILES = {"animal": "05", "object": "06", "body": "08", "food": "13", "plant": "20"}
#: The words of a small dictionary. Above these levels come the ones that few players know.
_WELL_KNOWN = {"scowl-10", "scowl-20", "scowl-35", "scowl-40"}


def faker(provider: str, locale: str, name: str) -> list[str]:
    listed = getattr(import_module(f"faker.providers.{provider}.{locale}").Provider, name)
    return [entry for entry in listed if len(entry.split()) <= _MOST_WORDS]


def countries(locale: str) -> list[str]:
    # Continents have numbers, and the codes from X and Z on are for testing.
    territories = Locale.parse(locale).territories.items()
    return [name for code, name in territories if code.isalpha() and code not in ("XA", "XB", "ZZ")]


def cities(locale: str) -> Iterator[str]:
    """Those that time zones are named after."""
    for zone, names in Locale.parse(locale).time_zones.items():
        if not zone.startswith("Etc/") and "city" in names:
            yield names["city"]


def first_senses() -> dict[str, str]:
    """WordNet's file for the commonest sense of each well-known noun."""
    with tempfile.TemporaryDirectory() as scratch:
        wordnet = fetch("wordnet-base", Path(scratch)) / "usr/share/wordnet"
        file_of = dict(line.split()[:2] for line in wordnet_lines(wordnet / "data.noun"))
        index = map(str.split, wordnet_lines(wordnet / "index.noun"))
    with gzip.open(DATA / "en.tsv.gz", "rt", encoding="utf-8") as lexicon:
        known = {
            word
            for word, *tags in map(str.split, lexicon)
            if len(word) > 2 and _WELL_KNOWN.intersection(tags) and "offensive" not in tags
        }
    # A line ends with the noun's senses, the commonest first.
    return {noun: file_of[rest[-int(senses)]] for noun, _, senses, *rest in index if noun in known}


def write(file: str, entries: Iterable[str]) -> None:
    path = DATA / "hangman_lists" / file
    path.parent.mkdir(parents=True, exist_ok=True)
    kept = {entry.strip() for entry in entries if set(entry).isdisjoint("(,/.")}
    path.write_text("".join(f"{entry}\n" for entry in sorted(kept)), "utf-8")


def main() -> None:
    for language, locale in (("pt", "pt_BR"), ("tr", "tr_TR"), ("en", "en_US")):
        write(f"{language}/name.Faker.txt", faker("person", locale, "first_names"))
        write(f"{language}/job.Faker.txt", faker("job", locale, "jobs"))
        write(f"{language}/place.CLDR.txt", cities(locale))
    write("pt/colour.Faker.txt", faker("color", "pt_BR", "all_colors"))
    write("pt/country.CLDR.txt", set(countries("pt_PT")) - set(countries("pt_BR")))
    nouns = first_senses()
    for category, file in _WORDNET_FILES.items():
        write(f"en/{category}.WordNet.txt", (noun for noun in nouns if nouns[noun] == file))


if __name__ == "__main__":
    main()
