"""The user's own games. They are rows beside the presets, which Python and the macros both read."""

import re

from sqlalchemy import delete

from solver.db.dictionaries import contents
from solver.db.file.definitions import store_rules
from solver.db.file.store import Store
from solver.db.tables import game_rules
from solver.db.trees import drop_trees
from solver.errors import SolverError, UsageError
from solver.messages.games import Say
from solver.rules.games import GAMES, Rules
from solver.schema import trees

_LONGEST_NAME = 40


def add_game(store: Store, rules: Rules, replace: bool) -> None:
    """Adding a game again, just as it is, changes nothing."""
    name = rules.game
    if not re.fullmatch(r"[^\W_][\w-]*", name) or len(name) > _LONGEST_NAME:
        raise UsageError(Say.unusable_game_name(name=name, most=_LONGEST_NAME))
    earlier = contents(store).games.get(name.lower())
    if earlier == rules:
        return
    if name.lower() in GAMES:
        raise SolverError(Say.game_is_a_preset(name=name.lower()))
    if earlier and not replace:
        raise SolverError(Say.game_name_taken(name=earlier.game))
    if earlier and earlier.game != name:  # Its bans and its record know it by that spelling.
        raise SolverError(Say.game_spelt_otherwise(name=earlier.game))
    with store.writing() as connection:
        drop_trees(connection, trees.c.game == name)
        store_rules(connection, rules)


def remove_game(store: Store, name: str) -> Rules:
    """Its bans, past answers and record stay, for when it is added again."""
    held = contents(store)
    rules = held.game(name)
    if name.lower() in GAMES:
        raise SolverError(Say.game_is_a_preset(name=rules.game))
    if name.lower() not in held.games:
        raise SolverError(Say.game_is_a_dictionary(name=name))
    with store.writing() as connection:
        drop_trees(connection, trees.c.game == rules.game)
        connection.execute(delete(game_rules).where(game_rules.c.name == rules.game))
    return rules
