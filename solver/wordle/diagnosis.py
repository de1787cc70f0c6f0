"""Saying why no word fits: which turns conflict, and which one tile may have been mistyped."""

from collections.abc import Iterator, Sequence

from solver.db.dead_ends import OtherMarks, fetch_dead_end
from solver.db.situation import Situation
from solver.errors import NoCandidatesError
from solver.messages import Marks, Message
from solver.messages.games import Say
from solver.rules.feedback import COLOURS, feedback
from solver.rules.state import GameState
from solver.rules.turns import Row

_MOST_CORRECTIONS = 4


def check_open_boards(situation: Situation, *, spoils: bool = True) -> None:
    """Without `spoils`, the error names no word that may be the secret."""
    for board, candidates in zip(situation.state.open_boards, situation.candidates, strict=True):
        if not candidates.words:
            raise no_candidates(situation, board, spoils=spoils)


def no_candidates(situation: Situation, board: int, *, spoils: bool = True) -> NoCandidatesError:
    rules, rows = situation.state.rules, situation.state.rows(board)
    found, several = fetch_dead_end(situation.store, situation.playable, rows), rules.boards > 1
    where = {"dictionary": rules.dictionary, "board": board + 1}
    if not found.has_words:
        return NoCandidatesError(Say.no_word_of_length(**where, length=rules.length))
    conflict = [
        Say.conflicting_turn(turn=at + 1, guess=rows[at][0], marks=Marks(rows[at][1]))
        for at in found.conflict
    ]
    if not spoils:
        text = Say.no_word_fits_board_quietly if several else Say.no_word_fits_quietly
        return NoCandidatesError(text(**where, conflict=conflict))
    if found.banned:
        text = Say.only_banned_fit_board if several else Say.only_banned_fit
        return NoCandidatesError(text(**where, words=found.banned, word=found.banned[0]))
    corrections = list(_corrections(rows, found.other_marks))[:_MOST_CORRECTIONS]
    if corrections:
        text = Say.likely_slip_board if several else Say.likely_slip
    else:
        text = Say.no_word_fits_board if several else Say.no_word_fits
    from solver.wordle.spellings import likely_spellings

    spellings = likely_spellings(situation, board)
    otherwise = Say.secret_may_be_spelt(words=spellings) if spellings else Say.secret_not_listed()
    found_out = {"conflict": conflict, "corrections": corrections, "spellings": spellings}
    return NoCandidatesError(text(**where, **found_out, otherwise=otherwise))


def _corrections(rows: Sequence[Row], others: Sequence[OtherMarks]) -> Iterator[Message]:
    """The other marks that differ in one tile, those that leave the most weight first."""
    for other in sorted(others, key=lambda each: (-round(each.weight, 9), each.turn, each.marks)):
        guess, typed = rows[other.turn]
        changed = [tile for tile, mark in enumerate(other.marks) if mark != typed[tile]]
        if len(changed) == 1:
            (tile,) = changed
            yield Say.correction(
                turn=other.turn + 1,
                guess=guess,
                marks=Marks(other.marks),
                position=tile + 1,
                letter=guess[tile],
                colour=COLOURS[other.marks[tile]],
                count=other.words,
                example=other.likeliest,
            )


def doubtful_wins(state: GameState) -> Iterator[Message]:
    """Notes on winning words that earlier marks ruled out, as when another word was played."""
    for board, secret in enumerate(state.solutions):
        for guess, marks in state.rows(board):
            if secret and feedback(guess, secret) != marks:
                yield Say.doubtful_win(secret=secret, guess=guess, marks=Marks(marks))
                break
