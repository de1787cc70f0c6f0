"""Benchmarks of word games as tables and charts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from solver.cli import terminal
from solver.cli.output import bar, number, percent, table
from solver.cli.voice import _

if TYPE_CHECKING:
    from solver import Game, Play, WordleBench

LOSSES_SHOWN = 10


def rate(won: int, games: int) -> str:
    return percent(won / games, 2)


def more(count: int) -> list[str]:
    if (hidden := count - LOSSES_SHOWN) <= 0:
        return []
    return [_("and {more} more; --format json lists them all.", more=number(hidden))]


def wordle_view(game: "Game", results: Sequence["WordleBench"]) -> str:
    rows = [
        (
            r.strategy,
            number(r.games),
            number(r.won),
            rate(r.won, r.games),
            "-" if r.average is None else number(r.average, 3),
            rate(r.games_with_refusals, r.games),
        )
        for r in results
    ]
    headings = _("strategy"), _("games"), _("won"), _("rate"), _("average"), _("with a refusal")
    summary = table(headings, rows)
    if len(results) > 1:
        return summary
    (result,) = results
    counts = {str(guesses): games for guesses, games in result.distribution.items()}
    counts |= {_("unsolved"): result.unsolved} if result.unsolved else {}
    bars = [(label, number(n), bar(n / max(counts.values()))) for label, n in counts.items()]
    blocks = [summary, table((_("guesses"), _("games"), ""), bars)]
    if lost := [play for play in result.plays if not play.won]:
        lines = [
            _("Lost:"),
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
    shown = f"{' '.join(play.secrets)}: {' '.join(map(str, turns))}"
    is_finished = set(play.secrets) <= set(play.guesses)
    return "  " + (shown if is_finished else _("{game} (then no word fitted)", game=shown))
