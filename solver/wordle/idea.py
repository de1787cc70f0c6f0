"""Judging a word that the player has thought of, without naming a better one."""

from collections.abc import Iterator, Mapping

from solver.db.situation import Situation
from solver.errors import SolverError
from solver.messages import Message
from solver.messages.games import Say
from solver.progress import Progress
from solver.rules.constraints import from_row
from solver.rules.state import GameState
from solver.wordle.arrays.outlook import with_outlook
from solver.wordle.diagnosis import check_open_boards
from solver.wordle.results import ScoredWord, Suggestion, TriedWord
from solver.wordle.review import skill_of
from solver.wordle.strategies.registry import BEST

#: The least skill that earns each verdict.
_VERDICTS = ((99.5, Say.idea_best), (90, Say.idea_good), (60, Say.idea_fair), (0, Say.idea_weak))


def tried_word(
    situation: Situation,
    word: str,
    displays: Mapping[str, str],
    is_banned: bool,
    progress: Progress,
) -> TriedWord:
    """`displays` has the real spellings of the word and the guesses, if they are listed."""
    state, shown = situation.state, displays.get(word, word)
    if state.solved:
        raise SolverError(Say.nothing_to_solve())
    check_open_boards(situation, spoils=False)
    best = BEST.suggest(situation, 1, progress)[0]
    boards = [each.words for each in situation.candidates]
    yours, theirs = with_outlook([ScoredWord(word, shown, 0), best], boards)
    skill, illegal = skill_of(situation, word, best.word), state.required.broken_by(word)
    messages = [_fit(state, board, word, displays) for board in state.open_boards if state.turns]
    if word not in displays:
        messages.append(Say.idea_not_listed(word=word, dictionary=state.rules.dictionary))
    elif is_banned:
        messages.append(Say.idea_banned(word=shown))
    if illegal:
        messages.append(Say.idea_illegal(word=shown, reason=illegal))
    else:
        messages += _comparison(skill, yours, theirs)
    return TriedWord(
        word=word,
        display=shown,
        fits=any(not state.known(board).broken_by(word) for board in state.open_boards),
        listed=word in displays,
        legal=not illegal,
        skill=0.0 if illegal else skill,
        expected_left=yours.expected_left,
        best_expected_left=theirs.expected_left,
        messages=messages,
    )


def _fit(state: GameState, board: int, word: str, displays: Mapping[str, str]) -> Message:
    shown, several = displays.get(word, word), state.rules.boards > 1
    for guess, marks in state.rows(board):
        if reason := from_row(guess, marks).broken_by(word):
            text = Say.idea_misfits_board if several else Say.idea_misfits
            return text(
                word=shown, board=board + 1, guess=displays.get(guess, guess), reason=reason
            )
    return (Say.idea_fits_board if several else Say.idea_fits)(word=shown, board=board + 1)


def _comparison(skill: float, yours: Suggestion, best: Suggestion) -> Iterator[Message]:
    verdict = next(text for least, text in _VERDICTS if skill >= least)
    yield verdict(skill=round(skill))
    # Skill weighs more than these counts do, so they are told only where they explain it.
    left, least = round(yours.expected_left), max(round(best.expected_left), 1)
    if verdict is not Say.idea_best and left > least:
        yield Say.idea_leaves(yours=left, best=least)
