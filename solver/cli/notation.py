"""On Turkish screens, Y and G may be yeşil and gri, or yellow and green. The player says which."""

import re
from collections.abc import Sequence

from solver import Game
from solver.cli import terminal
from solver.cli.prompt import Prompt, at_terminal, is_no, is_yes
from solver.cli.settings import change_setting, setting
from solver.cli.voice import _, locale, show_marks_as


def settle_marks(game: Game, turns: Sequence[str]) -> bool:
    """Asks at a terminal, and keeps the answer; elsewhere, says how the marks were read.

    Returns whether these turns called for either.
    """
    marks = " ".join(re.sub(r"^\s*[^\s:]+[\s:]*", "", turn) for turn in turns)
    if locale() != "tr" or setting("marks") or not game.is_ambiguous(marks):
        return False
    if not at_terminal():
        terminal.note(
            _(
                "Y was read as yellow and G as green. If they are yeşil and gri, run: "
                "solver config marks tr"
            )
        )
        return True
    answer, prompt = "", Prompt()
    while not (is_yes(answer) or is_no(answer)):
        answer = prompt.ask(_("Do your Y and G mean yeşil and gri? (yes/no)") + " ")
    notation = "tr" if is_yes(answer) else "en"
    game.read_marks_as(notation)
    if notation == "tr":
        show_marks_as("YSG")
    change_setting("marks", notation)
    terminal.note(_("That is kept. To undo it: solver config marks --unset"))
    return True
