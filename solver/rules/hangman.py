"""Hangman: what is on the paper, reading it from text, and the judge."""

import re
from collections import Counter
from dataclasses import dataclass

from solver.errors import SolverError, UsageError
from solver.language import Language
from solver.language.profile import MAX_WORD_LENGTH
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

    def followed_by(self, later: "Puzzle") -> "Puzzle":
        """The later puzzle, if this one can turn into it."""
        if len(later.pattern) != len(self.pattern):
            raise SolverError(
                f"{later.pattern} has {len(later.pattern)} characters, and the word has "
                f"{len(self.pattern)}. Type the whole pattern, with its blanks."
            )
        for at, (old, new) in enumerate(zip(self.pattern, later.pattern, strict=True), 1):
            if old != new and old != BLANK:
                raise SolverError(f"Position {at} was {old!r}. Keep it there, or undo first.")
            if old != new and new in _GAPS:
                raise SolverError(f"Position {at} is a letter, and cannot become {new!r}.")
            if old != new and new in self.revealed:
                raise SolverError(
                    f"{new!r} was shown before, and a hit shows all its copies. "
                    "If one was left out, undo and type that pattern again."
                )
        return later


def checked_lives(lives: int) -> int:
    if not 1 <= lives <= MOST_LIVES:
        raise UsageError(f"--lives must be from 1 to {MOST_LIVES}, not {lives}.")
    return lives


def parse_puzzle(pattern: str, missed: str, language: Language) -> Puzzle:
    misses = "".join(dict.fromkeys(language.word(re.sub(r"[,\s]", "", missed))))
    puzzle = Puzzle(_parse_pattern(pattern, language), misses)
    if both := [letter for letter in puzzle.revealed if letter in misses]:
        raise SolverError(
            f"{both[0]!r} is both revealed and missed. Take it out of the pattern or the misses."
        )
    if not puzzle.parts:
        raise SolverError("The pattern is empty. Write a _ for each letter, as in _a__o.")
    if max(map(len, puzzle.parts)) > MAX_WORD_LENGTH:
        raise SolverError(f"A word has at most {MAX_WORD_LENGTH} letters. Check the pattern.")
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
                f"{text!r} has {character!r}, which is no blank and not in the {language.code} "
                f"alphabet. Write _ . ? or * for a blank, and these letters: {language.alphabet}"
            )
    return pattern
