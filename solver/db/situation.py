"""A game's state with the words that SQL says are in play at it: all that a hint needs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from solver.db.contents import contents
from solver.db.file.store import Store
from solver.db.opener_cache import cached_openers
from solver.db.selection import Selection
from solver.db.tables import DISPLAY, WORD
from solver.db.trees import TreeNode, saved_node
from solver.db.word_arrays import Words, fetch_words
from solver.rules.constraints import Constraints
from solver.rules.state import GameState

#: How sure the game must be to accept a probe. The macro is_probe applies it.
SAFE_PROBE = 0.95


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
        has_trees = state.rules.dictionary in contents(store).with_trees
        if not state.turns:
            cached_openers(store, state.rules.dictionary)  # Spares a second connection.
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
        query = situation.playable.unbanned().quick_query(WORD, DISPLAY).where(WORD.in_(guesses))
        return situation, dict(store.rows(query)) if guesses else {}


def playable(store: Store, state: GameState) -> Selection:
    held, rules = contents(store), state.rules
    return Selection(
        held.dictionary(rules.dictionary),
        rules.length,
        game=rules.game,
        refused=state.refused,
        has_edits=held.has_bans(rules.dictionary, rules.game),
    )


def fetch_candidates(store: Store, words: Selection, known: Constraints) -> Candidates:
    """The marked answers that fit; or, if there are none, all the words that do."""
    everything = words.fitting(known)
    answers = replace(everything, answers_only=bool(words.dictionary.answer_count))
    selection = answers if fetch_words(store, answers) else everything
    return Candidates(selection, fetch_words(store, selection))
