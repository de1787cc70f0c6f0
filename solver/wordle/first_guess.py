"""The first guess: worked out once for a dictionary and its rules, then cached."""

from collections.abc import Callable
from dataclasses import replace

from sqlalchemy import func

from solver.db.opener_cache import cache_openers, cached_openers, fingerprint
from solver.db.selection import banned_words
from solver.db.tables import WEIGHT
from solver.progress import ONCE, Progress
from solver.wordle.position import Position

Ranked = list[tuple[str, float]]

#: Raise this when a strategy changes, so that openers from earlier releases are not reused.
STRATEGY_EDITION = 1
KEPT_OPENERS = 100
#: Banned and refused words do not change which openers are good until they are this share of
#: the weight. Below it they are only passed over, so a refusal is answered at once.
_NEGLIGIBLE = 0.01


def first_guesses(
    position: Position,
    strategy: str,
    work_out: Callable[[Position, int], Ranked],
    count: int,
    progress: Progress,
) -> Ranked:
    store, rules = position.store, position.rules
    banned = store.rows(banned_words(rules.dictionary, rules.game)) if position.obeys_bans else []
    passed_over = {word for (word,) in banned} | position.refused
    basis = replace(position, refused=frozenset(), obeys_bans=False)
    if passed_over and (len(passed_over) >= KEPT_OPENERS or not _weigh_little(position)):
        basis = position
    content = fingerprint(store, basis.playable)
    facts = (rules.length, rules.boards, rules.guesses, rules.hard, rules.repeat_weight)
    key = " ".join(map(str, (strategy, STRATEGY_EDITION, *facts, content)))
    ranked = cached_openers(store, rules.dictionary, key)
    if not ranked:
        progress("Working out the best opener for these words and rules" + ONCE, None)
        for words in (basis.candidates[0].selection, basis.probes):
            basis.fetch(words)
        store.release()  # The words are in hand, so others may write meanwhile.
        ranked = work_out(basis, KEPT_OPENERS)
        cache_openers(store, rules.dictionary, key, ranked)
    return [(word, score) for word, score in ranked if word not in passed_over][:count]


def _weigh_little(position: Position) -> bool:
    kept = position.candidates[0].selection
    weight, unbanned = (
        position.store.value(words.query(func.sum(WEIGHT))) for words in (kept, kept.unbanned())
    )
    return bool(weight > (1 - _NEGLIGIBLE) * unbanned) and not position.candidates[0].widened
