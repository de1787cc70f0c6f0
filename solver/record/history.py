"""The record of the games played, and its figures. It names words as people write them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import date
from typing import Any

from sqlalchemy import (
    Boolean,
    ColumnElement,
    Date,
    Integer,
    String,
    column,
    delete,
    func,
    insert,
    literal_column,
    not_,
    select,
    text,
)

from solver.db.dictionaries import contents
from solver.db.file.store import Store
from solver.db.tables import Column, Query, played
from solver.errors import SolverError
from solver.messages.games import Say

_ID, _DAY, _WON = column("id", Integer), column("day", Date), column("won", Boolean)
_GAME, _OPENER = column("game", String), column("opener", String)
_GUESSES = func.len(column("turns"))
_ALL = text("ALL")


@dataclass(frozen=True)
class PlayedGame:
    id: int
    game: str
    dictionary: str
    day: date
    #: Up to the game's limit, as `Game.play` takes them.
    turns: list[str]
    #: Each board's; None where it is not known.
    secrets: list[str | None]
    won: bool
    #: As in a review; None if no word fitted the marks.
    skill: float | None
    luck: float | None


@dataclass(frozen=True)
class OpenerStats:
    opener: str
    games: int
    wins: int
    average: float | None


@dataclass(frozen=True)
class Stats:
    game: str
    games: int
    wins: int
    #: The guesses in a game that was won.
    average: float | None
    skill: float | None
    luck: float | None
    #: Wins in a row, now and at best. A day without a game breaks none.
    streak: int
    best_streak: int
    #: How many wins took each number of guesses.
    distribution: dict[int, int]
    #: The first words, the most played first.
    openers: list[OpenerStats]


def games_played(store: Store, game: str | None) -> list[PlayedGame]:
    query = _of_game(game, *(column(each.name) for each in fields(PlayedGame)))
    return [PlayedGame(*row) for row in store.rows(query.order_by(_DAY, _ID))]


def same_game(store: Store, game: str, day: date, turns: Sequence[str]) -> PlayedGame | None:
    alike = (each for each in games_played(store, game) if (each.day, each.turns) == (day, turns))
    return next(alike, None)


def add_played(store: Store, game: PlayedGame, opener: str, marked: Sequence[str]) -> int:
    """Returns its id. Saving a game again keeps its id, and the past answers that it marked."""
    with store.writing() as connection:
        ours = _ID == game.id
        earlier = connection.scalar(select(played.c.marked).where(ours)) or []
        number = game.id or connection.scalar(select(func.coalesce(func.max(played.c.id), 0) + 1))
        connection.execute(delete(played).where(ours))
        extra = {"id": number, "opener": opener, "marked": [*earlier, *marked]}
        connection.execute(insert(played).values(vars(game) | extra))
    return int(number or 0)


def delete_played(store: Store, number: int) -> tuple[PlayedGame, list[str]]:
    """Returns it with the past answers that only it had marked."""
    games = games_played(store, None)
    if not (game := next((each for each in games if each.id == number), None)):
        raise SolverError(Say.unknown_record(id=str(number)))
    with store.writing() as connection:
        marked = connection.scalar(delete(played).where(_ID == number).returning(column("marked")))
        unmarked = []
        for word in marked or ():
            # Another game with that answer takes the mark over.
            heirs = (g.id for g in games if g != game and g.game == game.game and word in g.secrets)
            if heir := next(heirs, None):
                more = func.list_append(played.c.marked, word)
                connection.execute(played.update().where(_ID == heir).values(marked=more))
            else:
                unmarked.append(word)
    return game, unmarked


def recorded_name(store: Store, game: str | None) -> str | None:
    """A game that has been removed is still in the record."""
    if game is None or store.value(_of_game(game, func.count())):
        return game
    return contents(store).game(game).game


def stats_queries(game: str | None) -> list[Query]:
    """The totals, the streaks, the spread of guesses, and the openers."""
    one, two = literal_column("1", Integer), literal_column("2", Integer)
    results = (
        func.count().label("games"),
        func.count().filter(_WON).label("wins"),
        func.round(func.avg(_GUESSES).filter(_WON), two).label("average"),
    )
    ratings = [func.round(func.avg(column(each)), one).label(each) for each in ("skill", "luck")]
    # The wins in a row are those with the same number of losses before them.
    losses = func.count().filter(not_(_WON)).over(partition_by=_GAME, order_by=(_DAY, _ID))
    numbered = _of_game(game, _GAME, _WON, losses.label("losses")).cte("numbered")
    runs: Query = select(_GAME, column("losses"), results[1]).select_from(numbered).group_by(_ALL)
    wins: Column = column("wins")
    streaks = func.arg_max(wins, column("losses")).label("streak"), func.max(wins).label("best")
    queries: list[Query] = [
        _of_game(game, _GAME, *results, *ratings).order_by(_GAME),
        select(_GAME, *streaks).select_from(runs.cte("runs")).order_by(_GAME),
        _of_game(game, _GAME, _GUESSES.label("guesses"), results[0]).where(_WON).order_by(_ALL),
        _of_game(game, _GAME, _OPENER, *results).order_by(_GAME, results[0].desc(), _OPENER),
    ]
    return [query.group_by(_ALL) for query in queries]


def fetch_stats(store: Store, game: str | None) -> list[Stats]:
    with store.reading():
        totals, streaks, spread, openers = map(store.rows, stats_queries(game))
    return [
        Stats(
            **total._asdict(),
            streak=streak.streak,
            best_streak=streak.best,
            distribution={guesses: games for name, guesses, games in spread if name == total[0]},
            openers=[OpenerStats(*row[1:]) for row in openers if row[0] == total[0]],
        )
        for total, streak in zip(totals, streaks, strict=True)
    ]


def _of_game(game: str | None, *columns: ColumnElement[Any]) -> Query:
    query = select(*columns).select_from(played)
    return query if game is None else query.where(_GAME == game)
