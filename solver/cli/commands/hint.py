"""solver hint"""

import typer

from solver.cli import options
from solver.cli.board_view import show_hint


def hint(
    context: typer.Context,
    turns: options.Turns = None,
    game: options.GameName = None,
    dictionary: options.DictionaryName = None,
    length: options.Length = None,
    boards: options.Boards = None,
    guesses: options.Guesses = None,
    hard: options.Hard = False,
    strategy: options.Strategy = "best",
    refused: options.Refused = None,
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
    with options.open_store(context).held():
        playing = options.start_game(context)
        advice = playing.hint(count)
    show_hint(playing, advice, form)
