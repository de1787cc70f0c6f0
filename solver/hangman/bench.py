"""Playing many games of hangman, and explaining the losses."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import groupby
from statistics import NormalDist
from typing import NamedTuple

from solver.db.dictionaries import Dictionary
from solver.db.file.store import Store
from solver.db.word_arrays import Words
from solver.errors import SolverError, UsageError, check_range
from solver.files.options import Listed, Reading
from solver.files.word_lists import read_phrases
from solver.hangman import first_moves
from solver.hangman.advice import EXACT, STRATEGIES, Adviser, Strategy, strategy_named
from solver.hangman.bench_walk import EXAMPLES, Outcome, Walk
from solver.hangman.categories import category_words, chosen_category
from solver.hangman.fits import Fits
from solver.hangman.own_categories import playable_entries
from solver.hangman.rules import BLANK, MOST_LIVES, Puzzle, hidden
from solver.hangman.unknown_words import spelling_model
from solver.hangman.words import fetch_likeliest_phrases, fetch_own_words, fetch_starts
from solver.messages import games as word_games
from solver.messages.hangman import Say
from solver.progress import Progress
from solver.rules.dealing import MOST_GAMES, note_left_out, sampled

_CHARTED_LIVES = 10


@dataclass(frozen=True)
class LengthResult:
    length: int
    games: int
    won: int


@dataclass(frozen=True)
class Loss:
    word: str
    missed: str
    #: How many words still fitted, and the likeliest few.
    candidates: int
    fitting: list[str]


@dataclass(frozen=True)
class LostLetter:
    letter: str
    #: The share of the lost words that hold the letter, and of all the words played.
    among_lost: float
    among_all: float


@dataclass(frozen=True)
class HangmanBench:
    strategy: str
    games: int
    won: int
    #: The win rate if likelier words count for more, as `best` assumes. None if the weights are
    #: equal, or a secret has none.
    rate_by_weight: float | None
    #: Whether no player could win more of these words.
    proven: bool
    #: The 95% confidence interval of the win rate, if the games are a sample.
    interval: tuple[float, float] | None
    by_length: list[LengthResult]
    #: For each number of lives, how many of these games had fewer misses than that.
    by_lives: dict[int, int]
    lost_letters: list[LostLetter]
    lost: list[Loss]
    #: How many of the games were phrases, and how many of those were won.
    phrases: int = 0
    phrases_won: int = 0
    #: How many of the file's secrets could not be played.
    left_out: int = 0
    #: The lives that a game costs on average. A lost game costs them all.
    misses: float = 0.0


@dataclass(frozen=True)
class Plan:
    """Which games to play. Each field is the parameter of `Database.bench_hangman`."""

    lives: int
    secrets: Listed | None
    length: int | None
    games: int | None
    seed: int
    exact: bool
    category: str | None = None
    reading: Reading = field(default_factory=Reading)


class _Secrets(NamedTuple):
    #: Words and phrases as the game compares them, with one space between a phrase's words.
    chosen: list[str]
    is_sample: bool
    left_out: int


def bench_strategies(
    store: Store, dictionary: Dictionary, names: Sequence[str], plan: Plan, progress: Progress
) -> list[HangmanBench]:
    if plan.exact and (
        plan.secrets is not None or plan.games or plan.category or plan.length is None
    ):
        raise UsageError(Say.exact_needs_a_length())
    check_range("lives", plan.lives, 1, MOST_LIVES)
    check_range("games", plan.games, 1, MOST_GAMES)
    names = list(STRATEGIES) if names == ["all"] else names or ([] if plan.exact else ["best"])
    players = [EXACT] * plan.exact + [strategy_named(name) for name in dict.fromkeys(names)]
    plan = replace(plan, category=chosen_category(store, dictionary.name, plan.category))
    secrets = _secrets(store, dictionary, plan, progress)
    return [
        _result(
            dictionary,
            player,
            plan.lives,
            secrets,
            list(_outcomes(store, dictionary, player, plan, secrets.chosen, progress)),
        )
        for player in players
    ]


def _secrets(store: Store, dictionary: Dictionary, plan: Plan, progress: Progress) -> _Secrets:
    """Those of the file, or else the category's, or else all of the dictionary's."""
    language, length = dictionary.profile, plan.length
    unusable: list[str] = []
    if plan.secrets is not None:
        phrases = read_phrases(plan.secrets, language, plan.reading)
        playable, unusable = playable_entries(phrases, language)
        words = [word for word in playable if length in (None, _length(word))]
        note_left_out(unusable, len(words), progress)
    elif plan.category:
        listed = category_words(store, dictionary.name, plan.category)
        words = [word for word in listed if length in (None, _length(word))]
    else:
        words = fetch_own_words(store, dictionary, length)
    if not words:
        raise SolverError(
            word_games.Say.no_word_of_length(dictionary=dictionary.name, length=length)
        )
    chosen = sampled(words, plan.games, plan.seed)
    return _Secrets(chosen, len(chosen) < len(words), len(unusable))


def _length(secret: str) -> int:
    return len(secret) - secret.count(" ")


def _outcomes(
    store: Store,
    dictionary: Dictionary,
    strategy: Strategy,
    plan: Plan,
    secrets: Sequence[str],
    progress: Progress,
) -> Iterator[Outcome]:
    """Words of one length are played all at once, and phrases one by one."""
    model, done = cache(partial(spelling_model, store, dictionary)), 0
    starts = {secret: hidden(secret) for secret in secrets if " " in secret}
    single = sorted((secret for secret in secrets if secret not in starts), key=len)
    puzzles = [*starts.values(), *(Puzzle(BLANK * length) for length in set(map(len, single)))]
    fetched = fetch_starts(store, dictionary, plan.category, puzzles)
    for length, group in groupby(single, len):
        progress(Say.playing_length(strategy=strategy.name, length=length), done / len(secrets))
        (words,), alike = fetched[Puzzle(BLANK * length)], list(group)
        first = _first_letter(store, dictionary, strategy, words, plan.lives)
        with _announcing(strategy, progress):
            yield from Walk(words, alike, strategy, plan.lives, model).outcomes(first)
        done += len(alike)
    phrases = partial(fetch_likeliest_phrases, store, dictionary, plan.category)
    adviser = Adviser(dictionary, strategy, model, partial(first_moves.searched, progress), phrases)
    for played, (secret, start) in enumerate(starts.items(), done):
        progress(Say.playing_phrases(strategy=strategy.name), played / len(secrets))
        yield _played_phrase(adviser, Fits.of(start, fetched[start]), secret, plan.lives)


def _first_letter(
    store: Store, dictionary: Dictionary, strategy: Strategy, words: Words, lives: int
) -> str | None:
    """The one that hints have remembered, if any."""
    if strategy.exact or not (strategy.looks_ahead and words):
        return None
    move = first_moves.known(store, dictionary.name, words.letters, words.weights, lives)
    return move[0] if move else None


def _played_phrase(adviser: Adviser, fits: Fits, secret: str, lives: int) -> Outcome:
    fitting, examples = 0, []
    while not fits.puzzle.solved:
        letter = adviser.letter(fits, lives - len(fits.puzzle.missed))
        fits = fits.after(letter, fits.puzzle.judged(letter, secret))
        if letter not in secret and len(fits.puzzle.missed) == lives:
            fitting, examples = (
                fits.count,
                [each.word for each in adviser.likeliest(fits, EXAMPLES)],
            )
    return Outcome(secret, 0.0, fits.puzzle.missed, fitting, tuple(examples))


def _result(
    dictionary: Dictionary,
    strategy: Strategy,
    lives: int,
    secrets: _Secrets,
    outcomes: Sequence[Outcome],
) -> HangmanBench:
    lost = [each for each in outcomes if len(each.missed) >= lives]
    lost.sort(key=lambda each: (_length(each.word), dictionary.profile.sort_key(each.word)))
    played, losses = (Counter(_length(each.word) for each in group) for group in (outcomes, lost))
    misses = Counter(len(each.missed) for each in outcomes)
    games, won = len(outcomes), len(outcomes) - len(lost)
    phrases, phrases_lost = (sum(" " in each.word for each in group) for group in (outcomes, lost))
    listed = dictionary.profile.listed
    return HangmanBench(
        strategy=strategy.name,
        games=games,
        won=won,
        rate_by_weight=_rate_by_weight(lost, outcomes),
        proven=strategy.exact,
        interval=wilson_interval(won, games) if secrets.is_sample else None,
        by_length=[
            LengthResult(n, count, count - losses[n]) for n, count in sorted(played.items())
        ],
        by_lives={
            n: sum(misses[fewer] for fewer in range(n))
            for n in range(1, max(lives, _CHARTED_LIVES) + 1)
        },
        lost_letters=_lost_letters(lost, outcomes),
        lost=[Loss(x.word, listed(x.missed[:lives]), x.fitting, list(x.examples)) for x in lost],
        phrases=phrases,
        phrases_won=phrases - phrases_lost,
        left_out=secrets.left_out,
        misses=round(sum(min(count, lives) for count in misses.elements()) / games, 6),
    )


def _announcing(strategy: Strategy, progress: Progress) -> AbstractContextManager[None]:
    if not strategy.looks_ahead:
        return nullcontext()
    from solver.compiled import announcing_compilation

    return announcing_compilation(progress)


def wilson_interval(won: int, games: int) -> tuple[float, float]:
    z, rate = NormalDist().inv_cdf(0.975), won / games
    middle = rate + z**2 / (2 * games)
    spread = z * (rate * (1 - rate) / games + z**2 / (4 * games**2)) ** 0.5
    scale = 1 + z**2 / games
    return round((middle - spread) / scale, 6), round((middle + spread) / scale, 6)


def _rate_by_weight(lost: Sequence[Outcome], played: Sequence[Outcome]) -> float | None:
    weights = [each.weight for each in played]
    if not 0 < min(weights) < max(weights):
        return None
    return round(1 - sum(each.weight for each in lost) / sum(weights), 6)


def _lost_letters(lost: Sequence[Outcome], played: Sequence[Outcome]) -> list[LostLetter]:
    """The letters that lost words hold more often than words do, the most lopsided first."""
    in_lost, in_all = (Counter("".join("".join(set(x.word)) for x in g)) for g in (lost, played))
    shares = [
        LostLetter(letter, round(count / len(lost), 6), round(in_all[letter] / len(played), 6))
        for letter, count in in_lost.items()
        if letter != " " and count / len(lost) > in_all[letter] / len(played)
    ]
    return sorted(shares, key=lambda x: (-in_lost[x.letter] / in_all[x.letter], x.letter))
