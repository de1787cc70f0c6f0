"""The record of the games played. The page tells the day, as the server's may be another."""

from typing import Any, cast, get_type_hints

from solver import ImportedGames, Reading, UsageError
from solver.messages import Option
from solver.messages.web import Say
from solver.web.call import Call
from solver.web.endpoints import games
from solver.web.uploads import only_file, options_in, uploads_folder, without

IMPORT = " ".join(["file game dry_run", *get_type_hints(Reading)])
_LATEST = 30


def standing(call: Call) -> dict[str, Any]:
    """What the record holds of the request's game, with the figures that it counts in."""
    found = games.played(call).standing(call.listed("secret"), day=call.required("day"))
    stats = call.database.stats(found.saved.game) if found.saved else []
    return vars(found) | {"stats": next(iter(stats), None)}


def save(call: Call) -> dict[str, Any]:
    day, replace = call.required("day"), call.flag("replace")
    games.played(call).save(call.listed("secret"), day=day, replace=replace)
    return standing(call)


def delete(call: Call) -> None:
    """A game is named by what was played too, since its id may have passed to another by now."""
    wanted = call.number("id"), call.required("day"), call.texts("turn")
    for each in call.database.history():
        if (each.id, str(each.day), each.turns) == wanted:
            call.database.delete_played(each.id)


def import_games(call: Call) -> ImportedGames:
    with uploads_folder() as folder:
        if not (file := only_file(call, "file", folder)):
            raise UsageError(Say.missing_parameter(name=Option("file")))
        how: dict[str, Any] = {"game": call.text("game"), "dry_run": call.flag("dry_run")}
        report = call.database.import_history(file, **how | options_in(call, Reading, folder))
        return cast(ImportedGames, without(folder, report))


def figures(call: Call) -> list[dict[str, Any]]:
    """For each game, the one last played first."""
    history = call.database.history()[::-1]
    stats = {each.game: each for each in call.database.stats()}
    return [
        vars(stats[game]) | {"latest": [each for each in history if each.game == game][:_LATEST]}
        for game in dict.fromkeys(each.game for each in history)
        if game in stats
    ]
