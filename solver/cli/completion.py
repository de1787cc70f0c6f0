"""Completion in the shell, which Typer does: what it offers, and how it is installed."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import typer
from typer._click.shell_completion import CompletionItem

from solver import GAMES, Database, SolverError, UsageError
from solver.cli import system, terminal
from solver.cli.voice import _

_SHELLS = ("bash", "zsh", "fish", "pwsh", "powershell")
#: The shell sets this when it asks for completions.
ASKING = "_SOLVER_COMPLETE"


def names(kind: str, context: Any, start: str, *others: str) -> list[CompletionItem]:
    """The games or the dictionaries that start so. A database that is not there is not made."""
    games, dictionaries = list(GAMES), [rules.dictionary for rules in GAMES.values()]
    with suppress(SolverError):
        database = Database(context.find_root().params.get("db"), create=False, bundled=False)
        games = [rules.game for rules in database.games()]
        dictionaries += [each.name for each in database.dictionaries()]
    known = dict.fromkeys([*(games if kind == "game" else ()), *others, *dictionaries])
    return [CompletionItem(name) for name in known if name.startswith(start)]


def set_up(*, installs: bool) -> None:
    from typer import completion

    shell = Path(os.environ.get("SHELL") or ("powershell" if system.WINDOWS else "?")).stem
    if shell not in _SHELLS:
        raise UsageError(_("Set SHELL to one of these: {shells}.", shells=_SHELLS))
    about = {"shell": shell, "prog_name": "solver", "complete_var": ASKING}
    if installs:
        path = completion.install(**about)[1]  # type: ignore[attr-defined]
        terminal.note(_("Completion is in {path}. It works in a new terminal.", path=str(path)))
    else:
        terminal.show(completion.get_completion_script(**about))  # type: ignore[attr-defined]
    raise typer.Exit
