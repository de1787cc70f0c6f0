"""Running the solver as a user would, and timing it."""

import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

#: Dictionaries made from the lists: the file, and the flags to ingest it with.
LISTS = {
    "nyt": ("wordle-en/guesses.txt", "--lang en"),
    "termo-sample": ("termo/accepted.txt", "--lang pt"),
    "kelimeler": ("wordle-tr/kelimeler.txt", "--lang tr --uniform"),
    "subtitles": ("ingest/tr_50k.txt", "--lang tr"),
    "ime": ("hangman/br-sem-acentos.txt", "--lang pt --uniform"),
}

_ANSWERS = {"nyt": "wordle-en/answers.txt", "termo-sample": "termo/answers-sample.txt"}

# A child's peak memory starts at its parent's, so a small process in between does the measuring.
_STOPWATCH = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(time.perf_counter() - start, usage.ru_maxrss, file=sys.stderr)
sys.exit(bool(status))
"""


class Run(NamedTuple):
    output: str
    seconds: float
    megabytes: float

    @property
    def json(self) -> Any:
        return json.loads(self.output)


def timed(*command: object) -> Run:
    done = subprocess.run(
        [sys.executable, "-S", "-c", _STOPWATCH, *map(str, command)], capture_output=True, text=True
    )
    if done.returncode:
        raise SystemExit(f"{command} failed:\n{done.stderr}")
    seconds, kilobytes = done.stderr.split()[-2:]
    return Run(done.stdout, float(seconds), int(kilobytes) / 1024)


def middle(runs: Sequence[Run]) -> Run:
    """The median time, and the most memory."""
    return Run(runs[0].output, median(r.seconds for r in runs), max(r.megabytes for r in runs))


def header(*names: str) -> None:
    row(*names)
    print("|" + "---|" * len(names))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


class Harness:
    def __init__(self, lists: Path, scratch: Path, python: Path = Path(sys.executable)) -> None:
        self.lists, self.scratch, self._python = lists, scratch, python
        self.database = scratch / "words.duckdb"
        self._loaded: set[str] = set()
        self.solver("dicts")

    def solver(self, line: str, *more: object, database: Path | None = None) -> Run:
        start = (self._python, "-P", "-m", "solver", "--db", database or self.database)
        return timed(*start, *line.split(), *more, "--format", "json")

    def dictionary(self, name: str) -> str:
        """The flag that names one of LISTS, which is ingested when it is first wanted."""
        if name not in self._loaded:
            file, flags = LISTS[name]
            answers = ("--answers", self.lists / _ANSWERS[name]) if name in _ANSWERS else ()
            self.solver(f"ingest --name {name} {flags}", self.lists / file, *answers)
            self._loaded.add(name)
        return f"-d {name}"
