"""The one plain feedback rule. The SQL macro and the array kernels are tested against it."""

from collections import Counter
from collections.abc import Sequence

from solver.messages import Marks, Message
from solver.messages.games import Say

HIT, ELSEWHERE, ABSENT = "G", "Y", "B"
COLOURS = {HIT: Say.green(), ELSEWHERE: Say.yellow(), ABSENT: Say.grey()}


def feedback(guess: Sequence[str], secret: Sequence[str]) -> str:
    """The marks that a guess earns, such as GBGBG for carro against certo.

    Hits use up their copies of a letter first. The copies left over turn the guess's other
    copies yellow, from the left.
    """
    unmatched = Counter(s for g, s in zip(guess, secret, strict=True) if g != s)
    marks = []
    for guessed, actual in zip(guess, secret, strict=True):
        if guessed == actual:
            marks.append(HIT)
        elif unmatched[guessed]:
            unmatched[guessed] -= 1
            marks.append(ELSEWHERE)
        else:
            marks.append(ABSENT)
    return "".join(marks)


def is_win(marks: str) -> bool:
    return set(marks) == {HIT}


def why_impossible(guess: str, marks: str) -> Message | None:
    """Why no secret at all could give these marks, or None if one could."""
    open_tiles = [tile for tile in zip(guess, marks, strict=True) if tile[1] != HIT]
    for letter in dict.fromkeys(guess):
        own = "".join(mark for guessed, mark in open_tiles if guessed == letter)
        if ABSENT + ELSEWHERE in own:
            return Say.grey_before_yellow(guess=guess, marks=Marks(marks), letter=letter)
        if own.count(ELSEWHERE) > len(open_tiles) - len(own):
            return Say.yellow_has_no_place(guess=guess, marks=Marks(marks), letter=letter)
    return None
