"""The first guess: worked out once for a dictionary and its rules, then cached."""

import threading
from collections.abc import Callable
from hashlib import sha256

from solver.db.opener_cache import Opener, cache_openers, cached_openers
from solver.db.situation import Situation, fetch_situation
from solver.db.word_arrays import Words
from solver.messages.games import Say
from solver.progress import Progress
from solver.wordle.results import ScoredWord

WorkOut = Callable[[Situation, int], list[ScoredWord]]

#: Raise this when a strategy changes, so that openers from earlier releases are not reused.
STRATEGY_EDITION = 1
KEPT_OPENERS = 100
#: Banned and refused words do not change which openers are good until they are this share of
#: the weight. Below it they are only passed over, so a refusal is answered at once.
_NEGLIGIBLE = 0.01

#: Threads that want the same opener wait for the first to find it.
_SEARCH = threading.Lock()


def first_guesses(
    start: Situation, strategy: str, work_out: WorkOut, count: int, progress: Progress
) -> list[ScoredWord]:
    basis, passed_over = _basis(start)
    store, name, key = start.store, start.state.rules.dictionary, _key(basis, strategy)
    wanted = min(count + passed_over, len(_guesses(basis)))

    def cached() -> list[Opener]:
        openers = cached_openers(store, name).get(key, [])
        # A list shorter than the usual one is all that there was.
        return openers if len(openers) >= wanted or len(openers) < KEPT_OPENERS else []

    if not (openers := cached()):
        with _SEARCH:
            if not (openers := cached()):
                progress(Say.finding_opener(), None)
                found = work_out(basis, max(wanted, KEPT_OPENERS))
                openers = [(each.word, each.score) for each in found]
                cache_openers(store, name, key, openers)
    guesses = _guesses(start)
    rows = guesses.rows_of(guesses.alike([word for word, _ in openers]))
    return [
        ScoredWord(word, guesses.displays[row], score)
        for (word, score), row in zip(openers, rows, strict=True)
        if row >= 0
    ][:count]


def _basis(start: Situation) -> tuple[Situation, int]:
    """The situation whose openers serve, and how many of its words are to be passed over."""
    if start.playable == start.playable.unbanned():
        return start, 0
    whole = fetch_situation(start.store, start.state, obeys_bans=False)
    passed_over = len(_guesses(whole)) - len(_guesses(start))
    # Past answers are a fair sample of the secrets, so their lower weights change no opener.
    everything = whole.candidates[0].words
    lost = everything.chances[start.candidates[0].words.rows_of(everything) < 0].sum()
    matters = start.candidates[0].widened or lost >= _NEGLIGIBLE
    return (start, 0) if matters or passed_over > KEPT_OPENERS // 2 else (whole, passed_over)


def _guesses(start: Situation) -> Words:
    board = start.candidates[0].words
    return board if (board.rows_of(start.probes) >= 0).all() else board.joined(start.probes)


def _key(start: Situation, strategy: str) -> str:
    """Changes with any of the words, even when another program has edited the table."""
    rules, digest = start.state.rules, sha256()
    for words in (start.candidates[0].words, start.probes):
        for column in (words.letters, words.weights, words.acceptance):
            digest.update(column.tobytes())
    facts = (rules.length, rules.boards, rules.guesses, rules.hard, digest.hexdigest()[:24])
    return " ".join(map(str, (strategy, STRATEGY_EDITION, *facts)))
