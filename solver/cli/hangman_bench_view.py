"""Benchmarks of hangman as tables and charts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from solver.cli import terminal
from solver.cli.bench_view import LOSSES_SHOWN, more, rate
from solver.cli.output import bar, number, percent, table
from solver.cli.voice import _, _n

if TYPE_CHECKING:
    from solver import HangmanBench, Loss


def hangman_view(results: Sequence["HangmanBench"]) -> str:
    summary = _summary(results)
    if len(results) > 1:
        return summary
    (result,) = results
    lengths = [
        (r.length, number(r.games), rate(r.won, r.games), bar(r.won / r.games))
        for r in result.by_length
    ]
    lives = [
        (n, rate(won, result.games), bar(won / result.games)) for n, won in result.by_lives.items()
    ]
    blocks = [
        summary,
        table((_("length"), _("games"), _("won"), ""), lengths),
        table((_("lives"), _("won"), ""), lives),
    ]
    return "\n\n".join(blocks + _losses(result))


def _summary(results: Sequence["HangmanBench"]) -> str:
    rows = [_summary_row(result) for result in results]
    summary = table(list(rows[0]), [list(row.values()) for row in rows])
    proven = terminal.wrapped(_("Proven: no player wins more than exact does."))
    return summary + f"\n{proven}" * results[0].proven


def _summary_row(result: "HangmanBench") -> dict[str, str]:
    """Each cell by its heading."""
    row = {
        _("strategy"): result.strategy,
        _("games"): number(result.games),
        _("won"): number(result.won),
        _("rate"): rate(result.won, result.games),
    }
    if 0 < result.phrases < result.games:
        words = result.games - result.phrases
        row[_("words")] = rate(result.won - result.phrases_won, words)
        row[_("phrases")] = rate(result.phrases_won, result.phrases)
    if result.interval:
        low, high = (percent(end, 1) for end in result.interval)
        row[_("95% interval")] = _("{low} to {high}", low=low, high=high)
    if result.rate_by_weight is not None:
        row[_("by weight")] = percent(result.rate_by_weight, 2)
    return row


def _losses(result: "HangmanBench") -> list[str]:
    if not result.lost:
        return []
    # Evenly spaced, as the list goes from the shortest words to the longest.
    shown = result.lost[:: max(1, len(result.lost) // LOSSES_SHOWN)][:LOSSES_SHOWN]
    losses = table(
        (_("lost"), _("missed"), _("still fitted")),
        [(x.word, x.missed, _still_fitted(x)) for x in shown],
    )
    letters = [
        (x.letter, percent(x.among_lost), percent(x.among_all)) for x in result.lost_letters[:5]
    ]
    return [
        "\n".join([losses, *more(len(result.lost))]),
        table((_("letter"), _("in lost words"), _("in all words")), letters),
    ]


def _still_fitted(loss: "Loss") -> str:
    count = _n("{count} word", "{count} words", count=loss.candidates)
    examples = loss.fitting[: 1 if " " in loss.word else 3]
    return f"{count}: {' '.join(examples)}" if examples else count
