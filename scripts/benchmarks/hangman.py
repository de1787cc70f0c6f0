"""Hangman over whole dictionaries, over words that they lack, and at its proven best."""

import random

from benchmarks.harness import LISTS, Harness, header, row
from solver.hangman.strategies import STRATEGIES


def whole_lists(harness: Harness) -> None:
    def play(label: str, flags: str, *more: object, strategies: tuple[str, ...] = ()) -> None:
        for strategy in strategies or STRATEGIES:
            run = harness.solver(f"bench hangman --strategy {strategy} {flags}", *more)
            games, won = run.json["games"], run.json["won"]
            weighted = run.json["rate_by_weight"]
            rates = f"{won / games:.2%}", "" if weighted is None else f"{weighted:.2%}"
            row(label, f"`{strategy}`", f"{games:,}", f"{won:,}", *rates)

    header("Dictionary", "Strategy", "Games", "Won", "Rate", "By weight")
    play("IME-USP", harness.dictionary("ime"))
    words = sorted(set((harness.lists / LISTS["ime"][0]).read_text("utf-8").lower().split()))
    random.Random(0).shuffle(words)
    unknown, known = harness.scratch / "unknown.txt", harness.scratch / "known.txt"
    unknown.write_text("\n".join(words[: len(words) // 10]))
    known.write_text("\n".join(words[len(words) // 10 :]))
    harness.solver("ingest --name known --lang pt --uniform", known)
    play("IME-USP, a tenth left out", "-d known --secrets", unknown, strategies=("best",))
    for name in ("pt", "tr"):
        play(f"bundled {name}", f"-d {name}", strategies=("best", "presence"))


def proofs(harness: Harness) -> None:
    header("Letters", "Words", "Lost by `best`", "Fewest possible", "Best possible rate", "Seconds")
    flag = harness.dictionary("ime")
    for played in harness.solver(f"bench hangman {flag}").json["by_length"]:
        length, games = played["length"], played["games"]
        run = harness.solver(f"bench hangman {flag} --exact --length {length}")
        lost = (f"{games - won:,}" for won in (played["won"], run.json["won"]))
        row(length, f"{games:,}", *lost, f"{run.json['won'] / games:.2%}", f"{run.seconds:.0f}")
