"""Counting the runs of letters in a dictionary, for words that it lacks."""

from sqlalchemy import Integer, column, func, select

from solver.db import tables
from solver.db.tables import DICTIONARY, LENGTH, WORD, Query

#: What marks the start and the end of a word in an n-gram. Both sort before every letter.
START, END = "!", "$"

_ROW = column("rowid", Integer)


def ngram_counts(dictionary: str, order: int, one_in: int) -> Query:
    """Every run of `order` characters of the padded words, joined, and how often each occurs.

    It counts in every so many words. They are stored in order, so that is an even sample.
    """
    rows = select(func.min(_ROW)).select_from(tables.words).where(DICTIONARY == dictionary)
    sampled = [(_ROW - rows.correlate(None).scalar_subquery()) % one_in == 0] if one_in > 1 else []
    padded = func.concat(START * (order - 1), WORD, END)
    starts = func.unnest(func.generate_series(1, LENGTH + 1))
    windows = (
        select(padded.label("padded"), starts.label("start"))
        .select_from(tables.words)
        .where(DICTIONARY == dictionary, *sampled)
        .subquery()
    )
    gram = func.substr(windows.c.padded, windows.c.start, order).label("gram")
    counted = select(gram, func.count().label("count")).group_by("gram").subquery()
    return select(func.string_agg(counted.c.gram, ""), func.list(counted.c["count"]))
