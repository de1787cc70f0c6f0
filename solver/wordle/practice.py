"""Picking secrets for practice: likely ones, and none that is offensive."""

from sqlalchemy import func

from solver.db.tables import WEIGHT, WORD
from solver.db.words import is_polite
from solver.rules.dealing import LIKELY, drawn
from solver.wordle.situation import Situation


def pick_secrets(start: Situation, seed: int | None) -> list[str]:
    words, rules = start.candidates[0].selection, start.state.rules
    query = words.query(WORD, WEIGHT).where(is_polite())
    rows = start.store.rows(query.order_by(WEIGHT.desc(), func.md5(WORD)).limit(LIKELY))
    return drawn(rows, rules.boards, seed, rules.dictionary)
