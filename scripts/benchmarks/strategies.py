"""How well the strategies play the real games."""

import shutil
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import duckdb
from fit_prior import sample_of

from benchmarks.harness import Harness, header, row
from solver import GAMES as PRESETS
from solver import Database
from solver.wordle.strategies.registry import STRATEGIES

#: For each lexicon: a sample of its game's answers, and the words that the game accepts.
REAL_LISTS = {
    "pt": ("termo/answers-sample.txt", "termo/accepted.txt"),
    "tr": ("wordle-tr/answers-sample.txt", "wordle-tr/kelimeler.txt"),
    "en": ("wordle-en/answers.txt", "wordle-en/guesses.txt"),
}
#: How much of the game's answers each sample holds.
SHARES = {"pt": 0.5, "tr": 0.5, "en": 1.0}
GAMES = {name: PRESETS[name] for name in ("termo", "dueto", "quarteto", "wordle-tr", "wordle")}


@cache
def cross_validated(harness: Harness) -> Path:
    """A database in which no word's weight comes from a model that has seen that word."""
    path = Path(shutil.copy(harness.database, harness.scratch / "cross-validated.duckdb"))
    Database(path).restore("en", replace=True)
    for name, (answers, accepted) in REAL_LISTS.items():
        sample = sample_of(name, harness.lists / answers, harness.lists / accepted, SHARES[name])
        acceptance, weights = (" ".join(map(repr, each.tolist())) for each in sample.out_of_fold())
        with duckdb.connect(path) as connection:
            connection.execute(
                """UPDATE words SET acceptance = fitted.acceptance, weight = fitted.weight
                FROM (SELECT unnest(split(?, ' ')) AS word, unnest(split(?, ' ')) AS acceptance,
                             unnest(split(?, ' ')) AS weight) AS fitted
                WHERE dictionary = ? AND words.word = fitted.word""",
                [" ".join(sample.words), acceptance, weights, name],
            )
    return path


def _played(harness: Harness, jobs: Sequence[tuple[str, str, int]]) -> Iterator[Any]:
    """Each (game, strategy, games or 0 for all), two at a time, on copies of the database."""
    database = cross_validated(harness)

    def play(job: tuple[str, str, int]) -> Any:
        game, strategy, games = job
        copy = Path(shutil.copy(database, harness.scratch / f"{game}-{strategy}.duckdb"))
        secrets, accepted = (harness.lists / file for file in REAL_LISTS[GAMES[game].dictionary])
        sample = f"--games {games}" if games else ""
        line = f"bench wordle --game {game} --strategy {strategy} {sample}"
        return harness.solver(
            line, "--secrets", secrets, "--accepted", accepted, database=copy
        ).json

    with ThreadPoolExecutor(2) as pool:
        yield from pool.map(play, jobs)


def real_games(harness: Harness) -> None:
    def show(game: str, result: Any) -> None:
        games = result["games"]
        rates = (f"{result[key] / games:.2%}" for key in ("won", "games_with_refusals"))
        row(game, f"{games:,}", f"{result['average']:.3f}", *rates)

    header("Game", "Games", "Average guesses", "Won", "Games with a refusal")
    jobs = [(game, "best", 1000 if rules.boards > 1 else 0) for game, rules in GAMES.items()]
    results = _played(harness, jobs)
    for game, result in zip(GAMES, results, strict=True):
        show(game, result)
    known = harness.solver(f"bench wordle {harness.dictionary('nyt')}").json
    show("wordle, knowing its answers", known)


def all_strategies(harness: Harness) -> None:
    header("Strategy", *GAMES)
    sizes = {game: 100 if rules.boards > 1 else 400 for game, rules in GAMES.items()}
    results = _played(harness, [(game, name, sizes[game]) for name in STRATEGIES for game in GAMES])
    for name in STRATEGIES:
        games = [next(results) for _ in GAMES]
        row(f"`{name}`", *(f"{r['average']:.2f}, {r['won'] / r['games']:.1%}" for r in games))
