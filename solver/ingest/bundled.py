"""Loading the lexicons that come with the package."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import Connection, delete, insert

from solver.db.contents import contents
from solver.db.dictionaries import Dictionary
from solver.db.file.store import Store
from solver.db.opener_cache import Opener, store_openers
from solver.db.tables import bundled_editions
from solver.db.trees import doubt_trees, drop_broken_trees
from solver.ingest.editions import Lexicon, newer_lexicons
from solver.ingest.hangman_lexicon import load_hangman
from solver.ingest.staging import Staging, WordColumns, staging_area
from solver.ingest.storing import stored
from solver.language import Language, built_in_language
from solver.language.frequencies import frequency_bands
from solver.messages import Message
from solver.messages.ingest import Say
from solver.prior.features import LEXICON_VIEW
from solver.prior.weights import prior_of
from solver.progress import Progress
from solver.resources import DATA
from solver.rules.presets import LONGEST
from solver.threads import WAKE_SECONDS, result_of

#: First guesses that scripts/find_openers.py worked out: dictionary, key, word and score.
OPENERS = DATA / "openers.tsv"

Fill = Callable[[Store], None]

# A lexicon's file has only proper spellings of words, and each of its folds gives one letter.
_ENTRIES = """
    CREATE TABLE entries AS
    SELECT *,
        if(strlen(spelling) = length(spelling), NULL, translate(spelling, $old, $new)) AS folded
    FROM read_csv($path, columns = {spelling: TEXT, tags: TEXT}, delim = '\t', quote = '',
        escape = '', header = false, auto_detect = false, buffer_size = 4_000_000)"""
_USABLE = """
    CREATE VIEW usable AS
    SELECT coalesce(folded, spelling) AS word, spelling, NULL::DOUBLE AS count, tags,
           word AS lookup, spelling AS listed_as
    FROM entries"""
# As a small number, a word's sources are quicker to sort and to write.
_SOURCES = "CREATE TYPE tag_set AS ENUM (SELECT DISTINCT sources FROM tag_sets)"


def load_newer_lexicons(store: Store, progress: Progress) -> None:
    """Loads each new edition, unless the user has removed that dictionary or put in their own."""
    held, wanted = contents(store), []
    for lexicon in newer_lexicons(held.editions):
        dictionary = held.dictionaries.get(lexicon.name)
        if dictionary.bundled if dictionary else lexicon.name not in held.editions:
            wanted.append(lexicon)
        else:
            with store.writing() as connection:
                _record(connection, lexicon)
    with _preparing(wanted, progress) as fill:
        fill(store)


def load_lexicon(store: Store, lexicon: Lexicon, progress: Progress) -> None:
    with _preparing([lexicon], progress) as fill:
        fill(store)


def first_lexicons(progress: Progress) -> AbstractContextManager[Fill]:
    """What fills a new file. The work starts at once, and goes on while its tables are made."""
    return _preparing(newer_lexicons({}), progress)


@contextmanager
def _preparing(lexicons: Sequence[Lexicon], progress: Progress) -> Iterator[Fill]:
    """The lexicons are prepared one by one in the background, so storing one overlaps the next."""
    with ExitStack() as stack:
        areas = [stack.enter_context(staging_area()) for _ in lexicons]
        background = stack.enter_context(ThreadPoolExecutor(1))
        names = (lexicon.name for lexicon in lexicons)
        work = [background.submit(_prepared, *each) for each in zip(areas, names, strict=True)]

        def fill(store: Store) -> None:
            for at, lexicon in enumerate(lexicons):
                loading = Say.loading_lexicon(name=lexicon.name)
                progress(loading, at / len(lexicons))
                language, rows = result_of(work[at])
                progress(loading, (at + 0.5) / len(lexicons))
                for note in _store(store, lexicon, language, rows):
                    progress(note, None)

        try:
            yield fill
        finally:
            for future, area in reversed(list(zip(work, areas, strict=True))):
                while not future.cancel() and not future.done():
                    area.interrupt()
                    wait([future], WAKE_SECONDS)


def _prepared(staging: Staging, name: str) -> tuple[Language, Path]:
    language, prior = stage_lexicon(staging, name), prior_of(name)
    columns = WordColumns(
        prior.weight, acceptance=prior.acceptance, sources="sources::tag_set", rows=prior.rows
    )
    return language, staging.finish(columns, language)


def _store(store: Store, lexicon: Lexicon, language: Language, rows: Path) -> list[Message]:
    name = lexicon.name
    dictionary = Dictionary(name, name, lexicon.source, lexicon.licence, 0, 0, True, language)
    with stored(store, dictionary, rows) as (connection, _):
        _record(connection, lexicon)
        load_hangman(connection, language, frequency_bands(name))
        store_openers(connection, name, _openers(name))
        doubt_trees(connection, name, range(LONGEST + 1))
        return drop_broken_trees(connection, name)


def stage_lexicon(staging: Staging, name: str) -> Language:
    """Leaves the lexicon's words in the staging area, ready for the prior's features."""
    language = built_in_language(name)
    assert language, "a bundled lexicon is named after its built-in language"
    with ThreadPoolExecutor(1) as background:
        frequencies = background.submit(_add_frequencies, staging, language)
        folds = {"old": "".join(language.fold), "new": "".join(language.fold.values())}
        staging.scratch.execute(_ENTRIES, {"path": str(DATA / f"{name}.tsv.gz"), **folds})
        staging.scratch.execute(_USABLE)
        frequencies.result()
    staging.merge()
    staging.scratch.execute(f"DROP TABLE entries; {LEXICON_VIEW}; {_SOURCES}")
    return language


def _add_frequencies(staging: Staging, language: Language) -> None:
    staging.add_zipfs(frequency_bands(language.code), language)
    staging.add_frequencies("english", frequency_bands("en", "small"), language)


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
