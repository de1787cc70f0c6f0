"""Putting a finished game into the record, and taking it out again."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date

from solver.db import edits
from solver.db.dictionaries import contents
from solver.db.file.store import Store
from solver.db.words import fetch_display
from solver.errors import SolverError, UsageError
from solver.messages.games import Say
from solver.progress import Progress
from solver.record import history
from solver.record.history import PlayedGame
from solver.rules.games import GAMES, GameState
from solver.wordle.review import checked_secrets, review
from solver.wordle.situation import playable


def save_game(
    store: Store, end: GameState, given: Sequence[str], day: date | str | None, progress: Progress
) -> PlayedGame:
    """Saving the same turns again on one day only adds the secrets that are now known."""
    if not (end.solved or end.lost):
        raise SolverError(Say.game_not_over())
    rules, day = end.rules, day_of(day)
    dictionary = contents(store).dictionary(rules.dictionary)
    written = dictionary.profile.written
    # Wordle's rules with another dictionary are that dictionary's own game.
    is_borrowed = rules.game == "wordle" and rules.dictionary != GAMES["wordle"].dictionary
    name, state = rules.dictionary if is_borrowed else rules.game, end.rewound(rules.guesses)
    turns = [written(str(turn)) for turn in state.turns]
    earlier = history.same_game(store, name, day, turns)
    secrets = checked_secrets(end, given) if given else end.solutions
    if earlier and not all(secrets) and all(earlier.secrets):
        return earlier
    skill = luck = None
    told = [word for word in secrets if word] if all(secrets) and not state.solved else []
    with suppress(SolverError):  # A slip in the marks spoils the rating, not the record.
        rated = review(store, state, told, progress)
        skill, luck = rated.skill, rated.luck
    spelt = [secret and written(secret) for secret in secrets]
    used = {written(e.word) for e in edits.edits_in_game(store, dictionary.name, edits.USED, name)}
    if new := [word for word in dict.fromkeys(spelt) if word and word not in used]:
        edits.mark_used(store, dictionary, new, name)
    first = state.turns[0].guess
    opener = fetch_display(store, playable(store, state).unbanned(), first) or written(first)
    number = earlier.id if earlier else 0
    game = PlayedGame(number, name, rules.dictionary, day, turns, spelt, state.won, skill, luck)
    return replace(game, id=history.add_played(store, game, opener, new))


def delete_game(store: Store, number: int) -> PlayedGame:
    game, marked = history.delete_played(store, number)
    if marked and (dictionary := contents(store).dictionaries.get(game.dictionary)):
        edits.clear_edits(store, dictionary, edits.USED, marked, game.game)
    return game


def day_of(day: date | str | None) -> date:
    today = date.today()
    try:
        found = date.fromisoformat(str(day or today)[:10])
    except ValueError:
        raise UsageError(Say.unreadable_day(text=day, example=str(today))) from None
    # Somewhere it is tomorrow already, and a page may be open there.
    if (found - today).days > 1:
        raise UsageError(Say.day_to_come(day=str(found)))
    return found
