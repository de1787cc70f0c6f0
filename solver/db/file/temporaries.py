"""A connection's temporary objects, kept in a file so that a later connection can have them.

DuckDB holds a database for as long as it is connected, so a session that lets go of it between
queries cannot simply stay open. This runs in the sandbox's child.
"""

import os
import re
from contextlib import suppress
from pathlib import Path

import duckdb

_TABLES = "SELECT table_name, sql FROM duckdb_tables() WHERE temporary ORDER BY table_oid"
_OTHERS = """
    SELECT replace(sql, 'CREATE SEQ', 'CREATE TEMP SEQ') FROM duckdb_sequences() WHERE temporary
    UNION ALL SELECT sql FROM duckdb_views() WHERE temporary AND NOT internal
    UNION ALL SELECT sql FROM duckdb_indexes() WHERE database_name = 'temp'
    UNION ALL SELECT format('SET VARIABLE "{}" = $value${}$value$::{}', name, value, type)
    FROM duckdb_variables()"""
# The catalogue cannot give these back whole: it forgets a macro's defaults.
_DEFINITION = re.compile(
    r"""(?:\s|--.*|/\*[\s\S]*?\*/)*+(CREATE|DROP)\s+(?:OR\s+REPLACE\s+)?(?:TEMP\w*\s+)?
    (?:MACRO|FUNCTION|TYPE)\s+(?:TABLE\s+)?(?:IF\s+(NOT\s+)?EXISTS\s+)?(?:\w+\.)*("[^"]+"|\w+)""",
    re.IGNORECASE | re.VERBOSE,
)


class Temporaries:
    def __init__(self, connection: duckdb.DuckDBPyConnection, file: str) -> None:
        """It opens the file, and so must come before the connection is shut off from files."""
        self._connection, self._file, self._is_kept = connection, file, Path(file).exists()
        self._definitions: dict[str, str] = {}
        connection.execute("SET arrow_lossless_conversion = true")
        if self._is_kept:
            connection.execute("ATTACH '{}' AS kept (READ_ONLY)".format(file.replace("'", "''")))

    def restore(self) -> None:
        """It runs the user's own text, and so must come after."""
        if not self._is_kept:
            return
        waiting = self._connection.execute("FROM kept.script").fetchall()
        for statement, _ in waiting:
            self.note(statement)
        # A macro may use a view that uses a table, or the other way round.
        while len(waiting) > len(waiting := [row for row in waiting if not self._runs(row[0])]):
            pass
        self._connection.execute(";".join([*filter(None, dict(waiting).values()), "DETACH kept"]))

    def note(self, statement: str) -> None:
        """Call it with each statement that has run."""
        if found := _DEFINITION.match(statement):
            name = found[3].strip('"').lower()
            if found[1].upper() == "DROP":
                self._definitions.pop(name, None)
            elif not (found[2] and name in self._definitions):
                self._definitions[name] = statement

    def keep(self) -> None:
        """The file is replaced in one step, so that a child that is stopped spoils nothing."""
        others = [sql for (sql,) in self._connection.execute(_OTHERS).fetchall()]
        script = [[each, ""] for each in (*self._definitions.values(), *others)]
        draft = Path(f"{self._file}.{os.getpid()}")
        with duckdb.connect(draft) as file:
            for at, (name, sql) in enumerate(self._connection.execute(_TABLES).fetchall()):
                table, copy = 'temp."{}"'.format(name.replace('"', '""')), f"FROM kept.copy_{at}"
                rows = self._connection.sql(f"FROM {table}").__arrow_c_stream__()
                file.from_arrow(rows).create(f"copy_{at}")
                # A table that cannot be filled again, as with a generated column, keeps its rows.
                plain = f"CREATE OR REPLACE TEMP TABLE {table} AS {copy}"
                script += [[sql, ""], [f"INSERT INTO {table} {copy}", plain]]
            file.execute("CREATE TABLE script (statement TEXT, instead TEXT)")
            file.execute(
                "INSERT INTO script SELECT a[1], a[2] FROM unnest(?::TEXT[][]) t(a)", [script]
            )
        draft.replace(self._file)

    def _runs(self, statement: str) -> bool:
        with suppress(duckdb.Error):
            return bool(self._connection.execute(statement))
        return False
