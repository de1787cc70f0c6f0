"""Running the solver as a user would, and timing it."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

#: Dictionaries made from the lists: the file, and the flags to ingest it with.
LISTS = {
    "en": ("wordle-en/guesses.txt", "--lang en"),
    "kelimeler": ("wordle-tr/kelimeler.txt", "--lang tr --uniform"),
    "ime": ("hangman/br-sem-acentos.txt", "--lang pt --uniform"),
}


class Run(NamedTuple):
    output: str
    seconds: float
    megabytes: float

    @property
    def json(self) -> Any:
        return json.loads(self.output)


def timed(*command: object) -> Run:
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=out, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, status
        out.seek(0)
        errors.seek(0)
        if status:
            raise SystemExit(f"{command} failed:\n{errors.read().decode()}")
        return Run(out.read().decode(), seconds, usage.ru_maxrss / 1024)


def middle(runs: Sequence[Run]) -> Run:
    """The median time, and the most memory."""
    return Run(runs[0].output, median(r.seconds for r in runs), max(r.megabytes for r in runs))


def header(*names: str) -> None:
    row(*names)
    print("|" + "---|" * len(names))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


class Harness:
    def __init__(self, lists: Path, scratch: Path) -> None:
        self.lists, self.scratch = lists, scratch
        self.database = scratch / "words.duckdb"
        self._loaded: set[str] = set()
        self.solver("dicts")

    def solver(self, line: str, *more: object, database: Path | None = None) -> Run:
        start = (sys.executable, "-m", "solver", "--db", database or self.database)
        return timed(*start, *line.split(), *more, "--format", "json")

    def dictionary(self, name: str) -> str:
        """The flag that names one of LISTS, which is ingested when it is first wanted."""
        if name not in self._loaded:
            file, flags = LISTS[name]
            answers = ("--answers", self.lists / "wordle-en/answers.txt") if name == "en" else ()
            self.solver(f"ingest --name {name} {flags}", self.lists / file, *answers)
            self._loaded.add(name)
        return f"-d {name}"
