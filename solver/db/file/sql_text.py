"""A query as text that people can read, and paste into DuckDB's shell."""

import re
from typing import Any

from sqlalchemy import ClauseElement

from solver.db.file.dialect import Dialect
from solver.language.tiles import STAND_IN_RANGE

_DIALECT = Dialect()
_STAND_IN = f"([{STAND_IN_RANGE}])"
_TEXT = "'(?:[^']|'')*'"
#: SQLAlchemy starts a line with FROM and with WHERE. These get one too.
_BREAKS = {
    " AND ": "\n  AND ",
    " ORDER BY ": "\nORDER BY ",
    " GROUP BY ": "\nGROUP BY ",
    " \n": "\n",
}


def compiled(query: ClauseElement) -> str:
    text = str(query.compile(dialect=_DIALECT, compile_kwargs={"literal_binds": True}))
    return re.sub("|".join([_TEXT, *_BREAKS]), lambda found: _BREAKS.get(found[0], found[0]), text)


def with_parameters(statement: ClauseElement) -> tuple[str, list[Any]]:
    """The text, with $1 and so on for the values, which stay bound."""
    state = statement.compile(dialect=_DIALECT).construct_expanded_state()  # type: ignore[attr-defined]
    return state.statement, list(state.positional_parameters)


def sql_text(query: ClauseElement | str) -> str:
    text = query if isinstance(query, str) else compiled(query)
    return re.sub(f"--[^\n]*|{_TEXT}", _without_stand_ins, text) + ";"


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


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
