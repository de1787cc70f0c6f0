"""The longer things that `solve` says: its opening lines, its help, its lists and its advice."""

from collections.abc import Sequence

from solver import Game
from solver.cli import terminal
from solver.cli.output import fields
from solver.cli.play.typed_line import Line
from solver.cli.prompt import word_for
from solver.cli.voice import _, _n
from solver.messages import Marks, Message

#: In a narrower terminal, each thing that can be typed has its meaning under it.
_TWO_COLUMNS = 60
_LISTED = 60
#: Errors that suggest that the player did not know what to type.
_PUZZLED = ("word_length", "foreign_letter", "not_a_mark")
_OTHER_GAME = ("letters_of_other_game", "word_of_other_game")


def opening(game: Game, spoils: bool) -> list[str]:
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


def _title(game: Game) -> str:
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


def _example(game: Game) -> Marks:
    return Marks("GY".ljust(game.rules.length, "B"))


def help_view(game: Game, spoils: bool) -> str:
    word, marks, number = _("WORD"), _("MARKS"), _("BOARD")
    board = f" [{number}]" if game.rules.boards > 1 else ""
    if spoils:
        meanings = {
            marks: _("you played the suggestion, and got these marks"),
            f"{word} {marks}": _("you played another word"),
            f"r [{word}]": _("the game refused the suggestion, or that word: ban it"),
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
        word_for("undo"): _("take the last turn or refusal back"),
        f"{word_for('fix')} N": _("take the correction of that number"),
        f"{word_for('fix')} N {word} {marks}": _("retype turn N, and keep the later ones"),
        word_for("list") + board: _("name the words that fit"),
        word_for("sql") + board: _("the query that finds them"),
        word_for("save"): _("put a game that is over in your record"),
        word_for("quit"): _("stop, and print the command that resumes"),
    }
    if terminal.width() >= _TWO_COLUMNS:
        listed = fields(meanings.items())
    else:
        listed = terminal.wrapped("\n".join(f"{k}\n  {v}" for k, v in meanings.items()))
    others = _("The digits 2, 1 and 0 always work, and so do pasted squares.")
    others += " " + _("You can also paste a game's whole share text.")
    return f"{listed}\n{terminal.wrapped(_marks())}\n{terminal.wrapped(others)}"


def listing(game: Game, board: int | None) -> list[str]:
    """The words that fit a board: by default the first that is open."""
    number = board or next(iter(game.open_boards), 1)
    found = [word.display for word in game.candidates(number)]
    heading = _n(
        "{count} word fits board {board}:",
        "{count} words fit board {board}:",
        count=len(found),
        board=number,
    )
    lines = [*([heading] if game.rules.boards > 1 else []), " ".join(found[:_LISTED])]
    if (more := len(found) - _LISTED) > 0:
        lines.append(_n("There is {count} more.", "There are {count} more.", count=more))
    if not board and len(game.open_boards) > 1:
        other = {"list": word_for("list"), "board": game.open_boards[1]}
        lines.append(_("For another board, type: {list} {board}", **other))
    return lines


def did_you_play(line: Line) -> str:
    if line.command:
        return _(
            "{word} is also a word. Did you play it? If so, type its marks. "
            "For the command, press Enter.",
            word=line.text,
        )
    return _(
        "{word} is also a word. Did you play it? If so, type its marks. "
        "If these are the marks, press Enter.",
        word=line.text,
    )


def offer_to_fix(messages: Sequence[str]) -> list[str]:
    """For messages that may list corrections."""
    told = (text.fields for text in messages if isinstance(text, Message))
    offered = [each for fields in told for each in fields.get("corrections", ())]
    if not offered:
        return []
    number = offered[0].fields["number"]
    return [
        _(
            "To take a correction, type {fix} and its number: {fix} {number}",
            fix=word_for("fix"),
            number=number,
        )
    ]


def offer_to_mark(game: Game) -> str:
    return _n(
        "Type {used} to mark this word as a past answer, which helps later games.",
        "Type {used} to mark these words as past answers, which helps later games.",
        count=game.rules.boards,
        used=word_for("used"),
    )


def advise_on(message: str) -> None:
    """Notes what can be typed at the prompt, in place of the flags that a message would name."""
    if not isinstance(message, Message):
        return
    if message.code in _PUZZLED:
        terminal.note(_("Type {help} to see what you can type here.", help=word_for("help")))
    elif message.code in _OTHER_GAME:
        advice = _(
            "To play that game, type {quit}, and then run: solver solve --game {game}",
            quit=word_for("quit"),
            game=message.fields["game"],
        )
        terminal.note(advice)
