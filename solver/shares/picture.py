"""A screenshot's turns. Whatever is in doubt gets a note, and whatever cannot be is an error."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

import numpy as np

from solver.db.file.store import Store
from solver.db.word_arrays import fetch_words
from solver.errors import SolverError
from solver.messages import Marks, Message
from solver.messages.shares import Say
from solver.resources import FilePath
from solver.rules.feedback import feedback
from solver.rules.games import GameState, Rules
from solver.rules.turns import SOLVED, Turn, parse_marks
from solver.shares.colours import is_unmarked, marks_of
from solver.shares.grid import TileRow, find_boards
from solver.shares.letters import Alphabet, Floats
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


def read_picture(store: Store, rules: Rules, picture: FilePath | bytes) -> ReadPicture:
    state = GameState(replace(rules, hard=False))
    listed = playable(store, state).unbanned()
    alphabet = Alphabet(listed.dictionary.profile)
    boards, left_out = _marked_boards(picture, rules)
    marks, notes = marks_of([row for board in boards for row in board if row.is_legible])
    speller = _Speller(alphabet, fetch_words(store, listed).all_words(), rules)
    for number in count(1):
        rows = [board[number - 1] if number <= len(board) else None for board in boards]
        if not (shown := [row for row in rows if row]):
            break
        if not all(row.is_legible for row in shown):
            notes.append(Say.row_left_out(row=number))
            continue
        guess, doubt = speller.word(shown, number)
        state = _played(state, guess, [marks[row] if row else SOLVED for row in rows], number)
        notes += [doubt] if doubt else []
    if not state.turns:
        raise SolverError(Say.no_board(length=rules.length))
    for board, secret in enumerate(state.solutions):
        if secret:
            fits = all(feedback(guess, secret) == seen for guess, seen in state.rows(board))
        else:
            fits = bool(fetch_words(store, listed.fitting(state.known(board))))
        if not fits:
            notes.append(Say.marks_fit_nothing(dictionary=rules.dictionary, board=board + 1))
    return ReadPicture(list(state.turns), notes + left_out)


def _marked_boards(
    picture: FilePath | bytes, rules: Rules
) -> tuple[list[list[TileRow]], list[Message]]:
    """The boards without the row that is being typed, and notes on what is left out."""
    boards, may_be_cropped = find_boards(open_picture(picture), rules)
    earlier = [row for board in boards for row in board[:-1] if row.is_legible]
    typed = [board for board in boards if is_unmarked(board[-1], earlier)]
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

    def __init__(self, alphabet: Alphabet, words: list[str], rules: Rules) -> None:
        self._alphabet, self._words, self._dictionary = alphabet, words, rules.dictionary
        places = {letter: at for at, letter in enumerate(alphabet.letters)}
        spelt = [places[letter] for letter in "".join(words)]
        self._spelt = np.array(spelt, int).reshape(-1, rules.length)

    def word(self, rows: Sequence[TileRow], number: int) -> tuple[str, Message | None]:
        """The guess that the same row of several boards shows, and any doubt about it."""
        on_boards = np.array([self._distances(row) for row in rows])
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

    def _distances(self, row: TileRow) -> Floats:
        inks = [tile.ink for tile in row.tiles if tile.ink is not None]
        return self._alphabet.distances(inks, [tile.region.top for tile in row.tiles])
