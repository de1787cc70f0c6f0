"""Rating guesses: how good each one of a game was, how kind its marks, and a player's own idea."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, pairwise
from statistics import fmean

import numpy as np

from solver.db.file.store import Store
from solver.db.word_arrays import Words, fetch_words
from solver.errors import NoCandidatesError, SolverError, UsageError
from solver.messages import Marks, Message, record
from solver.messages.games import Say
from solver.progress import Progress, silent
from solver.rules.constraints import Constraints, from_row
from solver.rules.feedback import feedback
from solver.rules.games import GameState
from solver.wordle.arrays.outlook import luck, with_outlook
from solver.wordle.diagnosis import check_open_boards, doubtful_wins, no_candidates
from solver.wordle.results import Review, ReviewedTurn, ScoredWord, Suggestion, TriedWord
from solver.wordle.situation import Candidates, Situation, fetch_situations
from solver.wordle.strategies.registry import BEST

#: By a state and its words' weights: the best guess, and what each guess compared with it scores.
Verdicts = dict[Hashable, tuple[str, dict[str, list[float]]]]
#: So many games are fetched while the file is open once.
_GAMES_A_FETCH = 16


def review(store: Store, end: GameState, given: Sequence[str], progress: Progress) -> Review:
    """`given` has each board's secret, or is empty: then only the solved boards' are known."""
    if not end.turns:
        raise SolverError(Say.nothing_to_review())
    secrets = checked_secrets(end, given) if given else end.solutions
    found = fetch_situations(store, _steps(end))
    listed = fetch_words(store, found[0].playable.unbanned())
    displays = dict(zip(listed.all_words(), listed.displays, strict=True))
    turns = _reviewed_turns(found, secrets, listed, displays, {}, progress)
    notes = [
        Say.secret_rated_as_rare(word=secret, dictionary=end.rules.dictionary)
        for secret in dict.fromkeys(secrets)
        if secret and secret not in displays
    ]
    notes += doubtful_wins(end)
    dead_ends = [board for board in end.open_boards if not turns[-1].boards_after[board]]
    notes += [no_candidates(found[-1], board).args[0] for board in dead_ends]
    return Review(turns, end.won, *_means(turns), end.lost, notes)


def ratings(
    store: Store, games: Sequence[tuple[GameState, Sequence[str]]], progress: Progress
) -> list[tuple[float | None, float | None]]:
    """Each game's skill and luck, as in its review. Turns that games share are judged once."""
    verdicts: Verdicts = {}
    rated: list[tuple[float | None, float | None]] = [(None, None)] * len(games)
    # In this order, the games of a batch share most.
    order = sorted(range(len(games)), key=lambda at: repr(games[at][0]))
    for done in range(0, len(games), _GAMES_A_FETCH):
        progress(record.Say.rating_games(), done / len(games))
        steps = {at: _steps(games[at][0]) for at in order[done : done + _GAMES_A_FETCH]}
        states = list(dict.fromkeys(chain.from_iterable(steps.values())))
        situations = dict(zip(states, fetch_situations(store, states), strict=True))
        for at, each in steps.items():
            found, known = [situations[state] for state in each], games[at][1] or each[-1].solutions
            listed = fetch_words(store, found[0].playable.unbanned())
            with suppress(NoCandidatesError):  # A slip spoils the rating, not the record.
                rated[at] = _means(_reviewed_turns(found, known, listed, {}, verdicts, silent))
    return rated


def _steps(end: GameState) -> list[GameState]:
    return [end.rewound(at) for at in range(len(end.turns) + 1)]


def _reviewed_turns(
    found: Sequence[Situation],
    secrets: Sequence[str | None],
    listed: Words,
    displays: Mapping[str, str],
    verdicts: Verdicts,
    progress: Progress,
) -> list[ReviewedTurn]:
    situations, turns = [_with_secrets(each, secrets, listed) for each in found], []
    for at, (before, after) in enumerate(pairwise(situations)):
        progress(Say.reviewing(), at / (len(found) - 1))
        check_open_boards(before)
        # The opener is cached for the words as they are, and one more secret does not change it.
        asked = found[0] if at == 0 and found[0].candidates[0].words else before
        guess = after.state.turns[-1].guess
        key = asked.state, *(each.words.weights.sum() for each in asked.candidates)
        if key not in verdicts:
            (best,) = BEST.choose([asked], progress)
            verdicts[key] = best, {best: [0.0, 0.0]}
        best, scores = verdicts[key]
        if guess not in scores:
            scores[guess] = BEST.compare(asked, [best, guess])
        turns.append(_reviewed(before, after, best, scores[guess], displays))
    return turns


