"""Hangman on real games' secrets, on a whole list, and at its proven best."""

import random
import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from fit_hangman import GAMES, Fitter, Secret, games
from sqlalchemy import delete

from benchmarks.harness import LISTS, Harness, header, row
from solver import Database, HangmanBench, SolverError
from solver.db.file.store import store_at
from solver.db.tables import WORD, category_entries
from solver.hangman.advice import STRATEGIES
from solver.hangman.prior import PHRASE_SHARES
from solver.hangman.rules import secret_of
from solver.resources import DATA


def real_secrets(harness: Harness) -> None:
    """Each game's secrets are played with weights that were fitted on the other games'."""
    header("Dictionary", "Category", "Secrets", "Won", "Misses", "Phrases", "Won", "Each game")
    database = Database(shutil.copy(harness.database, harness.scratch / "refitted.duckdb"))
    for name in GAMES:
        fitter, played = Fitter(database, name), list(games(harness.lists, name))
        untold: list[HangmanBench] = []
        told: list[HangmanBench] = []
        for game in played:
            fitter.fit([other for other in played if other is not game])
            untold += database.bench_hangman(dictionary=name, secrets=[each.text for each in game])
            told += _told(database, name, game)
        each_game = ", ".join(f"{result.won / result.games:.0%}" for result in untold)
        row(f"`{name}`", "Not told", *_totals(untold), each_game)
        row(f"`{name}`", "Told", *_totals(told), "")


def _told(database: Database, name: str, game: Sequence[Secret]) -> Iterator[HangmanBench]:
    by_category = defaultdict(list)
    for secret in game:
        by_category[secret.category].append(secret.text)
    for category in filter(None, by_category):
        with suppress(SolverError):  # The game's category is none of ours.
            secrets = by_category[category]
            yield from database.bench_hangman(dictionary=name, secrets=secrets, category=category)


def _totals(results: Sequence[HangmanBench]) -> tuple[object, ...]:
    count, won = sum(r.games for r in results), sum(r.won for r in results)
    phrases, phrases_won = sum(r.phrases for r in results), sum(r.phrases_won for r in results)
    misses = sum(r.misses * r.games for r in results) / count
    phrase_rate = f"{phrases_won / phrases:.1%}" if phrases else ""
    return f"{count:,}", f"{won / count:.1%}", f"{misses:.2f}", phrases, phrase_rate


def everyday_phrases(harness: Harness) -> None:
    """A sixth of the listed phrases, and then the same with the lists made to lack them."""
    header("Dictionary", "Phrases", "Listed: won", "Misses", "Not listed: won", "Misses")
    database = Database(shutil.copy(harness.database, harness.scratch / "unlisted.duckdb"))
    for name in GAMES:
        files = (DATA / "categories" / name / f"{kind}.txt" for kind in PHRASE_SHARES)
        secrets = [line for file in files for line in file.read_text("utf-8").splitlines()[3::6]]
        secrets = [secret for secret in secrets if not secret.isalpha()]
        (listed,) = database.bench_hangman(dictionary=name, secrets=secrets)
        language = database.new_hangman("_", dictionary=name).language
        with store_at(database.path).writing() as connection:
            words = [secret_of(secret, language) for secret in secrets]
            connection.execute(delete(category_entries).where(WORD.in_(words)))
        (unlisted,) = database.bench_hangman(dictionary=name, secrets=secrets)
        row(f"`{name}`", *_totals([listed])[:3], *_totals([unlisted])[1:3])


def whole_lists(harness: Harness) -> None:
    def play(label: str, flags: str, *more: object, strategies: tuple[str, ...] = ()) -> None:
        for strategy in strategies or STRATEGIES:
            run = harness.solver(f"bench hangman --strategy {strategy} {flags}", *more)
            games, won = run.json["games"], run.json["won"]
            row(label, f"`{strategy}`", f"{games:,}", f"{won:,}", f"{won / games:.2%}")

    header("Dictionary", "Strategy", "Games", "Won", "Rate")
    play("IME-USP", harness.dictionary("ime"))
    words = sorted(set((harness.lists / LISTS["ime"][0]).read_text("utf-8").lower().split()))
    random.Random(0).shuffle(words)
    unknown, known = harness.scratch / "unknown.txt", harness.scratch / "known.txt"
    unknown.write_text("\n".join(words[: len(words) // 10]))
    known.write_text("\n".join(words[len(words) // 10 :]))
    harness.solver("ingest --name known --lang pt --uniform", known)
    play("IME-USP, a tenth left out", "-d known --secrets", unknown, strategies=("best",))


def proofs(harness: Harness) -> None:
    header("Letters", "Words", "Lost by `best`", "Fewest possible", "Best possible rate")
    flag = harness.dictionary("ime")
    for played in harness.solver(f"bench hangman {flag}").json["by_length"]:
        length, games = played["length"], played["games"]
        run = harness.solver(f"bench hangman {flag} --exact --length {length}")
        lost = (f"{games - won:,}" for won in (played["won"], run.json["won"]))
        row(length, f"{games:,}", *lost, f"{run.json['won'] / games:.2%}")
