"""solver hint"""

import typer

from solver.cli import options
from solver.cli.board_view import show_hint
from solver.cli.game_options import GameOptions, with_game_options


@with_game_options()
def hint(
    context: typer.Context,
    setup: GameOptions,
    count: options.Count = 5,
    form: options.Format = "table",
) -> None:
    """Suggest the next guess.

    Each suggestion shows its chance of being the secret, and how many words it is expected to
    leave.

    \b
    Examples:
      solver hint carro:GBGBG
      solver hint --game dueto serta:BYBBG,GBBYB
      solver hint --game wordle-tr --format json erika:BYYBY
    """
    playing = setup.start(context)
    show_hint(playing, playing.hint(count), form)
