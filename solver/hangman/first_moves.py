"""Searching, and remembering the first move: it is the slowest, and every game starts with it."""

from hashlib import sha256
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.db.file.store import Store
from solver.db.opener_cache import cache_openers, cached_openers
from solver.hangman.tallies import whole_weights
from solver.progress import Progress

#: Raise it when the search would choose otherwise, so that remembered moves lapse.
_EDITION = 2


def searched(
    progress: Progress, letters: NDArray[Any], weights: NDArray[Any], lives: int
) -> tuple[str | None, float]:
    from solver.compiled import announcing_compilation
    from solver.hangman.look_ahead import LookAhead

    with announcing_compilation(progress):
        return LookAhead(letters, weights).best_letter(np.arange(len(weights)), lives)


def remembered(
    store: Store,
    dictionary: str,
    progress: Progress,
    letters: NDArray[Any],
    weights: NDArray[Any],
    lives: int,
) -> tuple[str | None, float]:
    """The same as `searched`, which it calls only for words that it has not seen."""
    if move := known(store, dictionary, letters, weights, lives):
        return move
    letter, win = searched(progress, letters, weights, lives)
    cache_openers(store, dictionary, _key_of(letters, weights, lives), [(letter or "", win)])
    return letter, win


def known(
    store: Store, dictionary: str, letters: NDArray[Any], weights: NDArray[Any], lives: int
) -> tuple[str | None, float] | None:
    moves = cached_openers(store, dictionary).get(_key_of(letters, weights, lives))
    return (moves[0][0] or None, moves[0][1]) if moves else None


def _key_of(letters: NDArray[Any], weights: NDArray[Any], lives: int) -> str:
    """It covers all that the search reads, and so cannot go stale."""
    digest = sha256(letters.tobytes() + whole_weights(weights).tobytes()).hexdigest()[:16]
    return f"hangman {_EDITION}: {letters.shape[1]} letters, {lives} lives, {digest}"
