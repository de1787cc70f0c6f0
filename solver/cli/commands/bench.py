"""solver bench wordle and solver bench hangman."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import typer

from solver.cli import options, terminal
from solver.cli.bench_view import hangman_view, wordle_view
from solver.cli.output import show_csv, show_json
from solver.errors import UsageError
from solver.rules.hangman import checked_lives
from solver.rules.presets import rules_for

bench = typer.Typer(
    help="""Measure strategies by playing many games.

    \b
    Examples:
      solver bench wordle --games 200
      solver bench hangman --games 1000
    """
)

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


def _chosen(names: Sequence[str] | None, known: Iterable[str]) -> list[str]:
    listed = options.listed(names) or ["best"]
    return list(known) if listed == ["all"] else list(dict.fromkeys(listed))


def _show_json(results: Sequence[Any]) -> None:
    show_json(results[0] if len(results) == 1 else results)


@bench.command()
def wordle(
    context: typer.Context,
    secrets: Secrets = None,
    accepted: Annotated[
        str | None, typer.Option(metavar="FILE", help="Refuse guesses that are not in this list.")
    ] = None,
    games: Games = None,
    seed: Seed = 0,
    opener: Annotated[str | None, typer.Option(metavar="WORD", help="The first guess.")] = None,
    game: options.GameName = None,
    dictionary: options.DictionaryName = None,
    length: options.Length = None,
    boards: options.Boards = None,
    guesses: options.Guesses = None,
    hard: options.Hard = False,
    strategies: Strategies = None,
    form: options.Format = "table",
) -> None:
    """Play Wordle-style games as hint would, on past the limit.

    \b
    Examples:
      solver bench wordle --secrets answers.txt --accepted accepted.txt
      solver bench wordle --game dueto --games 100 --strategy best,entropy
    """
    from solver.bench.wordle import bench_wordle, schedule
    from solver.wordle.strategies import STRATEGIES, strategy_named

    names = [strategy_named(name).name for name in _chosen(strategies, STRATEGIES)]
    rules = rules_for(
        game, dictionary=dictionary, length=length, boards=boards, guesses=guesses, hard=hard
    )
    options.open_database(context)
    store = options.open_store(context)
    planned = schedule(store, rules, secrets, accepted, games, seed)
    for text in planned.notes:
        terminal.note(text)
    results = [
        bench_wordle(store, rules, name, planned, opener, terminal.progress) for name in names
    ]
    if form == "json":
        _show_json(results)
    elif form == "csv":
        rows = (
            (r.strategy, *map(" ".join, (play.secrets, play.guesses, play.refused)), play.won)
            for r in results
            for play in r.plays
        )
        show_csv(("strategy", "secrets", "guesses", "refused", "won"), rows)
    else:
        terminal.show(wordle_view(results))


@bench.command()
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
    dictionary: options.HangmanDictionary = "pt",
    lives: options.Lives = 5,
    strategies: Strategies = None,
    form: options.Format = "table",
) -> None:
    """Play hangman against every word, and explain the losses.

    \b
    Examples:
      solver bench hangman -d tr --games 1000 --strategy all
      solver bench hangman --exact --length 4
    """
    from solver.bench import hangman as playing
    from solver.db.dictionaries import dictionary_named
    from solver.hangman.strategies import EXACT, STRATEGIES, strategy_named

    if exact and (secrets or games or length is None):
        raise UsageError(
            "--exact proves a whole length. Give --length, and no --secrets or --games."
        )
    named = [] if exact and not strategies else _chosen(strategies, STRATEGIES)
    players = [EXACT] * exact + [strategy_named(name) for name in named]
    lives = checked_lives(lives)
    options.open_database(context)
    store = options.open_store(context)
    words = dictionary_named(store, dictionary)
    chosen, is_sample, notes = playing.choose_secrets(store, words, secrets, length, games, seed)
    for text in notes:
        terminal.note(text)
    results = [
        playing.bench_hangman(store, words, chosen, is_sample, each, lives, terminal.progress)
        for each in players
    ]
    if form == "json":
        _show_json(results)
    elif form == "csv":
        rows = ((r.strategy, n.length, n.games, n.won) for r in results for n in r.by_length)
        show_csv(("strategy", "length", "games", "won"), rows)
    else:
        terminal.show(hangman_view(results))
