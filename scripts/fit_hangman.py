"""Fits hangman's weights to real games' secrets, and writes data/hangman_priors.json.

    .venv/bin/python scripts/fit_hangman.py LISTS

The features are in solver/hangman/prior.py. Only the coefficients are kept, never the words.
Afterwards raise the editions in data/lexicons.toml, and run scripts/find_openers.py.
"""

import json
import sys
import tempfile
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from fitting.hangman import Kind, Population
from sqlalchemy import text

from solver import Database
from solver.db.file.store import store_at
from solver.hangman.prior import EXTRA, PRIORS, Model
from solver.hangman.rules import secret_of
from solver.ingest.bundled import store_model

#: For each language, its files of secrets, and the line on which each of their games begins.
GAMES: dict[str, dict[str, tuple[int, ...]]] = {
    "pt": {"real-pt.txt": (1, 630), "told-pt.tsv": (1, 830)},
    "tr": {"real-tr.txt": (1, 142), "told-tr.tsv": (1, 155, 749)},
    "en": {"real-en.txt": (1,), "told-en.tsv": (1,)},
}
_KINDS = f"""
    WITH known AS (
        SELECT word, sources, zipf FROM words WHERE dictionary = :name
        UNION ALL
        SELECT word, '{EXTRA}', zipf FROM solver_core.hangman_extras WHERE dictionary = :name
    ), kinds AS (
        SELECT word, sources, right(word, 2) AS ending, length(word) AS length,
            round(coalesce(zipf, 0) * 4) / 4 AS zipf
        FROM known
    )"""


class Secret(NamedTuple):
    #: Empty, or -, if the game tells none.
    category: str
    text: str


def games(lists: Path, name: str) -> Iterator[list[Secret]]:
    for file, starts in GAMES[name].items():
        lines = (lists / "hangman" / file).read_text("utf-8").splitlines()
        secrets = [Secret(*line.rpartition("\t")[::2]) for line in lines]
        for start, end in pairwise([*starts, len(lines) + 1]):
            yield secrets[start - 1 : end - 1]


class Fitter:
    def __init__(self, database: Database, name: str) -> None:
        self._store = store_at(database.path)
        self._language = database.new_hangman("_", dictionary=name).language
        counts = self._rows(
            "SELECT * EXCLUDE (word), count(*) FROM kinds GROUP BY ALL ORDER BY ALL"
        )
        self._population = Population(name, {Kind(*kind): count for *kind, count in counts})

    def _rows(self, query: str, **values: str) -> list[Any]:
        bound = text(f"{_KINDS} {query}").bindparams(name=self._language.code, **values)
        return list(self._store.rows(bound))

    def fit(self, played: Sequence[Sequence[Secret]]) -> Model:
        """Fits the model to the single words of these games, and gives the database its weights."""
        by_game = [{secret_of(each.text, self._language) or "" for each in game} for game in played]
        kinds = self._rows(
            "SELECT kinds.* EXCLUDE (word) FROM kinds "
            "JOIN unnest(split(:words, ',')) AS secrets(word) USING (word) ORDER BY ALL",
            words=",".join(word for game in by_game for word in game),
        )
        model = self._population.fitted([Kind(*kind) for kind in kinds])
        with self._store.writing() as connection:
            store_model(connection, self._language, model)
        return model


def main(lists: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        database = Database(Path(scratch, "words.duckdb"))
        models = {n: Fitter(database, n).fit(list(games(lists, n)))._asdict() for n in GAMES}
    PRIORS.write_text(json.dumps(models, indent=1, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
