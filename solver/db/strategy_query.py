"""A strategy file's SELECT as a whole query, with the relations that it may read."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from textwrap import indent
from typing import Any

from solver.db.file.store import Store
from solver.db.selection import Selection
from solver.db.situation import Situation
from solver.db.sql_text import compiled, laid_out, literal
from solver.db.tables import EVERY_COLUMN

#: What comes just before the file's own text.
OWN_TEXT = "\nstrategy AS (\n"

_REMAINING = (
    "SELECT *, weight / coalesce(nullif(sum(weight) OVER (), 0), 1) AS chance FROM (\n{}\n)"
)
_WITH_CHANCE = (
    "SELECT listed.*, coalesce(remaining.chance, 0) AS chance FROM (\n{}\n"
    ") AS listed LEFT JOIN remaining USING (word)"
)
_TURNS = (
    "SELECT unnest({}::STRUCT(turn INTEGER, guess VARCHAR, marks VARCHAR, all_marks VARCHAR[])[],"
    " max_depth := 2)"
)
# Rounding makes equal sums equal, whatever order their parts were added in.
_SCORES = "(SELECT word, round(max(score::DOUBLE), 9) AS score FROM strategy GROUP BY word)"


@dataclass(frozen=True)
class StrategyQuery:
    select: str
    situation: Situation
    #: The board whose marks `turns` has, counted from 0, and its candidates.
    board: int
    remaining: Selection
    #: The words to be scored, if they are not the candidates.
    choices: Selection | None = None
    #: Whether people will read it.
    is_shown: bool = False

    def of_choices(self) -> str:
        """Every word to be scored, best first. One that gets no score comes last."""
        return self._query(f"choices\nLEFT JOIN {_SCORES} USING (word)", "")

    def of_guesses(self) -> str:
        """Whatever it scores, best first. An illegal guess has no `display`, and comes first."""
        return self._query(f"{_SCORES}\nLEFT JOIN playable USING (word)", "display IS NULL DESC, ")

    def _query(self, source: str, first: str) -> str:
        legal = self.situation.playable.fitting(self.situation.state.required)
        makers: dict[str, Callable[[], str]] = {
            "remaining": lambda: self._words(_REMAINING, self.remaining),
            "playable": lambda: self._words(_WITH_CHANCE, legal),
            "choices": lambda: (
                self._words(_WITH_CHANCE, self.choices) if self.choices else "FROM remaining"
            ),
            "turns": self._turns,
        }
        code = re.sub(r"^\s*--.*", "", f"remaining {source}\n{self.select}".lower(), flags=re.M)
        relations = "".join(
            f"\n{name} AS (\n{indent(make(), '    ')}\n),"
            for name, make in makers.items()
            if name in code
        )
        order = f"{first}score DESC NULLS LAST, {compiled(self.remaining.alphabetical())}"
        return (
            f"WITH{relations}{OWN_TEXT}{self.select}\n)\n"
            f"SELECT word, display, score\nFROM {source}\nORDER BY {order}"
        )

    def _words(self, around: str, words: Selection) -> str:
        if self.is_shown:
            return around.format(indent(laid_out(words.query(EVERY_COLUMN)), "    "))
        return around.format(compiled(words.quick_query(EVERY_COLUMN)))

    def _turns(self) -> str:
        rows = (
            f"({number}, {literal(turn.guess)}, '{turn.marks[self.board]}', {list(turn.marks)})"
            for number, turn in enumerate(self.situation.state.turns, 1)
        )
        return _TURNS.format(f"[{', '.join(rows)}]")


def fetch_all(store: Store, queries: Sequence[str]) -> list[Sequence[Any]]:
    """The rows of queries that are our own, and so need no sandbox."""
    with store.reading() as connection:
        return [connection.exec_driver_sql(query).all() for query in queries]
