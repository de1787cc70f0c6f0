"""A list's counts, whichever way it writes its numbers, and where its weights come from."""

import re
from dataclasses import replace

import duckdb

from solver.db.file.definitions import macro_text
from solver.errors import SolverError
from solver.ingest.columns import MISSING
from solver.ingest.options import ESTIMATED, SURE, Options
from solver.ingest.staging import Staging, WordColumns
from solver.messages import Text, ingest
from solver.messages.files import Say

_TOTALS = ["total", "totals", "sum", "soma", "suma", "summa", "toplam"]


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


def drop_total_row(scratch: duckdb.DuckDBPyConnection, file: int, count: str) -> str | None:
    """Takes out a spreadsheet's row of totals, and returns its label. The word total stays."""
    dropped = scratch.execute(
        f"""DELETE FROM entries
        WHERE file = $file AND list_contains($labels, spelling) AND (
            SELECT count(*) > 2 AND abs(sum({count}) / max({count}) - 2) < 1e-6
            FROM entries WHERE file = $file
        ) AND {count} = (SELECT max({count}) FROM entries WHERE file = $file)
        RETURNING spelling""",
        {"file": file, "labels": _TOTALS},
    ).fetchall()
    return str(dropped[0][0]) if dropped else None


def count_expression(
    scratch: duckdb.DuckDBPyConnection, file: int, name: str, decimal: str | None
) -> str:
    """SQL for the value of one file's counts."""
    is_word = r"regexp_full_match(spelling, '''?\pL[\pL\pM''’]*')"
    return number_expression(
        scratch, f"(FROM entries WHERE file = {file} AND {is_word})", name, decimal
    )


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


def are_too_even(scratch: duckdb.DuckDBPyConnection, file: int, count: str) -> bool:
    """Some words are used far more than most. Levels, scores, years and ids have no such tail."""
    query = f"""SELECT count(n) >= if(min(n) = max(n), 10, 30) AND max(n) <= 5 * median(n)
        FROM (SELECT {count} AS n FROM entries WHERE file = {file})"""
    return bool(scratch.execute(query).fetchall()[0][0])


#: A word that is no marked answer keeps this share of its weight, for when no answer fits.
NOT_AN_ANSWER = 1e-6

_FROM_COUNTS = "coalesce(nullif(count, 0), (SELECT min(count) / 2 FROM merged WHERE count > 0))"


def weighted_columns(
    staging: Staging, options: Options, has_export: bool, columns: WordColumns
) -> tuple[str, WordColumns]:
    """What the weights are called in the report, and the columns with those weights."""
    if options.uniform:
        called = "equal"
    elif staging.value("SELECT max(count) > 0 FROM merged"):
        called = "chances" if options.chances else "counts"
        columns = replace(columns, weight=_FROM_COUNTS)
    elif options.chances and not has_export:
        raise SolverError(ingest.Say.no_chances())
    elif staging.value("SELECT count(zipf) FROM merged"):
        staging.scratch.execute(f"CREATE SCHEMA solver_core; {macro_text('levelled')}")
        weight = f"solver_core.levelled(coalesce(merged.zipf, 0), {columns.acceptance})"
        called, columns = "wordfreq", replace(columns, weight=weight)
    else:
        called = "equal"
    if has_export:
        called = called if options.uniform else "export"
        kept = columns.acceptance
        if options.acceptance != ESTIMATED:
            kept = f"coalesce(exported.acceptance, {kept})"
        columns = WordColumns(
            weight="1" if options.uniform else f"coalesce(exported.weight, {columns.weight})",
            zipf="CASE WHEN exported.weight IS NULL THEN merged.zipf ELSE exported.zipf END",
            is_answer="coalesce(exported.is_answer, false)",
            acceptance="1" if options.acceptance == SURE else kept,
            sources="exported.sources",
            rows="merged LEFT JOIN exported USING (word)",
        )
    if options.answers is not None:
        is_answer = "word IN (SELECT word FROM answers)"
        others = f"{NOT_AN_ANSWER} * least(({columns.weight})::DOUBLE, 1)"
        weight = f"CASE WHEN {is_answer} THEN 1 ELSE {others} END"
        acceptance = f"CASE WHEN {is_answer} THEN 1 ELSE {columns.acceptance} END"
        called = "answers"
        columns = replace(columns, is_answer=is_answer, weight=weight, acceptance=acceptance)
    return called, columns
