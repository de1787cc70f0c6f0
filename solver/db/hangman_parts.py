"""The words that fit each part of a hangman pattern, with the tallies of their letters."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import func, select

from solver.db import tables
from solver.db.contents import contents
from solver.db.file.store import Store
from solver.db.letter_tallies import untried_letters
from solver.db.selection import Selection, banned_words
from solver.db.tables import DICTIONARY, LENGTH, WORD
from solver.db.word_arrays import Words, fetch_words
from solver.rules.hangman import BLANK, Puzzle


class Part(NamedTuple):
    pattern: str
    words: Words
    #: The rows of `untried_letters`.
    tallies: Sequence[Any]


def part_selection(store: Store, dictionary: str, puzzle: Puzzle, part: str) -> Selection:
    held = contents(store)
    words, bans = held.dictionary(dictionary), held.has_bans(dictionary, None)
    return Selection(words, len(part), puzzle.constraints(part), obeys_bans=bans)


def fetch_parts(store: Store, dictionary: str, puzzle: Puzzle, by: str) -> list[Part]:
    def fetched(part: str) -> Part:
        selection = part_selection(store, dictionary, puzzle, part)
        tallies = store.rows(untried_letters(selection, puzzle.tried, by)) if BLANK in part else []
        return Part(part, fetch_words(store, selection), tallies)

    with store.reading():
        return [fetched(part) for part in puzzle.parts]


def fetch_lengths(store: Store, dictionary: str) -> list[int]:
    """The lengths of the dictionary's words that are not banned."""
    query = select(LENGTH).select_from(tables.words).group_by(LENGTH).order_by(func.min(LENGTH))
    kept = DICTIONARY == dictionary, WORD.not_in(banned_words(dictionary, None))
    return [length for (length,) in store.rows(query.where(*kept))]
