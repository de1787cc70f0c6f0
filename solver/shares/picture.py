"""A screenshot's turns. Whatever is in doubt gets a note, and whatever cannot be is an error."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count

import numpy as np

from solver.db.dictionaries import contents
from solver.db.file.store import Store
from solver.db.word_arrays import Words, fetch_words
from solver.errors import SolverError, without_fix
from solver.messages import Marks, Message
from solver.messages.shares import Say
from solver.resources import FilePath
from solver.rules.feedback import feedback, is_win
from solver.rules.games import LONGEST, SHORTEST, GameState, Rules
from solver.rules.turns import SOLVED, Turn, parse_marks
from solver.shares.colours import is_unmarked, marks_of
from solver.shares.grid import Picture, TileRow
from solver.shares.letters import Alphabet
from solver.shares.reading import ReadPicture
from solver.shares.regions import open_picture
from solver.wordle.situation import playable

# On boards drawn in seven fonts that the sheet lacks, 99 tiles in 100 were within 0.07 of their
# letter, and 0.04 further from the next. Digits and signs were over 0.2 from any letter.
#: A word that is only this much further than the nearest letters is named; at half of it, taken.
_CLOSE = 0.03
#: Further than this from every letter, a tile is blurred or shows something else.
_UNLIKE = 0.15
#: A board whose tile is this much nearer to another letter shows another word.
_OTHER_LETTER = 0.05
#: What shows of a covered letter makes a word e times less likely for each such distance.
_COVERED_STEP = 0.002
#: A word with this share of the likeliest one's chance is named too.
_RIVAL = 0.01


def read_picture(store: Store, rules: Rules, picture: FilePath | bytes) -> ReadPicture:
    """If it does not fit this game, says which of the user's games, or which length, it fits."""
    seen = Picture(open_picture(picture))
    try:
        read = _read(store, rules, seen)
    except SolverError as error:
        if not (offer := _other_game(store, rules, seen) or _other_length(rules, seen)):
            raise
        reason = error.message if "colours" in error.fields else without_fix(error)
        both = replace(Say.reason_and_offer, code=error.code)
        raise SolverError(
            both(**{**error.fields, **offer.fields}, reason=reason, offer=offer)
        ) from None
    if not _is_of_language(store, rules, read) and (other := _other_game(store, rules, seen)):
        read.notes.append(other)
    return read


def _is_of_language(store: Store, rules: Rules, read: ReadPicture) -> bool:
    """Whether the game's dictionary has most of the guesses."""
    words = fetch_words(store, playable(store, GameState(rules)).unbanned())
    return bool((words.rows_of(words.alike([turn.guess for turn in read.turns])) >= 0).mean() > 0.5)


def _other_game(store: Store, rules: Rules, picture: Picture) -> Message | None:
    held = contents(store)
    games = [each for each in held.games.values() if each.dictionary in held.dictionaries]
    for other in sorted(games, key=lambda each: each.dictionary != rules.dictionary):
        with suppress(SolverError):
            if other != rules and _is_of_language(store, other, _read(store, other, picture)):
                return Say.picture_of_other_game(game=other.game)
    return None


def _other_length(rules: Rules, picture: Picture) -> Message | None:
    """A lone short row may be only part of a longer one."""
    for length in () if picture.boards(rules)[0] else range(LONGEST, SHORTEST - 1, -1):
        boards, _ = picture.boards(replace(rules, length=length))
        if sum(row.is_legible for board in boards for row in board) > (length < rules.length):
            return Say.picture_of_other_length(letters=length)
    return None


def _read(store: Store, rules: Rules, picture: Picture) -> ReadPicture:
    state = GameState(replace(rules, hard=False, first_letter=False))
    listed = playable(store, state).unbanned()
    speller = _Speller(fetch_words(store, listed), rules)
    boards, left_out = _marked_boards(picture, rules)
    marks, notes = marks_of([row for board in boards for row in board if row.is_legible], rules)
    for number in count(1):
        rows = [board[number - 1] if number <= len(board) else None for board in boards]
        if not (shown := [row for row in rows if row]):
            break
        whole = [row for row in shown if row.is_whole]
        guess, doubt = "", None
        if all(row.is_legible for row in shown) and whole:
            guess, doubt = speller.word(whole, number)
        elif shown[0].is_legible and rules.boards == 1 and not shown[0].is_hollow:
            last = boards[0][-1]
            is_won = last.is_whole and is_win(marks[last])
            secret = speller.word([last], number)[0] if is_won else ""
            guess, doubt = speller.covered_word(shown[0], marks[shown[0]], secret, number)
        if not guess:
            notes.append(Say.row_left_out(row=number))
            continue
        state = _played(state, guess, [marks[row] if row else SOLVED for row in rows], number)
        notes += [doubt] if doubt else []
    if not state.turns:
        raise SolverError(Say.no_board(length=rules.length))
    for board, won in enumerate(state.solutions):
        if won:
            fits = all(feedback(guess, won) == seen for guess, seen in state.rows(board))
        else:
            fits = bool(fetch_words(store, listed.fitting(state.known(board))))
        if not fits:
            notes.append(Say.marks_fit_nothing(dictionary=rules.dictionary, board=board + 1))
    return ReadPicture(list(state.turns), notes + left_out)


