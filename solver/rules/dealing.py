"""Choosing which games a benchmark plays."""

import random
from collections.abc import Sequence
from typing import TypeVar

from solver.errors import SolverError
from solver.messages.bench import Say
from solver.progress import Progress

Item = TypeVar("Item")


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
