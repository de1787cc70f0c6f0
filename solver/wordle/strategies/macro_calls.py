"""Calling the macros of solver/sql/42_suggestions.sql for a game's state."""

from collections.abc import Iterable, Sequence
from typing import Any

from solver.db.file.sql_text import literal
from solver.rules.games import adjusted
from solver.wordle.situation import Situation
from solver.wordle.strategies.sql_scoring import fetch_all

_SETTING = ("game", "length", "dictionary", "boards", "guesses", "hard")


def suggestions_call(situation: Situation) -> str:
    """The public macro as a person would call it, with only the options that the game needs."""
    state, rules = situation.state, situation.state.rules
    usual = adjusted(situation.playable.game or rules, boards=rules.boards)
    arguments = [literal(rules.game), _listed(situation, state.turns)]
    for name in ("hard", "length", "dictionary", "boards", "guesses"):
        if getattr(rules, name) != getattr(
            situation.playable.game if name == "boards" else usual, name
        ):
            arguments.append(f"{name} := {_value(getattr(rules, name))}")
    if state.refused:
        arguments.append(f"refused := {_listed(situation, sorted(state.refused))}")
    arguments += [f"{name} := {literal(text)}" for name, text in state.facts.typed]
    return f"FROM solver_core.suggestions({', '.join(arguments)})"


def fetch_advice(situations: Sequence[Situation], avoided: str = "") -> list[Sequence[Any]]:
    """For each state of one game, its first suggestion that has none of the avoided letters.

    It is what `suggestions` gives, for all the states at once.
    """
    rules = situations[0].state.rules
    states = ", ".join(
        f"({at}, {_listed(each, each.state.turns)}, {_listed(each, each.state.refused)}, "
        f"{_listed(each, (f'1{letter}' for letter in each.state.first_letter or ''))})"
        for at, each in enumerate(situations)
    )
    query = f"""WITH
        setting({", ".join(_SETTING)}) AS (
            SELECT {", ".join(_value(getattr(rules, name)) for name in _SETTING)}
        ),
        game_rules AS (FROM solver_core.active_rules('setting')),
        game_pool AS (FROM solver_core.pool('game_rules', NULL)),
        many_games AS MATERIALIZED (
            SELECT state, true AS searches, solver_core.turn_items(turns)
                || solver_core.items('refused', refused) || solver_core.items('green', green)
                || solver_core.items('avoided', {_listed(situations[0], avoided)}) AS items
            FROM (VALUES {states}) AS given(state, turns, refused, green)
        )
        SELECT state, word, display, score
        FROM solver_core.advice('game_rules', 'game_pool', 'many_games') WHERE place = 1"""
    (rows,) = fetch_all(situations[0].store, [query])
    best = {state: [suggestion] for state, *suggestion in rows}
    return [best.get(at, []) for at in range(len(situations))]


def _listed(situation: Situation, texts: Iterable[object]) -> str:
    written = situation.playable.dictionary.profile.written
    return f"[{', '.join(literal(written(str(text))) for text in texts)}]"


def _value(value: object) -> str:
    return literal(value) if isinstance(value, str) else str(value).lower()
