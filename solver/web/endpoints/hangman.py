"""Hangman. A request holds the whole game: a pattern, and perhaps the moves made since."""

import re
from itertools import count
from typing import Any

from solver import Category, Hangman, HangmanHint, HangmanPractice, ReviewedLetter, UsageError
from solver.messages import Option
from solver.messages.web import Say
from solver.web.call import Call, given
from solver.web.endpoints.page import for_keyboard
from solver.web.endpoints.practice import secret_in, veiled
from solver.web.limits import MOST_PATTERN_TILES

GAME = "pattern missed move dictionary category lives strategy"
#: All that the page's address may say about a game.
PLAY = f"{GAME} practice"

_BLANK, _WRONG_CALL = "_", "!"
_MOVE = re.compile(r"([^:]+)(?::([0-9]{1,3}(?:,[0-9]{1,3})*))?")


def hint(call: Call) -> HangmanHint:
    return _played(call).hint(call.count())


def gallows(call: Call) -> dict[str, Any]:
    """The paper, on which the page draws its moves. Spaces and signs have no position."""
    game = _played(call)
    language, positions = game.language, count(1)
    placed, answer = {_BLANK, *language.letters}, secret_in(call)
    return {
        "language": for_keyboard(language),
        "cells": [
            {"text": tile, "position": next(positions) if tile in placed else None}
            for tile in language.tiles(game.pattern)
        ],
        "missed": [tile for tile in language.tiles(game.missed) if tile != ","],
        "lives": game.lives,
        "category": game.category,
        "answer": answer,
        "places": HangmanPractice(game, answer).places if answer else None,
    }


def secret(call: Call) -> dict[str, str]:
    """What the address of a game for practice needs."""
    name, category = call.required("dictionary"), call.text("category")
    kept = call.database.practice_hangman(dictionary=name, category=category)
    return {"pattern": kept.game.pattern.replace(" ", "/"), "practice": veiled(kept.secret)}


def nudge(call: Call) -> str:
    return HangmanPractice(_played(call), secret_in(call)).nudge(2)


def review(call: Call) -> list[ReviewedLetter]:
    return _played(call).review()


def categories(call: Call) -> list[Category]:
    return call.database.categories(call.required("dictionary"))


def query(call: Call) -> dict[str, Any]:
    return {"query": _played(call).candidates_sql(), "boards": 1}


def _played(call: Call) -> Hangman:
    options = {name: call.text(name) for name in ("dictionary", "category", "strategy")}
    game = call.database.new_hangman(
        call.required("pattern"),
        ",".join(call.texts("missed")),
        **given(**options, lives=call.number("lives")),
    )
    # A short pattern can be a long phrase, since a number stands for so many blanks.
    if (size := len(game.language.tiles(game.pattern))) > MOST_PATTERN_TILES:
        name = Option("pattern")
        raise UsageError(Say.value_too_long(name=name, most=MOST_PATTERN_TILES, count=size))
    for text in call.texts("move"):
        if text.startswith(_WRONG_CALL):
            game.wrong_call(text[1:])
        elif move := _MOVE.fullmatch(text):
            game.play(move[1], [int(position) for position in re.findall("[0-9]+", move[2] or "")])
        else:
            raise UsageError(Say.unreadable_move(text=text))
    return game
