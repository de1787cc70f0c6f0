"""Loading the lexicons that come with the package, and what hangman adds to them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from sqlalchemy import Connection, delete, insert

from solver.db.dictionaries import Dictionary, WordFiles, contents
from solver.db.file.store import Store
from solver.db.opener_cache import Opener, store_openers
from solver.db.tables import bundled_editions
from solver.db.trees import doubt_trees, drop_broken_trees
from solver.hangman import prior
from solver.hangman.categories import Entry, replace_bundled_entries
from solver.hangman.own_categories import playable_entries
from solver.hangman.words import fetch_zipfs, replace_terms, store_extras, trait_values
from solver.ingest.staging import Staging, WordColumns, staging_area, stored
from solver.language import Language
from solver.language.frequencies import Bands, as_text, frequency_bands
from solver.language.profile import MAX_WORD_LENGTH
from solver.language.profile_files import built_in_language
from solver.messages import Message
from solver.messages.ingest import Say
from solver.prior.features import LEXICON_VIEW
from solver.prior.weights import prior_of
from solver.progress import Progress
from solver.resources import DATA, Lexicon, newer_lexicons
from solver.rules.games import LONGEST

#: First guesses that scripts/find_openers.py worked out: dictionary, key, word and score.
OPENERS = DATA / "openers.tsv"

# A lexicon's file has only proper spellings of words, and each of its folds gives one letter.
_ENTRIES = """
    CREATE TABLE entries AS
    SELECT *,
        if(strlen(spelling) = length(spelling), NULL, translate(spelling, $old, $new)) AS folded
    FROM read_csv($path, columns = {spelling: TEXT, tags: TEXT}, delim = '\t', quote = '',
        escape = '', header = false, auto_detect = false, buffer_size = 4_000_000,
        hive_partitioning = false)"""
_USABLE = """
    CREATE VIEW usable AS
    SELECT coalesce(folded, spelling) AS word, spelling, NULL::DOUBLE AS count, tags,
           word AS lookup, spelling AS listed_as
    FROM entries"""
# As a small number, a word's sources are quicker to sort and to write.
_SOURCES = "CREATE TYPE tag_set AS ENUM (SELECT DISTINCT sources FROM tag_sets)"


def load_newer_lexicons(store: Store, progress: Progress) -> None:
    """Loads each new edition, unless the user has removed that dictionary or put in their own."""
    held = contents(store)
    for lexicon in newer_lexicons(held.editions):
        dictionary = held.dictionaries.get(lexicon.name)
        if dictionary.bundled if dictionary else lexicon.name not in held.editions:
            load_lexicon(store, lexicon, progress)
        else:
            with store.writing() as connection:
                _record(connection, lexicon)


def load_lexicon(store: Store, lexicon: Lexicon, progress: Progress) -> None:
    loading = Say.loading_lexicon(name=lexicon.name)
    progress(loading, 0)
    with staging_area() as staging:
        language, rows = _prepared(staging, lexicon.name)
        progress(loading, 0.5)
        for note in _store(store, lexicon, language, rows):
            progress(note, None)


def _prepared(staging: Staging, name: str) -> tuple[Language, WordFiles]:
    language, prior = stage_lexicon(staging, name), prior_of(name)
    columns = WordColumns(
        prior.weight, acceptance=prior.acceptance, sources="sources::tag_set", rows=prior.rows
    )
    return language, staging.finish(columns, language)


def _store(store: Store, lexicon: Lexicon, language: Language, rows: WordFiles) -> list[Message]:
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
    folds = {"old": "".join(language.fold), "new": "".join(language.fold.values())}
    staging.scratch.execute(_ENTRIES, {"path": str(DATA / f"{name}.tsv.gz"), **folds})
    staging.scratch.execute(_USABLE)
    staging.add_zipfs(language)
    staging.add_frequencies("english", frequency_bands("en", "small"), language)
    staging.merge()
    staging.scratch.execute(f"DROP TABLE entries; {LEXICON_VIEW}; {_SOURCES}")
    return language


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


#: wordfreq's words become hangman's down to this Zipf frequency. Rarer ones are mostly slips.
_LEAST_ZIPF = 2.0
_EVERYDAY, _CATEGORIES = "everyday", "categories"
#: The files of entries that are likely, but in no category.
_IN_NO_CATEGORY = _EVERYDAY, "compounds"
_MODEL_LABELLED = "model-labelled"
#: The entries of a list that is in no order weigh as the one at this rank does in another.
_UNRANKED = {"country": 150, "CLDR": 2000, "WordNet": 10_000, "Faker": 10_000}
#: A game that tells the first may mean one of the others, whose words count for a little less.
_HOLDS = {"place": ("country",), "object": ("clothing", "instrument", "vehicle")}
_HELD_WEIGHT = 0.5


def load_hangman(connection: Connection, language: Language, bands: Bands) -> None:
    """For a lexicon whose words have just been stored. `bands` are its language's frequencies."""
    common = bands[: round(100 * (9 - _LEAST_ZIPF)) + 1]
    word = f"[{re.escape(language.alphabet)}]{{1,{MAX_WORD_LENGTH}}}"
    spellings = as_text(common)
    store_extras(connection, language.code, spellings, language.folded(spellings), word)
    store_model(connection, language, prior.model_of(language.code))


