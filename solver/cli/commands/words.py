"""solver words add, ban and unban."""

from collections.abc import Sequence
from typing import Annotated

import typer

from solver.cli import options, terminal
from solver.cli.output import show_rows
from solver.rules.presets import rules_for

words = typer.Typer(
    help="""Add, ban and unban words.

    These changes outlive ingest --replace and new releases. The word_edits table lists them.

    \b
    Example:
      solver words ban xampu --game termo
    """
)

Words = Annotated[list[str], typer.Argument(metavar="WORD", help="The words.")]
Dictionary = Annotated[
    str | None,
    typer.Option(
        "-d", "--dict", metavar="NAME", help="The dictionary. Default: the game's, or pt."
    ),
]
OnlyGame = Annotated[
    str | None, typer.Option("--game", metavar="NAME", help="Only for this game. Default: all.")
]


def _report(
    done: str, changed: Sequence[str], dictionary: str, game: str | None, form: str
) -> None:
    if form != "table":
        show_rows(("dictionary", "word"), [(dictionary, word) for word in changed], form)
    scope = f" for {game}" if game else ""
    terminal.note(
        f"{done} in {dictionary}{scope}: {', '.join(changed) or 'none of these was banned'}."
    )


@words.command()
def add(
    context: typer.Context,
    texts: Words,
    dictionary: Dictionary = None,
    game: Annotated[
        str | None, typer.Option(metavar="NAME", help="Use this game's dictionary.")
    ] = None,
    form: options.Format = "table",
) -> None:
    """Add words that a game accepts.

    \b
    Example:
      solver words add üçkat -d tr
    """
    name = rules_for(game, dictionary=dictionary).dictionary
    added = options.open_database(context).add_words(name, options.listed(texts))
    _report("Added", added, name, None, form)


@words.command()
def ban(
    context: typer.Context,
    texts: Words,
    dictionary: Dictionary = None,
    game: OnlyGame = None,
    form: options.Format = "table",
) -> None:
    """Stop words from being suggested.

    \b
    Example:
      solver words ban shell --game termo
    """
    name = rules_for(game, dictionary=dictionary).dictionary
    banned = options.open_database(context).ban_words(name, options.listed(texts), game=game)
    _report("Banned", banned, name, game, form)


@words.command()
def unban(
    context: typer.Context,
    texts: Words,
    dictionary: Dictionary = None,
    game: OnlyGame = None,
    form: options.Format = "table",
) -> None:
    """Allow banned or refused words again.

    \b
    Example:
      solver words unban shell
    """
    name = rules_for(game, dictionary=dictionary).dictionary
    lifted = options.open_database(context).unban_words(name, options.listed(texts), game=game)
    _report("Unbanned", lifted, name, game, form)
