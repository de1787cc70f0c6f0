"""Playing hangman against many secrets of one length at once.

Games that have shown the same so far are one state and get the same letter, so the tree of
states is walked once, a level at a time, with one GROUP BY query for each level.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from solver.db.letter_tallies import top_letters
from solver.db.word_arrays import Words, letters_of
from solver.hangman.strategies import Strategy
from solver.hangman.unknown_words import SpellingModel
from solver.rules.hangman import BLANK, Puzzle
from solver.threads import in_threads

if TYPE_CHECKING:
    from solver.hangman.look_ahead import LookAhead

_EXAMPLES = 5


class Outcome(NamedTuple):
    word: str
    #: Zero for a word that the dictionary lacks.
    weight: float
    #: Every letter that missed, playing on past the last life until the word was known.
    missed: str
    #: If the game was lost: how many words fitted then, and the first few.
    fitting: int = 0
    examples: tuple[str, ...] = ()


class Walk:
    """Letters and words are sort keys here, and become words again in the outcomes."""

    def __init__(
        self,
        scratch: Connection,
        words: Words,
        secrets: Sequence[str],
        strategy: Strategy,
        lives: int,
        spelling_model: Callable[[], SpellingModel],
    ) -> None:
        self._scratch, self._words, self._strategy, self._lives = scratch, words, strategy, lives
        self._spelling_model, self._spelled = spelling_model, words.language.from_sort_key
        wanted = set(words.language.sort_key(" ".join(secrets)).split())
        # Secrets that the dictionary lacks go along after its words, without being candidates.
        unknown = sorted(wanted.difference(words.keys.tolist()))
        self._keys = np.concatenate([words.keys, np.array(unknown, words.keys.dtype)])
        self._is_secret = np.array([key in wanted for key in self._keys.tolist()])
        self._texts = self._spelled(" ".join(self._keys.tolist())).split()
        self._weights = words.weights.tolist() + [0.0] * len(unknown)
        #: Each word's code points and a line end, with zeros where its letters are revealed.
        line_ends = np.full((len(self._keys), 1), ord("\n"), np.int32)
        self._unrevealed = np.hstack([letters_of(self._keys), line_ends])
        #: The rows still in play, grouped by state, and each one's state.
        self._rows = np.arange(len(self._keys))
        self._states = np.zeros(len(self._keys), np.intp)
        self._tried, self._missed = [""], [""]
        self._at_loss: dict[int, tuple[int, tuple[str, ...]]] = {}

    def outcomes(self) -> Iterator[Outcome]:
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
            word, missed = self._texts[row], self._spelled(self._missed[state])
            if row >= len(self._words):
                missed = self._play_unknown(word, self._spelled(self._tried[state]))
            yield Outcome(word, self._weights[row], missed, *self._at_loss.get(row, ()))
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
        rows, states = self._rows[is_word], self._states[is_word]
        lines = self._unrevealed[rows].ravel()
        untried = lines[lines > 0].tobytes().decode("utf-32-le").removesuffix("\n")
        weights = self._words.weights[rows].tolist()
        query = top_letters(untried, weights, states.tolist(), self._strategy.tally)
        listed, tops, holders = self._scratch.execute(query).one()
        letters = dict(zip(listed, tops, strict=True))
        sizes = self._count(is_word)
        ends, counts = np.cumsum(sizes).tolist(), sizes.tolist()
        searches = [
            (state, rows[ends[state] - counts[state] : ends[state]], lives)
            for state, holding in zip(listed, holders, strict=True)
            for lives in [self._lives - len(self._missed[state])]
            if self._strategy.searches(counts[state], holding == counts[state], lives)
        ]
        if searches:
            ahead = self._look_ahead
            found = in_threads(lambda each: ahead.best_letter(*each[1:])[0], searches, ahead.stop)
            for (state, _, _), letter in zip(searches, found, strict=True):
                letters[state] = letter or letters[state]
        return letters

    @cached_property
    def _look_ahead(self) -> "LookAhead":
        from solver.hangman.look_ahead import ExactLookAhead, LookAhead

        kind = ExactLookAhead if self._strategy.exact else LookAhead
        return kind(self._words.letters, self._words.weights)

    def _advance(self, letters: dict[int, str]) -> None:
        codes = np.zeros(len(self._tried), np.int32)
        codes[list(letters)] = [ord(letter) for letter in letters.values()]
        shown = self._unrevealed[self._rows] == codes[self._states, None]
        self._unrevealed[self._rows] *= ~shown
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
                examples = tuple(map(self._words.word, fitting[:_EXAMPLES]))
                self._at_loss |= dict.fromkeys(rows.tolist(), (len(fitting), examples))
