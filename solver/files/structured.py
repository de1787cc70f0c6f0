"""Formats that state their own structure: JSON, JSON Lines and Parquet.

A list in source code has JSON's shapes, and is made a table in the same way.
"""

import glob
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from typing import Any, NamedTuple

import duckdb

from solver.errors import SolverError
from solver.files import limits
from solver.files.columns import WORD_NAMES, plain_name
from solver.files.entries import Row, Table, cell_text
from solver.files.limits import check_entries
from solver.files.source_code import Unreadable, declared_lists, is_code, lone_literal
from solver.files.sources import Source, Text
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
_DEEPEST = 50


class Node(NamedTuple):
    """A value in a document. An item of a list has that list's key, and is one level deeper."""

    depth: int
    parent: str | None
    key: str | None
    #: None for a list or an object.
    value: str | None


def read_json(text: Text, head: str) -> Table | None:
    """None if the text is not meant as JSON."""
    if _looks_like_json(head) and is_json_lines(text):
        return _table(Say.format_json_lines(), _line_values(text), text.lines)
    found = _lone_document(text, head)
    return found and _document_table(*found)


def _looks_like_json(head: str) -> bool:
    head = _COMMENTS.sub("", head, count=1)
    return bool(_START.match(head) or _ESCAPED_LINE.search(head)) and not _NUMBERED.match(head)


def _lone_document(text: Text, head: str) -> tuple[Any, Message | None] | None:
    """The value of a text that is one literal, and its format if that is not JSON."""
    is_python = _IN_APOSTROPHES.match(_COMMENTS.sub("", head, count=1))
    if is_python and text.source.size <= limits.MOST_CODE_BYTES:
        with suppress(Unreadable):
            return lone_literal(text.whole()), Say.format_code()
    if not _looks_like_json(head):
        return None
    name = text.source.name
    if text.source.size > limits.MOST_JSON_BYTES:
        raise SolverError(Say.json_too_large(file=name, megabytes=limits.MOST_JSON_BYTES >> 20))
    if sum(block.count(",") for block in text.blocks()) > limits.MOST_ENTRIES:
        raise SolverError(Say.json_too_many_values(file=name, most=limits.MOST_ENTRIES))
    try:
        return _parsed(text.whole(), name, 1), None
    except SolverError:
        with suppress(Unreadable):
            return lone_literal(text.whole()), Say.format_code()
        raise


def document_of(text: Text) -> Any:
    """What JSON or source code holds, or else None. JSON Lines are read only as they are used."""
    head = text.head()
    if _looks_like_json(head) and is_json_lines(text):
        return _Lines(text)
    if found := _lone_document(text, head):
        return found[0]
    values = declared_lists(text) if is_code(head) else {}
    return next(iter(values.values())) if len(values) == 1 else values or None


@dataclass(frozen=True)
class _Lines:
    text: Text

    def __iter__(self) -> Iterator[Any]:
        return _line_values(self.text)


def nodes_of(value: Any, above: Node = Node(0, None, None, None)) -> Iterator[Node]:  # noqa: B008
    if isinstance(value, dict):
        items = ((above.key, key, item) for key, item in value.items())
    else:
        items = ((above.parent, above.key, item) for item in value)
    for parent, key, item in items:
        is_nested = isinstance(item, list | dict)
        yield (node := Node(above.depth + 1, parent, key, None if is_nested else cell_text(item)))
        if is_nested and node.depth < _DEEPEST:
            yield from nodes_of(item, node)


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
    table = _shaped(inner := _unwrapped(document), called)
    table.nested = _may_hide_words(document) or _may_hide_words(inner)
    return table


def _may_hide_words(value: Any) -> bool:
    """Whether it is a small object with several lists in it, or with its words in one text."""
    if not isinstance(value, dict) or len(value) > 20:
        return False
    texts = (plain_name(key) for key, item in value.items() if isinstance(item, str))
    nested = sum(isinstance(item, list | dict) for item in value.values())
    return nested > 1 or not WORD_NAMES.isdisjoint(texts)


def _shaped(document: Any, called: Message | None) -> Table:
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


def is_json_lines(text: Text) -> bool:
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
    return Table(called, ([cell_text(item)] for item in items), ["value"] if sample else None, size)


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
