"""The options that several commands share, and opening the database or the game that they name."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Annotated, Any, Literal

import typer

from solver import GAMES, Database, Game, SolverError, UsageError
from solver.cli import system, terminal
from solver.cli.notation import settle_marks
from solver.cli.settings import setting, usual_openers, wrong_setting
from solver.cli.voice import _n, locale, show_marks_as
from solver.messages import record

#: What hangman is called, with the dictionary that each name implies.
HANGMAN_NAMES = {"forca": "pt", "adam-asmaca": "tr"}
#: Each command's module, which has a function or a Typer group with the command's name. They are
#: in the groups and the order of the help: playing, querying, dictionaries, and the rest.
COMMAND_GROUPS = (
    {
        "solve": "play.solve",
        "hint": "play.hint",
        "hangman": "play.hangman",
        "serve": "serve",
        "read": "play.read",
        "review": "play.review",
        "practice": "play.practice",
        "stats": "play.stats",
        "history": "play.stats",
        "games": "play.games",
        "config": "config",
    },
    {
        "sql": "words.sql",
        "candidates": "play.explore",
        "letters": "play.explore",
        "openers": "play.explore",
        "find": "words.find",
    },
    {
        "ingest": "words.ingest",
        "dicts": "words.dictionaries",
        "words": "words.edits",
        "categories": "words.categories",
        "export": "words.dictionaries",
        "remove": "words.dictionaries",
        "restore": "words.dictionaries",
    },
    {"tree": "play.tree", "bench": "play.bench"},
)
COMMANDS = {name: module for group in COMMAND_GROUPS for name, module in group.items()}

Format = Annotated[Literal["table", "json", "csv"], typer.Option("--format", help="The output.")]
Count = Annotated[int, typer.Option("-n", metavar="N", help="How many to show.")]
ShowSql = Annotated[bool, typer.Option("--show-sql", help="Print the query instead of running it.")]
Picture = Annotated[
    str | None,
    typer.Option("--image", metavar="PICTURE", help="A screenshot that shows the first turns."),
]
Openers = Annotated[
    list[str] | None,
    typer.Option(
        "--opener", metavar="WORDS", help='Your first guesses, or "". Default: your settings\'.'
    ),
]


def _day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise UsageError(record.Say.unreadable_day(text=text, example=str(date.today()))) from None
    if day > date.today():  # Better now than when a game is over.
        raise UsageError(record.Say.day_to_come(day=text))
    return day


def day_option(help_text: str) -> Any:
    return typer.Option(parser=_day, metavar="YYYY-MM-DD", help=help_text)


Day = Annotated[date | None, day_option("The day to save it under.")]
Colours = Annotated[
    str | None,
    typer.Option(
        "--colours",
        "--colors",
        metavar="RIGHT,ELSEWHERE,ABSENT",
        help="What squares and pictures show: green, yellow, orange, red, blue, white or grey.",
    ),
]
Lives = Annotated[int, typer.Option(metavar="N", help="The miss that ends the game.")]
Green = Annotated[
    list[str] | None, typer.Option(metavar="1b,2c", help="Letters at these positions.")
]
Yellow = Annotated[
    list[str] | None, typer.Option(metavar="3a", help="Letters in the word, but not there.")
]
Contains = Annotated[
    list[str] | None, typer.Option(metavar="a,b", help="Letters in the word; a,a means two.")
]
Exclude = Annotated[
    list[str] | None,
    typer.Option(metavar="x,y", help="Absent letters, or ones with no more copies than known."),
]


def open_database(context: typer.Context) -> Database:
    return Database(context.obj, progress=terminal.progress)


def listed(values: Sequence[str] | None) -> list[str]:
    """An option's items, whether it was repeated or given them with commas or spaces between."""
    return re.findall(r"[^,\s]+", " ".join(values or ()))


def command_line(context: typer.Context, *words: str, flags: Sequence[str]) -> str:
    """A command to paste, with the database and those of the flags that were not at default."""
    line = [os.environ.get("SOLVER_COMMAND", "solver")]
    line += ["--db", context.obj] if context.obj else []
    line += words
    for option in context.command.params:
        value = context.params.get(option.name or "")
        if option.name in flags and value not in (option.default, ()):
            text = ",".join(value) if isinstance(value, list | tuple) else str(value)
            switch = option.opts[:1] if value else option.secondary_opts
            line += switch if isinstance(value, bool) else [option.opts[0], text]
    return terminal.safe(" ".join(map(system.quoted, line)))


_RULE_FLAGS = ("dictionary", "length", "boards", "guesses", "hard", "colours")
_DIGITS = str.maketrans("GYB", "210")
_TURNS_HELP = (
    "GUESS:MARKS, with commas between boards. G or 2 is green, Y or 1 yellow, B or 0 grey; "
    "pasted squares work too."
)
_GAME_HELP = f"{', '.join(GAMES)}, your own, or a dictionary. Default: your settings', else termo."
_DICTIONARY_HELP = "Another dictionary; without --game, Wordle's rules."
_STRATEGY_HELP = (
    "best, entropy, minimax, sql, positional, frequency, letter-rank, letter-table, or your own "
    "FILE.sql."
)


