"""Playing many games of hangman, and explaining the losses."""

from collections import Counter
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby
from statistics import NormalDist

from solver.bench.hangman_walk import Outcome, Walk
from solver.bench.secrets import MOST_GAMES, note_left_out, sampled
from solver.db.dictionaries import Dictionary
from solver.db.file.store import Store, in_memory
from solver.db.hangman_parts import fetch_lengths
from solver.db.selection import Selection
from solver.db.word_arrays import fetch_words
from solver.errors import SolverError, UsageError, check_range
from solver.hangman.strategies import EXACT, STRATEGIES, Strategy, strategy_named
from solver.hangman.unknown_words import spelling_model
from solver.ingest.options import FilePath
from solver.ingest.word_lists import read_word_groups
from solver.language.profile import MAX_WORD_LENGTH
from solver.messages import games as word_games
from solver.messages.hangman import Say
from solver.progress import Progress
from solver.rules.hangman import MOST_LIVES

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
    #: How many words still fitted, and the first few.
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


@dataclass(frozen=True)
class Plan:
    """Which games to play. Each field is the parameter of `Database.bench_hangman`."""

    lives: int
    secrets: FilePath | None
    length: int | None
    games: int | None
    seed: int
    exact: bool


def bench_strategies(
    store: Store, dictionary: Dictionary, names: Sequence[str], plan: Plan, progress: Progress
) -> list[HangmanBench]:
    if plan.exact and (plan.secrets or plan.games or plan.length is None):
        raise UsageError(Say.exact_needs_a_length())
    check_range("lives", plan.lives, 1, MOST_LIVES)
    check_range("games", plan.games, 1, MOST_GAMES)
    names = list(STRATEGIES) if names == ["all"] else names or ([] if plan.exact else ["best"])
    players = [EXACT] * plan.exact + [strategy_named(name) for name in dict.fromkeys(names)]
    secrets, is_sample = _secrets(store, dictionary, plan, progress)
    return [
        _bench(store, dictionary, secrets, is_sample, player, plan.lives, progress)
        for player in players
    ]


def _secrets(
    store: Store, dictionary: Dictionary, plan: Plan, progress: Progress
) -> tuple[list[str], bool]:
    """The secrets, and whether they are a sample."""
    file, length = plan.secrets, plan.length
    language = dictionary.profile
    if file:
        listed = [w for (w,) in read_word_groups(file, language) if length in (None, len(w))]
        usable = {w for w in listed if language.spells_a_word(w) and len(w) <= MAX_WORD_LENGTH}
        words = [word for word in listed if word in usable]
        note_left_out([word for word in listed if word not in usable], len(words), progress)
    else:
        words = [
            word
            for each in fetch_lengths(store, dictionary.name)
            if length in (None, each)
            for word in fetch_words(store, Selection(dictionary, each)).all_words()
        ]
        if not words:
            raise SolverError(
                word_games.Say.no_word_of_length(dictionary=dictionary.name, length=length)
            )
    chosen = sampled(words, plan.games, plan.seed)
    return chosen, len(chosen) < len(words)


def _bench(
    store: Store,
    dictionary: Dictionary,
    secrets: Sequence[str],
    is_sample: bool,
    strategy: Strategy,
    lives: int,
    progress: Progress,
) -> HangmanBench:
    model = cache(partial(spelling_model, store, dictionary))
    outcomes: list[Outcome] = []
    for length, alike in groupby(sorted(secrets, key=len), len):
        doing = Say.playing_length(strategy=strategy.name, length=length)
        progress(doing, len(outcomes) / len(secrets))
        words = fetch_words(store, Selection(dictionary, length))
        with in_memory() as scratch, _announcing(strategy, progress):
            outcomes += Walk(scratch, words, list(alike), strategy, lives, model).outcomes()
    lost = [each for each in outcomes if len(each.missed) >= lives]
    lost.sort(key=lambda each: (len(each.word), dictionary.profile.sort_key(each.word)))
    played, losses = (Counter(len(each.word) for each in group) for group in (outcomes, lost))
    misses = Counter(len(each.missed) for each in outcomes)
    games, won = len(outcomes), len(outcomes) - len(lost)
    return HangmanBench(
        strategy=strategy.name,
        games=games,
        won=won,
        rate_by_weight=_rate_by_weight(lost, outcomes),
        proven=strategy.exact,
        interval=wilson_interval(won, games) if is_sample else None,
        by_length=[LengthResult(n, count, count - losses[n]) for n, count in played.items()],
        by_lives={
            n: sum(misses[fewer] for fewer in range(n))
            for n in range(1, max(lives, _CHARTED_LIVES) + 1)
        },
        lost_letters=_lost_letters(lost, outcomes),
        lost=[Loss(x.word, x.missed[:lives], x.fitting, list(x.examples)) for x in lost],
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
        if count / len(lost) > in_all[letter] / len(played)
    ]
    return sorted(shares, key=lambda x: (-in_lost[x.letter] / in_all[x.letter], x.letter))
