"""Playing hangman against many secrets of one length at once.

Games that have shown the same so far are one state and get the same letter, so the tree of
states is walked once, a level at a time, with one tally for each level.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.db.word_arrays import Words, letters_of
from solver.hangman.advice import Strategy
from solver.hangman.rules import BLANK, Puzzle
from solver.hangman.tallies import Tallies
from solver.hangman.unknown_words import SpellingModel
from solver.threads import in_threads

if TYPE_CHECKING:
    from solver.hangman.look_ahead import LookAhead

EXAMPLES = 5
#: A tally has a cell for each state and letter, so a level is tallied in pieces of about this size.
_MOST_CELLS = 500_000
_BATCHES = 64

#: A state, its candidates' rows, and its lives.
_Search = tuple[int, NDArray[Any], int]


class Outcome(NamedTuple):
    word: str
    #: Zero for a word that the dictionary lacks.
    weight: float
    #: Every letter that missed, playing on past the last life until the word was known.
    missed: str
    #: If the game was lost: how many words fitted then, and the likeliest few.
    fitting: int = 0
    examples: tuple[str, ...] = ()


class Walk:
    """Letters and words are sort keys here, and become words again in the outcomes."""

    def __init__(
        self,
        words: Words,
        secrets: Sequence[str],
        strategy: Strategy,
        lives: int,
        spelling_model: Callable[[], SpellingModel],
    ) -> None:
        self._words, self._strategy, self._lives = words, strategy, lives
        self._spelling_model, self._spelled = spelling_model, words.language.from_sort_key
        wanted = words.alike(secrets)
        # Secrets that the dictionary lacks go along after its words, without being candidates.
        rows = words.rows_of(wanted)
        self._keys = np.concatenate([words.keys, wanted.keys[rows < 0]])
        rows[rows < 0] = np.arange(len(words), len(self._keys))
        self._is_secret = np.bincount(rows, minlength=len(self._keys)) > 0
        weights = np.append(words.weights, 0)[rows.clip(max=len(words))].tolist()
        self._secrets = dict(zip(rows.tolist(), zip(secrets, weights, strict=True), strict=True))
        self._code_points, self._tallies = letters_of(self._keys), Tallies(words)
        #: The rows still in play, grouped by state, and each one's state.
        self._rows = np.arange(len(self._keys))
        self._states = np.zeros(len(self._keys), np.intp)
        self._tried, self._missed = [""], [""]
        self._at_loss: dict[int, tuple[int, tuple[str, ...]]] = {}

    def outcomes(self, first_letter: str | None = None) -> Iterator[Outcome]:
        """A first letter that is known already saves the longest search."""
        if first_letter:
            self._advance({0: first_letter})
        while True:
            yield from self._finish()
            if not len(self._rows):
                return
            self._advance(self._letters())

    def _count(self, chosen: NDArray[Any]) -> NDArray[Any]:
        return np.bincount(self._states[chosen], minlength=len(self._tried))

    def _finish(self) -> Iterator[Outcome]:
        """Takes out the states that have no secret, no candidate, or only their one secret."""
        rows, states = self._rows, self._states
        candidates, secrets = self._count(rows < len(self._words)), self._is_secret[rows]
        alone = np.bincount(states, minlength=len(candidates)) == 1
        done = (alone | (candidates == 0) | (self._count(secrets) == 0))[states]
        for row, state in zip(
            rows[done & secrets].tolist(), states[done & secrets].tolist(), strict=True
        ):
            (word, weight), missed = self._secrets[row], self._spelled(self._missed[state])
            if row >= len(self._words):
                missed = self._play_unknown(word, self._spelled(self._tried[state]))
            yield Outcome(word, weight, missed, *self._at_loss.get(row, ()))
        self._rows, self._states = rows[~done], states[~done]

    def _play_unknown(self, secret: str, tried: str) -> str:
        puzzle, order = Puzzle(BLANK * len(secret)), self._words.language.sort_key
        for letter in tried:
            puzzle = puzzle.judged(letter, secret)
        while not puzzle.solved:
            chances = self._spelling_model().letter_chances(puzzle.pattern, puzzle.tried)
            puzzle = puzzle.judged(min(chances, key=lambda x: (-chances[x], order(x))), secret)
        return puzzle.missed

    def _letters(self) -> dict[int, str]:
        is_word = self._rows < len(self._words)
        rows = self._rows[is_word]
        states, starts = np.unique(self._states[is_word], return_index=True)
        ends = np.append(starts[1:], len(rows))
        letters, searches = {}, []
        for state, start, end, (letter, is_sure) in zip(
            states.tolist(),
            starts.tolist(),
            ends.tolist(),
            self._top_letters(rows, states, starts, ends),
            strict=True,
        ):
            letters[state], lives = letter, self._lives - len(self._missed[state])
            if self._strategy.searches(end - start, is_sure, lives):
                searches.append((state, rows[start:end], lives))
        return letters | dict(self._searched(searches) if searches else ())

    def _top_letters(
        self, rows: NDArray[Any], states: NDArray[Any], starts: NDArray[Any], ends: NDArray[Any]
    ) -> Iterator[tuple[str, bool]]:
        """Each state's best untried letter by its tally, and whether every candidate has it."""
        tallies = self._tallies
        step = max(1, _MOST_CELLS // len(tallies.letters))
        for first in range(0, len(states), step):
            some = slice(first, first + step)
            their_rows, sizes = rows[starts[first] : ends[some][-1]], ends[some] - starts[some]
            groups = np.repeat(np.arange(len(sizes)), sizes)
            scores = tallies.of_groups(self._strategy.tally, their_rows, groups)
            holding = tallies.of_groups("words", their_rows, groups)
            tried = letters_of(np.array([self._tried[state] for state in states[some].tolist()]))
            is_untried = (tried[:, :, None] != tallies.code_points).all(axis=1)
            tops = np.where(is_untried & (holding > 0), scores, -1).argmax(axis=1)
            is_sure = holding[np.arange(len(tops)), tops] == 1
            yield from zip(map(tallies.letters.__getitem__, tops), is_sure.tolist(), strict=True)

    def _searched(self, searches: list[_Search]) -> Iterator[tuple[int, str]]:
        ahead = self._look_ahead

        def search(batch: list[_Search]) -> list[tuple[int, str | None]]:
            return [(state, ahead.best_letter(rows, lives)[0]) for state, rows, lives in batch]

        # Most searches take less time than handing one to a thread does.
        batches = [searches[first::_BATCHES] for first in range(min(_BATCHES, len(searches)))]
        for found in in_threads(search, batches, ahead.stop):
            yield from ((state, letter) for state, letter in found if letter)

    @cached_property
    def _look_ahead(self) -> "LookAhead":
        from solver.hangman.look_ahead import ExactLookAhead, LookAhead

        kind = ExactLookAhead if self._strategy.exact else LookAhead
        return kind(self._words.letters, self._words.weights)

    def _advance(self, letters: dict[int, str]) -> None:
        codes = np.zeros(len(self._tried), np.int32)
        codes[list(letters)] = [ord(letter) for letter in letters.values()]
        shown = self._code_points[self._rows] == codes[self._states, None]
        places = shown @ (1 << np.arange(shown.shape[1]))
        following, states = np.unique(self._states << 32 | places, return_inverse=True)
        order = np.argsort(states, kind="stable")
        self._rows, self._states = self._rows[order], states[order]
        moves = [(state >> 32, not state & 0xFFFFFFFF) for state in following.tolist()]
        self._tried = [self._tried[state] + letters[state] for state, _ in moves]
        self._missed = [self._missed[state] + letters[state] * miss for state, miss in moves]
        for state, (_, miss) in enumerate(moves):
            if miss and len(self._missed[state]) == self._lives:
                rows = self._rows[slice(*np.searchsorted(self._states, [state, state + 1]))]
                fitting = rows[rows < len(self._words)]
                likeliest = np.argsort(-self._words.weights[fitting], kind="stable")[:EXAMPLES]
                examples = tuple(map(self._words.word, fitting[likeliest]))
                self._at_loss |= dict.fromkeys(rows.tolist(), (len(fitting), examples))
