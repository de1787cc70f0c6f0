"""Hangman: what is on the paper, reading it from text, and the judge."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from solver.errors import SolverError
from solver.language import Language
from solver.language.profile import MAX_WORD_LENGTH
from solver.messages.hangman import Say
from solver.rules.constraints import Constraints

BLANK = "_"
MOST_LIVES = 30
MOST_PARTS = 20

#: Other ways to type a blank or a sign, unless the alphabet has them as letters.
_TYPED = {".": BLANK, "?": BLANK, "*": BLANK, "’": "'", "–": "-", "/": " "}
#: These are blanks, unless the pattern has other blanks and they only ever close a word.
_STOPS = ".?…"
_STOP_IN_A_WORD = re.compile(rf"(^|[\s/])[{_STOPS}]|[{_STOPS}][\w*]")
#: Numbers with nothing but spaces and punctuation around them.
_LENGTHS = re.compile(r"[^\w*]*([0-9]{1,2}([^\w*]+|$))+")
#: As people tell lengths: 3 e 5, or 6 letters.
_AMONG_LENGTHS = re.compile(
    r"(?<=[0-9])\s*(\+|\b(e|and|ve)(?=\s+[0-9])|(letters?|letras?|harf(li)?)\b)", re.I
)
_LENGTHS_AND_CATEGORY = re.compile(r"\s*((?:[0-9]{1,2}[\s,-]+)+)([^\W\d_][^\d_*]+)")
#: A hyphen joins two words, so these can only be blanks.
_LOOSE_DASH = re.compile(r"--|(^|[\s/])-|-($|[\s/])")


@dataclass(frozen=True)
class Puzzle:
    """A pattern, such as `_a_a` or `_o_ _ia`, and the letters that missed, in order."""

    pattern: str
    missed: str = ""
    #: The pattern's characters that are no letters: the space, and any digits and punctuation.
    signs: str = " "
    #: The whole secrets that were called and were wrong, with one space between their words.
    wrong: tuple[str, ...] = ()

    @property
    def parts(self) -> list[str]:
        return re.findall(f"[^{re.escape(self.signs)}]+", self.pattern)

    @property
    def letter_places(self) -> list[int]:
        """Where in the pattern each letter or blank is: signs are not counted."""
        return [at for at, character in enumerate(self.pattern) if character not in self.signs]

    @property
    def revealed(self) -> str:
        return "".join(dict.fromkeys("".join(self.parts).replace(BLANK, "")))

    @property
    def tried(self) -> str:
        return self.revealed + self.missed

    @property
    def lives_lost(self) -> int:
        return len(self.missed) + len(self.wrong)

    @property
    def solved(self) -> bool:
        return BLANK not in self.pattern

    def filled(self, words: Sequence[str]) -> str:
        """The pattern with these words in place of its parts."""
        remaining = iter(words)
        return re.sub(f"[^{re.escape(self.signs)}]+", lambda _: next(remaining), self.pattern)

    def constraints(self, part: str) -> Constraints:
        """A hit shows every copy, so a tried letter is in none of the blanks."""
        copies = Counter(part)
        return Constraints(
            hits=frozenset((at, letter) for at, letter in enumerate(part, 1) if letter != BLANK),
            most=frozenset((letter, copies[letter]) for letter in self.tried),
        )

    def judged(self, letter: str, secret: str) -> "Puzzle":
        """The puzzle after trying a letter against the secret."""
        if letter not in secret:
            return replace(self, missed=self.missed + letter)
        pairs = zip(self.pattern, secret, strict=True)
        return replace(self, pattern="".join(s if s == letter else shown for shown, s in pairs))

    def played(self, letter: str, positions: Sequence[int]) -> "Puzzle":
        """The puzzle with a letter at these positions, counted from 1. With none, it missed."""
        if letter in self.tried:
            told = Say.already_missed if letter in self.missed else Say.already_revealed
            raise SolverError(told(letter=letter))
        places, pattern = self.letter_places, list(self.pattern)
        for position in positions:
            if not 1 <= position <= len(places):
                raise SolverError(Say.no_such_position(position=position, length=len(places)))
            if self.pattern[places[position - 1]] != BLANK:
                raise SolverError(Say.position_filled(position=position))
            pattern[places[position - 1]] = letter
        return replace(
            self, pattern="".join(pattern), missed=self.missed + letter * (not positions)
        )

    def without(self, secret: str) -> "Puzzle":
        """The puzzle after a wrong call of the whole secret."""
        if secret in self.wrong:
            raise SolverError(Say.already_called(word=secret))
        words = secret.split()
        if list(map(len, words)) != list(map(len, self.parts)) or words == self.parts:
            raise SolverError(Say.call_does_not_fit(word=secret, pattern=self.pattern))
        return replace(self, wrong=(*self.wrong, secret))

    def followed_by(self, later: "Puzzle") -> "Puzzle":
        """The later puzzle, if this one can turn into it."""
        if len(later.pattern) != len(self.pattern):
            raise SolverError(
                Say.pattern_length(
                    pattern=later.pattern, count=len(later.pattern), length=len(self.pattern)
                )
            )
        # With no other blank left beside it, a stop was read as one.
        pairs = zip(self.pattern, later.pattern, strict=True)
        stopped = "".join(old if old in _STOPS and new == BLANK else new for old, new in pairs)
        later = replace(self, pattern=stopped, signs="".join(sorted({*self.signs, *later.signs})))
        for at, (old, new) in enumerate(zip(self.pattern, later.pattern, strict=True), 1):
            if old != new and old != BLANK:
                raise SolverError(Say.position_changed(position=at, letter=old))
            if old != new and new in later.signs:
                raise SolverError(Say.position_is_a_letter(position=at, sign=new))
            if old != new and new in self.revealed:
                raise SolverError(Say.shown_before(letter=new))
        if later == self:
            raise SolverError(Say.nothing_new())
        return later


def told_shape(text: str) -> tuple[str, str | None]:
    """The pattern that starts a game, and the category if that follows its lengths: 6 animal."""
    if re.search(r"[_*]", text) or not text.lstrip()[:1].isdigit():
        dashes_are_blanks = _LOOSE_DASH.search(text) and not re.search(r"[_*.?…0-9]", text)
        return text.replace("-", BLANK) if dashes_are_blanks else text, None
    text = _AMONG_LENGTHS.sub(" ", text)
    found = _LENGTHS_AND_CATEGORY.fullmatch(text)
    return (found[1].rstrip(" ,-"), found[2].strip()) if found else (text.strip(), None)


def parse_puzzle(pattern: str, missed: str, language: Language) -> Puzzle:
    misses = "".join(dict.fromkeys(language.letters_in(missed)))
    shown = _parse_pattern(pattern, language)
    signs = sorted({" ", *(each for each in shown if _is_sign(each, language))} - {BLANK})
    puzzle = Puzzle(shown, misses, "".join(signs))
    if both := [letter for letter in puzzle.revealed if letter in misses]:
        raise SolverError(Say.revealed_and_missed(letter=both[0]))
    if not puzzle.parts:
        raise SolverError(Say.empty_pattern())
    if len(puzzle.parts) > MOST_PARTS:
        raise SolverError(Say.too_many_parts(most=MOST_PARTS))
    if max(map(len, puzzle.parts)) > MAX_WORD_LENGTH:
        raise SolverError(Say.part_too_long(most=MAX_WORD_LENGTH))
    return puzzle


def secret_of(text: str, language: Language) -> str | None:
    """The text's words as the game compares them, one space apart; None if it cannot be played."""
    return as_secret(language.normalise(text), language)


