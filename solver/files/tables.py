"""A user's file as a table for SQL, read by the code that reads word lists."""

import csv
import json
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path

import duckdb

from solver.db.file.sandbox import OwnTable
from solver.db.file.sql_text import literal, quoted
from solver.errors import SolverError, UsageError
from solver.files.columns import MISSING, PHRASE_NAMES, WORD_NAMES, Columns, is_number, plain_name
from solver.files.delimited import read_tabular
from solver.files.entries import Row, Table
from solver.files.layout import header_of, recurs, titles_noted
from solver.files.numbers import number_expression
from solver.files.opening import opened, scratch_folder
from solver.files.options import Listed, Options
from solver.files.sources import PARQUET, SPREADSHEETS, Source, as_text
from solver.files.spreadsheet import read_spreadsheet
from solver.files.structured import document_of
from solver.language import Language
from solver.messages import Message, files
from solver.messages.sql import Say
from solver.progress import Progress

_SAMPLE_ROWS = 1000
_NAMES = WORD_NAMES | PHRASE_NAMES | {"guess"}
_TABLE_SUFFIX = re.compile(r"\.(csv|tsv|xlsx?|ods)(\.gz)?$", re.IGNORECASE)
_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+.*")
#: A separator between digits: a decimal point or comma, or one between thousands.
_SEPARATED = re.compile("\\d[.,' \u00a0\u202f]\\d")


@contextmanager
def own_tables(
    lists: Mapping[str, Listed], options: Options, progress: Progress
) -> Iterator[list[OwnTable]]:
    for name in lists:
        if not isinstance(name, str) or not re.fullmatch(r"[^\W\d]\w*", name):
            raise UsageError(Say.bad_table_name(name=name))
    with scratch_folder() as folder:
        tables = []
        for name, listed in lists.items():
            source = opened(listed, Path(folder), options.member)
            table, notes = own_table(name, source, Language("und"), options, Path(folder))
            tables.append(table)
            for note in notes:
                progress(note, None)
        yield tables


def own_table(
    name: str, source: Source, language: Language, options: Options, scratch: Path
) -> tuple[OwnTable, list[Message]]:
    """A copy under a plain name, since DuckDB takes * or [ in a path for a pattern."""
    copy = Path(tempfile.mkdtemp(dir=scratch), "table")
    own = OwnTable(name, source.name, "parquet", str(copy))
    if source.head(4) == PARQUET:
        shutil.copyfile(source.path, copy)
        return own, []
    if source.head(4) in SPREADSHEETS:
        table = read_spreadsheet(source, options.sheet, scratch)
    else:
        text = as_text(source, language, options.encoding)
        doubts = [text.doubt] if text.doubt else []
        if (document := document_of(text)) is not None:
            with copy.open("w", encoding="ascii") as file:
                items = [document] if isinstance(document, dict) else document
                file.writelines(f"{json.dumps(_record(item))}\n" for item in items)
            if not copy.stat().st_size:
                return own._replace(kind="csv", types={"word": "VARCHAR"}), doubts
            return own._replace(kind="json"), doubts
        table = read_tabular(text, options)
        table.notes += doubts
    _save(table, source.name, options, copy)
    return own, table.notes


def _record(item: object) -> object:
    """As in a plain list, bare values are the column `word`."""
    if isinstance(item, list):
        return {f"column{at}": cell for at, cell in enumerate(item)}
    return item if isinstance(item, dict) else {"word": item}


