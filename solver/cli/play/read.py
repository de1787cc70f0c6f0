"""solver read."""

from typing import Annotated

import typer

from solver.cli import options, terminal
from solver.cli.options import GameOptions
from solver.cli.output import show_csv, show_json
from solver.cli.play.boards import boards_view
from solver.cli.shared_options import with_options


@with_options(but="turns strategy refused hard")
def read(
    context: typer.Context,
    setup: GameOptions,
    picture: Annotated[str, typer.Argument(metavar="PICTURE", help="A screenshot of the game.")],
    form: options.Format = "table",
) -> None:
    """Read a game's turns from a screenshot.

    A row that is in doubt is named. To go on from the picture, give it to hint, solve or review
    with --image.

    \b
    Examples:
      solver read termo.png
      solver read quarteto.jpg --game quarteto --format json
    """
    game = setup.start(context, picture)
    turns = [str(turn) for turn in game.turns]
    if form == "json":
        show_json({"turns": turns})
    elif form == "csv":
        show_csv(["turn"], [[turn] for turn in turns])
    else:
        terminal.show(boards_view(game) + "\n")
        terminal.show(options.command_for(context, game, "review" if game.solved else "hint"))
