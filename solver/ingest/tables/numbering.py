"""Numbered lists. Taken for counts, their numbers would turn a ranking upside down."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from solver.ingest.entries import Row
from solver.ingest.tables.cells import is_marker, unmarked

#: So many numbers in even steps are no chance, wherever their column stands.
_CONVINCING = 10


def are_row_numbers(cells: Sequence[str], *, before_words: bool) -> bool:
    """Whether a column numbers its rows, perhaps with gaps, and perhaps counting down."""
    if 2 * sum(map(is_marker, cells)) > len(cells):
        return True
    if not all(cell.isdecimal() and len(cell) < 10 for cell in cells):
        return False
    numbers = list(map(int, cells))
    if len(numbers) < 3:
        return before_words and numbers in ([0], [1], [0, 1], [1, 2])
    rising = numbers[0] < numbers[-1]
    steps = [b - a if rising else a - b for a, b in pairwise(numbers)]
    if min(steps) < 0 or steps.count(0) > len(steps) / 5:  # A ranking may have a few ties.
        return False
    in_ones = 2 * steps.count(1) >= len(steps)
    if not before_words:
        return rising and in_ones and len(numbers) >= _CONVINCING
    # Counts are seldom listed from the lowest up, and many so close together would tie.
    widest_gaps = 10 if rising else 3 if len(numbers) >= 5 and min(steps) else 0
    return in_ones or sum(steps) <= widest_gaps * len(steps) or _is_thinned(numbers, steps)


def _is_thinned(numbers: list[int], steps: list[int]) -> bool:
    """What is left of a ranking is spread evenly, while counts crowd together at the low end."""
    middle = (median(numbers) - min(numbers)) / sum(steps)
    is_dense = sum(steps) <= 100 * len(steps) and min(numbers) <= 5 * max(steps)
    return len(numbers) >= _CONVINCING and len(set(steps)) > 1 and is_dense and 0.3 < middle < 0.7


def first_marked_row(sample: Sequence[Row]) -> int | None:
    """Where the items start, if most rows have a number or a bullet in one cell with the word."""
    marked = [at for at, row in enumerate(sample) if any(unmarked(c) != c for c in row[:2])]
    if not marked or 2 * len(marked) <= len(sample) - min(marked[0], 3):
        return None
    return marked[0]


def without_markers(rows: Iterator[Row]) -> Iterator[Row]:
    return ([unmarked(cell.strip()) for cell in row] for row in rows)
