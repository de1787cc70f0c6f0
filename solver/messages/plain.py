"""Results as plain values for JSON and CSV, the same from every client and in every locale."""

import csv
import io
import json
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import is_dataclass
from decimal import Decimal
from itertools import chain
from typing import Any


def jsonable(value: Any, worded: Callable[[str], str] = str) -> Any:
    """The value as JSON has it, with each message put into words."""
    if isinstance(value, str):
        return worded(value)
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    if is_dataclass(value) or isinstance(value, dict):
        items = value if isinstance(value, dict) else vars(value)
        return {str(key): jsonable(item, worded) for key, item in items.items()}
    if isinstance(value, list | tuple):
        return [jsonable(item, worded) for item in value]
    return str(value)


def cell_text(value: Any) -> str:
    if value is None:
        return "NULL"
    if isinstance(value, float):
        return f"{value:.6g}" if abs(value) < 1e5 else f"{value:.15g}"
    if isinstance(value, bool | list | tuple | dict):
        return json.dumps(jsonable(value), ensure_ascii=False)
    return str(value)


def csv_lines(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> Iterator[str]:
    # The writer quotes a carriage return only if its own line end has one.
    line = io.StringIO()
    writer = csv.writer(line, lineterminator="\r\n")
    for row in chain([columns], rows):
        line.seek(0)
        line.truncate()
        writer.writerow(map(_csv_cell, row))
        yield line.getvalue().removesuffix("\r\n") + "\n"


def _csv_cell(value: Any) -> str:
    if value is None or isinstance(value, float):
        return "" if value is None else repr(value)
    # A spreadsheet would run text that starts like a formula.
    if isinstance(value, str) and (
        value[:1] in ("\t", "\r") or value.lstrip()[:1] in tuple("=+-@")
    ):
        return "'" + value
    return cell_text(value)


def distinct(columns: Sequence[str]) -> list[str]:
    """A query may give two columns one name, and an object would keep only the last."""
    names: list[str] = []
    for column in columns:
        name, copy = column, 0
        while name in names:
            copy += 1
            name = f"{column}_{copy}"
        names.append(name)
    return names
