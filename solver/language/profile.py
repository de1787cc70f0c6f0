"""A language, and the pipeline that every dictionary entry and typed word goes through."""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property

from solver.errors import SolverError
from solver.messages.language import Say

MAX_WORD_LENGTH = 32

# Soft hyphens, zero-width and direction marks, variation selectors and byte-order marks
# come along when text is pasted, and nobody can see them to take them out.
INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]")


@dataclass(frozen=True)
class Language:
    """Everything that differs between languages."""

    code: str
    #: The letters of the game, in alphabetical order. Empty until it has been inferred.
    alphabet: str = ""
    #: Letters that the game treats as others: in Portuguese, ç counts as c.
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
    stand_ins: Mapping[str, str] = field(default_factory=dict)

    def spelling(self, text: str) -> str:
        """The text in lower case, with its accents composed and kept: FORÇA is força."""
        text = unicodedata.normalize("NFC", INVISIBLE.sub("", text))
        for capital, small in self.lower.items():
            text = text.replace(capital, small)
        # Lowering İ the English way leaves a second dot on the i, here or in an earlier tool.
        return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))

    def folded(self, spelling: str) -> str:
        """The form of a spelling that the game compares: força is forca."""
        for letter, replacement in self.fold.items():
            spelling = spelling.replace(letter, replacement)
        return spelling

    def normalise(self, text: str) -> str:
        """The whole pipeline, without checking that the result is a word."""
        return self.folded(self.spelling(text)).strip()

    def word(self, text: str) -> str:
        """The normalised text, which must have only letters of the alphabet."""
        word = self.normalise(text)
        for letter in word:
            if letter not in self.alphabet:
                raise SolverError(
                    Say.foreign_letter(
                        text=text,
                        letter=letter,
                        language=self.code,
                        alphabet=self.written(self.alphabet),
                    )
                )
        return word

    def spells_a_word(self, spelling: str) -> bool:
        return bool(spelling) and set(self.folded(spelling)) <= set(self.alphabet)

    def written(self, text: str) -> str:
        """Text that has one character for each tile, as people write it."""
        for tile, stand_in in self.stand_ins.items():
            text = text.replace(stand_in, tile)
        return text

    def tiles(self, text: str) -> list[str]:
        """A word or a pattern that was given to people, split into its tiles."""
        return list(text)

    def upper(self, word: str) -> str:
        """The word in capitals, one for each letter, so that it fits tiles."""
        capitals = {small: capital for capital, small in self.lower.items()}
        return "".join(
            capitals.get(letter) or (letter.upper() if len(letter.upper()) == 1 else letter)
            for letter in word
        )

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

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str) -> "Language":
        fields = json.loads(text)
        return cls(**{**fields, "code_pages": tuple(fields["code_pages"])})
