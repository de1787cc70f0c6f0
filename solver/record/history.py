"""The record of the games played, and its figures. It names words as people write them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import date
from typing import Any

from sqlalchemy import (
    Boolean,
    ColumnElement,
    Connection,
    Date,
    Integer,
    String,
    column,
    func,
    literal_column,
    not_,
    select,
    text,
)

from solver.db.dictionaries import contents
from solver.db.file.store import Store
from solver.db.tables import Column, Query, macro
from solver.db.words import Predicate

_ID, _DAY, _WON = column("id", Integer), column("day", Date), column("won", Boolean)
_GAME, _OPENER = column("game", String), column("opener", String)
_GUESSES = func.len(column("turns"))
_ALL = text("ALL")
_RECORD = macro("saved_games")


@dataclass(frozen=True)
class PlayedGame:
    id: int
    #: Its name, with any rules that were not that game's own: termo(length=6).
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
    length: int
    boards: int
    guess_limit: int
    hard: bool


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
    with store.reading() as connection:
        return fetch_played(connection, *_of(game, None))


def fetch_played(connection: Connection, *which: Predicate) -> list[PlayedGame]:
    query = _among(which, *(column(each.name) for each in fields(PlayedGame)))
    return [PlayedGame(*row) for row in connection.execute(query.order_by(_DAY, _ID))]


def recorded_name(store: Store, game: str | None) -> str | None:
    """A game that has been removed is still in the record."""
    if game is None or store.value(_among(_of(game, None), func.count())):
        return game
    return contents(store).game(game).game


def stats_queries(game: str | None, since: date | None) -> list[Query]:
    """The totals, the streaks, the spread of guesses, and the openers."""
    which = _of(game, since)
    one, two = literal_column("1", Integer), literal_column("2", Integer)
    results = (
        func.count().label("games"),
        func.count().filter(_WON).label("wins"),
        func.round(func.avg(_GUESSES).filter(_WON), two).label("average"),
    )
    ratings = [func.round(func.avg(column(each)), one).label(each) for each in ("skill", "luck")]
    # The wins in a row are those with the same number of losses before them.
    losses = func.count().filter(not_(_WON)).over(partition_by=_GAME, order_by=(_DAY, _ID))
    numbered = _among(which, _GAME, _WON, losses.label("losses")).cte("numbered")
    runs: Query = select(_GAME, column("losses"), results[1]).select_from(numbered).group_by(_ALL)
    wins: Column = column("wins")
    streaks = func.arg_max(wins, column("losses")).label("streak"), func.max(wins).label("best")
    queries: list[Query] = [
        _among(which, _GAME, *results, *ratings).order_by(_GAME),
        select(_GAME, *streaks).select_from(runs.cte("runs")).order_by(_GAME),
        _among(which, _GAME, _GUESSES.label("guesses"), results[0]).where(_WON).order_by(_ALL),
        _among(which, _GAME, _OPENER, *results).order_by(_GAME, results[0].desc(), _OPENER),
    ]
    return [query.group_by(_ALL) for query in queries]


def fetch_stats(store: Store, game: str | None, since: date | None) -> list[Stats]:
    with store.reading():
        totals, streaks, spread, openers = map(store.rows, stats_queries(game, since))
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


def _of(game: str | None, since: date | None) -> list[Predicate]:
    return [*([_GAME == game] if game else []), *([_DAY >= since] if since else [])]


def _among(which: Sequence[Predicate], *columns: ColumnElement[Any]) -> Query:
    return select(*columns).select_from(_RECORD).where(*which)
