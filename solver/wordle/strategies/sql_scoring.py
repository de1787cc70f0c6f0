"""Scoring in SQL: letter counts, and a strategy's SELECT with the relations that it reads."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from textwrap import indent
from typing import Any

from sqlalchemy import func, select

from solver.db.file.sql_text import compiled, literal
from solver.db.file.store import Store
from solver.db.tables import EVERY_COLUMN, LETTER, POSITION, WORD, Query
from solver.db.words import Selection
from solver.rules.constraints import Constraints
from solver.wordle.situation import Situation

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
_SCORES = (
    "(SELECT word, round(max(score::DOUBLE), 9) AS score FROM strategy GROUP BY word) AS scores"
)


def letter_counts(words: Selection) -> Query:
    """Each letter's occurrences and the words that hold it, the commonest first."""
    tiles = words.query(
        WORD,
        func.unnest(func.generate_series(1, words.length)).label("position"),
        func.unnest(func.split(WORD, "")).label("letter"),
    ).cte("tiles")
    occurrences, is_first_copy = (
        func.count().label("occurrences"),
        func.instr(WORD, LETTER) == POSITION,
    )
    return (
        select(LETTER, occurrences, func.count().filter(is_first_copy).label("words"))
        .select_from(tiles)
        .group_by(LETTER)
        .order_by(occurrences.desc(), words.alphabetical(LETTER))
    )


@dataclass(frozen=True)
class StrategyQuery:
    select: str
    situation: Situation
    #: The board whose marks `turns` has, counted from 0, and its candidates.
    board: int
    remaining: Selection
    #: The words to be scored, if they are not the candidates.
    choices: Selection | None = None

    def of_choices(self) -> str:
        """Every word to be scored, best first. One that gets no score comes last."""
        return self._ranked(f"choices\nLEFT JOIN {_SCORES} USING (word)", "")

    def of_guesses(self) -> str:
        """Whatever it scores, best first. An illegal guess has no `display`, and comes first."""
        return self._ranked(f"{_SCORES}\nLEFT JOIN playable USING (word)", "display IS NULL DESC, ")

    def of_columns(self) -> str:
        """No row, but the columns that the strategy itself returns."""
        return self._whole("FROM strategy LIMIT 0")

    def lines_above(self, query: str) -> int:
        """How many lines of one of those queries come before the strategy's own text."""
        return query[: query.find(self._own)].count("\n") + 2

    @property
    def _own(self) -> str:
        return f"\nstrategy AS (\n{self.select}\n)\n"

    def _ranked(self, source: str, first: str) -> str:
        order = f"{first}scores.score DESC NULLS LAST, {compiled(self.remaining.alphabetical())}"
        return self._whole(f"SELECT word, display, scores.score\nFROM {source}\nORDER BY {order}")

    def _whole(self, ending: str) -> str:
        legal = self.situation.playable.fitting(self.situation.state.required)
        whole = replace(self.remaining.unbanned(), constraints=Constraints(), answers_only=False)
        makers: dict[str, Callable[[], str]] = {
            "remaining": lambda: _around(_REMAINING, self.remaining),
            "playable": lambda: _around(_WITH_CHANCE, legal),
            "choices": lambda: (
                _around(_WITH_CHANCE, self.choices) if self.choices else "FROM remaining"
            ),
            "turns": self._turns,
            # The letter strategies' own. Their names leave a user's tables in view.
            "whole_length__": lambda: compiled(whole.query(WORD)),
            "alphabet__": self._alphabet,
        }
        code = re.sub(r"^\s*--.*", "", f"remaining {ending}\n{self.select}".lower(), flags=re.M)
        relations = "".join(
            f"\n{name} AS (\n{indent(make(), '    ')}\n),"
            for name, make in makers.items()
            if name in code
        )
        return f"WITH{relations}{self._own}{ending}"

    def _turns(self) -> str:
        rows = (
            f"({number}, {literal(turn.guess)}, '{turn.marks[self.board]}', {list(turn.marks)})"
            for number, turn in enumerate(self.situation.state.turns, 1)
        )
        return _TURNS.format(f"[{', '.join(rows)}]")

    def _alphabet(self) -> str:
        language = self.remaining.dictionary.profile
        letters = dict.fromkeys([*language.alphabet, *language.letter_table])
        shares = ", ".join(str(language.letter_table.get(each, "NULL")) for each in letters)
        return (
            f"SELECT unnest([{', '.join(map(literal, letters))}]) AS letter,\n"
            f"    unnest(range({len(language.alphabet)})) AS place,\n"
            f"    unnest([{shares}]::DOUBLE[]) AS published"
        )


def _around(query: str, words: Selection) -> str:
    return query.format(indent(compiled(words.query(EVERY_COLUMN)), "    "))


def fetch_all(store: Store, queries: Sequence[str]) -> list[Sequence[Any]]:
    """The rows of queries that are our own, and so need no sandbox."""
    with store.reading() as connection:
        return [connection.exec_driver_sql(query).all() for query in queries]
