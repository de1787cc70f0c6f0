"""The games, and adjusting one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from solver.errors import UsageError
from solver.rules.constraints import Constraints
from solver.rules.hard_mode import HARD_MODES
from solver.rules.turns import Turn, rows_of

LENGTHS = range(3, 13)
BOARDS = range(1, 33)
GUESSES = range(1, 100)


@dataclass(frozen=True)
class Rules:
    """The rules of one Wordle-style game."""

    game: str
    dictionary: str
    length: int = 5
    boards: int = 1
    guesses: int = 6
    hard: bool = False
    #: Which hard mode the game has, if it has one.
    hard_mode: str | None = None
    #: What a word's weight is multiplied by when it repeats a letter.
    repeat_weight: float = 1.0

    def required_after(self, turns: Sequence[Turn]) -> Constraints:
        """What the next guess must satisfy to be legal."""
        if self.hard and self.hard_mode:
            return HARD_MODES[self.hard_mode](rows_of(turns, 0))
        return Constraints()


PRESETS = {
    rules.game: rules
    for rules in (
        Rules("termo", "pt", hard_mode="termo"),
        Rules("dueto", "pt", boards=2, guesses=7, hard_mode="termo"),
        Rules("quarteto", "pt", boards=4, guesses=9, hard_mode="termo"),
        # Letreco's secrets repeat no letter. A small weight, not zero, still solves an exception.
        Rules("letreco", "pt", repeat_weight=0.001),
        Rules("wordle-tr", "tr", hard_mode="wordle"),
        Rules("wordle", "en", hard_mode="wordle"),
    )
}


def preset(game: str) -> Rules:
    if game not in PRESETS:
        raise UsageError(f"There is no game {game!r}. Give --game one of: {', '.join(PRESETS)}.")
    return PRESETS[game]


def rules_for(
    game: str | None = None,
    *,
    dictionary: str | None = None,
    length: int | None = None,
    boards: int | None = None,
    guesses: int | None = None,
    hard: bool = False,
) -> Rules:
    """A preset with adjustments. A dictionary without a game means Wordle's rules."""
    base = preset(game or ("wordle" if dictionary else "termo"))
    boards = _within("--boards", boards, base.boards, BOARDS)
    if hard and not base.hard_mode:
        raise UsageError(f"{base.game} has no hard mode. Drop --hard.")
    if hard and boards > 1:
        raise UsageError("Hard mode is for one board only. Drop --hard.")
    return replace(
        base,
        dictionary=dictionary or base.dictionary,
        length=_within("--length", length, base.length, LENGTHS),
        boards=boards,
        # Each further board brings one more guess, as in Dueto and Quarteto.
        guesses=_within("--guesses", guesses, base.guesses + boards - base.boards, GUESSES),
        hard=hard,
    )


def _within(flag: str, value: int | None, default: int, allowed: range) -> int:
    if value is not None and value not in allowed:
        raise UsageError(f"{flag} must be from {allowed[0]} to {allowed[-1]}, not {value}.")
    return default if value is None else value
