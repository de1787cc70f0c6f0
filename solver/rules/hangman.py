"""Hangman: what is on the paper, reading it from text, and the judge."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from solver.errors import SolverError
from solver.language import Language
from solver.language.profile import MAX_WORD_LENGTH
from solver.messages.hangman import Say
from solver.rules.constraints import Constraints

BLANK = "_"
MOST_LIVES = 30

_BLANKS = str.maketrans({".": BLANK, "?": BLANK, "*": BLANK, "…": BLANK * 3, "’": "'", "–": "-"})
_GAPS = " -'"


@dataclass(frozen=True)
class Puzzle:
    """A pattern, such as `_a_a` or `_o_ _ia`, and the letters that missed, in order."""

    pattern: str
    missed: str = ""

    @property
    def parts(self) -> list[str]:
        return re.findall(f"[^{re.escape(_GAPS)}]+", self.pattern)

    @property
    def letter_places(self) -> list[int]:
        """Where in the pattern each letter or blank is: spaces and hyphens are not counted."""
        return [at for at, character in enumerate(self.pattern) if character not in _GAPS]

    @property
    def revealed(self) -> str:
        return "".join(dict.fromkeys("".join(self.parts).replace(BLANK, "")))

    @property
    def tried(self) -> str:
        return self.revealed + self.missed

    @property
    def solved(self) -> bool:
        return BLANK not in self.pattern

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
            return Puzzle(self.pattern, self.missed + letter)
        pairs = zip(self.pattern, secret, strict=True)
        return Puzzle("".join(s if s == letter else shown for shown, s in pairs), self.missed)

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
        return Puzzle("".join(pattern), self.missed + ("" if positions else letter))

    def followed_by(self, later: "Puzzle") -> "Puzzle":
        """The later puzzle, if this one can turn into it."""
        if len(later.pattern) != len(self.pattern):
            raise SolverError(
                Say.pattern_length(
                    pattern=later.pattern, count=len(later.pattern), length=len(self.pattern)
                )
            )
        for at, (old, new) in enumerate(zip(self.pattern, later.pattern, strict=True), 1):
            if old != new and old != BLANK:
                raise SolverError(Say.position_changed(position=at, letter=old))
            if old != new and new in _GAPS:
                raise SolverError(Say.position_is_a_letter(position=at, sign=new))
            if old != new and new in self.revealed:
                raise SolverError(Say.shown_before(letter=new))
        if later == self:
            raise SolverError(Say.nothing_new())
        return later


def parse_puzzle(pattern: str, missed: str, language: Language) -> Puzzle:
    misses = "".join(dict.fromkeys(language.word(re.sub(r"[,\s]", "", missed))))
    puzzle = Puzzle(_parse_pattern(pattern, language), misses)
    if both := [letter for letter in puzzle.revealed if letter in misses]:
        raise SolverError(Say.revealed_and_missed(letter=both[0]))
    if not puzzle.parts:
        raise SolverError(Say.empty_pattern())
    if max(map(len, puzzle.parts)) > MAX_WORD_LENGTH:
        raise SolverError(Say.part_too_long(most=MAX_WORD_LENGTH))
    return puzzle


def _parse_pattern(text: str, language: Language) -> str:
    """A number stands for so many blanks. In a spaced pattern, two spaces part words."""
    spelled = language.spelling(text).translate(_BLANKS).strip()
    if all(len(cell) == 1 and not cell.isdecimal() for cell in spelled.split()):
        spelled = re.sub(r"(?<=\S)\s(?=\S)", "", spelled)
    if re.fullmatch(r"[0-9]{1,2}([\s-]+[0-9]{1,2})*", spelled):
        spelled = re.sub("[0-9]+", lambda number: BLANK * int(number[0]), spelled)
    pattern = language.folded(re.sub(r"[\s/]+", " ", spelled))
    for character in pattern:
        if character not in language.alphabet + BLANK + _GAPS:
            raise SolverError(
                Say.not_in_pattern(
                    text=text,
                    character=character,
                    language=language.code,
                    alphabet=language.written(language.alphabet),
                )
            )
    return pattern
