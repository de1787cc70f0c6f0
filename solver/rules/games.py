"""The games, adjusting one, and a game in progress as a value."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from types import MappingProxyType

from solver.errors import SolverError, UsageError, check_range
from solver.messages.games import Say
from solver.rules.constraints import HARD_MODES, Constraints, Facts, from_rows
from solver.rules.turns import Row, Turn, rows_of, solution

SHORTEST, LONGEST = 3, 12
MOST_BOARDS = 32
MOST_GUESSES = 99
#: The `repeat_weight` where secrets repeat no letter. Above zero, it still solves an exception.
NO_REPEATS = 0.001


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
    #: Whether a past answer may come again. It is then likelier than other words, not rarer.
    answers_recur: bool = False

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
            Rules("letreco", "pt", repeat_weight=NO_REPEATS, answers_recur=True),
            Rules("wordle-tr", "tr", hard_mode="wordle"),
            Rules("wordle", "en", hard_mode="wordle"),
        )
    }
)


def scopes_of(game: str, dictionary: str) -> set[str]:
    """The games whose bans and past answers hold in one. A dictionary's own game is Wordle's."""
    alike = {"wordle", dictionary}
    return alike if game in alike else {game}


def adjusted(
    base: Rules,
    *,
    dictionary: str | None = None,
    length: int | None = None,
    boards: int | None = None,
    guesses: int | None = None,
    hard: bool = False,
) -> Rules:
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


@dataclass(frozen=True)
class GameState:
    rules: Rules
    turns: tuple[Turn, ...] = ()
    refused: frozenset[str] = frozenset()
    facts: Facts = field(default_factory=Facts)

    @property
    def is_opening(self) -> bool:
        """Whether nothing is known yet."""
        return not (self.turns or self.facts)

    @property
    def opening(self) -> "GameState":
        return GameState(self.rules, refused=self.refused)

    @property
    def left(self) -> int:
        """The guesses left. Play may go on past the limit, and then this is negative."""
        return self.rules.guesses - len(self.turns)

    @property
    def solutions(self) -> list[str | None]:
        """Each board's secret, if it is solved."""
        return [solution(self.rows(board)) for board in range(self.rules.boards)]

    @property
    def open_boards(self) -> list[int]:
        return [board for board, solved in enumerate(self.solutions) if not solved]

    @property
    def solved(self) -> bool:
        return not self.open_boards

    @property
    def won(self) -> bool:
        return self.solved and self.left >= 0

    @property
    def lost(self) -> bool:
        return self.left <= 0 and not self.won

    @property
    def required(self) -> Constraints:
        """What the next guess must satisfy to be legal. In hard mode, all the facts bind."""
        required = self.rules.required_after(self.turns)
        return self.facts.added_to(required) if self.rules.hard else required

    def rows(self, board: int) -> tuple[Row, ...]:
        return rows_of(self.turns, board)

    def known(self, board: int) -> Constraints:
        return self.facts.added_to(from_rows(self.rows(board)))

    def played(self, turn: Turn) -> "GameState":
        if reason := self.rules.required_after(self.turns).broken_by(turn.guess):
            raise SolverError(Say.illegal_in_hard_mode(guess=turn.guess, reason=reason))
        return replace(self, turns=(*self.turns, turn))

    def refusing(self, word: str) -> "GameState":
        return replace(self, refused=self.refused | {word})

    def rewound(self, turns: int) -> "GameState":
        """The game with only its first so many turns."""
        return replace(self, turns=self.turns[:turns])
