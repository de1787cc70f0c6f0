"""Searching for the decision tree with the fewest guesses: choosing openers, and the result."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from solver.compiled import announcing_compilation
from solver.db.trees import TreeNode
from solver.errors import SolverError, UsageError, check_range
from solver.messages import Text
from solver.messages.trees import Say
from solver.progress import Progress
from solver.rules.feedback import feedback
from solver.threads import in_threads
from solver.wordle.arrays.choice import likeliest_first
from solver.wordle.diagnosis import check_open_boards
from solver.wordle.results import Play, RankedOpener, Tree
from solver.wordle.situation import Situation
from solver.wordle.tree.kernel import IMPOSSIBLE
from solver.wordle.tree.problem import tree_problem
from solver.wordle.tree.solver import Branch, TreeSolver, Width

#: Finds the proven best tree for salet, and matches the best known one for Turkish.
DEFAULT_WIDTH = 12
#: With no opener given, this many are tried at width 1, and the best few of those in full.
_SCREENED = 70
_FINALISTS = 5
#: How much wider to look at a part that has no winning tree at the width asked for.
_WIDENING = 8
#: Beyond so many bundled words, a tree is for those that hold this share of the weight.
_FEW_ENOUGH, _LIKELY_SHARE = 1000, 0.99


def search_tree(
    start: Situation, opener: str | None, width: int | None, exact: bool, progress: Progress
) -> Tree:
    rules = start.state.rules
    if rules.boards > 1:
        raise UsageError(Say.tree_boards())
    if rules.first_letter or (rules.hard and rules.hard_mode == "strict"):
        raise UsageError(Say.tree_rules(game=rules.game))
    check_range("width", width, 1)
    check_open_boards(start)
    start, coverage = _within_reach(start, progress)
    progress(Say.comparing(), None)
    search = _TreeSearch(start, opener, Width(min(width or DEFAULT_WIDTH, 10**6), exact), progress)
    with announcing_compilation(progress):
        return replace(search.run(), coverage=coverage)


def _within_reach(start: Situation, progress: Progress) -> tuple[Situation, float]:
    """The situation to plan for, and its share of the weight.

    A bundled lexicon has thousands of obscure words, which no tree wins within the usual guesses.
    """
    board, rules = start.candidates[0], start.state.rules
    if (
        not board.selection.dictionary.bundled
        or rules.guesses > (board.selection.game or rules).guesses
    ):
        return start, 1.0
    order = likeliest_first(board.words)
    shares = np.cumsum(board.words.chances[order])
    count = int(np.searchsorted(shares, _LIKELY_SHARE)) + 1
    if len(order) <= _FEW_ENOUGH or count >= len(order):
        return start, 1.0
    progress(
        Say.likely_words_only(count=count, words=len(order), percent=round(100 * _LIKELY_SHARE)),
        None,
    )
    likely = replace(board, words=board.words.take(np.sort(order[:count])))
    return replace(start, candidates=[likely]), round(float(shares[count - 1]), 6)


class _TreeSearch:
    def __init__(
        self, start: Situation, opener: str | None, width: Width, progress: Progress
    ) -> None:
        problem, words = tree_problem(start, opener)
        self._words, listed = words.all_words(), start.probes.joined(start.candidates[0].words)
        # The opener that was asked for has no spelling of its own, unless the dictionary knows it.
        self._displays = [
            listed.displays[row] if row >= 0 else words.language.written(word)
            for word, row in zip(self._words, listed.rows_of(words), strict=True)
        ]
        self._limit = start.state.rules.guesses
        self._solver = TreeSolver(problem, self._limit)
        self._opener = self._words.index(opener) if opener else None
        self._width, self._progress = width, progress
        #: The best branch found so far for each part of each opener.
        self._branches: dict[int, list[Branch | None]] = {}
        #: What to fall back on if the search is stopped before it has any tree.
        self._promising = self._opener

    def run(self) -> Tree:
        interrupted = proven = False
        try:
            proven = self._any_opener() if self._opener is None else self._one_opener(self._opener)
        except KeyboardInterrupt:
            if self._promising is None:
                raise
            interrupted = True
            if not self._trees():
                self._solver.resume()
                self._grow(self._promising, Width(1))
        if not (trees := self._trees()):
            raise self._no_tree(proven)
        return self._result(trees, proven, interrupted)

    def _one_opener(self, column: int) -> bool:
        """Returns whether the result is proven."""
        if self._width.exhaustive:
            self._grow(column, Width(2))  # Something to show if the proof is stopped.
            self._solver.resume()
        self._grow(column, self._width)
        return not self._solver.was_cut

    def _any_opener(self) -> bool:
        rated = self._solver.rated_openers()
        self._promising = rated[0][0]
        screened = [column for column, _ in rated[:_SCREENED]]
        costs: dict[int, int] = {}
        for column, cost in self._costs(screened, Width(1), IMPOSSIBLE, Say.trying_opener):
            costs[column] = cost
            self._promising = min(costs, key=costs.__getitem__)
        self._solver.resume()
        for column in sorted(costs, key=costs.__getitem__)[:_FINALISTS]:
            self._grow(column, self._width)
        best = min((tree.cost for tree in self._trees()), default=IMPOSSIBLE)
        rivals = [c for c, bound in rated if bound < best and c not in self._branches]
        if not self._width.exhaustive:
            return not rivals and not self._solver.was_cut
        better = [
            c for c, cost in self._costs(rivals, self._width, best, Say.proving) if cost < best
        ]
        for column in better:
            self._grow(column, self._width)
        return True

    def _costs(
        self, columns: Sequence[int], width: Width, limit: int, doing: Text
    ) -> Iterator[tuple[int, int]]:
        solver = self._solver
        costs = in_threads(lambda c: solver.opener_cost(c, width, limit), columns, solver.stop)
        for done, (column, cost) in enumerate(zip(columns, costs, strict=True), 1):
            told = doing(word=self._displays[column], left=len(columns) - done)
            self._progress(told, done / len(columns))
            yield column, cost

    def _grow(self, column: int, width: Width) -> None:
        """Searches each part of an opener, keeping any branch that was found before."""
        solver = self._solver
        parts = solver.parts(solver.everything, column)
        branches = self._branches.setdefault(column, [None] * len(parts))

        def branch(at: int) -> Branch | None:
            found = solver.branch(column, parts[at], width)
            if found or width.exhaustive:
                return found
            return solver.branch(column, parts[at], Width(width.guesses * _WIDENING))

        for at, found in enumerate(in_threads(branch, range(len(parts)), solver.stop)):
            if not found:
                break
            earlier = branches[at]
            branches[at] = earlier if earlier and earlier.cost < found.cost else found
            done = sum(map(len, parts[: at + 1])) / len(solver.everything)
            self._progress(Say.searching_after(word=self._displays[column]), done)

    def _trees(self) -> list[Branch]:
        """The openers' whole trees, the best first."""
        everything, trees = self._solver.everything, []
        for column, branches in self._branches.items():
            children = [branch for branch in branches if branch]
            if len(children) == len(branches):
                cost = self._solver.weight(everything) + sum(child.cost for child in children)
                trees.append(Branch(column, everything, cost, children))
        return sorted(trees, key=lambda tree: (tree.cost, tree.column))

    def _no_tree(self, proven: bool) -> SolverError:
        if not proven:
            return SolverError(Say.no_tree_found(limit=self._limit))
        if self._opener is None:
            return SolverError(Say.no_tree_exists(limit=self._limit))
        opener = self._words[self._opener]
        return SolverError(Say.no_tree_exists_for_opener(opener=opener, limit=self._limit))

    def _result(self, trees: list[Branch], proven: bool, interrupted: bool) -> Tree:
        weight = self._solver.weight(self._solver.everything)
        openers = [
            RankedOpener(
                self._words[t.column],
                _total(t),
                round(t.cost / weight, 6),
                self._displays[t.column],
            )
            for t in trees
        ]
        nodes = list(self._nodes(trees[0], ()))
        plays = [
            Play(
                [node.guess],
                [*(t.partition(":")[0] for t in node.path.split()), node.guess],
                [],
                True,
            )
            for node in nodes
            if node.is_candidate
        ]
        best = openers[0]
        return Tree(
            best.word, best.total_guesses, best.average, proven, interrupted, openers, nodes, plays
        )

    def _nodes(self, branch: Branch, path: tuple[str, ...]) -> Iterator[TreeNode]:
        guess, count = self._words[branch.column], len(branch.secrets)
        wins = sum(len(child.secrets) for child in branch.children) < count
        average = round(branch.cost / self._solver.weight(branch.secrets), 6)
        yield TreeNode(" ".join(path), len(path) + 1, guess, count, wins, average)
        columns = self._solver.problem.columns
        by_marks = {
            feedback(guess, self._words[columns[child.secrets[0]]]): child
            for child in branch.children
        }
        for marks in sorted(by_marks):
            yield from self._nodes(by_marks[marks], (*path, f"{guess}:{marks}"))


def _total(branch: Branch) -> int:
    return len(branch.secrets) + sum(map(_total, branch.children))
