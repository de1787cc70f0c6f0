"""Word games. A request holds the whole game, so the server keeps none."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from solver import (
    STRATEGIES,
    Game,
    Hint,
    Nudge,
    Review,
    Rules,
    ScoredWord,
    SolverError,
    TriedWord,
    UsageError,
)
from solver.messages import Option
from solver.messages.web import Say
from solver.web.call import Call, given
from solver.web.endpoints.page import for_keyboard
from solver.web.endpoints.practice import secret_in, veiled
from solver.web.limits import BODY_KILOBYTES
from solver.web.replies import described

GAME = "game dictionary length boards guesses hard colours green strategy turn refused"
FACTS = "green yellow contains exclude"
#: All that the page's address may say about a game.
PLAY = f"{GAME} opener secret practice"

#: As the value of `opener`, it turns the usual ones off.
_NO_OPENER = "-"


def hint(call: Call) -> Hint:
    return played(call).hint(call.count())


def candidates(call: Call) -> list[ScoredWord]:
    """Its facts are about one board, where a hint's are about the game."""
    rest = [(name, value) for name, value in call.parameters if name not in FACTS.split()]
    game = played(replace(call, parameters=rest))
    return call.first(lambda count: game.candidates(call.number("board"), **_facts(call))[:count])


def nudge(call: Call) -> Nudge:
    return played(call).nudge(**given(step=call.number("step"), board=call.number("board")))


def try_word(call: Call) -> TriedWord:
    return played(call).try_word(call.required("word"))


def review(call: Call) -> Review:
    return played(call).review(call.listed("secret"))


def reviews(call: Call) -> dict[str, Review]:
    """The page can then switch between the two without asking again."""
    game, secrets = played(call), call.listed("secret") or secret_in(call).split()
    full = game.review(secrets)
    is_known = game.solved or secrets
    return {"full": full, "spoiler_free": full if is_known else game.review(spoilers=False)}


def secret(call: Call) -> str:
    return veiled(" ".join(_started(call).practice().secrets))


def boards(call: Call) -> dict[str, Any]:
    """The rules, and the turns as far as they can be played. `fault` is about the next one."""
    openers = _openers(call)
    game, fault = _started(call, openers), None
    try:
        _play(game, call)
    except SolverError as error:
        fault = described(error.message, call.voice)
    return {
        "rules": game.rules,
        "language": for_keyboard(game.language),
        "turns": [str(turn) for turn in game.turns],
        "tiles": {turn.guess: game.language.tiles(turn.guess) for turn in game.turns},
        "fault": fault,
        "openers": openers,
        "first_letter": game.first_letter,
        "secrets": secret_in(call).split(),
    }


def advice(call: Call) -> dict[str, Any]:
    """The hint as a screen shows it, with the best guess in tiles."""
    game = played(call, _openers(call))
    found = game.hint()
    return {
        "suggestions": found.worth_showing,
        "offered": game.language.tiles(found.suggestions[0].word) if found.suggestions else [],
        "why": found.why,
        "boards": found.boards,
        "typos": described(found.typos, call.voice),
        "doubts": described(found.warnings, call.voice),
        "notes": found.other_notes,
        # "Did you mean" could name the secret, and so could the word that an opener is held to.
        "spoiler_free_notes": [
            note
            for note in found.notes
            if not note.code.startswith(("opener", "past_answer", "doubt_"))
        ],
    }


def typos(call: Call) -> Any:
    """For when no word fits, and so there is no hint to bring them."""
    game = played(call)
    notes = map(game.check_word, dict.fromkeys(turn.guess for turn in game.turns))
    return described([note for note in notes if note], call.voice)


def word(call: Call) -> list[str]:
    """The tiles of a whole word, or why it cannot be played."""
    game = _started(call)
    return game.language.tiles(game.word(call.required("text")))


def tiles(call: Call) -> list[str]:
    """What has been typed so far, as the game would show it."""
    language = _started(call).language
    return language.tiles(language.written(language.normalise(call.text("text") or "")))


def picture(call: Call) -> dict[str, Any]:
    if not (uploads := call.uploads("file")):
        raise UsageError(Say.missing_parameter(name=Option("file")))
    read = _started(call).read_picture(uploads[0].file.read())
    return {"turns": [str(turn) for turn in read.turns], "notes": read.notes}


def share(call: Call) -> list[str] | None:
    """The marks of the turns that are still to be played; None if it is no share text."""
    game, text = played(call), call.required("text", BODY_KILOBYTES * 1000)
    return game.read_share(text) if game.is_share(text) else None


def add(call: Call) -> Rules:
    """Keeps the rules that the request describes as a game of the user's own."""
    rules = _started(call).rules
    return call.database.add_game(
        call.required("name"),
        dictionary=rules.dictionary,
        length=rules.length,
        boards=rules.boards,
        guesses=rules.guesses,
        hard_mode=rules.hard_mode,
        distinct_letters=rules.repeat_weight < 1,
        answers_recur=rules.answers_recur,
        replace=call.flag("replace"),
        colours=rules.colours,
        first_letter=rules.first_letter,
    )


def remove(call: Call) -> Rules:
    return call.database.remove_game(call.required("name"))


def query(call: Call) -> dict[str, Any]:
    game = played(call)
    return {"query": game.candidates_sql(call.number("board")), "boards": game.rules.boards}


def played(call: Call, openers: Sequence[str] = ()) -> Game:
    game = _started(call, openers)
    _play(game, call)
    return game


def _started(call: Call, openers: Sequence[str] = ()) -> Game:
    dictionary = call.text("dictionary")
    game = call.database.new_game(
        call.text("game") or (None if dictionary else call.settings.game),
        dictionary=dictionary,
        length=call.number("length"),
        boards=call.number("boards"),
        guesses=call.number("guesses"),
        hard=call.flag("hard"),
        colours=call.text("colours"),
        # Only a name is let through, since the public API also takes the path of a file.
        strategy=call.choice("strategy", STRATEGIES) or "best",
        openers=openers,
        **_facts(call),
    )
    for refused in call.listed("refused"):
        game.refuse(refused)
    return game


def _facts(call: Call) -> dict[str, Any]:
    return {name: ",".join(call.texts(name)) for name in FACTS.split()}


def _play(game: Game, call: Call) -> None:
    """In practice, a new turn is a word alone, and the secrets give it its marks."""
    secrets = secret_in(call).split()
    practice = game.practice(secrets) if secrets else None
    for turn in call.texts("turn"):
        (game if not practice or ":" in turn else practice).play(turn)


def _openers(call: Call) -> Sequence[str]:
    named = call.listed("opener") or call.settings.usual_openers(_started(call))
    return [word for word in named if word != _NO_OPENER]
