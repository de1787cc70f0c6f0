"""Choosing which games a benchmark plays."""

import random
from collections.abc import Sequence
from typing import TypeVar

from solver.errors import SolverError, UsageError

Item = TypeVar("Item")


def check_games(games: int | None) -> None:
    if games is not None and not 1 <= games <= 1_000_000:
        raise UsageError(f"--games must be from 1 to 1,000,000, not {games}.")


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
        raise SolverError(f"{boards} boards need at least {boards} secrets. Give a longer list.")
    shuffler, pack = random.Random(seed), list(words)
    hands: list[tuple[str, ...]] = []
    wanted = games or len(words) // boards
    while len(hands) < wanted:
        shuffler.shuffle(pack)
        hands += zip(*[iter(pack)] * boards, strict=False)
    return hands[:wanted]


def left_out(unusable: Sequence[str], kept: int, why: str) -> list[str]:
    """A note on the secrets that cannot be played; an error if that is all of them."""
    if not kept:
        raise SolverError(f"No secret can be played: each is {why}. Check --secrets and --length.")
    if not unusable:
        return []
    return [f"Left out {len(unusable):,} secret(s) that are {why}, such as {unusable[0]!r}."]
