"""solver stats and solver history: the record of the games played."""

from typing import Annotated

import typer

from solver import PlayedGame, Stats, UsageError
from solver.cli import options, terminal
from solver.cli.output import (
    bar,
    fields,
    number,
    percent,
    show_json,
    show_records,
    show_rows,
    table,
)
from solver.cli.voice import _

OnlyGame = Annotated[
    str | None, typer.Option("--game", metavar="NAME", help="Only this game. Default: all.")
]
_OPENERS_SHOWN = 5


def stats(
    context: typer.Context,
    game: OnlyGame = None,
    show_sql: options.ShowSql = False,
    form: options.Format = "table",
) -> None:
    """Show your wins, streaks, guesses and openers.

    \b
    Examples:
      solver stats
      solver stats --game quarteto --show-sql
    """
    database = options.open_database(context)
    if show_sql:
        terminal.show(terminal.safe(database.stats_sql(game)))
        return
    found = database.stats(game)
    if form == "json":
        show_json(found)
    elif form == "csv":
        show_records(found, "game games wins average skill luck streak best_streak", form)
    elif found:
        terminal.show("\n\n".join(map(_stats_view, found)))
    if not found:
        terminal.note(_empty())


def history(
    context: typer.Context,
    game: OnlyGame = None,
    count: Annotated[
        int | None, typer.Option("-n", metavar="N", help="Show only the latest so many.")
    ] = None,
    delete: Annotated[
        int | None, typer.Option(metavar="ID", help="Take this game out of the record.")
    ] = None,
    form: options.Format = "table",
) -> None:
    """List the games in your record, or delete one.

    \b
    Examples:
      solver history -n 7
      solver history --delete 12
    """
    if count is not None and count < 1:
        raise UsageError(_("-n must be at least 1, not {count}.", count=count))
    database = options.open_database(context)
    found = database.history(game) if delete is None else [database.delete_played(delete)]
    found = found[-(count or 0) :]
    if form == "json":
        show_json(found)
    elif form == "csv":
        rows = [(g.id, g.game, g.day, " ".join(g.turns), _secrets(g), g.won) for g in found]
        show_rows(("id", "game", "day", "turns", "secrets", "won"), rows, form)
    elif found:
        cells = [
            (g.id, g.day, g.game, str(len(g.turns)) if g.won else "X", _secrets(g)) for g in found
        ]
        terminal.show(table(("id", _("day"), _("game"), "#", _("secret")), cells))
    if delete is not None:
        terminal.note(_("The game was taken out of your record."))
    elif not found:
        terminal.note(_empty())


def _empty() -> str:
    return _("Your record has no games to show yet. solver solve saves each one that you end.")


def _secrets(game: PlayedGame) -> str:
    return " ".join(secret or "?" for secret in game.secrets)


def _figure(value: float | None, decimals: int = 0) -> str:
    return "-" if value is None else number(value, decimals)


def _stats_view(stats: Stats) -> str:
    totals = [
        (_("Games"), number(stats.games)),
        (_("Wins"), f"{number(stats.wins)} ({percent(stats.wins / stats.games, 0)})"),
        (_("Streak"), _("{now}, and {best} at best", now=stats.streak, best=stats.best_streak)),
        (_("Guesses"), _figure(stats.average, 2)),
        (_("Skill"), _figure(stats.skill)),
        (_("Luck"), _figure(stats.luck)),
    ]
    spread = stats.distribution
    taken = range(min(spread, default=1), max(spread, default=0) + 1)
    counts = {str(guesses): spread.get(guesses, 0) for guesses in taken}
    counts |= {"X": lost} if (lost := stats.games - stats.wins) else {}
    room, most = min(terminal.width() - 22, 30), max(counts.values())
    bars = [(label, games, bar(games / most, room)) for label, games in counts.items()]
    openers = [
        (each.opener, each.games, each.wins, _figure(each.average, 2))
        for each in stats.openers[:_OPENERS_SHOWN]
    ]
    blocks = [
        f"{terminal.styled(terminal.safe(stats.game), bold=True)}\n{fields(totals)}",
        table((_("guesses"), _("games"), ""), bars),
        table((_("opener"), _("games"), _("won"), _("average")), openers),
    ]
    return "\n\n".join(blocks)
