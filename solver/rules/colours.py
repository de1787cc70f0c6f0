"""A game's colours, and the squares that stand for them in a text.

A set is written `right,elsewhere,absent`. A game has one for each theme, with spaces between.
"""

import re
from collections.abc import Collection

from solver.errors import SolverError, UsageError
from solver.messages import Message
from solver.messages.games import Say
from solver.rules.feedback import ABSENT, ELSEWHERE, HIT

#: Each colour's square, and its disc. The order is that of a guess at which is the best mark.
SQUARES = {
    **{"green": "🟩🟢", "red": "🟥🔴", "orange": "🟧🟠", "yellow": "🟨🟡"},
    **{"blue": "🟦🔵", "white": "⬜⚪", "grey": "⬛⚫"},
}
COLOUR_OF = {symbol: colour for colour, symbols in SQUARES.items() for symbol in symbols}
#: Wordle's, and its high contrast.
USUAL = "green,yellow,grey orange,blue,grey"
LETRECO = "green,yellow,grey green,yellow,red blue,orange,grey"
_SUTOM = "red,yellow,blue"
_SPOKEN = {
    text.code: text
    for text in (Say.green, Say.red, Say.orange, Say.yellow, Say.blue, Say.white, Say.grey)
}
_NEUTRAL = ("white", "grey")
_ALSO_CALLED = {"black": "grey", "gray": "grey"}
#: Slack has :large_green_square:, Discord :green_square:, and both :black_large_square:.
NAMED = re.compile(
    rf":(?:large_)?({'|'.join(SQUARES)}|black)(?:_large)?_(?:square|circle):", re.IGNORECASE
)


def with_squares(text: str) -> str:
    """With squares in place of their names."""
    return NAMED.sub(lambda name: SQUARES[_usual_name(name[1])][0], text)


def parse_colours(text: str) -> str:
    """Sets as a game's row holds them. No colour may have two meanings."""
    sets = [[*map(_usual_name, each.split(","))] for each in re.sub(r"\s*,\s*", ",", text).split()]
    meant = {(colour, at) for each in sets for at, colour in enumerate(each)}
    is_clear = len(meant) == len(dict(meant)) and dict(meant).keys() <= SQUARES.keys()
    if not is_clear or {len(each) for each in sets} != {3}:
        raise UsageError(Say.unreadable_colours(text=text, colours=list(SQUARES), example=_SUTOM))
    return " ".join(map(",".join, sets))


def meanings(colours: str, seen: Collection[str]) -> dict[str, str] | None:
    """Each colour's mark, in the first of the sets that has all that were seen."""
    for each in colours.split():
        names = each.split(",")
        # The absent tile is dark or pale, as the theme is.
        marks = dict.fromkeys(_NEUTRAL if names[2] in _NEUTRAL else (), ABSENT)
        marks |= dict(zip(names, (HIT, ELSEWHERE, ABSENT), strict=True))
        if marks.keys() >= set(seen):
            return marks
    return None


def square_marks(colours: str, text: str) -> dict[str, str]:
    """The mark of each square in the text."""
    seen = {symbol: COLOUR_OF[symbol] for symbol in text if symbol in COLOUR_OF}
    if not (marks := meanings(colours, seen.values())):
        raise SolverError(other_colours(seen.values()))
    return {symbol: marks[colour] for symbol, colour in seen.items()}


def other_colours(seen: Collection[str]) -> Message:
    """Names a set that would read them: a known game's, or else the likeliest."""
    listed = [colour for colour in SQUARES if colour in seen]
    tints = [colour for colour in listed if colour not in _NEUTRAL]
    unseen = [colour for colour in ("green", "yellow") if colour not in tints]
    guessed = sorted([*tints, *unseen[: max(2 - len(tints), 0)]], key=list(SQUARES).index)
    for each in f"{USUAL} {_SUTOM} {LETRECO} {','.join([*guessed, 'grey'][:3])}".split():
        if meanings(each, seen):
            return Say.other_colours(seen=[_SPOKEN[colour]() for colour in listed], colours=each)
    return Say.too_many_colours()


def _usual_name(colour: str) -> str:
    return _ALSO_CALLED.get(colour.lower(), colour.lower())
