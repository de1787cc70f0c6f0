"""Whether a wrong tile or a missing word explains a board better than the words that fit.

A weight is a word's chance of being the secret before any marks. So the words that fit are weighed
against those that would fit but for one tile, and against the words in use that the dictionary
lacks. Where no word fits, the same search gives the corrections.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from solver.db.word_arrays import Words, fetch_words
from solver.errors import SolverError
from solver.messages import Marks, Message
from solver.messages.games import Say
from solver.rules.feedback import COLOURS
from solver.rules.games import GameState
from solver.rules.turns import Row, Turn
from solver.wordle.arrays.marks import Integers, marks_matrix, marks_number, marks_text
from solver.wordle.results import Correction, Doubt
from solver.wordle.situation import Situation
from solver.wordle.spellings import words_in_use

#: The chance that one given tile was given one given wrong colour. The benchmark `doubt` chose it:
#: a higher one catches more slips, and doubts more games that have none. The boards share it.
_SLIP = 1 / 70
#: Each row after the second counts so much of the one before: it repeats more that is known,
#: against which the player checks it.
_LATER = 0.7
#: The weight of a common word that the dictionary lacks, as a share of the heaviest word's.
_MISSING = 1 / 1000
#: What a word keeps of its weight where others are marked as the possible secrets.
_UNMARKED = 1 / 10_000
#: The words one tile away seldom weigh more than so many times the probes among them.
_BEYOND_PROBES = 2
#: A common word weighs about 1. Words that weigh more than this are all but never outweighed.
_AMPLE = 2
_MOST_CORRECTIONS = 4


class _Slip(NamedTuple):
    correction: Correction
    #: The tile that differs, counted from 0.
    tile: int
    words: int
    weight: float


@dataclass(frozen=True)
class Evidence:
    """The ways to explain one board, counted from 0."""

    board: int
    fitting: float = 1.0
    #: The likeliest first.
    slips: list[_Slip] = field(default_factory=list)
    missing: dict[str, float] = field(default_factory=dict)

    @property
    def against(self) -> float:
        return sum(slip.weight for slip in self.slips) + sum(self.missing.values())

    @property
    def is_in_doubt(self) -> bool:
        return self.against > self.fitting

    @property
    def trust(self) -> float:
        """The chance that the secret is a word that fits. It is 1 short of doubt."""
        return self.fitting / (self.fitting + self.against) if self.is_in_doubt else 1.0


def weigh_boards(situation: Situation) -> list[Evidence]:
    return [weigh(situation, board) for board in situation.state.open_boards]


def weigh(situation: Situation, board: int) -> Evidence:
    state, store = situation.state, situation.store
    found = situation.candidates[state.open_boards.index(board)]
    fitting = float(found.words.weights.sum()) * (_UNMARKED if found.widened else 1)
    slip = _SLIP / state.rules.boards
    if not state.turns or (state.is_practice and fitting) or fitting > _AMPLE:
        return Evidence(board)
    # Fetching all the words is slow. The probes are at hand, and have most of their weight.
    probes = situation.probes
    if state.rules.hard:  # Its own all keep to the marks.
        probes = fetch_words(store, replace(situation.playable, probes_only=True))
    if fitting > _MISSING and probes:
        is_near = _wrong_tiles(state.rows(board), probes).sum(axis=0) == 1
        if fitting > slip * _BEYOND_PROBES * probes.weights[is_near].sum():
            return Evidence(board)
    pool = situation.playable.fitting(state.facts.present & state.given)
    words = fetch_words(store, pool)
    weights = words.weights
    if pool.dictionary.answer_count:
        answers = fetch_words(store, replace(pool, answers_only=True))
        weights = weights * np.where(answers.rows_of(words) < 0, _UNMARKED, 1)
    slips = sorted(
        _slips(state, board, replace(words, weights=weights * slip)),
        key=lambda each: -round(each.weight, 15),
    )
    evidence, most = Evidence(board, fitting, slips), _MISSING * weights.max(initial=0)
    if not fitting or not (evidence.is_in_doubt or fitting < most):
        return evidence
    # As for a word of the dictionary, the chance is one half at Zipf 3, and then levels off.
    in_use = words_in_use(situation, board).items()
    return replace(evidence, missing={w: most / (1 + math.exp(6 - 2 * zipf)) for w, zipf in in_use})


def _wrong_tiles(rows: Sequence[Row], words: Words) -> Integers:
    """For each row and word, how many of the marks would be wrong if that were the secret."""
    earned = marks_matrix(words.alike([guess for guess, _ in rows]).letters, words.letters)
    typed = np.array([[marks_number(marks)] for _, marks in rows])
    places = 3 ** np.arange(len(rows[0][0]))[:, None, None]
    wrong: Integers = (earned // places % 3 != typed // places % 3).sum(axis=0)
    return wrong


def _slips(state: GameState, board: int, words: Words) -> Iterator[_Slip]:
    """Each change of one tile that leaves words, and that the later turns allow."""
    if not words:
        return
    wrong = _wrong_tiles(rows := state.rows(board), words)
    is_near = wrong.sum(axis=0) == 1
    for at, (guess, typed) in enumerate(rows):
        near = words.take(np.flatnonzero(is_near & (wrong[at] == 1)))
        earned = marks_matrix(words.alike([guess]).letters, near.letters)[0] if near else []
        for number in np.unique(earned):
            marks, left = marks_text(int(number), len(guess)), near.take(earned == number)
            tile = next(tile for tile, mark in enumerate(marks) if mark != typed[tile])
            correction = Correction(at + 1, board + 1, guess, marks, left.likeliest(1)[0].display)
            weight = float(left.weights.sum()) * _LATER ** max(at - 1, 0)
            with suppress(SolverError):
                state.mended(*_as_turn(state, correction))
                yield _Slip(correction, tile, len(left), weight)


def _as_turn(state: GameState, correction: Correction) -> tuple[int, Turn]:
    marks = list(state.turns[correction.turn - 1].marks)
    marks[correction.board - 1] = correction.marks
    return correction.turn - 1, Turn(correction.guess, tuple(marks))


def _on_offer(doubted: Sequence[Evidence]) -> list[_Slip]:
    """By their chances, which on each board are shares of all that explains it."""
    chances = {
        slip: slip.weight / (each.fitting + each.against) for each in doubted for slip in each.slips
    }
    return sorted(chances, key=lambda slip: -round(chances[slip], 12))[:_MOST_CORRECTIONS]


def as_doubt(doubted: Sequence[Evidence]) -> Doubt | None:
    spellings = list(dict.fromkeys(word for each in doubted for word in each.missing))
    return Doubt([slip.correction for slip in _on_offer(doubted)], spellings) if doubted else None


def corrected(situation: Situation, number: int) -> tuple[int, Turn]:
    """Which turn the correction of that number changes, counted from 0, and to what."""
    evidence = weigh_boards(situation)
    dead_ends = [each for each in evidence if not each.fitting]
    slips = _on_offer(dead_ends[:1] or [each for each in evidence if each.is_in_doubt])
    if not 1 <= number <= len(slips):
        raise SolverError(Say.no_such_correction(number=number))
    return _as_turn(situation.state, slips[number - 1].correction)


def offered(doubted: Sequence[Evidence], *, spoils: bool) -> list[Message]:
    """The corrections, with the numbers that `corrected` takes."""
    told = []
    for number, (correction, tile, count, _) in enumerate(_on_offer(doubted), 1):
        turn, board, guess, marks, likeliest = vars(correction).values()
        about = {"number": number, "turn": turn, "board": board, "guess": guess, "count": count}
        about |= {"marks": Marks(marks), "position": tile + 1, "letter": guess[tile]}
        about |= {"colour": COLOURS[marks[tile]]}
        told.append(
            Say.correction(**about, example=likeliest) if spoils else Say.quiet_correction(**about)
        )
    return told


def warnings(state: GameState, evidence: Sequence[Evidence], spoils: bool = True) -> list[Message]:
    """One for each board that is in doubt. Without `spoils`, they name no word."""
    doubted = [each for each in evidence if each.is_in_doubt]
    corrections, dictionary, told = offered(doubted, spoils=spoils), state.rules.dictionary, []
    for each in doubted:
        own = [text for text in corrections if text.fields["board"] == each.board + 1]
        words = list(each.missing) if spoils else []
        lacking = Say.words_in_use_fit if words else Say.word_may_be_missing
        reasons = lacking(dictionary=dictionary, words=words)
        if own:
            reasons = Say.both_reasons(first=Say.tile_may_be_wrong(corrections=own), second=reasons)
        text = Say.doubt_of_board if state.rules.boards > 1 else Say.doubt_of_marks
        told.append(text(board=each.board + 1, reasons=reasons, corrections=own, spellings=words))
    return told
