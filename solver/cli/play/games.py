"""solver games: listing the games, and adding one's own."""

from typing import Annotated, Literal

import typer

from solver import Rules, UsageError
from solver.cli import options, terminal
from solver.cli.output import show_rows, table
from solver.cli.settings import change_setting, stored_settings
from solver.cli.voice import _

games = typer.Typer()

Name = Annotated[str, typer.Argument(metavar="NAME", help="The game.")]
_COLUMNS = """name dictionary length boards guesses hard_mode distinct_letters answers_recur command
    colours first_letter"""


@games.callback(invoke_without_command=True)
def listing(context: typer.Context, form: options.Format = "table") -> None:
    """List the games, or add your own.

    A dictionary's name is a game too, with Wordle's rules.

    \b
    Examples:
      solver games
      solver games add palabra -d es --length 6
    """
    if context.invoked_subcommand:
        return
    known = options.open_database(context).games()
    if form != "table":
        _show(context, known, form)
        return
    rows = [(each.game, each.dictionary, each.length, each.boards, each.guesses) for each in known]
    terminal.show(table((_("game"), _("list"), _("length"), _("boards"), _("guesses")), rows))
    terminal.show("\n" + _("The commands that make them:"))
    terminal.show("\n".join(_command(context, each) for each in known))


@games.command()
def add(
    context: typer.Context,
    name: Name,
    dictionary: Annotated[
        str, typer.Option("-d", "--dict", metavar="NAME", help="The dictionary.")
    ],
    length: Annotated[int, typer.Option(metavar="N", help="Letters in a word, 3 to 12.")] = 5,
    boards: Annotated[int, typer.Option(metavar="N", help="How many boards.")] = 1,
    guesses: Annotated[
        int | None, typer.Option(metavar="N", help="How many guesses are allowed.")
    ] = None,
    hard_mode: Annotated[
        Literal["wordle", "termo", "strict", "none"],
        typer.Option(help="What --hard plays. In strict, a guess must fit all the marks."),
    ] = "wordle",
    distinct_letters: Annotated[
        bool, typer.Option("--distinct-letters", help="Its secrets repeat no letter.")
    ] = False,
    answers_recur: Annotated[
        bool, typer.Option("--answers-recur", help="Its past answers may come again.")
    ] = False,
    colours: options.Colours = None,
    first_letter: Annotated[
        bool,
        typer.Option("--first-letter", help="The first letter is given, and starts each guess."),
    ] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace a game of that name.")
    ] = False,
    form: options.Format = "table",
) -> None:
    """Add a game of your own.

    \b
    Examples:
      solver games add palabra -d es --length 6
      solver games add octeto -d pt --boards 8 --guesses 13
      solver games add sutom -d fr --first-letter --colours red,yellow,blue
    """
    if name.lower() in options.HANGMAN_NAMES or name in (*options.COMMANDS, "help"):
        raise UsageError(_("solver {name} is already a command. Choose another name.", name=name))
    rules = options.open_database(context).add_game(
        name,
        dictionary=dictionary,
        length=length,
        boards=boards,
        guesses=guesses,
        hard_mode=None if hard_mode == "none" else hard_mode,
        distinct_letters=distinct_letters,
        answers_recur=answers_recur,
        colours=colours,
        first_letter=first_letter,
        replace=replace,
    )
    if form != "table":
        _show(context, [rules], form)
    terminal.offer(_("Play it: {command}", command=options.play_command(context, rules.game)))


@games.command()
def remove(context: typer.Context, name: Name, form: options.Format = "table") -> None:
    """Remove a game of your own. Its bans, past answers and record stay.

    \b
    Example:
      solver games remove palabra
    """
    rules = options.open_database(context).remove_game(name)
    if stored_settings().get("game") == rules.game != rules.dictionary:
        change_setting("game", None)
    if form != "table":
        _show(context, [rules], form)
    terminal.note(_("Removed {name}.", name=rules.game))
    terminal.offer(_("To get it back: {command}", command=_command(context, rules)))


def _show(context: typer.Context, known: list[Rules], form: str) -> None:
    rows = [
        (
            *(each.game, each.dictionary, each.length, each.boards, each.guesses, each.hard_mode),
            *(each.repeat_weight < 1, each.answers_recur, _command(context, each)),
            *(each.colours, each.first_letter),
        )
        for each in known
    ]
    show_rows(_COLUMNS.split(), rows, form)


def _command(context: typer.Context, rules: Rules) -> str:
    usual = Rules(rules.game, rules.dictionary, guesses=5 + rules.boards, hard_mode="wordle")
    words = ["games", "add", rules.game, "-d", rules.dictionary]
    for name in ("length", "boards", "guesses", "hard_mode", "colours"):
        if (value := getattr(rules, name)) != getattr(usual, name):
            words += ["--" + name.replace("_", "-"), str(value).lower()]
    words += ["--distinct-letters"] * (rules.repeat_weight < 1)
    words += ["--answers-recur"] * rules.answers_recur
    words += ["--first-letter"] * rules.first_letter
    return options.command_line(context, *words, flags=())
