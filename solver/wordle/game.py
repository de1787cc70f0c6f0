"""A Wordle-style game in progress."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from solver.db import edits
from solver.db.dictionaries import dictionary_named
from solver.db.scoring import letter_counts
from solver.db.store import Store
from solver.db.tables import DISPLAY, WORD
from solver.db.trees import has_tree, save_tree, saved_node
from solver.errors import NoCandidatesError, SolverError, UsageError
from solver.progress import Progress
from solver.rules.constraints import LetterFilter
from solver.rules.presets import Rules
from solver.rules.turns import Turn, parse_guess, parse_marks, split_turn
from solver.wordle.diagnosis import check_open_boards, doubtful_wins, no_candidates
from solver.wordle.outlook import open_board, solved_board, with_outlook
from solver.wordle.position import Candidates, Position
from solver.wordle.results import Hint, LetterCount, ScoredWord, Suggestion
from solver.wordle.strategies import DEFAULT, strategy_named

if TYPE_CHECKING:
    from solver.wordle.review import Review
    from solver.wordle.tree import Tree


class Game:
    """Start one with `Database.new_game`. It holds no connection between calls."""

    def __init__(self, store: Store, rules: Rules, strategy: str, progress: Progress) -> None:
        self._strategy = strategy_named(strategy)
        self._store, self._progress = store, progress
        with store.held():
            self._position = Position.start(store, dictionary_named(store, rules.dictionary), rules)
            self._has_tree = has_tree(store, rules)
        self.rules = rules
        self.language = self._position.dictionary.profile

    @property
    def turns(self) -> tuple[Turn, ...]:
        return self._position.turns

    @property
    def refused(self) -> list[str]:
        return sorted(self._position.refused)

    @property
    def solved(self) -> bool:
        """Whether every board is solved."""
        return not self._position.open_boards

    def play(self, guess: str, marks: str | Sequence[str] | None = None) -> Turn:
        """Plays `"carro:GBYBG"`, or a guess and its marks. A bad turn changes nothing."""
        if marks is None:
            guess, marks = split_turn(guess)
        if self.solved:
            raise SolverError(f"The game is already won, so {guess!r} cannot follow. Drop it.")
        word = parse_guess(guess, self.language, self.rules.length)
        typed = marks if isinstance(marks, str) else ",".join(marks)
        turn = Turn(word, parse_marks(typed, word, self._position.solutions))
        if reason := self.rules.required_after(self.turns).broken_by(word):
            raise SolverError(
                f"{word} is illegal in hard mode: {reason}. Play another word, or drop --hard."
            )
        self._position = self._position.after([*self.turns, turn])
        return turn

    def undo(self) -> Turn:
        """Takes the last turn back, on every board."""
        if not self.turns:
            raise SolverError("There is no turn to undo.")
        *earlier, last = self.turns
        self._position = self._position.after(earlier)
        return last

    def restart(self) -> None:
        """Goes back to the start, and forgets the refusals that were not remembered."""
        self._position = replace(self._position, turns=(), refused=frozenset())

    def refuse(self, word: str, *, remember: bool = False) -> None:
        """Notes that the game refused a word. `remember` bans it in this preset for good."""
        word = parse_guess(word, self.language, self.rules.length)
        self._position = replace(self._position, refused=self._position.refused | {word})
        if remember:
            edits.ban_words(self._store, self._position.dictionary, [word], self.rules.game)
            self._position = replace(self._position, obeys_bans=True)

    def suggestions(self, count: int = 5) -> list[Suggestion]:
        """The best next guesses. Raises NoCandidatesError, with the reason, if no word fits."""
        with self._store.held():
            return self._suggested(count)[0]

    def hint(self, count: int = 5) -> Hint:
        """The suggestions, with each board's state and anything else worth knowing."""
        position = self._position
        with self._store.held():
            suggestions, on_tree = self._suggested(count)
            displays = self._displays([turn.guess for turn in self.turns])
        opened = map(open_board, position.candidates)
        boards = [
            solved_board(word, displays.get(word, word)) if word else next(opened)
            for word in position.solutions
        ]
        notes = [
            f"{turn.guess} is not in {self.rules.dictionary}; its marks count all the same."
            for turn in self.turns
            if turn.guess not in displays
        ]
        notes += doubtful_wins(position)
        if any(board.widened for board in boards):
            notes.append("No marked answer fits, so the search has widened to all words.")
        if on_tree:
            notes.append("Following the saved tree.")
        if position.left < len(position.open_boards):
            notes.append("Too few guesses are left to win; these suggestions play on.")
        return Hint(suggestions, boards, max(position.left, 0), notes)

    def candidates(self, board: int | None = None, **letters: str) -> list[ScoredWord]:
        """Every word that fits a board, counted from 1, best first.

        `green`, `yellow`, `contains` and `exclude` narrow them as the command's flags do.
        """
        with self._store.held():
            return self._strategy.rank(self._position, self._fitting(board, letters))

    def widened(self, board: int | None = None, **letters: str) -> bool:
        """Whether `candidates` goes beyond the marked answers, as none of those fits."""
        return self._fitting(board, letters, may_be_empty=True).widened

    def candidates_sql(self, board: int | None = None, **letters: str) -> str:
        """The query behind `candidates`, ready for DuckDB's shell."""
        from solver.db.sql_text import sql_text

        with self._store.held():
            return sql_text(self._strategy.query(self._fitting(board, letters, may_be_empty=True)))

    def letters(self, board: int | None = None) -> list[LetterCount]:
        """How often each letter occurs among a board's candidates, the commonest first."""
        with self._store.held():
            rows = self._store.rows(letter_counts(self._fitting(board, {}).selection))
        return [LetterCount(*row) for row in rows]

    def openers(self, count: int = 3) -> list[ScoredWord]:
        """A chain of first guesses that share no letter. It ends early if the letters run out."""
        start = self._position.after(())
        with self._store.held():
            check_open_boards(start)
            return self._strategy.openers(start, _at_least_one(count), self._progress)

    def review(self) -> "Review":
        """Rates each turn played so far against the `best` strategy."""
        from solver.wordle.review import review

        return review(self._position, self._progress)

    def tree(
        self,
        opener: str | None = None,
        *,
        width: int | None = None,
        exact: bool = False,
        save: bool = False,
    ) -> "Tree":
        """The best decision tree for this game's rules. On Ctrl-C, the best so far."""
        from solver.wordle.tree import search_tree

        found = search_tree(self._position.after(()), opener, width, exact, self._progress)
        if save:
            save_tree(self._store, self.rules, found.nodes, found.total_guesses, found.proven)
            self._has_tree = True
        return found

    def _suggested(self, count: int) -> tuple[list[Suggestion], bool]:
        """The suggestions, and whether they come from a saved tree."""
        position, count = self._position, _at_least_one(count)
        if self.solved:
            return [], False
        check_open_boards(position)
        on_tree = self._from_tree()
        scored = on_tree or self._strategy.suggest(position, count, self._progress)
        return with_outlook(position, scored), bool(on_tree)

    def _from_tree(self) -> list[ScoredWord]:
        position = self._position
        if not self._has_tree or self._strategy.name != DEFAULT or self.rules.boards > 1:
            return []
        node = saved_node(self._store, self.rules, " ".join(map(str, self.turns)))
        if not node or node.guess in position.refused:
            return []
        display = self._displays([node.guess]).get(node.guess, node.guess)
        return [ScoredWord(node.guess, display, round(position.left - node.average, 6))]

    def _displays(self, words: Sequence[str]) -> dict[str, str]:
        if not words:
            return {}
        query = self._position.playable.unbanned().query(WORD, DISPLAY).where(WORD.in_(words))
        return dict(self._store.rows(query))

    def _fitting(
        self, board: int | None, letters: dict[str, str], may_be_empty: bool = False
    ) -> Candidates:
        position = self._position
        if board is not None and not 1 <= board <= self.rules.boards:
            raise UsageError(f"--board must be from 1 to {self.rules.boards}, not {board}.")
        index = board - 1 if board else next(iter(position.open_boards), 0)
        known = position.known(index)
        found = position.fitting(
            LetterFilter(**letters).added_to(known, self.language, self.rules.length)
        )
        if found.words or may_be_empty:
            return found
        if not position.fitting(known).words:
            raise no_candidates(position, index)
        raise NoCandidatesError(
            f"No word in {self.rules.dictionary} fits those letters. "
            "Check --green, --yellow, --contains and --exclude; positions count from 1."
        )


def _at_least_one(count: int) -> int:
    if count < 1:
        raise UsageError(f"-n must be at least 1, not {count}.")
    return min(count, 1000)
