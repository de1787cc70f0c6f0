"""Tiles that are not simply characters: clusters, the jamo of Hangul, and stand-ins.

solver/sql/10_text.sql does the same in SQL.
"""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from hashlib import md5

import regex

from solver.errors import SolverError
from solver.messages.language import Say

CHARACTERS, CLUSTERS, JAMO = TILINGS = ("characters", "clusters", "jamo")

# Stand-ins are in Unicode's two private-use planes.
_FIRST_PLANE, _SECOND_PLANE, _SLOTS = 0xF0000, 0x100000, 0xF000
#: The first character above every stand-in. From here on, capitals hide while text is lowered.
SPARE = _SECOND_PLANE + _SLOTS
STAND_IN_RANGE = f"{chr(_FIRST_PLANE)}-{chr(SPARE - 1)}"
#: Hindi has a few thousand. The slots must stay far from full, or finding a free one is slow.
_MOST_TILES = 20_000

#: The clusters that were typed in this process and that their dictionary lacks, by stand-in.
GUESTS: dict[str, str] = {}

# These viramas join the next consonant to their syllable. Tamil's and Gurmukhi's do not.
_JOINERS = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2"
# The Thai and Lao vowel am is written on its consonant, though Unicode calls it a letter.
_AM = "\u0e33\u0eb3"


@cache
def cluster_pattern() -> regex.Pattern[str]:
    """Finds the clusters of more than one character: a letter, with all that is written on it."""
    return regex.compile(rf"[^\t\n\f\r ](?:[{_JOINERS}][\u0915-\u17a2]|[\pM{_AM}])+")


def is_stand_in(character: str) -> bool:
    return _FIRST_PLANE <= ord(character) < SPARE


def _slot(tile: str) -> int:
    """It depends on the tile alone, so a word stays the same from one list to the next."""
    return int(md5(tile.encode(), usedforsecurity=False).hexdigest()[:6], 16) % _SLOTS


def with_stand_ins(stand_ins: Mapping[str, str], tiles: Iterable[str]) -> dict[str, str]:
    """The stand-ins, and one more for each new tile of several characters."""
    more, taken = dict(stand_ins), set(stand_ins.values())
    for tile in tiles:
        if len(tile) > 1 and tile not in more:
            if len(more) == _MOST_TILES:
                raise SolverError(Say.too_many_tiles(most=_MOST_TILES))
            slot = _slot(tile)
            while chr(_FIRST_PLANE + slot) in taken:
                slot = (slot + 1) % _SLOTS
            more[tile] = chr(_FIRST_PLANE + slot)
            taken.add(more[tile])
    return more


def guest_stand_in(cluster: str, alphabet: str) -> str:
    """A stand-in for a cluster that is in no word. It is never one that the alphabet has."""
    stand_in = chr(_FIRST_PLANE + _slot(cluster))
    if stand_in in alphabet:
        stand_in = chr(_SECOND_PLANE + _slot(cluster))
    GUESTS[stand_in] = cluster
    return stand_in


_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"
# Unicode has one ㄱ for the start of a syllable and another for its end. A keyboard has one key.
_KEYS = {
    first + at: key
    for first, keys in ((0x1100, _INITIALS), (0x1161, _VOWELS), (0x11A8, _FINALS))
    for at, key in enumerate(keys)
}


class _JamoTable(dict[int, str]):
    """A table for `str.translate` that works out each of the 11,172 syllables when it is met."""

    def __missing__(self, code: int) -> str:
        text = chr(code)
        jamo = unicodedata.normalize("NFD", text) if "가" <= text <= "힣" else text
        return self.setdefault(code, jamo.translate(_KEYS))


_JAMO = _JamoTable()


def in_jamo(text: str) -> str:
    """바람 is ㅂㅏㄹㅏㅁ."""
    return text.translate(_JAMO)
