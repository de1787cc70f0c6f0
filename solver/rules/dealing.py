"""Dealing secrets, for a benchmark or for practice."""

import math
import random
from collections.abc import Sequence
from typing import TypeVar

from solver.errors import SolverError
from solver.messages import games as catalogue
from solver.messages.bench import Say
from solver.progress import Progress

Item = TypeVar("Item")

#: Secrets for practice come from so many of the likeliest words, so that none is obscure.
LIKELY = 1000
MOST_GAMES = 1_000_000


def sampled(items: Sequence[Item], games: int | None, seed: int) -> list[Item]:
    """So many of the items, in their own order; or all of them."""
    if games is None or games >= len(items):
        return list(items)
    return [items[at] for at in sorted(random.Random(seed).sample(range(len(items)), games))]


def sampled_by_weight(
    words: Sequence[str], weights: Sequence[float], count: int | None, seed: int
) -> list[str]:
    """Different words, drawn as a game would: each waits a random time, less if it is heavy."""
    draw = random.Random(seed).expovariate
    waits = [draw(weight) for weight in weights]
    return [words[at] for at in sorted(sorted(range(len(words)), key=waits.__getitem__)[:count])]


def dealt(words: Sequence[str], boards: int, games: int | None, seed: int) -> list[tuple[str, ...]]:
    """Hands of different words from a shuffled pack, which is shuffled again when it runs out."""
    if len(words) < boards:
        raise SolverError(Say.too_few_secrets(boards=boards))
    shuffler, pack = random.Random(seed), list(words)
    hands: list[tuple[str, ...]] = []
    wanted = games or len(words) // boards
    while len(hands) < wanted:
        shuffler.shuffle(pack)
        hands += zip(*[iter(pack)] * boards, strict=False)
    return hands[:wanted]


def note_left_out(unusable: Sequence[str], kept: int, progress: Progress) -> None:
    """Tells of the secrets that cannot be played. It is an error if that is all of them."""
    if not kept:
        raise SolverError(Say.no_playable_secret())
    if unusable:
        progress(Say.secrets_left_out(count=len(unusable), example=unusable[0]), None)


def drawn(
    rows: Sequence[tuple[str, float]], count: int, seed: int | None, dictionary: str
) -> list[str]:
    """So many different words, each with a chance in proportion to its weight."""
    if len(rows) < count:
        raise SolverError(catalogue.Say.no_secret_to_pick(dictionary=dictionary))
    chance = random.Random(seed)
    waits = [(-math.log(1 - chance.random()) / (weight or 1e-300), word) for word, weight in rows]
    return [word for _, word in sorted(waits)[:count]]
