"""Fits hangman's weights to real games' secrets, and writes data/hangman_priors.json.

    .venv/bin/python scripts/fit_hangman.py LISTS

Only the coefficients are kept, never the words. Afterwards raise the editions in
data/lexicons.toml, and run scripts/find_openers.py.
"""

import json
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

from sqlalchemy import text

from solver import Database, Language
from solver.db.file.store import store_at
from solver.ingest.bundled import bundled_entries, store_model
from solver.ingest.categories import playable_entries
from solver.ingest.word_lists import read_phrases
from solver.prior.hangman import EXTRA, PRIORS, Model
from solver.prior.hangman_fitting import Kind, Population, Secret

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


class Fitter:
    """One bundled dictionary, and the secrets of real games in its language."""

    def __init__(self, database: Database, language: Language, lists: Path) -> None:
        self._store, self._language = store_at(database.path), language
        file = lists / f"hangman/real-{language.code}.txt"
        self.secrets = list(playable_entries(read_phrases(file, language), language)[0])
        words = [secret for secret in self.secrets if " " not in secret]
        kinds = self._rows("FROM kinds WHERE word IN split(:words, ' ')", words=" ".join(words))
        kind_of = {word: Kind(*kind) for word, *kind in kinds}
        listed = defaultdict[str, float](float), defaultdict[str, float](float)
        for entry in bundled_entries(language):
            listed[entry.category is None][entry.word] += entry.weight
        totals = sum(listed[0].values()), sum(listed[1].values())
        self._known = {
            w: Secret(kind_of.get(w), listed[0][w] / totals[0], listed[1][w] / totals[1])
            for w in words
        }
        counts = self._rows(
            "SELECT * EXCLUDE (word), count(*) FROM kinds GROUP BY ALL ORDER BY ALL"
        )
        self._population = Population(language.code, {Kind(*k): n for *k, n in counts}, totals)

    def _rows(self, query: str, **values: str) -> list[Any]:
        bound = text(f"{_KINDS} {query}").bindparams(name=self._language.code, **values)
        return list(self._store.rows(bound))

    def fit(self, secrets: list[str]) -> Model:
        """Fits the model to these secrets, and gives the database its weights."""
        model = self._population.fitted([self._known[s] for s in secrets if s in self._known])
        with self._store.writing() as connection:
            store_model(connection, self._language, model)
        return model


def main(lists: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        database = Database(Path(scratch, "words.duckdb"))
        fitters = {d.name: Fitter(database, d.profile, lists) for d in database.dictionaries()}
        models = {name: each.fit(each.secrets)._asdict() for name, each in fitters.items()}
    PRIORS.write_text(json.dumps(models, indent=1, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
