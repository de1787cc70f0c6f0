"""Word games. A request holds the whole game, so the server keeps none."""

from typing import Any

from solver import STRATEGIES, Game, Hint, Nudge, Review, TriedWord
from solver.web.call import Call, given
from solver.web.endpoints.page import for_keyboard

GAME = "game dictionary length boards guesses hard strategy turn refused"
FACTS = "green yellow contains exclude"


def hint(call: Call) -> Hint:
    return _played(call).hint(call.count())


def nudge(call: Call) -> Nudge:
    return _played(call).nudge(**given(step=call.number("step"), board=call.number("board")))


def try_word(call: Call) -> TriedWord:
    return _played(call).try_word(call.required("word"))


def review(call: Call) -> Review:
    return _played(call).review(call.listed("secret"))


def boards(call: Call) -> dict[str, Any]:
    """What the page draws before it has any advice."""
    game = _played(call)
    split = game.language.tiles
    return {
        "rules": game.rules,
        "language": for_keyboard(game.language),
        "turns": [{"tiles": split(turn.guess), "marks": turn.marks} for turn in game.turns],
        "refused": game.refused,
        "open_boards": game.open_boards,
        "solved": game.solved,
        "lost": game.lost,
    }


def advice(call: Call) -> dict[str, Any]:
    """The hint as a screen shows it, with the best guess in tiles."""
    game = _played(call)
    found = game.hint()
    return {
        "suggestions": found.worth_showing,
        "offered": game.language.tiles(found.suggestions[0].word) if found.suggestions else [],
        "why": found.why,
        "boards": found.boards,
        "notes": [*found.typos, *found.other_notes],
        # "Did you mean" could name the secret.
        "spoiler_free_notes": found.notes,
    }


def tiles(call: Call) -> list[str]:
    """What has been typed so far, as the game would show it."""
    language = _started(call).language
    return language.tiles(language.written(language.normalise(call.text("text") or "")))


def query(call: Call) -> dict[str, Any]:
    game = _played(call)
    return {"query": game.candidates_sql(call.number("board")), "boards": game.rules.boards}


def _started(call: Call) -> Game:
    dictionary = call.text("dictionary")
    facts: dict[str, Any] = {name: ",".join(call.texts(name)) for name in FACTS.split()}
    return call.database.new_game(
        call.text("game") or (None if dictionary else call.default_game),
        dictionary=dictionary,
        length=call.number("length"),
        boards=call.number("boards"),
        guesses=call.number("guesses"),
        hard=call.flag("hard"),
        # Only a name is let through, since the public API also takes the path of a file.
        strategy=call.choice("strategy", STRATEGIES) or "best",
        **facts,
    )


def _played(call: Call) -> Game:
    refused, turns = call.listed("refused"), call.texts("turn")
    game = _started(call)
    for word in refused:
        game.refuse(word)
    for turn in turns:
        game.play(turn)
    return game
