"""Putting games into the record, and taking one out. Each is one transaction."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from sqlalchemy import Connection, Integer, cast, column, delete, insert, select

from solver.db.dictionaries import Contents, contents, with_tiles_of
from solver.db.edits import answers_among
from solver.db.file.store import Store
from solver.db.tables import DICTIONARY, played, unnested
from solver.db.trees import doubt_trees
from solver.db.words import displays_of
from solver.errors import SolverError, UsageError
from solver.messages.record import Say
from solver.progress import Progress
from solver.record.history import PlayedGame, fetch_played
from solver.rules.games import GAMES, GameState
from solver.wordle.review import checked_secrets, ratings


class Entry(NamedTuple):
    """A game that is over, on its way into the record."""

    #: Its `game` is the plain name that it was played under, and its `id` is 0 if it has none.
    game: PlayedGame
    #: Its turns up to the limit, and all its secrets if they are known.
    state: GameState
    secrets: Sequence[str]
    #: Whether its secrets become past answers. With other boards, they are another game's.
    has_answers: bool


@dataclass(frozen=True)
class Standing:
    """What the record holds of a game that is over."""

    #: The same game: one with these turns, or of that day or the day before with these secrets.
    saved: PlayedGame | None
    #: Whether that one is just as this is, so that saving would change nothing.
    is_current: bool
    #: The day's other games of this kind.
    others: list[PlayedGame]
    #: Whether saving makes past answers of its secrets.
    has_answers: bool


def entry_of(held: Contents, end: GameState, given: Sequence[str], day: date | str | None) -> Entry:
    if not (end.solved or end.lost):
        raise SolverError(Say.game_not_over())
    rules, state = end.rules, end.rewound(end.rules.guesses)
    written = held.dictionary(rules.dictionary).profile.written
    name = rules.game
    # Wordle's rules with another dictionary are that dictionary's own game, if it has one.
    is_borrowed = name == "wordle" and rules.dictionary != GAMES[name].dictionary
    if is_borrowed and (own := held.game(rules.dictionary)).dictionary == rules.dictionary:
        name = own.game
    usual = held.game(name) if name.lower() in held.games or name == rules.dictionary else rules
    secrets = checked_secrets(end, given) if given else end.solutions
    game = PlayedGame(
        *(0, name, rules.dictionary, day_of(day)),
        turns=[written(str(turn)) for turn in state.turns],
        secrets=[secret and written(secret) for secret in secrets],
        won=state.won,
        skill=None,
        luck=None,
        length=rules.length,
        boards=rules.boards,
        guess_limit=rules.guesses,
        hard=rules.hard,
    )
    known = [word for word in secrets if word] if all(secrets) else []
    return Entry(game, state, known, rules.boards == usual.boards)


def standing_of(store: Store, entry: Entry) -> Standing:
    game = entry.game
    with store.reading() as connection:
        alike = games_like(connection, game)
    today = [each for each in alike if each.day == game.day]
    saved = next((each for each in today if is_same(each, game)), None)
    if not (saved or entry.state.rules.answers_recur):
        earlier = (
            each
            for each in reversed(alike)
            if each.turns == game.turns
            or (game.day - each.day == timedelta(1) and is_same(each, game))
        )
        saved = next(earlier, None)
    is_current = bool(saved and _says_no_more(game, saved))
    return Standing(saved, is_current, [each for each in today if each != saved], entry.has_answers)


def save_game(store: Store, entry: Entry, replaces: bool, progress: Progress) -> PlayedGame:
    """It takes the place of the same game on that day; and if it `replaces`, of the others too."""
    (rating,) = ratings(store, [(entry.state, entry.secrets)], progress)
    game, held = replace(entry.game, skill=rating[0], luck=rating[1]), contents(store)
    with store.writing() as connection:
        today = [each for each in games_like(connection, game) if each.day == game.day]
        same = [each for each in today if is_same(each, game)]
        # Saving again without the answer does not forget it.
        kept = next((each for each in same if _says_no_more(game, each)), None)
        gone = [each.id for each in (today if replaces else same) if each != kept]
        connection.execute(delete(played).where(played.c.id.in_(gone)))
        if kept:
            return kept
        added = entry._replace(game=replace(game, id=min(gone, default=0)))
        return add_entries(connection, held, [added])[0]


def games_like(connection: Connection, game: PlayedGame) -> list[PlayedGame]:
    """Those that were played under its name and with its rules, in hard mode or not."""
    rules = [column(name) == getattr(game, name) for name in ("length", "boards", "guess_limit")]
    return fetch_played(
        connection, column("played_as") == game.game, DICTIONARY == game.dictionary, *rules
    )


def is_same(one: PlayedGame, other: PlayedGame) -> bool:
    """Of two games of one kind and day."""
    return one.turns == other.turns or (all(one.secrets) and one.secrets == other.secrets)


def _says_no_more(game: PlayedGame, saved: PlayedGame) -> bool:
    pairs = zip(game.secrets, saved.secrets, strict=True)
    knows_no_more = all(secret in (None, known) for secret, known in pairs)
    return (game.turns, game.hard) == (saved.turns, saved.hard) and knows_no_more


def add_entries(
    connection: Connection, held: Contents, entries: Sequence[Entry]
) -> list[PlayedGame]:
    """Each keeps its id if that is free, and else gets the next."""
    taken, ids = set(connection.scalars(select(played.c.id))), []
    fresh = count(max([0, *taken, *(each.game.id for each in entries)]) + 1)
    for name in dict.fromkeys(each.game.dictionary for each in entries):
        ours = [each for each in entries if each.game.dictionary == name]
        spelt = (secret for each in ours for secret in each.game.secrets if secret)
        language = with_tiles_of(connection, held.dictionary(name), spelt).profile
        displays = displays_of(connection, name, (each.state.turns[0].guess for each in ours))
        for game, state, _, has_answers in ours:
            first = state.turns[0].guess
            ids.append(game.id if game.id and game.id not in taken else next(fresh))
            taken.add(ids[-1])
            row = vars(game) | {
                "id": ids[-1],
                "opener": displays.get(first) or language.written(first),
                "answers": answers_among(game.secrets, language) if has_answers else [],
            }
            connection.execute(insert(played).values(row))
        doubt_trees(connection, name, {each.game.length for each in ours})
    return fetch_played(connection, column("id").in_(select(cast(unnested(ids), Integer))))


def delete_game(store: Store, number: int) -> PlayedGame:
    with store.writing() as connection:
        if not 0 < number < 2**31 or not (
            found := fetch_played(connection, column("id") == number)
        ):
            raise SolverError(Say.unknown_record(id=str(number)))
        connection.execute(delete(played).where(played.c.id == number))
        doubt_trees(connection, found[0].dictionary, [found[0].length])
    return found[0]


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
