"""Which mark each colour of a picture's tiles stands for."""

import colorsys
from collections.abc import Sequence

from PIL import Image

from solver.errors import SolverError
from solver.messages import Message
from solver.messages.shares import Say
from solver.rules.colours import meanings, other_colours
from solver.rules.feedback import ABSENT, ELSEWHERE, HIT
from solver.rules.games import Rules
from solver.shares.grid import Tile, TileRow

Fill = tuple[int, ...]

#: Each name's hues end at so many degrees. Letreco's red is at 2, high contrast's orange at 20,
#: Termo's yellow at 38 and its green at 171, and high contrast's blue at 209.
_HUES = {12: "red", 32: "orange", 70: "yellow", 185: "green", 255: "blue", 340: "other", 361: "red"}
#: The most that a grey's channels differ, of 255. Slate greys reach 36, but none is greenish.
_GREY_SPREAD, _GREENISH_SPREAD = 42, 20
#: The least luma of white.
_PALE = 200
#: Games disagree on orange and blue. These are Wordle's shades and Letreco's, with their marks.
_SHADES: dict[Fill, str] = {
    **{(151, 76, 195): HIT, (181, 166, 94): ELSEWHERE},
    **{(97, 174, 83): HIT, (119, 61, 195): ELSEWHERE},
}
_SAME_SHADE = 10
#: Fills of one mark that differ by more, in luma or a chroma, are not one colour with noise.
_SAME_FILL = 20
#: A typed tile's grey may be this near to an absent one's, in luma.
_TYPED_GREY = 8


def is_unmarked(last: TileRow, boards: Sequence[Sequence[TileRow]], rules: Rules) -> bool:
    """Whether a board's last row is only typed, going by the picture's other rows."""
    names = {_name(tile.trim or tile.fill) for tile in last.tiles}
    if len(names) > 1 or last.is_cut:
        return False
    marks = meanings(rules.colours, names) or {}
    if not _is_neutral(last.tiles[0]):  # In Sutom, it has the colour of absent letters.
        is_absent = marks.get(names.pop()) == ABSENT
        has_blanks = any(tile.ink is None for tile in last.tiles)
        return is_absent and (rules.first_letter or has_blanks)
    absent = [
        tile.fill
        for board in boards
        for row in board
        if row.is_legible and (row is not board[-1] or not all(map(_is_neutral, row.tiles)))
        for tile in row.tiles
        if _is_neutral(tile) or _name(tile.fill) == "red"
    ]
    first = last.tiles[0]
    if last.is_hollow or not absent:
        return last.is_hollow or first.has_dark_ink or rules.first_letter
    return not any(abs(first.fill[0] - fill[0]) <= _TYPED_GREY for fill in absent)


def marks_of(rows: Sequence[TileRow], rules: Rules) -> tuple[dict[TileRow, str], list[Message]]:
    """Each row's marks, and any doubt about them. Two colours never stand for one mark."""
    fills = {tile: tile.trim or tile.fill for row in rows for tile in row.tiles}
    names = {tile: _name(fill) for tile, fill in fills.items()}
    meant = _meanings(set(names.values()), rules.colours)
    first: dict[str, Fill] = {}
    for tile, fill in fills.items():
        usual = first.setdefault(meant[names[tile]], fill)
        if not (_is_alike(fill, usual) or (tile.trim and _name(usual) == names[tile])):
            raise SolverError(Say.unknown_colours())
    notes = [Say.marks_from_trim()] if any(tile.trim for tile in fills) else []
    if not notes and any(row.is_hollow for row in rows):  # Its marks are shown in some other way.
        raise SolverError(Say.unknown_colours())
    if len(rows) > 1 and first.keys() == {ABSENT}:
        notes.append(Say.no_colour_seen())
    if " " in rules.colours:  # With one set, the player has said what the colours mean.
        notes += _doubt_orange_and_blue(first, meant)
    return {row: "".join(meant[names[tile]] for tile in row.tiles) for row in rows}, notes


def _meanings(seen: set[str], colours: str) -> dict[str, str]:
    """One player's yellow is another's orange, where it stands for elsewhere."""
    if "other" in seen:
        raise SolverError(Say.unknown_colours())
    if meant := meanings(colours, seen):
        return meant
    for name, other in (("orange", "yellow"), ("yellow", "orange")):
        meant = meanings(colours, seen - {name} | {other})
        if meant and other not in seen and meant[other] == ELSEWHERE:
            return meant | {name: meant[other]}
    raise SolverError(other_colours(seen))


def _doubt_orange_and_blue(fills: dict[str, Fill], meant: dict[str, str]) -> list[Message]:
    """Refuses the shades of a game that has them the other way round, and notes unknown ones."""
    if "blue" not in meant or meant["blue"] == ABSENT or "orange" not in meant:
        return []
    swapped = "blue,orange,grey" if meant["orange"] == HIT else "orange,blue,grey"
    known = {
        mark: [usual for shade, usual in _SHADES.items() if _is_alike(shade, fill, _SAME_SHADE)]
        for mark, fill in fills.items()
        if mark != ABSENT
    }
    if any(usual and mark not in usual for mark, usual in known.items()):
        raise SolverError(Say.swapped_colours(colours=swapped))
    return [] if all(known.values()) else [Say.unfamiliar_colours(colours=swapped)]


def _name(fill: Fill) -> str:
    red, green, blue = Image.new("YCbCr", (1, 1), fill).convert("RGB").tobytes()
    hue = 360 * colorsys.rgb_to_hsv(red, green, blue)[0]
    name = next(name for end, name in _HUES.items() if hue < end)
    spread = max(red, green, blue) - min(red, green, blue)
    if spread >= (_GREENISH_SPREAD if name == "green" else _GREY_SPREAD):
        return name
    return "white" if fill[0] >= _PALE else "grey"


def _is_neutral(tile: Tile) -> bool:
    return not tile.trim and _name(tile.fill) in ("grey", "white")


def _is_alike(one: Fill, other: Fill, within: int = _SAME_FILL) -> bool:
    return all(abs(a - b) <= within for a, b in zip(one, other, strict=True))
