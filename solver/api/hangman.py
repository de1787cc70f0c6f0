"""A game of hangman in progress."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import pairwise

from solver.api.boundary import public, written
from solver.api.playable import MOVING, Playable
from solver.db.file.sql_text import sql_text
from solver.db.file.store import Store
from solver.db.finding import spellings_of
from solver.db.word_arrays import LikelyWord
from solver.errors import SolverError, check_range
from solver.hangman import first_moves
from solver.hangman.advice import Adviser, HangmanHint, ReviewedLetter, strategy_named
from solver.hangman.categories import chosen_category
from solver.hangman.fits import Fits
from solver.hangman.rules import BLANK, MOST_LIVES, Puzzle, parse_puzzle, secret_of
from solver.hangman.unknown_words import spelling_model
from solver.hangman.words import (
    fetch_likeliest_phrases,
    fetch_parts,
    is_a_games_own,
    part_selections,
)
from solver.language import Language
from solver.messages import games
from solver.messages.hangman import Say
from solver.progress import Progress

_MOST_CANDIDATES = 1_000_000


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
        category: str | None = None,
    ) -> None:
        check_range("lives", lives, 1, MOST_LIVES)
        self._strategy, self.lives = strategy_named(strategy), lives
        super().__init__(store, dictionary, progress)
        self._history: tuple[Puzzle, ...] = (parse_puzzle(pattern, missed, self.language),)
        self.set_category(category)

    @property
    def category(self) -> str | None:
        """The category that the game has told, by its name in `Database.categories`."""
        return self._category

    @property
    def pattern(self) -> str:
        return written(self._history[-1].pattern, self._written_in)

    @property
    def missed(self) -> str:
        """The letters that missed, with commas between if a tile can have several characters."""
        return self._written_in.listed(self._history[-1].missed)

    @property
    def wrong_calls(self) -> list[str]:
        return [written(call, self._written_in) for call in self._history[-1].wrong]

    @property
    def lives_left(self) -> int:
        return max(self.lives - self._history[-1].lives_lost, 0)

    @property
    def solved(self) -> bool:
        return self._history[-1].solved

    @property
    def lost(self) -> bool:
        """Whether the lives have run out. Play may still go on."""
        return not self.lives_left

    @public
    def set_category(self, category: str | None) -> None:
        """Makes a category's words likelier, and rules none out. None goes back to no category."""
        self._category = chosen_category(self._store, self._name, category)

    @public
    def play(self, letter: str, positions: Sequence[int] = ()) -> None:
        """Records a letter and where it is, counting letters from 1. No position is a miss."""
        tried = self.language.word(letter)
        if len(tried) != 1:
            raise SolverError(Say.not_one_letter(text=letter))
        with MOVING:
            self._history += (self._history[-1].played(tried, positions),)

    @public
    def wrong_call(self, secret: str) -> None:
        """Records that the whole word or phrase was called, and was wrong. It costs a life."""
        called = playable_secret(secret, self.language)
        with MOVING:
            self._history += (self._history[-1].without(called),)

    @public
    def feedback(self, letter: str, secret: str) -> list[int]:
        """Where a secret has a letter, as `play` takes it."""
        tried, tiles = self.language.word(letter), playable_secret(secret, self.language)
        return [at for at, tile in enumerate(tiles.replace(" ", ""), 1) if tile == tried]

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
        adviser = self._adviser(puzzle)
        with ThreadPoolExecutor(1) as beside:
            if adviser.strategy.looks_ahead and not adviser.has_every_secret:
                beside.submit(adviser.spelling_model)  # It takes as long to make as the words do.
            fits = self._fits(puzzle)
        hint = adviser.hint(fits, self.lives - puzzle.lives_lost, count)
        spelt = spellings_of(self._store, self._name, puzzle.pattern) if puzzle.solved else []
        return replace(hint, spellings=spelt) if len(spelt) > 1 else hint

    @public
    def candidates(self, count: int = 20) -> list[LikelyWord]:
        """The likeliest words that fit; for a phrase, whole phrases."""
        check_range("count", count, 1, _MOST_CANDIDATES)
        puzzle = self._history[-1]
        return self._adviser(puzzle).likeliest(self._fits(puzzle), count)

    @public
    def review(self) -> list[ReviewedLetter]:
        """Each letter that was tried, with its chance then, and the one that the solver advised."""
        reviewed = []
        for before, after in pairwise(self._history):
            if len(tried := set(after.tried) - set(before.tried)) == 1:
                lives, every = self.lives - before.lives_lost, len(self.language.alphabet)
                advised = self._adviser(before).hint(self._fits(before), lives, every).suggestions
                chances, letter = {each.letter: each.probability for each in advised}, tried.pop()
                hit, best = letter not in after.missed, next(iter(chances), letter)
                reviewed.append(ReviewedLetter(letter, hit, chances.get(letter, 0.0), best))
        return reviewed

    def candidates_sql(self) -> str:
        """The query for the words that fit; for a phrase, one for each part with a blank."""
        puzzle = self._history[-1]
        parts = part_selections(self._dictionary, self._category, puzzle)[: len(puzzle.parts)]
        shown = [each for each in parts if BLANK in each.part] or parts
        return "\n\n".join(sql_text(each.likeliest_first()) for each in shown)

    def _fill_in(self, places: Mapping[str, Sequence[int]]) -> None:
        """Several letters, as one move."""
        with MOVING:
            puzzle = self._history[-1]
            for letter, positions in places.items():
                puzzle = puzzle.played(self.language.word(letter), positions)
            self._history += (puzzle,)

    def _fits(self, puzzle: Puzzle) -> Fits:
        selections = part_selections(self._dictionary, self._category, puzzle)
        return Fits.of(puzzle, fetch_parts(self._store, selections))

    def _adviser(self, puzzle: Puzzle) -> Adviser:
        store, dictionary = self._store, self._dictionary
        search = (
            partial(first_moves.searched, self._progress)
            if puzzle.tried or puzzle.wrong
            else partial(first_moves.remembered, store, self._name, self._progress)
        )
        model = partial(spelling_model, store, dictionary)
        phrases = partial(fetch_likeliest_phrases, store, dictionary, self._category)
        is_own = is_a_games_own(store, dictionary)
        return Adviser(dictionary, self._strategy, model, search, phrases, is_own)


def playable_secret(text: str, language: Language) -> str:
    if not (secret := secret_of(text, language)):
        raise SolverError(games.Say.unplayable_secret(text=text, alphabet=language.alphabet_text))
    return secret
