"""solver solve: playing along, turn by turn."""

from typing import Annotated

import typer

from solver.cli import options
from solver.cli.game_options import GameOptions, command_for, with_game_options
from solver.cli.session import Session
from solver.cli.voice import _


@with_game_options()
def solve(
    context: typer.Context,
    setup: GameOptions,
    nudge: Annotated[
        bool, typer.Option("--nudge", help="Name no word: you choose, and ask for nudges.")
    ] = False,
    count: options.Count = 3,
    form: options.Format = "table",
) -> None:
    """Play along with a game, turn by turn.

    Play the suggestion, then type the marks that it got.

    \b
    Examples:
      solver solve
      solver solve --nudge
      solver solve --game quarteto
      solver solve --game wordle-tr --hard
    """
    game = setup.start(context)
    session = Session(game, count, form, spoils=not nudge)
    try:
        session.play()
    except (EOFError, KeyboardInterrupt) as stop:
        if not game.solved:
            session.tell(_("To resume:"))
            session.say(command_for(context, game, "hint", "strategy", "nudge"))
        if isinstance(stop, KeyboardInterrupt):
            raise
        if not game.solved:
            return
    session.tell(_("To review this game later:"))
    session.say(command_for(context, game, "review"))
