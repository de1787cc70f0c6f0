"""Benchmarks of word games as tables and charts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from solver.cli import terminal
from solver.cli.output import bar, table

if TYPE_CHECKING:
    from solver import Game, Play, WordleBench

LOSSES_SHOWN = 10


def rate(won: int, games: int) -> str:
    return f"{won / games:.2%}"


def more(count: int) -> list[str]:
    hidden = count - LOSSES_SHOWN
    return [f"and {hidden:,} more; --format json lists them all."] if hidden > 0 else []


def wordle_view(game: "Game", results: Sequence["WordleBench"]) -> str:
    rows = [
        (
            r.strategy,
            f"{r.games:,}",
            f"{r.won:,}",
            rate(r.won, r.games),
            "-" if r.average is None else f"{r.average:.3f}",
            rate(r.games_with_refusals, r.games),
        )
        for r in results
    ]
    summary = table(("strategy", "games", "won", "rate", "average", "with a refusal"), rows)
    if len(results) > 1:
        return summary
    (result,) = results
    counts = {str(guesses): games for guesses, games in result.distribution.items()}
    counts |= {"unsolved": result.unsolved} if result.unsolved else {}
    bars = [(label, f"{n:,}", bar(n / max(counts.values()))) for label, n in counts.items()]
    blocks = [summary, table(("guesses", "games", ""), bars)]
    if lost := [play for play in result.plays if not play.won]:
        lines = [
            "Lost:",
            *(_lost_game(game, play) for play in lost[:LOSSES_SHOWN]),
            *more(len(lost)),
        ]
        blocks.append(terminal.wrapped("\n".join(lines), "  "))
    return "\n\n".join(blocks)


def _lost_game(game: "Game", play: "Play") -> str:
    game.restart()
    turns = [
        game.play(guess, [game.feedback(guess, secret) for secret in play.secrets])
        for guess in play.guesses
    ]
    ending = "" if set(play.secrets) <= set(play.guesses) else " (then no word fitted)"
    return f"  {' '.join(play.secrets)}: {' '.join(map(str, turns))}{ending}"
