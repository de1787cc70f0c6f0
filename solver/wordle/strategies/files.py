"""Strategies that are one SELECT in a .sql file: two of ours, and the user's own."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from solver.db.file.store import Store
from solver.db.situation import Candidates, Situation
from solver.db.strategy_query import OWN_TEXT, StrategyQuery, fetch_all
from solver.errors import SolverError
from solver.messages.sql import Say
from solver.messages.system import reason_of
from solver.progress import Progress
from solver.rules.constraints import without_letters
from solver.wordle.results import ScoredWord
from solver.wordle.strategies.protocol import chained

if TYPE_CHECKING:
    from solver.db.file.sandbox import Sandbox

Rows = Sequence[Any]

EXAMPLES = Path(__file__).parents[2] / "sql" / "strategies"
_MOST_BYTES = 1_000_000
#: No game of a benchmark takes this long unless its guesses tell nothing.
_MOST_TURNS = 200


class FileStrategy:
    """One of the examples. With several boards, it works on the one with fewest candidates."""

    def __init__(self, name: str) -> None:
        self.name = name

    def suggest(self, situation: Situation, count: int, progress: Progress) -> list[ScoredWord]:
        return self._suggested([situation], count)[0]

    def choose(self, situations: Sequence[Situation], progress: Progress) -> list[str]:
        return [first.word for (first,) in self._suggested(situations, 1)]

    def rank(self, situation: Situation, candidates: Candidates) -> list[ScoredWord]:
        query = self._query(situation, candidates).of_choices()
        (rows,) = self._fetch(situation.store, [query])
        return [ScoredWord(word, display, score or 0.0) for word, display, score in rows]

    def statement(self, situation: Situation, candidates: Candidates | None = None) -> str:
        """The query behind `suggest`; or, given candidates, the one behind `rank`."""
        query = replace(self._query(situation, candidates), is_shown=True)
        return query.of_choices() if candidates else self._of_suggestions(query)

    def openers(self, start: Situation, count: int, progress: Progress) -> list[ScoredWord]:
        def best_without(tried: str) -> Rows:
            untried = start.playable.fitting(without_letters(tried))
            query = replace(self._query(start), choices=untried).of_choices()
            (rows,) = self._fetch(start.store, [f"{query} LIMIT 1"])
            return [row for row in rows if row[2] is not None]

        return chained(count, best_without)

    @cached_property
    def _select(self) -> str:
        return (EXAMPLES / f"{self.name}.sql").read_text("utf-8").strip().removesuffix(";")

    def _of_suggestions(self, query: StrategyQuery) -> str:
        return query.of_choices()

    def _fetch(self, store: Store, queries: Sequence[str]) -> list[Rows]:
        return fetch_all(store, queries)

    def _checked(self, situation: Situation, rows: Rows) -> Rows:
        return rows

    def _suggested(self, situations: Sequence[Situation], count: int) -> list[list[ScoredWord]]:
        queries = [f"{self._of_suggestions(self._query(s))} LIMIT {count}" for s in situations]
        results = zip(situations, self._fetch(situations[0].store, queries), strict=True)
        return [[ScoredWord(*row) for row in self._checked(*result)] for result in results]

    def _query(self, situation: Situation, candidates: Candidates | None = None) -> StrategyQuery:
        boards = list(zip(situation.state.open_boards, situation.candidates, strict=True))
        if candidates:
            board = next((at for at, each in boards if each.selection == candidates.selection), 0)
        else:
            board, candidates = min(boards, key=lambda each: len(each[1].words))
        return StrategyQuery(self._select, situation, board, candidates.selection)


class OwnStrategy(FileStrategy):
    """A user's file. It runs in one child process, which lives for as long as this does."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self._text = _read(path)
        self._sandbox: Sandbox | None = None

    @cached_property
    def _select(self) -> str:
        """The text up to its closing semicolon, which is in no comment or quotes."""
        tokens = re.finditer(
            r"""--.*|/\*[\s\S]*?\*/|'[^']*'|"[^"]*"|\$\$[\s\S]*?\$\$|;""", self._text
        )
        end = next((token.start() for token in tokens if token[0] == ";"), None)
        return self._text[:end].rstrip()

    def choose(self, situations: Sequence[Situation], progress: Progress) -> list[str]:
        chosen = super().choose(situations, progress)
        for word, state in zip(chosen, (each.state for each in situations), strict=True):
            if len(state.turns) >= _MOST_TURNS or any(turn.guess == word for turn in state.turns):
                turn = len(state.turns) + 1
                raise SolverError(Say.strategy_stalls(file=self.name, word=word, turn=turn))
        return chosen

    def _of_suggestions(self, query: StrategyQuery) -> str:
        return query.of_guesses()

    def _fetch(self, store: Store, queries: Sequence[str]) -> list[Rows]:
        from solver.db.file.sandbox import Sandbox

        is_new = self._sandbox is None
        self._sandbox = self._sandbox or Sandbox(store, is_reused=True)
        with self._sandbox as sandbox:
            if is_new:
                self._check_form(sandbox, queries[0])
            results: list[Rows] = []
            for query in queries:
                with self._blamed(query):
                    results.append(sandbox.run(query).rows)
            return results

    def _check_form(self, sandbox: "Sandbox", query: str) -> None:
        with self._blamed(""):
            kinds = sandbox.kinds_of(self._text)
        if kinds != ["SELECT"]:
            raise SolverError(Say.strategy_not_a_select(file=self.name))
        with self._blamed(query):
            relations = query[: query.rindex("SELECT word, display, score")]
            columns = sandbox.run(f"{relations}FROM strategy LIMIT 0").columns
        if not {"word", "score"} <= {column.lower() for column in columns}:
            raise SolverError(Say.strategy_columns(file=self.name, columns=columns))

    def _checked(self, situation: Situation, rows: Rows) -> Rows:
        turn = len(situation.state.turns) + 1
        if rows and rows[0][1] is None:
            raise SolverError(Say.strategy_illegal(file=self.name, word=rows[0][0], turn=turn))
        if any(score is not None and not math.isfinite(score) for _, _, score in rows):
            raise SolverError(Say.strategy_not_finite(file=self.name, turn=turn))
        if not (scored := [row for row in rows if row[2] is not None]):
            raise SolverError(Say.strategy_silent(file=self.name, turn=turn))
        return scored

    @contextmanager
    def _blamed(self, query: str) -> Iterator[None]:
        """Names the file in an error, and counts lines as the file does."""
        try:
            yield
        except SolverError as error:
            above = query[: query.find(OWN_TEXT) + len(OWN_TEXT)].count("\n") if query else 0
            if error.code == "query_timed_out":
                told = Say.strategy_too_slow(file=self.name, seconds=error.fields["seconds"])
                raise SolverError(told) from None
            reason = _renumbered(error.message, above, self._select.count("\n") + 1)
            raise SolverError(Say.strategy_failed(file=self.name, reason=reason)) from None


def _renumbered(reason: str, above: int, lines: int) -> str:
    """DuckDB's words, with the line that they point at if that is one of the file's."""
    if not (found := re.search(r"\s*^LINE (\d+):", reason, re.M)):
        return reason
    if not 1 <= (line := int(found[1]) - above) <= lines:
        return reason[: found.start()]
    return reason.replace(f"LINE {found[1]}:", f"LINE {line}:".ljust(len(found[1]) + 6), 1)


def _read(path: str) -> str:
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except (OSError, ValueError, RuntimeError) as error:
        reason = reason_of(error)
        raise SolverError(Say.strategy_unreadable(file=path, reason=reason)) from None
    # PowerShell's > writes UTF-16.
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    text = data.decode(encoding, "replace").replace("\r\n", "\n")
    if len(data) > _MOST_BYTES or "\0" in text:
        raise SolverError(Say.strategy_not_a_select(file=path))
    return text
