"""The solver in SQL alone: how well it plays, and how long its macros take."""

import sys
from statistics import median

from benchmarks.harness import Harness, header, middle, row, timed
from benchmarks.release import released
from benchmarks.speed import FLOOR
from benchmarks.strategies import REAL_LISTS

_RUNS = 5
#: Prints the seconds that one query takes in plain DuckDB, on a connection that is just opened.
_QUERY = """
import duckdb, sys, time
connection = duckdb.connect(sys.argv[1], read_only=True)
connection.execute("SET enable_progress_bar = false")
start = time.perf_counter()
connection.execute(sys.argv[2]).fetchall()
print(time.perf_counter() - start)
"""
_CALLS = (
    "candidates('termo', ['torça:YBBBG', 'selim:BBBGB'])",
    "candidates('termo', ['torça:BBBBB'])",
    "candidates('pt', ['carteiro:BBBBBBBB'], length := 8)",
    "suggestions('termo')",
    "suggestions('termo', ['torça:BBBBB'])",
    "suggestions('quarteto', ['torça:BBBBB,BBBBY,BBBBG,BYBBB'])",
    "suggestions('pt', length := 8)",
)
_PAIRS = """WITH some_words AS (
    SELECT word FROM words WHERE dictionary = 'pt' AND length = {} ORDER BY hash(word) LIMIT 600
)
SELECT sum(hash(feedback(guess.word, secret.word)))
FROM some_words AS guess, some_words AS secret"""


def in_sql_alone(harness: Harness) -> None:
    _strength(harness)
    print()
    _speed(harness)
    print()
    _feedback(harness)


def _strength(harness: Harness) -> None:
    header("Game", "Games", "Average guesses", "Won", "Games with a refusal")
    for game in ("termo", "dueto", "quarteto", "wordle-tr"):
        secrets, accepted = REAL_LISTS["tr" if game == "wordle-tr" else "pt"]
        result = harness.solver(
            f"bench wordle --strategy sql --game {game}",
            *(("--games", 1000) if game in ("dueto", "quarteto") else ()),
            *("--secrets", harness.lists / secrets, "--accepted", harness.lists / accepted),
        ).json
        rates = (f"{result[key] / result['games']:.2%}" for key in ("won", "games_with_refusals"))
        row(game, f"{result['games']:,}", f"{result['average']:.3f}", *rates)


def _speed(harness: Harness) -> None:
    answers = str(harness.lists / REAL_LISTS["pt"][0]).replace("'", "''")
    play = f"play('termo', (SELECT list(#1) FROM read_csv('{answers}', header = false)))"
    header("Query", "Seconds", "Times the floor", "MB")
    for name, call in {**{f"`{each}`": each for each in _CALLS}, "`play`, Termo": play}.items():
        pairs = [
            (
                timed(sys.executable, "-c", _QUERY, harness.database, f"FROM {call}"),
                timed(sys.executable, "-c", FLOOR),
            )
            for _ in range(_RUNS)
        ]
        seconds = median(float(run.output) for run, _ in pairs)
        floors = median(float(run.output) / floor.seconds for run, floor in pairs)
        megabytes = middle([run for run, _ in pairs]).megabytes
        row(name, f"{seconds:.2f}", f"{floors:.2f}", f"{megabytes:.0f}")


def _feedback(harness: Harness) -> None:
    def seconds(each: Harness, length: int) -> float:
        query = _PAIRS.format(length)
        return float(timed(sys.executable, "-c", _QUERY, each.database, query).output)

    header("Length", "`feedback`, times as fast as the first release's")
    for length in (3, 4, 5, 6, 8, 12):
        ratios = (seconds(released(harness), length) / seconds(harness, length) for _ in range(3))
        row(length, f"{median(ratios):.1f}")
