"""Asking the tree kernel about the parts of an opener, from any thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from queue import SimpleQueue

import numpy as np

from solver.threads import thread_count
from solver.wordle.arrays.marks import Integers
from solver.wordle.tree import kernel
from solver.wordle.tree.kernel import IMPOSSIBLE, Problem, Search
from solver.wordle.tree.problem import new_memo, new_search


@dataclass(frozen=True)
class Width:
    """How many of the most promising guesses are tried for each set, before all others or not."""

    guesses: int
    exhaustive: bool = False


@dataclass(frozen=True)
class Branch:
    """A guess, as a column, for some secrets, and what follows for those that it does not win."""

    column: int
    secrets: Integers
    cost: int
    children: list["Branch"]


class TreeSolver:
    def __init__(self, problem: Problem, guesses: int) -> None:
        self.problem = problem
        self.everything = np.arange(len(problem.weights), dtype=np.int32)
        self._guesses = guesses
        self._statuses = np.zeros((thread_count(), 16), np.int64)
        self._idle: SimpleQueue[Search] = SimpleQueue()
        memo = new_memo()
        for status in self._statuses:
            self._idle.put(new_search(problem, guesses, memo, status))

    def stop(self) -> None:
        self._statuses[:, kernel.STOP] = 1

    def resume(self) -> None:
        """Allows searching again, and forgets that any search was cut short by its width."""
        self._statuses[:, [kernel.STOP, kernel.WAS_CUT]] = 0

    @property
    def was_cut(self) -> bool:
        return bool(self._statuses[:, kernel.WAS_CUT].any())

    @property
    def nodes(self) -> int:
        return int(self._statuses[:, kernel.NODES].sum())

    def weight(self, secrets: Integers) -> int:
        return int(self.problem.weights[secrets].sum())

    def parts(self, secrets: Integers, column: int) -> list[Integers]:
        """The secrets that the guess does not win, by their marks, the largest part first."""
        rest = secrets[self.problem.columns[secrets] != column]
        marks = self.problem.matrix[rest, column]
        order = np.argsort(marks, kind="stable")
        parts = np.split(rest[order], np.flatnonzero(np.diff(marks[order])) + 1)
        return sorted(parts, key=len, reverse=True) if len(rest) else []

    def rated_openers(self) -> list[tuple[int, int]]:
        """Every column with a lower bound on its cost as the opener, the most promising first."""
        with self._search(Width(1), 0) as search:
            size = self._call(search, self.everything, 0, IMPOSSIBLE, kernel.RATE)
            listed = size if self.problem.mode != kernel.EASY else len(self.everything)
            probes = np.arange(size - listed) + self.problem.first_probe
            columns = np.concatenate([search.guesses[0, :listed], probes])
            bounds: dict[int, int] = {}
            for at in np.argsort(search.promise[:size], kind="stable"):
                bounds.setdefault(int(columns[at]), int(search.bounds[0, at]))
        return list(bounds.items())

    def opener_cost(self, column: int, width: Width, limit: int = IMPOSSIBLE) -> int:
        """The cost of the best tree under the opener, if that is below `limit`; else `limit`."""
        parts = self.parts(self.everything, column)
        with self._search(width, column) as search:
            bounds = [2 * self.weight(part) - self.weight(part[:1]) for part in parts]
            cost = self.weight(self.everything) + sum(bounds)
            # The largest parts add most to the bound, which soon rules a poor opener out.
            for at, part in enumerate(parts if limit < IMPOSSIBLE else ()):
                if cost >= limit:
                    break
                found = self._call(search, part, 1, IMPOSSIBLE, kernel.BOUND_ONLY)
                cost, bounds[at] = cost + found - bounds[at], found
            for part, bound in zip(parts[::-1], bounds[::-1], strict=True):
                if cost >= limit:
                    break
                cost += self._call(search, part, 1, limit - cost + bound, kernel.SOLVE) - bound
        return min(cost, limit)

    def branch(self, opener: int, part: Integers, width: Width) -> Branch | None:
        """The best tree for one of the opener's parts, or None if none wins in time."""
        with self._search(width, opener) as search:
            return self._branch(search, part, 1)

    def _branch(self, search: Search, secrets: Integers, depth: int) -> Branch | None:
        if len(secrets) == 1 and depth < self._guesses:
            secret = secrets[0]
            return Branch(int(self.problem.columns[secret]), secrets, self.weight(secrets), [])
        cost = self._call(search, secrets, depth, IMPOSSIBLE, kernel.CHOOSE)
        if cost >= IMPOSSIBLE:
            return None
        column = int(search.status[kernel.CHOSEN])
        children = []
        for part in self.parts(secrets, column):
            search.played[depth] = column
            if not (child := self._branch(search, part, depth + 1)):
                return None  # The search was stopped.
            children.append(child)
        return Branch(column, secrets, cost, children)

    @contextmanager
    def _search(self, width: Width, opener: int) -> Iterator[Search]:
        search = self._idle.get()
        search.status[[kernel.WIDTH, kernel.EXHAUSTIVE]] = width.guesses, width.exhaustive
        search.played[0] = opener
        try:
            yield search
        finally:
            self._idle.put(search)

    def _call(self, search: Search, secrets: Integers, depth: int, limit: int, task: int) -> int:
        problem, count, left = self.problem, len(secrets), self._guesses - depth
        if left < 1:
            return IMPOSSIBLE
        search.stack[:count] = secrets
        hashed = int(problem.hashes[problem.columns[secrets]].sum())
        return kernel.least_cost(problem, search, depth, 0, count, count, hashed, left, limit, task)
