"""Works out the presets' first guesses and hangman's first letters, and writes data/openers.tsv.

    .venv/bin/python scripts/find_openers.py

They are stored under the opener cache's own keys, so a stale one is never used, only missed.
Run this after changing a lexicon, its prior, a category or `best`; a test fails until you do.
"""

import tempfile
from itertools import product
from pathlib import Path

from solver import GAMES, Database
from solver.ingest.bundled import OPENERS


def main() -> None:
    OPENERS.write_text("")
    with tempfile.TemporaryDirectory() as scratch:
        database = Database(Path(scratch, "words.duckdb"))
        for name, rules in GAMES.items():
            for hard in (False, True) if rules.hard_mode and rules.boards == 1 else (False,):
                print(
                    name, "hard " * hard + database.new_game(name, hard=hard).suggestions()[0].word
                )
        for dictionary, length, lives in product(database.dictionaries(), range(1, 25), (5, 6)):
            database.new_hangman("_" * length, dictionary=dictionary.name, lives=lives).hint()
        rows = database.sql(
            "SELECT dictionary, key, word, score FROM opener_cache ORDER BY 1, 2, rank"
        )
    OPENERS.write_text("".join("\t".join(map(str, row)) + "\n" for row in rows.rows), "utf-8")


if __name__ == "__main__":
    main()
