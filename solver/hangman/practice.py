"""Picking a secret of hangman for practice."""

from sqlalchemy import String, column, func, or_, select

from solver import schema
from solver.db.dictionaries import Dictionary
from solver.db.file.store import Store
from solver.db.tables import DICTIONARY, DISPLAY, LENGTH, WEIGHT, WORD, category_entries
from solver.db.words import banned_words, is_polite
from solver.hangman.categories import OWN
from solver.rules.dealing import LIKELY, drawn

#: The secrets, where no category lists any, have from so many tiles to so many.
_LENGTHS = 5, 10
#: People know this share of a bundled category, its heaviest, and little of what these sources add.
_WELL_KNOWN, _OBSCURE = 0.4, ("Faker", "WordNet")
_SOURCE = column("source", String)


def pick_hangman_secret(
    store: Store, dictionary: Dictionary, category: str | None, seed: int | None
) -> str:
    """In its real spelling. What the categories list is what games choose from."""
    name = dictionary.name
    is_ours = DICTIONARY == name, WORD != "", is_polite(), WORD.not_in(banned_words(name))
    told = [column("category") == category if category else column("category").is_not(None)]
    standing = func.percent_rank().over(partition_by=column("category"), order_by=WEIGHT.desc())
    is_known = or_(_SOURCE == OWN, standing <= _WELL_KNOWN).label("is_known")
    entries = select(WORD, DISPLAY, is_known).select_from(category_entries)
    listed = entries.where(*is_ours, *told, _SOURCE.not_in(_OBSCURE)).subquery()
    known = select(func.min(DISPLAY), 1).select_from(listed).where(column("is_known"))
    rows = store.rows(known.group_by(WORD).order_by(WORD))
    if not (rows or category):
        words = select(DISPLAY, 1).select_from(schema.words).where(*is_ours)
        order = LENGTH.between(*_LENGTHS).desc(), WEIGHT.desc(), func.md5(WORD)
        rows = store.rows(words.order_by(*order).limit(LIKELY))
    return drawn(rows, 1, seed, name)[0]
