"""A dictionary's words as the arrays that the tree kernel searches."""

import numpy as np

from solver.db.word_arrays import Words
from solver.errors import SolverError
from solver.messages.trees import Say
from solver.wordle.arrays.choice import Secrets, likeliest_first
from solver.wordle.arrays.marks import Integers, marks_matrix
from solver.wordle.arrays.shortlist import unplayed_guesses
from solver.wordle.situation import Situation
from solver.wordle.tree import kernel
from solver.wordle.tree.kernel import Problem, Search

#: The most bytes that the matrix of marks may take.
MOST_MATRIX_BYTES = 600_000_000
#: Weights become whole numbers up to this, so that sums are exact and ties are real.
WEIGHT_SCALE = 1 << 24
_MODES = {"wordle": kernel.WORDLE_HARD, "termo": kernel.TERMO_HARD}
_MEMO_ROWS = 1 << 22


def tree_problem(start: Situation, opener: str | None) -> tuple[Problem, Words]:
    """The problem, and the word of each column: the secrets, the probes and the opener."""
    rules, board = start.state.rules, start.candidates[0].words
    guesses = unplayed_guesses(start, [board, start.probes], [opener] if opener else [])
    playable = start.probes.joined(board.alike([opener] if opener else []))
    is_probe = playable.rows_of(guesses.words) >= 0
    # With the secrets' columns side by side, small sets are searched within the cache.
    order = np.lexsort((guesses.chances[0] == 0, is_probe))
    column_of = np.argsort(order)
    secrets = Secrets.among(board)
    weights = np.maximum(1, np.round(secrets.weights / secrets.weights[0] * WEIGHT_SCALE)).astype(
        np.int64
    )
    equal = bool(weights[-1] == WEIGHT_SCALE)
    rows = guesses.words.rows_of(board)[likeliest_first(board)]
    problem = Problem(
        matrix=_matrix(guesses.letters[order], secrets.letters),
        weights=np.ones(len(secrets), np.int64) if equal else weights,
        unequal_weights=None if equal else weights,
        columns=column_of[rows].astype(np.int32),
        first_probe=int((~is_probe).sum()),
        hashes=np.random.default_rng(0).integers(-(2**63), 2**63 - 1, len(guesses)),
        mode=_MODES[rules.hard_mode] if rules.hard and rules.hard_mode else kernel.EASY,
        by_parts=equal and not rules.hard and rules.length <= 5,
        spellings=_spellings(guesses.letters[order]) if rules.hard else None,
    )
    return problem, guesses.words.take(order)


def _spellings(words: Integers) -> tuple[Integers, Integers]:
    letters = np.unique(words, return_inverse=True)[1].astype(np.int32)
    copies = np.zeros((len(words), int(letters.max()) + 1), np.uint8)
    np.add.at(copies, (np.arange(len(words))[:, None], letters), 1)
    return letters, copies


def _matrix(guesses: Integers, secrets: Integers) -> Integers:
    kind = np.dtype(np.uint8 if guesses.shape[1] <= 5 else np.uint16)
    if len(secrets) * len(guesses) * kind.itemsize > MOST_MATRIX_BYTES:
        raise SolverError(Say.tree_too_large(secrets=len(secrets), guesses=len(guesses)))
    matrix = np.empty((len(secrets), len(guesses)), kind)
    for first in range(0, len(guesses), 512):
        block = marks_matrix(guesses[first : first + 512], secrets)
        if block.dtype != kind:
            # The search only asks whether marks are equal, so long words' are numbered afresh.
            block = np.array([np.unique(row, return_inverse=True)[1] for row in block])
        matrix[:, first : first + 512] = block.T
    return matrix


def new_memo() -> Integers:
    return np.zeros((_MEMO_ROWS, 2), np.int64)


def new_search(problem: Problem, guesses: int, memo: Integers, status: Integers) -> Search:
    """Working memory for one thread. Pages that the search never touches cost nothing."""
    secrets, columns = problem.matrix.shape
    depths, listed = guesses + 1, secrets + columns
    probes = np.arange(problem.first_probe, columns)
    allowed, allowed_count = np.zeros((depths, len(probes)), np.int32), np.zeros(depths, np.int64)
    allowed[0], allowed_count[0] = probes, len(probes)
    return Search(
        stack=np.zeros(secrets * (depths + 1), np.int32),
        parts=np.zeros((secrets * (depths + 1), 4), np.int64),
        allowed=allowed,
        allowed_count=allowed_count,
        guesses=np.zeros((depths, listed), np.int32),
        bounds=np.zeros((depths, listed), np.int64),
        shortlist=np.zeros((depths, listed), np.int32),
        signatures=np.zeros((depths, 256), np.int64),
        played=np.zeros(depths, np.int32),
        promise=np.zeros(listed, np.int64),
        gathered=np.zeros((secrets, kernel.BLOCK), problem.matrix.dtype),
        rows=np.arange(secrets, dtype=np.int32),
        ranks=np.zeros(kernel.BLOCK, np.uint8),
        counters=np.zeros((2, kernel.BLOCK), np.uint16),
        tally=np.zeros(1 << 8 * problem.matrix.itemsize, np.int32),
        seen=np.zeros((64, 256 + 64), np.uint8),  # Rows a power of two apart would crowd the cache.
        memo=memo,
        status=status,
    )
