"""First guesses: the best one, which is worked out once and cached, and a chain of them."""

import threading
from collections.abc import Callable, Sequence
from hashlib import sha256

import numpy as np

from solver.db.opener_cache import Opener, cache_openers, cached_openers
from solver.db.word_arrays import Words
from solver.messages.games import Say
from solver.progress import Progress
from solver.wordle.arrays.choice import OPENER, Guesses, Secrets, lowest
from solver.wordle.arrays.marks import Floats, Integers, marks_matrix, winning_marks
from solver.wordle.arrays.shortlist import promising
from solver.wordle.results import ScoredWord
from solver.wordle.situation import Situation, fetch_situation

#: Rates how guesses split the secrets, from a guess-by-secret matrix of marks. Higher is better.
PartScore = Callable[[Integers, Secrets], Floats]
WorkOut = Callable[[Situation, int], list[ScoredWord]]

#: Raise this when a strategy changes, so that openers from earlier releases are not reused.
STRATEGY_EDITION = 2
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


#: How many words are tried in all, when looking whether a chain can still be completed.
_MOST_TRIES = 30_000


def chain_of_openers(
    start: Situation, firsts: Sequence[ScoredWord], part_score: PartScore, count: int
) -> list[ScoredWord]:
    """Each word splits best together with those before, of those that leave room for the rest."""
    probes, board = start.probes, start.candidates[0].words
    guesses, secrets = Guesses.among(probes, [board]), Secrets.among(board).thinned(OPENER.secrets)
    first_letters, rows = (
        probes.alike([each.word for each in firsts]).letters,
        np.arange(len(probes)),
    )
    first, count = _Room(probes.letters).choose(first_letters, rows, count)
    chain, last = [firsts[first]], first_letters[first]
    parts, radix = np.zeros(len(secrets), np.int64), winning_marks(start.state.rules.length) + 1
    while len(chain) < count and len(rows := _apart(probes.letters, rows, last)):
        marks = marks_matrix(last[None], secrets.letters)[0]
        parts = np.unique(parts * radix + marks, return_inverse=True)[1]
        tried = rows[promising(guesses.take(rows), [secrets], OPENER.cells // len(secrets))]
        scores = part_score(
            parts * radix + marks_matrix(probes.letters[tried], secrets.letters), secrets
        )
        order = lowest(-scores, len(scores))
        at, _ = _Room(probes.letters).choose(probes.letters[tried[order]], rows, count - len(chain))
        row, score = int(tried[order[at]]), round(float(scores[order[at]]), 6)
        chain.append(ScoredWord(probes.word(row), probes.displays[row], score))
        last = probes.letters[row]
    return chain


def _apart(words: Integers, rows: Integers, word: Integers) -> Integers:
    """The rows whose words have none of the word's letters."""
    apart: Integers = rows[~(words[rows, :, None] == word).any(axis=(1, 2))]
    return apart


class _Room:
    """Finds how long a chain a word can start. The best words often use up the vowels."""

    def __init__(self, words: Integers) -> None:
        self._words, self._tries = words, 0

    def choose(self, choices: Integers, rows: Integers, wanted: int) -> tuple[int, int]:
        """The first of the choices to start the longest chain, and its length, up to `wanted`."""
        chosen, longest = 0, 1
        for at, word in enumerate(choices):
            if longest == wanted or self._tries > _MOST_TRIES:
                break
            self._tries += 1
            rest = _apart(self._words, rows, word)
            length = 1 + (self.choose(self._words[rest], rest, wanted - 1)[1] if len(rest) else 0)
            if length > longest:
                chosen, longest = at, length
        return chosen, longest
