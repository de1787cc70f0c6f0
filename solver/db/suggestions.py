"""Calling the macros of solver/sql/40_suggestions.sql for a game's state."""

import json
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Integer, column, select

from solver.db.file.sql_text import literal
from solver.db.situation import Situation
from solver.db.tables import DISPLAY, WORD, Query, macro
from solver.rules.games import GameState, Rules, rules_for


def suggestions_call(situation: Situation) -> str:
    """The public macro as a person would call it, with only the options that the game needs."""
    state, language = situation.state, situation.playable.dictionary.profile
    rules, usual = state.rules, rules_for(state.rules.game)
    turns = [language.written(str(turn)) for turn in state.turns]
    arguments = [literal(rules.game), _listed(turns)]
    for name in ("hard", "length", "dictionary", "boards", "guesses"):
        if (value := getattr(rules, name)) != getattr(usual, name):
            arguments.append(f"{name} := {literal(value) if name == 'dictionary' else value}")
        if name == "boards":
            usual = rules_for(rules.game, boards=rules.boards)
    if state.refused:
        arguments.append(f"refused := {_listed(sorted(map(language.written, state.refused)))}")
    return f"FROM solver_core.suggestions({', '.join(arguments)})"


def fetch_advice(
    situations: Sequence[Situation], avoided: str = ""
) -> list[list[tuple[str, str, float]]]:
    """For each state of one game, its first suggestion that has none of the avoided letters.

    It is what `suggestions` gives, less the reading of typed turns, for all the states at once.
    """
    states = [_described(at, each.state, avoided) for at, each in enumerate(situations)]
    place, state = column("place", Integer), column("state", Integer)
    query: Query = (
        select(state, WORD, DISPLAY, column("score"))
        .select_from(
            macro("advice_for", json.dumps(states), *_arguments(situations[0].state.rules))
        )
        .where(place == 1)
        .order_by(place)
    )
    advice: list[list[Any]] = [[] for _ in situations]
    for at, *suggestion in situations[0].store.rows(query):
        advice[at].append(tuple(suggestion))
    return advice


def _arguments(rules: Rules) -> tuple[Any, ...]:
    return rules.game, rules.length, rules.dictionary, rules.boards, rules.guesses, rules.hard


def _described(number: int, state: GameState, avoided: str) -> dict[str, Any]:
    shown = [
        {"board": board + 1, "guess": guess, "marks": marks}
        for board in range(state.rules.boards)
        for guess, marks in state.rows(board)
    ]
    return {
        "state": number,
        "turn_count": len(state.turns),
        "shown": shown,
        "refused": sorted(state.refused),
        "avoided": sorted(set(avoided)),
    }


def _listed(texts: Sequence[str]) -> str:
    return f"[{', '.join(map(literal, texts))}]"
