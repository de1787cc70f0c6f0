"""Whether scores are true: against games that are played, and SQL's skill against `review`'s."""

from statistics import fmean

from fitting.careless import CarelessPlayer

from benchmarks.harness import Harness, header, row
from benchmarks.strategies import REAL_LISTS
from solver import Database
from solver.wordle.strategies.registry import BEST

_OPENERS = ("certo", "torça", "areio", "mundo", "xampu", "arara", "vovós", "xxxxx")
_PLAYED = "SELECT avg(len(guesses)) FROM play('termo', ?, openers := [?])"


def openers(harness: Harness) -> None:
    database = Database(harness.database)
    game = database.new_game()
    secrets = (harness.lists / REAL_LISTS["pt"][0]).read_text("utf-8").split()
    rated = dict(database.sql("SELECT word, score FROM ratings('termo', ?)", [_OPENERS]).rows)
    words = [game.word(opener) for opener in _OPENERS]
    played = [database.sql(_PLAYED, [secrets, word]).rows[0][0] for word in words]
    by_best = BEST.compare(game._situation(), words)
    header("Opener", "Played", "`ratings` says", "`review` says")
    for at, word in enumerate(words[1:], 1):
        costs = played[at] - played[0], rated[words[0]] - rated[word], by_best[0] - by_best[at]
        row(_OPENERS[at], *(f"{cost:.2f}" for cost in costs))


def skills(harness: Harness) -> None:
    database = Database(harness.database)
    header("Game", "Turns", "Points apart", "Over 15 apart")
    for name, count in (("termo", 100), ("wordle-tr", 60), ("dueto", 20)):
        game = database.new_game(name)
        player, games, reviewed = CarelessPlayer(game, seed=1), [], []
        for _ in range(count):
            list(player.turns())
            games.append(" ".join(map(str, game.turns)))
            reviewed += [turn.skill for turn in game.review().turns]
        in_sql = database.sql(
            """WITH mine AS (SELECT unnest($2) AS turns, generate_subscripts($2, 1) AS id)
            SELECT skill FROM reviews($1, 'mine')""",
            [name, games],
        )
        gaps = [abs(a - b) for (a,), b in zip(in_sql.rows, reviewed, strict=True)]
        row(name, len(gaps), f"{fmean(gaps):.1f}", f"{fmean(gap > 15 for gap in gaps):.1%}")
