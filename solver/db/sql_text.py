"""A query as text that people can read, and paste into DuckDB's shell."""

import re
from functools import cache

from sqlalchemy import ClauseElement, Dialect

_STAND_IN = "([\U000f0000-\U0010ffff])"


@cache
def _dialect() -> Dialect:
    import duckdb_sqlalchemy

    # The default style of parameters would double each % in a name.
    return duckdb_sqlalchemy.Dialect(paramstyle="numeric_dollar")


def compiled(query: ClauseElement) -> str:
    return str(query.compile(dialect=_dialect(), compile_kwargs={"literal_binds": True}))


def laid_out(query: ClauseElement) -> str:
    import sqlparse

    return str(sqlparse.format(compiled(query), reindent=True)).strip()


def sql_text(query: ClauseElement | str) -> str:
    text = query if isinstance(query, str) else laid_out(query)
    return re.sub(r"--[^\n]*|'(?:[^']|'')*'", _without_stand_ins, text) + ";"


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _without_stand_ins(found: re.Match[str]) -> str:
    """A tile's stand-in can be neither seen nor typed, so a text names it by its number."""
    if found[0].startswith("--") or not re.search(_STAND_IN, found[0]):
        return found[0]
    pieces = [
        f"chr({ord(piece)})" if re.fullmatch(_STAND_IN, piece) else f"'{piece}'"
        for piece in re.split(_STAND_IN, found[0][1:-1])
        if piece
    ]
    return pieces[0] if len(pieces) == 1 else f"concat({', '.join(pieces)})"
