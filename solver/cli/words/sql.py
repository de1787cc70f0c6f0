"""solver sql"""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from solver import Reading, SolverError, SqlResult, UsageError
from solver.cli import options, terminal
from solver.cli.output import show_rows
from solver.cli.prompt import Prompt, means, word_for
from solver.cli.shared_options import with_options
from solver.cli.voice import _, _n

_EXAMPLES = """\
SHOW TABLES;
FROM games;
FROM candidates('termo', ['carro:GBGBG']) LIMIT 10;
FROM suggestions('termo', ['carro:GBGBG']) LIMIT 3;
FROM play('termo', ['certo', 'força']);
FROM hangman_letters('pt', '_a_a_', missed := 'eo') LIMIT 3;
SELECT function_name, comment FROM duckdb_functions()
WHERE schema_name = 'main' AND NOT internal;"""


@with_options()
def sql(
    context: typer.Context,
    query: Annotated[
        str | None, typer.Argument(metavar="QUERY", help="Default: stdin, or else a prompt.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="Stop a query after this long.")
    ] = 30,
    load: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=FILE", help="Offer a CSV, Parquet or plain list as a table."),
    ] = None,
    *,
    reading: Reading,
    form: options.Format = "table",
) -> None:
    """Run SQL on the words, read-only.

    Start from the tables words and games, and the macros candidates, suggestions and play. With
    several statements, a table shows each result, and JSON or CSV the last.

    \b
    Examples:
      solver sql "FROM candidates('termo', ['carro:GBGBG'])"
      solver sql "FROM suggestions('termo', ['carro:GBGBG']) LIMIT 3"
      solver sql --load past=past.txt "FROM words JOIN past USING (word)"
      solver sql --format csv < query.sql > result.csv
    """
    tables = _named_files(load or [])
    reads_query = query in (None, "-")
    if reads_query and "-" in tables.values():
        raise UsageError(_("Stdin cannot hold both the query and a table. Give the query itself."))
    database = options.open_database(context)

    how: dict[str, Any] = {**reading}
    every = form == "table"
    if query is None and sys.stdin.isatty():
        with database.sql_session(load=tables, **how) as session, suppress(EOFError):
            _converse(
                lambda text: _show(session.sql(text, timeout=timeout, every=every), form),
                Prompt(_history_file(database.path)),
            )
    else:
        text = sys.stdin.read().lstrip("\ufeff") if reads_query else query or ""
        _show(database.sql(text, timeout=timeout, load=tables, every=every, **how), form)


def _show(result: SqlResult, form: str) -> int:
    for each in result.earlier:
        show_rows(each.columns, each.rows, form)
        terminal.show("")
    show_rows(result.columns, result.rows, form)
    return len(result.rows)


def _named_files(items: list[str]) -> dict[str, str]:
    files: dict[str, str] = {}
    for item in items:
        name, _sign, file = item.partition("=")
        if not name or not file:
            raise UsageError(
                _("--load takes NAME=FILE, such as past=answers.csv, not {item!r}.", item=item)
            )
        if name.lower() in map(str.lower, files):
            raise UsageError(_("--load has {name} twice. Give each file its own name.", name=name))
        files[name] = file
    return files


def _converse(show: Callable[[str], int], prompt: Prompt) -> None:
    terminal.note(
        _(
            "End a query with ; to run it. Type {help} for examples, or {quit} to leave.",
            help=word_for("help"),
            quit=word_for("quit"),
        )
    )
    lines: list[str] = []
    while True:
        try:
            lines.append(prompt.ask("...> " if any(lines) else "sql> "))
            query = "\n".join(lines).strip()
            command = query.lstrip(".\\").removesuffix(";")
            if command.lower() == "q" or means(command, "quit"):
                return
            if means(command, "help"):
                lines = []
                terminal.show(_EXAMPLES)
            elif query.endswith(";"):
                lines = []
                terminal.note(_n("({count} row)", "({count} rows)", count=show(query)))
        except KeyboardInterrupt:
            lines = []
        except SolverError as error:
            terminal.error(error.message, at_prompt=True)


def _history_file(database: Path) -> Path | None:
    history = database.with_name(database.name + ".history")
    return history if os.access(history if history.exists() else history.parent, os.W_OK) else None
