"""How well a new language plays, from each kind of source."""

import json
from unittest.mock import patch

from fit_acceptance import FOLDS, HUNSPELL, fitted, samples_in

from benchmarks.harness import Harness, header, row
from solver import Database
from solver.prior import acceptance


def new_languages(harness: Harness) -> None:
    """Each language's acceptance comes from a model that was fitted without that language."""
    header("Language", "Source", "Games", "With a refusal", "Guesses", "Unsolved")
    database, samples = Database(harness.database), samples_in(harness.lists)
    counted = harness.lists / "ingest/es.json.gz"
    for code, files in [
        *(("es", [HUNSPELL / "es_ES.dic"]), ("nl", [HUNSPELL / "nl.dic"])),
        *(("es", []), ("nl", []), ("es", [counted])),
    ]:
        held_out = harness.scratch / "acceptance.json"
        held_out.write_text(json.dumps(fitted(samples, without=code)))
        with patch.object(acceptance, "COEFFICIENTS", held_out):
            database.ingest(files, name="new", lang=code, fold=FOLDS[code], length=5)
        [played] = database.new_game(dictionary="new").bench(
            secrets=harness.lists / f"languages/{code}-answers.txt",
            accepted=harness.lists / f"languages/{code}-accepted.txt",
        )
        database.remove("new")
        refusals = f"{played.games_with_refusals / played.games:.1%}"
        source = files[0].name if files else "wordfreq"
        row(code, source, f"{played.games:,}", refusals, f"{played.average:.3f}", played.unsolved)
