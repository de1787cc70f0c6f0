"""Parquet, through DuckDB's reader."""

import glob
from collections.abc import Iterator
from contextlib import contextmanager

import duckdb

from solver.errors import SolverError
from solver.ingest.entries import Row, Table, cell_text
from solver.ingest.files.limits import check_entries
from solver.ingest.files.sources import Source
from solver.messages.files import Say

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
