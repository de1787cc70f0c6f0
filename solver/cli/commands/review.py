"""solver review"""

from typing import Annotated

import typer

from solver.cli import options, terminal
from solver.cli.board_view import boards_view, show_review
from solver.errors import NoCandidatesError, SolverError, UsageError
from solver.rules.turns import judged, parse_guess


def review(
    context: typer.Context,
    played: Annotated[list[str], typer.Argument(metavar="GUESS", help="The guesses, in order.")],
    secret: Annotated[
        list[str], typer.Option(metavar="WORD", help="The secret; one for each board.")
    ],
    game: options.GameName = None,
    dictionary: options.DictionaryName = None,
    length: options.Length = None,
    boards: options.Boards = None,
    guesses: options.Guesses = None,
    hard: options.Hard = False,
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
    playing = options.start_game(context)
    rules = playing.rules
    secrets = [parse_guess(word, playing.language, rules.length) for word in options.listed(secret)]
    if len(secrets) != rules.boards:
        raise UsageError(
            f"{rules.game} needs {rules.boards} word(s) in --secret, not {len(secrets)}."
        )
    for text in played:
        guess = parse_guess(text, playing.language, rules.length)
        playing.play(guess, judged(guess, secrets, playing.turns).marks)
    try:
        rated = playing.review()
    except NoCandidatesError:
        raise SolverError(
            f"A secret is banned, or not in {rules.dictionary}, so the game cannot be rated. "
            f"Add it: solver words add {' '.join(secrets)} -d {rules.dictionary}"
        ) from None
    if form == "table":
        terminal.show(boards_view(playing) + "\n")
    show_review(playing, rated, form)
