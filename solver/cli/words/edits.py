"""solver words: additions, bans and past answers."""

import sys
from typing import Annotated, Literal

import typer

from solver import ChangedWords, Database, Reading, UsageError
from solver.cli import options, terminal
from solver.cli.options import chosen_game
from solver.cli.output import show_records, show_rows, table
from solver.cli.shared_options import with_options
from solver.cli.voice import _, _n

words = typer.Typer(
    help="""Add and ban words, and mark past answers.

    These changes outlive ingest --replace and new releases.

    \b
    Examples:
      solver words ban xampu --game termo
      solver words used abril
      solver words list
    """
)

_KIND_HELP = "add, ban or used."
#: More words than this are counted, not named.
_MOST_NAMED = 20

Kind = Literal["add", "ban", "used"]
SomeWords = Annotated[list[str] | None, typer.Argument(metavar="WORD", help="The words.")]
Words = Annotated[list[str], typer.Argument(metavar="WORD", help="The words.")]
File = Annotated[
    str | None, typer.Option("--file", metavar="FILE", help="A list of the words; - for stdin.")
]
Dictionary = Annotated[
    str | None,
    typer.Option(
        "-d", "--dict", metavar="NAME", help="The dictionary. Default: the game's, or pt."
    ),
]
OnlyGame = Annotated[
    str | None,
    typer.Option(
        "--game", metavar="NAME", help="Only for this game. Default: your settings', else all."
    ),
]


def _scope(database: Database, game: str | None, dictionary: str | None) -> tuple[str | None, str]:
    """The game that an edit is for, if any, and its dictionary."""
    game = chosen_game(database, game, dictionary)
    rules = database.game(game or "termo")
    return game and rules.game, dictionary or rules.dictionary


def _given(texts: list[str] | None, file: str | None) -> tuple[list[str], str | None]:
    """The words that were typed, and the file of more. With neither, a pipe is that file."""
    given = [text for text in options.listed(texts) if text != "-"]
    if file is None and ("-" in (texts or ()) or not (given or sys.stdin.isatty())):
        file = "-"
    if file is None and not given:
        raise UsageError(_("Give the words, or a list of them with --file."))
    return given, file


def _named(changed: list[str]) -> str:
    if len(changed) <= _MOST_NAMED:
        return ", ".join(changed)
    return _n("{count} word", "{count} words", count=len(changed))


def _report(done: str, changed: ChangedWords, dictionary: str, form: str) -> None:
    if form != "table":
        show_rows(("dictionary", "word"), [(dictionary, word) for word in changed], form)
    for text in (done, *changed.notes):
        terminal.note(text)


@words.command()
@with_options()
def add(
    context: typer.Context,
    texts: SomeWords = None,
    file: File = None,
    dictionary: Dictionary = None,
    game: Annotated[
        str | None, typer.Option(metavar="NAME", help="Use this game's dictionary.")
    ] = None,
    *,
    reading: Reading,
    form: options.Format = "table",
) -> None:
    """Add words that a game accepts.

    \b
    Example:
      solver words add üçkat -d tr
    """
    database = options.open_database(context)
    game, name = _scope(database, game, dictionary)
    given, file = _given(texts, file)
    added = database.add_words(name, given, file=file, **reading)
    done = _("Added in {name}: {words}.", name=name, words=_named(added.displays))
    _report(done, added, name, form)


@words.command()
@with_options()
def ban(
    context: typer.Context,
    texts: SomeWords = None,
    file: File = None,
    dictionary: Dictionary = None,
    game: OnlyGame = None,
    *,
    reading: Reading,
    form: options.Format = "table",
) -> None:
    """Stop words from being suggested.

    \b
    Examples:
      solver words ban shell --game termo
      solver words ban --file rude.txt
    """
    database = options.open_database(context)
    game, name = _scope(database, game, dictionary)
    given, file = _given(texts, file)
    banned = database.ban_words(name, given, file=file, game=game, **reading)
    shown = _named(banned.displays)
    if game:
        done = _("Banned in {name} for {game}: {words}.", name=name, game=game, words=shown)
    else:
        done = _("Banned in {name}: {words}.", name=name, words=shown)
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
    database = options.open_database(context)
    game, name = _scope(database, game, dictionary)
    lifted = database.unban_words(name, options.listed(texts), game=game)
    done = _("Unbanned in {name}: {words}.", name=name, words=lifted.displays)
    _report(done if lifted else _("None of these was banned."), lifted, name, form)


@words.command()
@with_options()
def used(
    context: typer.Context,
    texts: SomeWords = None,
    file: File = None,
    dictionary: Dictionary = None,
    game: OnlyGame = None,
    *,
    reading: Reading,
    form: options.Format = "table",
) -> None:
    """Mark past answers.

    A used word is far less likely to be the secret, or likelier in a game that repeats its answers.
    A file with dates shows whether it does.

    \b
    Examples:
      solver words used abril certo --game termo
      solver words used --file answers.txt --game wordle-tr
    """
    database = options.open_database(context)
    game, name = _scope(database, game, dictionary)
    given, file = _given(texts, file)
    marked = database.mark_used(name, given, file=file, game=game, **reading)
    if game:
        done = _("Marked as used in {game}: {words}.", game=game, words=_named(marked.displays))
    else:
        done = _(
            "Marked as used in every game of {name}: {words}.",
            name=name,
            words=_named(marked.displays),
        )
    _report(done, marked, name, form)


@words.command("list")
def list_edits(
    context: typer.Context,
    kind: Annotated[Kind | None, typer.Argument(metavar="KIND", help=_KIND_HELP)] = None,
    dictionary: Annotated[
        str | None, typer.Option("-d", "--dict", metavar="NAME", help="Only this dictionary's.")
    ] = None,
    game: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only those that hold in this game.")
    ] = None,
    form: options.Format = "table",
) -> None:
    """List your additions, bans and past answers.

    \b
    Examples:
      solver words list
      solver words list used --game termo
    """
    database = options.open_database(context)
    game, name = _scope(database, game, dictionary)
    edits = database.edits(name if game or dictionary else None, kind=kind, game=game)
    if form != "table":
        show_records(edits, "dictionary word display kind game", form)
    elif edits:
        kinds = {"add": _("added"), "ban": _("banned"), "used": _("used")}
        rows = [(e.display, kinds[e.kind], e.dictionary, e.game or _("all")) for e in edits]
        terminal.show(table((_("word"), _("edit"), _("list"), _("game")), rows))
    else:
        terminal.note(_("There is nothing to list."))


@words.command()
def clear(
    context: typer.Context,
    kind: Annotated[Kind, typer.Argument(metavar="KIND", help=_KIND_HELP)],
    texts: SomeWords = None,
    everything: Annotated[bool, typer.Option("--all", help="Every word of that kind.")] = False,
    dictionary: Dictionary = None,
    game: OnlyGame = None,
    form: options.Format = "table",
) -> None:
    """Take back additions, bans or past answers.

    \b
    Examples:
      solver words clear used abril
      solver words clear ban --all --game termo
    """
    database = options.open_database(context)
    game, name = _scope(database, game, dictionary)
    given = options.listed(texts)
    if everything == bool(given):
        raise UsageError(_("Give either the words to clear, or --all."))
    cleared = database.clear_edits(name, kind, given or None, game=game)
    done = _("Cleared in {name}: {words}.", name=name, words=_named(cleared.displays))
    _report(done if cleared else _("There was nothing to clear."), cleared, name, form)
