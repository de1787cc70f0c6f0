"""Telling which letter a tile's ink is, by comparing it with capitals drawn in a few fonts.

A shape is described by which way its edges face in each part of it, since that changes far less
from font to font than its pixels do. What is above and below the letter is described apart, so
that the dot of an İ counts as much as a stroke.
"""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from solver.errors import SolverError
from solver.language import Language
from solver.messages.shares import Say
from solver.resources import DATA
from solver.shares.grid import Ink, Tile

Floats = NDArray[np.float32]

#: scripts/draw_glyphs.py draws the sheet, in square cells, with these measures in pixels.
SHEET = DATA / "glyphs.png"
CELL, BASELINE, CAP_HEIGHT = 56, 43, 28

#: Each part of a letter is scaled to a square of this side.
_SIDE = 24
#: With five parts across, a heavy M is nearly an H; with more than six, fonts differ too much.
_DIRECTIONS, _PARTS = 8, 6
#: As shares of a capital's height: a narrower letter, such as I, is not stretched further; and
#: accents are looked for between these distances from the letter, clear of an O's overshoot.
_NARROWEST, _ACCENT_FROM, _ACCENT_TO = 0.55, 0.1, 0.42
#: An accent that is there or not then costs 0.16, as much as a quite different letter.
_ACCENT_WEIGHT = 0.4
#: Added for a letter that counts as another. It makes a blurred accent in Turkish Ü, not Û.
_FOLDED_COST = 0.04
#: The ink in the place of an accent, as a share of it: from a speck to the smallest dot.
_SPECK, _DOT = 0.01, 0.05
#: A spell checker's dictionary has a few words with letters such as ᵉ.
_RARE = 0.001


class Alphabet:
    """The shapes of a language's letters, and of the accented ones that count as them."""

    def __init__(self, language: Language, text: str) -> None:
        """`text` has the game's words. A letter that is rare in them need not be drawn."""
        self.letters = language.alphabet
        counts_as = {form: language.normalise(form) for form in _glyphs()}
        self._forms = [
            {
                form: 0 if language.spelling(form) == letter else _FOLDED_COST
                for form in counts_as
                if counts_as[form] == letter
            }
            for letter in self.letters
        ]
        for letter, forms in zip(self.letters, self._forms, strict=True):
            if not forms and text.count(letter) > _RARE * len(text):
                raise SolverError(Say.alphabet_not_drawn(letter=letter))

    def distances(self, tiles: Sequence[Tile]) -> Floats:
        """How unlike each tile of a row is to each letter, going by as much of it as shows."""
        inks = [(t.ink, t.region.top) for t in tiles if t.ink is not None and t.hidden is None]
        edges = np.array([np.add(_extent(ink.max(axis=1)), top) for ink, top in inks])
        # Accents and tails stick out, so the row's lines are those of its shortest letters.
        cap, base = np.percentile(edges[:, 0], 80), np.percentile(edges[:, 1], 20)
        base = max(base, cap + 1)
        rows = []
        for tile in tiles:
            distance = _distance_from(tile, cap - tile.region.top, base - tile.region.top)
            each = ([distance(x) + cost for x, cost in forms.items()] for forms in self._forms)
            rows.append([min(distances, default=1.0) for distances in each])
        return np.array(rows)


def _distance_from(tile: Tile, cap: float, base: float) -> Callable[[str], float]:
    """The tile's distance to a letter, in the font that is most like it."""
    ink = np.zeros((tile.region.height, tile.region.width), np.float32)
    ink = ink if tile.ink is None else tile.ink
    if tile.hidden is None:
        shape = _shape(ink, cap, base)
        return lambda letter: float(((shape - _drawn_shapes(letter)) ** 2).sum(axis=1).min())
    # Part of a letter has no outline to describe, so its pixels are compared.
    shows = _middle(tile.hidden.astype(np.float32), cap, base) < 0.1
    seen = _middle(ink, cap, base)

    def distance(letter: str) -> float:
        drawn = [_middle(each, BASELINE - CAP_HEIGHT, BASELINE) for each in _glyphs()[letter]]
        return float((((np.array(drawn) - seen) * shows) ** 2).mean(axis=(1, 2)).min())

    return distance


