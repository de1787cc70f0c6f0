"""solver hangman: one hint, or playing along."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from solver import UsageError
from solver.cli import options, terminal
from solver.cli.hangman_options import Category, Dictionary, dictionary_named
from solver.cli.hangman_view import show_candidates, show_hangman
from solver.cli.voice import _
from solver.messages.hangman import typed_name

if TYPE_CHECKING:
    from solver.cli.hangman_prompt import Session


def hangman(
    context: typer.Context,
    pattern: Annotated[
        list[str] | None,
        typer.Argument(metavar="PATTERN", help="The word so far, with _ . ? or * for each blank."),
    ] = None,
    missed: Annotated[
        list[str] | None, typer.Option(metavar="LETTERS", help="The letters that missed.")
    ] = None,
    category: Category = None,
    dictionary: Dictionary = None,
    lives: options.Lives = 5,
    strategy: Annotated[
        str, typer.Option(metavar="NAME", help="best, presence or occurrences.")
    ] = "best",
    listing: Annotated[
        bool, typer.Option("--list", help="Show the likeliest words instead of letters.")
    ] = False,
    show_sql: options.ShowSql = False,
    count: options.Count = 5,
    form: options.Format = "table",
) -> None:
    """Suggest a letter for hangman; with no pattern, play along.

    \b
    Examples:
      solver hangman
      solver hangman _a_a_ --missed eo
      solver hangman 6 --category animal
      solver hangman "_o_ _ia"
      solver hangman -d tr ı_ı_
    """
    dictionary = dictionary_named(dictionary)
    database = options.open_database(context)
    start = partial(
        database.new_hangman,
        missed=",".join(missed or ()),
        dictionary=dictionary,
        lives=lives,
        strategy=strategy,
        category=category,
    )
    if pattern:
        game = start(" ".join(pattern))
        if show_sql:
            terminal.show(terminal.safe(game.candidates_sql()))
        elif listing:
            show_candidates(game.candidates(count), form)
        else:
            show_hangman(game, game.hint(count), form)
    elif show_sql:
        raise UsageError(_("--show-sql needs a pattern, as in: solver hangman _a_a_ --show-sql"))
    elif listing:
        raise UsageError(_("--list needs a pattern, as in: solver hangman _a_a_ --list"))
    else:
        from solver.cli.hangman_prompt import Session

        categories = [typed_name(each.name) for each in database.categories(dictionary)]
        _play_along(context, Session(start, categories, count, form))


def _play_along(context: typer.Context, session: "Session") -> None:
    try:
        session.play()
    except (EOFError, KeyboardInterrupt) as stop:
        if (game := session.game) and not game.solved:
            # A slash parts words as a space does, and needs no quotes.
            pattern = game.pattern.replace(" ", "/")
            words = ["hangman", "/" * pattern.startswith("-") + pattern]
            words += ["--missed", game.missed] if game.missed else []
            words += ["--category", game.category] if game.category else []
            line = options.command_line(context, *words, flags=("dictionary", "lives", "strategy"))
            session.say(_("To resume:\n{command}", command=line))
        if isinstance(stop, KeyboardInterrupt):
            raise
