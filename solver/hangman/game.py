"""A game of hangman in progress."""

from collections.abc import Sequence
from functools import cache, partial

from solver.db.dictionaries import dictionary_named
from solver.db.store import Store
from solver.errors import SolverError, UsageError
from solver.hangman.advice import Adviser
from solver.hangman.results import HangmanHint
from solver.hangman.strategies import strategy_named
from solver.hangman.unknown_words import SpellingModel
from solver.progress import Progress
from solver.rules.hangman import BLANK, Puzzle, checked_lives, parse_puzzle


class Hangman:
    """Start one with `Database.new_hangman`. A move that is refused changes nothing."""

    def __init__(
        self,
        store: Store,
        dictionary: str,
        pattern: str,
        missed: str,
        lives: int,
        strategy: str,
        progress: Progress,
    ) -> None:
        chosen, self.lives = strategy_named(strategy), checked_lives(lives)
        words = dictionary_named(store, dictionary)
        self.language = words.profile
        model = cache(partial(SpellingModel, store, words))
        self._adviser = Adviser(store, words, chosen, model, progress)
        self._history = [parse_puzzle(pattern, missed, self.language)]

    @property
    def pattern(self) -> str:
        return self._history[-1].pattern

    @property
    def missed(self) -> str:
        return self._history[-1].missed

    @property
    def lives_left(self) -> int:
        return max(self.lives - len(self.missed), 0)

    @property
    def solved(self) -> bool:
        return self._history[-1].solved

    def play(self, letter: str, positions: Sequence[int] = ()) -> None:
        """Records a letter and where it is, counting letters from 1. No position is a miss."""
        puzzle, tried = self._history[-1], self.language.word(letter)
        if len(tried) != 1:
            raise SolverError(f"{letter!r} is not one letter. Play one at a time.")
        if tried in puzzle.tried:
            how = "missed" if tried in puzzle.missed else "revealed"
            raise SolverError(f"{tried!r} is already {how}. Play another letter, or undo.")
        places = puzzle.letter_places
        pattern = list(puzzle.pattern)
        for position in positions:
            if not 1 <= position <= len(places):
                raise SolverError(f"There is no position {position}. Give 1 to {len(places)}.")
            if puzzle.pattern[places[position - 1]] != BLANK:
                raise SolverError(f"Position {position} is already filled. Give a blank one.")
            pattern[places[position - 1]] = tried
        self._history.append(Puzzle("".join(pattern), puzzle.missed + ("" if positions else tried)))

    def reveal(self, pattern: str) -> None:
        """Records a hit by the pattern as it now stands."""
        later = self._history[-1].followed_by(parse_puzzle(pattern, self.missed, self.language))
        if later == self._history[-1]:
            raise SolverError("That pattern shows nothing new. For a miss, play the letter.")
        self._history.append(later)

    def undo(self) -> None:
        if len(self._history) == 1:
            raise SolverError("There is no move to undo.")
        self._history.pop()

    def hint(self, count: int = 5) -> HangmanHint:
        """The best letters. When no word fits, it says so and goes by spelling alone."""
        if count < 1:
            raise UsageError(f"-n must be at least 1, not {count}.")
        return self._adviser.hint(self._history[-1], self.lives - len(self.missed), count)

    def candidates_sql(self) -> str:
        """The query for the words that fit; for a phrase, one for each part with a blank."""
        from solver.db.sql_text import sql_text

        puzzle = self._history[-1]
        parts = [part for part in puzzle.parts if BLANK in part] or puzzle.parts
        selections = (self._adviser.selection(puzzle, part) for part in parts)
        return "\n\n".join(sql_text(words.likeliest_first()) for words in selections)
