"""The commands by name, and turning errors into messages and exit codes."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module, metadata
from itertools import islice
from typing import Annotated

import typer

from solver import GAMES, Database, SolverError, UsageError
from solver.cli import completion, system, terminal
from solver.cli.help import Command, Group, explained
from solver.cli.options import COMMANDS, HANGMAN_NAMES
from solver.cli.prompt import word_for
from solver.cli.settings import chosen_locale
from solver.cli.voice import _, speak

INTERRUPTED = 130
_LEADING = ("--db", "--locale")


def solver(
    context: typer.Context,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="PATH", help="The database file. Default: $SOLVER_DB, else your data folder."
        ),
    ] = None,
    locale: Annotated[
        str | None,
        typer.Option(
            metavar="en|pt|tr",
            help="The language of the screens. Default: your settings', else your system's.",
        ),
    ] = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
    install_completion: Annotated[
        bool, typer.Option("--install-completion", help="Have your shell complete commands.")
    ] = False,
    show_completion: Annotated[
        bool, typer.Option("--show-completion", help="Print the script that does so.")
    ] = False,
) -> None:
    """Solves Termo, Dueto, Quarteto, Letreco, Wordle Türkçe, Wordle and hangman, with SQL.

    \b
    Examples:
      solver termo
      solver wordle-tr
      solver forca
      solver hint carro:GBGBG
    """
    context.obj = db
    if version:
        terminal.show(f"word-solver {metadata.version('word-solver')}")
        raise typer.Exit
    if install_completion or show_completion:
        completion.set_up(installs=install_completion)
    if not context.invoked_subcommand:
        terminal.show(context.get_help())


def build(names: Sequence[str] = tuple(COMMANDS)) -> typer.Typer:
    app = typer.Typer(
        cls=Group,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(solver)
    for name in names:
        command = getattr(import_module(f"solver.cli.{COMMANDS[name]}"), name)
        if isinstance(command, typer.Typer):
            for each in command.registered_commands:
                each.cls = Command
            app.add_typer(command, name=name, cls=Group)
        else:
            app.command(name, cls=Command)(command)
    return app


def run(arguments: Sequence[str]) -> int:
    """Runs one command line, and returns its exit code."""
    system.prepare_streams()
    try:
        status = _outcome(arguments)
        terminal.progress.end()
        sys.stdout.flush()
    except OSError as error:
        if system.is_closed_pipe(error):
            return 0  # Whoever was reading, such as head, has all that it wants.
        advice = _(
            "{reason}. Check the path and the free space, and try again.",
            reason=error.strerror or str(error),
        )
        terminal.error(advice)
        return 1
    return status


def _outcome(arguments: Sequence[str]) -> int:
    try:
        before, rest = _split(arguments)
        speak("en")
        speak(chosen_locale(_flag_value(before, "--locale")))
        rest = _with_shortcut(rest, _flag_value(before, "--db"))
        if completion.ASKING in os.environ:
            from typer._completion_classes import completion_init

            completion_init()
        # Only the command that is asked for, if that is plain: building them all takes time.
        command = typer.main.get_command(
            build(rest[:1] if rest and rest[0] in COMMANDS else tuple(COMMANDS))
        )
        return command.main([*before, *rest], "solver", standalone_mode=False) or 0
    except SolverError as error:
        terminal.error(error.message)
        return 2 if isinstance(error, UsageError) else 1
    except typer.TyperException as error:
        terminal.error(explained(error).message)
        return 2
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except MemoryError:
        terminal.error(_("Memory ran out. Close other programs, or try fewer words at once."))
        return 1
    except SystemExit:  # Typer's answer to a closed pipe.
        raise BrokenPipeError from None


def _split(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """The options that hold for any command, wherever they stand; and all the rest."""
    before: list[str] = []
    rest: list[str] = []
    remaining = iter(arguments)
    for each in remaining:
        if each.partition("=")[0] in _LEADING:
            before += [each, *islice(remaining, "=" not in each)]
        else:
            rest += [each, *(remaining if each == "--" else ())]
    return before, rest


def _flag_value(arguments: Sequence[str], flag: str) -> str | None:
    words = [
        word
        for each in arguments
        for word in (each.split("=", 1) if each.startswith("--") else [each])
    ]
    return dict(zip(words[::2], words[1::2], strict=False)).get(flag)


def _with_shortcut(arguments: list[str], path: str | None) -> list[str]:
    """A game's name, in place of a command, starts that game."""
    name = arguments[0] if arguments else "-"
    if name in COMMANDS or name.startswith("-"):
        return arguments
    if name in ("help", word_for("help")):
        return [*_with_shortcut(arguments[1:], path), "--help"]
    if name.lower() in HANGMAN_NAMES:
        return ["hangman", "-d", HANGMAN_NAMES[name.lower()], *arguments[1:]]
    return ["solve", "--game", *arguments] if _is_game(name, path) else arguments


def _is_game(name: str, path: str | None) -> bool:
    if name.lower() in GAMES or any(name == rules.dictionary for rules in GAMES.values()):
        return True
    try:  # A mistyped command should not build the database.
        return bool(Database(path, create=False, progress=terminal.progress).game(name))
    except SolverError as error:
        if error.code in ("no_file", "unknown_game"):
            return False
        raise
