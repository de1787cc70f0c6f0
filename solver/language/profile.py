"""A language, and the pipeline that every dictionary entry and typed word goes through.

Text becomes a *spelling*, which people are shown (FORÇA is força). That becomes a *word*, which
the game compares (forca), and which has one character for each tile.
"""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

from solver.errors import SolverError
from solver.language import tiles
from solver.language.tiles import CLUSTERS, GUESTS, JAMO
from solver.messages.language import Say

MAX_WORD_LENGTH = 32

# Soft hyphens, zero-width and direction marks, variation selectors and byte-order marks
# come along when text is pasted, and nobody can see them to take them out.
_INVISIBLE = (
    "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\ufe0e\ufe0f\ufeff"
)
INVISIBLE = re.compile(f"[{_INVISIBLE}]")
_STAND_IN = re.compile(f"[{tiles.STAND_IN_RANGE}]")
#: An error lists no more of an alphabet than this.
_MOST_LISTED = 100


@dataclass(frozen=True)
class Language:
    """Everything that differs between languages."""

    code: str
    #: One character for each tile, in alphabetical order. Empty until it has been inferred.
    alphabet: str = ""
    #: Letters that the game treats as others, or as nothing: in Portuguese, ç counts as c.
    fold: Mapping[str, str] = field(default_factory=dict)
    #: Capitals that do not lower as in English: the Turkish I is ı, not i.
    lower: Mapping[str, str] = field(default_factory=dict)
    #: The encodings that old files in this language have, likeliest first.
    code_pages: tuple[str, ...] = ()
    #: Published letter frequencies of running text, in percent.
    letter_table: Mapping[str, float] = field(default_factory=dict)
    #: Whether the alphabet came from a word list rather than from a profile or the user.
    inferred: bool = False
    #: For each tile of several code points, the private-use character that stands for it in a word.
    #: The longest come first, and are looked for first.
    stand_ins: Mapping[str, str] = field(default_factory=dict)
    #: Other ways to write a letter, with the proper one: the Romanian ş is ș.
    respell: Mapping[str, str] = field(default_factory=dict)
    #: Signs, capitals and letters that are tiles just as they are written.
    keep: str = ""
    #: Letters that an inferred alphabet has even if no word of the list does. Where tiles are
    #: clusters, it is all that they may be made of.
    keyboard: str = ""
    #: One of `TILINGS`. Until something has chosen, it is empty, and a tile is a character.
    tiling: str = ""

    # From text to a word

    def spelling(self, text: str) -> str:
        """The text in lower case, with its accents composed and kept: FORÇA is força."""
        return self.respelled(self._lowered(_composed(_visible(text))))

    def folded(self, spelling: str) -> str:
        """The form of a spelling that the game compares: força is forca."""
        return self.tiled(self.untiled(spelling))

    def untiled(self, spelling: str) -> str:
        """The same, before any tile has given way to its stand-in."""
        return _replaced(self._split(spelling), self.fold)

    def tiled(self, text: str) -> str:
        """The text with one character for each tile."""
        if self.tiling == CLUSTERS:
            return tiles.cluster_pattern().sub(lambda found: self._cluster(found[0]), text)
        return _replaced(text, self.stand_ins)

    def normalise(self, text: str) -> str:
        """The whole pipeline, without checking that the result is a word."""
        return self.folded(self.spelling(text)).strip()

    def word(self, text: str) -> str:
        """The normalised text, which must have only letters of the alphabet."""
        word = self.normalise(text)
        for letter in word:
            if not self.is_letter(letter):
                raise SolverError(
                    Say.foreign_letter(
                        text=text, letter=letter, language=self.code, alphabet=self.alphabet_text
                    )
                )
        return word

    def letters_in(self, text: str) -> str:
        """The tiles of a typed list. Commas or spaces part them, so `n,g` is not `ng`."""
        return "".join(map(self.word, re.split(r"[,\s]+", text)))

    def is_letter(self, character: str) -> bool:
        """Whether a character of a normalised text is a tile that can be played."""
        return character in self.alphabet or (self.tiling == CLUSTERS and character in GUESTS)

    def spells_a_word(self, spelling: str) -> bool:
        return bool(spelling) and all(map(self.is_letter, self.folded(spelling)))

    def steps(self) -> dict[str, Callable[[str], str]]:
        """All that may change a text on its way to `untiled`, in order and by name."""
        return {
            "invisible": _visible,
            "composed": _composed,
            "capitals": self._lowered,
            "respelled": self.respelled,
            "jamo": self._split,
            "folded": lambda text: _replaced(text, self.fold),
        }

    def _lowered(self, text: str) -> str:
        text = _replaced(_replaced(text, self.hidden_capitals), self.lower)
        # Lowering İ the English way leaves a second dot on the i, here or in an earlier tool.
        text = _composed(text.lower().replace("i\u0307", "i"))
        return _replaced(text, {spare: kept for kept, spare in self.hidden_capitals.items()})

    def respelled(self, text: str) -> str:
        return _replaced(text, self.respell)

    def _split(self, text: str) -> str:
        return tiles.in_jamo(text) if self.tiling == JAMO else text

    def _cluster(self, cluster: str) -> str:
        if known := self.stand_ins.get(cluster):
            return known
        is_ours = self._characters.issuperset(cluster)
        return tiles.guest_stand_in(cluster, self.alphabet) if is_ours else cluster

    def with_tiles_of(self, spellings: Iterable[str]) -> "Language":
        """The language with any cluster of these spellings that its alphabet lacks."""
        if self.tiling != CLUSTERS:
            return self
        found = set(tiles.cluster_pattern().findall(self.untiled("\n".join(spellings))))
        new = sorted(filter(self._characters.issuperset, found - set(self.stand_ins)))
        if not new:
            return self
        letters = self.letters
        place = {tile[0]: at for at, tile in enumerate(letters)}
        return self.with_letters(
            sorted(letters + new, key=lambda tile: (place.get(tile[0], len(letters)), tile))
        )

    def with_letters(self, letters: Iterable[str]) -> "Language":
        """The language with this alphabet. A tile that had a stand-in keeps it."""
        listed = list(letters)
        kept = {tile: self.stand_ins[tile] for tile in listed if tile in self.stand_ins}
        made = tiles.with_stand_ins(kept, listed)
        return replace(
            self,
            alphabet="".join(made.get(tile, tile) for tile in listed),
            stand_ins={t: made[t] for t in sorted(listed, key=len, reverse=True) if t in made},
        )

    # From a word to what people see

    @property
    def letters(self) -> list[str]:
        """The alphabet's tiles in order, as people write them."""
        return [self._real_tiles.get(letter, letter) for letter in self.alphabet]

    @property
    def right_to_left(self) -> bool:
        return any(unicodedata.bidirectional(tile[0]) in ("R", "AL") for tile in self.letters)

    @property
    def alphabet_text(self) -> str:
        """The alphabet for an error, cut short if it is very long."""
        return self.listed(self.alphabet[:_MOST_LISTED]) + "…" * (len(self.alphabet) > _MOST_LISTED)

    def listed(self, letters: str) -> str:
        """Some tiles as `letters_in` reads them: with commas, if one could run into the next."""
        separator = "," if self.stand_ins else ""
        return separator.join(map(self.written, letters))

    def written(self, text: str) -> str:
        """Text that has one character for each tile, as people write it."""
        if not self.has_stand_ins:
            return text
        return _STAND_IN.sub(
            lambda found: self._real_tiles.get(found[0]) or GUESTS.get(found[0], "\ufffd"), text
        )

    @property
    def has_stand_ins(self) -> bool:
        return bool(self.stand_ins) or self.tiling == CLUSTERS

    def tiles(self, text: str) -> list[str]:
        """A word or a pattern that was given to people, split into its tiles."""
        return list(map(self.written, self.tiled(self._split(text))))

    def upper(self, word: str) -> str:
        """The word in capitals, one for each letter, so that it fits tiles."""
        return word if self.hidden_capitals else "".join(map(self._capital, word))

    def _capital(self, letter: str) -> str:
        """The letter itself, if its capital would read as something else: ß, or ς beside σ."""
        capital = next((k for k, small in self.lower.items() if small == letter), letter.upper())
        # Georgian has capitals in Unicode, but is not written with them.
        is_used = "MTAVRULI" not in unicodedata.name(capital[0], "")
        return capital if is_used and self.spelling(capital) == letter else letter

    # Alphabetical order

    def sort_key(self, word: str) -> str:
        """A text that sorts by code point as the word does in the language's alphabet."""
        return word.translate(self._sort_table)

    def from_sort_key(self, key: str) -> str:
        return key.translate(self._unsort_table)

    @cached_property
    def _unsort_table(self) -> dict[int, int]:
        return {key: letter for letter, key in self._sort_table.items()}

    @cached_property
    def _sort_table(self) -> dict[int, int]:
        return str.maketrans(self.alphabet, "".join(sorted(self.alphabet)))

    @cached_property
    def hidden_capitals(self) -> dict[str, str]:
        kept = (letter for letter in self.keep if letter != letter.lower())
        return {letter: chr(tiles.SPARE + at) for at, letter in enumerate(kept)}

    @cached_property
    def _real_tiles(self) -> dict[str, str]:
        return {stand_in: tile for tile, stand_in in self.stand_ins.items()}

    @cached_property
    def _characters(self) -> frozenset[str]:
        return frozenset(self.keyboard)

    # Storing

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str) -> "Language":
        fields = json.loads(text)
        return cls(**{**fields, "code_pages": tuple(fields["code_pages"])})

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickled game may hold a guest's stand-in, so the guests go along."""
        return _unpickled, (self.to_json(), dict(GUESTS) if self.tiling == CLUSTERS else {})


def _unpickled(stored: str, guests: dict[str, str]) -> Language:
    GUESTS.update(guests)
    return Language.from_json(stored)


def _replaced(text: str, pairs: Mapping[str, str]) -> str:
    # On a long text, this is many times faster than `translate` or a pattern.
    for old, new in pairs.items():
        text = text.replace(old, new)
    return text


def _visible(text: str) -> str:
    return text if text.isascii() else _replaced(text, dict.fromkeys(_INVISIBLE, ""))


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
