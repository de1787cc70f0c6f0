"""A list's counts, whichever way it writes its numbers, and where its weights come from."""

from dataclasses import replace

import duckdb

from solver.db.file.definitions import macro_text
from solver.errors import SolverError
from solver.files.numbers import number_expression
from solver.ingest.options import ESTIMATED, SURE, IngestOptions
from solver.ingest.staging import Staging, WordColumns
from solver.messages import ingest


def count_expression(
    scratch: duckdb.DuckDBPyConnection, file: int, name: str, decimal: str | None
) -> str:
    """SQL for the value of one file's counts."""
    is_word = r"regexp_full_match(spelling, '''?\pL[\pL\pM''’]*')"
    return number_expression(
        scratch, f"(FROM entries WHERE file = {file} AND {is_word})", name, decimal
    )


def are_too_even(scratch: duckdb.DuckDBPyConnection, file: int, count: str) -> bool:
    """Some words are used far more than most. Levels, scores, years and ids have no such tail."""
    query = f"""SELECT count(n) >= if(min(n) = max(n), 10, 30) AND max(n) <= 5 * median(n)
        FROM (SELECT {count} AS n FROM entries WHERE file = {file})"""
    return bool(scratch.execute(query).fetchall()[0][0])


#: A word that is no marked answer keeps this share of its weight, for when no answer fits.
NOT_AN_ANSWER = 1e-6

_FROM_COUNTS = "coalesce(nullif(count, 0), (SELECT min(count) / 2 FROM merged WHERE count > 0))"


def weighted_columns(
    staging: Staging, options: IngestOptions, has_export: bool, columns: WordColumns
) -> tuple[str, WordColumns]:
    """What the weights are called in the report, and the columns with those weights."""
    if options.get("uniform"):
        called = "equal"
    elif staging.value("SELECT max(count) > 0 FROM merged"):
        called = "chances" if options.get("chances") else "counts"
        columns = replace(columns, weight=_FROM_COUNTS)
    elif options.get("chances") and not has_export:
        raise SolverError(ingest.Say.no_chances())
    elif staging.value("SELECT count(zipf) FROM merged"):
        staging.scratch.execute(f"CREATE SCHEMA solver_core; {macro_text('levelled')}")
        weight = f"solver_core.levelled(coalesce({columns.use}, 0), {columns.acceptance})"
        called, columns = "wordfreq", replace(columns, weight=weight)
    else:
        called = "equal"
    if has_export:
        called = called if options.get("uniform") else "export"
        kept = columns.acceptance
        if options.get("acceptance") != ESTIMATED:
            kept = f"coalesce(exported.acceptance, {kept})"
        columns = WordColumns(
            weight="1"
            if options.get("uniform")
            else f"coalesce(exported.weight, {columns.weight})",
            zipf="CASE WHEN exported.weight IS NULL THEN merged.zipf ELSE exported.zipf END",
            is_answer="coalesce(exported.is_answer, false)",
            acceptance="1" if options.get("acceptance") == SURE else kept,
            sources="exported.sources",
            rows="merged LEFT JOIN exported USING (word)",
        )
    if options.get("answers") is not None:
        is_answer = "word IN (SELECT word FROM answers)"
        others = f"{NOT_AN_ANSWER} * least(({columns.weight})::DOUBLE, 1)"
        weight = f"CASE WHEN {is_answer} THEN 1 ELSE {others} END"
        acceptance = f"CASE WHEN {is_answer} THEN 1 ELSE {columns.acceptance} END"
        called = "answers"
        columns = replace(columns, is_answer=is_answer, weight=weight, acceptance=acceptance)
    return called, columns
