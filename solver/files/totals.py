"""Leaving out a spreadsheet's row of totals, while the word total stays."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from operator import itemgetter

from solver.files.columns import Columns
from solver.files.entries import Row, batched
from solver.files.numbers import tidied
from solver.messages import Message
from solver.messages.files import Say

_NAMES = ("total", "totals", "sum", "soma", "suma", "summa", "toplam", "grand total", "total geral")
_LABELS = {
    f"{cased(name)}{end}"
    for name in _NAMES
    for end in ("", ":")
    for cased in (str, str.title, str.capitalize, str.upper)
}
_MOST_COLUMNS = 10
#: What parts thousands, and what parts the decimals.
_WRITINGS = ((",", "."), (".", ","))


def without_total(
    rows: Iterator[Row], sample: Sequence[Row], notes: list[Message]
) -> Iterator[Row]:
    """A row that may sum the others is held back until the end, when that is known."""
    columns = Columns(None, sample, "")
    numeric = [at for at in range(columns.width) if columns.holds_numbers(at)][:_MOST_COLUMNS]
    if not numeric:
        yield from rows
        return
    sums = {(at, writing): 0.0 for at in numeric for writing in _WRITINGS}
    held: list[Row] = []
    count = 0

    def shares(row: Row) -> Iterator[float]:
        """Of each sum so far. That of a total is one half."""
        return (_sum([row], *key) / total for key, total in sums.items() if total)

    for batch in batched(rows):
        count += len(batch)
        for key in sums:
            sums[key] += _sum(batch, *key)
        if not _LABELS.isdisjoint(chain.from_iterable(batch)):
            labelled = (row for row in batch if not _LABELS.isdisjoint(row))
            held += (row for row in labelled if max(shares(row), default=0) > 0.499)
            batch = [row for row in batch if row not in held]
        yield from batch
    for row in held:
        if count > 2 and any(math.isclose(share, 0.5, rel_tol=1e-6) for share in shares(row)):
            notes.append(Say.total_left_out(label=min(_LABELS.intersection(row)).lower()))
        else:
            yield row


def _sum(rows: Sequence[Row], at: int, writing: tuple[str, str]) -> float:
    with suppress(ValueError, IndexError, OverflowError):  # Most counts are plain.
        return float(sum(map(int, map(itemgetter(at), rows))))
    total, (group, point) = 0.0, writing
    cells = "\n".join("".join(row[at : at + 1]) for row in rows)
    for cell in tidied(cells).replace(group, "").replace(point, ".").split("\n"):
        with suppress(ValueError):
            total += number if math.isfinite(number := float(cell)) else 0
    return total
