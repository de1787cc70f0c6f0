"""Saving a table for SQL, with the type of each column."""

import csv
import glob
import json
import re
from itertools import chain, islice
from pathlib import Path
from typing import Any

import duckdb

from solver.db.file.sql_text import literal, quoted
from solver.errors import SolverError
from solver.files.columns import EVERY_CELL, MISSING, Columns, is_number, is_word
from solver.files.days import DATE, readings_of
from solver.files.entries import Table
from solver.files.numbers import number_expression
from solver.files.options import Reading
from solver.files.runs import entries_in
from solver.messages import files
from solver.messages.sql import Say

#: A separator between digits: a decimal point or comma, or one between thousands.
_SEPARATED = re.compile("\\d[.,' \u00a0\u202f]\\d")


def save_records(document: Any, path: Path) -> bool:
    """As JSON Lines, with bare values as the column `word`. False if it is rows, or is empty."""
    items = iter([document] if isinstance(document, dict) else document)
    if not (first := list(islice(items, 1))) or isinstance(first[0], list):
        return False
    records = (item if isinstance(item, dict) else {"word": item} for item in chain(first, items))
    with path.open("w", encoding="ascii") as file:
        file.writelines(f"{json.dumps(record)}\n" for record in records)
    return True


def save_cells(table: Table, name: str, reading: Reading, parquet: Path) -> None:
    """DuckDB finds the types, except that numbers with separators are read as counts are."""
    header, sample, rows = table.header, table.sample, table.rows
    is_grid = len(set(map(len, sample))) == 1 and (sample[1:] or not all(map(is_word, sample[0])))
    if table.is_run and not is_grid:
        sample, rows = [], zip(entries_in(rows, sample, phrases=True))
    width = max(map(len, [header or "a", *sample]))
    names = header or (["word"] if width == 1 else [])
    if not names:
        table.notes.append(files.Say.no_header(file=name, cells=sample[0][:4]))
    names = ["".join(names[at : at + 1]) or f"column{at}" for at in range(width)]
    if (column := reading.get("column")) and column != EVERY_CELL:
        Columns(header, sample, name).named(column)
    cells, separated, worded = parquet.with_suffix(".csv"), set[int](), set[int]()
    dates = {at: set[str]() for row in sample for at, cell in enumerate(row) if DATE.match(cell)}
    with cells.open("w", encoding="utf-8", errors="replace", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(names)
        for row in ([cell.strip() for cell in row] for row in rows):
            if any(row[len(header or ()) or width :]):
                raise SolverError(files.Say.table_row_too_wide(file=name, cells=row[:8]))
            writer.writerow([*row[:width], *[""] * (width - len(row))])
            for at, cell in enumerate(row[:width]):
                if at in dates:
                    dates[at].add(cell[:10])
                if at not in worded and cell.lower() not in MISSING and not cell.isdecimal():
                    if not is_number(cell) or "%" in cell:
                        worded.add(at)
                    elif _SEPARATED.search(cell):
                        separated.add(at)
    texts = {0} if width == 1 and not header else set()
    # DuckDB would guess what 01/02/2024 means.
    texts |= {at for at, each in dates.items() if len(readings_of(list(each))) > 1}
    try:
        _convert(cells, parquet, separated - worded - texts, texts, name, reading)
    except duckdb.Error as error:
        reason = str(error).replace(str(cells), name).partition("\n")[0]
        raise SolverError(Say.table_unreadable(file=name, reason=reason)) from None


def _convert(
    cells: Path, parquet: Path, numbers: set[int], texts: set[int], name: str, reading: Reading
) -> None:
    settings = {
        "autoinstall_known_extensions": False,
        "memory_limit": "500MB",
        "temp_directory": "",
    }
    dialect = """header = true, delim = ',', quote = '"', escape = '"', comment = '', skip = 0"""
    with duckdb.connect(config={**settings}) as scratch:  # type: ignore[dict-item]
        scratch.execute("SET enable_progress_bar = false")
        reader = (
            f"read_csv({literal(glob.escape(str(cells)))}, {dialect}, hive_partitioning = false"
        )
        names = scratch.sql(f"FROM {reader}, all_varchar = true)").columns
        types = ", ".join(f"{literal(names[at])}: 'VARCHAR'" for at in numbers | texts)
        rows = f"{reader}, sample_size = -1{f', types = {{{types}}}' * bool(types)})"
        scratch.execute(f"CREATE TABLE cells AS FROM {rows}")
        values = [
            f"{_number(scratch, column, name, reading) if at in numbers else quoted(column)} "
            f"AS {quoted(column)}"
            for at, column in enumerate(names)
        ]
        query = f"COPY (SELECT {', '.join(values)} FROM cells) TO ? (FORMAT parquet)"
        scratch.execute(query, [str(parquet)])


def _number(scratch: duckdb.DuckDBPyConnection, column: str, name: str, reading: Reading) -> str:
    """SQL for a column's numbers; or for its text, if that is such as 1.2.2024."""
    cell = f"cells.{quoted(column)}"
    digits = f"translate(lower(ltrim({cell}, '-+')), ' ''_\u00a0\u202f', '')"
    rows = f"(SELECT {literal(column)} AS spelling, {digits} AS raw_count FROM cells)"
    try:
        size = number_expression(
            scratch, rows, name, reading.get("decimal"), files.Say.unclear_number
        )
    except SolverError as error:
        if error.code == files.Say.unclear_number.code:
            raise
        return cell
    value = f"if(starts_with({cell}, '-'), -1, 1) * {size.replace('raw_count', digits)}"
    is_whole = (
        f"SELECT bool_and(n = round(n) AND abs(n) < 1e15) FROM (SELECT {value} AS n FROM cells)"
    )
    return f"({value})::BIGINT" if scratch.execute(is_whole).fetchall()[0][0] else value
