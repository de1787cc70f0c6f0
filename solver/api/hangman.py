"""A game of hangman in progress."""

from collections.abc import Sequence

from solver.api.boundary import public, written
from solver.api.playable import MOVING, Playable
from solver.db.file.store import Store
from solver.db.hangman_parts import part_selection
from solver.errors import SolverError, check_range
from solver.hangman.advice import Adviser
from solver.hangman.results import HangmanHint
from solver.hangman.strategies import strategy_named
from solver.messages.hangman import Say
from solver.progress import Progress
from solver.rules.hangman import BLANK, MOST_LIVES, Puzzle, parse_puzzle


class Hangman(Playable):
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
        check_range("lives", lives, 1, MOST_LIVES)
        self._strategy, self.lives = strategy_named(strategy), lives
        super().__init__(store, dictionary, progress)
        self._history: tuple[Puzzle, ...] = (parse_puzzle(pattern, missed, self.language),)

    @property
    def pattern(self) -> str:
        return written(self._history[-1].pattern, self._written_in)

    @property
    def missed(self) -> str:
        return written(self._history[-1].missed, self._written_in)

    @property
    def lives_left(self) -> int:
        return max(self.lives - len(self._history[-1].missed), 0)

    @property
    def solved(self) -> bool:
        return self._history[-1].solved

    @property
    def lost(self) -> bool:
        """Whether the lives have run out. Play may still go on."""
        return not self.lives_left

    @public
    def play(self, letter: str, positions: Sequence[int] = ()) -> None:
        """Records a letter and where it is, counting letters from 1. No position is a miss."""
        tried = self.language.word(letter)
        if len(tried) != 1:
            raise SolverError(Say.not_one_letter(text=letter))
        with MOVING:
            self._history += (self._history[-1].played(tried, positions),)

    @public
    def reveal(self, pattern: str) -> None:
        """Records a hit by the pattern as it now stands."""
        language = self.language
        with MOVING:
            later = parse_puzzle(pattern, self.missed, language)
            self._history += (self._history[-1].followed_by(later),)

    def undo(self) -> None:
        with MOVING:
            if len(self._history) == 1:
                raise SolverError(Say.no_move_to_undo())
            self._history = self._history[:-1]

    @public
    def hint(self, count: int = 5) -> HangmanHint:
        """The best letters. When no word fits, it says so and goes by spelling alone."""
        check_range("count", count, 1)
        puzzle = self._history[-1]
        adviser = Adviser(self._store, self._dictionary, self._strategy, self._progress)
        return adviser.hint(puzzle, self.lives - len(puzzle.missed), count)

    def candidates_sql(self) -> str:
        """The query for the words that fit; for a phrase, one for each part with a blank."""
        from solver.db.sql_text import sql_text

        puzzle = self._history[-1]
        parts = [part for part in puzzle.parts if BLANK in part] or puzzle.parts
        selections = (part_selection(self._store, self._name, puzzle, part) for part in parts)
        return "\n\n".join(sql_text(words.likeliest_first()) for words in selections)
