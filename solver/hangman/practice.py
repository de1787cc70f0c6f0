"""Picking a secret of hangman for practice."""

from sqlalchemy import column, func, select

from solver import schema
from solver.db.dictionaries import Dictionary
from solver.db.file.store import Store
from solver.db.tables import DICTIONARY, DISPLAY, LENGTH, WEIGHT, WORD, category_entries
from solver.db.words import banned_words, is_polite
from solver.rules.dealing import LIKELY, drawn

#: The secrets, where no category lists any, have from so many tiles to so many.
_LENGTHS = 5, 10


def pick_hangman_secret(
    store: Store, dictionary: Dictionary, category: str | None, seed: int | None
) -> str:
    """In its real spelling. What the categories list is what games choose from."""
    name = dictionary.name
    is_ours = DICTIONARY == name, WORD != "", is_polite(), WORD.not_in(banned_words(name))
    told = [column("category") == category if category else column("category").is_not(None)]
    listed = select(func.min(DISPLAY), 1).select_from(category_entries).where(*is_ours, *told)
    rows = store.rows(listed.group_by(WORD).order_by(WORD))
    if not (rows or category):
        words = select(DISPLAY, 1).select_from(schema.words).where(*is_ours)
        order = LENGTH.between(*_LENGTHS).desc(), WEIGHT.desc(), func.md5(WORD)
        rows = store.rows(words.order_by(*order).limit(LIKELY))
    return drawn(rows, 1, seed, name)[0]
