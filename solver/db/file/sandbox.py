"""Users' own SQL: read-only, shut off from files and the network, and limited.

It runs in a child process, because DuckDB's own limits on time and memory do not reach inside
one function call, and some calls abort the process.
"""

import math
import pickle
import re
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from html import escape
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from solver.children import Child, Crashed, Failed, Overdue, Overgrown
from solver.db.file import store as stores
from solver.db.file.failures import explained, is_busy
from solver.db.file.sandbox_child import Session
from solver.db.file.store import Store
from solver.errors import SolverError, UsageError, check_range
from solver.language import Language
from solver.language.tiles import STAND_IN_RANGE
from solver.messages import Message
from solver.messages.plain import cell_text
from solver.messages.sql import Say
from solver.progress import Progress, silent

MEMORY_MB = 1000

_STAND_IN = re.compile(f"[{STAND_IN_RANGE}]")
_STARTUP_SECONDS = 60
#: When a query first reports that it is running, and how often after that.
_QUIET_SECONDS, _REPORT_SECONDS = 0.5, 0.1
_ROWS_SHOWN = 100


@dataclass(frozen=True)
class SqlResult:
    columns: list[str]
    rows: list[tuple[Any, ...]]
    #: The results of the queries before the last statement, if they were asked for.
    earlier: "list[SqlResult]" = field(default_factory=list, repr=False)

    def df(self) -> Any:
        """The rows as a pandas DataFrame."""
        try:
            pandas = import_module("pandas")
        except ImportError:
            raise SolverError(Say.pandas_missing()) from None
        return pandas.DataFrame.from_records(self.rows, columns=self.columns, coerce_float=True)

    def _repr_html_(self) -> str:
        """How a notebook shows it."""

        def line(tag: str, cells: Iterable[Any]) -> str:
            return (
                "<tr>" + "".join(f"<{tag}>{escape(cell_text(c))}</{tag}>" for c in cells) + "</tr>"
            )

        rows = "".join(line("td", row) for row in self.rows[:_ROWS_SHOWN])
        more = Say.rows_shown(shown=_ROWS_SHOWN, total=len(self.rows))
        caption = f"<p>{more}</p>" if len(self.rows) > _ROWS_SHOWN else ""
        head = line("th", self.columns)
        return f"<table><thead>{head}</thead><tbody>{rows}</tbody></table>{caption}"


class OwnTable(NamedTuple):
    """A user's file that is to be a temporary table."""

    name: str
    #: What to call the file in messages.
    file: str
    #: parquet, json (a record a line) or csv (with no header).
    kind: str
    path: str
    #: For csv, each column's type by its name.
    types: dict[str, str] | None = None


