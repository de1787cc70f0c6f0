"""A game as a value: its rules, its turns, and the words that it refused."""

from dataclasses import dataclass, replace

from solver.errors import SolverError
from solver.messages.games import Say
from solver.rules.constraints import Constraints, from_rows
from solver.rules.presets import Rules
from solver.rules.turns import Row, Turn, rows_of, solution


@dataclass(frozen=True)
class GameState:
    rules: Rules
    turns: tuple[Turn, ...] = ()
    refused: frozenset[str] = frozenset()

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
        """What the next guess must satisfy to be legal."""
        return self.rules.required_after(self.turns)

    def rows(self, board: int) -> tuple[Row, ...]:
        return rows_of(self.turns, board)

    def known(self, board: int) -> Constraints:
        return from_rows(self.rows(board))

    def played(self, turn: Turn) -> "GameState":
        if reason := self.required.broken_by(turn.guess):
            raise SolverError(Say.illegal_in_hard_mode(guess=turn.guess, reason=reason))
        return replace(self, turns=(*self.turns, turn))

    def refusing(self, word: str) -> "GameState":
        return replace(self, refused=self.refused | {word})

    def rewound(self, turns: int) -> "GameState":
        """The game with only its first so many turns."""
        return replace(self, turns=self.turns[:turns])
