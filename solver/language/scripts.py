"""What follows from the script that a list is written in, whatever its language."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

#: A language without a profile takes that of its script's best-known language.
LENDERS = {"GREEK": "el", "HANGUL": "ko", "HEBREW": "he", "TAMIL": "ta"}

#: Accents, and signs such as the ʻokina, go with any script.
ANY = "ANY"
_GROUPS = dict.fromkeys(("HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC"), "CJK")
_GROUPS |= {"COMBINING": ANY, "MODIFIER": ANY}

#: The first and the last of the letters that every keyboard for a script has.
_BASIC = {"LATIN": "az", "CYRILLIC": "ая", "ARABIC": "ءي", "ARMENIAN": "աֆ", "GEORGIAN": "აჰ"}
#: From Devanagari to Lao, each script has a block of 128 characters.
_SMALL_BLOCKS = range(0x900, 0xF00)
#: Scripts in which a sign on a letter is an accent, which a game may ignore.
ACCENTED = ("LATIN", "GREEK", "CYRILLIC")


def script_of(tile: str) -> str:
    if unicodedata.category(tile[0])[0] not in "LM":
        return ANY
    name = unicodedata.name(tile[0], "?").split()[0]
    return _GROUPS.get(name, name)


def main_script(uses: Mapping[str, int]) -> str:
    """The script that is used most, given how often each tile is."""
    scripts: Counter[str] = Counter()
    for tile, count in uses.items():
        scripts[script_of(tile)] += count
    del scripts[ANY]
    return max(sorted(scripts), key=scripts.__getitem__, default="")


def basic_letters(script: str) -> str:
    """Letters and marks that a player may type, though a short list lacks them."""
    first, last = map(ord, _BASIC.get(script, "\0\0"))
    characters = map(chr, range(first, last + 1) if first else _SMALL_BLOCKS)
    return "".join(x for x in characters if script_of(x) == script and _is_composed(x))


def unaccented(letter: str) -> str:
    """á is a, ł is l, and an accent alone is nothing. Other scripts' signs are no accents."""
    if "\u0300" <= letter <= "\u036f":
        return ""
    if script_of(letter) not in ACCENTED:
        return letter
    with suppress(KeyError):
        letter = unicodedata.lookup(unicodedata.name(letter, "").partition(" WITH ")[0])
    return unicodedata.normalize("NFD", letter)[0]


def is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def _is_composed(character: str) -> bool:
    return unicodedata.is_normalized("NFC", character)
