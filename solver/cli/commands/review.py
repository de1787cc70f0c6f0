"""solver review"""

from typing import Annotated

import typer

from solver import UsageError
from solver.cli import options, terminal
from solver.cli.board_view import boards_view
from solver.cli.game_options import GameOptions, with_game_options
from solver.cli.review_view import show_review
from solver.cli.voice import _, _n

_TURNS_HELP = "The turns in order, as GUESS:MARKS. With --secret, the guesses alone will do."
_SECRET_HELP = "The secret; one for each board. Turns that have their marks need none."


@with_game_options(but="turns strategy")
def review(
    context: typer.Context,
    setup: GameOptions,
    played: Annotated[list[str], typer.Argument(metavar="TURN", help=_TURNS_HELP)],
    secret: Annotated[list[str] | None, typer.Option(metavar="WORD", help=_SECRET_HELP)] = None,
    form: options.Format = "table",
) -> None:
    """Rate a game for skill and luck.

    Skill is 100 for the best guess, and 0 for one that costs a whole guess more. Luck is how
    many outcomes in 100 would have been worse.

    \b
    Examples:
      solver review carro:GBGBG certo:22222
      solver review carro termo certo --secret certo
      solver review --game dueto serta mundo forca --secret mundo,forca
    """
    playing, secrets = setup.start(context), options.listed(secret)
    rules = playing.rules
    if secrets and len(secrets) != rules.boards:
        raise UsageError(
            _n(
                "{game} needs {count} word in --secret, not {given}.",
                "{game} needs {count} words in --secret, not {given}.",
                game=rules.game,
                count=rules.boards,
                given=len(secrets),
            )
        )
    for turn in played:
        if ":" in turn or len(turn.split()) > 1:
            playing.play(turn)
        elif secrets:
            playing.play(turn, [playing.feedback(turn, word) for word in secrets])
        else:
            raise UsageError(
                _("{text!r} has no marks. Write them after a colon, or give --secret.", text=turn)
            )
    rated = playing.review(secrets)
    if form == "table":
        terminal.show(boards_view(playing) + "\n")
    show_review(rated, form)
    for text in rated.notes:
        terminal.note(text)
