"""What is known about a secret, in the four forms that become SQL predicates; and hard modes."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce

from solver.errors import SolverError
from solver.language import Language
from solver.messages import Message
from solver.messages.games import Say
from solver.rules.feedback import ABSENT, HIT
from solver.rules.turns import Row


@dataclass(frozen=True)
class Constraints:
    """Facts that all hold. Positions count from 1; facts that conflict leave no word."""

    #: (position, letter): the letter is there.
    hits: frozenset[tuple[int, str]] = frozenset()
    #: (position, letter): the letter is not there.
    misses: frozenset[tuple[int, str]] = frozenset()
    #: (letter, copies): the word has at least that many.
    least: frozenset[tuple[str, int]] = frozenset()
    #: (letter, copies): the word has at most that many. Zero excludes the letter.
    most: frozenset[tuple[str, int]] = frozenset()

    def __and__(self, other: "Constraints") -> "Constraints":
        # A dict keeps the last pair for each letter, so sorting picks the tighter bound.
        return Constraints(
            self.hits | other.hits,
            self.misses | other.misses,
            frozenset(dict(sorted(self.least | other.least)).items()),
            frozenset(dict(sorted(self.most | other.most, reverse=True)).items()),
        )

    def broken_by(self, word: str) -> Message | None:
        """The first fact that the word goes against, or None if it fits."""
        for position, letter in sorted(self.hits):
            if word[position - 1] != letter:
                return Say.must_be(position=position, letter=letter)
        for letter, copies in sorted(self.least):
            if word.count(letter) < copies:
                return Say.must_have(letter=letter, count=copies)
        for letter, copies in sorted(self.most):
            if word.count(letter) > copies:
                return Say.may_not_have(letter=letter, count=copies + 1)
        for position, letter in sorted(self.misses):
            if word[position - 1] == letter:
                return Say.may_not_be(position=position, letter=letter)
        return None


def from_row(guess: str, marks: str) -> Constraints:
    """What one row tells. A grey copy limits a letter's count; it does not ban the letter."""
    tiles = list(enumerate(zip(guess, marks, strict=True), 1))
    shown = Counter(letter for _, (letter, mark) in tiles if mark != ABSENT)
    return Constraints(
        hits=frozenset((at, letter) for at, (letter, mark) in tiles if mark == HIT),
        misses=frozenset((at, letter) for at, (letter, mark) in tiles if mark != HIT),
        least=frozenset(shown.items()),
        most=frozenset((letter, shown[letter]) for _, (letter, mark) in tiles if mark == ABSENT),
    )


def from_rows(rows: Iterable[Row]) -> Constraints:
    return reduce(Constraints.__and__, (from_row(*row) for row in rows), Constraints())


def without_letters(letters: Iterable[str]) -> Constraints:
    return Constraints(most=frozenset((letter, 0) for letter in letters))


@dataclass(frozen=True)
class Facts:
    """What is known of some letters, stated directly rather than as turns."""

    #: Each option with its text: green `1b,2c`, yellow `3a`, contains and exclude `x,y`.
    typed: tuple[tuple[str, str], ...] = ()
    present: Constraints = Constraints()
    excluded: str = ""

    def __bool__(self) -> bool:
        return bool(self.typed)

    def extended(self, language: Language, length: int, **texts: str) -> "Facts":
        earlier = dict(self.typed)
        typed = {
            name: ",".join(filter(None, (earlier.get(name), texts.get(name, "").strip(", "))))
            for name in ("green", "yellow", "contains", "exclude")
        }
        yellows = _placed_letters(typed["yellow"], language, length)
        present = Constraints(
            hits=_placed_letters(typed["green"], language, length),
            misses=yellows,
            least=frozenset((letter, 1) for _, letter in yellows),
        ) & _at_least(language.letters_in(typed["contains"]))
        stated = tuple((name, text) for name, text in typed.items() if text)
        return Facts(stated, present, language.letters_in(typed["exclude"]))

    def with_green(self, position: int, letter: str) -> "Facts":
        typed = dict(self.typed)
        typed["green"] = ",".join(filter(None, (typed.get("green"), f"{position}{letter}")))
        hit = Constraints(hits=frozenset([(position, letter)]))
        return Facts(tuple(typed.items()), self.present & hit, self.excluded)

    def added_to(self, known: Constraints) -> Constraints:
        """A letter that is both present and excluded has no more copies than are known."""
        if not self:
            return known
        known &= self.present
        known &= _at_least(letter for _, letter in known.hits)
        copies = dict(known.least)
        return known & Constraints(most=frozenset((x, copies.get(x, 0)) for x in self.excluded))


def _at_least(letters: Iterable[str]) -> Constraints:
    return Constraints(least=frozenset(Counter(letters).items()))


def _placed_letters(text: str, language: Language, length: int) -> frozenset[tuple[int, str]]:
    placed = set()
    for item in re.findall(r"[^,\s]+", text):
        match = re.fullmatch(r"([0-9]{1,3})(\D+)", item)
        letter = language.word(match[2]) if match else ""
        if not match or len(letter) != 1:
            raise SolverError(Say.unreadable_placement(item=item))
        if not 1 <= int(match[1]) <= length:
            raise SolverError(Say.outside_the_word(item=item, length=length))
        placed.add((int(match[1]), letter))
    return frozenset(placed)


def _wordle(rows: Sequence[Row]) -> Constraints:
    """Greens stay, and each letter is used as often as revealed. Greys may return."""
    known = from_rows(rows)
    return Constraints(hits=known.hits, least=known.least)


def _termo(rows: Sequence[Row]) -> Constraints:
    """Greens stay, no other letter returns to its tile, and the last row's counts bind."""
    known, last = from_rows(rows), from_rows(rows[-1:])
    return Constraints(known.hits, known.misses, last.least, last.most)


HARD_MODES: dict[str, Callable[[Sequence[Row]], Constraints]] = {
    "wordle": _wordle,
    "termo": _termo,
    "strict": from_rows,
}
