"""What a player's fixed openers cost, and what a game's past answers are worth."""

import random
import shutil
import sys
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from pathlib import Path
from statistics import fmean, median

from benchmarks.harness import Harness, header, row, timed
from benchmarks.speed import FLOOR
from benchmarks.strategies import REAL_LISTS
from solver import Database, feedback

_DEALS, _RUNS = 500, 3
#: The histories are known up to here, and played from here on.
_NEW_YEAR = "2026"


def fixed_sets(harness: Harness) -> None:
    header("Openers", "Singled out", "Dueto", "Quarteto", "Search, in floors")
    database = Database(harness.database)
    secrets, accepted = (harness.lists / file for file in REAL_LISTS["pt"])
    sample = list(map(database.new_game().word, secrets.read_text("utf-8").split()))
    for count in (0, 2, 3):
        words, singled_out, floors = [], "", ""
        if count:
            line = f"openers -n {count} --together --game quarteto"
            pairs = [
                (harness.solver(line), timed(sys.executable, "-c", FLOOR)) for _ in range(_RUNS)
            ]
            words = [each["word"] for each in pairs[0][0].json]
            parts = Counter(tuple(feedback(word, secret) for word in words) for secret in sample)
            singled_out = f"{list(parts.values()).count(1) / len(sample):.1%}"
            floors = f"{median(run.seconds / floor.seconds for run, floor in pairs):.1f}"
        played = (
            database.new_game(game).bench(
                secrets=secrets, accepted=accepted, games=_DEALS, opener=words
            )[0]
            for game in ("dueto", "quarteto")
        )
        results = (f"{each.average:.2f}, {each.won / each.games:.1%}" for each in played)
        row(", ".join(words) or "Free play", singled_out, *results, floors)


def histories(harness: Harness) -> None:
    header("Game", "Games", "With no history", "With its history")
    for name in ("letreco", "wordle"):
        database = Database(shutil.copy(harness.database, harness.scratch / "history.duckdb"))
        lines = (harness.lists / f"histories/{name}.tsv").read_text("utf-8").splitlines()
        game = database.new_game(name)
        days = [game.word(line.split()[1]) for line in lines if line >= _NEW_YEAR]
        averages = []
        for known in ([], [line for line in lines if line < _NEW_YEAR]):
            if known:
                database.mark_used(game.rules.dictionary, file=known, game=name)
            (played,) = database.new_game(name).bench(secrets=days)
            guesses = {play.secrets[0]: len(play.guesses) for play in played.plays}
            averages.append(f"{fmean(guesses[word] for word in days):.3f}")
        row(name, len(days), *averages)


def year_of_games(harness: Harness, openers: Sequence[str]) -> Path:
    """A player who opens with one of these, and then tries any real answer that fits."""
    game, chooser = Database(harness.database).new_game(), random.Random(0)
    answers = list(map(game.word, (harness.lists / REAL_LISTS["pt"][0]).read_text("utf-8").split()))
    lines = ["day,game,guesses,secret"]
    for days, secret in enumerate(chooser.sample(answers, 365)):
        guesses = [chooser.choice(openers)]
        while guesses[-1] != secret and len(guesses) < game.rules.guesses:
            fitting = (
                w for w in answers if all(feedback(g, w) == feedback(g, secret) for g in guesses)
            )
            guesses.append(chooser.choice(list(fitting)))
        lines.append(f"{date(2025, 1, 1) + timedelta(days)},termo,{' '.join(guesses)},{secret}")
    (path := harness.scratch / "year.csv").write_text("\n".join(lines), "utf-8")
    return path


def importing(harness: Harness) -> None:
    header("365 games of Termo", "Seconds", "Floors", "MB")
    for openers in (["serao"], ["serao", "areio", "mundo", "pista", "cruel"]):
        copy = Path(shutil.copy(harness.database, harness.scratch / "record.duckdb"))
        run = harness.solver("history --import", year_of_games(harness, openers), database=copy)
        floor = median(timed(sys.executable, "-c", FLOOR).seconds for _ in range(_RUNS))
        figures = (f"{each:.0f}" for each in (run.seconds, run.seconds / floor, run.megabytes))
        row(f"Opened with {', '.join(openers)}", *figures)
