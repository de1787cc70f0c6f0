"""Fits the numbers in the SQL score, and writes them into solver/sql/40_scores.sql.

    .venv/bin/python scripts/fit_score.py

A careless player plays seeded games. At each turn `best` rates that player's ideas and its own, by
playing every candidate on. The numbers are then moved until the macros put the same gaps between
those guesses. It takes about two minutes.
"""

import re
import tempfile
from pathlib import Path
from typing import Any

import duckdb
import numpy as np
from fitting.careless import CarelessPlayer

import solver
from solver.wordle.arrays.marks import Floats
from solver.wordle.strategies.registry import BEST

SOURCE = Path(solver.__file__).parent / "sql" / "40_scores.sql"
#: How many games are played under each set of rules.
GAMES: list[tuple[int, dict[str, Any]]] = [
    (100, {"game": "termo"}),
    (70, {"game": "wordle-tr"}),
    (20, {"game": "termo", "hard": True}),
    (15, {"game": "dueto"}),
    (6, {"game": "quarteto"}),
]
_FITTED = re.compile(r"CREATE MACRO \S+(?:further_misses|risk_in_part|shared_cost)\(.*?;", re.S)
_NUMBER = re.compile(r"\d+\.\d+(?=::DOUBLE)")
#: The relations that `scored` reads, from those that `advice` does.
_PREPARED = """
    CREATE TEMP TABLE game_rules AS FROM solver_core.active_rules('setting');
    CREATE TEMP TABLE game_pool AS FROM solver_core.pool('game_rules', NULL);
    CREATE TEMP VIEW asked AS SELECT state,
        solver_core.turn_items(turns) || solver_core.items('offered', ideas) AS items FROM played;
    CREATE TEMP TABLE states AS
    SELECT *, false AS searches FROM solver_core.read_states('game_rules', 'asked');
    CREATE TEMP VIEW boards AS
    FROM solver_core.boards('game_rules', 'states') WHERE solution IS NULL;
    CREATE TEMP TABLE remaining AS FROM solver_core.remaining('game_rules', 'game_pool', 'boards')
"""
# A gap is to the first idea, which is `best`'s own. Beyond a whole guess skill is 0, so it matters
# little. The opener counts most, since every game has it. A score's level counts least.
_ERRORS = """
    WITH rated AS (
        SELECT state, word, rating, scores[list_position(ideas, word)] AS truth,
            scores[1] - truth AS true_gap, CASE WHEN turns = [] THEN 3 ELSE 1 END AS weight,
            arg_max(rating, word = ideas[1]) OVER (PARTITION BY state) - rating AS gap
        FROM solver_core.scored('game_rules', 'game_pool', 'remaining', 'states')
        JOIN played USING (state)
    )
    SELECT unnest([
        weight * (least(gap, 1 + ln(greatest(gap, 1)) / 7)
            - least(true_gap, 1 + ln(greatest(true_gap, 1)) / 7)),
        0.05 * tanh(rating - truth)
    ]) FROM (FROM rated ORDER BY state, word)
"""


def positions(game: solver.Game, count: int) -> list[tuple[list[str], list[str], list[float]]]:
    """The turns so far, some guesses, and their scores by `best`. The first is the opening."""

    def rated(ideas: list[str], own: int) -> tuple[list[str], list[str], list[float]]:
        ideas = list(dict.fromkeys([each.word for each in game.suggestions(own)] + ideas))
        return list(map(str, game.turns)), ideas, BEST.compare(game._situation(), ideas)

    player = CarelessPlayer(game)
    found = [rated([idea for _ in range(8) for idea in player.ideas()], 20)]
    return found + [rated(ideas, 4) for _ in range(count) for ideas in player.turns() if game.turns]


def prepared(file: Path, rules: solver.Rules, played: list[Any]) -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect(file)
    connection.execute(
        "CREATE TEMP TABLE setting AS SELECT ? AS game, ? AS hard,"
        " NULL AS length, NULL AS dictionary, NULL AS boards, NULL AS guesses",
        [rules.game, rules.hard],
    )
    connection.execute(
        "CREATE TEMP TABLE played (state INT, turns TEXT[], ideas TEXT[], scores DOUBLE[])"
    )
    rows = [(state, *row) for state, row in enumerate(played)]
    connection.executemany("INSERT INTO played VALUES (?, ?, ?, ?)", rows)
    return connection.execute("SET enable_progress_bar = false;" + _PREPARED)


def with_numbers(source: str, numbers: Floats, digits: int) -> str:
    texts = (np.format_float_positional(n, digits, fractional=False, trim="0") for n in numbers)
    return _FITTED.sub(lambda macro: _NUMBER.sub(lambda _: next(texts), macro[0]), source)


def fitted(source: str, connections: list[duckdb.DuckDBPyConnection]) -> Floats:
    """By Gauss and Newton's method, on the numbers' logarithms, for the least absolute error."""

    def errors(numbers: Floats) -> Floats:
        for macro in _FITTED.findall(with_numbers(source, numbers, 9)):
            connections[0].execute(macro.replace("CREATE", "CREATE OR REPLACE"))
        return np.array([e for each in connections for (e,) in each.execute(_ERRORS).fetchall()])

    numbers = np.array(_NUMBER.findall("".join(_FITTED.findall(source))), float)
    for _ in range(3):
        now, nudges = errors(numbers), np.eye(len(numbers))
        print(f"Mean error {abs(now).mean():.5f} with {numbers.round(4).tolist()}", flush=True)
        slopes = np.array([errors(numbers * (1 + nudge / 100)) - now for nudge in nudges]) * 100
        weighed = slopes / np.hypot(now, 0.05)
        numbers = numbers * np.exp(np.linalg.solve(weighed @ slopes.T + nudges, -weighed @ now))
    return numbers


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        database = solver.Database(Path(scratch, "words.duckdb"))
        games = [(database.new_game(**options), count) for count, options in GAMES]
        played = [(game.rules, positions(game, count)) for game, count in games]
        source = SOURCE.read_text("utf-8")
        numbers = fitted(source, [prepared(database.path, *each) for each in played])
    SOURCE.write_text(with_numbers(source, numbers, 3), "utf-8")


if __name__ == "__main__":
    main()
