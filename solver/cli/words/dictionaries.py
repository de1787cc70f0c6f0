"""solver dicts, export, remove and restore."""

import sys
from typing import Annotated, Literal

import typer

from solver import SolverError
from solver.cli import options, terminal
from solver.cli.output import number, show_records, show_rows, table
from solver.cli.prompt import Prompt, is_yes
from solver.cli.voice import _

Name = Annotated[str, typer.Argument(metavar="NAME", help="The dictionary.")]
_COLUMNS = "name language word_count answer_count source licence bundled"


def dicts(context: typer.Context, form: options.Format = "table") -> None:
    """List the dictionaries.

    \b
    Example:
      solver dicts --format json
    """
    found = options.open_database(context).dictionaries()
    if form != "table":
        show_records(found, _COLUMNS, form)
        return
    rows = [
        (d.name, d.language, number(d.word_count), number(d.answer_count), d.source[:40])
        for d in found
    ]
    headings = _("name"), _("language"), _("words"), _("answers"), _("source")
    terminal.show(table(headings, rows))


def export(
    context: typer.Context,
    name: Name,
    form: Annotated[
        Literal["table", "json", "csv"], typer.Option("--format", help="The output.")
    ] = "csv",
) -> None:
    """Print a dictionary in a form that ingest reads back.

    \b
    Example:
      solver export tr > tr.csv
    """
    result = options.open_database(context).export(name)
    # A table is for reading, so it leaves out the columns that only an ingest wants.
    shown = 4 if form == "table" else len(result.columns)
    show_rows(result.columns[:shown], [row[:shown] for row in result.rows], form)


def remove(
    context: typer.Context,
    name: Name,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    form: options.Format = "table",
) -> None:
    """Delete a dictionary, with its additions, bans and trees.

    \b
    Example:
      solver remove es
    """
    database = options.open_database(context)
    exists = any(each.name == name for each in database.dictionaries())
    if exists and not yes and sys.stdin.isatty():
        question = _("Delete {name}, with its additions and bans? [y/N]", name=terminal.safe(name))
        if not is_yes(Prompt().ask(question + " ")):
            raise SolverError(_("Nothing was removed."))
    removed = database.remove(name)
    if form != "table":
        show_records([removed], _COLUMNS, form)
    terminal.note(_("Removed {name}.", name=name))
    if removed.bundled:
        terminal.note(_("To get it back: solver restore {name}", name=name))


def restore(
    context: typer.Context,
    name: Name,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace a list of your own with that name.")
    ] = False,
    form: options.Format = "table",
) -> None:
    """Load a bundled dictionary again.

    \b
    Example:
      solver restore pt
    """
    restored = options.open_database(context).restore(name, replace=replace)
    if form != "table":
        show_records([restored], _COLUMNS, form)
    terminal.note(_("Restored {name}, with {count} words.", name=name, count=restored.word_count))
