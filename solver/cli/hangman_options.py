"""The options that hangman's commands share."""

from typing import Annotated

import typer

from solver import GAMES
from solver.cli.settings import setting

Category = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="What the game tells: animal, comida, şehir and so on."),
]
Dictionary = Annotated[
    str | None,
    typer.Option(
        "-d", "--dict", metavar="NAME", help="The dictionary. Default: your usual game's, or pt."
    ),
]


def dictionary_named(name: str | None) -> str:
    return GAMES[setting("game") or "termo"].dictionary if name is None else name
