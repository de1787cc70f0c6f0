"""The solver in SQL alone: how well it plays, and how long its macros take."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path
from statistics import median

from benchmarks.harness import Harness, Run, header, middle, row, timed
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
    "`hints`, 10,000 games of two turns": "hints('termo', 'many')",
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
WHERE id < 200;
CREATE TEMP TABLE many AS
SELECT id, [w || ':' || feedback(w, drawn[1]) FOR w IN drawn[2:]] AS turns FROM (
    SELECT id, [words[1 + (hash(id, k) % len(words))::INTEGER] FOR k IN [1, 2, 3]] AS drawn
    FROM range(10000) AS t(id), (SELECT list(word ORDER BY word) AS words FROM answers)
)"""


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
        command = sys.executable, "-c", _QUERY, harness.database, setup, f"FROM {call}"
        runs = (timed(*command) for _ in range(_RUNS))
        _against_floor(name, (run._replace(seconds=float(run.output)) for run in runs))
    manual = (Path(__file__).parents[2] / "docs" / "strategies.md").read_text("utf-8")
    (mine := harness.scratch / "mine.sql").write_text(re.findall("(?s)```sql(.*?)```", manual)[0])
    runs = (harness.solver("bench wordle --games 100 --strategy", mine) for _ in range(_RUNS))
    _against_floor("`bench wordle`, 100 games with `mine.sql`", runs)


def _against_floor(name: str, runs: Iterable[Run]) -> None:
    pairs = [(run, timed(sys.executable, "-c", FLOOR)) for run in runs]
    usual, floors = (
        middle([run for run, _ in pairs]),
        median(a.seconds / b.seconds for a, b in pairs),
    )
    row(name, f"{usual.seconds:.2f}", f"{floors:.2f}", f"{usual.megabytes:.0f}")
