"""Formats that state their own structure: JSON, JSON Lines and Parquet.

A list in source code has JSON's shapes, and is made a table in the same way.
"""

import glob
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice, zip_longest
from typing import Any

import duckdb

from solver.errors import SolverError
from solver.ingest import limits
from solver.ingest.entries import Row, Table, cell_text
from solver.ingest.limits import check_entries
from solver.ingest.source_code import Unreadable, declared_lists, lone_literal
from solver.ingest.sources import Source, Text
from solver.messages import Message
from solver.messages.files import Say

_START = re.compile(r'\s*(\[\s*(["\[{\]\d-]|null|true|false|//|/\*)|\{\s*["}])')
_COMMENTS = re.compile(r"\A(?:\s++|//.*+|/\*(?s:.*?)\*/)*+")
#: `[1] casa` starts a numbered list.
_NUMBERED = re.compile(r"\s*\[\d+\][ \t]*\S")
#: As Python prints a list or a dictionary.
_IN_APOSTROPHES = re.compile(r"\s*[\[{][\s\[({]*'")
#: Quoted words, one a line, are plain text unless they use JSON's escapes.
_ESCAPED_LINE = re.compile(r'^"[^"\n]*\\u[^"\n]*"[ \t]*$', re.M)
_MOST_WRAPPERS = 5
_MOST_COLUMNS = 50


def read_json(text: Text, head: str) -> Table | None:
    """None if the text is not meant as JSON."""
    head = _COMMENTS.sub("", head, count=1)
    if _IN_APOSTROPHES.match(head) and text.source.size <= limits.MOST_CODE_BYTES:
        with suppress(Unreadable):
            return _document_table(lone_literal(text.whole()), Say.format_code())
    if not (_START.match(head) or _ESCAPED_LINE.search(head)) or _NUMBERED.match(head):
        return None
    if _is_json_lines(text):
        return _table(Say.format_json_lines(), _line_values(text), text.lines)
    name = text.source.name
    if text.source.size > limits.MOST_JSON_BYTES:
        raise SolverError(Say.json_too_large(file=name, megabytes=limits.MOST_JSON_BYTES >> 20))
    if sum(block.count(",") for block in text.blocks()) > limits.MOST_ENTRIES:
        raise SolverError(Say.json_too_many_values(file=name, most=limits.MOST_ENTRIES))
    try:
        return _document_table(_parsed(text.whole(), name, 1))
    except SolverError:
        with suppress(Unreadable):
            return _document_table(lone_literal(text.whole()), Say.format_code())
        raise


def read_code(text: Text) -> Table | None:
    """Several lists become columns, for the user to choose from. None if there is no list."""
    values = declared_lists(text)
    lists = {name: value for name, value in values.items() if isinstance(value, list)}
    if len(lists) > 1 and all(isinstance(each[0], str) for each in lists.values()):
        return _columns(Say.format_code(), lists)
    if not values:
        return None
    name = max(values, key=lambda each: len(str(values[each])))
    table = _document_table(values[name], Say.format_code())
    if len(values) > 1:
        table.notes.append(Say.one_list_read(name=name, names=list(values)[:_MOST_COLUMNS]))
    return table


def _document_table(document: Any, called: Message | None = None) -> Table:
    document = _unwrapped(document)
    if not isinstance(document, dict):
        items = document if isinstance(document, list) else [document]
        return _table(called or Say.format_json_array(), items, len(items))
    if 0 < len(document) <= _MOST_COLUMNS and all(isinstance(v, list) for v in document.values()):
        return _columns(called or Say.format_json_arrays(), document)
    records = (
        {"key": key, **value} if isinstance(value, dict) else {"key": key, "value": value}
        for key, value in document.items()
    )
    return _table(called or Say.format_json_object(), records, len(document))


def _columns(called: Message, lists: dict[str, list[Any]]) -> Table:
    return Table(called, map(_cells, zip_longest(*lists.values())), list(lists), uneven=True)


def _parsed(source: str, name: str, first_line: int) -> Any:
    try:
        # Python would read a bare NaN as a number, and in a word list it is a word.
        return json.loads(source.lstrip("\ufeff"), parse_constant=str)
    except RecursionError:
        raise SolverError(Say.json_too_deep(file=name)) from None
    except json.JSONDecodeError as error:
        raise SolverError(
            Say.invalid_json(
                file=name, line=error.lineno + first_line - 1, column=error.colno, reason=error.msg
            )
        ) from None
    except ValueError:
        raise SolverError(Say.json_number_too_long(file=name)) from None


def _lines(text: Text) -> Iterator[tuple[int, str]]:
    blocks = text.line_blocks(any_line_end=False)
    lines = chain.from_iterable(block[:-1].split("\n") for block in blocks)
    return ((number, line) for number, line in enumerate(lines, 1) if line.strip())


def _is_json_lines(text: Text) -> bool:
    try:
        first = list(islice(_lines(text), 2))
        return len(first) == 2 and _parsed(first[0][1], "", 1) is not None
    except SolverError:
        return False


def _line_values(text: Text) -> Iterator[Any]:
    return (_parsed(line, text.source.name, number) for number, line in _lines(text))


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


def _table(called: Message, values: Iterable[Any], size: int) -> Table:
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


_READ = "read_parquet(?, hive_partitioning = false, binary_as_string = true)"
_CELLS_AT_ONCE = 500_000


def read_parquet(source: Source) -> Table:
    # DuckDB takes a path for a pattern, so a name such as words[1].parquet needs escaping.
    path = [glob.escape(str(source.path.resolve()))]
    with _connection(source) as connection:
        [(size,)] = connection.execute(f"SELECT count(*) FROM {_READ}", path).fetchall()
        check_entries(size, source.name)
        columns = connection.execute(f"SELECT * FROM {_READ} LIMIT 0", path).description

    def rows() -> Iterator[Row]:
        step = _CELLS_AT_ONCE // len(columns) + 1
        for start in range(0, size, step):
            # The file is closed before any row is handed on, since reading may stop at that row.
            with _connection(source) as connection:
                query = f"SELECT * FROM {_READ} LIMIT {step} OFFSET {start}"
                page = connection.execute(query, path).fetchall()
            yield from ([cell_text(value) for value in row] for row in page)

    return Table(Say.format_parquet(), rows(), [column[0] for column in columns], size)


@contextmanager
def _connection(source: Source) -> Iterator[duckdb.DuckDBPyConnection]:
    settings = {"autoinstall_known_extensions": False, "memory_limit": "500MB"}
    try:
        with duckdb.connect(config={**settings, "temp_directory": ""}) as connection:  # type: ignore[dict-item]
            connection.execute("SET enable_progress_bar = false")
            yield connection
    except (duckdb.Error, UnicodeError, OverflowError) as error:
        raise SolverError(
            Say.damaged_parquet(file=source.name, reason=str(error).splitlines()[0][:200])
        ) from None
