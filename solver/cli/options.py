"""The arguments and options that several commands share, and opening what they name."""

import os
import re
import shlex
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from solver.cli import terminal
from solver.rules.presets import PRESETS

if TYPE_CHECKING:
    from solver import Database, Game
    from solver.db.store import Store

Format = Annotated[Literal["table", "json", "csv"], typer.Option("--format", help="The output.")]
Turns = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="TURN",
        help="GUESS:MARKS, with commas between boards. G or 2 is green, Y or 1 yellow, "
        "B or 0 grey; pasted squares work too.",
    ),
]
GameName = Annotated[
    str | None,
    typer.Option("--game", metavar="NAME", help=f"{', '.join(PRESETS)}. Default: termo."),
]
DictionaryName = Annotated[
    str | None,
    typer.Option(
        "-d", "--dict", metavar="NAME", help="Another dictionary; without --game, Wordle's rules."
    ),
]
Length = Annotated[int | None, typer.Option(metavar="N", help="Letters in a word, 3 to 12.")]
Boards = Annotated[int | None, typer.Option(metavar="N", help="How many boards.")]
Guesses = Annotated[int | None, typer.Option(metavar="N", help="How many guesses are allowed.")]
Hard = Annotated[bool, typer.Option("--hard", help="Play the game's hard mode.")]
STRATEGY_HELP = "best, entropy, minimax, positional, frequency, letter-rank or letter-table."
Strategy = Annotated[str, typer.Option(metavar="NAME", help=STRATEGY_HELP)]
Refused = Annotated[
    list[str] | None, typer.Option(metavar="WORDS", help="Words that the game refused.")
]
Count = Annotated[int, typer.Option("-n", metavar="N", help="How many to show.")]
ShowSql = Annotated[bool, typer.Option("--show-sql", help="Print the query instead of running it.")]
HangmanDictionary = Annotated[
    str, typer.Option("-d", "--dict", metavar="NAME", help="The dictionary.")
]
Lives = Annotated[int, typer.Option(metavar="N", help="The miss that ends the game.")]


def open_store(context: typer.Context) -> "Store":
    from solver.db.store import Store

    if "store" not in context.meta:
        context.meta["store"] = Store(context.obj)
    store: Store = context.meta["store"]
    return store


def open_database(context: typer.Context) -> "Database":
    from solver import Database

    return Database(open_store(context), progress=terminal.progress)


def start_game(context: typer.Context) -> "Game":
    """The game that the command's options describe, with its turns played."""
    given = context.params
    game = open_database(context).new_game(
        given["game"],
        dictionary=given["dictionary"],
        length=given["length"],
        boards=given.get("boards"),
        guesses=given.get("guesses"),
        hard=given.get("hard", False),
        strategy=given.get("strategy", "best"),
    )
    for word in listed(given.get("refused")):
        game.refuse(word)
    for turn in given.get("turns") or ():
        game.play(turn)
    return game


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
    # Quoting accented letters is needless, and would make Turkish commands hard to read.
    quoted = (word if re.fullmatch(r"[\w:,./-]+", word) else shlex.quote(word) for word in line)
    return terminal.safe(" ".join(quoted))
