"""How often a wrong tile is noticed, and how often a game without one is doubted."""

import copy
import random
from collections.abc import Iterator, Sequence

from benchmarks.harness import Harness, header, row
from benchmarks.strategies import REAL_LISTS, cross_validated
from solver import Database, Game, NoCandidatesError, SolverError, Turn
from solver.rules.turns import SOLVED, judged

#: For each game, how many are played clean, and how many with a slip.
_GAMES = dict.fromkeys(("termo", "wordle-tr", "wordle"), (500, 400)) | {"quarteto": (200, 100)}


def slips(harness: Harness) -> None:
    header(
        "Game", "Clean", "Doubted", "With a slip", "Doubted in time", "Later", "In the first three"
    )
    database, chooser = Database(cross_validated(harness)), random.Random(0)
    for name, (clean, slipped) in _GAMES.items():
        opener = Database(harness.database).new_game(name).suggestions(1)[0].word
        start = database.new_game(name)
        secrets = harness.lists / REAL_LISTS[start.rules.dictionary][0]
        plays = start.bench(secrets=secrets, games=clean, opener=opener)[0].plays
        doubted = sum(_is_doubted(copy.copy(start), each.secrets, each.guesses) for each in plays)
        outcomes = [
            _with_a_slip(copy.copy(start), each.secrets, each.guesses, chooser)
            for each in chooser.sample([each for each in plays if len(each.guesses) > 2], slipped)
        ]
        noticed = [outcome for outcome in outcomes if outcome]
        in_time = sum(is_early for is_early, _ in noticed)
        row(
            *(name, clean, f"{doubted / clean:.1%}", slipped, f"{in_time / slipped:.1%}"),
            f"{(len(noticed) - in_time) / slipped:.1%}",
            f"{sum(is_named for _, is_named in noticed) / len(noticed):.1%}",
        )


def _is_doubted(game: Game, secrets: Sequence[str], guesses: Sequence[str]) -> bool:
    for guess in guesses[:-1]:
        game.play(guess, judged(guess, secrets, game.turns).marks)
        try:
            if game.nudge().warnings:
                return True
        except NoCandidatesError:
            return True
    return False


def _with_a_slip(
    game: Game, secrets: Sequence[str], guesses: Sequence[str], chooser: random.Random
) -> tuple[bool, bool] | None:
    """Whether the doubt came before the words ran out, and whether it named the true marks."""
    wrong, guess, truth = chooser.randrange(2), guesses[0], None
    while len(game.turns) < game.rules.guesses:
        turn = judged(guess, secrets, game.turns)
        if len(game.turns) == wrong:
            board, mistyped = chooser.choice(list(_mistyped(game, turn)))
            truth, turn = (wrong + 1, board + 1, turn.marks[board]), mistyped
        game.play(turn.guess, turn.marks)
        if game.solved:
            break
        if not truth:
            guess = guesses[1]
            continue
        try:
            hint = game.hint(1)
        except NoCandidatesError as error:
            offered = [each.fields for each in error.fields["corrections"]]
            return False, truth in [(f["turn"], f["board"], f["marks"]) for f in offered[:3]]
        if hint.doubt:
            return True, truth in [(c.turn, c.board, c.marks) for c in hint.doubt.corrections[:3]]
        guess = hint.suggestions[0].word
    return None


def _mistyped(game: Game, turn: Turn) -> Iterator[tuple[int, Turn]]:
    """Each wrong tile that is not refused at once, and that neither makes nor hides a win."""
    for board, marks in enumerate(turn.marks):
        for tile in range(len(marks)) if marks != SOLVED and set(marks) != {"G"} else ():
            for mark in "GYB".replace(marks[tile], ""):
                other = marks[:tile] + mark + marks[tile + 1 :]
                typed = (*turn.marks[:board], other, *turn.marks[board + 1 :])
                try:
                    played = copy.copy(game).play(turn.guess, typed)
                except SolverError:
                    continue
                if set(other) != {"G"}:
                    yield board, played
