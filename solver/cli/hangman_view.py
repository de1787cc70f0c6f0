"""Hangman as the player sees it."""

from typing import TYPE_CHECKING

from solver.cli import terminal
from solver.cli.board_view import likely_view
from solver.cli.output import counted, percent, show_json, show_records, table

if TYPE_CHECKING:
    from solver import Hangman, HangmanHint

_GALLOWS = ("  +---+", "  |   {0}", "  |  {2}{1}{3}", "  |  {4} {5}", " ===")
_BODY = "O|/\\/\\"


def _gallows(game: "Hangman") -> str:
    """The figure is whole at the last life, however many lives there are."""
    lost = game.lives - game.lives_left
    drawn = max(lost * len(_BODY) // game.lives, lost > 0)
    body = _BODY[:drawn].ljust(len(_BODY))
    beside = (
        "",
        " ".join(map(game.language.upper, game.language.tiles(game.pattern))),
        f"Lives: {game.lives_left} of {game.lives}",
        f"Missed: {' '.join(game.language.tiles(game.missed)) or 'none'}",
        "",
    )
    pairs = zip(_GALLOWS, beside, strict=True)
    return "\n".join(f"{line.format(*body):12}{text}".rstrip() for line, text in pairs)


def _hint_view(game: "Hangman", hint: "HangmanHint") -> str:
    if game.solved:
        return f"{_gallows(game)}\n\nSolved: {terminal.safe(hint.word or game.pattern)}"
    lines = [
        (f"{part.pattern}: " if len(hint.parts) > 1 else "")
        + f"{counted(part.candidates, 'word')} left. Likeliest: {likely_view(part.likely[:3])}"
        for part in hint.parts
        if part.candidates and "_" in part.pattern
    ]
    if hint.word:
        lines = [f"Only one fits: {hint.word}. Its letters are safer than calling it."]
    elif hint.win_probability is not None:
        chance, letter = percent(hint.win_probability), hint.suggestions[0].letter
        lines.append(f"Chance of winning, trying {letter} next: {chance}")
    rows = [(each.letter, percent(each.probability)) for each in hint.suggestions]
    state = terminal.wrapped(terminal.safe("\n".join(lines)), "  ")
    return "\n\n".join(filter(None, [_gallows(game), state, table(("try", "chance"), rows)]))


def show_hangman(game: "Hangman", hint: "HangmanHint", form: str) -> None:
    if form == "json":
        show_json(hint)
    elif form == "csv":
        show_records(hint.suggestions, "letter probability", form)
    else:
        terminal.show(_hint_view(game, hint))
    for text in hint.notes:
        terminal.note(text)
