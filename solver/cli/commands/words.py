"""solver words add, ban and unban."""

from typing import TYPE_CHECKING, Annotated

import typer

from solver import GAMES, UsageError
from solver.cli import options, terminal
from solver.cli.output import show_rows
from solver.cli.voice import _

if TYPE_CHECKING:
    from solver import ChangedWords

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


def _dictionary(game: str | None, dictionary: str | None) -> str:
    if game and game not in GAMES:
        raise UsageError(
            _(
                "There is no game {game!r}. Give --game one of: {games}.",
                game=game,
                games=list(GAMES),
            )
        )
    return dictionary or GAMES[game or "termo"].dictionary


def _report(done: str, changed: "ChangedWords", dictionary: str, form: str) -> None:
    if form != "table":
        show_rows(("dictionary", "word"), [(dictionary, word) for word in changed], form)
    for text in (done, *changed.notes):
        terminal.note(text)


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
    name = _dictionary(game, dictionary)
    added = options.open_database(context).add_words(name, options.listed(texts))
    _report(_("Added in {name}: {words}.", name=name, words=added), added, name, form)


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
    name = _dictionary(game, dictionary)
    banned = options.open_database(context).ban_words(name, options.listed(texts), game=game)
    if game:
        done = _("Banned in {name} for {game}: {words}.", name=name, game=game, words=banned)
    else:
        done = _("Banned in {name}: {words}.", name=name, words=banned)
    _report(done, banned, name, form)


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
    name = _dictionary(game, dictionary)
    lifted = options.open_database(context).unban_words(name, options.listed(texts), game=game)
    done = _("Unbanned in {name}: {words}.", name=name, words=lifted)
    _report(done if lifted else _("None of these was banned."), lifted, name, form)
