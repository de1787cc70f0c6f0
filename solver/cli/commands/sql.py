"""solver sql"""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from solver import SolverError
from solver.cli import options, terminal
from solver.cli.output import show_rows
from solver.cli.prompt import Prompt
from solver.cli.voice import _, _n

if TYPE_CHECKING:
    from solver import Database


def sql(
    context: typer.Context,
    query: Annotated[
        str | None, typer.Argument(metavar="QUERY", help="Default: stdin, or else a prompt.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="Stop a query after this long.")
    ] = 30,
    form: options.Format = "table",
) -> None:
    """Run SQL on the words, read-only.

    The tables are words and dictionaries, the views word_letters and letter_frequency, and
    feedback(guess, secret) gives marks.

    \b
    Examples:
      solver sql "SELECT display FROM words WHERE length = 5 AND l1 = 'z'"
      solver sql --format csv < query.sql > result.csv
    """
    database = options.open_database(context)
    if query is None and sys.stdin.isatty():
        with suppress(EOFError):
            _converse(database, timeout, form)
        return
    text = sys.stdin.read().lstrip("\ufeff") if query in (None, "-") else query
    result = database.sql(text or "", timeout=timeout)
    show_rows(result.columns, result.rows, form)


def _converse(database: "Database", timeout: float, form: str) -> None:
    prompt = Prompt(_history_file(database.path))
    terminal.note(
        _("End a query with ; and leave with quit or Ctrl-D. SHOW TABLES; lists the tables.")
    )
    lines: list[str] = []
    while True:
        try:
            lines.append(prompt.ask("...> " if any(lines) else "sql> "))
            query = "\n".join(lines).strip()
            if re.fullmatch(r"[.\\]?(q|quit|exit);?", query.lower()):
                return
            if query.endswith(";"):
                lines = []
                result = database.sql(query, timeout=timeout)
                show_rows(result.columns, result.rows, form)
                terminal.note(_n("({count} row)", "({count} rows)", count=len(result.rows)))
        except KeyboardInterrupt:
            lines = []
        except SolverError as error:
            terminal.error(error.message, at_prompt=True)


def _history_file(database: Path) -> Path | None:
    history = database.with_name(database.name + ".history")
    return history if os.access(history if history.exists() else history.parent, os.W_OK) else None
