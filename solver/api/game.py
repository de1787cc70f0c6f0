"""A Wordle-style game in progress."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from os import PathLike, fspath
from typing import TYPE_CHECKING, Self, Unpack

from solver.api.boundary import public, written
from solver.api.playable import MOVING, Playable
from solver.api.practice import Practice
from solver.db import edits
from solver.db.dictionaries import contents
from solver.db.edits import ChangedWords
from solver.db.file.store import Store
from solver.db.finding import spellings_of
from solver.db.trees import save_tree
from solver.db.words import fetch_display
from solver.errors import SolverError, UsageError, check_range
from solver.files.options import Listed, Reading
from solver.messages import Message, database
from solver.messages.games import Say
from solver.progress import Progress
from solver.record.history import PlayedGame
from solver.record.saving import Entry, Standing, entry_of, save_game, standing_of
from solver.resources import FilePath
from solver.rules import feedback as rule
from solver.rules.games import GameState, Rules
from solver.rules.turns import (
    NOTATIONS,
    Turn,
    is_ambiguous,
    is_marks,
    parse_guess,
    parse_marks,
    read_groups,
    split_turn,
    unambiguous,
)
from solver.shares import text as shares
from solver.shares.reading import ReadPicture
from solver.wordle import hint as hints
from solver.wordle.diagnosis import check_open_boards, letters_of_other_game, no_candidates, typo
from solver.wordle.doubt import corrected
from solver.wordle.nudge import STEPS, nudge
from solver.wordle.practice import pick_secrets
from solver.wordle.results import (
    Hint,
    LetterCount,
    Nudge,
    Review,
    ScoredWord,
    Suggestion,
    Tree,
    TriedWord,
)
from solver.wordle.review import review, tried_word, without_spoilers
from solver.wordle.situation import (
    Candidates,
    Situation,
    fetch_candidates,
    fetch_situation,
    fetch_with_displays,
    playable,
)
from solver.wordle.strategies.fixed_set import best_set
from solver.wordle.strategies.registry import STRATEGIES, Strategy, strategy_named
from solver.wordle.strategies.sql_scoring import letter_counts

if TYPE_CHECKING:
    from solver.wordle.bench import WordleBench


class Game(Playable):
    """Start one with `Database.new_game`. Each call sees the dictionary as it then is."""

    def __init__(
        self,
        store: Store,
        rules: Rules,
        strategy: str,
        progress: Progress,
        marks: str = "en",
        openers: str | Sequence[str] = (),
    ) -> None:
        self.read_marks_as(marks)
        self._strategy_name = strategy_named(strategy).name
        super().__init__(store, rules.dictionary, progress)
        self._state = GameState(rules)
        self._openers = self._opening_words(openers)
        #: Each guess as it was typed. Its accents may show that another game was meant.
        self._typed: Mapping[str, str] = {}
        #: The words that this game's refusals have banned.
        self._banned = frozenset[str]()

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def turns(self) -> tuple[Turn, ...]:
        return written(self._state.turns, self._written_in)

    @property
    def refused(self) -> list[str]:
        return written(sorted(self._state.refused), self._written_in)

    @property
    def solved(self) -> bool:
        """Whether every board is solved."""
        return self._state.solved

    @property
    def open_boards(self) -> list[int]:
        """The boards that are not solved, counted from 1."""
        return [board + 1 for board in self._state.open_boards]

    @property
    def first_letter(self) -> str | None:
        """In a game that gives it, once `green="1m"` or the first guess has told it."""
        return written(self._state.first_letter, self._written_in)

    @property
    def guesses_left(self) -> int:
        return max(self._state.left, 0)

    @property
    def lost(self) -> bool:
        """Whether the guesses ran out before every board was solved. Play may still go on."""
        return self._state.lost

    def to_json(self) -> str:
        """The game as text, for `Database.resume_game`."""
        names = ("game", "dictionary", "length", "boards", "guesses", "hard", "colours")
        game = self.__copy__()  # So that another thread's move cannot come between the parts.
        turkish = game._notation != "en"
        saved = {name: getattr(game.rules, name) for name in names} | {
            "strategy": game._strategy_name,
            "turns": [turn.portable if turkish else str(turn) for turn in game.turns],
            **({"marks": game._notation} if turkish else {}),
            "refused": game.refused,
            **dict(game._state.facts.typed),
            **({"openers": written(game._openers, game.language)} if game._openers else {}),
        }
        return json.dumps(saved, ensure_ascii=False)

    @public
    def word(self, text: str) -> str:
        """A word as the game compares it. It must have the game's length and letters."""
        return self._word(text)

    @public
    def spellings(self, word: str) -> list[str]:
        """A word's real spellings, the commonest first; or itself, if the dictionary lacks it."""
        return spellings_of(self._store, self._name, self._word(word)) or [word]

    @public
    def feedback(self, guess: str, secret: str) -> str:
        """The marks that a guess earns, with both words as people write them.

        In a game with Turkish marks they may be digits, so that `play` reads them rightly.
        """
        marks = rule.feedback(self._word(guess), self._word(secret))
        return marks if self._notation == "en" else unambiguous(marks)

    @public
    def is_marks(self, text: str) -> bool:
        """Whether the text is marks alone, with no guess."""
        return is_marks(text, self._notation)

    @public
    def is_ambiguous(self, marks: str) -> bool:
        """Whether English and Turkish initials would read the marks differently."""
        return is_ambiguous(marks)

    @public
    def read_marks_as(self, marks: str) -> None:
        """Changes what `Database.new_game` took as `marks`."""
        if marks not in NOTATIONS:
            raise UsageError(Say.unknown_notation(text=marks, notations=NOTATIONS))
        self._notation = marks

    @public
    def split_marks(self, text: str) -> list[str]:
        """Typed marks as a group for each board, so that `play` can be given them together."""
        groups = read_groups(text, self.rules.length, self._notation, self.rules.colours)
        return list(map(unambiguous, groups))

    @public
    def read_picture(self, picture: FilePath | bytes) -> ReadPicture:
        """The turns that a screenshot shows, with a note on each doubt. Plays nothing."""
        from solver.shares.picture import read_picture

        return read_picture(self._store, self.rules, picture)

    @public
    def is_share(self, text: str) -> bool:
        """Whether the text is a game's share text, or the start of one."""
        return shares.is_share(text)

    @public
    def read_share(self, text: str) -> list[str]:
        """A share text's marks, as `play` takes them, for each turn that is not yet played."""
        turns = [",".join(marks) for marks in shares.read_share(text, self._state)]
        return turns if self._notation == "en" else list(map(unambiguous, turns))

    @public
    def share_text(self) -> str:
        """The grid of squares of a game that is over."""
        return shares.share_text(self._state)

    @public
    def check_word(self, text: str) -> Message | None:
        """None if the dictionary has the word. Else a note, with what may have been meant."""
        word = self._word(text)
        return None if self._display(word) else typo(self._situation(), word, text)

    @public
    def play(self, guess: str, marks: str | Sequence[str] | None = None) -> Turn:
        """Plays `"carro:GBYBG"`, or a guess and its marks. A bad turn changes nothing."""
        with MOVING:
            turn = self._turn(guess, marks, self._state)
            self._state = self._state.played(turn)
        return turn

    @public
    def undo(self) -> Turn:
        """Takes the last turn back, on every board."""
        with MOVING:
            if not (turns := self._state.turns):
                raise SolverError(Say.nothing_to_undo())
            self._state = replace(self._state, turns=turns[:-1])
        return turns[-1]

    @public
    def fix(self, number: int, guess: str = "", marks: str | Sequence[str] | None = None) -> Turn:
        """Applies the correction of that number, from a hint, a nudge or NoCandidatesError.

        With a guess and marks, as `play` takes them, it retypes the turn of that number instead.
        The later turns stay. If one of them then cannot be, nothing changes.
        """
        with MOVING:
            state = self._state
            if not guess:
                at, turn = corrected(self._situation(), number)
            elif 0 <= (at := number - 1) < len(state.turns):
                turn = self._turn(guess, marks, state.rewound(at))
            else:
                raise SolverError(Say.no_such_turn(turn=number))
            self._state = state.mended(at, turn)
        return turn

    def restart(self) -> None:
        """Goes back to the start, and forgets the refusals that were not remembered."""
        with MOVING:
            self._state = GameState(self.rules, facts=self._state.facts)

    @public
    def refuse(self, word: str, *, remember: bool = False) -> list[Message]:
        """Notes that the game refused a word. `remember` bans it in this game for good.

        Returns notes on what else that did, such as deleting a saved tree.
        """
        refused, store, rules = self._word(word), self._store, self.rules
        with MOVING:
            self._state = self._state.refusing(refused)
        bans = (
            edits.edits_in_game(store, rules.dictionary, edits.BAN, rules.game) if remember else []
        )
        if not remember or refused in (ban.word for ban in bans):
            return []
        notes = edits.ban_words(store, self._dictionary, [word], rules.game).notes
        self._banned |= {refused}
        return notes

    @public
    def allow(self, word: str) -> None:
        """Takes a refusal back, and with it any ban that it made."""
        allowed = self._word(word)
        if allowed in self._banned:
            edits.clear_edits(self._store, self._dictionary, edits.BAN, [word], self.rules.game)
        with MOVING:
            self._state = replace(self._state, refused=self._state.refused - {allowed})
            self._banned -= {allowed}

    @public
    def mark_used(self) -> ChangedWords:
        """Records the solved boards' words as past answers of this game."""
        if not (secrets := [word for word in self._state.solutions if word]):
            raise SolverError(database.Say.nothing_solved())
        spelt = written(secrets, self.language)
        return edits.mark_used(self._store, self._dictionary, spelt, self.rules.game)

    @public
    def suggestions(
        self,
        count: int = 5,
        *,
        green: str = "",
        yellow: str = "",
        contains: str = "",
        exclude: str = "",
    ) -> list[Suggestion]:
        """The best next guesses. Raises NoCandidatesError, with the reason, if no word fits."""
        check_range("count", count, 1)
        situation = self._knowing(
            green=green, yellow=yellow, contains=contains, exclude=exclude
        )._situation()
        return hints.suggestions(situation, self._strategy, count, self._progress, self._openers)[0]

    @public
    def hint(
        self,
        count: int = 5,
        *,
        green: str = "",
        yellow: str = "",
        contains: str = "",
        exclude: str = "",
    ) -> Hint:
        """The suggestions, with each board's state and anything else worth knowing."""
        check_range("count", count, 1)
        state = self._knowing(green=green, yellow=yellow, contains=contains, exclude=exclude)._state
        situation, displays = fetch_with_displays(self._store, state)
        unlisted = dict.fromkeys(t.guess for t in situation.state.turns if t.guess not in displays)
        typos = [typo(situation, word, self._typed.get(word, word)) for word in unlisted]
        return hints.hint(
            situation, displays, typos, self._strategy, count, self._progress, self._openers
        )

    @public
    def nudge(self, step: int = 1, board: int | None = None) -> Nudge:
        """Help that names no word. Step 1 counts the words, 2 gives a letter and 3 one tile.

        By default it is about the board that is nearest to being solved.
        """
        check_range("step", step, 1, STEPS)
        check_range("board", board, 1, self.rules.boards)
        return nudge(self._situation(), step, board - 1 if board else None)

    @public
    def try_word(self, word: str) -> TriedWord:
        """Whether a word fits the marks, and how it compares with the best guess. Plays nothing."""
        idea, (situation, displays) = (
            self._word(word),
            fetch_with_displays(self._store, self._state),
        )
        if display := self._display(idea):
            displays[idea] = display
        is_banned = not fetch_display(self._store, situation.playable, idea)
        return tried_word(situation, idea, displays, is_banned, self._progress)

    @public
    def candidates(
        self,
        board: int | None = None,
        *,
        green: str = "",
        yellow: str = "",
        contains: str = "",
        exclude: str = "",
    ) -> list[ScoredWord]:
        """Every word that fits a board, counted from 1, best first.

        These narrow them: `green="1b,2c"`, `yellow="3a"`, `contains="a,b"` and `exclude="x,y"`.
        """
        return self._strategy.rank(
            *self._fitting(board, green=green, yellow=yellow, contains=contains, exclude=exclude)
        )

    @public
    def widened(
        self,
        board: int | None = None,
        *,
        green: str = "",
        yellow: str = "",
        contains: str = "",
        exclude: str = "",
    ) -> bool:
        """Whether `candidates` goes beyond the marked answers, as none of those fits."""
        return self._fitting(
            board, green=green, yellow=yellow, contains=contains, exclude=exclude, may_be_empty=True
        )[1].widened

    @public
    def candidates_sql(
        self,
        board: int | None = None,
        *,
        green: str = "",
        yellow: str = "",
        contains: str = "",
        exclude: str = "",
    ) -> str:
        """The query behind `candidates`, ready for DuckDB's shell."""
        fitting = self._fitting(
            board, green=green, yellow=yellow, contains=contains, exclude=exclude, may_be_empty=True
        )
        return self._strategy.candidates_sql(*fitting)

    @public
    def hint_sql(self) -> str:
        """The query behind `hint`; or, if the strategy scores outside SQL, one for each board."""
        return "" if self.solved else self._strategy.hint_sql(self._situation())

    @public
    def letters(self, board: int | None = None) -> list[LetterCount]:
        """How often each letter occurs among a board's candidates, the commonest first."""
        _, found = self._fitting(board)
        return [LetterCount(*row) for row in self._store.rows(letter_counts(found.selection))]

    @public
    def openers(
        self, count: int = 3, *, together: bool = False, keep: str | Sequence[str] = ()
    ) -> list[ScoredWord]:
        """A chain of first guesses that share no letter. It ends early if the letters run out.

        With `together`, or words to `keep`, it is the best set to play whatever the marks.
        """
        check_range("count", count, 1)
        start = fetch_situation(self._store, self._state.opening)
        check_open_boards(start)
        if (kept := self._opening_words(keep)) or together:
            check_range("count", count, max(len(kept), 1), max(self.rules.guesses - 1, 1))
            return best_set(start, count, kept, self._progress)
        return self._strategy.openers(start, count, self._progress)

    @public
    def review(self, secret: str | Sequence[str] = (), *, spoilers: bool = True) -> Review:
        """Rates each turn played so far against the `best` strategy.

        For a game that was not won, `secret` may give a word for each board.
        """
        state = self._state
        rated = review(self._store, state, self._words(secret), self._progress)
        return rated if spoilers else without_spoilers(rated, state)

    @public
    def save(
        self,
        secrets: str | Sequence[str] = (),
        *,
        day: date | str | None = None,
        replace: bool = False,
    ) -> PlayedGame:
        """Puts a game that is over into the record. Its secrets then count as past answers.

        For a lost game, `secrets` may give the open boards' words. It takes the place of that day's
        game with the same turns or secrets; and with `replace`, of that day's others too.
        """
        return save_game(self._store, self._entry(secrets, day), replace, self._progress)

    @public
    def standing(
        self, secrets: str | Sequence[str] = (), *, day: date | str | None = None
    ) -> Standing:
        """What the record holds of this game, and what `save` would meet there."""
        return standing_of(self._store, self._entry(secrets, day))

    @public
    def pick_secrets(self, seed: int | None = None) -> list[str]:
        """A likely secret for each board, for practice. None is offensive."""
        start = fetch_situation(
            self._store,
            self._state.opening
            if self.first_letter
            else GameState(replace(self.rules, first_letter=False)),
        )
        check_open_boards(start)
        return pick_secrets(start, seed)

    @public
    def practice(self, secrets: str | Sequence[str] = (), *, seed: int | None = None) -> Practice:
        """Lets the solver mark this game's guesses, by these secrets or by some that it picks."""
        listed = re.findall(r"[^,\s]+", secrets) if isinstance(secrets, str) else secrets
        return Practice(self, listed or self.pick_secrets(seed))

    @public
    def tree(
        self,
        opener: str | None = None,
        *,
        width: int | None = None,
        exact: bool = False,
        save: bool = False,
    ) -> Tree:
        """The best decision tree for this game's rules. On Ctrl-C, the best so far."""
        from solver.wordle.tree.search import search_tree

        start = fetch_situation(self._store, self._state.opening)
        first = self._word(opener) if opener else None
        found = search_tree(start, first, width, exact, self._progress)
        if save:
            save_tree(self._store, self.rules, found.nodes, found.total_guesses, found.proven)
        return found

    @public
    def bench(
        self,
        strategies: FilePath | Sequence[FilePath] = (),
        *,
        secrets: Listed | None = None,
        accepted: Listed | None = None,
        games: int | None = None,
        seed: int = 0,
        opener: str | Sequence[str] | None = None,
        **reading: Unpack[Reading],
    ) -> "list[WordleBench]":
        """Plays the same games under these rules with each strategy: this game's, or "all"."""
        from solver.wordle.bench import bench_wordle, schedule

        listed = [strategies] if isinstance(strategies, str | PathLike) else strategies
        names = [fspath(each) for each in listed] or [self._strategy_name]
        players = [*map(strategy_named, dict.fromkeys(STRATEGIES if names == ["all"] else names))]
        store, rules, first = self._store, self.rules, self._opening_words(opener or ())
        planned = schedule(
            store, rules, secrets, accepted, games, seed, first, reading, self._progress
        )
        return [bench_wordle(store, rules, player, planned, self._progress) for player in players]

    @property
    def _strategy(self) -> Strategy:
        return strategy_named(self._strategy_name)

    def _word(self, text: str) -> str:
        try:
            return parse_guess(text, self.language, self.rules.length)
        except SolverError as error:
            letter = error.fields.get("letter")
            if letter and (pointer := letters_of_other_game(self._store, text, letter, self.rules)):
                raise SolverError(pointer) from None
            raise

    def _turn(self, guess: str, marks: str | Sequence[str] | None, state: GameState) -> Turn:
        if marks is None:
            guess, marks = split_turn(guess)
        word, typed = self._word(guess), marks if isinstance(marks, str) else ",".join(marks)
        if state.solved:
            raise SolverError(Say.already_won(guess=guess))
        read = parse_marks(typed, word, state.solutions, self._notation, self.rules.colours)
        self._typed = {**self._typed, word: guess}
        return Turn(word, read)

    def _words(self, texts: str | Sequence[str]) -> list[str]:
        """One text may have several, with commas or spaces between."""
        listed = re.findall(r"[^,\s]+", texts) if isinstance(texts, str) else texts
        return [self._word(text) for text in listed]

    def _opening_words(self, texts: str | Sequence[str]) -> list[str]:
        words = list(dict.fromkeys(self._words(texts)))
        if len(words) > (most := max(self.rules.guesses - self.rules.boards, 1)):
            raise UsageError(Say.too_many_openers(count=len(words), most=most))
        return words

    def _entry(self, secrets: str | Sequence[str], day: date | str | None) -> Entry:
        return entry_of(contents(self._store), self._state, self._words(secrets), day)

    def _display(self, word: str) -> str | None:
        return fetch_display(self._store, playable(self._store, self._state).unbanned(), word)

    def _situation(self) -> Situation:
        return fetch_situation(self._store, self._state)

    def _knowing(self, **texts: str) -> Self:
        """A copy that also knows these facts, which are about the game's only board."""
        if any(texts.values()) and self.rules.boards > 1:
            raise UsageError(Say.facts_for_one_board())
        twin = self.__copy__()
        twin._state = self._state_with(texts)
        return twin

    def _state_with(self, texts: Mapping[str, str]) -> GameState:
        state = self._state
        return replace(state, facts=state.facts.extended(self.language, self.rules.length, **texts))

    def _fitting(
        self, board: int | None, *, may_be_empty: bool = False, **texts: str
    ) -> tuple[Situation, Candidates]:
        check_range("board", board, 1, self.rules.boards)
        situation = fetch_situation(self._store, self._state_with(texts))
        index = board - 1 if board else next(iter(situation.state.open_boards), 0)
        found = fetch_candidates(self._store, situation.playable, situation.state.known(index))
        if found.words or may_be_empty:
            return situation, found
        raise no_candidates(situation, index)


@public
def feedback(guess: str | Sequence[str], secret: str | Sequence[str]) -> str:
    """The marks that a guess earns, such as GBGBG for carro against certo.

    It compares the letters as they are. `Game.feedback` knows about case, accents and tiles.
    """
    if len(guess) != len(secret):
        raise SolverError(Say.unequal_lengths(guess=guess, secret=secret))
    return rule.feedback(guess, secret)
