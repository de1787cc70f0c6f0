"""solver candidates, letters and openers: looking at the words in play."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

import typer

from solver import Game, LetterCount, ScoredWord, SolverError, UsageError
from solver.cli import options, terminal
from solver.cli.options import GameOptions
from solver.cli.output import bar, number, percent, show_records, table
from solver.cli.play.boards import note_marks
from solver.cli.play.hint import legend
from solver.cli.shared_options import with_options
from solver.cli.voice import _, _n, locale
from solver.messages import LOCALES
from solver.messages.plain import cell_text

Board = Annotated[
    int | None, typer.Option(metavar="N", help="Which board. Default: the first open one.")
]


def _show_scored(words: Sequence[ScoredWord], form: str) -> None:
    if form != "table":
        show_records(words, "word display score", form)
        return
    figures = LOCALES[locale()].figures
    rows = [(each.word, each.display, figures(cell_text(each.score))) for each in words]
    terminal.show(table((_("word"), _("display"), _("score")), rows))


def _note_board(game: Game, board: int | None) -> None:
    if game.rules.boards > 1 and not board:
        first = next(iter(game.open_boards), 1)
        terminal.note(_("That is board {board}. Choose another with --board.", board=first))


@with_options()
def candidates(
    context: typer.Context,
    setup: GameOptions,
    green: options.Green = None,
    yellow: options.Yellow = None,
    contains: options.Contains = None,
    exclude: options.Exclude = None,
    show_sql: options.ShowSql = False,
    board: Board = None,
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
        raise UsageError(_("-n must be at least 1, not {count}.", count=count))
    playing = setup.start(context)
    letters = options.facts_given(green=green, yellow=yellow, contains=contains, exclude=exclude)
    note_marks(playing)
    if show_sql:
        terminal.show(terminal.safe(playing.candidates_sql(board, **letters)))
        return
    found = playing.candidates(board, **letters)
    with suppress(SolverError):  # A game that is won has no doubt.
        for text in playing.nudge().warnings:
            terminal.note(text)
    _show_scored(found[:count], form)
    if playing.widened(board, **letters):
        terminal.note(_("No marked answer fits, so the search has widened to all words."))
    terminal.note(_n("{count} word fits.", "{count} words fit.", count=len(found)))
    _note_board(playing, board)


@with_options(but="guesses hard strategy refused")
def letters(
    context: typer.Context,
    setup: GameOptions,
    board: Board = None,
    form: options.Format = "table",
) -> None:
    """Count the letters of the words that fit.

    \b
    Examples:
      solver letters --game wordle-tr
      solver letters carro:GBGBG
    """
    playing = setup.start(context)
    note_marks(playing)
    counts = playing.letters(board)
    if form == "table":
        terminal.show(_letters_view(counts))
    else:
        show_records(counts, "letter occurrences words", form)
    _note_board(playing, board)


def _letters_view(counts: Sequence[LetterCount]) -> str:
    headings = (_("letter"), _("occurrences"), _("words"), "")
    room = terminal.width() - sum(max(len(heading), 7) + 2 for heading in headings[:3])
    most = counts[0].occurrences
    rows = [
        (c.letter, number(c.occurrences), number(c.words), bar(c.occurrences / most, min(room, 30)))
        for c in counts
    ]
    return table(headings, rows)


@with_options(but="turns refused")
def openers(
    context: typer.Context,
    setup: GameOptions,
    count: options.Count = 3,
    together: Annotated[
        bool, typer.Option("--together", help="Find the best set as a whole, not word by word.")
    ] = False,
    keep: Annotated[
        list[str] | None, typer.Option(metavar="WORDS", help="Words that the set must have.")
    ] = None,
    form: options.Format = "table",
) -> None:
    """Find a chain of openers that share no letter, or the best fixed set.

    \b
    Examples:
      solver openers -n 3
      solver openers -n 3 --together --game quarteto
      solver openers -n 2 --keep serão
      solver openers --game wordle-tr --strategy letter-rank
    """
    game = setup.start(context)
    for typo in filter(None, map(game.check_word, options.listed(keep))):
        terminal.note(typo)
    chain = game.openers(count, together=together, keep=options.listed(keep))
    if form == "table" and (together or keep):
        rows = [(each.display, percent(each.score, 1)) for each in chain]
        meaning = _("the next guess solves a given board, after the words so far")
        terminal.show(f"{table((_('play'), _('chance')), rows)}\n{legend({_('chance'): meaning})}")
        words = ",".join(each.display for each in chain)
        usual = "config", "opener", words, "--game", game.rules.game
        line = options.command_line(context, *usual, flags=())
        terminal.offer(_("To open with them:") + "\n" + line)
    else:
        _show_scored(chain, form)
    if form == "table" and len(chain) > 1 and not (together or keep):
        meaning = _("higher is better, but each row is a later turn: rows do not compare")
        terminal.show(legend({_("score"): meaning}))
    if len(chain) < count:
        terminal.note(
            _("The chain ends at {count}: the letters left make no word.", count=len(chain))
        )
