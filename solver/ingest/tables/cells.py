"""What one cell holds: a word, some text, a number, or the number of an item in a list."""

import re

import regex

#: `1.`, `2)`, `(3)`, `[4]`, `#5` and `6º`. No count is written so.
_MARKER = r"\d+(?:[º°ª]\.?|\.-?|\)|．|、)|\(\d+\)|\[\d+\]|#\d+\.?"
_ONLY_MARKER = re.compile(_MARKER)
_MARKED = re.compile(rf"(?:{_MARKER}|\d+\s*[-–—]|[-*+–](?=\s)|[•·◦▪])\s*(?=[^\d\s])")
_NUMBER = re.compile(rf"[-+]?[.,]?\d[\d.,' _\u00a0\u202f]*([eE][-+]?\d+)?\s*%?|{_MARKER}")
#: Many languages write a letter with one of these. The ʻokina and ー are letters to Unicode too.
_APOSTROPHES = "'’‘`´"
#: Combining marks and joiners, and the signs that stand inside Catalan, Hebrew and Tibetan words.
_WORD = regex.compile(rf"[{_APOSTROPHES}]?\p{{L}}[-\p{{L}}\p{{M}}\p{{Cf}}{_APOSTROPHES}·・׳״་]*")
#: Letters, perhaps with spaces, but nothing that would have been a better separator.
_TEXT = regex.compile(rf"[{_APOSTROPHES}\p{{Cf}}]?\p{{L}}[^\d\t;|,]*")
#: What people and programs write for a count that they lack.
MISSING = ("", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none")
_UNSEEN = "\ufeff\u200b\u200e\u200f"


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def is_word(cell: str) -> bool:
    return bool(_WORD.fullmatch(cell.strip(_UNSEEN)))


def is_text(cell: str) -> bool:
    return bool(_TEXT.fullmatch(unmarked(cell)))


def is_marker(cell: str) -> bool:
    return bool(_ONLY_MARKER.fullmatch(cell))


def unmarked(cell: str) -> str:
    """The cell without the number or the bullet that a list puts before an item."""
    marker = _MARKED.match(cell)
    return cell[marker.end() :] if marker else cell
