"""Benchmarks of hangman as tables and charts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from solver.cli.bench_view import LOSSES_SHOWN, more, rate
from solver.cli.output import bar, counted, percent, table

if TYPE_CHECKING:
    from solver import HangmanBench


def hangman_view(results: Sequence["HangmanBench"]) -> str:
    columns = ["strategy", "games", "won", "rate"]
    rows = [[r.strategy, f"{r.games:,}", f"{r.won:,}", rate(r.won, r.games)] for r in results]
    for row, result in zip(rows, results, strict=True):
        row += [" to ".join(f"{end:.1%}" for end in result.interval)] if result.interval else []
        row += [] if result.rate_by_weight is None else [f"{result.rate_by_weight:.2%}"]
    columns += ["95% interval"] * bool(results[0].interval)
    columns += ["by weight"] * (results[0].rate_by_weight is not None)
    summary = table(columns, rows)
    summary += "\nProven: no player wins more than exact does." * results[0].proven
    if len(results) > 1:
        return summary
    (result,) = results
    lengths = [
        (r.length, f"{r.games:,}", rate(r.won, r.games), bar(r.won / r.games))
        for r in result.by_length
    ]
    lives = [
        (n, rate(won, result.games), bar(won / result.games)) for n, won in result.by_lives.items()
    ]
    blocks = [
        summary,
        table(("length", "games", "won", ""), lengths),
        table(("lives", "won", ""), lives),
    ]
    return "\n\n".join(blocks + _hangman_losses(result))


def _hangman_losses(result: "HangmanBench") -> list[str]:
    if not result.lost:
        return []
    # Evenly spaced, as the list goes from the shortest words to the longest.
    shown = result.lost[:: max(1, len(result.lost) // LOSSES_SHOWN)][:LOSSES_SHOWN]
    losses = [
        (
            x.word,
            x.missed,
            f"{counted(x.candidates, 'word')}: {' '.join(x.fitting[:3])}".strip(": "),
        )
        for x in shown
    ]
    letters = [
        (x.letter, percent(x.among_lost), percent(x.among_all)) for x in result.lost_letters[:5]
    ]
    return [
        "\n".join([table(("lost", "missed", "still fitted"), losses), *more(len(result.lost))]),
        table(("letter", "in lost words", "in all words"), letters),
    ]
