"""Dates, whichever way a file writes them. The whole column decides what 01/02/2024 means."""

import re
from collections.abc import Sequence
from datetime import date

DATE = re.compile(r"(?<![\d.])(\d{4}|\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d?)(?!\d)")
#: Where the year, the month and the day stand, if the year is not first.
_ORDERS = ((2, 1, 0), (2, 0, 1))

Days = tuple[date | None, ...]


def readings_of(texts: Sequence[str]) -> list[Days]:
    """The different readings that leave fewest texts without a day. Several mean doubt."""
    found = [DATE.search(text) for text in texts]
    readings = dict.fromkeys(tuple(x and _day(x, order) for x in found) for order in _ORDERS)
    fewest = min(each.count(None) for each in readings)
    return [each for each in readings if each.count(None) == fewest]


def _day(match: re.Match[str], order: Sequence[int]) -> date | None:
    parts = match.group(1, 3, 4)
    year, month, day = parts if len(parts[0]) == 4 else (parts[at] for at in order)
    try:
        return date(int(year), int(month), int(day)) if len(year) == 4 else None
    except ValueError:
        return None
