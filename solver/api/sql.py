"""Users' SQL: one query by itself, or a session of them."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from sqlalchemy import ClauseElement

from solver.api.boundary import public
from solver.db.dictionaries import contents
from solver.db.file.sandbox import OwnTable, Sandbox, SqlResult, spelt_out
from solver.db.file.sql_text import with_parameters
from solver.db.file.store import Store
from solver.errors import SolverError
from solver.messages.sql import Say
from solver.progress import Progress

Parameters = Sequence[Any] | Mapping[str, Any] | None


class SqlSession:
    """Queries that share their temporary tables, views and macros, until it is closed.

    It holds the database only while a query runs. A call that fails changes nothing.
    """

    def __init__(self, store: Store, tables: Sequence[OwnTable], progress: Progress) -> None:
        self._store, self._progress = store, progress
        self._folder = tempfile.TemporaryDirectory(
            prefix="word-solver-", ignore_cleanup_errors=True
        )
        self._kept = Path(self._folder.name, "session.duckdb")
        if tables:
            with Sandbox(store, tables=tables, kept=self._kept) as sandbox:
                sandbox.keep()

    @public
    def sql(
        self,
        query: str | ClauseElement,
        parameters: Parameters = None,
        *,
        timeout: float = 30,
        limit: int | None = None,
        megabytes: int | None = None,
        every: bool = False,
    ) -> SqlResult:
        """As `Database.sql`."""
        if not self._kept.parent.exists():
            raise SolverError(Say.session_closed())
        with Sandbox(self._store, megabytes, progress=self._progress, kept=self._kept) as sandbox:
            result = sandbox.run(*bound(query, parameters), timeout, limit, every)
            sandbox.keep()
        return readable(self._store, result)

    def close(self) -> None:
        self._folder.cleanup()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def bound(query: str | ClauseElement, parameters: Parameters) -> tuple[str, Parameters]:
    if isinstance(query, str):
        return query, parameters
    if getattr(query, "is_dml", False):
        raise SolverError(Say.query_writes())
    return with_parameters(query.params(parameters if isinstance(parameters, Mapping) else {}))


def readable(store: Store, result: SqlResult) -> SqlResult:
    return spelt_out(result, (each.profile for each in contents(store).dictionaries.values()))
