"""Opening a picture, and finding its regions of one colour."""

import io
import math
import warnings
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from solver.errors import SolverError
from solver.messages import files
from solver.messages.shares import Say
from solver.resources import FilePath, user_path

#: Luma and two chromas for each pixel. JPEG keeps the luma sharp, and blurs the chromas.
Pixels = NDArray[np.uint8]

MOST_MEGAPIXELS, MOST_MEGABYTES = 40, 30
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
#: A larger picture is shrunk to this many pixels, which is more than a phone's screen has.
_WORKING_PIXELS = 5_000_000
#: How far a pixel may be from a colour and still count as it. The luma's is under half of the
#: least step between a tile and its page, which is Termo's green on mauve.
_TOLERANCE = np.array([14, 22, 22])
#: For greys that are nearly their page's, as in Quordle. A noisy picture falls apart under it.
_FINE_TOLERANCE = np.array([5, 22, 22])
#: A colour whose chromas are so far from grey's is vivid.
VIVID = 45
#: Colours are counted in bins of this size.
_BIN = np.array([4, 8, 8], np.uint8)
#: A game has under ten colours. The rest are for whatever else is on the screen.
_MOST_COLOURS = 80
#: A region of fewer pixels is noise, or part of a letter.
_LEAST_AREA = 48


class Region(NamedTuple):
    """The box around touching pixels of one colour. `right` and `bottom` are just outside it."""

    left: int
    top: int
    right: int
    bottom: int
    area: int
    #: Regions of one colour have the same number.
    colour: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def of(self, pixels: Pixels) -> Pixels:
        return pixels[self.top : self.bottom, self.left : self.right]


def open_picture(picture: FilePath | bytes) -> Pixels:
    too_large = Say.picture_too_large(megapixels=MOST_MEGAPIXELS, megabytes=MOST_MEGABYTES)
    raw = picture if isinstance(picture, bytes) else _first_bytes(picture)
    if len(raw) > MOST_MEGABYTES * 10**6:
        raise SolverError(too_large)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(raw), formats=_FORMATS)
            if image.width * image.height > MOST_MEGAPIXELS * 10**6:
                raise SolverError(too_large)
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise SolverError(too_large) from None
    except (OSError, SyntaxError, ValueError):
        is_heic = raw[4:12] in (b"ftypheic", b"ftypheix", b"ftypmif1")
        raise SolverError(Say.picture_is_heic() if is_heic else Say.not_a_picture()) from None
    small = upright.reduce(math.ceil(math.sqrt(upright.width * upright.height / _WORKING_PIXELS)))
    page = Image.new("RGB", small.size, "white")
    page.paste(small, mask=small)
    return np.asarray(page.convert("YCbCr"))


def _first_bytes(path: FilePath) -> bytes:
    try:
        with user_path(path).open("rb") as file:
            return file.read(MOST_MEGABYTES * 10**6 + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise SolverError(files.Say.unreadable_file(file=str(path), reason=reason)) from None


def numbered_colours(pixels: Pixels) -> list[NDArray[np.uint8]]:
    """For each pixel, which of the picture's flat colours it has, from 1; or else 0.

    There are two such numberings: a tolerant one, and a fine one.
    """
    shape = tuple(256 // _BIN.astype(int))
    bins = np.ravel_multi_index(tuple(np.moveaxis(pixels // _BIN, 2, 0)), shape)
    sample = bins[::2, ::2]
    is_flat = (sample[1:, 1:] == sample[:-1, 1:]) & (sample[1:, 1:] == sample[1:, :-1])
    counts = np.bincount(sample[1:, 1:][is_flat], minlength=math.prod(shape))
    cells = np.indices(shape).reshape(3, -1) * _BIN[:, None]
    # In a JPEG, the only tile of a vivid colour may have no flat part at all.
    is_vivid = np.hypot(*(cells[1:] - 128)) > VIVID
    counts += np.bincount(sample.ravel(), minlength=len(counts)) * is_vivid
    return [
        _numbers(counts.copy(), (cells / tolerance[:, None]).astype(np.float32))[bins]
        for tolerance in (_TOLERANCE, _FINE_TOLERANCE)
    ]


def _numbers(counts: NDArray[np.intp], places: NDArray[np.float32]) -> NDArray[np.uint8]:
    """The commonest colours take the bins around them."""
    numbers, nearest = np.zeros(len(counts), np.uint8), np.ones(len(counts))
    for number in range(1, _MOST_COLOURS + 1):
        if counts.max() < _LEAST_AREA / 4:
            break
        distances = ((places - places[:, [counts.argmax()]]) ** 2).sum(axis=0)
        numbers[distances < nearest] = number
        nearest = np.minimum(nearest, distances)
        # A colour that is only just another would take half of a noisy tile's pixels.
        counts[distances < 2] = 0
    return numbers


def regions(colours: NDArray[np.uint8]) -> list[Region]:
    """Joins each run of one colour along a line to the runs that it touches in the next line."""
    width = colours.shape[1]
    is_start = np.ones(colours.shape, bool)
    is_start[:, 1:] = colours[:, 1:] != colours[:, :-1]
    starts = np.flatnonzero(is_start)
    lengths, colour = np.diff(starts, append=colours.size), colours.ravel()[starts]
    touches = (colours[1:] == colours[:-1]) & (colours[1:] > 0) & (is_start[1:] | is_start[:-1])
    places = np.flatnonzero(touches)
    upper, lower = (np.searchsorted(starts, at, "right") - 1 for at in (places, places + width))
    roots = _roots(len(starts), upper, lower)
    areas = np.bincount(roots, lengths).astype(int)
    top, left = np.divmod(starts, width)
    right, bottom = left + lengths, top + 1
    np.minimum.at(left, roots, left.copy())
    np.maximum.at(right, roots, right.copy())
    np.maximum.at(bottom, roots, bottom.copy())
    kept = np.flatnonzero(areas >= _LEAST_AREA)
    columns = (each[kept].tolist() for each in (left, top, right, bottom, areas, colour))
    return [region for region in map(Region, *columns) if region.colour]


def _roots(count: int, one: NDArray[np.intp], other: NDArray[np.intp]) -> NDArray[np.intp]:
    """For each node, the first node that a path of the edges from `one` to `other` leads to."""
    roots = np.arange(count)
    while len(one):
        np.minimum.at(roots, np.maximum(one, other), np.minimum(one, other))
        while (roots != (higher := roots[roots])).any():
            roots = higher
        is_apart = roots[one] != roots[other]
        one, other = roots[one[is_apart]], roots[other[is_apart]]
    return roots