def store_model(connection: Connection, language: Language, model: prior.Model) -> None:
    name = language.code
    values = trait_values(connection, name, language.alphabet)
    replace_terms(connection, name, list(prior.terms(name, model, values)))
    lists = bundled_entries(language)
    zipfs = fetch_zipfs(connection, name, [entry.word for each in lists.values() for entry in each])
    mixture = prior.MIXTURES[name]
    shares = {_CATEGORIES: mixture.categories, _EVERYDAY: mixture.everyday, **prior.PHRASE_SHARES}
    weighed = (_sharing(share, lists[kind], _slopes(kind), zipfs) for kind, share in shares.items())
    replace_bundled_entries(connection, name, [entry for each in weighed for entry in each])


def _slopes(name: str) -> prior.Slopes:
    return prior.EVERYDAY if name in _IN_NO_CATEGORY else prior.IN_A_CATEGORY


def _sharing(
    share: float, entries: list[Entry], slopes: prior.Slopes, zipfs: Mapping[str, float]
) -> list[Entry]:
    """The entries, weighed by frequency too, and adding up to the share."""
    weights = [entry.weight * slopes.by_zipf(zipfs.get(entry.word)) for entry in entries]
    scale = share / sum(weights)
    return [e._replace(weight=weight * scale) for e, weight in zip(entries, weights, strict=True)]


def bundled_entries(language: Language) -> dict[str, list[Entry]]:
    """Weighed by rank, and by kind of list. If two of a category have a word, the first counts."""
    files = sorted((DATA / "categories" / language.code).glob("*.txt"))
    files += sorted((DATA / "hangman_lists" / language.code).glob("*.txt"))
    lists = {file.stem: list(_entries(file, language)) for file in files}
    apart = {name: lists.pop(name) for name in (_EVERYDAY, *prior.PHRASE_SHARES)}
    entries = [entry for each in lists.values() for entry in each]
    entries += [
        entry._replace(category=wider, weight=entry.weight * _HELD_WEIGHT)
        for wider, held in _HOLDS.items()
        for entry in entries
        if entry.category in held
    ]
    distinct = {(entry.category, entry.word): entry for entry in reversed(entries)}
    return {_CATEGORIES: list(distinct.values()), **apart}


def _entries(file: Path, language: Language) -> Iterator[Entry]:
    """A file is called CATEGORY.txt, or CATEGORY.SOURCE.txt if it is from an open package."""
    name, _, source = file.stem.partition(".")
    spellings, _ = playable_entries(file.read_text("utf-8").splitlines(), language)
    source = source or ("CLDR" if name == "country" else _MODEL_LABELLED)
    category = None if name in _IN_NO_CATEGORY else name
    rank = _UNRANKED.get(name) or _UNRANKED.get(source)
    for place, (word, spelling) in enumerate(spellings.items()):
        yield Entry(word, spelling, category, source, _slopes(name).by_rank(rank or place))
