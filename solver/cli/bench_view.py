"""Benchmark results as tables and charts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from solver.cli import terminal
from solver.cli.output import bar, counted, percent, table

if TYPE_CHECKING:
    from solver import Game, HangmanBench, Play, WordleBench

_LOSSES_SHOWN = 10


def _rate(won: int, games: int) -> str:
    return f"{won / games:.2%}"


def _more(count: int) -> list[str]:
    hidden = count - _LOSSES_SHOWN
    return [f"and {hidden:,} more; --format json lists them all."] if hidden > 0 else []


def wordle_view(game: "Game", results: Sequence["WordleBench"]) -> str:
    rows = [
        (
            r.strategy,
            f"{r.games:,}",
            f"{r.won:,}",
            _rate(r.won, r.games),
            "-" if r.average is None else f"{r.average:.3f}",
            _rate(r.games_with_refusals, r.games),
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
            *(_lost_game(game, play) for play in lost[:_LOSSES_SHOWN]),
            *_more(len(lost)),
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


def hangman_view(results: Sequence["HangmanBench"]) -> str:
    columns = ["strategy", "games", "won", "rate"]
    rows = [[r.strategy, f"{r.games:,}", f"{r.won:,}", _rate(r.won, r.games)] for r in results]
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
        (r.length, f"{r.games:,}", _rate(r.won, r.games), bar(r.won / r.games))
        for r in result.by_length
    ]
    lives = [
        (n, _rate(won, result.games), bar(won / result.games)) for n, won in result.by_lives.items()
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
    shown = result.lost[:: max(1, len(result.lost) // _LOSSES_SHOWN)][:_LOSSES_SHOWN]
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
        "\n".join([table(("lost", "missed", "still fitted"), losses), *_more(len(result.lost))]),
        table(("letter", "in lost words", "in all words"), letters),
    ]
