"""Draws screens like the games' own, for the tests and the figures of reading pictures."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont


class Theme(NamedTuple):
    page: str
    green: str
    yellow: str
    grey: str
    #: Of a tile that has no mark yet.
    border: str
    typed_ink: str
    key: str
    is_round: bool = False
    #: Of the letter on a marked tile.
    ink: str = "#fff"
    #: Where a mark's colour is: the "fill", or only the "letter" or the "edge". A "disc" is yellow
    #: on an absent tile, and "dashed" tiles are round.
    style: str = "fill"
    #: What a game needs to be told to read it, if its colours are not Wordle's.
    colours: str | None = None


_LETRECO = Theme(
    "#f4f3f1", "#51b36e", "#c79c2e", "#943e3c", "#262523", "#000", "#eee", True
)._replace(colours="green,yellow,red")
THEMES = {
    "termo": Theme("#6e5c62", "#3aa394", "#d3ad69", "#312a2c", "#4c4347", "#fff", "#4c4347", True),
    "light": Theme("#ffffff", "#6aaa64", "#c9b458", "#787c7e", "#878a8c", "#000", "#d3d6da"),
    "dark": Theme("#121213", "#538d4e", "#b59f3b", "#3a3a3c", "#565758", "#fff", "#818384"),
    "contrast": Theme("#ffffff", "#f5793a", "#85c0f9", "#787c7e", "#878a8c", "#000", "#d3d6da"),
    "dark-contrast": Theme("#121213", "#f5793a", "#85c0f9", "#3a3a3c", "#565758", "#fff", "#888"),
    "letreco": _LETRECO,
    "night": _LETRECO._replace(page="#262523", border="#f4f3f1", typed_ink="#fff", key="#444"),
    "colour-blind": _LETRECO._replace(
        green="#2271b2",
        yellow="#d55e00",
        grey="#1d1d1d",
        style="dashed",
        colours="blue,orange,grey",
    ),
    "pale": Theme("#fbfbfb", "#0c8", "#fc0", "#e5e7eb", "#f3f4f6", "#000", "#ddd", True, "#000"),
    "sutom": Theme("#2b2b2b", "#e7002a", "#ffbd00", "#0077c7", "#fff", "#fff", "#555")._replace(
        style="disc", colours="red,yellow,blue"
    ),
    "letters": Theme("#303030", "#0f0", "#ff0", "#808080", "#fff", "#fff", "#555", style="letter"),
    "edges": Theme("#fff", "#1b3", "#ec0", "#888", "#ccc", "#000", "#ddd", False, "#000", "edge"),
}
_KEYS = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
#: Drawn this many times too large and shrunk, so that edges fall between pixels.
_FINER = 2


@dataclass(frozen=True)
class Screen:
    theme: Theme = THEMES["termo"]
    font: str = "DejaVuSans-Bold.ttf"
    #: A tile's side in pixels, and its letter's size and the gap after it as shares of that.
    side: int = 48
    lettering: float = 0.55
    gap: float = 0.08
    abreast: int = 4
    rows: int = 6
    #: A key's height over its width; 0 for no keyboard.
    keys: float = 0
    #: Letters in the row after the last turn.
    typed: str = ""
    #: How many tiles wide a message over the first row is.
    toast: float = 0

    def image(self, turns: Sequence[str]) -> Image.Image:
        """Turns are written as `FORÇA:GBYBB,-`, with the letters as they are to be drawn."""
        guesses = [turn.split(":")[0] for turn in turns]
        boards = list(zip(*(turn.split(":")[1].split(",") for turn in turns), strict=True))
        side, abreast = self.side * _FINER, min(self.abreast, len(boards))
        pitch = side * (1 + self.gap)
        across, down = pitch * len(guesses[0]) + side / 2, pitch * self.rows + side / 2
        width, bottom = abreast * across + side, -(-len(boards) // abreast) * down + side
        key = min(width / 11.5, side)
        size = (int(width), int(bottom + 3.6 * key * self.keys))
        image = Image.new("RGB", size, self.theme.page)
        pen = ImageDraw.Draw(image)
        for at, board in enumerate(boards):
            rows = [(g, marks) for g, marks in zip(guesses, board, strict=True) if marks != "-"]
            rows += [(self.typed, "")] * (set(rows[-1][1]) != {"G"})
            for row, (guess, marks) in enumerate([*rows, *[("", "")] * self.rows][: self.rows]):
                for column in range(len(guesses[0])):
                    left = 0.75 * side + at % abreast * across + column * pitch
                    top = side + at // abreast * down + row * pitch
                    box = (left, top, left + side, top + side)
                    self._tile(pen, box, guess[column : column + 1], marks[column : column + 1])
        marked = dict(zip("".join(guesses), "".join(boards[-1]), strict=False))
        for row, letters in enumerate(_KEYS if self.keys else ()):
            for column, letter in enumerate(letters):
                left = width / 2 + (column - len(letters) / 2) * key * 1.12
                top = bottom + row * key * self.keys * 1.12
                box = (left, top, left + key, top + key * self.keys)
                self._tile(pen, box, letter, marked.get(letter, "key"))
        if self.toast:
            middle, half = 0.75 * side + (across - side / 2 - side * self.gap) / 2, self.toast / 2
            box = (middle - half * side, 0.9 * side, middle + half * side, 1.58 * side)
            pen.rounded_rectangle(box, side / 16, self.theme.typed_ink)
            font = ImageFont.truetype(self.font, side / 4.5)
            pen.text((middle, 1.24 * side), "Great", self.theme.page, font, "mm")
        return image.reduce(_FINER)

    def _tile(self, pen: ImageDraw.ImageDraw, box: Sequence[float], letter: str, mark: str) -> None:
        theme, side = self.theme, box[2] - box[0]
        fills = {"G": theme.green, "Y": theme.yellow, "B": theme.grey, "key": theme.key}
        fill, border = fills.get(mark), None if mark in fills else theme.border
        ink, radius = theme.typed_ink, side / 10 * theme.is_round
        if mark in ("G", "Y", "B"):
            ink = fills[mark] if theme.style == "letter" else theme.ink
            if theme.style in ("letter", "edge"):
                fill, border = None, fill if theme.style == "edge" else theme.border
            elif theme.style != "fill" and mark == "Y":
                pen.rectangle(box, theme.grey if theme.style == "disc" else theme.page)
                radius = side / 2 if theme.style == "disc" else side / 2.5
        pen.rounded_rectangle(box, radius, fill, border, 2 * _FINER)
        for angle in range(0, 360, 30) if theme.style == "dashed" and mark == "Y" else ():
            pen.arc(box, angle, angle + 18, theme.border, round(side / 16))
        font = ImageFont.truetype(self.font, side * self.lettering)
        middle = ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)
        pen.text(middle, letter, ink, font, "mm")


def saved(image: Image.Image, quality: int = 0) -> bytes:
    """As a JPEG of that quality, or else as a PNG."""
    file = io.BytesIO()
    image.save(file, "JPEG" if quality else "PNG", quality=quality, compress_level=1)
    return file.getvalue()
