"""Boards, hints and reviews as the player sees them. Brackets repeat what the colours say."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from solver.cli import terminal
from solver.cli.output import counted, percent, show_json, show_records, table

if TYPE_CHECKING:
    from solver import BoardState, Game, Hint, LikelyWord, Review, Turn

SOLVED = "-"
MARK_NAMES = {"G": "green", "Y": "yellow", "B": "grey"}
_TILES = {
    "G": ("[{}]", "green", "black"),
    "Y": ("({})", "yellow", "black"),
    "B": (" {} ", "bright_black", "bright_white"),
}
_GAP = "   "


def _tile(letter: str, mark: str) -> str:
    shape, background, foreground = _TILES[mark]
    return terminal.styled(shape.format(letter), bg=background, fg=foreground)


def _row(game: "Game", guess: str, marks: str) -> str:
    if marks == SOLVED:
        return " " * 3 * game.rules.length
    return "".join(map(_tile, map(game.language.upper, game.language.tiles(guess)), marks))


def marks_in_words(turn: "Turn") -> str:
    """So that nobody takes Y for yeşil, or G for gri."""
    boards = (" ".join(MARK_NAMES.get(mark, "solved") for mark in marks) for marks in turn.marks)
    return " | ".join(boards)


def boards_view(game: "Game") -> str:
    """The boards side by side, in as many bands as the terminal needs."""
    rules, tiles_width = game.rules, 3 * game.rules.length
    legend = "   ".join(f"{_tile('A', mark)} {name}" for mark, name in MARK_NAMES.items())
    if rules.boards == 1:
        rows = [(_row(game, t.guess, t.marks[0]), marks_in_words(t)) for t in game.turns]
        if all(tiles_width + len(_GAP + words) <= terminal.width() for _, words in rows):
            return "\n".join(_GAP.join(row) for row in rows)
        return "\n".join([*(tiles for tiles, _ in rows), legend])
    across = max(1, (terminal.width() + len(_GAP)) // (tiles_width + len(_GAP)))
    lines = []
    for band in zip_longest(*[iter(range(rules.boards))] * across):
        boards = [board for board in band if board is not None]
        lines.append(_GAP.join(f"Board {board + 1}".ljust(tiles_width) for board in boards))
        for turn in game.turns:
            lines.append(_GAP.join(_row(game, turn.guess, turn.marks[board]) for board in boards))
    return "\n".join([*(line.rstrip() for line in lines), legend])


def likely_view(words: Sequence["LikelyWord"]) -> str:
    return ", ".join(f"{word.display} {percent(word.probability)}" for word in words)


def _state_line(board: "BoardState", shown: int) -> str:
    if board.solved:
        return f"solved: {board.likely[0].display}"
    if board.candidates == 1:
        return f"1 word left: {board.likely[0].display}"
    return f"{board.candidates:,} words left. Likeliest: {likely_view(board.likely[:shown])}"


def hint_view(game: "Game", hint: "Hint") -> str:
    blocks = [boards_view(game)] if game.turns else []
    if game.solved:
        return "\n\n".join([*blocks, f"Solved in {counted(len(game.turns), 'guess', 'guesses')}."])
    if len(hint.boards) == 1:
        states = [_state_line(hint.boards[0], 4)]
    else:
        states = [f"Board {n}: {_state_line(board, 3)}" for n, board in enumerate(hint.boards, 1)]
    rows = [
        (each.display, percent(each.chance), f"{each.expected_left:,.1f}", f"{each.score:.2f}")
        for each in hint.suggestions
    ]
    return "\n\n".join(
        [
            *blocks,
            terminal.wrapped(terminal.safe("\n".join(states)), "  "),
            table(("play", "chance", "leaves", "score"), rows),
        ]
    )


def show_hint(game: "Game", hint: "Hint", form: str) -> None:
    if form == "table":
        terminal.show(hint_view(game, hint))
    else:
        note_marks(game)
        if form == "json":
            show_json(hint)
        else:
            show_records(hint.suggestions, "word display score chance expected_left", form)
    for text in hint.notes:
        terminal.note(text)


def note_marks(game: "Game") -> None:
    for turn in game.turns:
        terminal.note(f"{turn.guess}: {marks_in_words(turn)}")


def show_review(game: "Game", review: "Review", form: str) -> None:
    if form == "json":
        show_json(review)
    elif form == "csv":
        show_records(review.turns, "guess before after best skill luck", form)
    else:
        rows = [
            (t.guess, f"{t.before:,}", f"{t.after:,}", t.best, round(t.skill), round(t.luck))
            for t in review.turns
        ]
        terminal.show(table(("guess", "before", "after", "best", "skill", "luck"), rows))
        outcome = f"Won in {len(game.turns)}" if review.won else "Not won"
        terminal.show(
            f"\n{outcome}, with skill {review.skill:.0f} and luck {review.luck:.0f} of 100."
        )
