"""Loading the lexicons that come with the package."""

import gzip
from pathlib import Path

from sqlalchemy import Connection, delete, insert

from solver.db.dictionaries import Dictionary, all_dictionaries, store_words
from solver.db.edits import apply_edits
from solver.db.store import Store
from solver.db.tables import bundled_editions
from solver.ingest import prior
from solver.ingest.editions import Lexicon, editions_seen, newer_lexicons
from solver.ingest.entries import Batch, batched
from solver.ingest.frequencies import frequency_bands
from solver.ingest.staging import Staging, staging_area
from solver.language import Language, built_in_language
from solver.language.profile import MAX_WORD_LENGTH
from solver.progress import Progress, silent
from solver.resources import DATA


def load_newer_lexicons(store: Store, progress: Progress) -> None:
    """Loads each new edition, unless the user has removed that dictionary or put in their own."""
    stored = {each.name: each for each in all_dictionaries(store)}
    seen = editions_seen(store)
    for lexicon in newer_lexicons(store):
        name = lexicon.name
        if stored[name].bundled if name in stored else name not in seen:
            load_lexicon(store, lexicon, progress)
        else:
            with store.writing() as connection:
                _record(connection, lexicon)


def load_lexicon(store: Store, lexicon: Lexicon, progress: Progress) -> None:
    name, doing = lexicon.name, f"Loading the {lexicon.name} dictionary"
    store.release()
    with staging_area() as staging:
        language = stage_lexicon(staging, name, progress)
        progress(doing, 0.6)
        rows = staging.written(*prior.weighted_lexicon(prior.models_for(name)))
        progress(doing, 0.85)
        dictionary = Dictionary(name, name, lexicon.source, lexicon.licence, 0, 0, True, language)
        with store.writing() as connection:
            store_words(connection, dictionary, rows)
            apply_edits(connection, dictionary)
            _record(connection, lexicon)
    progress(doing, 1)


def stage_lexicon(staging: Staging, name: str, progress: Progress = silent) -> Language:
    """Leaves the lexicon's words in the staging area, ready for the prior's features."""
    language = built_in_language(name)
    assert language, "a bundled lexicon is named after its built-in language"
    path: Path = DATA / f"{name}.tsv.gz"
    with path.open("rb") as packed, gzip.open(packed, "rt", encoding="utf-8") as lines:
        for batch in batched(lines):
            progress(f"Loading the {name} dictionary", 0.3 * packed.tell() / path.stat().st_size)
            cells = "".join(batch).replace("\t", "\n").split("\n")
            staging.add(0, Batch(cells[:-1:2], None, cells[1::2]), language)
    staging.sort_out(language, MAX_WORD_LENGTH, {})
    staging.merge(frequency_bands(name), language)
    prior.prepare_features(staging, language)
    return language


def _record(connection: Connection, lexicon: Lexicon) -> None:
    connection.execute(delete(bundled_editions).where(bundled_editions.c.name == lexicon.name))
    connection.execute(insert(bundled_editions).values(name=lexicon.name, edition=lexicon.edition))
