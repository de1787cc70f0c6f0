"""The user's own games. They are rows beside the presets, which Python and the macros both read."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from sqlalchemy import Connection, delete, func, select, update

from solver.db.dictionaries import Dictionary, contents
from solver.db.file.definitions import store_rules
from solver.db.file.store import Store
from solver.db.tables import WEIGHT, WORD, game_rules
from solver.db.trees import drop_trees
from solver.db.words import Selection
from solver.errors import SolverError, UsageError
from solver.messages import Message
from solver.messages.games import Say
from solver.rules.games import GAMES, Rules
from solver.schema import trees

_LONGEST_NAME = 40
#: Answers recur if so many latest ones have this share of the repeats that chance would give.
#: Wordle's rare encores come to a thirtieth of those, and Letreco has more than all.
_RECENT, _SHARE_OF_CHANCE = 100, 1 / 3


def add_game(store: Store, rules: Rules, may_replace: bool) -> None:
    """Adding a game again, just as it is, changes nothing."""
    name = rules.game
    if not re.fullmatch(r"[^\W_][\w-]*", name) or len(name) > _LONGEST_NAME:
        raise UsageError(Say.unusable_game_name(name=name, most=_LONGEST_NAME))
    held = contents(store)
    earlier = held.games.get(name.lower())
    if earlier == rules:
        return
    if name.lower() in GAMES:
        raise SolverError(Say.game_is_a_preset(name=name.lower()))
    hides_a_dictionary = name != rules.dictionary and name in held.dictionaries
    if (earlier or hides_a_dictionary) and not may_replace:
        raise SolverError(Say.game_name_taken(name=earlier.game if earlier else name))
    if earlier and earlier.game != name:  # Its bans and its record know it by that spelling.
        raise SolverError(Say.game_spelt_otherwise(name=earlier.game))
    words = Selection(held.dictionary(rules.dictionary), rules.length, obeys_bans=False)
    if not store.rows(words.query(WORD).limit(1)):
        raise SolverError(Say.no_word_of_length(dictionary=rules.dictionary, length=rules.length))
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


def fit_own_game(connection: Connection, name: str, length: int, lengths: Sequence[int]) -> None:
    """Makes a dictionary's name a game of this length, unless it is one that its words can play."""
    rules, usual = game_rules.c, replace(GAMES["wordle"], game=name, dictionary=name)
    if connection.scalar(select(func.count()).where(func.lower(rules.name) == name.lower())):
        unplayable = rules.name == name, rules.dictionary == name, rules.length.not_in(lengths)
        if name not in GAMES:
            connection.execute(update(game_rules).where(*unplayable).values(length=length))
    elif length != usual.length:
        store_rules(connection, replace(usual, length=length))


def learn_of_repeats(
    store: Store,
    dictionary: Dictionary,
    game: str | None,
    history: Sequence[tuple[date | None, str]],
) -> list[Message]:
    """Makes answers recur in the game, if its history shows so. With none named, it only tells."""
    held, days = contents(store), sorted({(day, word) for day, word in history if day})
    games = [held.game(game)] if game else held.games_of(dictionary.name)
    if not (games := [each for each in games if not each.answers_recur]):
        return []
    if not days and len(set(history)) < len(history):
        return [Say.repeats_without_dates()]
    seen: set[str] = set()
    repeats = []
    for _, word in days:
        repeats.append(word in seen)
        seen.add(word)
    if not any(repeats):
        return []
    # A weight is the chance of being on the game's list, so their sum is about its size.
    words = Selection(dictionary, games[0].length, game=games[0], obeys_bans=False)
    size = max(store.value(words.query(func.sum(func.least(WEIGHT, 1)))) or 0, len(seen))
    recent = range(len(days))[-_RECENT:]
    by_chance = sum((at - sum(repeats[:at])) / size for at in recent)
    facts = {"count": sum(repeats), "games": [each.game for each in games]}
    if sum(repeats[-_RECENT:]) < _SHARE_OF_CHANCE * by_chance:
        return [Say.answers_seldom_recur(**facts)]
    if not game:
        return [Say.answers_seem_to_recur(count=sum(repeats))]
    (rules,) = games
    with store.writing() as connection:
        notes = drop_trees(connection, trees.c.game == rules.game)
        store_rules(connection, replace(rules, answers_recur=True))
    told = Say.answers_now_recur if _learns(rules) else Say.own_answers_now_recur
    return [told(**facts, game=rules.game), *notes]


def _learns(rules: Rules) -> bool:
    """Whether nobody has stated the game's rules, so that only its history can change them."""
    return rules.game in (*GAMES, rules.dictionary)


def forget_repeats(store: Store, dictionary: str, game: str | None) -> None:
    """With its past answers gone, a preset or a dictionary's game has its usual rule again."""
    held = contents(store)
    for rules in [held.game(game)] if game else held.games_of(dictionary):
        usual = GAMES.get(rules.game, Rules(rules.game, rules.dictionary))
        is_learnt = _learns(rules) and rules.dictionary == dictionary
        if is_learnt and rules.answers_recur != usual.answers_recur:
            with store.writing() as connection:
                store_rules(connection, replace(rules, answers_recur=usual.answers_recur))
