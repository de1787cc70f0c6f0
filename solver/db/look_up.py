"""Finding one word."""

from solver.db.file.store import Store
from solver.db.selection import Selection
from solver.db.tables import DISPLAY, WORD


def fetch_display(store: Store, words: Selection, word: str) -> str | None:
    """The word's real spelling, or None if it is not among these."""
    rows = store.rows(words.query(DISPLAY).where(WORD == word))
    return rows[0][0] if rows else None
