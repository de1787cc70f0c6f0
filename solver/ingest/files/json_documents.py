"""JSON: arrays of words, rows or objects, objects of counts, and JSON Lines."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest
from typing import Any

from solver.errors import SolverError
from solver.ingest.entries import Row, Table, cell_text
from solver.ingest.files.encoding import Text
from solver.ingest.files.limits import MOST_JSON_BYTES
from solver.messages.files import Say

_START = re.compile(r'\s*(\[\s*(["\[{\]\d-]|null|true|false)|\{\s*["}])')
#: Quoted words, one a line, are plain text unless they use JSON's escapes.
_ESCAPED_LINE = re.compile(r'^"[^"\n]*\\u[^"\n]*"[ \t]*$', re.M)
_MOST_WRAPPERS = 5


def is_json(head: str) -> bool:
    return bool(_START.match(head) or _ESCAPED_LINE.search(head))


def read_json(text: Text) -> Table:
    name = text.source.name
    if _is_json_lines(text):
        return _table("JSON Lines", _line_values(text), text.lines)
    if text.source.path.stat().st_size > MOST_JSON_BYTES:
        raise SolverError(Say.json_too_large(file=name, megabytes=MOST_JSON_BYTES >> 20))
    with text.open() as file:
        document = _unwrapped(_parsed(file.read(), name, 1))
    if not isinstance(document, dict):
        items = document if isinstance(document, list) else [document]
        return _table("JSON array", items, len(items))
    values = list(document.values())
    if len(values) <= 50 and values and all(isinstance(value, list) for value in values):
        columns = zip_longest(*values)
        return Table("JSON object of arrays", map(_cells, columns), list(document))
    records = (
        {"key": key, **value} if isinstance(value, dict) else {"key": key, "value": value}
        for key, value in document.items()
    )
    return _table("JSON object", records, len(document))


def _parsed(source: str, name: str, first_line: int) -> Any:
    try:
        # Python would read a bare NaN as a number, and in a word list it is a word.
        return json.loads(source.lstrip("\ufeff"), parse_constant=str)
    except RecursionError:
        raise _too_deep(name) from None
    except json.JSONDecodeError as error:
        raise SolverError(
            Say.invalid_json(
                file=name, line=error.lineno + first_line - 1, column=error.colno, reason=error.msg
            )
        ) from None
    except ValueError:
        raise SolverError(Say.json_number_too_long(file=name)) from None


def _too_deep(name: str) -> SolverError:
    return SolverError(Say.json_too_deep(file=name))


def _is_json_lines(text: Text) -> bool:
    with text.open() as file:
        lines = list(islice((line for line in file if line.strip()), 2))
    try:
        return len(lines) == 2 and _parsed(lines[0], "", 1) is not None
    except SolverError:
        return False


def _line_values(text: Text) -> Iterator[Any]:
    with text.open() as file:
        for number, line in enumerate(file, 1):
            if line.strip():
                yield _parsed(line, text.source.name, number)


def _unwrapped(document: Any) -> Any:
    """The list in {"language": "es", "words": [...]} and the like."""
    for _ in range(_MOST_WRAPPERS):
        if not isinstance(document, dict) or len(document) > 20:
            break
        nested = [value for value in document.values() if isinstance(value, list | dict)]
        big = [value for value in nested if isinstance(value, list) or len(value) > 20]
        if len(nested) != 1 and (len(big) != 1 or len(nested) > 3):
            break
        document = (big or nested)[0]
    return document


def _cells(values: Iterable[Any]) -> Row:
    return [cell_text(value) for value in values]


def _table(called: str, values: Iterable[Any], size: int) -> Table:
    remaining = iter(values)
    sample = list(islice(remaining, 1000))
    items = chain(sample, remaining)
    keys = list(dict.fromkeys(key for item in sample if isinstance(item, dict) for key in item))
    if keys:
        records = (item if isinstance(item, dict) else {keys[0]: item} for item in items)
        return Table(called, (_cells(map(record.get, keys)) for record in records), keys, size)
    if any(isinstance(item, list) for item in sample):
        rows = (_cells(item if isinstance(item, list) else [item]) for item in items)
        return Table(called, rows, size=size)
    return Table(called, ([cell_text(item)] for item in items), ["value"], size)
