"""Rebuilds the lexicons in data/, and their facts. Needs npm, apt-get on Debian 12, and pip.

Each source is downloaded at a pinned version, and its checksum is checked. A line of a lexicon is
a spelling and its tags, which say what each source knows of it. After a change, run
scripts/fit_prior.py.
"""

import argparse
import gzip
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from lexicon_facts import FACTS
from lexicon_sources import Tagged, english, portuguese, turkish

from solver.language import Language
from solver.language.frequencies import frequency_bands
from solver.language.profile import MAX_WORD_LENGTH
from solver.language.profile_files import built_in_language
from solver.prior.features import GAME_LENGTH
from solver.prior.weights import facts_file
from solver.resources import DATA

SOURCES = {"pt": portuguese, "tr": turkish, "en": english}

#: Every form up to this length is kept. Full expansion makes millions of longer ones.
EVERY_FORM_UP_TO = 7
#: The endings of the tags that vouch for a word of any length.
_HEADWORDS = ("-stem", "-noun", "-adjective", "-mak", *(f"-{level}" for level in range(10, 71, 5)))


def tags_by_spelling(entries: Iterable[Tagged], language: Language) -> dict[str, set[str]]:
    is_word = re.compile(f"[{language.alphabet}]{{2,{MAX_WORD_LENGTH}}}").fullmatch
    tags: defaultdict[str, set[str]] = defaultdict(set)
    for text, tag in entries:
        # A capital after the first letter marks an acronym or a brand.
        if text[1:].islower() and is_word(language.normalise(text)):
            tags[language.spelling(text)].add(tag)
    return tags


def is_kept(spelling: str, tags: set[str], attested: set[str]) -> bool:
    return (
        len(spelling) <= EVERY_FORM_UP_TO
        or spelling in attested
        or len({tag.partition("-")[0] for tag in tags}) > 1
        or any(tag.endswith(_HEADWORDS) for tag in tags)
    )


def build_lexicon(name: str, language: Language, downloads: Path) -> None:
    tagged = tags_by_spelling(SOURCES[name](downloads), language)
    attested = {spelling for band in frequency_bands(name) for spelling in band}
    kept = {word: tags for word, tags in tagged.items() if is_kept(word, tags, attested)}
    for spelling in kept.keys() & (DATA / f"offensive/{name}.txt").read_text("utf-8").split():
        kept[spelling].add("offensive")
    write(DATA / f"{name}.tsv.gz", [(word, " ".join(sorted(kept[word]))) for word in sorted(kept)])


def build_facts(name: str, language: Language, downloads: Path) -> None:
    """A row for each of the lexicon's words of the games' length of which anything is known."""
    with gzip.open(DATA / f"{name}.tsv.gz", "rt", encoding="utf-8") as lines:
        folded = language.folded("\n".join(line.partition("\t")[0] for line in lines)).split()
    facts = FACTS[name](downloads, language)
    rows = [
        (word, *(f"{round(fact.get(word, 0), 1):g}" for fact in facts.values()))
        for word in sorted({word for word in folded if len(word) == GAME_LENGTH})
    ]
    write(facts_file(name), [("word", *facts), *(row for row in rows if set(row[1:]) != {"0"})])


def write(path: Path, rows: Sequence[Sequence[str]]) -> None:
    path.parent.mkdir(exist_ok=True)
    text = "".join("\t".join(row) + "\n" for row in rows)
    path.write_bytes(gzip.compress(text.encode(), mtime=0))
    print(f"{path.relative_to(DATA)}: {len(rows):,} lines, {path.stat().st_size:,} bytes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=SOURCES, help="one lexicon, in place of them all")
    parser.add_argument("--facts", action="store_true", help="only the facts, which is quicker")
    parser.add_argument("--downloads", type=Path, help="a folder to keep the sources in")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        downloads = given.downloads or Path(scratch)
        downloads.mkdir(parents=True, exist_ok=True)
        for name in [given.only] if given.only else SOURCES:
            language = built_in_language(name)
            assert language
            if not given.facts:
                build_lexicon(name, language, downloads)
            if name in FACTS:
                build_facts(name, language, downloads)


if __name__ == "__main__":
    main()
