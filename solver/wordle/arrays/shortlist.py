"""From the words in play to the guesses and secrets that a turn has time to compare."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from solver.db.situation import Situation
from solver.db.word_arrays import Words
from solver.wordle.arrays.choice import OPENER, SEVERAL_BOARDS, TURN, Choice, Guesses, Secrets
from solver.wordle.arrays.screening import promising

_FEWEST_GUESSES = 200


def choice_in(situation: Situation, count: int = 1, compared: Sequence[str] = ()) -> Choice:
    """At least `count` guesses, if there are so many. Any `compared` are the ones looked into."""
    state, boards = situation.state, [each.words for each in situation.candidates]
    effort = (TURN if len(boards) == 1 else SEVERAL_BOARDS) if state.turns else OPENER
    # With no guess to spare, or nothing left to learn, only a candidate makes sense.
    must_hit = 0 < state.left <= len(boards) or max(map(len, boards)) == 1
    polite = [without_offence(board) for board in dict.fromkeys(boards)]
    guesses = unplayed_guesses(
        situation, polite if must_hit else [*polite, situation.probes], compared
    )
    thinned = {
        board: Secrets.among(board).thinned(effort.secrets) for board in dict.fromkeys(boards)
    }
    distinct = list(thinned.values())
    most = max(count, _FEWEST_GUESSES, effort.cells // sum(map(len, distinct)))
    rows, follow_ups = (promising(guesses, distinct, n) for n in (most, effort.follow_ups))
    wanted = guesses.words.rows_of(guesses.words.alike(compared))
    rows = np.union1d(rows, wanted) if compared else rows
    secrets = [thinned[board] for board in boards]
    choice = Choice(
        guesses.take(rows), guesses.take(follow_ups), secrets, state.left, state.rules.hard, effort
    )
    return replace(choice, shortlist=np.searchsorted(rows, wanted)) if compared else choice


def without_offence(board: Words) -> Words:
    """The candidates that may be suggested: an offensive one only while it is the likeliest."""
    fit = ~board.offensive
    fit[board.weights.argmax()] = True
    return board if fit.all() else board.take(fit)


def unplayed_guesses(
    situation: Situation, sources: Sequence[Words], extra: Sequence[str] = ()
) -> Guesses:
    """The sources' words that have not been played, and `extra` ones, which count as accepted."""
    alike = situation.probes.alike
    words = alike(extra).joined(*sources)
    played = alike([turn.guess for turn in situation.state.turns if turn.guess not in extra])
    rows = words.rows_of(played)
    unplayed = words.take(np.delete(np.arange(len(words)), rows[rows >= 0]))
    return Guesses.among(unplayed, [each.words for each in situation.candidates])
