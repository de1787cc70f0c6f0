"""solver bench wordle and solver bench hangman, with their tables and charts."""

from collections.abc import Sequence
from typing import Annotated, Any

import typer

from solver import Game, HangmanBench, Loss, Play, Reading, WordleBench
from solver.cli import options, terminal
from solver.cli.options import (
    Category,
    Dictionary,
    GameOptions,
    dictionary_named,
)
from solver.cli.output import bar, number, percent, show_csv, show_json, table
from solver.cli.shared_options import with_options
from solver.cli.voice import _, _n

Secrets = Annotated[
    str | None,
    typer.Option(metavar="FILE", help="The secrets to play. The player never sees them."),
]
Games = Annotated[int | None, typer.Option(metavar="N", help="Play a sample. Default: all.")]
Seed = Annotated[int, typer.Option(metavar="N", help="Which sample.")]
Strategies = Annotated[
    list[str] | None,
    typer.Option(
        "--strategy", metavar="NAMES", help="One, several to compare, or all. Default: best."
    ),
]


def show_results(results: Sequence[Any]) -> None:
    show_json(results[0] if len(results) == 1 else results)


bench = typer.Typer(
    help="""Measure strategies by playing many games.

    \b
    Examples:
      solver bench wordle --games 200
      solver bench hangman --games 1000
    """
)


@bench.command()
@with_options(but="turns strategy refused")
def wordle(
    context: typer.Context,
    setup: GameOptions,
    secrets: Secrets = None,
    accepted: Annotated[
        str | None, typer.Option(metavar="FILE", help="Refuse guesses that are not in this list.")
    ] = None,
    games: Games = None,
    seed: Seed = 0,
    opener: Annotated[
        list[str] | None,
        typer.Option(metavar="WORDS", help="The first guesses, played whatever their marks."),
    ] = None,
    strategies: Strategies = None,
    *,
    reading: Reading,
    form: options.Format = "table",
) -> None:
    """Play Wordle-style games as hint would, on past the limit.

    \b
    Examples:
      solver bench wordle --secrets answers.txt --accepted accepted.txt
      solver bench wordle --game dueto --games 100 --strategy best,entropy
      solver bench wordle --games 100 --strategy sql,mine.sql
    """
    game = setup.start(context)
    results = game.bench(
        options.listed(strategies),
        secrets=secrets,
        accepted=accepted,
        games=games,
        seed=seed,
        opener=options.listed(opener),
        **reading,
    )
    if form == "json":
        show_results(results)
    elif form == "csv":
        rows = (
            (r.strategy, *map(" ".join, (play.secrets, play.guesses, play.refused)), play.won)
            for r in results
            for play in r.plays
        )
        show_csv(("strategy", "secrets", "guesses", "refused", "won"), rows)
    else:
        terminal.show(wordle_view(game, results))


@bench.command()
@with_options()
def hangman(
    context: typer.Context,
    secrets: Secrets = None,
    games: Games = None,
    seed: Seed = 0,
    length: Annotated[
        int | None, typer.Option(metavar="N", help="Only words of N letters.")
    ] = None,
    exact: Annotated[
        bool, typer.Option("--exact", help="Prove the most words that any player can win.")
    ] = False,
    category: Category = None,
    dictionary: Dictionary = None,
    lives: options.Lives = 5,
    strategies: Strategies = None,
    *,
    reading: Reading,
    form: options.Format = "table",
) -> None:
    """Play hangman against every word, and explain the losses.

    \b
    Examples:
      solver bench hangman -d tr --games 1000 --strategy all
      solver bench hangman --exact --length 4
      solver bench hangman --secrets animais.txt --category animal
    """
    database = options.open_database(context)
    results = database.bench_hangman(
        options.listed(strategies),
        dictionary=dictionary_named(database, dictionary),
        lives=lives,
        secrets=secrets,
        length=length,
        games=games,
        seed=seed,
        exact=exact,
        category=category,
        **reading,
    )
    if form == "json":
        show_results(results)
    elif form == "csv":
        rows = ((r.strategy, n.length, n.games, n.won) for r in results for n in r.by_length)
        show_csv(("strategy", "length", "games", "won"), rows)
    else:
        terminal.show(hangman_view(results))


LOSSES_SHOWN = 10


def rate(won: int, games: int) -> str:
    return percent(won / games, 2)


def more(count: int) -> list[str]:
    if (hidden := count - LOSSES_SHOWN) <= 0:
        return []
    return [_("and {more} more; --format json lists them all.", more=number(hidden))]


def wordle_view(game: Game, results: Sequence[WordleBench]) -> str:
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


def _lost_game(game: Game, play: Play) -> str:
    game.restart()
    turns = [
        game.play(guess, [game.feedback(guess, secret) for secret in play.secrets])
        for guess in play.guesses
    ]
    shown = f"{' '.join(play.secrets)}: {' '.join(map(str, turns))}"
    is_finished = set(play.secrets) <= set(play.guesses)
    return "  " + (shown if is_finished else _("{game} (then no word fitted)", game=shown))


def hangman_view(results: Sequence[HangmanBench]) -> str:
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


def _summary(results: Sequence[HangmanBench]) -> str:
    rows = [_summary_row(result) for result in results]
    summary = table(list(rows[0]), [list(row.values()) for row in rows])
    proven = terminal.wrapped(_("Proven: no player wins more than exact does."))
    return summary + f"\n{proven}" * results[0].proven


def _summary_row(result: HangmanBench) -> dict[str, str]:
    """Each cell by its heading."""
    row = {
        _("strategy"): result.strategy,
        _("games"): number(result.games),
        _("won"): number(result.won),
        _("rate"): rate(result.won, result.games),
        _("misses"): number(result.misses, 2),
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


def _losses(result: HangmanBench) -> list[str]:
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
    blocks = ["\n".join([losses, *more(len(result.lost))])]
    if letters:
        blocks.append(table((_("letter"), _("in lost words"), _("in all words")), letters))
    return blocks


def _still_fitted(loss: Loss) -> str:
    count = _n("{count} word", "{count} words", count=loss.candidates)
    examples = loss.fitting[: 1 if " " in loss.word else 3]
    return f"{count}: {' '.join(examples)}" if examples else count
