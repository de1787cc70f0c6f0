"""A table with no columns: words that follow each other, on one line or many."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from operator import itemgetter

from solver.files.columns import (
    WORD_NAMES,
    Columns,
    filled,
    is_marker,
    is_number,
    plain_name,
)
from solver.files.entries import Row

#: What may end a sentence that lists words.
_STOPS = ".;!…。।۔"
_LABEL = re.compile(r"^[^:]+:\s+")


def is_run(sample: Sequence[Row], *, phrases: bool) -> bool:
    widest = max(map(filled, sample))
    if widest == 1:
        # Cells that are alone in their rows could still belong to different columns.
        return len({row.index(max(row)) for row in sample[len(sample) // 2 :]}) == 1
    first = next(at for at, row in enumerate(sample) if filled(row) > 1)
    rows = [[cell for cell in row if cell] for row in sample[first:]]
    if all(sum(map(is_marker, row)) > 1 for row in rows[: max(1, len(rows) - 1)]):
        return True  # 1. força 2. carro
    return _is_line_of_words(rows[0]) if len(rows) == 1 else _is_wrapped(rows, phrases)


def _is_line_of_words(cells: list[str]) -> bool:
    return len(cells) > 6 or sum(map(is_number, cells)) < len(cells) / 3


def _is_wrapped(rows: list[list[str]], phrases: bool) -> bool:
    has_stop = rows[-1][-1][-1] in _STOPS and not any(row[-1][-1] in _STOPS for row in rows[:-1])
    rows = [[*row[:-1], row[-1].rstrip(_STOPS)][:50] for row in rows]
    columns = Columns(None, rows, "", phrases=phrases)
    if not all(columns.holds_words(at) for at in range(columns.width)):
        return False
    widths = [len(row) for row in rows]
    if max(widths) > 4:
        return True
    if any(plain_name(cell) in WORD_NAMES for cell in rows[0]):
        return False
    cells = list(map(plain_name, chain.from_iterable(rows)))
    in_order = len(cells) > 5 and all(a <= b for a, b in pairwise(cells))
    return has_stop or in_order or widths[-1] < min(widths[:-1]) or len(set(widths)) > 2


def entries_in(rows: Iterable[Row], sample: Sequence[Row], *, phrases: bool) -> Iterator[str]:
    """The cells, without the punctuation and the numbers that only make them a list."""
    if max(map(len, sample)) == 1:
        lines = map(itemgetter(0), rows)
        # Among other words, one with a full stop is an abbreviation.
        stopped = sum(row[0][-1] in _STOPS for row in sample) > max(1, 0.8 * len(sample))
        return map(_without_stop, lines) if stopped and not phrases else lines
    if phrases:
        return (cell for row in rows for cell in row if cell.strip())
    return chain.from_iterable(map(_listed, rows))


def _listed(row: Row) -> list[str]:
    cells = [cell for cell in row if cell.strip() and not (cell[-1] in ".)" and is_marker(cell))]
    if len(cells) > 1:
        cells[0] = _LABEL.sub("", cells[0]).lstrip("[")
    if cells:
        cells[-1] = _without_stop(cells[-1]).rstrip("]")
    return cells


def _without_stop(cell: str) -> str:
    return cell.strip().rstrip(_STOPS) or cell
