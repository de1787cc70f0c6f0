"""Today's code beside another commit's, in turns, so that the machine's drift cancels."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

from benchmarks.harness import LISTS, Harness, Run, header, middle, row
from benchmarks.strategies import REAL_LISTS

_ROOT = Path(__file__).parents[2]


def _installed(commit: str, beside: Harness) -> Harness:
    """In an environment of its own, since it may need other libraries."""
    folder = Path(tempfile.mkdtemp(dir=beside.scratch))
    python = folder / "env/bin/python"
    subprocess.run([sys.executable, "-m", "venv", folder / "env"], check=True)
    source = f"git+{_ROOT.as_uri()}@{commit}"
    subprocess.run([python, "-m", "pip", "install", "--quiet", source], check=True)
    return Harness(beside.lists, folder, python)


def _first_use(harness: Harness) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        return harness.solver("hint", database=Path(folder, "new.duckdb"))


def _termo_sample(harness: Harness) -> Run:
    secrets, accepted = (harness.lists / file for file in REAL_LISTS["pt"])
    return harness.solver("bench wordle --secrets", secrets, "--accepted", accepted)


def _ingest(harness: Harness) -> Run:
    return harness.solver(
        "ingest --name timed --lang pt --replace", harness.lists / LISTS["ime"][0]
    )


def _first_tree(harness: Harness) -> Run:
    line = f"tree {harness.dictionary('nyt')} --opener salet --width 1"
    os.environ["NUMBA_CACHE_DIR"] = tempfile.mkdtemp(dir=harness.scratch)
    try:
        return harness.solver(line)
    finally:
        del os.environ["NUMBA_CACHE_DIR"]


def _hangman(harness: Harness) -> Run:
    harness.solver("bench hangman --length 4 --games 20")  # Compiles the search.
    told = (harness.lists / "hangman/told-pt.tsv").read_text("utf-8").splitlines()
    secrets = harness.scratch / "secrets.txt"
    secrets.write_text("\n".join(line.split("\t")[1] for line in told), "utf-8")
    return harness.solver("bench hangman --games 150 --secrets", secrets)


def _lacking_secrets(harness: Harness) -> Run:
    secrets, accepted = (harness.lists / file for file in REAL_LISTS["tr"])
    line = f"bench wordle {harness.dictionary('subtitles')} --games 100 --secrets"
    return harness.solver(line, secrets, "--accepted", accepted)


def side_by_side(harness: Harness, commit: str) -> None:
    other = _installed(commit, harness)

    def compare(work: str, runs: int, run: Callable[[Harness], Run]) -> None:
        pairs = [(run(other), run(harness)) for _ in range(runs)]
        old, new = (middle(each) for each in zip(*pairs, strict=True))
        ratio = median(b.seconds / a.seconds for a, b in pairs)
        costs = (f"{each.seconds:.3g} s, {each.megabytes:.0f} MB" for each in (old, new))
        row(work, runs, *costs, f"{ratio:.2f}")

    def command(line: str, *more: str) -> None:
        for each in (other, harness):
            each.solver(line, *more)
        compare(f"`{' '.join([line, *more])}`", 9, lambda each: each.solver(line, *more))

    header("Work", "Runs", commit, "Now", "Ratio of times")
    compare("First use, to the first hint", 3, _first_use)
    command("hint")
    command("hint torca:BBBBB")
    command("hint carro:GBGBG")
    command("sql", "select 1")
    compare("`bench wordle` on the Termo sample", 3, _termo_sample)
    compare("`bench wordle` on secrets that the dictionary lacks", 1, _lacking_secrets)
    compare("Ingesting IME-USP's list", 3, _ingest)
    compare("The first `tree`, with its compilation", 1, _first_tree)
    compare("`bench hangman` on 150 real secrets", 1, _hangman)
