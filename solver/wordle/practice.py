"""Picking secrets for practice: likely ones, and none that is offensive."""

import math
import random
from collections.abc import Sequence
from typing import Any

from sqlalchemy import column, func, select

from solver import schema
from solver.db.dictionaries import Dictionary
from solver.db.file.store import Store
from solver.db.tables import DICTIONARY, DISPLAY, LENGTH, SOURCES, WEIGHT, WORD, category_entries
from solver.db.words import Predicate, banned_words
from solver.errors import SolverError
from solver.messages.games import Say
from solver.wordle.situation import Situation

#: Secrets come from so many of the likeliest words, so that nobody has to find an obscure one.
_LIKELY = 1000
#: Hangman's secrets, where no category lists any, have from so many tiles to so many.
_LENGTHS = 5, 10


def pick_secrets(start: Situation, seed: int | None) -> list[str]:
    words, rules = start.candidates[0].selection, start.state.rules
    query = words.query(WORD, WEIGHT).where(_is_polite())
    rows = start.store.rows(query.order_by(WEIGHT.desc(), func.md5(WORD)).limit(_LIKELY))
    return _drawn(rows, rules.boards, seed, rules.dictionary)


def pick_hangman_secret(
    store: Store, dictionary: Dictionary, category: str | None, seed: int | None
) -> str:
    """In its real spelling. What the categories list is what games choose from."""
    name = dictionary.name
    is_ours = DICTIONARY == name, WORD != "", _is_polite(), WORD.not_in(banned_words(name))
    told = [column("category") == category if category else column("category").is_not(None)]
    listed = select(func.min(DISPLAY), 1).select_from(category_entries).where(*is_ours, *told)
    rows = store.rows(listed.group_by(WORD).order_by(WORD))
    if not (rows or category):
        words = select(DISPLAY, 1).select_from(schema.words).where(*is_ours)
        order = LENGTH.between(*_LENGTHS).desc(), WEIGHT.desc(), func.md5(WORD)
        rows = store.rows(words.order_by(*order).limit(_LIKELY))
    return _drawn(rows, 1, seed, name)[0]


def _is_polite() -> Predicate:
    """A user's own list has no tags, so those of every dictionary count."""
    tagged = select(WORD).select_from(schema.words).where(func.solver_core.is_offensive(SOURCES))
    return WORD.not_in(tagged)


def _drawn(rows: Sequence[Any], count: int, seed: int | None, dictionary: str) -> list[str]:
    """So many different words, each with a chance in proportion to its weight."""
    if len(rows) < count:
        raise SolverError(Say.no_secret_to_pick(dictionary=dictionary))
    chance = random.Random(seed)
    waits = [(-math.log(1 - chance.random()) / (weight or 1e-300), word) for word, weight in rows]
    return [word for _, word in sorted(waits)[:count]]
