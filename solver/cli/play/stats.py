"""solver stats and solver history: the record of the games played."""

from datetime import date
from typing import Annotated

import typer

from solver import ImportedGames, Reading, Stats, UsageError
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
from solver.cli.play.recording import secrets_of
from solver.cli.shared_options import with_options
from solver.cli.voice import _

OnlyGame = Annotated[
    str | None, typer.Option("--game", metavar="NAME", help="Only this game. Default: all.")
]
_OPENERS_SHOWN = 5


def stats(
    context: typer.Context,
    game: OnlyGame = None,
    since: Annotated[date | None, options.day_option("Only the games from this day on.")] = None,
    show_sql: options.ShowSql = False,
    form: options.Format = "table",
) -> None:
    """Show your wins, streaks, guesses and openers.

    \b
    Examples:
      solver stats --since 2026-01-01
      solver stats --game quarteto --show-sql
    """
    database = options.open_database(context)
    if show_sql:
        terminal.show(terminal.safe(database.stats_sql(game, since=since)))
        return
    found = database.stats(game, since=since)
    if form == "json":
        show_json(found)
    elif form == "csv":
        show_records(found, "game games wins average skill luck streak best_streak", form)
    elif found:
        terminal.show("\n\n".join(map(_stats_view, found)))
    if not found:
        terminal.note(_empty())


@with_options(but="column count_column decimal")
def history(
    context: typer.Context,
    game: OnlyGame = None,
    count: Annotated[
        int | None, typer.Option("-n", metavar="N", help="Show only the latest so many.")
    ] = None,
    delete: Annotated[
        int | None, typer.Option(metavar="ID", help="Take this game out of the record.")
    ] = None,
    file: Annotated[
        str | None,
        typer.Option("--import", metavar="FILE", help="Add this file's games; - is stdin."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report, but store nothing.")] = False,
    *,
    reading: Reading,
    form: options.Format = "table",
) -> None:
    """List the games in your record, add some from a file, or delete one.

    It imports its own CSV and JSON, and any table of days, guesses and secrets. Where that has no
    column for the game, give --game.

    \b
    Examples:
      solver history -n 7
      solver history --import games.csv --dry-run
      solver history --delete 12
    """
    if count is not None and count < 1:
        raise UsageError(_("-n must be at least 1, not {count}.", count=count))
    if file is None and (dry_run or any(reading.values())):
        raise UsageError(_("Those options are for --import. Give it a file."))
    if file is not None and delete is not None:
        raise UsageError(_("Give either --import or --delete."))
    database = options.open_database(context)
    if file is not None:
        _show_import(database.import_history(file, game=game, dry_run=dry_run, **reading), form)
        return
    if game and delete is not None and all(each.id != delete for each in database.history(game)):
        raise UsageError(_("{game} has no game {id} in your record.", game=game, id=delete))
    found = database.history(game) if delete is None else [database.delete_played(delete)]
    found = found[-(count or 0) :]
    if form == "json":
        show_json(found)
    elif form == "csv":
        more = ["won", "dictionary", "length", "boards", "guess_limit", "hard", "skill", "luck"]
        rows = [
            (g.id, g.game, g.day, " ".join(g.turns), secrets_of(g), *(getattr(g, x) for x in more))
            for g in found
        ]
        show_rows(("id", "game", "day", "turns", "secrets", *more), rows, form)
    elif found:
        cells = [
            (g.id, g.day, g.game, str(len(g.turns)) if g.won else "X", secrets_of(g)) for g in found
        ]
        terminal.show(table(("id", _("day"), _("game"), "#", _("secret")), cells))
    if delete is not None:
        terminal.note(_("The game was taken out of your record."))
    elif not found:
        terminal.note(_empty())


def _show_import(report: ImportedGames, form: str) -> None:
    if form == "json":
        show_json(report)
    elif form == "csv":
        show_records([report], "read added present", form)
    else:
        counts = {
            _("Read"): report.read,
            _("Added"): report.added,
            _("Already there"): report.present,
            _("Skipped"): report.read - report.added - report.present,
        }
        terminal.show(fields((label, number(count)) for label, count in counts.items()))
    for text in report.notes:
        terminal.note(text)
    if report.dry_run:
        terminal.note(_("This was a dry run: nothing was stored."))
    elif report.added:
        terminal.note(_("Their answers now count as past ones."))


def _empty() -> str:
    return _(
        "Your record has no games to show. Save one in solver solve, or add some with "
        "solver history --import."
    )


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
