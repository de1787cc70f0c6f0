"""solver review, and how a review is shown."""

import os
import sys
from contextlib import nullcontext, suppress
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from solver import Database, Game, Review, ReviewedTurn, SolverError, UsageError
from solver.cli import options, terminal
from solver.cli.notation import settle_marks
from solver.cli.options import GameOptions
from solver.cli.output import number, show_json, show_records, table
from solver.cli.play.boards import SOLVED, boards_view, share_view
from solver.cli.play.hint import legend, paragraphs
from solver.cli.play.recording import Recorder
from solver.cli.prompt import Prompt
from solver.cli.shared_options import with_options
from solver.cli.voice import _, _n
from solver.files.encoding import decoded
from solver.messages import files

_TURNS_HELP = "The turns in order, as GUESS:MARKS. With --secret, the guesses alone will do."
_SECRET_HELP = "The secret; one for each board. Turns that have their marks need none."
_SHARE_HELP = "A file with the game's share text, or - for stdin. Then the guesses alone will do."
#: A share text takes a few hundred bytes, and a few thousand with its squares as names.
_MOST_SHARE_BYTES = 100_000


@with_options(but="turns strategy")
def review(
    context: typer.Context,
    setup: GameOptions,
    played: Annotated[list[str] | None, typer.Argument(metavar="TURN", help=_TURNS_HELP)] = None,
    secret: Annotated[list[str] | None, typer.Option(metavar="WORD", help=_SECRET_HELP)] = None,
    share: Annotated[str | None, typer.Option(metavar="FILE", help=_SHARE_HELP)] = None,
    image: options.Picture = None,
    save: Annotated[bool, typer.Option("--save", help="Put the game into your record.")] = False,
    day: options.Day = None,
    form: options.Format = "table",
) -> None:
    """Rate a game for skill and luck.

    Skill is 100 for the best guess, and 0 for one that costs a whole guess more. Luck is how
    many outcomes in 100 would have been worse.

    \b
    Examples:
      solver review carro:GBGBG certo:22222
      solver review carro termo certo --secret certo
      solver review --game dueto serta mundo forca --secret mundo,forca
      solver review carro termo certo --share shared.txt
      solver review --image termo.png --save
    """
    if not played and share is None and image is None:
        raise UsageError(_("TURN is missing. Give the turns, or a screenshot with --image."))
    if day and not save:
        raise UsageError(_("--day is the day to save the game under. Add --save, or drop it."))
    playing, secrets = setup.start(context, image), options.listed(secret)
    if secrets:
        options.check_secret_count(playing, secrets)
    turns = (played or []) if secrets else options.whole_turns(playing, played)
    if share is not None:
        turns = _with_marks(playing, options.listed(played), share)
    else:
        settle_marks(playing, turns)
    for turn in turns:
        if ":" in turn or len(turn.split()) > 1:
            playing.play(turn)
        elif secrets:
            playing.play(turn, [playing.feedback(turn, word) for word in secrets])
        else:
            raise UsageError(
                _("{text!r} has no marks. Write them after a colon, or give --secret.", text=turn)
            )
    if save:
        playing.standing(secrets, day=day)  # It refuses a game that is not over.
    rated = playing.review(secrets)
    if form == "table":
        terminal.show(boards_view(playing) + "\n")
    show_review(rated, form)
    if form == "table" and share is None and (playing.solved or playing.lost):
        terminal.show(share_view(playing))
    for text in rated.notes:
        terminal.note(text)
    if save:
        _save(options.open_database(context), playing, secrets, day)


def _save(database: Database, game: Game, secrets: list[str], day: date | None) -> None:
    def tell(*texts: str) -> None:
        terminal.note("\n".join(texts))

    recorder = Recorder(database, game, day, True, tell, listens=False)
    recorder.save(secrets)
    with suppress(EOFError):
        while recorder.question:
            recorder.hears(Prompt().ask(recorder.question + "> "))


def _with_marks(game: Game, words: list[str], share: str) -> list[str]:
    """Each word as a turn, with its row of the share text."""
    rows = game.read_share(_share_text(share))
    if len(words) != len(rows) or any(":" in word for word in words):
        raise UsageError(
            _n(
                "The share text has {count} turn. Give its word, without marks.",
                "The share text has {count} turns. Give their words in order, without marks.",
                count=len(rows),
            )
        )
    return [f"{word}:{marks}" for word, marks in zip(words, rows, strict=True)]


def _share_text(file: str) -> str:
    try:
        path = os.path.expanduser(file)  # noqa: PTH111 - Path's own raises for ~nobody.
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(path).open("rb") as stream:
            raw = stream.read(_MOST_SHARE_BYTES + 1)
    except OSError as error:
        raise SolverError(files.Say.unreadable_file(file=file, reason=error.strerror)) from None
    if len(raw) > _MOST_SHARE_BYTES:
        raise SolverError(
            _("{file} is too long for a share text. Give one game's text alone.", file=file)
        )
    return decoded(raw)


#: A narrower terminal has the counts of words in a table of their own.
_ONE_TABLE = 60


def show_review(review: Review, form: str) -> None:
    if form == "json":
        show_json(review)
    elif form == "csv":
        show_records(review.turns, "guess before after best skill luck", form)
    else:
        terminal.show(_review_view(review))


def _review_view(review: Review) -> str:
    turns = review.turns
    apart = len(turns[0].marks) > 1 or terminal.width() < _ONE_TABLE
    counts = {
        _("before"): [number(turn.before) for turn in turns],
        _("after"): [number(turn.after) for turn in turns],
    }
    columns = {
        _("guess"): [turn.display for turn in turns],
        **({} if apart else counts),
        _("best"): [turn.best_display or "…" for turn in turns],
        _("skill"): [number(turn.skill) for turn in turns],
        _("luck"): [number(turn.luck) for turn in turns],
    }
    meanings = {_("skill"): _("100 is as good as the best"), _("luck"): _("50 is average")}
    rated = table(list(columns), list(zip(*columns.values(), strict=True)))
    blocks = [_counts_view(turns)] if apart else []
    return "\n\n".join([*blocks, f"{rated}\n{legend(meanings)}", paragraphs([_outcome(review)])])


def _counts_view(turns: list[ReviewedTurn]) -> str:
    boards = range(len(turns[0].marks))
    if len(boards) == 1:
        rows = [(turn.display, number(turn.before), number(turn.after)) for turn in turns]
        return table((_("guess"), _("before"), _("after")), rows)
    total = turns[0].boards_before[0]
    # A column with a dash in it would be taken for text, and set to the left.
    width = max(len(_left(turn, board)) for turn in turns for board in boards)
    headings = [_("guess"), *(str(board + 1).rjust(width) for board in boards)]
    cells = [[t.display, *(_left(t, board).rjust(width) for board in boards)] for t in turns]
    title = paragraphs([_("Words left on each board, of {total}:", total=total)])
    return f"{title}\n{table(headings, cells)}"


def _left(turn: ReviewedTurn, board: int) -> str:
    if turn.marks[board] == SOLVED or set(turn.marks[board]) == {"G"}:
        return SOLVED
    return number(turn.boards_after[board])


def _outcome(review: Review) -> str:
    figures = {"turns": len(review.turns), "skill": round(review.skill), "luck": round(review.luck)}
    if review.won:
        return _("Won in {turns}, with skill {skill} and luck {luck} of 100.", **figures)
    if review.lost:
        return _("Not won, with skill {skill} and luck {luck} of 100.", **figures)
    return _("The game is still open, with skill {skill} and luck {luck} of 100 so far.", **figures)
