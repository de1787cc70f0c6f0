"""Numbers, whichever way a file writes them."""

import re

import duckdb

from solver.errors import SolverError
from solver.files.columns import MISSING
from solver.messages import Text
from solver.messages.files import Say


def _number(point: str, group: str) -> str:
    """SQL for the count's value with these separators, or NULL if it cannot be read so."""
    plain = rf"(\d+[{point}]?\d*|[{point}]\d+)(e[-+]?\d+)?"
    grouped = rf"[1-9]\d{{0,2}}([{group}]\d{{2,3}})*[{group}]\d{{3}}([{point}]\d+)?"
    value = f"try_cast(replace(replace(raw_count, '{group}', ''), '{point}', '.') AS DOUBLE)"
    fits = f"regexp_full_match(raw_count, '{plain}|{grouped}') AND {value} < 1e100"
    return f"CASE WHEN {fits} THEN {value} END"


_READINGS = {"point": _number(".", ","), "comma": _number(",", ".")}


def tidied(counts: str) -> str:
    """The counts without what only decorates them: spaces between thousands, + and %."""
    if not counts.isascii():  # Arabic, Indic and other digits.
        counts = re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), counts)
    return counts.lower().translate(str.maketrans("", "", " \u00a0\u202f'_+%"))


def number_expression(
    scratch: duckdb.DuckDBPyConnection,
    rows: str,
    name: str,
    decimal: str | None,
    unclear: Text = Say.unclear_decimal,
) -> str:
    """SQL for the rows' `raw_count` as a number. The whole column decides what 1.234 means."""

    def example(condition: str) -> tuple[str, str] | None:
        found = scratch.execute(
            f"SELECT spelling, raw_count FROM {rows} WHERE raw_count NOT IN {MISSING} "
            f"AND NOT regexp_full_match(raw_count, '\\d{{1,99}}') AND {condition} LIMIT 1"
        ).fetchall()
        return found[0] if found else None

    tried = {decimal: _READINGS[decimal]} if decimal else _READINGS
    failures = {way: example(f"{sql} IS NULL") for way, sql in tried.items()}
    fitting = [tried[way] for way, failure in failures.items() if not failure]
    if not fitting:
        unreadable = example(" AND ".join(f"{sql} IS NULL" for sql in tried.values()))
        word, count = unreadable or next(filter(None, failures.values()))
        raise SolverError(Say.unreadable_count(word=word, file=name, text=count[:30]))
    if len(fitting) == 2 and (either := example(" <> ".join(fitting))):
        raise SolverError(unclear(word=either[0], file=name, text=either[1]))
    return fitting[0]
