"""Finding the boards among a picture's regions: their rows, and each tile's colour and ink."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

import numpy as np
from numpy.typing import NDArray

from solver.rules.games import Rules
from solver.shares.regions import VIVID, Pixels, Region, numbered_colours, regions

#: From 0 for a tile's own colour to 1 for its letter's.
Ink = NDArray[np.float32]

#: In a smaller tile, an accent is less than a pixel.
_LEAST_SIDE = 14
#: A thinner strip is the blurred edge of a tile, not what is left of one.
_THINNEST = 4
#: Height over width. Some games stretch their tiles sideways; a taller shape is a key.
_FLATTEST, _TALLEST = 0.35, 1.3
#: How far the tiles of one grid may be out of line, as a share of their size.
_SLACK = 0.08
#: White on Wordle's light blue, the faintest letter of any game, differs by 74 in luma.
_LEAST_CONTRAST = 40
#: As a share of its tile's height. Less is a dot that stands for a letter to come.
_LOWEST_LETTER = 0.15
#: A screen of games has a few hundred such shapes. Comparing many more in pairs would be slow.
_MOST_SHAPES = 3000
#: A grey tile with this share of vivid pixels has its mark in them.
_TRIMMED = 0.012


@dataclass(frozen=True, eq=False)
class Tile:
    region: Region
    #: Its luma and chromas.
    fill: tuple[int, ...]
    #: None if it has no letter.
    ink: Ink | None
    has_dark_ink: bool
    #: The colour of its letter or dot, if a grey tile has one.
    trim: tuple[int, ...] | None = None
    #: Which of its pixels lie under a message, if any do.
    hidden: NDArray[np.bool_] | None = None


@dataclass(frozen=True, eq=False)
class TileRow:
    """From left to right. A row that something covers lacks some of its tiles."""

    tiles: list[Tile]
    #: Whether it is lower than the other rows.
    is_cut: bool
    #: Whether every tile is there, with the whole of a letter unless that is `hidden`.
    is_legible: bool
    #: Whether its tiles have the colour of the page around them, as while it is being typed.
    is_hollow: bool

    @property
    def is_whole(self) -> bool:
        return self.is_legible and all(tile.hidden is None for tile in self.tiles)

    @property
    def top(self) -> int:
        return min(tile.region.top for tile in self.tiles)

    @property
    def bottom(self) -> int:
        return max(tile.region.bottom for tile in self.tiles)


#: Each board's rows but the empty ones, and whether more may be above the picture's edge.
Found = tuple[list[list[TileRow]], bool]


class Picture:
    """A picture's regions, among which the boards of any game can be looked for."""

    def __init__(self, pixels: Pixels) -> None:
        self._views = [(pixels, each, regions(each)) for each in numbered_colours(pixels)]

    def boards(self, rules: Rules) -> Found:
        """In reading order, by whichever numbering of the colours shows more whole rows."""
        return max(
            (_find_boards(*view, rules) for view in self._views),
            key=lambda found: sum(row.is_legible for board in found[0] for row in board),
        )


def _find_boards(
    pixels: Pixels, colours: NDArray[np.uint8], everything: Sequence[Region], rules: Rules
) -> Found:
    length = rules.length
    shapes = sorted(filter(_is_solid, everything), key=lambda shape: -shape.area)[:_MOST_SHAPES]
    whole = [
        run
        for run in _runs(shapes, length, rules.boards)
        if not _is_staggered(run, shapes)
        and all(_tile(shape, pixels, colours).ink is not None for shape in run)
    ]
    if not whole:
        return [], False
    # Of all the sizes of tile, the boards' is the one that covers most of the picture.
    families = ([run for run in whole if _same_size(run[0], one[0])] for one in whole)
    family = max(families, key=lambda runs: sum(run[0].width * run[0].height for run in runs))
    height = median(run[0].height for run in family)
    firsts, found, may_be_cropped = {run[0] for run in family}, [], False
    for columns in _distinct_columns(family):
        lines = _lines(shapes, columns, height)
        tiled = [
            _under_toast(line, columns, shapes, pixels, colours)
            or [_tile(shape, pixels, colours, _is_cut(shape, height)) for shape in line]
            for line in lines
        ]
        rows = [_row(tiles, length, height, everything) for tiles in tiled]
        starts_at_edge = rows[0].top < columns[1].left - columns[0].right + height / 4
        may_be_cropped |= starts_at_edge and len(rows) < rules.guesses
        painted = {tile.region.colour for row in rows if row.is_legible for tile in row.tiles}
        played = [
            row
            for row, below in zip(rows, [*rows[1:], None], strict=True)
            if _is_played(row, painted, below)
        ]
        stacks = _stacks(played, height)
        found += [stack for stack in stacks if any(r.tiles[0].region in firsts for r in stack)]
    tops = [board[0].top for board in found]
    # The sort is stable, so the boards of one band stay in order from the left.
    found.sort(key=lambda board: sum(top < board[0].top - height for top in tops))
    return found, may_be_cropped


