"""Decision trees as rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Boolean, Double, Integer, cast, func, insert, literal, select

from solver.db.dictionaries import drop_trees
from solver.db.selection import unnested
from solver.db.store import Store
from solver.db.tables import tree_nodes, trees
from solver.rules.presets import Rules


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


def has_tree(store: Store, rules: Rules) -> bool:
    return bool(store.rows(select(trees.c.id).where(*_is_for(rules))))


def saved_node(store: Store, rules: Rules, path: str) -> TreeNode | None:
    tree = select(trees.c.id).where(*_is_for(rules))
    columns = list(tree_nodes.c)[1:]
    rows = store.rows(
        select(*columns).where(tree_nodes.c.tree.in_(tree), tree_nodes.c.path == path)
    )
    return TreeNode(*rows[0]) if rows else None
