"""Draws data/glyphs.png: the capitals that a screenshot's letters are compared with.

    apt-get install fonts-clear-sans fonts-croscore fonts-inter
    apt-get install fonts-open-sans fonts-roboto-unhinted
    .venv/bin/python scripts/draw_glyphs.py

The sheet has a row for each font and a column for each letter, and lists its letters inside.
"""

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from solver.shares.letters import BASELINE, CAP_HEIGHT, CELL, SHEET

#: From regular to black, with and without serifs on the I, and tails below the line on J and Q.
FONTS = (
    *("Arimo-Bold.ttf", "ClearSans-Bold.ttf", "Inter-Bold.otf", "OpenSans-ExtraBold.ttf"),
    *("Roboto-Black.ttf", "Roboto-Regular.ttf"),
)
#: Latin with its supplement and first extension, Romanian's commas, Greek, and Cyrillic.
BLOCKS = ((0x41, 0x17F), (0x218, 0x21B), (0x386, 0x3AB), (0x400, 0x42F), (0x490, 0x490))
#: Azerbaijani's schwa, and the German ß, which games show in both cases.
OTHERS = "Əßẞ"
_NO_SUCH_LETTER = "\uffff"


def drawn(letter: str, font: ImageFont.FreeTypeFont) -> Image.Image:
    cell = Image.new("L", (CELL, CELL))
    ImageDraw.Draw(cell).text((CELL / 2, BASELINE), letter, 255, font, anchor="ms")
    return cell


def main() -> None:
    codes = (code for first, last in BLOCKS for code in range(first, last + 1))
    letters = "".join(filter(str.isupper, map(chr, codes))) + OTHERS
    sheet = Image.new("L", (CELL * len(letters), CELL * len(FONTS)))
    for row, name in enumerate(FONTS):
        large = ImageFont.truetype(name, 1000)
        font = large.font_variant(size=1000 * CAP_HEIGHT / -large.getbbox("H", anchor="ls")[1])
        for column, letter in enumerate(letters):
            if (cell := drawn(letter, font)) != drawn(_NO_SUCH_LETTER, font):
                sheet.paste(cell, (column * CELL, row * CELL))
    about = PngInfo()
    about.add_itxt("letters", letters)
    sixteen_greys = sheet.point(lambda grey: round(grey / 17) * 17)
    sixteen_greys.save(SHEET, optimize=True, pnginfo=about)


if __name__ == "__main__":
    main()
