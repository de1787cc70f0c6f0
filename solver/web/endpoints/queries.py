"""Users' SQL in the sandbox, and what helps to write it: the schema and the cookbook."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate, groupby
from pathlib import Path
from typing import Any

from starlette.responses import Response

from solver import SqlResult
from solver.messages.plain import cell_text, csv_lines, distinct
from solver.messages.web import Say
from solver.web import limits
from solver.web.call import Call
from solver.web.limits import Refusal

_WEB = Path(__file__).parent.parent
#: The manual's page is the cookbook's one home. A wheel has a copy inside the package.
_MANUALS = (_WEB / "sql.md", _WEB.parent.parent / "docs" / "sql.md")
_EXAMPLE = re.compile(r"\n\n((?:[^\n]+\n)+)\n```sql\n(.*?)\n```", re.DOTALL)

# What is public has a comment. A macro's name comes with its parameters.
_SCHEMA = """
    WITH objects AS (
        SELECT 1 AS kind, table_name AS name, comment, schema_name, internal FROM duckdb_tables()
        UNION ALL
        SELECT 2, view_name, comment, schema_name, internal FROM duckdb_views()
        UNION ALL
        SELECT 3, function_name || '(' || array_to_string(parameters, ', ') || ')',
               comment, schema_name, internal
        FROM duckdb_functions()
    )
    SELECT kind, name, objects.comment, column_name, data_type, listed.comment
    FROM objects LEFT JOIN duckdb_columns() AS listed
        ON table_name = name AND listed.schema_name = 'main' AND NOT listed.internal
    WHERE objects.schema_name = 'main' AND NOT objects.internal AND objects.comment IS NOT NULL
    ORDER BY kind, name != 'words', name, column_index
"""
_KINDS = {1: "table", 2: "view", 3: "macro"}


def run(call: Call) -> Response | list[dict[str, Any]]:
    """As `solver sql` gives it: all of the rows, or a refusal, but never only some."""
    form = call.choice("format", ("json", "csv"))
    result = _result(call)
    _check_size(result.rows)
    if len(result.rows) > limits.MOST_ROWS:
        raise Refusal(Say.too_many_rows(most=limits.MOST_ROWS), 400)
    if form == "csv":
        return _as_csv(result)
    keys = distinct(result.columns)
    return [dict(zip(keys, row, strict=True)) for row in result.rows]


def rows(call: Call) -> dict[str, Any]:
    """The first rows for the page's table, and the CSV of the same run if it is within the limits.

    The rows are text, as JavaScript rounds long numbers.
    """
    result = _result(call)
    shown = result.rows[: limits.MOST_ROWS_SHOWN]
    _check_size(shown)
    is_whole = len(result.rows) <= limits.MOST_ROWS and _is_small(result.rows)
    return {
        "columns": result.columns,
        "numeric": [_is_numeric(column) for column in zip(*shown, strict=True)],
        "rows": [[None if value is None else cell_text(value) for value in row] for row in shown],
        "more": len(result.rows) > len(shown),
        "csv": "".join(csv_lines(result.columns, result.rows)) if is_whole else None,
    }


def schema(call: Call) -> list[dict[str, Any]]:
    found = call.database.sql(_SCHEMA).rows
    return [
        {
            "kind": _KINDS[kind],
            "name": name,
            "comment": comment,
            "columns": [
                {"name": column, "type": of_type, "comment": about}
                for *_, column, of_type, about in columns
                if column
            ],
        }
        for (kind, name, comment), columns in groupby(found, lambda row: row[:3])
    ]


def cookbook(call: Call) -> list[dict[str, str]]:
    translated = call.voice.locale.translations.gettext
    return [{"title": translated(title), "query": query} for title, query in examples().items()]


def examples() -> dict[str, str]:
    """Each query of the cookbook, by the sentence that stands before it."""
    manual = next(path for path in _MANUALS if path.exists()).read_text("utf-8")
    section = manual.partition("\n## Cookbook")[2].partition("\n## ")[0]
    return {
        " ".join(title.replace("`", "").split()).rstrip(":"): query
        for title, query in _EXAMPLE.findall(section)
    }


def _result(call: Call) -> SqlResult:
    """With one row too many, if there are more."""
    return call.database.sql(
        call.text("query", limits.BODY_KILOBYTES * 1000) or "",
        call.values("parameters"),
        timeout=limits.QUERY_SECONDS,
        limit=limits.MOST_ROWS + 1,
        megabytes=limits.QUERY_MEGABYTES,
    )


def _is_small(found: Sequence[Any]) -> bool:
    sizes = accumulate(len(str(row)) for row in found)
    return all(size <= limits.MOST_RESULT_CHARACTERS for size in sizes)


def _check_size(found: Sequence[Any]) -> None:
    if not _is_small(found):
        raise Refusal(Say.result_too_large(most=limits.MOST_RESULT_CHARACTERS), 400)


def _as_csv(result: SqlResult) -> Response:
    text = "".join(csv_lines(result.columns, result.rows))
    saved_as = {"Content-Disposition": 'attachment; filename="result.csv"'}
    return Response(text, media_type="text/csv", headers=saved_as)


def _is_numeric(column: Sequence[Any]) -> bool:
    return all(type(value) in (int, float, Decimal) for value in column if value is not None)