def _save(table: Table, name: str, options: Options, parquet: Path) -> None:
    """DuckDB finds the types, except that numbers with separators are read as counts are."""
    rows = ([cell.strip() for cell in row] for row in table.rows if "".join(row).strip())
    sample = list(islice(rows, _SAMPLE_ROWS))
    header, start = _header(sample, name, options)
    table.notes += titles_noted(sample[: start - bool(header)])
    width = max(map(len, [header or "a", *sample[start:]]))
    names = header or (["word"] if width == 1 else [])
    names = [(names[at : at + 1] or [""])[0] or f"column{at}" for at in range(width)]
    if options.column:
        Columns(header, sample[start:], name).named(options.column)
    cells, separated, worded = parquet.with_suffix(".csv"), set[int](), set[int]()
    with cells.open("w", encoding="utf-8", errors="replace", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(names)
        for row in chain(sample[start:], rows):
            if any(row[len(header or ()) or width :]):
                raise SolverError(files.Say.table_row_too_wide(file=name, cells=row[:8]))
            writer.writerow([*row[:width], *[""] * (width - len(row))])
            for at, cell in enumerate(row[:width]):
                if at not in worded and cell.lower() not in MISSING and not cell.isdecimal():
                    if not is_number(cell) or "%" in cell:
                        worded.add(at)
                    elif _SEPARATED.search(cell):
                        separated.add(at)
    texts = {0} if width == 1 and not header else set()
    try:
        _convert(cells, parquet, separated - worded - texts, texts, name, options)
    except duckdb.Error as error:
        reason = str(error).replace(str(cells), name).partition("\n")[0]
        raise SolverError(Say.table_unreadable(file=name, reason=reason)) from None


def _header(sample: Sequence[Row], name: str, options: Options) -> tuple[Row | None, int]:
    """A table's header is any row of names, where a word list's has to be a known one."""
    if not sample:
        return None, 0
    if max(map(len, sample)) == 1:
        known = _NAMES if _TABLE_SUFFIX.search(name) else set()
        is_header = plain_name(sample[0][0]) in known | {plain_name(options.column or "")}
        return (sample[0], 1) if is_header else (None, 0)
    usual = Counter(map(len, sample[len(sample) // 2 :])).most_common(1)[0][0]
    start = next((at for at, row in enumerate(sample) if len(row) >= usual and any(row[1:])), 0)
    first, below = sample[start], sample[start + 1 :]
    if not any(is_number(cell) or _DATE.fullmatch(cell) for cell in first):
        if not recurs(first, below):
            return first, start + 1
        return None, start
    header, data = header_of(sample, options, _NAMES)
    # Below a row with a number, a row is a header only if numbers stand under its names.
    if (
        header
        and not any(map(is_number, header))
        and any(map(is_number, chain(*sample[data:][:1])))
    ):
        return header, data
    return None, start


def _convert(
    cells: Path, parquet: Path, numbers: set[int], texts: set[int], name: str, options: Options
) -> None:
    settings = {
        "autoinstall_known_extensions": False,
        "memory_limit": "500MB",
        "temp_directory": "",
    }
    dialect = """header = true, delim = ',', quote = '"', escape = '"', comment = '', skip = 0"""
    with duckdb.connect(config={**settings}) as scratch:  # type: ignore[dict-item]
        scratch.execute("SET enable_progress_bar = false")
        reader = f"read_csv({literal(str(cells))}, {dialect}, hive_partitioning = false"
        names = scratch.sql(f"FROM {reader}, all_varchar = true)").columns
        types = ", ".join(f"{literal(names[at])}: 'VARCHAR'" for at in numbers | texts)
        rows = f"{reader}, sample_size = -1{f', types = {{{types}}}' * bool(types)})"
        scratch.execute(f"CREATE TABLE cells AS FROM {rows}")
        values = [
            f"{_number(scratch, column, name, options) if at in numbers else quoted(column)} "
            f"AS {quoted(column)}"
            for at, column in enumerate(names)
        ]
        query = f"COPY (SELECT {', '.join(values)} FROM cells) TO ? (FORMAT parquet)"
        scratch.execute(query, [str(parquet)])


def _number(scratch: duckdb.DuckDBPyConnection, column: str, name: str, options: Options) -> str:
    """SQL for a column's numbers; or for its text, if that is such as 1.2.2024."""
    cell = f"cells.{quoted(column)}"
    digits = f"translate(lower(ltrim({cell}, '-+')), ' ''_\u00a0\u202f', '')"
    rows = f"(SELECT {literal(column)} AS spelling, {digits} AS raw_count FROM cells)"
    try:
        size = number_expression(scratch, rows, name, options.decimal, files.Say.unclear_number)
    except SolverError as error:
        if error.code == files.Say.unclear_number.code:
            raise
        return cell
    value = f"if(starts_with({cell}, '-'), -1, 1) * {size.replace('raw_count', digits)}"
    is_whole = (
        f"SELECT bool_and(n = round(n) AND abs(n) < 1e15) FROM (SELECT {value} AS n FROM cells)"
    )
    return f"({value})::BIGINT" if scratch.execute(is_whole).fetchall()[0][0] else value