@dataclass(frozen=True)
class GameOptions:
    turns: Annotated[list[str] | None, typer.Argument(metavar="TURN", help=_TURNS_HELP)] = None
    game: Annotated[str | None, typer.Option("--game", metavar="NAME", help=_GAME_HELP)] = None
    dictionary: Annotated[
        str | None, typer.Option("-d", "--dict", metavar="NAME", help=_DICTIONARY_HELP)
    ] = None
    length: Annotated[int | None, typer.Option(metavar="N", help="Letters in a word, 3 to 12.")] = (
        None
    )
    boards: Annotated[int | None, typer.Option(metavar="N", help="How many boards.")] = None
    guesses: Annotated[
        int | None, typer.Option(metavar="N", help="How many guesses are allowed.")
    ] = None
    hard: Annotated[bool, typer.Option("--hard", help="Play the game's hard mode.")] = False
    colours: Colours = None
    strategy: Annotated[str, typer.Option(metavar="NAME", help=_STRATEGY_HELP)] = "best"
    refused: Annotated[
        list[str] | None, typer.Option(metavar="WORDS", help="Words that the game refused.")
    ] = None

    def guesses_typed(self, game: Game) -> list[str]:
        return [turn.replace(":", " ").split()[0] for turn in whole_turns(game, self.turns)]

    def start(
        self,
        context: typer.Context,
        picture: str | None = None,
        openers: Sequence[str] | None = (),
        **facts: Any,
    ) -> Game:
        """The game, with its turns played: a picture's, and then those that were typed.

        None for `openers` stands for the user's usual ones.
        """
        marks = setting("marks") or "en"
        if marks == "tr":
            show_marks_as("YSG")
        database = open_database(context)
        new_game = partial(
            database.new_game,
            chosen_game(database, self.game, self.dictionary),
            dictionary=self.dictionary,
            length=self.length,
            boards=self.boards,
            guesses=self.guesses,
            hard=self.hard,
            colours=self.colours,
            strategy=self.strategy,
            marks=marks,
            **facts,
        )
        game = new_game(openers=usual_openers(new_game()) if openers is None else listed(openers))
        for word in listed(self.refused):
            game.refuse(word)
        try:
            if picture is not None:
                play_picture(game, picture)
            settle_marks(game, turns := whole_turns(game, self.turns))
            for turn in turns:
                game.play(turn)
        except SolverError as error:
            # Where the first letter is told, so is the day's length, and the first row shows it.
            shown = error.fields.get("count" if error.code == "word_length" else "letters")
            if not (game.rules.first_letter and shown) or self.length or game.turns:
                raise
            context.params["length"] = shown
            return replace(self, length=shown).start(context, picture, openers, **facts)
        return game


def whole_turns(game: Game, arguments: Sequence[str] | None) -> list[str]:
    """Marks that come as arguments of their own join the word before them: carro GBGBG."""
    turns: list[str] = []
    for text in arguments or ():
        if turns and ":" not in text and game.is_marks(text):
            turns[-1] += f" {text}"
        else:
            turns.append(text)
    return turns


def play_picture(game: Game, picture: str) -> None:
    reading = game.read_picture(picture)
    for text in reading.notes:
        terminal.note(text)
    for turn in reading.turns:
        game.play(turn.portable)


def chosen_game(database: Database, game: str | None, dictionary: str | None) -> str | None:
    """The game of --game, or else of the settings. Those give way to a dictionary of -d."""
    if game or dictionary or not (usual := setting("game")):
        return game
    try:
        return database.game(usual).game
    except UsageError:
        raise wrong_setting("game", usual) from None


def play_command(context: typer.Context, game: str) -> str:
    return command_line(context, "solve", "--game", game, flags=())


def check_secret_count(game: Game, secrets: Sequence[str]) -> None:
    if len(secrets) != game.rules.boards:
        raise UsageError(
            _n(
                "{game} needs {count} word in --secret, not {given}.",
                "{game} needs {count} words in --secret, not {given}.",
                game=game.rules.game,
                count=game.rules.boards,
                given=len(secrets),
            )
        )


def facts_given(**options: Sequence[str] | None) -> dict[str, str]:
    return {name: ",".join(values or ()) for name, values in options.items()}


def command_for(context: typer.Context, game: Game, command: str, *flags: str) -> str:
    """A command to paste, for the game as it stands. It means the same under any settings."""
    turns = [str(turn) for turn in game.turns]
    if locale() != "en" or setting("marks") == "tr" or turns != [t.portable for t in game.turns]:
        turns = [f"{t.guess}:{','.join(t.marks).translate(_DIGITS)}" for t in game.turns]
    words = [command, *turns, "--game", game.rules.game]
    words += ["--refused", ",".join(game.refused)] if game.refused else []
    return command_line(context, *words, flags=(*_RULE_FLAGS, *flags))


Category = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="What the game tells: animal, comida, şehir and so on."),
]
Dictionary = Annotated[
    str | None,
    typer.Option(
        "-d", "--dict", metavar="NAME", help="The dictionary. Default: your usual game's, or pt."
    ),
]


def dictionary_named(database: Database, name: str | None) -> str:
    if name is not None:
        return name
    return database.game(chosen_game(database, None, None) or "termo").dictionary
