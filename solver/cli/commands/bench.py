"""solver bench wordle and solver bench hangman."""

from typing import Annotated

import typer

from solver.cli import options, terminal
from solver.cli.bench_options import Games, Secrets, Seed, Strategies, show_results
from solver.cli.bench_view import wordle_view
from solver.cli.commands.bench_hangman import hangman
from solver.cli.game_options import GameOptions, with_game_options
from solver.cli.output import show_csv

bench = typer.Typer(
    help="""Measure strategies by playing many games.

    \b
    Examples:
      solver bench wordle --games 200
      solver bench hangman --games 1000
    """
)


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
      solver bench wordle --games 100 --strategy sql,mine.sql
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


bench.command()(hangman)
