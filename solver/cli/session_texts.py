"""What `solve` says about itself: its opening lines and its help."""

from typing import TYPE_CHECKING

from solver.cli import terminal
from solver.cli.output import fields
from solver.cli.vocabulary import word_for
from solver.cli.voice import _
from solver.messages import Marks

if TYPE_CHECKING:
    from solver import Game

#: In a narrower terminal, each thing that can be typed has its meaning under it.
_TWO_COLUMNS = 60


def opening(game: "Game", spoils: bool) -> list[str]:
    if spoils:
        how = _(
            "Play the suggestion and type its marks, as in {marks}. If you played another word, "
            "type it before them.",
            marks=_example(game),
        )
    else:
        how = _(
            "No word will be named. Type the word that you played and its marks, or press Enter "
            "for a nudge."
        )
    several = [_("Give the boards' marks on one line, or one board at a time.")]
    more = _(
        "Type {help} for more, or {quit} to stop.", help=word_for("help"), quit=word_for("quit")
    )
    return [_title(game), _marks(), how, *(several if game.rules.boards > 1 else []), more]


def _title(game: "Game") -> str:
    rules = game.rules
    facts = {name: getattr(rules, name) for name in ("game", "length", "boards", "guesses")}
    if rules.boards > 1:
        return _("{game}: {length} letters, {boards} boards, {guesses} guesses.", **facts)
    if rules.hard:
        return _("{game}: {length} letters, {guesses} guesses, hard mode.", **facts)
    return _("{game}: {length} letters, {guesses} guesses.", **facts)


def _marks() -> str:
    return _(
        "Marks: {green} is green, {yellow} is yellow and {grey} is grey.",
        green=Marks("G"),
        yellow=Marks("Y"),
        grey=Marks("B"),
    )


def _example(game: "Game") -> Marks:
    return Marks("GY".ljust(game.rules.length, "B"))


def help_view(game: "Game", spoils: bool) -> str:
    word, marks = _("WORD"), _("MARKS")
    board = f" [{_('BOARD')}]" if game.rules.boards > 1 else ""
    if spoils:
        meanings = {
            marks: _("you played the suggestion, and got these marks"),
            f"{word} {marks}": _("you played another word"),
            f"r [{word}]": _("the game refused the suggestion, or that word"),
            word_for("review"): _("rate the turns so far"),
        }
    else:
        meanings = {
            f"{word} {marks}": _("you played this word, and got these marks"),
            word_for("nudge") + board: _("a little more help; so does Enter"),
            word_for("show"): _("give up on this turn, and see the best words"),
            f"r {word}": _("the game refused this word"),
        }
    meanings |= {
        f"{word_for('try')} {word}": _("judge your own idea before you play it"),
        word_for("undo"): _("take the last turn back"),
        word_for("list") + board: _("name the words that fit"),
        word_for("sql") + board: _("the query that finds them"),
        word_for("quit"): _("stop, and print the command that resumes"),
    }
    if terminal.width() >= _TWO_COLUMNS:
        listed = fields(meanings.items())
    else:
        listed = terminal.wrapped("\n".join(f"{k}\n  {v}" for k, v in meanings.items()))
    others = _("The digits 2, 1 and 0 always work, and so do pasted squares.")
    return f"{listed}\n{terminal.wrapped(_marks())}\n{terminal.wrapped(others)}"
