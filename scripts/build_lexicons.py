"""Rebuilds data/pt.tsv.gz and data/tr.tsv.gz. Needs npm, apt-get on Debian 12, and pip.

Each line is a spelling and its tags, which say what each source knows of it. After a
change, raise the lexicon's edition in data/lexicons.toml and run scripts/fit_prior.py.
"""

import gzip
import re
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from lexicon_packages import fetch

from solver.ingest.files.affixes import Expander
from solver.ingest.files.hunspell_files import parse_pair
from solver.language import Language, built_in_language
from solver.language.frequencies import attested_spellings
from solver.language.profile import MAX_WORD_LENGTH
from solver.resources import DATA

#: A word as its source writes it, and one tag.
Tagged = tuple[str, str]

#: Every form up to this length is kept. Full expansion makes millions of longer ones.
EVERY_FORM_UP_TO = 7

_NATURA_CLASSES = {"nc": "noun", "a_nc": "noun", "adj": "adjective", "v": "verb", "np": "name"}
_ZEMBEREK_FILES = {
    "master-dictionary": "zemberek-stem",
    "tdk-obsolete": "zemberek-stem",
    "non-tdk": "zemberek-extra",
    "proper": "zemberek-name",
    "locations-tr": "zemberek-place",
}


def expanded(base: Path) -> Iterator[tuple[str, set[str]]]:
    """Each stem of a Hunspell pair, with its forms."""
    aff, stems = parse_pair(*(base.with_suffix(s).read_text("utf-8") for s in (".aff", ".dic")))
    # Most Portuguese rules attach a pronoun with a hyphen, which no game plays.
    for table in (aff.SFX, aff.PFX):
        for flag in list(table):
            table[flag] = [rule for rule in table[flag] if "-" not in rule.add]
            if not table[flag]:
                del table[flag]
    return Expander(aff, MAX_WORD_LENGTH).words(stems)


def portuguese(scratch: Path) -> Iterator[Tagged]:
    for stem, forms in expanded(fetch("dictionary-pt", scratch) / "package/index"):
        # Only a verb has a gerund.
        verb = stem.endswith("r") and stem[:-1] + "ndo" in forms
        for form in forms:
            if not form.islower():
                yield form, "vero-name"
            else:
                yield form, "vero-stem" if form == stem else "vero-verb" if verb else "vero-form"
    listed = fetch("wportuguese", scratch) / "usr/share/dict/portuguese"
    for word in listed.read_text("utf-8").split():
        yield word, "natura-form" if word.islower() else "natura-name"
    # The same dictionary's Hunspell edition gives each stem's word class.
    classed = fetch("hunspell-pt-pt", scratch) / "usr/share/hunspell/pt_PT.dic"
    for stem, kind in re.findall(r"^([^/\s]+)\S*\t\[CAT=(\w+)", classed.read_text("utf-8"), re.M):
        yield stem, f"natura-{_NATURA_CLASSES.get(kind, 'other')}"


def turkish(scratch: Path) -> Iterator[Tagged]:
    zemberek = fetch("zeyrek", scratch) / "zeyrek/resources/tr"
    for name, tag in _ZEMBEREK_FILES.items():
        for line in (zemberek / f"{name}.dict").read_text("utf-8").splitlines():
            word, _, attributes = line.strip().partition(" [")
            # Dup marks half of a doubled expression, such as takır takır: no word alone.
            yield word, "zemberek-half" if "P:Dup" in attributes else tag
            if tag == "zemberek-stem" and word.endswith(("mak", "mek")) and "P:" not in attributes:
                yield from verbal_nouns(word[:-3], "zemberek")
    starlang = fetch("nlptoolkit-dictionary", scratch) / "package/turkish_dictionary.txt"
    for line in starlang.read_text("utf-8").splitlines():
        word, *flags = line.split()
        if "CL_FIIL" in flags:
            yield word, "starlang-root"
            yield from verbal_nouns(word, "starlang")
        if "IS_OA" in flags:
            yield word, "starlang-name"
        if "IS_DUP" in flags:
            yield word, "starlang-half"
        if any(f != "IS_OA" and f.startswith(("CL_ISIM", "IS_")) for f in flags) or not flags:
            yield word, "starlang-stem"
    for stem, forms in expanded(fetch("dictionary-tr", scratch) / "package/index"):
        for form in forms:
            kind = "name" if not form.islower() else "entry" if form == stem else "form"
            yield form, f"hunspell-{kind}"


def verbal_nouns(root: str, source: str) -> Iterator[Tagged]:
    """A Turkish verb's -mak, -ma and -ış forms, whose vowels follow the root's last vowel."""
    vowels = re.findall("[aâıouûeiîöü]", root)
    if vowels:
        low = "a" if vowels[-1] in "aâıouû" else "e"
        high = dict(zip("aâıouûeiîöü", "ıııuuuiiiüü", strict=True))[vowels[-1]]
        yield f"{root}m{low}k", f"{source}-mak"
        yield f"{root}m{low}", f"{source}-ma"
        yield f"{root}{'y' if root.endswith(vowels[-1]) else ''}{high}ş", f"{source}-ış"


def tags_by_spelling(entries: Iterator[Tagged], language: Language) -> dict[str, set[str]]:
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
        or any(tag.endswith(("-stem", "-noun", "-adjective", "-mak")) for tag in tags)
    )


def build(code: str, source: Callable[[Path], Iterator[Tagged]]) -> None:
    language = built_in_language(code)
    assert language
    with tempfile.TemporaryDirectory() as scratch:
        tagged = tags_by_spelling(source(Path(scratch)), language)
    attested = attested_spellings(code)
    lines = [
        f"{spelling}\t{' '.join(sorted(tags))}\n"
        for spelling, tags in sorted(tagged.items())
        if is_kept(spelling, tags, attested)
    ]
    path = DATA / f"{code}.tsv.gz"
    path.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
    print(f"{path.name}: {len(lines):,} of {len(tagged):,} spellings, {path.stat().st_size:,} B")


if __name__ == "__main__":
    build("pt", portuguese)
    build("tr", turkish)
