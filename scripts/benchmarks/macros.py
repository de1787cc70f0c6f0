"""The solver in SQL alone: how well it plays, and how long its macros take."""

import sys
from statistics import median

from benchmarks.harness import Harness, header, middle, row, timed
from benchmarks.speed import FLOOR
from benchmarks.strategies import REAL_LISTS

_RUNS = 3
#: Prints the seconds that one query takes in plain DuckDB, on a connection that is just opened.
_QUERY = """
import duckdb, sys, time
connection = duckdb.connect(sys.argv[1], read_only=True)
connection.execute("SET enable_progress_bar = false;" + sys.argv[2])
start = time.perf_counter()
connection.execute(sys.argv[3]).fetchall()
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
    "find_words('pt', 'c_r*o')",
    "find_words('pt', rack := 'aeinrs?')",
)
_STUDIES = {
    "`play`, 721 games of Termo": "play('termo', (SELECT list(word) FROM answers))",
    "`play`, 300 games of Quarteto": "play('quarteto', (SELECT list(secret) FROM deals))",
    "`hints`, 1,000 games": "hints('termo', 'begun')",
    "`reviews`, 200 games": "reviews('termo', 'finished')",
    "`ratings`, every sure word": """ratings('termo', (
        SELECT list(word) FROM words_in_play('termo') WHERE acceptance >= 0.95))""",
}
#: The games are a careless player's: one, two or three random answers, and then the secret.
_TABLES = """
CREATE TEMP TABLE answers AS SELECT normalise('pt', column0) AS word
FROM read_csv('{}', header = false);
CREATE TEMP TABLE drawn AS
SELECT id, list(word ORDER BY hash(id, word))[:4] AS words
FROM range(1000) AS t(id), answers GROUP BY id;
CREATE TEMP TABLE deals AS SELECT array_to_string(words, ' ') AS secret FROM drawn WHERE id < 300;
CREATE TEMP TABLE begun AS
SELECT id, [w || ':' || feedback(w, words[1]) FOR w IN words[2:2 + id % 3]] AS turns FROM drawn;
CREATE TEMP TABLE finished AS
SELECT id, list_append(turns, words[1] || ':GGGGG') AS turns FROM begun JOIN drawn USING (id)
WHERE id < 200"""


def in_sql_alone(harness: Harness) -> None:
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


def query_times(harness: Harness) -> None:
    tables = _TABLES.format(str(harness.lists / REAL_LISTS["pt"][0]).replace("'", "''"))
    header("Query", "Seconds", "Times the floor", "MB")
    for name, call in {**{f"`{each}`": each for each in _CALLS}, **_STUDIES}.items():
        setup = tables if name in _STUDIES else ""
        pairs = [
            (
                timed(sys.executable, "-c", _QUERY, harness.database, setup, f"FROM {call}"),
                timed(sys.executable, "-c", FLOOR),
            )
            for _ in range(_RUNS)
        ]
        seconds = median(float(run.output) for run, _ in pairs)
        floors = median(float(run.output) / floor.seconds for run, floor in pairs)
        megabytes = middle([run for run, _ in pairs]).megabytes
        row(name, f"{seconds:.2f}", f"{floors:.2f}", f"{megabytes:.0f}")
