"""How long the commands that people wait for take."""

import random
import sys
import time
from statistics import median

from benchmarks.harness import Harness, header, middle, row, timed
from benchmarks.strategies import REAL_LISTS
from solver import Database
from solver.rules.turns import judged

FLOOR = "import typer, numpy, sqlalchemy, duckdb; duckdb.connect().execute('SELECT 1').fetchall()"
_RUNS = 7
#: All-grey rows leave the most words, and so make the slowest turns.
_COMMANDS = (
    "hint",
    "hint torca:BBBBB",
    "hint carro:GBGBG",
    "--locale pt hint carro:GBGBG",
    "--locale tr hint --game wordle-tr karst:BBBBB",
    "hint --game quarteto torca:BBBBB,BBBBY,BBBBG,BYBBB",
    "hint --length 8 carteiro:BBBBBBBB",
    "hangman _______",
    "hangman _________",
    "hangman _______ --category animal",
    "hangman ______/__/_______",
    "hangman zz__q_",
)


def commands(harness: Harness) -> None:
    header("Command", "Seconds", "Times the floor", "MB")
    floors = []
    for command in _COMMANDS:
        harness.solver(command)
        # Each run is paired with one of the floor, so that the machine's drift cancels.
        pairs = [
            (harness.solver(command), timed(sys.executable, "-c", FLOOR)) for _ in range(_RUNS)
        ]
        run, ratio = middle([a for a, _ in pairs]), median(a.seconds / b.seconds for a, b in pairs)
        floors += [floor for _, floor in pairs]
        row(f"`{command}`", f"{run.seconds:.2f}", f"{ratio:.2f}", f"{run.megabytes:.0f}")
    floor = middle(floors)
    row("the floor", f"{floor.seconds:.2f}", "1", f"{floor.megabytes:.0f}")
    secrets = harness.lists / REAL_LISTS["pt"][0]
    for game in ("termo", "quarteto"):
        seconds = _turn_seconds(harness, game, secrets.read_text("utf-8").split())
        row(f"a turn inside `solve`, {game}", f"{seconds:.2f}", "", "")


def _turn_seconds(harness: Harness, preset: str, words: list[str]) -> float:
    chooser, turns = random.Random(0), []
    for _ in range(15):
        game = Database(harness.database).new_game(preset)
        secrets = [game.language.word(word) for word in chooser.sample(words, game.rules.boards)]
        while not game.solved:
            start = time.perf_counter()
            guess = game.hint().suggestions[0].word
            turns.append(time.perf_counter() - start)
            game.play(guess, judged(guess, secrets, game.turns).marks)
    return median(turns)
