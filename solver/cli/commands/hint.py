"""solver hint"""

from typing import TYPE_CHECKING, Annotated

import typer

from solver import NoCandidatesError, UsageError
from solver.cli import options, terminal
from solver.cli.board_view import boards_view, note_marks
from solver.cli.game_options import GameOptions, with_game_options
from solver.cli.hint_view import nudges_up_to, nudges_view, show_hint, show_nudge, show_tried
from solver.cli.voice import _

if TYPE_CHECKING:
    from solver import Game


@with_game_options()
def hint(
    context: typer.Context,
    setup: GameOptions,
    nudge: Annotated[
        bool, typer.Option("--nudge", help="Name no word: only say how many are left.")
    ] = False,
    step: Annotated[
        int | None,
        typer.Option(metavar="N", help="Nudge further: 2 gives a letter, and 3 one tile."),
    ] = None,
    idea: Annotated[
        str | None,
        typer.Option("--try", metavar="WORD", help="Judge your own word, and name no other."),
    ] = None,
    show_sql: options.ShowSql = False,
    count: options.Count = 5,
    form: options.Format = "table",
) -> None:
    """Suggest the next guess, or nudge you towards it.

    Each suggestion shows its chance of being the secret, and how many words it is expected to
    leave.

    \b
    Examples:
      solver hint carro:GBGBG
      solver hint carro:GBGBG --nudge
      solver hint carro:GBGBG --try certo
      solver hint --game dueto serta:BYBBG,GBBYB
      solver hint --game wordle-tr --format json erika:BYYBY
    """
    step = 1 if nudge and step is None else step
    if step is not None and idea is not None and form != "table":
        raise UsageError(_("For JSON or CSV, give either --nudge or --try."))
    playing = setup.start(context)
    if show_sql and not playing.solved:
        terminal.show(terminal.safe(playing.hint_sql()))
    elif playing.solved or (step is None and idea is None):
        _advise(playing, setup, count, form)
    else:
        _help_without_spoiling(playing, step, idea, form)


def _advise(game: "Game", setup: GameOptions, count: int, form: str) -> None:
    try:
        advice = game.hint(count)
    except NoCandidatesError:
        # A mistyped guess is the likeliest cause.
        for typo in filter(None, map(game.check_word, setup.guesses_typed)):
            terminal.note(typo)
        raise
    for typo in advice.typos:
        terminal.note(typo)
    show_hint(game, advice, form)


def _help_without_spoiling(game: "Game", step: int | None, idea: str | None, form: str) -> None:
    nudges = [] if step is None else nudges_up_to(game, step)
    tried = None if idea is None else game.try_word(idea)
    if form != "table":
        note_marks(game)
    elif game.turns:
        terminal.show(boards_view(game) + "\n")
    if step and form != "table":
        show_nudge(game.nudge(step), form)
    elif step:
        terminal.show(nudges_view(game, nudges))
    if tried:
        show_tried(tried, form)
    if step and step < nudges[-1].steps and form == "table":
        terminal.note(_("For a little more help, give --step {step}.", step=step + 1))