def _means(turns: Sequence[ReviewedTurn]) -> tuple[float, float]:
    return round(fmean(t.skill for t in turns), 1), round(fmean(t.luck for t in turns), 1)


def skill_of(situation: Situation, guess: str, best: str) -> float:
    """100, less a point for each hundredth of a guess that it is expected to cost more."""
    return _skill(*BEST.compare(situation, [best, guess]))


def _skill(best_score: float, score: float) -> float:
    return round(100 * min(max(1 - (best_score - score), 0.0), 1.0), 1)


def without_spoilers(rated: Review, end: GameState) -> Review:
    """It names no word that may be the secret of a board that is still open."""

    def hidden(turn: ReviewedTurn) -> ReviewedTurn:
        is_safe = all(end.known(board).broken_by(turn.best) for board in end.open_boards)
        return turn if is_safe else replace(turn, best="", best_display="")

    notes = [] if end.open_boards else rated.notes
    return replace(rated, turns=list(map(hidden, rated.turns)), notes=notes)


def checked_secrets(end: GameState, secrets: Sequence[str]) -> Sequence[str | None]:
    """One for each board. They may be given for the open boards alone."""
    rules = end.rules
    if len(secrets) == len(end.open_boards):
        given = iter(secrets)
        secrets = [solved or next(given) for solved in end.solutions]
    if len(secrets) != rules.boards:
        raise UsageError(Say.secret_count(game=rules.game, count=rules.boards, given=len(secrets)))
    for board, secret in enumerate(secrets):
        for guess, marks in end.rows(board):
            if feedback(guess, secret) != marks:
                raise SolverError(
                    Say.secret_misfits(secret=secret, guess=guess, marks=Marks(marks))
                )
    return secrets


def _with_secrets(situation: Situation, secrets: Sequence[str | None], listed: Words) -> Situation:
    """A secret was a candidate all along, even if it is now banned or used, or is not listed."""
    boards: dict[Constraints, Candidates] = {}
    for board, candidates in zip(situation.state.open_boards, situation.candidates, strict=True):
        known = situation.state.known(board)
        fitting = [secret for secret in secrets if secret and not known.broken_by(secret)]
        words = _weighed(fitting, listed).joined(candidates.words)
        boards.setdefault(known, replace(candidates, words=words))
    shared = [boards[situation.state.known(board)] for board in situation.state.open_boards]
    return replace(situation, candidates=shared)


def _weighed(secrets: Sequence[str], listed: Words) -> Words:
    """The secrets with their own weights. One that is not listed is as rare as the rarest word."""
    words = listed.alike(secrets)
    rows = listed.rows_of(words)
    rare = replace(words, weights=np.full(len(words), listed.weights.min(initial=1)))
    return listed.take(rows[rows >= 0]).joined(rare)


def _reviewed(
    before: Situation,
    after: Situation,
    best: str,
    scores: Sequence[float],
    displays: Mapping[str, str],
) -> ReviewedTurn:
    turn, (best_score, score) = after.state.turns[-1], scores
    best = turn.guess if score >= best_score - 1e-9 else best
    boards = zip(before.state.open_boards, before.candidates, strict=True)
    return ReviewedTurn(
        guess=turn.guess,
        marks=list(turn.marks),
        before=sum(_counts(before)),
        after=sum(_counts(after)),
        best=best,
        skill=_skill(best_score, score),
        luck=round(100 * fmean(luck(turn.guess, turn.marks[at], b.words) for at, b in boards), 1),
        display=displays.get(turn.guess, turn.guess),
        best_display=displays.get(best, best),
        boards_before=_counts(before),
        boards_after=_counts(after),
    )


def _counts(situation: Situation) -> list[int]:
    boards = dict(zip(situation.state.open_boards, situation.candidates, strict=True))
    return [
        len(boards[at].words) if at in boards else 0 for at in range(situation.state.rules.boards)
    ]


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
    if state.given.broken_by(word):
        messages.append(Say.other_first_letter(guess=shown, letter=state.first_letter))
    elif illegal:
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
