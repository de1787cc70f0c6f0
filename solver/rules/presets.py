"""The games, and adjusting one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType

from solver.errors import UsageError, check_range
from solver.messages.games import Say
from solver.rules.constraints import Constraints
from solver.rules.hard_mode import HARD_MODES
from solver.rules.turns import Turn, rows_of

SHORTEST, LONGEST = 3, 12
MOST_BOARDS = 32
MOST_GUESSES = 99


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


GAMES: Mapping[str, Rules] = MappingProxyType(
    {
        rules.game: rules
        for rules in (
            Rules("termo", "pt", hard_mode="termo"),
            Rules("dueto", "pt", boards=2, guesses=7, hard_mode="termo"),
            Rules("quarteto", "pt", boards=4, guesses=9, hard_mode="termo"),
            # Letreco's secrets repeat no letter. A weight above zero still solves an exception.
            Rules("letreco", "pt", repeat_weight=0.001),
            Rules("wordle-tr", "tr", hard_mode="wordle"),
            Rules("wordle", "en", hard_mode="wordle"),
        )
    }
)


def preset(game: str) -> Rules:
    """A game by its name, in any case."""
    if game.lower() not in GAMES:
        raise UsageError(Say.unknown_game(game=game, games=list(GAMES)))
    return GAMES[game.lower()]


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
    check_range("length", length, SHORTEST, LONGEST)
    check_range("boards", boards, 1, MOST_BOARDS)
    check_range("guesses", guesses, 1, MOST_GUESSES)
    boards = boards or base.boards
    if hard and not base.hard_mode:
        raise UsageError(Say.no_hard_mode(game=base.game))
    if hard and boards > 1:
        raise UsageError(Say.hard_mode_boards())
    return replace(
        base,
        dictionary=dictionary or base.dictionary,
        length=length or base.length,
        boards=boards,
        # Each further board brings one more guess, as in Dueto and Quarteto.
        guesses=guesses or base.guesses + boards - base.boards,
        hard=hard,
    )
