"""A game's state with the words that SQL says are in play at it, or why there are none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqlalchemy import or_, select

from solver.db.dictionaries import contents
from solver.db.file.store import Store
from solver.db.opener_cache import cached_openers
from solver.db.tables import DISPLAY, WORD
from solver.db.trees import TreeNode, saved_node
from solver.db.word_arrays import Words, fetch_words
from solver.db.words import Selection
from solver.rules.constraints import Constraints, from_rows
from solver.rules.games import GameState, scopes_of
from solver.rules.turns import Row
from solver.schema import used_words


@dataclass(frozen=True)
class Candidates:
    """The words that may be one board's secret, and the query that finds them."""

    selection: Selection
    words: Words

    @property
    def widened(self) -> bool:
        return bool(self.selection.dictionary.answer_count) and not self.selection.answers_only


@dataclass(frozen=True)
class Situation:
    #: For the strategies that compute in SQL. Nothing holds the file open.
    store: Store
    state: GameState
    #: Every word of the game's length that is not banned or refused.
    playable: Selection
    #: For each open board. Boards that show the same marks share one object.
    candidates: list[Candidates]
    #: The legal guesses that the game is sure to accept.
    probes: Words
    #: What a saved tree plays here.
    tree_node: TreeNode | None


def fetch_situation(store: Store, state: GameState, *, obeys_bans: bool = True) -> Situation:
    with store.reading():
        words = playable(store, state)
        words = words if obeys_bans else words.unbanned()
        known = [state.known(board) for board in state.open_boards]
        boards = {each: fetch_candidates(store, words, each) for each in set(known)}
        probes = replace(words.fitting(state.required), probes_only=True)
        has_trees = state.rules.dictionary in contents(store).with_trees and not state.facts
        return Situation(
            store,
            state,
            words,
            [boards[each] for each in known],
            fetch_words(store, probes),
            saved_node(store, state) if has_trees else None,
        )


def fetch_situations(store: Store, states: Sequence[GameState]) -> list[Situation]:
    with store.reading():
        return [fetch_situation(store, state) for state in states]


def fetch_with_displays(store: Store, state: GameState) -> tuple[Situation, dict[str, str]]:
    """The situation, and the real spellings of the guesses that the dictionary has."""
    with store.reading():
        situation = fetch_situation(store, state)
        guesses = [turn.guess for turn in state.turns]
        stored = Selection(situation.playable.dictionary, state.rules.length, obeys_bans=False)
        query = stored.query(WORD, DISPLAY).where(WORD.in_(guesses))
        if state.is_opening:  # While the file is open; they are remembered.
            cached_openers(store, state.rules.dictionary)
        past_answers(store, situation.playable)
        return situation, dict(store.rows(query)) if guesses else {}


def past_answers(store: Store, words: Selection) -> frozenset[str]:
    """Those that hold in the game whose words these are."""
    if not (words.game and words.has_edits):
        return frozenset()
    name, game = words.dictionary.name, words.game.game
    holds = or_(used_words.c.game.is_(None), used_words.c.game.in_(scopes_of(game, name)))
    query = select(used_words.c.word).where(used_words.c.dictionary == name, holds)
    return store.remembered(
        (used_words.name, name, game), lambda: frozenset(word for (word,) in store.rows(query))
    )


def playable(store: Store, state: GameState) -> Selection:
    held, rules = contents(store), state.rules
    return Selection(
        held.dictionary(rules.dictionary),
        rules.length,
        game=held.game(rules.game),
        refused=state.refused,
        has_edits=held.has_bans(rules.dictionary, rules.game),
    )


def fetch_candidates(store: Store, words: Selection, known: Constraints) -> Candidates:
    """The marked answers that fit; or, if there are none, all the words that do."""
    everything = words.fitting(known)
    answers = replace(everything, answers_only=bool(words.dictionary.answer_count))
    selection = answers if fetch_words(store, answers) else everything
    return Candidates(selection, fetch_words(store, selection))


class DeadEnd(NamedTuple):
    #: Whether the dictionary has any word of the length.
    has_words: bool
    #: A few banned or refused words that fit.
    banned: list[str]
    #: Turns that leave no word together, though they would with any one of them taken out.
    conflict: list[int]


def fetch_dead_end(store: Store, playable: Selection, rows: Sequence[Row]) -> DeadEnd:
    def leaves_words(words: Selection, turns: Sequence[int]) -> bool:
        fitting = words.fitting(from_rows(rows[turn] for turn in turns))
        return bool(store.rows(fitting.query(WORD).limit(1)))

    with store.reading():
        conflict = list(range(len(rows)))
        for turn in range(len(rows)):
            others = [at for at in conflict if at != turn]
            conflict = conflict if leaves_words(playable, others) else others
        banned = playable.unbanned().fitting(from_rows(rows)).likeliest_first().limit(3)
        return DeadEnd(
            leaves_words(playable.unbanned(), ()),
            [row.word for row in store.rows(banned)],
            conflict,
        )
