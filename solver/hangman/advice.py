"""The hint for a puzzle: SQL finds each part's candidates and counts their letters."""

import math
from dataclasses import dataclass
from functools import reduce

import numpy as np

from solver.db.dictionaries import Dictionary
from solver.db.file.store import Store
from solver.db.hangman_parts import Part, fetch_parts
from solver.db.word_arrays import Words
from solver.hangman.results import HangmanHint, LetterSuggestion, PartState
from solver.hangman.strategies import Strategy
from solver.hangman.unknown_words import spelling_model
from solver.messages.hangman import Say
from solver.progress import Progress
from solver.rules.hangman import BLANK, Puzzle

#: A phrase is searched as one long word while it has at most so many combinations of words.
_MOST_COMBINATIONS = 30_000
_MOST_POSITIONS = 64


@dataclass(frozen=True)
class Adviser:
    store: Store
    dictionary: Dictionary
    strategy: Strategy
    progress: Progress

    def hint(self, puzzle: Puzzle, lives: int, count: int) -> HangmanHint:
        found = fetch_parts(self.store, self.dictionary.name, puzzle, self.strategy.tally)
        unsolved = [part for part in found if BLANK in part.pattern]
        letters, sure = self._ranked_letters(puzzle, unsolved)
        parts = [PartState(part.pattern, len(part.words), part.words.likeliest()) for part in found]
        candidates = math.prod(len(part.words) for part in unsolved)
        win = None
        if self.strategy.looks_ahead and candidates and lives > 0:
            letter, win = self._look_ahead([part.words for part in unsolved], candidates, lives)
            if letter and self.strategy.searches(candidates, sure, lives):
                letters.sort(key=lambda suggestion: suggestion.letter != letter)
        notes = [
            Say.going_by_spelling(dictionary=self.dictionary.name, pattern=part.pattern)
            for part in unsolved
            if not part.words
        ]
        if lives <= 0 and unsolved:
            notes.append(Say.no_life_left())
        word = _spelled(puzzle, parts) if candidates == 1 else None
        return HangmanHint(candidates, letters[:count], word, win, parts, max(lives, 0), notes)

    def _ranked_letters(
        self, puzzle: Puzzle, parts: list[Part]
    ) -> tuple[list[LetterSuggestion], bool]:
        """The letters, best first, and whether the first is sure to hit."""
        scores: dict[str, float] = {}
        misses: dict[str, float] = {}
        lacking: dict[str, int] = {}
        for part in parts:
            for letter, score, chance, holders in self._tallies(puzzle, part):
                scores[letter] = scores.get(letter, 0) + score
                misses[letter] = misses.get(letter, 1) * (1 - chance)
                lacking[letter] = lacking.get(letter, 1) * (len(part.words) - holders)
        if self.strategy.looks_ahead and len(parts) > 1:
            scores = {letter: 1 - miss for letter, miss in misses.items()}
        order = sorted(scores, key=lambda x: (-scores[x], self.dictionary.profile.sort_key(x)))
        sure = bool(order) and not lacking[order[0]]
        suggestions = [LetterSuggestion(x, round(min(1 - misses[x], 1), 9)) for x in order]
        return suggestions, sure

    def _tallies(self, puzzle: Puzzle, part: Part) -> list[tuple[str, float, float, int]]:
        """Each letter with its score as a share, its chance of a hit, and its words."""
        words = part.words
        if not words:
            model = spelling_model(self.store, self.dictionary)
            chances = model.letter_chances(part.pattern, puzzle.tried)
            return [(letter, chance, chance, 0) for letter, chance in chances.items()]
        by, weight = self.strategy.tally, float(words.weights.sum())
        whole = weight if by == "weight" else len(words)
        return [
            (r.letter, getattr(r, by) / whole, r.weight / weight, r.words) for r in part.tallies
        ]

    def _look_ahead(
        self, parts: list[Words], combinations: int, lives: int
    ) -> tuple[str | None, float | None]:
        if combinations <= lives:
            return None, 1.0
        positions = sum(words.letters.shape[1] for words in parts)
        if len(parts) > 1 and (combinations > _MOST_COMBINATIONS or positions > _MOST_POSITIONS):
            return None, None
        from solver.compiled import announcing_compilation
        from solver.hangman.look_ahead import LookAhead

        picks = np.indices([len(words) for words in parts]).reshape(len(parts), -1)
        pairs = list(zip(parts, picks, strict=True))
        letters = np.hstack([words.letters[rows] for words, rows in pairs])
        weights = reduce(np.multiply, [words.weights[rows] for words, rows in pairs])
        with announcing_compilation(self.progress):
            key, win = LookAhead(letters, weights).best_letter(np.arange(combinations), lives)
        return key and self.dictionary.profile.from_sort_key(key), round(win, 9)


def _spelled(puzzle: Puzzle, parts: list[PartState]) -> str:
    """The pattern with each part in the real spelling of its only candidate."""
    spelled, rest = "", puzzle.pattern
    for part in parts:
        gap, _, rest = rest.partition(part.pattern)
        spelled += gap + (part.likely[0].display if part.likely else part.pattern)
    return spelled + rest
