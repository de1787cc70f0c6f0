"""What hangman adds to a bundled lexicon: its own weights, more words, and the categories."""

import re
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import Connection

from solver.db import hangman_rows
from solver.db.categories import Entry, replace_bundled_entries
from solver.ingest.categories import playable_entries
from solver.language import Language
from solver.language.frequencies import Bands
from solver.language.profile import MAX_WORD_LENGTH
from solver.prior import hangman as prior
from solver.resources import DATA

#: wordfreq's words become hangman's down to this Zipf frequency. Rarer ones are mostly slips.
_LEAST_ZIPF = 2.0
#: The file of words that are likely, but in no category.
_EVERYDAY = "everyday"
_MODEL_LABELLED = "model-labelled"
#: The entries of a list that is in no order weigh as the one at this rank does in another.
_UNRANKED = {"country": 150, "CLDR": 2000, "Faker": 10_000}
#: A game that tells the first may mean one of the others, whose words count for a little less.
_HOLDS = {"place": ("country",), "object": ("clothing", "instrument", "vehicle")}
_HELD_WEIGHT = 0.5


def load_hangman(connection: Connection, language: Language, bands: Bands) -> None:
    """For a lexicon whose words have just been stored. `bands` are its language's frequencies.

    One that has no model, for want of real games' secrets to fit it on, keeps its own weights.
    """
    if language.code not in prior.FEATURES:
        return
    common = bands[: round(100 * (9 - _LEAST_ZIPF)) + 1]
    word = f"[{re.escape(language.alphabet)}]{{1,{MAX_WORD_LENGTH}}}"
    spellings = "\n".join(map("\t".join, common))
    hangman_rows.store_extras(
        connection, language.code, spellings, language.folded(spellings), word
    )
    store_model(connection, language, prior.model_of(language.code))


def store_model(connection: Connection, language: Language, model: prior.Model) -> None:
    name = language.code
    values = hangman_rows.trait_values(connection, name, language.alphabet)
    hangman_rows.replace_terms(connection, name, list(prior.terms(name, model, values)))
    entries = bundled_entries(language, model.category, model.everyday)
    replace_bundled_entries(connection, name, entries)


def bundled_entries(language: Language, category: float = 1, everyday: float = 1) -> list[Entry]:
    """Weighed by rank, given what the first word of each kind of list weighs.

    If two lists of a category have a word, the first counts.
    """
    files = sorted((DATA / "categories" / language.code).glob("*.txt"))
    files += sorted((DATA / "hangman_lists" / language.code).glob("*.txt"))
    entries = [
        entry
        for file in files
        for entry in _entries(file, language, everyday if file.stem == _EVERYDAY else category)
    ]
    entries += [
        entry._replace(category=wider, weight=entry.weight * _HELD_WEIGHT)
        for wider, held in _HOLDS.items()
        for entry in entries
        if entry.category in held
    ]
    return list({(entry.category, entry.word): entry for entry in reversed(entries)}.values())


def _entries(file: Path, language: Language, first: float) -> Iterator[Entry]:
    """A file is called CATEGORY.txt, or CATEGORY.SOURCE.txt if it is from an open package."""
    name, _, source = file.stem.partition(".")
    spellings, _ = playable_entries(file.read_text("utf-8").splitlines(), language)
    source = source or ("CLDR" if name == "country" else _MODEL_LABELLED)
    category, rank = (
        None if name == _EVERYDAY else name,
        _UNRANKED.get(name) or _UNRANKED.get(source),
    )
    for place, (word, spelling) in enumerate(spellings.items()):
        yield Entry(word, spelling, category, source, first * prior.by_rank(rank or place))
