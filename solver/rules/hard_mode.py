"""What the next guess must satisfy in each game's hard mode."""

from collections.abc import Callable, Sequence

from solver.rules.constraints import Constraints, from_rows
from solver.rules.turns import Row


def _wordle(rows: Sequence[Row]) -> Constraints:
    """Greens stay, and each letter is used as often as revealed. Greys may return."""
    known = from_rows(rows)
    return Constraints(hits=known.hits, least=known.least)


def _termo(rows: Sequence[Row]) -> Constraints:
    """Greens stay, no other letter returns to its tile, and the last row's counts bind."""
    known, last = from_rows(rows), from_rows(rows[-1:])
    return Constraints(known.hits, known.misses, last.least, last.most)


HARD_MODES: dict[str, Callable[[Sequence[Row]], Constraints]] = {"wordle": _wordle, "termo": _termo}
