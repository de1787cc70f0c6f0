"""The strategies that score in SQL: the file's own macro, our .sql files, and a user's."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from solver.db.file.sandbox import Sandbox
from solver.db.file.sql_text import compiled, sql_text
from solver.db.file.store import Store
from solver.errors import SolverError
from solver.files.encoding import decoded
from solver.messages.sql import Say
from solver.messages.system import reason_of
from solver.progress import Progress
from solver.resources import user_path
from solver.rules.constraints import without_letters
from solver.threads import in_threads, thread_count
from solver.wordle.results import ScoredWord
from solver.wordle.situation import Candidates, Situation
from solver.wordle.strategies.macro_calls import fetch_advice, suggestions_call
from solver.wordle.strategies.sql_scoring import StrategyQuery, fetch_all

Rows = Sequence[Any]

EXAMPLES = Path(__file__).parents[2] / "sql" / "strategies"
_MOST_BYTES = 1_000_000
#: No game of a benchmark takes this long unless its guesses tell nothing.
_MOST_TURNS = 200
#: So many turns are worth another process.
_SHARE = 20


class SqlStrategy(ABC):
    """It runs the very queries that it shows. Each gives word, display and score, best first."""

    def __init__(self, name: str) -> None:
        self.name = name

    def suggest(self, situation: Situation, count: int, progress: Progress) -> list[ScoredWord]:
        return self._suggested([situation], count)[0]

    def choose(self, situations: Sequence[Situation], progress: Progress) -> list[str]:
        return [first.word for (first,) in self._suggested(situations, 1)]

    def rank(self, situation: Situation, candidates: Candidates) -> list[ScoredWord]:
        (rows,) = self._fetch(situation.store, [self._ranking(situation, candidates)])
        return [ScoredWord(word, display, score or 0.0) for word, display, score in rows]

    def openers(self, start: Situation, count: int, progress: Progress) -> list[ScoredWord]:
        chain: list[ScoredWord] = []
        while len(chain) < count and (rows := self._without(start, "".join(c.word for c in chain))):
            chain.append(ScoredWord(*rows[0]))
        return chain

    def hint_sql(self, situation: Situation) -> str:
        return sql_text(self._suggestions(situation))

    def candidates_sql(self, situation: Situation, candidates: Candidates) -> str:
        return sql_text(self._ranking(situation, candidates))

    @abstractmethod
    def _suggestions(self, situation: Situation) -> str:
        """The query for the next guesses."""

    @abstractmethod
    def _ranking(self, situation: Situation, candidates: Candidates) -> str:
        """The query for one board's candidates."""

    @abstractmethod
    def _without(self, situation: Situation, tried: str) -> Rows:
        """The best legal guess that has none of these letters, if there is one."""

    def _suggested(self, situations: Sequence[Situation], count: int) -> list[list[ScoredWord]]:
        queries = [f"{self._suggestions(each)} LIMIT {count}" for each in situations]
        results = zip(situations, self._fetch(situations[0].store, queries), strict=True)
        return [[ScoredWord(*row[:3]) for row in self._checked(*result)] for result in results]

    def _fetch(self, store: Store, queries: Sequence[str]) -> list[Rows]:
        return fetch_all(store, queries)

    def _checked(self, situation: Situation, rows: Rows) -> Rows:
        return rows


class MacroStrategy(SqlStrategy):
    """What the macros `suggestions` and `candidates` give."""

    def choose(self, situations: Sequence[Situation], progress: Progress) -> list[str]:
        return [rows[0][0] for rows in fetch_advice(situations)]

    def _suggestions(self, situation: Situation) -> str:
        return suggestions_call(situation)

    def _ranking(self, situation: Situation, candidates: Candidates) -> str:
        return compiled(candidates.selection.by_chance())

    def _without(self, situation: Situation, tried: str) -> Rows:
        return fetch_advice([situation], tried)[0]

    def _checked(self, situation: Situation, rows: Rows) -> Rows:
        """The macro spells tiles out, and a game compares their stand-ins."""
        language = situation.playable.dictionary.profile
        return [(language.tiled(word), display, score) for word, display, score, _ in rows]


