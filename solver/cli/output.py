"""Results as a table, JSON or CSV."""

import json
import sys
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

from rich.cells import cell_len

from solver.cli import terminal
from solver.cli.voice import for_programs, locale
from solver.messages import LOCALES
from solver.messages.plain import cell_text, csv_lines, distinct, jsonable

Rows = Sequence[Sequence[Any]]

_BAR_EIGHTHS = " ▏▎▍▌▋▊▉"


def show_rows(columns: Sequence[str], rows: Rows, form: str) -> None:
    if form == "json":
        keys = distinct(columns)
        show_json([dict(zip(keys, row, strict=True)) for row in rows])
    elif form == "csv":
        show_csv(columns, rows)
    else:
        terminal.show(table(columns, rows))


def show_records(records: Sequence[Any], columns: str, form: str) -> None:
    """The named attributes of some objects."""
    names = columns.split()
    show_rows(names, [[getattr(record, name) for name in names] for record in records], form)


def show_json(value: Any) -> None:
    """Compact, but with each item of a list, or each key of an object, on its own line."""
    plain = jsonable(value, for_programs)
    if isinstance(plain, dict):
        lines, ends = [f"{_dumped(key)}: {_dumped(item)}" for key, item in plain.items()], "{}"
    else:
        lines, ends = list(map(_dumped, plain)), "[]"
    terminal.show(ends[0] + ",\n ".join(lines) + ends[1])


def show_csv(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    terminal.progress.end()
    lines = csv_lines(columns, rows)
    sys.stdout.writelines(map(terminal.safe, lines) if sys.stdout.isatty() else lines)


def table(columns: Sequence[str], rows: Rows) -> str:
    """Aligned columns; or, if those would not fit the terminal, one block for each row."""
    names = [terminal.safe(name) for name in columns]
    cells = [[terminal.safe(cell_text(value)) for value in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(names, *cells, strict=True)]
    too_wide = sys.stdout.isatty() and sum(widths) + 2 * len(widths) - 2 > terminal.width()
    if cells and (too_wide or any("\n" in cell for row in cells for cell in row)):
        return "\n\n".join(fields(zip(names, row, strict=True)) for row in cells)
    numeric = [
        all(_is_figure(row[at]) for row in rows[:100] if row[at] is not None)
        for at in range(len(names))
    ]

    def line(row: Sequence[str]) -> str:
        gaps = (" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        padded = zip(row, gaps, numeric, strict=True)
        return "  ".join(
            gap + cell if right else cell + gap for cell, gap, right in padded
        ).rstrip()

    return "\n".join([terminal.styled(line(names), bold=True), *map(line, cells)])


def fields(pairs: Iterable[tuple[str, str]]) -> str:
    """Labels with their values beside them."""
    listed = list(pairs)
    indent = " " * (max(len(label) for label, _ in listed) + 2)
    lines = (
        label.ljust(len(indent)) + value.replace("\n", "\n" + indent) for label, value in listed
    )
    return terminal.wrapped(terminal.safe("\n".join(lines)), indent)


def bar(share: float, width: int = 30) -> str:
    full, part = divmod(max(round(share * width * 8), share > 0), 8)
    return ("█" * full + _BAR_EIGHTHS[part]).rstrip()


def number(value: float, decimals: int = 0) -> str:
    return LOCALES[locale()].number(value, decimals)


def percent(share: float, decimals: int | None = None) -> str:
    return LOCALES[locale()].percent(share, decimals)


def _is_figure(value: Any) -> bool:
    if isinstance(value, str):
        return value.strip("<>%-+").replace(",", "").replace(".", "").isdecimal()
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def _dumped(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() else json.dumps(value)
