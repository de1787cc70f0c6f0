"""solver candidates, letters and openers: looking at the words in play."""

from typing import Annotated

import typer

from solver.cli import options, terminal
from solver.cli.board_view import note_marks
from solver.cli.output import bar, counted, show_records, table
from solver.errors import UsageError

Board = Annotated[
    int | None, typer.Option(metavar="N", help="Which board. Default: the first open one.")
]
_SCORED = "word display score"


def candidates(
    context: typer.Context,
    turns: options.Turns = None,
    green: Annotated[
        list[str] | None, typer.Option(metavar="1b,2c", help="Letters at these positions.")
    ] = None,
    yellow: Annotated[
        list[str] | None, typer.Option(metavar="3a", help="Letters in the word, but not there.")
    ] = None,
    contains: Annotated[
        list[str] | None, typer.Option(metavar="a,b", help="Letters in the word; a,a means two.")
    ] = None,
    exclude: Annotated[
        list[str] | None,
        typer.Option(metavar="x,y", help="Absent letters, or ones with no more copies than known."),
    ] = None,
    show_sql: options.ShowSql = False,
    board: Board = None,
    game: options.GameName = None,
    dictionary: options.DictionaryName = None,
    length: options.Length = None,
    boards: options.Boards = None,
    guesses: options.Guesses = None,
    hard: options.Hard = False,
    strategy: options.Strategy = "best",
    refused: options.Refused = None,
    count: Annotated[int | None, typer.Option("-n", metavar="N", help="Show only so many.")] = None,
    form: options.Format = "table",
) -> None:
    """List every word that fits, best first.

    \b
    Examples:
      solver candidates carro:GBGBG
      solver candidates --green 1b --yellow 3a --exclude e,o
      solver candidates carro:GBGBG --strategy frequency --show-sql
    """
    if count is not None and count < 1:
        raise UsageError(f"-n must be at least 1, not {count}.")
    playing = options.start_game(context)
    given = {"green": green, "yellow": yellow, "contains": contains, "exclude": exclude}
    letters = {name: ",".join(values or ()) for name, values in given.items()}
    note_marks(playing)
    if show_sql:
        terminal.show(terminal.safe(playing.candidates_sql(board, **letters)))
        return
    found = playing.candidates(board, **letters)
    show_records(found[:count], _SCORED, form)
    if playing.widened(board, **letters):
        terminal.note("No marked answer fits, so the search has widened to all words.")
    others = (
        " on one board; --board chooses which" if playing.rules.boards > 1 and not board else ""
    )
    terminal.note(f"{counted(len(found), 'word fits', 'words fit')}{others}.")


def letters(
    context: typer.Context,
    turns: options.Turns = None,
    board: Board = None,
    game: options.GameName = None,
    dictionary: options.DictionaryName = None,
    length: options.Length = None,
    boards: options.Boards = None,
    form: options.Format = "table",
) -> None:
    """Count the letters of the words that fit.

    \b
    Examples:
      solver letters --game wordle-tr
      solver letters carro:GBGBG
    """
    playing = options.start_game(context)
    note_marks(playing)
    counts = playing.letters(board)
    if form != "table":
        show_records(counts, "letter occurrences words", form)
        return
    most = counts[0].occurrences
    rows = [
        (c.letter, f"{c.occurrences:,}", f"{c.words:,}", bar(c.occurrences / most)) for c in counts
    ]
    terminal.show(table(("letter", "occurrences", "words", ""), rows))


def openers(
    context: typer.Context,
    count: options.Count = 3,
    game: options.GameName = None,
    dictionary: options.DictionaryName = None,
    length: options.Length = None,
    boards: options.Boards = None,
    guesses: options.Guesses = None,
    hard: options.Hard = False,
    strategy: options.Strategy = "best",
    form: options.Format = "table",
) -> None:
    """Find a chain of openers that share no letter.

    \b
    Examples:
      solver openers -n 3
      solver openers --game wordle-tr --strategy letter-rank
    """
    chain = options.start_game(context).openers(count)
    show_records(chain, _SCORED, form)
    if len(chain) < count:
        terminal.note(f"The chain ends at {len(chain)}: the letters left make no word.")