class FileStrategy(SqlStrategy):
    """One SELECT of ours. With several boards, it works on the one with fewest candidates."""

    def __init__(self, name: str, opening_turns: int = 0) -> None:
        super().__init__(name)
        #: For how many turns it plays its chain of openers, whatever the marks.
        self._opening_turns = opening_turns

    @cached_property
    def _select(self) -> str:
        return (EXAMPLES / f"{self.name}.sql").read_text("utf-8").strip().removesuffix(";")

    def _suggestions(self, situation: Situation) -> str:
        turns, fewest = situation.state.turns, min(len(c.words) for c in situation.candidates)
        if len(turns) < self._opening_turns and fewest > 1 and not situation.state.facts:
            tried = "".join(turn.guess for turn in turns)
            if self._without(situation, tried):
                return self._untried(situation, tried)
        return self._query(situation).of_choices()

    def _ranking(self, situation: Situation, candidates: Candidates) -> str:
        return self._query(situation, candidates).of_choices()

    def _without(self, situation: Situation, tried: str) -> Rows:
        (rows,) = self._fetch(situation.store, [f"{self._untried(situation, tried)} LIMIT 1"])
        return [row for row in rows if row[2] is not None]

    def _untried(self, situation: Situation, tried: str) -> str:
        words = situation.playable.fitting(situation.state.required & without_letters(tried))
        return replace(self._query(situation), choices=words).of_choices()

    def _query(self, situation: Situation, candidates: Candidates | None = None) -> StrategyQuery:
        boards = list(zip(situation.state.open_boards, situation.candidates, strict=True))
        if candidates:
            board = next((at for at, each in boards if each.selection == candidates.selection), 0)
        else:
            board, candidates = min(boards, key=lambda each: len(each[1].words))
        return StrategyQuery(self._select, situation, board, candidates.selection)


class OwnStrategy(FileStrategy):
    """A user's file. It runs in child processes, which live for as long as this does."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self._text = _read(path)
        self._sandboxes: list[Sandbox] = []
        #: The last query that was made, which knows where the file's text stands in it.
        self._last: StrategyQuery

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

    def _suggestions(self, situation: Situation) -> str:
        return self._query(situation).of_guesses()

    def _query(self, situation: Situation, candidates: Candidates | None = None) -> StrategyQuery:
        self._last = super()._query(situation, candidates)
        return self._last

    def _fetch(self, store: Store, queries: Sequence[str]) -> list[Rows]:
        is_new, count = not self._sandboxes, min(thread_count(), 1 + len(queries) // _SHARE)
        while len(self._sandboxes) < count:
            self._sandboxes.append(Sandbox(store, is_reused=True))

        def share(at: int) -> list[Rows]:
            with self._sandboxes[at] as sandbox:
                if is_new:
                    self._check_form(sandbox)
                first, last = (len(queries) * each // count for each in (at, at + 1))
                return list(self._results(sandbox, queries[first:last]))

        def stop() -> None:
            for sandbox in self._sandboxes:
                sandbox.end()

        return [rows for each in in_threads(share, range(count), stop) for rows in each]

    def _results(self, sandbox: Sandbox, queries: Sequence[str]) -> Iterator[Rows]:
        """Finding the words in play is most of a turn's work, so many turns share one copy."""
        source = words = compiled(self._last.situation.playable.source())
        if len(queries) > 1:
            words = "in_play__"
            sandbox.run(f"CREATE TEMP TABLE {words} AS FROM {source}")
        for query in queries:
            with self._blamed(query):
                rows = sandbox.run(query.replace(source, words)).rows
            yield rows

    def _check_form(self, sandbox: Sandbox) -> None:
        with self._blamed(""):
            kinds = sandbox.kinds_of(self._text)
        if kinds != ["SELECT"]:
            raise SolverError(Say.strategy_not_a_select(file=self.name))
        with self._blamed(query := self._last.of_columns()):
            columns = sandbox.run(query).columns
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
            above = self._last.lines_above(query) if query else 0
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
        with user_path(path).open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = reason_of(error)
        raise SolverError(Say.strategy_unreadable(file=path, reason=reason)) from None
    text = decoded(data).replace("\r\n", "\n")
    if len(data) > _MOST_BYTES or "\0" in text:
        raise SolverError(Say.strategy_not_a_select(file=path))
    return text