def _is_solid(region: Region) -> bool:
    is_large = region.width >= _LEAST_SIDE and region.height >= _THINNEST
    return is_large and region.area > 0.4 * region.width * region.height


def _near(one: float, other: float, size: float) -> bool:
    return abs(one - other) <= max(_SLACK * size, 2)


def _same_size(one: Region, other: Region) -> bool:
    return _near(one.width, other.width, one.width) and _near(one.height, other.height, one.height)


def _runs(shapes: Sequence[Region], length: int, boards: int) -> Iterator[list[Region]]:
    """Like shapes in a line, evenly spaced, and as many as a word has. A keyboard has more."""
    chains: list[list[Region]] = []
    for shape in sorted(s for s in shapes if _FLATTEST <= s.height / s.width <= _TALLEST):
        if chain := next((each for each in chains if _continues(each, shape)), None):
            chain.append(shape)
        else:
            chains.append([shape])
    for chain in chains:
        if len(chain) % length == 0 and len(chain) <= length * boards:
            yield from (chain[at : at + length] for at in range(0, len(chain), length))


def _continues(chain: Sequence[Region], shape: Region) -> bool:
    last = chain[-1]
    if not (_near(last.top, shape.top, last.height) and _same_size(last, shape)):
        return False
    if len(chain) == 1:
        return 0 <= shape.left - last.right < 0.6 * last.width
    pitch = (last.left - chain[0].left) / (len(chain) - 1)
    return _near(shape.left - last.left, pitch, 1.5 * pitch)


def _is_staggered(run: Sequence[Region], shapes: Sequence[Region]) -> bool:
    """Whether the line above or below is out of step with it, as on a keyboard."""
    first = run[0]
    astride = [
        shape
        for shape in shapes
        if abs(shape.top - first.top) < 1.5 * first.height
        and first.left < shape.left < run[-1].left
        and _same_size(first, shape)
        and not any(_near(shape.left, each.left, 2 * first.width) for each in run)
    ]
    return len(astride) > 1


def _distinct_columns(runs: Sequence[list[Region]]) -> list[list[Region]]:
    """One run for each place from left to right at which a board stands."""
    kept: list[list[Region]] = []
    for run in runs:
        if not any(_near(run[0].left, other[0].left, 2 * run[0].width) for other in kept):
            kept.append(run)
    return sorted(kept)


def _lines(
    shapes: Sequence[Region], columns: Sequence[Region], height: float
) -> list[list[Region]]:
    """The shapes that stand in the columns, in lines from the top. They may be cut short."""
    low = (shape for shape in shapes if shape.height <= height * (1 + 2 * _SLACK) + 1)
    standing = [part for shape in low for part in _in_columns(shape, columns)]
    lines: list[list[Region]] = []
    for shape in sorted(standing, key=lambda each: each.top):
        if lines and shape.top < max(each.bottom for each in lines[-1]) - 1:
            lines[-1].append(shape)
        else:
            lines.append([shape])
    return [
        sorted(shape for shape in line if 2 * shape.height > max(each.height for each in line))
        for line in lines
    ]


def _in_columns(shape: Region, columns: Sequence[Region]) -> list[Region]:
    """The shape, if it fills a column; or its parts, where blur has run several tiles together."""
    spanned = [c for c in columns if shape.left < (c.left + c.right) / 2 < shape.right]
    size = columns[0].width
    if not spanned or not (
        _near(shape.left, spanned[0].left, size) and _near(shape.right, spanned[-1].right, size)
    ):
        return []
    if len(spanned) == 1:
        return [shape]
    return [shape._replace(left=c.left, right=c.right, area=c.area) for c in spanned]


def _under_toast(
    line: Sequence[Region],
    columns: Sequence[Region],
    shapes: Sequence[Region],
    pixels: Pixels,
    colours: NDArray[np.uint8],
) -> list[Tile]:
    """A row's tiles, if a message lies over its middle, as Wordle's does after a win."""
    first, last = line[0], line[-1]
    if not (_same_size(first, columns[0]) and _same_size(last, first) and len(line) > 1):
        return []
    over = [
        shape
        for shape in shapes
        if columns[0].left < shape.left < shape.right < columns[-1].right
        and shape.width > 0.7 * first.width
        and 0.4 * first.height < shape.height < 2 * first.height
        and min(shape.bottom, first.bottom) - max(shape.top, first.top) > 0.15 * first.height
        and not _near(shape.bottom, first.bottom, 1.5 * first.height)
        and not _near(shape.top, first.top, first.height / 2)
    ]
    if not over:
        return []
    toast, hidden = over[0], np.zeros(colours.shape, bool)
    # A letter of the message's colour joins its region, but is narrower.
    wide = toast.top + np.flatnonzero((toast.of(colours) == toast.colour).mean(axis=1) > 0.7)
    if not len(wide):
        return []
    hidden[max(wide[0] - 2, 0) : wide[-1] + 3, max(toast.left - 2, 0) : toast.right + 2] = True
    tiles = []
    for column in columns:
        cell = first._replace(left=column.left, right=column.right)
        is_hidden = hidden[cell.top : cell.bottom, cell.left : cell.right]
        if is_hidden.mean() > 0.95:
            return []
        cell = cell._replace(colour=int(np.bincount(cell.of(colours)[~is_hidden]).argmax()))
        tiles.append(_tile(cell, pixels, colours, hidden=is_hidden if is_hidden.any() else None))
    return tiles if any(t.hidden is None and t.ink is not None for t in tiles) else []


