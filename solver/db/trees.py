"""Decision trees as rows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    Boolean,
    Connection,
    Double,
    Integer,
    cast,
    delete,
    func,
    insert,
    literal,
    select,
    text,
    update,
)

from solver.db.file.store import Store
from solver.db.tables import unnested
from solver.messages import Message
from solver.messages.trees import Say
from solver.rules.games import GameState, Rules
from solver.schema import tree_nodes, trees


@dataclass(frozen=True)
class TreeNode:
    """One decision of a tree."""

    #: The turns that lead here, as `hint` takes them; empty for the opener.
    path: str
    turn: int
    guess: str
    candidates: int
    #: Whether the guess may be the secret.
    is_candidate: bool
    #: The expected guesses from here, this one included.
    average: float


def _for_rules(rules: Rules) -> dict[str, Any]:
    names = ("dictionary", "game", "length", "guesses", "hard")
    return {name: getattr(rules, name) for name in names}


def _is_for(rules: Rules) -> list[Any]:
    return [trees.c[name] == value for name, value in _for_rules(rules).items()]


def save_tree(
    store: Store, rules: Rules, nodes: Sequence[TreeNode], total_guesses: int, proven: bool
) -> None:
    """Stores the tree in place of any earlier one for the same rules."""
    with store.writing() as connection:
        drop_trees(connection, *_is_for(rules))
        tree = (connection.scalar(select(func.max(trees.c.id))) or 0) + 1
        summary = {"opener": nodes[0].guess, "average": nodes[0].average, "proven": proven}
        connection.execute(
            insert(trees).values(
                id=tree, total_guesses=total_guesses, **summary, **_for_rules(rules)
            )
        )
        rows = select(
            literal(tree),
            unnested(node.path for node in nodes),
            cast(unnested(node.turn for node in nodes), Integer),
            unnested(node.guess for node in nodes),
            cast(unnested(node.candidates for node in nodes), Integer),
            cast(unnested(node.is_candidate for node in nodes), Boolean),
            cast(unnested(node.average for node in nodes), Double),
        )
        connection.execute(insert(tree_nodes).from_select(list(tree_nodes.c), rows))


def saved_node(store: Store, state: GameState) -> TreeNode | None:
    """What the tree for these rules plays after these turns, unless the game has refused it."""
    tree, path = select(trees.c.id).where(*_is_for(state.rules)), " ".join(map(str, state.turns))
    columns = list(tree_nodes.c)[1:]
    rows = store.rows(
        select(*columns).where(tree_nodes.c.tree.in_(tree), tree_nodes.c.path == path)
    )
    usable = rows and state.rules.boards == 1 and rows[0].guess not in state.refused
    return TreeNode(*rows[0]) if usable else None


def drop_trees(connection: Connection, *which: Any) -> list[Message]:
    """Returns a note on each tree that went."""
    doomed = select(trees.c.id).where(*which)
    named = select(trees.c.dictionary, trees.c.game, trees.c.opener).where(*which)
    notes = [Say.tree_dropped(**row._asdict()) for row in connection.execute(named)]
    connection.execute(delete(tree_nodes).where(tree_nodes.c.tree.in_(doomed)))
    connection.execute(delete(trees).where(*which))
    return notes


def drop_broken_trees(connection: Connection, dictionary: str) -> list[Message]:
    """Deletes the trees that play a banned word, or do not end in exactly today's secrets.

    A bundled lexicon's tree may be for its likely words alone, so it may lack a secret.
    """
    if not connection.scalar(select(func.count()).where(trees.c.dictionary == dictionary)):
        return []
    broken = connection.scalars(_BROKEN_TREES, {"dictionary": dictionary}).all()
    return drop_trees(connection, trees.c.id.in_(broken)) if broken else []


def doubt_trees(connection: Connection, dictionary: str, lengths: Iterable[int]) -> None:
    """With a new guess or new weights a tree still wins, but a better one may now exist."""
    ours = trees.c.dictionary == dictionary, trees.c.length.in_(list(lengths))
    connection.execute(update(trees).where(*ours).values(proven=False))


_BROKEN_TREES = text(
    """WITH ours AS (SELECT id, dictionary, game, length FROM trees WHERE dictionary = :dictionary),
    banned AS (
        SELECT ours.id, edit.word FROM ours JOIN word_edits AS edit USING (dictionary)
        WHERE edit.action = 'ban'
            AND coalesce(edit.game, ours.game) IN solver_core.scopes_of(ours.game, dictionary)
    ),
    secrets AS (
        SELECT id, word
        FROM ours JOIN (SELECT dictionary, length, word, is_answer FROM words)
            USING (dictionary, length)
        ANTI JOIN banned USING (id, word)
        QUALIFY is_answer OR NOT bool_or(is_answer) OVER (PARTITION BY id)
    ),
    nodes AS (SELECT tree AS id, guess AS word, is_candidate FROM tree_nodes
        WHERE tree IN (SELECT id FROM ours)),
    ends AS (SELECT id, word FROM nodes WHERE is_candidate)
    SELECT id FROM nodes JOIN banned USING (id, word)
    UNION SELECT id FROM secrets ANTI JOIN ends USING (id, word)
        WHERE NOT (SELECT bundled FROM dictionaries WHERE name = :dictionary)
    UNION SELECT id FROM ends ANTI JOIN secrets USING (id, word)"""
)
