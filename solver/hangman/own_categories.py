"""Adding a user's own category from a file, and taking it out again."""

import unicodedata
from collections.abc import Sequence

from solver.db.dictionaries import Dictionary
from solver.db.file.store import Store
from solver.errors import SolverError, UsageError
from solver.files.options import Listed, Reading
from solver.files.word_lists import read_phrases
from solver.hangman import categories
from solver.hangman.categories import Category
from solver.hangman.rules import as_secret
from solver.language import Language
from solver.messages.hangman import Say
from solver.progress import Progress

_LONGEST_NAME = 40


def add_category(
    store: Store,
    dictionary: Dictionary,
    name: str,
    file: Listed,
    options: Reading,
    progress: Progress,
) -> Category:
    """A name that a category already answers to means that category."""
    name = unicodedata.normalize("NFC", name.strip())
    if not (name[:1].isalnum() and name.isprintable() and len(name) <= _LONGEST_NAME):
        raise UsageError(Say.unusable_category_name(name=name, most=_LONGEST_NAME))
    language = dictionary.profile
    spellings, unusable = playable_entries(read_phrases(file, language, options), language)
    if not spellings:
        raise SolverError(Say.no_usable_entry(language=language.code))
    category = categories.category_called(store, dictionary.name, name) or name
    with store.writing() as connection:
        categories.replace_own_entries(connection, dictionary.name, category, [*spellings.items()])
    if unusable:
        progress(Say.entries_left_out(count=len(unusable), example=unusable[0][:80]), None)
    return next(c for c in categories.categories_of(store, dictionary.name) if c.name == category)


def remove_category(store: Store, dictionary: Dictionary, name: str) -> int:
    category = categories.chosen_category(store, dictionary.name, name) or ""
    with store.writing() as connection:
        if removed := categories.replace_own_entries(connection, dictionary.name, category, []):
            return removed
    raise SolverError(Say.no_own_entries(name=category, dictionary=dictionary.name))


def playable_entries(texts: Sequence[str], language: Language) -> tuple[dict[str, str], list[str]]:
    """Each word or phrase with its first spelling, in order; and the texts that no game can use."""
    spellings: dict[str, str] = {}
    unusable = []
    # Normalising one long text is many times faster than normalising each entry.
    spelt = language.spelling("\n".join(texts))
    lines = zip(texts, spelt.split("\n"), language.folded(spelt).split("\n"), strict=False)
    for text, spelling, tiles in lines:
        if word := as_secret(tiles, language):
            spellings.setdefault(word, spelling)
        else:
            unusable.append(text)
    return spellings, unusable
