"""Taking a file's words by SQL, for every layout that no reader knows."""

import csv
import json
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cached_property, partial
from itertools import count, islice
from pathlib import Path
from typing import Any, Self

import duckdb

from solver.db.file.sandbox import OwnTable, Sandbox
from solver.db.file.sql_text import quoted
from solver.db.file.store import Store
from solver.errors import SolverError, without_fix
from solver.files import limits
from solver.files.columns import WORD_NAMES, plain_name
from solver.files.entries import Table, cell_text
from solver.files.formats import table_of
from solver.files.header import settled
from solver.files.opening import opened
from solver.files.options import Listed, Reading, check_reading
from solver.files.sources import PARQUET, SQLITE, Source, Text, as_text
from solver.files.structured import Node, document_of, nodes_of
from solver.files.tables import save_cells, save_records
from solver.language import Language
from solver.messages import Message
from solver.messages.files import Say

_NODES = {"depth": "INTEGER", "parent": "VARCHAR", "key": "VARCHAR", "value": "VARCHAR"}


class Queried:
    """One file, and the tables that a query may read of it. Each is made only if one names it."""

    def __init__(
        self, source: Source, text: Text | None, language: Language, reading: Reading, scratch: Path
    ) -> None:
        self.source, self.text, self._language = source, text, language
        self._reading, self._folder = reading, Path(tempfile.mkdtemp(dir=scratch))
        self._paths = (self._folder / f"table{number}" for number in count())

    @classmethod
    def of(cls, file: Listed | Source, language: Language, reading: Reading, scratch: Path) -> Self:
        check_reading(reading)
        source = opened(file, scratch, reading.get("member"))
        text = as_text(source, language, reading.get("encoding")) if source.is_text else None
        return cls(source, text, language, reading, scratch)

    @cached_property
    def document(self) -> Any:
        """What JSON or source code holds, or else None."""
        return document_of(self.text) if self.text else None

    @cached_property
    def sqlite_tables(self) -> dict[str, list[str]]:
        """Each one's columns. Views and virtual tables would run the file's own code."""
        if self.source.head(len(SQLITE)) != SQLITE:
            return {}
        query = """SELECT listed.name, json_group_array(each.name)
            FROM sqlite_master AS listed, pragma_table_info(listed.name) AS each
            WHERE listed.type = 'table' AND rootpage > 0 AND listed.name NOT GLOB 'sqlite_*'
            GROUP BY listed.name"""
        with self._sqlite() as connection:
            return {name: json.loads(columns) for name, columns in connection.execute(query)}

    def described(self) -> list[str]:
        if self.sqlite_tables:
            return [f"{name}({', '.join(each)})" for name, each in self.sqlite_tables.items()]
        nodes = [f"nodes({', '.join(_NODES)})"] if self.document is not None else []
        return ["file", *(["lines(line)"] if self.text else []), *nodes]

    def table(self, *, phrases: bool) -> Table:
        """The rows of the reading's query, or else the file's own."""
        if query := self._reading.get("query"):
            table = self._table(query)
        elif self.sqlite_tables:
            table = self._lone_table()
        else:
            what = self.source, self.text, self._language, self._reading, self._folder
            return table_of(*what, phrases=phrases)
        return settled(table, self.source, self._reading, phrases=phrases)

    def _lone_table(self) -> Table:
        """An SQLite file's only table, or the only one with a column that is named for words."""
        tables = self.sqlite_tables
        named = [name for name in tables if WORD_NAMES & set(map(plain_name, tables[name]))]
        if len(found := named or list(tables)) != 1:
            raise SolverError(Say.unknown_layout(file=self.source.name, tables=self.described()))
        table = self._table(f"FROM {quoted(found[0])}")
        return replace(table, format=Say.format_sqlite(table=found[0]), relation=found[0])

    def _table(self, query: str) -> Table:
        try:
            with self.sandbox(query) as sandbox:
                result = sandbox.run(query, None, limits.QUERY_SECONDS, limits.MOST_ENTRIES + 1)
        except SolverError as error:
            if not error.code.startswith("query_"):
                raise
            cause, tables = without_fix(error), self.described()
            raise SolverError(Say.file_query_failed(cause=cause, tables=tables)) from None
        limits.check_entries(len(result.rows), self.source.name)
        rows = ([cell_text(value) for value in row] for row in result.rows)
        return Table(Say.format_query(), rows, result.columns, len(result.rows))

    def sandbox(self, queries: str, most_rows: int | None = None) -> Sandbox:
        """On an empty database, so that a query of the file sees nothing else."""
        makers: dict[str, Callable[[], OwnTable]] = {
            name: partial(self._from_sqlite, name, most_rows) for name in self.sqlite_tables
        } or {"file": lambda: self.as_table("file")[0]}
        if self.text:
            makers["lines"] = partial(self._lines, self.text, most_rows)
            makers["nodes"] = partial(self._nodes, most_rows)
        tables = [
            make()
            for name, make in makers.items()
            if re.search(rf"(?<!\w){re.escape(quoted(name)[1:-1])}(?!\w)", queries, re.IGNORECASE)
        ]
        duckdb.connect(empty := self._folder / "empty.duckdb").close()
        return Sandbox(Store(empty), limits.QUERY_MEGABYTES, tables)

    def as_table(self, name: str) -> tuple[OwnTable, list[Message]]:
        """The file for SQL, with notes on it. Parquet and JSON keep their own types."""
        own = OwnTable(name, self.source.name, "parquet", str(path := next(self._paths)))
        notes = [self.text.doubt] if self.text and self.text.doubt else []
        if self.source.head(4) == PARQUET:
            shutil.copyfile(self.source.path, path)  # DuckDB takes * or [ in a name for a pattern.
        elif self.document is not None and save_records(self.document, path):
            own = own._replace(kind="json")
        else:
            plain = Queried(
                self.source,
                self.text,
                self._language,
                self._reading | {"query": None},
                self._folder,
            )
            table = plain.table(phrases=True)
            save_cells(table, self.source.name, self._reading, path)
            notes += table.notes
        return own, notes

    def _lines(self, text: Text, most: int | None) -> OwnTable:
        lines = (line for block in text.line_blocks() for line in block.split("\n"))
        return self._written("lines", {"line": "VARCHAR"}, zip(filter(str.strip, lines)), most)

    def _nodes(self, most: int | None) -> OwnTable:
        nodes: Iterable[Node] = () if self.document is None else nodes_of(self.document)
        return self._written("nodes", _NODES, nodes, most)

    def _from_sqlite(self, name: str, most: int | None) -> OwnTable:
        """A column of SQLite's may hold values of any type, so its values decide."""
        rows, columns = f"FROM {quoted(name)}", self.sqlite_tables[name]
        with self._sqlite() as connection:

            def type_of(column: str) -> str:
                query = f"SELECT DISTINCT typeof({quoted(column)}) {rows}"
                kinds = {kind for (kind,) in connection.execute(query)} - {"null"}
                is_numeric = kinds and kinds <= {"integer", "real"}
                return "BIGINT" if kinds == {"integer"} else "DOUBLE" if is_numeric else "VARCHAR"

            types = {column: type_of(column) for column in columns}
            cells = ", ".join(f"CAST({quoted(column)} AS TEXT)" for column in columns)
            return self._written(name, types, connection.execute(f"SELECT {cells} {rows}"), most)

    @contextmanager
    def _sqlite(self) -> Iterator[sqlite3.Connection]:
        # A database that is open elsewhere may have rows in its log. Any other is left untouched.
        path = self.source.path.resolve()
        mode = "mode=ro" if path.with_name(f"{path.name}-wal").exists() else "immutable=1"
        try:
            with closing(sqlite3.connect(f"{path.as_uri()}?{mode}", uri=True)) as connection:
                connection.text_factory = lambda raw: raw.decode(errors="replace")
                yield connection
        except (sqlite3.Error, UnicodeError) as error:
            raise SolverError(
                Say.damaged_sqlite(file=self.source.name, reason=str(error))
            ) from None

    def _written(
        self, name: str, types: Mapping[str, str], rows: Iterable[Iterable[Any]], most: int | None
    ) -> OwnTable:
        path = next(self._paths)
        with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
            writer, remaining = csv.writer(file, lineterminator="\n"), islice(rows, most)
            while batch := list(islice(remaining, 1000)):
                writer.writerows(batch)
                limits.check_bytes(file.tell(), self.source.name)
        return OwnTable(name, self.source.name, "csv", str(path), dict(types))
