"""Each language's words as its open dictionaries give them, with tags for what each one says."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from lexicon_packages import fetch

from solver.files.affixes import Expander, Meter, parse_pair
from solver.language.frequencies import frequency_bands
from solver.language.profile import MAX_WORD_LENGTH

#: A word as its source writes it, and one tag.
Tagged = tuple[str, str]

_NATURA_CLASSES = {"nc": "noun", "a_nc": "noun", "adj": "adjective", "v": "verb", "np": "name"}
_ZEMBEREK_FILES = {
    "master-dictionary": "zemberek-stem",
    "tdk-obsolete": "zemberek-stem",
    "non-tdk": "zemberek-extra",
    "proper": "zemberek-name",
    "locations-tr": "zemberek-place",
}
#: SCOWL's lists of names and abbreviations turn into noise above this level.
_LAST_SOUND_LEVEL = 70
_COMMON_ZIPF = 2.5
_SCOWL_KINDS = {"upper": "name", "proper-names": "name", "abbreviations": "abbreviation"}
_WORDNET_CLASSES = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}


def expanded(base: Path, longest_stem: int = MAX_WORD_LENGTH) -> Iterator[tuple[str, set[str]]]:
    """Each stem of a Hunspell pair, with its forms."""
    aff, stems = parse_pair(*(base.with_suffix(s).read_text("utf-8") for s in (".aff", ".dic")))
    # Most Portuguese rules attach a pronoun with a hyphen, which no game plays.
    for table in (aff.SFX, aff.PFX):
        for flag in list(table):
            table[flag] = [rule for rule in table[flag] if "-" not in rule.add]
            if not table[flag]:
                del table[flag]
    wanted = [each for each in stems if len(each[0]) <= longest_stem]
    expander = Expander(aff, MAX_WORD_LENGTH, set(), Meter())
    return ((stem, set(forms)) for _, stem, forms in expander.words(wanted))


def is_portuguese_verb(stem: str, forms: set[str]) -> bool:
    """Only a verb has a gerund."""
    return stem.endswith("r") and stem[:-1] + "ndo" in forms


def portuguese(downloads: Path) -> Iterator[Tagged]:
    for stem, forms in expanded(fetch("dictionary-pt", downloads) / "package/index"):
        verb = is_portuguese_verb(stem, forms)
        for form in forms:
            if not form.islower():
                yield form, "vero-name"
            else:
                yield form, "vero-stem" if form == stem else "vero-verb" if verb else "vero-form"
    listed = fetch("wportuguese", downloads) / "usr/share/dict/portuguese"
    for word in listed.read_text("utf-8").split():
        yield word, "natura-form" if word.islower() else "natura-name"
    # The same dictionary's Hunspell edition gives each stem's word class.
    classed = fetch("hunspell-pt-pt", downloads) / "usr/share/hunspell/pt_PT.dic"
    for stem, kind in re.findall(r"^([^/\s]+)\S*\t\[CAT=(\w+)", classed.read_text("utf-8"), re.M):
        yield stem, f"natura-{_NATURA_CLASSES.get(kind, 'other')}"


def turkish(downloads: Path) -> Iterator[Tagged]:
    zemberek = fetch("zeyrek", downloads) / "zeyrek/resources/tr"
    for name, tag in _ZEMBEREK_FILES.items():
        for line in (zemberek / f"{name}.dict").read_text("utf-8").splitlines():
            word, _, attributes = map(str.strip, line.partition("["))
            # Dup marks half of a doubled expression, such as takır takır: no word alone.
            yield word, "zemberek-half" if "P:Dup" in attributes else tag
            if tag == "zemberek-stem" and word.endswith(("mak", "mek")) and "P:" not in attributes:
                yield from verbal_nouns(word[:-3], "zemberek")
    starlang = fetch("nlptoolkit-dictionary", downloads) / "package"
    for line in (starlang / "turkish_morphological_lexicon.txt").read_text("utf-8").splitlines():
        yield line.split()[0], "starlang-parsed"
    for line in (starlang / "turkish_dictionary.txt").read_text("utf-8").splitlines():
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
    for stem, forms in expanded(fetch("dictionary-tr", downloads) / "package/index"):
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


def english(downloads: Path) -> Iterator[Tagged]:
    """The sources' words, and those that people have made of them and that are now in common use.

    Such a word has lost its accent, as voila has, or has left a compound, as cyber has.
    """
    entries = [
        *scowl(fetch("scowl", downloads) / "usr/share/dict/scowl"),
        *wordnet_words(fetch("wordnet-base", downloads) / "usr/share/wordnet"),
    ]
    yield from entries
    in_use = {
        word for band in frequency_bands("en")[: int(100 * (9 - _COMMON_ZIPF))] for word in band
    }
    unlisted = in_use - {word.lower() for word, _ in entries}
    for word, tag in entries:
        plain = unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode()
        for part in unlisted.intersection(re.split("[-_]", plain) if word.islower() else ()):
            yield part, tag if part == plain else "wordnet-part"


def wordnet_words(wordnet: Path) -> Iterator[Tagged]:
    for file, kind in _WORDNET_CLASSES.items():
        # The index is all in lower case, so only the synsets can tell a name from a word.
        for _, _, _, count, *cells in map(str.split, wordnet_lines(wordnet / f"data.{file}")):
            for lemma in cells[: 2 * int(count, 16) : 2]:
                word = lemma.partition("(")[0]
                yield word, f"wordnet-{kind if word.islower() else 'name'}"


def wordnet_lines(file: Path) -> list[str]:
    """The file's lines, less the indented ones of its licence."""
    return [line for line in file.read_text("utf-8").splitlines() if not line.startswith(" ")]


def scowl(folder: Path) -> Iterator[Tagged]:
    """A word's tag is the lowest level that lists it: 10 for the commonest, 95 for the rarest."""
    levels: dict[str, int] = {}
    american: set[str] = set()
    for file in folder.glob("*-*.[0-9][0-9]"):
        (dialect, _, kind), level = file.stem.partition("-"), int(file.suffix[1:])
        words = file.read_text("utf-8").split()
        if kind == "words":
            levels.update({word: min(level, levels.get(word, level)) for word in words})
            american.update(words if dialect in ("english", "american") else ())
        elif kind in _SCOWL_KINDS and level <= _LAST_SOUND_LEVEL:
            yield from ((word, f"scowl-{_SCOWL_KINDS[kind]}") for word in words)
    for word, level in levels.items():
        yield word, f"scowl-{level}"
        if word not in american:
            yield word, "scowl-variant"
