"""Which mark each colour of a picture's tiles stands for."""

import colorsys
from collections.abc import Sequence

from PIL import Image

from solver.errors import SolverError
from solver.messages import Message
from solver.messages.shares import Say
from solver.rules.feedback import ABSENT, ELSEWHERE, HIT
from solver.shares.grid import Tile, TileRow

#: Each name's hues end at so many degrees. Letreco's red is at 2, high contrast's orange at 20,
#: Termo's yellow at 38 and its green at 171, and high contrast's blue at 209.
_HUES = {12: "red", 32: "orange", 70: "yellow", 185: "green", 255: "blue", 340: "other", 361: "red"}
#: The most that a grey's channels differ, of 255. Slate greys reach 36, but none is greenish.
_GREY_SPREAD, _GREENISH_SPREAD = 42, 20
_MARKS = {"green": HIT, "yellow": ELSEWHERE, "blue": ELSEWHERE, "grey": ABSENT, "red": ABSENT}
#: Wordle's, as luma and chromas. Another game's orange and blue may be the other way round.
_HIGH_CONTRAST = {"orange": (151, 76, 195), "blue": (181, 166, 94)}
#: Fills of one mark that differ by more, in luma or a chroma, are not one colour with noise.
_SAME_FILL = 20


def colour_name(tile: Tile) -> str:
    red, green, blue = Image.new("YCbCr", (1, 1), tile.fill).convert("RGB").tobytes()
    hue = 360 * colorsys.rgb_to_hsv(red, green, blue)[0]
    name = next(name for end, name in _HUES.items() if hue < end)
    spread = max(red, green, blue) - min(red, green, blue)
    return "grey" if spread < (_GREENISH_SPREAD if name == "green" else _GREY_SPREAD) else name


def is_unmarked(last: TileRow, others: Sequence[TileRow]) -> bool:
    """Whether a board's last row is only typed, going by the picture's other rows."""
    if any(colour_name(tile) != "grey" for tile in last.tiles):
        return False
    tiles = (tile for row in others for tile in row.tiles)
    if absent := [tile for tile in tiles if colour_name(tile) in ("grey", "red")]:
        return not any(_is_alike(last.tiles[0].fill, tile.fill) for tile in absent)
    return last.is_hollow or last.tiles[0].has_dark_ink


def marks_of(rows: Sequence[TileRow]) -> tuple[dict[TileRow, str], list[Message]]:
    """Each row's marks, and any doubt about them. Two colours never stand for one mark."""
    names = {tile: colour_name(tile) for row in rows for tile in row.tiles}
    seen = set(names.values())
    # Beside green, orange is some game's yellow. In high contrast it takes green's place.
    meanings = _MARKS | {"orange": ELSEWHERE if "green" in seen else HIT}
    fills: dict[str, Sequence[int]] = {}
    for tile, name in names.items():
        mark = meanings.get(name)
        if not mark or not _is_alike(tile.fill, fills.setdefault(mark, tile.fill)):
            raise SolverError(Say.unknown_colours())
    marks = {row: "".join(meanings[names[tile]] for tile in row.tiles) for row in rows}
    is_unfamiliar = any(
        not _is_alike(tile.fill, _HIGH_CONTRAST[name])
        for tile, name in names.items()
        if name == "blue" or (name == "orange" and "green" not in seen)
    )
    return marks, [Say.unfamiliar_colours()] if is_unfamiliar else []


def _is_alike(one: Sequence[int], other: Sequence[int]) -> bool:
    return all(abs(a - b) <= _SAME_FILL for a, b in zip(one, other, strict=True))
