"""The letters to try against a puzzle, from the secrets that still fit it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from numpy.typing import NDArray

from solver.db.dictionaries import Dictionary
from solver.db.word_arrays import LikelyWord, Words
from solver.errors import UsageError
from solver.hangman.fits import Fits
from solver.hangman.rules import BLANK, Puzzle
from solver.hangman.tallies import Tallies
from solver.hangman.unknown_words import UNKNOWN_WEIGHT, SpellingModel, chance_by_spelling
from solver.messages import Message
from solver.messages.hangman import Say


@dataclass(frozen=True)
class LetterSuggestion:
    letter: str
    #: The chance of a hit.
    probability: float


@dataclass(frozen=True)
class PartState:
    """One word of the pattern."""

    pattern: str
    candidates: int
    likely: list[LikelyWord]


@dataclass(frozen=True)
class ReviewedLetter:
    letter: str
    hit: bool
    #: The chance of a hit, as it was before the letter was tried.
    probability: float
    best: str


@dataclass(frozen=True)
class HangmanHint:
    #: How many words fit; for a phrase, how many combinations of words.
    candidates: int
    suggestions: list[LetterSuggestion]
    #: The word or phrase, once only one fits.
    word: str | None
    #: With `best`, the chance of winning.
    win_probability: float | None
    parts: list[PartState]
    lives_left: int
    notes: list[Message]
    #: The likeliest whole secrets.
    likely: list[LikelyWord] = field(default_factory=list)
    #: The chance that the dictionary lacks the secret, which `win_probability` allows for. None
    #: without that, and for a game's own list, which is taken to have the secret.
    unknown_probability: float | None = None
    #: Each real spelling of a solved word that has several.
    spellings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Strategy:
    name: str
    #: The tally that ranks the letters: `occurrences`, `words` or `weight`.
    tally: str
    looks_ahead: bool = False
    exact: bool = False

    def searches(self, candidates: int, top_letter_is_sure: bool, lives: int) -> bool:
        """A letter that cannot miss is free, and each miss rules a word out: no search then."""
        return self.looks_ahead and 0 < lives < candidates and not top_letter_is_sure


STRATEGIES = {
    strategy.name: strategy
    for strategy in (
        Strategy("best", "weight", looks_ahead=True),
        Strategy("presence", "words"),
        Strategy("occurrences", "occurrences"),
    )
}
#: Wins as many words as any player can. A move may take minutes, so only benchmarks play it.
EXACT = Strategy("exact", "words", looks_ahead=True, exact=True)


def strategy_named(name: str) -> Strategy:
    if name not in STRATEGIES:
        raise UsageError(Say.unknown_hangman_strategy(name=name, strategies=list(STRATEGIES)))
    return STRATEGIES[name]


#: Takes words as rows of letters, their weights and the lives. Gives the best letter's sort key,
#: if there is one, and the chance of winning.
Searcher = Callable[[NDArray[Any], NDArray[Any], int], tuple[str | None, float]]

#: A phrase is searched as one long word while it has at most so many combinations of words.
_MOST_COMBINATIONS = 30_000
_MOST_POSITIONS = 64
_LIKELY = 5
#: A letter whose chance of a hit is so far behind the likeliest one's looks like a mistake.
_SURPRISING = 0.1


class Tally(NamedTuple):
    #: What the strategy ranks by, as a share.
    score: float = 0.0
    chance: float = 0.0
    #: Whether every word holds the letter.
    is_sure: bool = False


@dataclass(frozen=True)
class Adviser:
    dictionary: Dictionary
    strategy: Strategy
    spelling_model: Callable[[], SpellingModel]
    search: Searcher
    #: Gives so many of the likeliest phrases that fit a puzzle.
    phrases: Callable[[Puzzle, int], list[LikelyWord]]
    has_every_secret: bool = False

    def likeliest(self, fits: Fits, count: int) -> list[LikelyWord]:
        """Whole secrets."""
        puzzle, (words, *others) = fits.puzzle, fits.parts
        if others:
            return self.phrases(puzzle, count)
        return [
            LikelyWord(puzzle.filled([each.word]), puzzle.filled([each.display]), each.probability)
            for each in words.likeliest(count)
        ]

    def hint(self, fits: Fits, lives: int, count: int) -> HangmanHint:
        puzzle, win, notes = fits.puzzle, None, []
        letters, is_sure = self._ranked_letters(fits)
        if self.strategy.looks_ahead and fits.count and lives > 0:
            letter, win = self._look_ahead(fits, lives)
            if letter and self.strategy.searches(fits.count, is_sure, lives):
                likeliest = letters[0]
                letters.sort(key=lambda suggestion: suggestion.letter != letter)
                if likeliest.probability - letters[0].probability >= _SURPRISING:
                    notes.append(Say.worth_the_risk(letter=letter, likeliest=likeliest.letter))
        unknown = None
        if win is not None and not self.has_every_secret:
            unknown = self._chance_unknown(fits)
            by_spelling = chance_by_spelling(puzzle.pattern.count(BLANK), lives)
            win = round(win + unknown * min(by_spelling - win, 0), 9)
        notes += [
            Say.going_by_spelling(dictionary=self.dictionary.name, pattern=part)
            for part, words in fits.unsolved
            if not words
        ]
        if lives <= 0 and not puzzle.solved:
            notes.append(Say.no_life_left())
        by_part = [(part, fits.words_of(at)) for at, part in enumerate(puzzle.parts)]
        parts = [PartState(part, len(words), words.likeliest()) for part, words in by_part]
        likely = self.phrases(puzzle, _LIKELY) if len(parts) > 1 else parts[0].likely
        word = (likely[0].display if likely else puzzle.pattern) if fits.count == 1 else None
        return HangmanHint(
            fits.count, letters[:count], word, win, parts, max(lives, 0), notes, likely, unknown
        )

    def _chance_unknown(self, fits: Fits) -> float:
        """A word that is all there is no risk, known or not."""
        model, tried = self.spelling_model(), fits.puzzle.tried
        lacking = {x: UNKNOWN_WEIGHT * model.chance_of(x, tried) for x in set(fits.puzzle.parts)}
        known = fits.weight(lambda part: 0 if BLANK in part else lacking[part])
        every = fits.weight(lacking.__getitem__)
        return round(1 - known / every, 9) if every else 0.0

    def letter(self, fits: Fits, lives: int) -> str:
        """The hint's first letter, with no more work than that needs."""
        letters, is_sure = self._ranked_letters(fits)
        searches = self.strategy.searches(fits.count, is_sure, lives)
        return (searches and self._look_ahead(fits, lives)[0]) or letters[0].letter

    def _ranked_letters(self, fits: Fits) -> tuple[list[LetterSuggestion], bool]:
        """The letters, best first, and whether the first is sure to hit."""
        tallies = self._combined(fits)
        for wholes, share in fits.mixes:
            theirs = self._tallies(wholes, fits.puzzle.tried)
            tallies = {
                letter: _mixed(tallies.get(letter, Tally()), theirs.get(letter, Tally()), share)
                for letter in tallies | theirs
            }
        in_order = self.dictionary.profile.sort_key
        order = sorted(tallies, key=lambda letter: (-tallies[letter].score, in_order(letter)))
        suggestions = [LetterSuggestion(x, round(min(abs(tallies[x].chance), 1), 9)) for x in order]
        return suggestions, bool(order) and tallies[order[0]].is_sure

    def _combined(self, fits: Fits) -> dict[str, Tally]:
        """A letter misses a combination of words only if it misses every one of them."""
        tried = fits.puzzle.tried
        combined: defaultdict[str, Tally] = defaultdict(Tally)
        for part, words in fits.unsolved:
            tallies = self._tallies(words, tried) if words else self._by_spelling(part, tried)
            for letter, tally in tallies.items():
                so_far = combined[letter]
                chance = so_far.chance + (1 - so_far.chance) * tally.chance
                score = chance if self.strategy.tally == "weight" else so_far.score + tally.score
                combined[letter] = Tally(score, chance, so_far.is_sure or tally.is_sure)
        return dict(combined)

    def _tallies(self, words: Words, tried: str) -> dict[str, Tally]:
        tallies, by = Tallies(words), self.strategy.tally
        shares = {each: tallies.of_all(each).tolist() for each in {by, "weight", "words"}}
        letters = words.language.from_sort_key(tallies.letters)
        return {
            letter: Tally(shares[by][at], shares["weight"][at], shares["words"][at] == 1)
            for at, letter in enumerate(letters)
            if letter not in tried
        }

    def _by_spelling(self, part: str, tried: str) -> dict[str, Tally]:
        chances = self.spelling_model().letter_chances(part, tried)
        return {letter: Tally(chance, chance) for letter, chance in chances.items()}

    def _look_ahead(self, fits: Fits, lives: int) -> tuple[str | None, float | None]:
        if fits.count <= lives:
            return None, 1.0
        if len(fits.parts) > 1 and fits.count > _MOST_COMBINATIONS:
            return None, None
        letters, weights = fits.as_one_word()
        if letters.shape[1] > _MOST_POSITIONS:
            return None, None
        key, win = self.search(letters, weights, lives)
        return key and self.dictionary.profile.from_sort_key(key), round(win, 9)


def _mixed(combined: Tally, listed: Tally, chance_listed: float) -> Tally:
    return Tally(
        combined.score + chance_listed * (listed.score - combined.score),
        combined.chance + chance_listed * (listed.chance - combined.chance),
        listed.is_sure and (combined.is_sure or chance_listed == 1),
    )