class Sandbox:
    """A child process, which holds the file read-only until the `with` block ends.

    One that `is_reused` then lets go of the file but lives on, for as long as this object does.
    One with a `kept` file starts with the temporary objects that `keep` has put there.
    """

    def __init__(
        self,
        store: Store,
        megabytes: int | None = None,
        tables: Sequence[OwnTable] = (),
        *,
        is_reused: bool = False,
        kept: Path | None = None,
        progress: Progress = silent,
    ) -> None:
        check_range("megabytes", megabytes, 1)
        self._path, self._tables, self._is_reused = store.path, tables, is_reused
        self._most_megabytes = megabytes or MEMORY_MB
        self._child: Child | None = None
        self._progress, self._kept = progress, kept

    def __enter__(self) -> "Sandbox":
        if not (self._child and self._child.end.alive):
            self._child = Child(Session)
        try:
            self._open()
            for table in self._tables:
                self._load(table)
            self._answer("lock", self._kept and str(self._kept))
        except BaseException as error:
            self.__exit__(type(error))
            raise
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if self._is_reused and not failure:
            self._ask("close")
        else:
            self.end()

    def end(self) -> None:
        """Stops the child at once. Another thread may call it."""
        if self._child:
            self._child.end()

    def keep(self) -> None:
        self._answer("keep")

    def run(
        self,
        query: str,
        parameters: Any = None,
        timeout: float = 30,
        limit: int | None = None,
        every: bool = False,
    ) -> SqlResult:
        """The result of the query's last statement, and with `every` those of earlier queries."""
        if not 0 < timeout < math.inf:
            raise UsageError(Say.bad_timeout(timeout=timeout))
        check_range("limit", limit, 0)
        results: list[SqlResult] = []
        for reply in self._answer(
            "run", _encodable(query), parameters, limit, every, seconds=timeout
        ):
            if isinstance(reply, tuple):
                results.append(SqlResult(list(reply), []))
            else:
                results[-1].rows.extend(reply)
        if not results:
            raise SolverError(Say.no_query())
        return replace(results[-1], earlier=results[:-1])

    def kinds_of(self, query: str) -> list[str]:
        """What each statement is, such as SELECT. None of them is run."""
        return self._answer("kinds", _encodable(query))

    def _open(self) -> None:
        settings = stores.OFFLINE | {"memory_limit": f"{self._most_megabytes}MB"}
        deadline = time.monotonic() + stores.PATIENCE
        while True:
            try:
                self._ask("open", str(self._path), settings, self._most_megabytes * 10**6)
                return
            except Failed as failure:
                if not is_busy(failure.reason) or time.monotonic() > deadline:
                    raise explained(self._path, failure.reason) from None
            time.sleep(stores.RETRY_SECONDS)

    def _load(self, table: OwnTable) -> None:
        try:
            self._ask("load", table.name, table.kind, table.path, table.types)
        except Failed as failure:
            reason = failure.reason.replace(table.path, table.file).partition("\n")[0]
            raise SolverError(Say.table_unreadable(file=table.file, reason=reason)) from None

    def _answer(self, method: str, *arguments: Any, seconds: float = _STARTUP_SECONDS) -> list[Any]:
        try:
            return self._ask(method, *arguments, seconds=seconds)
        except Failed as failure:
            raise SolverError(_explanation(failure, self._most_megabytes)) from None

    def _ask(self, method: str, *arguments: Any, seconds: float = _STARTUP_SECONDS) -> list[Any]:
        assert self._child, "a sandbox is used in a with block"
        most = self._most_megabytes if method in ("run", "load") else math.inf
        due = time.monotonic() + _QUIET_SECONDS

        def report() -> None:
            """A caller can stop the query by raising an error from its progress callback."""
            nonlocal due
            if method == "run" and time.monotonic() > due:
                due = time.monotonic() + _REPORT_SECONDS
                self._progress(Say.running_query(), None)

        try:
            return self._child.ask(
                method, *arguments, seconds=seconds, megabytes=most, meanwhile=report
            )
        except (pickle.PicklingError, TypeError, AttributeError) as error:
            raise SolverError(Say.bad_parameter(reason=str(error))) from None
        except Crashed:
            raise SolverError(Say.query_crashed()) from None
        except Overdue:
            raise SolverError(Say.query_timed_out(seconds=seconds)) from None
        except Overgrown:
            raise SolverError(Say.query_too_large(megabytes=self._most_megabytes)) from None


def _encodable(query: str) -> str:
    """Text from a terminal may hold bytes that are not UTF-8, which DuckDB cannot be given."""
    return query.encode(errors="replace").decode()


def _explanation(failure: Failed, megabytes: int) -> Message:
    kind, reason = failure.kind, failure.reason
    if kind in ("OutOfMemoryException", "MemoryError") or "Out of Memory" in reason:
        return Say.query_too_large(megabytes=megabytes)
    headline = reason.partition("\n")[0]
    if "read-only mode" in headline:
        return Say.query_writes()
    if kind == "PermissionException" or "configuration has been locked" in headline:
        return Say.query_reaches_out()
    # What a macro says with error() is a whole message already.
    return Say.query_failed(reason=reason.removeprefix("Invalid Input Error: "))


def spelt_out(result: SqlResult, languages: Iterable[Language]) -> SqlResult:
    """The result with each stand-in as the tile that it stands for.

    A result does not say whose a word is, so it goes to the alphabet that has most of it.
    """
    alphabets = [(set(each.alphabet), each) for each in languages if each.stand_ins]

    def written(value: Any) -> Any:
        if isinstance(value, str) and _STAND_IN.search(value):
            _, language = max(alphabets, key=lambda each: len(each[0].intersection(value)))
            return language.written(value)
        if type(value) in (list, tuple):
            return type(value)(map(written, value))
        if isinstance(value, dict):
            return {written(key): written(item) for key, item in value.items()}
        return value

    def whole(part: SqlResult) -> SqlResult:
        earlier = [whole(each) for each in part.earlier]
        return replace(
            part, columns=written(part.columns), rows=written(part.rows), earlier=earlier
        )

    return whole(result) if alphabets else result