def _marked_boards(picture: Picture, rules: Rules) -> tuple[list[list[TileRow]], list[Message]]:
    """The boards without the row that is being typed, and notes on what is left out."""
    boards, may_be_cropped = picture.boards(rules)
    typed = [board for board in boards if is_unmarked(board[-1], boards, rules)]
    notes = [Say.row_not_marked(row=len(board)) for board in typed[:1]]
    marked = [rows for board in boards if (rows := board[:-1] if board in typed else board)]
    if not marked:
        raise SolverError(Say.no_board(length=rules.length))
    if len(marked) != rules.boards:
        raise SolverError(Say.boards_in_picture(count=len(marked), boards=rules.boards))
    if may_be_cropped and not marked[0][0].is_cut:
        notes.append(Say.rows_may_be_above())
    return marked, notes


def _played(state: GameState, guess: str, marks: Sequence[str], row: int) -> GameState:
    seen = ",".join(marks)
    impossible = SolverError(Say.impossible_row(row=row, guess=guess, marks=Marks(seen)))
    if state.solved:
        raise impossible
    try:
        return state.played(Turn(guess, parse_marks(seen, guess, state.solutions)))
    except SolverError:
        raise impossible from None


class _Speller:
    """Reads a row by its letters. The dictionary only settles a near tie, and then says so."""

    def __init__(self, words: Words, rules: Rules) -> None:
        self._words, self._weights = words.all_words(), words.weights
        alphabet = Alphabet(words.language, "".join(self._words))
        self._alphabet, self._dictionary = alphabet, rules.dictionary
        places = {letter: at for at, letter in enumerate(alphabet.letters)}
        spelt = [places[letter] for letter in "".join(self._words)]
        self._spelt = np.array(spelt, int).reshape(-1, rules.length)

    def word(self, rows: Sequence[TileRow], number: int) -> tuple[str, Message | None]:
        """The guess that the same row of several boards shows, and any doubt about it."""
        on_boards = np.array([self._alphabet.distances(row.tiles) for row in rows])
        distances = on_boards.mean(axis=0)
        tiles, nearest = np.arange(len(distances)), distances.argmin(axis=1)
        if (on_boards[:, tiles, nearest] - on_boards.min(axis=2)).max() > _OTHER_LETTER:
            raise SolverError(Say.boards_differ(row=number))
        seen = "".join(self._alphabet.letters[at] for at in nearest)
        further = distances[tiles, self._spelt].sum(axis=1) - distances[tiles, nearest].sum()
        close = [self._words[at] for at in np.argsort(further)[:2] if further[at] < _CLOSE]
        guess = close[0] if close and further.min() < _CLOSE / 2 else seen
        about = {"row": number, "guess": guess}
        if any(row.is_cut for row in rows):
            return guess, Say.row_cut_off(**about)
        if distances.min(axis=1).max() > _UNLIKE:
            return guess, Say.row_unclear(**about)
        if others := [word for word in (seen, *close) if word != guess]:
            return guess, Say.row_ambiguous(**about, other=others[0])
        return guess, None if close else Say.row_not_listed(**about, dictionary=self._dictionary)

    def covered_word(
        self, row: TileRow, marks: str, secret: str, number: int
    ) -> tuple[str, Message | None]:
        """The likeliest word with the letters that show, and these marks if the secret is known."""
        is_hidden = np.array([tile.hidden is not None for tile in row.tiles])
        distances = self._alphabet.distances(row.tiles)
        further = (distances - distances.min(axis=1, keepdims=True))[
            np.arange(len(is_hidden)), self._spelt
        ]
        odds = np.log(self._weights) - further[:, is_hidden].sum(axis=1) / _COVERED_STEP
        fitting = [
            at
            for at in np.flatnonzero(further[:, ~is_hidden].sum(axis=1) < _CLOSE)
            if not secret or feedback(self._words[at], secret) == marks
        ]
        if not fitting:
            return "", None
        fitting.sort(key=lambda at: -odds[at])
        least = odds[fitting[0]] + np.log(_RIVAL)
        guess, *others = [self._words[at] for at in fitting[:4] if odds[at] >= least]
        told = Say.row_covered_ambiguous if others else Say.row_covered
        return guess, told(row=number, guess=guess, others=others)
