"""solver bench hangman"""

from typing import Annotated

import typer

from solver.cli import options, terminal
from solver.cli.bench_options import Games, Secrets, Seed, Strategies, show_results
from solver.cli.hangman_bench_view import hangman_view
from solver.cli.hangman_options import Category, Dictionary, dictionary_named
from solver.cli.output import show_csv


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
    form: options.Format = "table",
) -> None:
    """Play hangman against every word, and explain the losses.

    \b
    Examples:
      solver bench hangman -d tr --games 1000 --strategy all
      solver bench hangman --exact --length 4
      solver bench hangman --secrets animais.txt --category animal
    """
    results = options.open_database(context).bench_hangman(
        options.listed(strategies),
        dictionary=dictionary_named(dictionary),
        lives=lives,
        secrets=secrets,
        length=length,
        games=games,
        seed=seed,
        exact=exact,
        category=category,
    )
    if form == "json":
        show_results(results)
    elif form == "csv":
        rows = ((r.strategy, n.length, n.games, n.won) for r in results for n in r.by_length)
        show_csv(("strategy", "length", "games", "won"), rows)
    else:
        terminal.show(hangman_view(results))