def _tile(
    region: Region,
    pixels: Pixels,
    colours: NDArray[np.uint8],
    is_cut: bool = False,
    hidden: NDArray[np.bool_] | None = None,
) -> Tile:
    is_own = region.of(colours) == region.colour
    fill = np.median(region.of(pixels)[is_own | ~is_own.any()], axis=0)
    is_own |= False if hidden is None else hidden
    corner = min(region.width, region.height) // 6
    ends = np.r_[:corner, -corner:0]
    is_own[np.ix_(ends, ends)] = False  # The page may show there, in the tile's own colour.
    # Round corners and borders, whole or dashed, have the tile's colour on one side at most.
    is_inside = _is_between(is_own) & (is_cut or _is_between(is_own.T).T)
    is_inside &= True if hidden is None else ~hidden
    lighter = ((region.of(pixels)[..., 0] - fill[0]) * is_inside).astype(np.float32)
    is_dark = bool(lighter.sum() < 0)
    contrast = -lighter if is_dark else lighter
    ink = (contrast / contrast.max()).clip(0) if contrast.max() >= _LEAST_CONTRAST else None
    is_whole = not is_cut and hidden is None
    if ink is not None and is_whole and (ink.max(axis=1) > 0.5).mean() < _LOWEST_LETTER:
        ink = None
    trim = None if hidden is not None else _trim(region.of(pixels), fill)
    return Tile(region, tuple(map(int, fill)), ink, is_dark, trim, hidden)


def _is_between(is_own: NDArray[np.bool_]) -> NDArray[np.bool_]:
    return (is_own.cumsum(axis=1) > 0) & (is_own[:, ::-1].cumsum(axis=1)[:, ::-1] > 0)


def _trim(pixels: Pixels, fill: NDArray[np.float64]) -> tuple[int, ...] | None:
    """JPEG smears a neighbour's chromas over a tile, but leaves its luma as it is."""
    around = pixels[2:-2, 2:-2]
    vividness = np.hypot(around[..., 1] - 128.0, around[..., 2] - 128.0)
    is_vivid = (vividness > VIVID) & (abs(around[..., 0] - fill[0]) > _LEAST_CONTRAST / 2)
    if np.hypot(*(fill[1:] - 128)) > VIVID / 3 or is_vivid.sum() <= _TRIMMED * is_vivid.size:
        return None
    # A screen's smoothing gives white letters fringes of opposite colours, which cancel out.
    if np.hypot(*(around[is_vivid, 1:].mean(axis=0) - 128)) < VIVID:
        return None
    most = around[is_vivid & (vividness >= np.median(vividness[is_vivid]))]
    return tuple(map(int, np.median(most, axis=0)))


def _is_cut(shape: Region, height: float) -> bool:
    return not _near(shape.height, height, 1.5 * height)


def _row(tiles: list[Tile], length: int, height: float, everything: Sequence[Region]) -> TileRow:
    cut = [tile for tile in tiles if _is_cut(tile.region, height)]
    is_legible = (
        len(tiles) == length
        and all(tile.ink is not None or tile.hidden is not None for tile in tiles)
        and not any(tile.ink is not None and tile.ink[[0, -1]].max() > 0.5 for tile in cut)
    )
    first, last = tiles[0].region, tiles[-1].region
    page = {
        each.colour
        for each in everything
        if each.left < first.right
        and last.left < each.right
        and each.top <= first.top < first.bottom <= each.bottom
        and each.height > 1.5 * height
    }
    return TileRow(tiles, bool(cut), is_legible, all(t.region.colour in page for t in tiles))


def _is_played(row: TileRow, painted: set[int], below: TileRow | None) -> bool:
    """Whether it has letters; or, if they are cut away, the colours of the rows that have."""
    if row.is_hollow and not (row.is_legible or (below and below.is_legible)):
        return False
    return any(
        tile.ink is not None or (row.is_cut and tile.region.colour in painted) for tile in row.tiles
    )


def _stacks(rows: Sequence[TileRow], height: float) -> list[list[TileRow]]:
    """The rows, split into boards wherever a gap is wider than those within a board."""
    gaps = [below.top - above.bottom for above, below in pairwise(rows)]
    widest = min(min(gaps, default=0) + 2 * _SLACK * height + 2, 0.8 * height)
    stacks = [list(rows[:1])]
    for gap, row in zip(gaps, rows[1:], strict=True):
        if gap > widest:
            stacks.append([])
        stacks[-1].append(row)
    return stacks
