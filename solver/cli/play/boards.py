"""Boards as the player sees them. Brackets repeat what the colours say."""

from collections.abc import Sequence

from rich.cells import cell_len

from solver import Game, LikelyWord, Turn
from solver.cli import terminal
from solver.cli.output import percent
from solver.cli.voice import _

SOLVED = "-"
_TILES = {
    "G": ("[{}]", "green", "black"),
    "Y": ("({})", "yellow", "black"),
    "B": (" {} ", "bright_black", "bright_white"),
}
_GAP = "   "


def _mark_names() -> dict[str, str]:
    return {"G": _("green"), "Y": _("yellow"), "B": _("grey")}


def _padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def _tile(letter: str, mark: str) -> str:
    shape, background, foreground = _TILES[mark]
    return terminal.styled(shape.format(letter), bg=background, fg=foreground)


def _letters(game: Game) -> list[list[str]]:
    """Each turn's tiles, all as wide as the widest: one may be CH, or take two columns."""
    rows = [list(map(game.language.upper, game.language.tiles(turn.guess))) for turn in game.turns]
    width = max((cell_len(tile) for row in rows for tile in row), default=1)
    return [[_padded(tile, width) for tile in row] for row in rows]


def marks_in_words(turn: Turn) -> str:
    """So that nobody takes Y for yeşil, or G for gri."""
    names = _mark_names() | {SOLVED: _("solved")}
    return " | ".join(" ".join(names[mark] for mark in marks) for marks in turn.marks)


def note_marks(game: Game) -> None:
    for turn in game.turns:
        terminal.note(f"{turn.guess}: {marks_in_words(turn)}")


def boards_view(game: Game) -> str:
    """The boards side by side, in as many bands as the terminal needs. It needs a turn."""
    letters = _letters(game)
    width = sum(cell_len(tile) + 2 for tile in letters[0])
    grids = [
        [
            " " * width if marks == SOLVED else "".join(map(_tile, row, marks))
            for row, marks in zip(letters, (turn.marks[at] for turn in game.turns), strict=True)
        ]
        for at in range(game.rules.boards)
    ]
    legend = _GAP.join(f"{_tile('A', mark)} {name}" for mark, name in _mark_names().items())
    if len(grids) == 1:
        spelt = [marks_in_words(turn) for turn in game.turns]
        if width + len(_GAP) + max(map(len, spelt)) <= terminal.width():
            return "\n".join(map(_GAP.join, zip(grids[0], spelt, strict=True)))
        return "\n".join([*grids[0], legend])
    titled = [
        [_padded(_("Board {board}", board=number), width), *grid]
        for number, grid in enumerate(grids, 1)
    ]
    across = max(1, (terminal.width() + len(_GAP)) // (width + len(_GAP)))
    bands = (zip(*titled[at : at + across], strict=True) for at in range(0, len(titled), across))
    lines = (_GAP.join(row).rstrip() for band in bands for row in band)
    return "\n".join([*filter(None, lines), legend])


def is_just_over(game: Game) -> bool:
    """Whether the last turn ended the game. Play may go on after a loss."""
    return len(game.turns) == game.rules.guesses or (game.solved and not game.lost)


def share_view(game: Game) -> str:
    return "\n" + terminal.safe(game.share_text())


def likely_view(words: Sequence[LikelyWord], gap: str = " ") -> str:
    return ", ".join(f"{word.display}{gap}{percent(word.probability)}" for word in words)
