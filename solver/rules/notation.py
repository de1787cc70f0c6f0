"""The ways to write marks: digits, squares, and the colours' initials in three languages."""

import re

from solver.errors import SolverError
from solver.language.profile import INVISIBLE
from solver.messages import Marks
from solver.messages.games import Say
from solver.rules.feedback import ABSENT, ELSEWHERE, HIT

#: What stands in place of the marks of a board that was solved earlier.
SOLVED = "-"
#: Whose letters Y and G are: yellow and green, or yeşil and gri.
NOTATIONS = ("en", "tr")


def _symbols(green: str, yellow: str, grey: str) -> dict[str, str]:
    colours = {HIT: green, ELSEWHERE: yellow, ABSENT: grey}
    return {symbol: mark for mark, symbols in colours.items() for symbol in symbols}


_NEUTRAL = _symbols("2🟩🟧", "1🟨🟦", "0⬛⬜🟥")
_ENGLISH = _symbols("Gg", "Yy", "Bb")
#: Verde, amarelo, and cinza or preto.
_PORTUGUESE = _symbols("Vv", "Aa", "CcPp")
#: Yeşil, sarı and gri.
_TURKISH = _symbols("Yy", "Ss", "Gg")


def is_marks(text: str, notation: str = "en") -> bool:
    """Whether the text is marks alone. Letters of two languages, as in acaba, make a word."""
    symbols = set("".join(_groups(text))) - {SOLVED}
    letters = symbols - set(_NEUTRAL)
    languages = (_own_letters(text, notation), _PORTUGUESE)
    return bool(symbols) and any(letters <= set(known) for known in languages)


def read_groups(text: str, length: int, notation: str = "en") -> list[str]:
    """Each board's marks, as G, Y and B. Only the symbols are checked."""
    known = _NEUTRAL | _PORTUGUESE | _own_letters(text, notation)
    groups = _groups(text)
    if len(groups) >= length and all(len(group) == 1 for group in groups) and SOLVED not in groups:
        groups = ["".join(groups)]  # Tiles with spaces between them.
    if len(groups) == 1 and len(run := groups[0]) % length == 0:
        groups = [run[at : at + length] for at in range(0, len(run), length)]
    return [group if group == SOLVED else _read(group, known, notation) for group in groups]


def unambiguous(marks: str) -> str:
    """Marks that every notation reads alike: letters if a B shows whose they are, else digits."""
    return marks if ABSENT in marks else marks.replace(HIT, "2").replace(ELSEWHERE, "1")


def _own_letters(text: str, notation: str) -> dict[str, str]:
    """Turkish has no B, so marks with a B and no S are English, as in a printed command."""
    is_english = "b" in text.lower() and "s" not in text.lower()
    return _TURKISH if notation == "tr" and not is_english else _ENGLISH


def _groups(text: str) -> list[str]:
    return re.findall(r"[^,|\s]+", INVISIBLE.sub("", text))


def _read(group: str, known: dict[str, str], notation: str) -> str:
    for symbol in group:
        if symbol in _TURKISH and symbol not in known and notation != "tr":
            raise SolverError(Say.turkish_mark(group=group))
        if symbol not in known:
            colours = {"green": Marks(HIT), "yellow": Marks(ELSEWHERE), "grey": Marks(ABSENT)}
            raise SolverError(Say.not_a_mark(symbol=symbol, group=group, **colours))
    return "".join(known[symbol] for symbol in group)
