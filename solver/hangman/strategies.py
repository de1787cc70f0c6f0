"""Hangman's strategies by name."""

from dataclasses import dataclass

from solver.errors import UsageError
from solver.messages.hangman import Say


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