def as_secret(tiles: str, language: Language) -> str | None:
    """The same, for a text that is normalised already."""
    for other in set(tiles.strip(language.alphabet)):
        if _is_sign(other, language):
            tiles = tiles.replace(other, " ")
        elif other not in language.alphabet:
            return None
    words = tiles.split()
    fits = 0 < len(words) <= MOST_PARTS and max(map(len, words)) <= MAX_WORD_LENGTH
    return " ".join(words) if fits else None


def hidden(secret: str) -> Puzzle:
    """The puzzle that a benchmark starts with."""
    return Puzzle(re.sub("[^ ]", BLANK, secret))


def pattern_of(text: str, language: Language) -> str:
    """What a game shows of a secret: blanks, and the signs that cannot be read as blanks."""
    shown = (
        BLANK if x in language.alphabet else " " if x in "_*…" else x
        for x in language.normalise(text)
    )
    return "/".join(re.sub(r"[.?](?!$)", " ", "".join(shown)).split())


def _is_sign(character: str, language: Language) -> bool:
    """Whether games show it from the start, as they do spaces, digits and punctuation."""
    if language.is_letter(character):
        return False
    return character.isspace() or unicodedata.category(character)[0] in "NPS"


def _parse_pattern(text: str, language: Language) -> str:
    """Numbers with no blank are the words' lengths. In a spaced pattern, two spaces part words."""
    pattern = language.normalise(text)
    if _LENGTHS.fullmatch(pattern) and not re.search(rf"(^|[\s/])[{_STOPS}]", pattern):
        pattern = re.sub("[0-9]+", lambda number: BLANK * int(number[0]), pattern)
    elif all(len(cell) == 1 for cell in pattern.split()):
        pattern = re.sub(r"(?<=\S)\s(?=\S)", "", pattern)
    stops = _STOPS if BLANK in pattern and not _STOP_IN_A_WORD.search(pattern) else ""
    pattern = pattern.replace("…", "...")
    plain = (
        each if language.is_letter(each) or each in stops else _TYPED.get(each, each)
        for each in pattern
    )
    pattern = re.sub(r"\s+", " ", "".join(plain)).strip()
    for character in pattern:
        if not language.is_letter(character) and not _is_sign(character, language):
            raise SolverError(
                Say.not_in_pattern(
                    text=text,
                    character=character,
                    language=language.code,
                    alphabet=language.alphabet_text,
                )
            )
    return pattern
