"""A moment in a game, and the words that SQL says are in play at it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from solver.db.dictionaries import Dictionary
from solver.db.selection import Selection, has_bans
from solver.db.store import Store
from solver.db.word_arrays import Words, fetch_words, letters_of
from solver.rules.constraints import Constraints, from_rows
from solver.rules.presets import Rules
from solver.rules.turns import Turn, rows_of, solution
from solver.wordle.patterns import Floats
from solver.wordle.pools import Guesses, Secrets

#: A word that cannot be the secret is suggested only if the game is this sure to accept it.
SAFE_PROBE = 0.95


@dataclass(frozen=True)
class Candidates:
    """The words that may be one board's secret."""

    selection: Selection
    words: Words
    #: Each word's chance of being the secret.
    chances: Floats

    @property
    def widened(self) -> bool:
        return bool(self.selection.dictionary.answer_count) and not self.selection.answers_only

    @cached_property
    def likeliest_first(self) -> NDArray[np.intp]:
        return np.argsort(-self.chances, kind="stable")

    @cached_property
    def secrets(self) -> Secrets:
        order = self.likeliest_first
        return Secrets(self.words.letters[order], self.chances[order], np.ones(len(order)))


@dataclass(frozen=True)
class Position:
    store: Store
    dictionary: Dictionary
    rules: Rules
    #: Runs a selection. It remembers the last few, as most turns ask for the same probes.
    fetch: Callable[[Selection], Words] = field(repr=False)
    turns: tuple[Turn, ...] = ()
    refused: frozenset[str] = frozenset()
    obeys_bans: bool = True

    @classmethod
    def start(cls, store: Store, dictionary: Dictionary, rules: Rules) -> "Position":
        fetch = lru_cache(maxsize=16)(partial(fetch_words, store))
        bans = has_bans(store, dictionary, rules.game)
        return cls(store, dictionary, rules, fetch, obeys_bans=bans)

    def after(self, turns: Sequence[Turn]) -> "Position":
        return replace(self, turns=tuple(turns))

    @property
    def left(self) -> int:
        return self.rules.guesses - len(self.turns)

    @cached_property
    def solutions(self) -> list[str | None]:
        return [solution(rows_of(self.turns, board)) for board in range(self.rules.boards)]

    @property
    def open_boards(self) -> list[int]:
        return [board for board, solved in enumerate(self.solutions) if not solved]

    @property
    def playable(self) -> Selection:
        """Every word of the game's length that is not banned or refused."""
        return Selection(
            self.dictionary,
            self.rules.length,
            obeys_bans=self.obeys_bans,
            game=self.rules.game,
            refused=self.refused,
        )

    @property
    def legal(self) -> Selection:
        return self.playable.fitting(self.rules.required_after(self.turns))

    @property
    def probes(self) -> Selection:
        return replace(self.legal, least_acceptance=SAFE_PROBE)

    def known(self, board: int) -> Constraints:
        return from_rows(rows_of(self.turns, board))

    def fitting(self, known: Constraints) -> Candidates:
        """The marked answers that fit; or, if there are none, all the words that do."""
        everything = self.playable.fitting(known)
        selection = replace(everything, answers_only=bool(self.dictionary.answer_count))
        if not self.fetch(selection):
            selection = everything
        words = self.fetch(selection)
        letters = np.sort(words.letters, axis=1)
        repeats = (letters[:, 1:] == letters[:, :-1]).any(axis=1)
        weights = words.weights * np.where(repeats, self.rules.repeat_weight, 1)
        return Candidates(selection, words, weights / (weights.sum() or 1))

    @cached_property
    def candidates(self) -> list[Candidates]:
        """For each open board. Boards that show the same marks share one object."""
        known = [self.known(board) for board in self.open_boards]
        found = {each: self.fitting(each) for each in set(known)}
        return [found[each] for each in known]

    def pool(self, sources: Sequence[Words], *extra: str) -> tuple[NDArray[np.str_], Guesses]:
        """The sources' words as guesses, with their keys. `extra` words count as accepted."""
        sort_key, kind = self.dictionary.profile.sort_key, f"<U{self.rules.length}"
        added = np.array([sort_key(word) for word in extra], kind)
        played = [sort_key(turn.guess) for turn in self.turns if turn.guess not in extra]
        keys = np.concatenate([added, *(words.keys for words in sources)])
        acceptance = np.concatenate([np.ones(len(added)), *(words.acceptance for words in sources)])
        keys, firsts = np.unique(keys, return_index=True)
        unplayed = ~np.isin(keys, np.array(played, kind))
        keys, acceptance = keys[unplayed], acceptance[firsts][unplayed]
        return keys, Guesses(letters_of(keys), acceptance, chances_among(keys, self.candidates))


def chances_among(keys: NDArray[np.str_], boards: Sequence[Candidates]) -> Floats:
    """For each board, each word's chance of being its secret."""
    chances = np.zeros((len(boards), len(keys)))
    for row, board in zip(chances, boards, strict=True):
        at = np.searchsorted(board.words.keys, keys).clip(max=len(board.words) - 1)
        row[:] = board.chances[at] * (board.words.keys[at] == keys)
    return chances
