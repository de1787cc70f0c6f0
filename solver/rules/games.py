"""The games, adjusting one, and a game in progress as a value."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from types import MappingProxyType

from solver.errors import SolverError, UsageError, check_range
from solver.messages import Marks
from solver.messages.games import Say
from solver.rules.colours import LETRECO, USUAL, parse_colours
from solver.rules.constraints import HARD_MODES, Constraints, Facts, from_rows
from solver.rules.feedback import HIT
from solver.rules.turns import SOLVED, Row, Turn, parse_marks, rows_of, solution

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
    #: `right,elsewhere,absent` for each of its themes, with spaces between.
    colours: str = USUAL
    #: Whether the first letter is given, and every guess must start with it.
    first_letter: bool = False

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
            Rules("letreco", "pt", repeat_weight=NO_REPEATS, answers_recur=True, colours=LETRECO),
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
    colours: str | None = None,
) -> Rules:
    check_range("length", length, SHORTEST, LONGEST)
    check_range("boards", boards, 1, MOST_BOARDS)
    check_range("guesses", guesses, 1, MOST_GUESSES)
    boards = boards or base.boards
    if hard and not base.hard_mode:
        raise UsageError(Say.no_hard_mode(game=base.game))
    if hard and boards > 1:
        raise UsageError(Say.hard_mode_boards())
    if base.first_letter and boards > 1:
        raise UsageError(Say.first_letter_boards())
    return replace(
        base,
        dictionary=dictionary or base.dictionary,
        length=length or base.length,
        boards=boards,
        # Each further board brings one more guess, as in Dueto and Quarteto.
        guesses=guesses or base.guesses + boards - base.boards,
        hard=hard,
        colours=parse_colours(colours) if colours else base.colours,
    )


@dataclass(frozen=True)
class GameState:
    rules: Rules
    turns: tuple[Turn, ...] = ()
    refused: frozenset[str] = frozenset()
    facts: Facts = field(default_factory=Facts)
    #: Whether the solver gives the marks itself, so that none can be wrong.
    is_practice: bool = False

    @property
    def is_opening(self) -> bool:
        """Whether nothing is known yet."""
        return not (self.turns or self.facts)

    @property
    def first_letter(self) -> str | None:
        """In a game that gives it: as it was told, or else as the first guess shows it."""
        if not self.rules.first_letter:
            return None
        return dict(self.facts.present.hits).get(1, self.turns[0].guess[0] if self.turns else None)

    @property
    def opening(self) -> "GameState":
        return GameState(self.rules, refused=self.refused).starting_with(self.first_letter)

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
        required = self.rules.required_after(self.turns) & self.given
        return self.facts.added_to(required) if self.rules.hard else required

    @property
    def given(self) -> Constraints:
        """What holds for every guess, and for the secret."""
        return Constraints(hits=frozenset((1, letter) for letter in self.first_letter or ""))

    def starting_with(self, letter: str | None) -> "GameState":
        """The game once its first letter is told, if it is one that gives it."""
        if not (letter and self.rules.first_letter) or self.given.hits & self.facts.present.hits:
            return self
        return replace(self, facts=self.facts.with_green(1, letter))

    def rows(self, board: int) -> tuple[Row, ...]:
        return rows_of(self.turns, board)

    def known(self, board: int) -> Constraints:
        return self.facts.added_to(from_rows(self.rows(board)) & self.given)

    def played(self, turn: Turn) -> "GameState":
        if self.given.broken_by(turn.guess):
            raise SolverError(Say.other_first_letter(guess=turn.guess, letter=self.first_letter))
        if self.rules.first_letter and turn.marks[0][0] != HIT:
            raise SolverError(Say.first_tile_is_right(guess=turn.guess, green=Marks(HIT)))
        if reason := self.rules.required_after(self.turns).broken_by(turn.guess):
            raise SolverError(Say.illegal_in_hard_mode(guess=turn.guess, reason=reason))
        return replace(self, turns=(*self.turns, turn))

    def refusing(self, word: str) -> "GameState":
        return replace(self, refused=self.refused | {word})

    def rewound(self, turns: int) -> "GameState":
        """The game with only its first so many turns."""
        return replace(self.starting_with(self.first_letter), turns=self.turns[:turns])

    def mended(self, at: int, turn: Turn) -> "GameState":
        """The game with another turn in place of one, counted from 0. The later ones must hold."""
        state = replace(self, turns=self.turns[:at]).played(turn)
        for number, later in enumerate(self.turns[at + 1 :], at + 2):
            try:
                if state.solved:
                    raise SolverError(Say.already_won(guess=later.guess))
                # A board that is now solved has no later marks.
                boards = zip(later.marks, state.solutions, strict=True)
                marks = ",".join(SOLVED if solved else each for each, solved in boards)
                state = state.played(
                    Turn(later.guess, parse_marks(marks, later.guess, state.solutions))
                )
            except SolverError as error:
                raise SolverError(Say.fix_breaks_turn(turn=number, reason=error.message)) from None
        return state
