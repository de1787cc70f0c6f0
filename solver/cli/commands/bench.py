"""solver bench wordle and solver bench hangman."""

from collections.abc import Sequence
from typing import Annotated, Any

import typer

from solver.cli import options, terminal
from solver.cli.bench_view import hangman_view, wordle_view
from solver.cli.game_options import GameOptions, with_game_options
from solver.cli.output import show_csv, show_json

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


def _show_json(results: Sequence[Any]) -> None:
    show_json(results[0] if len(results) == 1 else results)


@bench.command()
@with_game_options(but="turns strategy refused")
def wordle(
    context: typer.Context,
    setup: GameOptions,
    secrets: Secrets = None,
    accepted: Annotated[
        str | None, typer.Option(metavar="FILE", help="Refuse guesses that are not in this list.")
    ] = None,
    games: Games = None,
    seed: Seed = 0,
    opener: Annotated[str | None, typer.Option(metavar="WORD", help="The first guess.")] = None,
    strategies: Strategies = None,
    form: options.Format = "table",
) -> None:
    """Play Wordle-style games as hint would, on past the limit.

    \b
    Examples:
      solver bench wordle --secrets answers.txt --accepted accepted.txt
      solver bench wordle --game dueto --games 100 --strategy best,entropy
    """
    game = setup.start(context)
    results = game.bench(
        options.listed(strategies),
        secrets=secrets,
        accepted=accepted,
        games=games,
        seed=seed,
        opener=opener,
    )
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
        terminal.show(wordle_view(game, results))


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
    results = options.open_database(context).bench_hangman(
        options.listed(strategies),
        dictionary=dictionary,
        lives=lives,
        secrets=secrets,
        length=length,
        games=games,
        seed=seed,
        exact=exact,
    )
    if form == "json":
        _show_json(results)
    elif form == "csv":
        rows = ((r.strategy, n.length, n.games, n.won) for r in results for n in r.by_length)
        show_csv(("strategy", "length", "games", "won"), rows)
    else:
        terminal.show(hangman_view(results))
