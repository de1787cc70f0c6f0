"""Playing many games of hangman, and explaining the losses."""

from collections import Counter
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby
from statistics import NormalDist

from sqlalchemy import func, select

from solver.bench.hangman_walk import Outcome, Walk
from solver.bench.secrets import check_games, left_out, sampled
from solver.db import tables
from solver.db.dictionaries import Dictionary
from solver.db.selection import Selection, banned_words
from solver.db.store import Store
from solver.db.tables import DICTIONARY, LENGTH, WORD
from solver.db.word_arrays import fetch_words
from solver.errors import SolverError
from solver.hangman.strategies import Strategy
from solver.hangman.unknown_words import SpellingModel
from solver.ingest.options import FilePath
from solver.ingest.word_lists import read_word_groups
from solver.language.profile import MAX_WORD_LENGTH
from solver.progress import Progress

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


def lengths_of(store: Store, dictionary: Dictionary, only: int | None) -> list[int]:
    query = select(LENGTH).select_from(tables.words).group_by(LENGTH).order_by(func.min(LENGTH))
    kept = DICTIONARY == dictionary.name, WORD.not_in(banned_words(dictionary.name, None))
    lengths = [n for (n,) in store.rows(query.where(*kept)) if only in (None, n)]
    if not lengths:
        raise SolverError(f"{dictionary.name} has no word of {only} letters. Check --length.")
    return lengths


def choose_secrets(
    store: Store,
    dictionary: Dictionary,
    file: FilePath | None,
    length: int | None,
    games: int | None,
    seed: int,
) -> tuple[list[str], bool, list[str]]:
    """The secrets, whether they are a sample, and any notes."""
    check_games(games)
    language, notes = dictionary.profile, []
    if file:
        listed = [w for (w,) in read_word_groups(file, language) if length in (None, len(w))]
        usable = {w for w in listed if language.spells_a_word(w) and len(w) <= MAX_WORD_LENGTH}
        words = [word for word in listed if word in usable]
        unusable = [word for word in listed if word not in usable]
        notes = left_out(unusable, len(words), "no single word of the alphabet and length")
    else:
        with store.held():
            words = [
                word
                for each in lengths_of(store, dictionary, length)
                for word in fetch_words(store, Selection(dictionary, each)).all_words()
            ]
    chosen = sampled(words, games, seed)
    return chosen, len(chosen) < len(words), notes


def bench_hangman(
    store: Store,
    dictionary: Dictionary,
    secrets: Sequence[str],
    is_sample: bool,
    strategy: Strategy,
    lives: int,
    progress: Progress,
) -> HangmanBench:
    model = cache(partial(SpellingModel, store, dictionary))
    outcomes: list[Outcome] = []
    for length, alike in groupby(sorted(secrets, key=len), len):
        progress(f"Playing with {strategy.name}: {length} letters", len(outcomes) / len(secrets))
        with store.held(), _announcing(strategy, progress):
            words = fetch_words(store, Selection(dictionary, length))
            outcomes += Walk(store, words, list(alike), strategy, lives, model).outcomes()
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
