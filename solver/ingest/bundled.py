"""Loading the lexicons that come with the package."""

import gzip
from collections import defaultdict
from collections.abc import Iterator

from sqlalchemy import Connection, delete, insert

from solver.db.contents import contents
from solver.db.dictionaries import Dictionary
from solver.db.file.store import Store
from solver.db.opener_cache import Opener, store_openers
from solver.db.tables import bundled_editions
from solver.db.trees import doubt_trees, drop_broken_trees
from solver.ingest.editions import Lexicon, newer_lexicons
from solver.ingest.entries import Batch, Entries, batched
from solver.ingest.hangman_lexicon import load_hangman
from solver.ingest.pipeline import Pipeline
from solver.ingest.staging import Staging, WordColumns, staging_area
from solver.language import built_in_language
from solver.language.frequencies import frequency_bands
from solver.messages.ingest import Say
from solver.prior.features import LEXICON_VIEW
from solver.prior.weights import prior_of
from solver.progress import Progress, silent
from solver.resources import DATA
from solver.rules.presets import LONGEST

#: First guesses that scripts/find_openers.py worked out: dictionary, key, word and score.
OPENERS = DATA / "openers.tsv"


def load_newer_lexicons(store: Store, progress: Progress) -> None:
    """Loads each new edition, unless the user has removed that dictionary or put in their own."""
    held = contents(store)
    for lexicon in newer_lexicons(held.editions):
        stored = held.dictionaries.get(lexicon.name)
        if stored.bundled if stored else lexicon.name not in held.editions:
            load_lexicon(store, lexicon, progress)
        else:
            with store.writing() as connection:
                _record(connection, lexicon)


def load_lexicon(store: Store, lexicon: Lexicon, progress: Progress) -> None:
    name, prior = lexicon.name, prior_of(lexicon.name)
    columns = WordColumns(
        prior.weight,
        acceptance=prior.acceptance,
        sources="array_to_string(tags, ' ')",
        rows=prior.rows,
    )
    with staging_area() as staging:
        pipeline = stage_lexicon(staging, name, progress)
        progress(Say.loading_lexicon(name=name), 0.6)
        language = pipeline.language
        dictionary = Dictionary(name, name, lexicon.source, lexicon.licence, 0, 0, True, language)
        with pipeline.stored(store, dictionary, columns) as (connection, _):
            _record(connection, lexicon)
            load_hangman(connection, language, frequency_bands(name))
            store_openers(connection, name, _openers(name))
            doubt_trees(connection, name, range(LONGEST + 1))
            notes = drop_broken_trees(connection, name)
    for note in notes:
        progress(note, None)


def stage_lexicon(staging: Staging, name: str, progress: Progress = silent) -> Pipeline:
    """Leaves the lexicon's words in the staging area, ready for the prior's features."""
    language = built_in_language(name)
    assert language, "a bundled lexicon is named after its built-in language"
    pipeline, path = Pipeline(staging, language), DATA / f"{name}.tsv.gz"
    with path.open("rb") as packed, gzip.open(packed, "rt", encoding="utf-8") as lines:

        def told(_: int) -> None:
            progress(Say.loading_lexicon(name=name), 0.3 * packed.tell() / path.stat().st_size)

        pipeline.stage(0, name, Entries("lexicon", _tagged(lines)), told)
    pipeline.sort_out()
    pipeline.merge(frequency_bands(name))
    staging.add_frequencies("english", frequency_bands("en", "small"), language)
    staging.scratch.execute(LEXICON_VIEW)
    return pipeline


def _tagged(lines: Iterator[str]) -> Iterator[Batch]:
    for batch in batched(lines):
        cells = "".join(batch).replace("\t", "\n").split("\n")
        yield Batch(cells[:-1:2], tags=cells[1::2])


def _openers(name: str) -> dict[str, list[Opener]]:
    by_key = defaultdict(list)
    for line in OPENERS.read_text("utf-8").splitlines():
        dictionary, key, word, score = line.split("\t")
        if dictionary == name:
            by_key[key].append((word, float(score)))
    return by_key


def _record(connection: Connection, lexicon: Lexicon) -> None:
    connection.execute(delete(bundled_editions).where(bundled_editions.c.name == lexicon.name))
    connection.execute(insert(bundled_editions).values(name=lexicon.name, edition=lexicon.edition))
