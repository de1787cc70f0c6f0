"""Today's code beside the first release's, in turns, so that the machine's drift cancels."""

import compileall
import io
import os
import subprocess
import tarfile
import tempfile
from collections.abc import Callable
from contextlib import chdir
from functools import cache
from pathlib import Path
from statistics import median

from benchmarks.harness import LISTS, Harness, Run, header, middle, row
from benchmarks.strategies import REAL_LISTS

RELEASE = "8248b28"
_ROOT = Path(__file__).parents[2]


class Released(Harness):
    """Runs the release's code, which `python -m` finds first in the folder that it starts in."""

    def __init__(self, lists: Path, scratch: Path) -> None:
        packed = subprocess.run(
            ["git", "-C", _ROOT, "archive", RELEASE], capture_output=True, check=True
        )
        with tarfile.open(fileobj=io.BytesIO(packed.stdout)) as archive:
            archive.extractall(scratch, filter="data")
        compileall.compile_dir(scratch / "solver", quiet=1)
        super().__init__(lists.resolve(), scratch)

    def solver(self, line: str, *more: object, database: Path | None = None) -> Run:
        with chdir(self.scratch):
            return super().solver(line, *more, database=database)


@cache
def released(harness: Harness) -> Harness:
    return Released(harness.lists, Path(tempfile.mkdtemp(dir=harness.scratch)))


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
    return harness.solver(f"bench hangman {harness.dictionary('ime')}")


def side_by_side(harness: Harness) -> None:
    def compare(work: str, runs: int, run: Callable[[Harness], Run]) -> None:
        pairs = [(run(released(harness)), run(harness)) for _ in range(runs)]
        old, new = (middle(each) for each in zip(*pairs, strict=True))
        ratio = median(b.seconds / a.seconds for a, b in pairs)
        costs = (f"{each.seconds:.3g} s, {each.megabytes:.0f} MB" for each in (old, new))
        row(work, runs, *costs, f"{ratio:.2f}")

    def command(line: str, *more: str) -> None:
        for each in (released(harness), harness):
            each.solver(line, *more)
        compare(f"`{' '.join([line, *more])}`", 7, lambda each: each.solver(line, *more))

    header("Work", "Runs", "First release", "Now", "Ratio of times")
    compare("First use, to the first hint", 3, _first_use)
    command("hint")
    command("hint torca:BBBBB")
    command("hint carro:GBGBG")
    command("sql", "select 1")
    compare("`bench wordle` on the Termo sample", 1, _termo_sample)
    compare("Ingesting IME-USP's list", 3, _ingest)
    compare("The first `tree`, with its compilation", 1, _first_tree)
    compare("`bench hangman` on IME-USP's list", 1, _hangman)
