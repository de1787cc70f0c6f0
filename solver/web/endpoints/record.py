"""The record of the games played. The page tells the day, as the server's may be another."""

from contextlib import suppress
from typing import Any

from solver import NoCandidatesError
from solver.web.call import Call
from solver.web.endpoints import games

_LATEST = 30


def save(call: Call) -> dict[str, Any]:
    """The review comes first, since saving makes past answers of the secrets."""
    game, secrets, reviews = games.played(call), call.listed("secret"), None
    with suppress(NoCandidatesError):
        reviews = games.reviews(call)
    saved = game.save(secrets, day=call.required("day"))
    return {"reviews": reviews, "stats": call.database.stats(saved.game)[0]}


def delete(call: Call) -> None:
    """A game is named by what was played, since its id may have passed to another by now."""
    wanted = call.required("dictionary"), call.required("day"), call.texts("turn")
    for each in reversed(call.database.history()):
        if (each.dictionary, str(each.day), each.turns) == wanted:
            call.database.delete_played(each.id)
            return


def figures(call: Call) -> list[dict[str, Any]]:
    """For each game, the one last played first."""
    history = call.database.history()[::-1]
    stats = {each.game: each for each in call.database.stats()}
    return [
        vars(stats[game]) | {"latest": [each for each in history if each.game == game][:_LATEST]}
        for game in dict.fromkeys(each.game for each in history)
        if game in stats
    ]
