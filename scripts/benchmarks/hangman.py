"""Hangman on real games' secrets, on a whole list, and at its proven best."""

import random
import shutil
from collections.abc import Sequence

from fit_hangman import Fitter

from benchmarks.harness import LISTS, Harness, header, row
from solver import Database, HangmanBench
from solver.hangman.advice import STRATEGIES
from solver.rules.hangman import secret_of

_FOLDS = 5
#: The lines of real-pt.txt on which one of its two games lists a category.
_CATEGORY_LINES = {
    "animal": (*range(22, 62), *range(162, 177)),
    "food": range(121, 162),
    "place": range(177, 436),
    "object": (*range(91, 108), *range(451, 477)),
}


def real_secrets(harness: Harness) -> None:
    """Each secret is played with weights that were fitted without it."""
    header("Secrets", "Games", "Won", "Rate")
    database = Database(shutil.copy(harness.database, harness.scratch / "refitted.duckdb"))
    for name in ("pt", "tr"):
        results = _cross_validated(harness, database, name)
        untold = results.pop(None)
        games, won = sum(r.games for r in untold), sum(r.won for r in untold)
        phrases, phrases_won = sum(r.phrases for r in untold), sum(r.phrases_won for r in untold)
        _rate_row(f"real-{name}.txt, single words", games - phrases, won - phrases_won)
        _rate_row(f"real-{name}.txt, phrases", phrases, phrases_won)
        for category, told in results.items():
            games, won = sum(r.games for r in told), sum(r.won for r in told)
            _rate_row(f"real-{name}.txt, told `{category}`", games, won)


def _cross_validated(
    harness: Harness, database: Database, name: str
) -> dict[str | None, list[HangmanBench]]:
    """Each fold's result, by the category that was told."""
    language = next(each.profile for each in database.dictionaries() if each.name == name)
    fitter = Fitter(database, language, harness.lists)
    lines = (harness.lists / f"hangman/real-{name}.txt").read_text("utf-8").splitlines()
    groups: dict[str | None, Sequence[str | None]] = {None: fitter.secrets}
    for category, numbers in _CATEGORY_LINES.items() if name == "pt" else ():
        groups[category] = [secret_of(lines[number - 1], language) for number in numbers]
    results: dict[str | None, list[HangmanBench]] = {category: [] for category in groups}
    for fold in range(_FOLDS):
        held_out, file = fitter.secrets[fold::_FOLDS], harness.scratch / "held-out.txt"
        fitter.fit([secret for secret in fitter.secrets if secret not in held_out])
        for told, secrets in groups.items():
            file.write_text("\n".join(secret for secret in held_out if secret in secrets), "utf-8")
            results[told] += database.bench_hangman(dictionary=name, secrets=file, category=told)
    return results


def _rate_row(label: str, games: int, won: int) -> None:
    if games:
        row(label, games, won, f"{won / games:.1%}")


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
