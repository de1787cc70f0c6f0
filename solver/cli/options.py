"""The arguments and options that several commands share, and opening what they name."""

import os
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from solver.cli import system, terminal

if TYPE_CHECKING:
    from solver import Database

Format = Annotated[Literal["table", "json", "csv"], typer.Option("--format", help="The output.")]
Count = Annotated[int, typer.Option("-n", metavar="N", help="How many to show.")]
ShowSql = Annotated[bool, typer.Option("--show-sql", help="Print the query instead of running it.")]
Lives = Annotated[int, typer.Option(metavar="N", help="The miss that ends the game.")]


def open_database(context: typer.Context) -> "Database":
    from solver import Database

    return Database(context.obj, progress=terminal.progress)


def listed(values: Sequence[str] | None) -> list[str]:
    """An option's items, whether it was repeated or given them with commas or spaces between."""
    return re.findall(r"[^,\s]+", " ".join(values or ()))


def command_line(context: typer.Context, *words: str, flags: Sequence[str]) -> str:
    """A command to paste, with the database and those of the flags that were not at default."""
    line = [os.environ.get("SOLVER_COMMAND", "solver")]
    line += ["--db", context.obj] if context.obj else []
    line += words
    for option in context.command.params:
        value = context.params.get(option.name or "")
        if option.name in flags and value != option.default:
            line += [option.opts[0]] if value is True else [option.opts[0], str(value)]
    return terminal.safe(" ".join(map(system.quoted, line)))
