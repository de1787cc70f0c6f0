"""solver review"""

from typing import Annotated

import typer

from solver import NoCandidatesError, SolverError, UsageError
from solver.cli import options, terminal
from solver.cli.board_view import boards_view, show_review
from solver.cli.game_options import GameOptions, with_game_options
from solver.cli.voice import _, _n


@with_game_options(but="turns strategy refused")
def review(
    context: typer.Context,
    setup: GameOptions,
    played: Annotated[list[str], typer.Argument(metavar="GUESS", help="The guesses, in order.")],
    secret: Annotated[
        list[str], typer.Option(metavar="WORD", help="The secret; one for each board.")
    ],
    form: options.Format = "table",
) -> None:
    """Rate a finished game for skill and luck.

    Skill is 100 for the best guess, and 0 for one that costs a whole guess more. Luck is how
    many outcomes in 100 would have been worse.

    \b
    Examples:
      solver review carro termo certo --secret certo
      solver review --game dueto serta mundo forca --secret mundo,forca
    """
    playing = setup.start(context)
    rules = playing.rules
    secrets = [playing.word(word) for word in options.listed(secret)]
    if len(secrets) != rules.boards:
        raise UsageError(
            _n(
                "{game} needs {count} word in --secret, not {given}.",
                "{game} needs {count} words in --secret, not {given}.",
                game=rules.game,
                count=rules.boards,
                given=len(secrets),
            )
        )
    for guess in played:
        playing.play(guess, [playing.feedback(guess, word) for word in secrets])
    try:
        rated = playing.review()
    except NoCandidatesError:
        raise SolverError(
            _(
                "A secret is banned, or not in {dictionary}, so the game cannot be rated. "
                "Add it: solver words add {words} -d {dictionary}",
                dictionary=rules.dictionary,
                words=" ".join(secrets),
            )
        ) from None
    if form == "table":
        terminal.show(boards_view(playing) + "\n")
    show_review(playing, rated, form)