def _middle(ink: Ink, cap: float, base: float) -> Floats:
    middle, half = ink.shape[1] / 2, 0.6 * (base - cap)
    return _part(ink, middle - half, cap, middle + half, base)


@cache
def _drawn_shapes(letter: str) -> Floats:
    inks = (ink for ink in _glyphs()[letter] if ink.any())
    return np.array([_shape(ink, BASELINE - CAP_HEIGHT, BASELINE) for ink in inks])


@cache
def _glyphs() -> dict[str, Floats]:
    """Each letter's ink in every font."""
    with Image.open(SHEET) as sheet:
        letters, inks = sheet.info["letters"], np.asarray(sheet) / np.float32(255)
    cells = inks.reshape(-1, CELL, len(letters), CELL)
    return {letter: cells[:, :, at] for at, letter in enumerate(letters)}


def _extent(profile: Floats) -> tuple[float, float]:
    """Where the ink starts and ends along a line, to a fraction of a pixel."""
    padded = np.pad(profile, 1)
    level = padded.max() / 2
    if not level:
        return 0, len(profile)
    first, last = np.flatnonzero(padded >= level)[[0, -1]]
    before = (padded[first] - level) / (padded[first] - padded[first - 1])
    after = (padded[last] - level) / (padded[last] - padded[last + 1])
    return first - 0.5 - before, last - 0.5 + after


def _shape(ink: Ink, cap: float, base: float) -> Floats:
    height = base - cap
    left, right = _extent(ink[max(round(cap), 0) : max(round(base), 1)].max(axis=0, initial=0))
    middle, half = (left + right) / 2, max(right - left, _NARROWEST * height) / 2
    margin = 0.12 * height
    body = _part(ink, middle - half * 1.24, cap - margin, middle + half * 1.24, base + margin)
    start, end = _ACCENT_FROM * height, _ACCENT_TO * height
    described = [_edges(body)]
    for top, bottom in ((cap - end, cap - start), (base + start, base + end)):
        accent = (2 * _part(ink, middle - height / 2, top, middle + height / 2, bottom) - 0.5).clip(
            0, 1
        )
        presence = _ACCENT_WEIGHT * np.interp(accent.mean(), (_SPECK, _DOT), (0, 1))
        # That there is an accent is surer than what it looks like.
        described += [presence * np.array([0.85]), presence * 0.55 * _edges(accent)]
    return np.concatenate(described, dtype=np.float32)


def _part(ink: Ink, left: float, top: float, right: float, bottom: float) -> Floats:
    """A box of the ink, scaled to a square. It may reach outside."""
    rows, columns = (
        _sampling(top, bottom, len(ink), _SIDE),
        _sampling(left, right, ink.shape[1], _SIDE),
    )
    square: Floats = rows @ ink @ columns.T
    return square


def _sampling(start: float, end: float, size: int, count: int) -> Floats:
    """A matrix that takes so many smooth samples of a stretch of a line."""
    step = (end - start) / count
    centres, reach = start + step * (np.arange(count) + 0.5), max(1.5 * step, 1)
    weights: Floats = (1 - np.abs(np.arange(size) + 0.5 - centres[:, None]) / reach).clip(0) / reach
    return weights.astype(np.float32)


_POOLING = _sampling(0, _SIDE, _SIDE, _PARTS) ** 2
_FACINGS = np.arange(_DIRECTIONS, dtype=np.float32)[:, None, None] * 2 * np.pi / _DIRECTIONS


def _edges(square: Floats) -> Floats:
    """How much edge faces each way in each part, as a vector of length one."""
    if not square.any():
        return np.zeros(_DIRECTIONS * _PARTS**2, np.float32)
    down, across = np.gradient(square)
    agreement = np.square(np.cos(np.arctan2(down, across) - _FACINGS).clip(0))
    facing = np.square(agreement) * np.hypot(down, across)
    pooled = (_POOLING @ facing @ _POOLING.T).ravel() ** 0.6
    unit: Floats = pooled / (np.linalg.norm(pooled) or 1)
    return unit
