"""The fewest weighted guesses that find every secret of a set, by branch and bound.

The approach follows Alex Selby's solver. n secrets cost at least 2n - 1, and a guess that splits
them into k parts at least 3n - k, one less if it is a candidate.

Secrets are numbered from the heaviest down, and a set is a slice of `stack` in that order.
`least_cost` returns a set's exact cost if that is below `limit`, and otherwise some lower
bound that is not. With a width, "exact" means the best among the guesses that are tried.

The helpers stay in this file because Numba recompiles only when the kernel's own file changes.
The small ones take arrays, not the whole `Search`, which makes them much quicker to compile.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.compiled import helper, inlined, kernel

Array = NDArray[Any]

#: The cost of a set that cannot be won within the guesses left. Sums of these do not overflow.
IMPOSSIBLE = 1 << 47
EASY, WORDLE_HARD, TERMO_HARD = range(3)
#: The places in `Search.status`.
NODES, STOP, WIDTH, EXHAUSTIVE, WAS_CUT, CHOSEN = range(6)
#: What `least_cost` is asked for: a bound from one scan; the cost; the cost and, in the status,
#: the guess that reaches it; or only each guess's bound and promise, and how many there are.
BOUND_ONLY, SOLVE, CHOOSE, RATE = range(4)
#: The columns of `Search.parts`, and of `Search.memo`.
END, HASH, BOUND, SETTLED = range(4)
KEY, VALUE = range(2)
#: Guesses are scanned so many at a time, so that their counters stay in the fastest cache.
BLOCK = 1024
#: Up to this many secrets, comparing every pair of rows with vector instructions beats counting.
_FEW = 200
#: Above this many, ticking marks off beats that too, where only a bound is wanted.
_SOME = 40
#: Above this many, a candidate hardly ever splits a set perfectly.
_TINY = 24
_MIX = 0x5851F42D4C957F2D
# Numba compiles a helper once more for each literal that it is called with. These are not literals.
_ZERO: Any = np.int64(0)
_YES: Any = np.True_
_NO: Any = np.False_


class Problem(NamedTuple):
    """What all threads share, and none changes."""

    #: For each secret (row) and guess (column), a number for the marks.
    matrix: Array
    weights: Array
    #: The weights again, or None if they are equal. Numba compiles no branch that a None rules out.
    unequal_weights: Array | None
    #: Each secret's column.
    columns: Array
    #: Columns before this one are words that the game may refuse: played only as candidates.
    first_probe: int
    #: A random number for each column. A set's hash is the sum of its words'.
    hashes: Array
    mode: int
    #: Whether counting parts gives the bound: weights are equal, marks a byte, and the mode easy.
    by_parts: bool
    #: In hard mode, for each column: its letters, and its copies of each letter of the alphabet.
    spellings: tuple[Array, Array] | None


class Search(NamedTuple):
    """One thread's working memory, and the memo. Most tables have a row for each depth."""

    stack: Array
    parts: Array
    #: The columns that earlier rows allow for good, and how many there are.
    allowed: Array
    allowed_count: Array
    #: The guesses of the set being searched, each one's lower bound, and the order to try them in.
    guesses: Array
    bounds: Array
    shortlist: Array
    signatures: Array
    #: The guess that was played to get to each depth.
    played: Array
    promise: Array
    gathered: Array
    rows: Array
    ranks: Array
    counters: Array
    tally: Array
    seen: Array
    memo: Array
    status: Array


@helper
def _rank_row(ranks: Array, matrix: Array, rows: Array, row: int, first: int) -> None:
    """For each column, how many earlier rows have the same marks as this row."""
    size = len(ranks)
    marks = matrix[rows[row], first : first + size]
    for at in range(size):
        ranks[at] = 0
    for earlier in range(row):
        others = matrix[rows[earlier], first : first + size]
        for at in range(size):
            ranks[at] += marks[at] == others[at]


@helper
def _scan_few(
    weights: Array | None,
    ranks: Array,
    counters: Array,
    secrets: Array,
    matrix: Array,
    rows: Array,
    first: int,
    bounds: Array,
    promise: Array,
) -> None:
    """Adds up, for each column, the weight of the secrets that are not first in their part.

    That goes into `bounds`. `promise` also counts crowded parts against a guess.
    """
    size = len(bounds)
    if weights is None:
        # Counting in narrow numbers lets more columns share one vector instruction.
        repeats, pairs = counters[0], counters[1]
        for at in range(size):
            repeats[at], pairs[at] = 0, 0
        for row in range(1, len(rows)):
            _rank_row(ranks, matrix, rows, row, first)
            for at in range(size):
                pairs[at] += ranks[at]
                repeats[at] += ranks[at] != 0
        for at in range(size):
            bounds[at], promise[at] = repeats[at], pairs[at]
    else:
        for at in range(size):
            bounds[at], promise[at] = 0, 0
        for row in range(1, len(secrets)):
            _rank_row(ranks, matrix, rows, row, first)
            weight = weights[secrets[row]]
            for at in range(size):
                bounds[at] += weight if ranks[at] else 0
                promise[at] += np.int64(np.uint32(weight)) * ranks[at]


@helper
def _scan_many(
    weights: Array,
    tally: Array,
    secrets: Array,
    matrix: Array,
    rows: Array,
    first: int,
    bounds: Array,
    promise: Array,
) -> None:
    """The same sums as `_scan_few`, by counting."""
    count = len(secrets)
    for at in range(len(bounds)):
        repeated, crowded = 0, 0
        for row in range(count):
            marks = matrix[rows[row], first + at]
            repeated += weights[secrets[row]] if tally[marks] else 0
            crowded += weights[secrets[row]] * tally[marks]
            tally[marks] += 1
        for row in range(count):
            tally[matrix[rows[row], first + at]] = 0
        bounds[at], promise[at] = repeated, crowded


@inlined
def _most_parts(seen: Array, matrix: Array, rows: Array, first: int, last: int) -> int:
    """The most different marks that any of these columns has in these rows.

    A bound needs no more than this, and ticking marks off is far quicker than ranking them.
    """
    most = 0
    for start in range(first, last, len(seen)):
        size = min(len(seen), last - start)
        for row in rows:
            marks = matrix[row, start : start + size]
            for at in range(size):
                seen[at, marks[at]] = 1
        for at in range(size):
            ticks, parts = seen[at], np.uint8(0)
            for mark in range(256):
                parts = np.uint8(parts + ticks[mark])
                ticks[mark] = 0
            most = max(most, int(parts))
    return most


@inlined
def _gather(block: Array, matrix: Array, secrets: Array, columns: Array) -> None:
    """Puts scattered columns side by side, where they can be scanned."""
    for row in range(len(secrets)):
        source, target = matrix[secrets[row]], block[row]
        for at in range(len(columns)):
            target[at] = source[columns[at]]


@inlined
def _scan(
    problem: Problem, search: Search, depth: int, secrets: Array, listed: int, total: int
) -> int:
    """Bounds and rates every guess: the `listed` ones, then all the probes if the mode is easy.

    After a guess, the first secret of each part takes at least 2 guesses and each other one 3,
    while the guess itself takes 1 if it is a secret. With equal weights that is 3n - k.
    """
    guesses, bounds, promise = search.guesses[depth], search.bounds[depth], search.promise
    count, columns = len(secrets), problem.matrix.shape[1]
    size = listed + (columns - problem.first_probe if problem.mode == EASY else 0)
    done = _ZERO
    while done < size:
        last = min(done + BLOCK, listed if done < listed else size)
        matrix, rows, first = problem.matrix, secrets, problem.first_probe + done - listed
        if done < listed:
            _gather(search.gathered, matrix, secrets, guesses[done:last])
            matrix, rows, first = search.gathered, search.rows[:count], _ZERO
        sums = bounds[done:last], promise[done:last]
        if count <= _FEW:
            weights, ranks = problem.unequal_weights, search.ranks[: last - done]
            _scan_few(weights, ranks, search.counters, secrets, matrix, rows, first, *sums)
        else:
            _scan_many(problem.weights, search.tally, secrets, matrix, rows, first, *sums)
        done = last
    for at in range(size):
        promise[at] = count * bounds[at] + 4 * promise[at]
        bounds[at] += 2 * total
    for row in range(count):
        bounds[row] -= problem.weights[secrets[row]]
        promise[row] -= count * problem.weights[secrets[row]]
    return size


@helper
def _fits(
    spellings: tuple[Array, Array],
    termo: bool,
    column: int,
    played: int,
    secret: int,
    for_good: bool,
) -> bool:
    """Whether a guess obeys the row that `played` earned against the secret's column.

    Wordle's demands all hold for good. Termo's on letter counts hold for the next guess only.
    """
    letters, copies = spellings
    for tile in range(letters.shape[1]):
        letter = letters[played, tile]
        if for_good:
            green, same = letter == letters[secret, tile], letter == letters[column, tile]
            if (green and not same) or (termo and same and not green):
                return False
        if for_good != termo:
            revealed = min(copies[played, letter], copies[secret, letter])
            if copies[column, letter] < revealed:
                return False
            if termo and copies[played, letter] > revealed and copies[column, letter] > revealed:
                return False
    return True


@helper
def _list_guesses(
    spellings: tuple[Array, Array] | None,
    problem: Problem,
    search: Search,
    depth: int,
    secrets: Array,
) -> tuple[int, int]:
    """Lists the secrets, then in hard mode the legal probes. Returns how many, and their hash."""
    guesses, listed, hashed = search.guesses[depth], len(secrets), 0
    for row in range(listed):
        guesses[row] = problem.columns[secrets[row]]
    if spellings is None:
        return listed, hashed
    termo = problem.mode == TERMO_HARD
    played, secret, kept = search.played[max(depth - 1, 0)], guesses[0], 0
    earlier = search.allowed[max(depth - 1, 0)]
    for at in range(search.allowed_count[max(depth - 1, 0)]):
        column = earlier[at]
        if depth == 0 or _fits(spellings, termo, column, played, secret, _YES):
            search.allowed[depth, kept] = column
            kept += 1
            hashed += problem.hashes[column] >> 1
            if depth == 0 or not termo or _fits(spellings, termo, column, played, secret, _NO):
                guesses[listed] = column
                listed += 1
                hashed += problem.hashes[column] >> 2
    search.allowed_count[depth] = kept
    return listed, hashed


@helper
def _bound_without_scan(
    problem: Problem, tally: Array, secrets: Array, left: int
) -> tuple[int, int]:
    """A lower bound, and the column that reaches it if a candidate is seen to, or else -1."""
    weights, count = problem.weights, len(secrets)
    heaviest = weights[secrets[0]]
    if count > 1 and left < 2:
        return IMPOSSIBLE, -1
    total = _weight(weights, secrets)
    # One secret at most is found by the first guess: 2n - 1, with equal weights.
    if count <= 2:
        return 2 * total - heaviest, problem.columns[secrets[0]]
    if count > _TINY:
        return 2 * total - heaviest, -1
    # A guess that is no candidate finds none at once, so only a candidate can beat 2n.
    bound, reached = 2 * total + 1, -1
    for candidate in secrets:
        column, cost, largest = problem.columns[candidate], 2 * total - weights[candidate], 0
        if cost >= bound:
            break
        for secret in secrets:
            marks = problem.matrix[secret, column]
            cost += weights[secret] if tally[marks] else 0
            tally[marks] += 1
            largest = max(largest, tally[marks])
        for secret in secrets:
            tally[problem.matrix[secret, column]] = 0
        if cost < bound and (largest == 1 or left > 2):
            # Parts of one or two words cost exactly what the bound says.
            bound, reached = cost, column if largest <= 2 else -1
    return min(bound, 2 * total), reached


@helper
def _key(status: Array, hashed: int, left: int, count: int) -> int:
    # A set never needs more guesses than it has words, so more than that are all alike.
    effort = 2 * status[WIDTH] + status[EXHAUSTIVE]
    return int(hashed + (min(left, count) + 128 * effort) * _MIX)


@helper
def _recall(memo: Array, key: int) -> int:
    """What the memo knows: twice the bound, plus 1 if it is exact. 0 if nothing."""
    slot = (key >> 8) & (len(memo) - 1)
    value = memo[slot, VALUE]
    return int(value) if memo[slot, KEY] ^ value == key else 0


@helper
def _remember(memo: Array, key: int, bound: int, exact: bool) -> None:
    """Threads share the memo with no lock. A row that two have half written matches no key."""
    slot, value = (key >> 8) & (len(memo) - 1), min(bound, IMPOSSIBLE) << 1 | exact
    memo[slot, KEY], memo[slot, VALUE] = key ^ value, value


@helper
def _split(
    problem: Problem, stack: Array, parts: Array, tally: Array, secrets: Array, column: int, to: int
) -> int:
    """Copies the secrets that the guess does not win to `to`, part by part. Returns how many."""
    count = 0
    for secret in secrets:
        if problem.columns[secret] != column:
            marks = problem.matrix[secret, column]
            if tally[marks] == 0:
                parts[to + count, BOUND] = marks
                count += 1
            tally[marks] += 1
    place = to
    for part in range(to, to + count):
        size = tally[parts[part, BOUND]]
        tally[parts[part, BOUND]] = part
        parts[part, END], parts[part, HASH] = place, 0
        place += size
    for secret in secrets:
        if problem.columns[secret] != column:
            part = tally[problem.matrix[secret, column]]
            stack[parts[part, END]] = secret
            parts[part, END] += 1
            parts[part, HASH] += problem.hashes[problem.columns[secret]]
    for part in range(to, to + count):
        tally[parts[part, BOUND]] = 0
    return count


@inlined
def _is_new_split(seen: Array, parts: Array, tried: int) -> bool:
    """Whether no guess tried so far made the same parts. If so, notes this one's."""
    signature = 0
    for part in range(len(parts)):
        signature += (parts[part, HASH] >> 17) * (parts[part, HASH] | 1)
    for at in range(min(tried, len(seen))):
        if seen[at] == signature:
            return False
    if tried < len(seen):
        seen[tried] = signature
    return True


@inlined
def _cheap_bounds(
    problem: Problem, search: Search, to: int, count: int, left: int, room: int
) -> int:
    """Bounds each part without a scan, and returns the sum. Stops early once that fills `room`."""
    parts, total, start = search.parts, 0, to
    for part in range(to, to + count):
        # A part of one or two words is settled by trying them in order.
        secrets = search.stack[start : parts[part, END]]
        parts[part, BOUND] = -problem.weights[secrets[0]]
        for secret in secrets:
            parts[part, BOUND] += 2 * problem.weights[secret]
        parts[part, SETTLED] = len(secrets) <= min(left, 2)
        total += parts[part, BOUND]
        start = parts[part, END]
    start = to
    for part in range(to, to + count):
        secrets = search.stack[start : parts[part, END]]
        start = parts[part, END]
        if total < room and not parts[part, SETTLED]:
            known = 0
            if problem.mode == EASY and len(secrets) > 4:
                known = _recall(
                    search.memo, _key(search.status, parts[part, HASH], left, len(secrets))
                )
            if known == 0:
                bound, reached = _bound_without_scan(problem, search.tally, secrets, left)
                known = bound << 1 | (reached >= 0)
            total += (known >> 1) - parts[part, BOUND]
            parts[part, BOUND], parts[part, SETTLED] = known >> 1, known & 1
    return total


@helper
def _shortlist(shortlist: Array, promise: Array, size: int, wanted: int) -> int:
    """Puts the most promising guesses first in the shortlist. Returns how many."""
    count, cutoff = 0, 1 << 62
    for at in range(size):
        if promise[at] < cutoff:
            count = min(count + 1, wanted)
            place = count - 1
            while place > 0 and promise[shortlist[place - 1]] > promise[at]:
                shortlist[place] = shortlist[place - 1]
                place -= 1
            shortlist[place] = at
            if count == wanted:
                cutoff = promise[shortlist[count - 1]]
    return count


@inlined
def _is_enough(known: int, limit: int, task: int) -> bool:
    """Whether what the memo knows answers the task: an exact cost, or a bound that will do."""
    if known == 0 or task >= CHOOSE:
        return False
    return known & 1 == 1 or known >> 1 >= limit or task == BOUND_ONLY


@helper
def _weight(weights: Array, secrets: Array) -> int:
    total = 0
    for secret in secrets:
        total += weights[secret]
    return total


@inlined
def _bound_from_scan(bounds: Array, total: int, left: int) -> int:
    """Some guess must be played, so a set costs at least the lowest of their bounds."""
    lowest = IMPOSSIBLE
    for bound in bounds:
        lowest = min(lowest, bound)
    # With two guesses left, the first must tell all the secrets apart.
    return IMPOSSIBLE if left == 2 and lowest > 2 * total else lowest


@inlined
def _is_worth_trying(mode: int, seen: Array, parts: Array, end: int, tried: int) -> bool:
    """Whether a guess's parts tell something, and something that no guess before did."""
    # Only in Termo's hard mode can a guess that tells nothing help: it frees grey letters.
    if len(parts) == 1 and parts[0, END] == end and mode != TERMO_HARD:
        return False
    # In hard mode, guesses that split alike still leave different guesses legal.
    return mode != EASY or _is_new_split(seen, parts, tried)


@kernel
def least_cost(
    problem: Problem,
    search: Search,
    depth: int,
    start: int,
    end: int,
    top: int,
    hashed: int,
    left: int,
    limit: int,
    task: int,
) -> int:
    """`top` is where the stack is free. Numba needs the recursion to stay in this function."""
    status, parts, secrets = search.status, search.parts, search.stack[start:end]

    # 1. Settle the set by its own words, or from the memo.
    floor, reached = _bound_without_scan(problem, search.tally, secrets, left)
    if reached >= 0 and task == CHOOSE:
        status[CHOSEN] = reached
    if (reached >= 0 or floor >= limit or status[STOP]) and task != RATE:
        return limit if status[STOP] else floor
    listed, legal = _list_guesses(problem.spellings, problem, search, depth, secrets)
    key = _key(status, hashed + legal * _MIX, left, end - start)
    known = _recall(search.memo, key)
    if _is_enough(known, limit, task):
        return known >> 1

    # 2. Bound and rate every guess in one scan.
    status[NODES] += 1
    total = _weight(problem.weights, secrets)
    if task == BOUND_ONLY and problem.by_parts and total > _SOME:
        # Every guess counts as a candidate here, which costs the bound 1 at most.
        most = _most_parts(search.seen, problem.matrix, secrets, 0, problem.matrix.shape[1])
        floor = max(floor, 3 * total - most - 1)
        _remember(search.memo, key, floor, _NO)
        return floor
    size = _scan(problem, search, depth, secrets, listed, total)
    if task == RATE:
        return size
    bounds, guesses = search.bounds[depth], search.guesses[depth]
    floor = max(floor, known >> 1, _bound_from_scan(bounds[:size], total, left))
    if floor >= limit or task == BOUND_ONLY:
        _remember(search.memo, key, floor, _NO)
        return floor

    # 3. Try the most promising guesses, then any other whose bound leaves it a chance.
    shortlist = search.shortlist[depth]
    shortlisted = _shortlist(shortlist, search.promise, size, min(2 * status[WIDTH], size))
    best, bound, tried, above = limit, IMPOSSIBLE, _ZERO, top + end - start
    for turn in range(shortlisted + size):
        if best <= floor:
            break
        at = shortlist[turn] if turn < shortlisted else turn - shortlisted
        within_width = turn < shortlisted and tried < status[WIDTH]
        if not within_width:
            if bounds[at] >= best:
                bound = min(bound, bounds[at])
                continue
            if not status[EXHAUSTIVE]:
                status[WAS_CUT] = 1
                bound = min(bound, limit)
                break
        cost, bounds[at] = bounds[at], IMPOSSIBLE  # So that it is not tried again.
        column = guesses[at] if at < listed else problem.first_probe + at - listed
        count = _split(problem, search.stack, parts, search.tally, secrets, column, top)
        seen = search.signatures[depth]
        if not _is_worth_trying(problem.mode, seen, parts[top : top + count], above, tried):
            continue
        tried += 1
        if cost < best:
            search.played[depth] = column
            cost = total + _cheap_bounds(problem, search, top, count, left - 1, best - total)
            # 4. Solve its parts. Bounding them all first often spares the search of any.
            for subtask in (BOUND_ONLY, SOLVE):
                first = top
                for part in range(top, top + count):
                    last = parts[part, END]
                    if cost < best and not parts[part, SETTLED]:
                        others = cost - parts[part, BOUND]
                        found = least_cost(
                            problem, search, depth + 1, first, last, above,
                            parts[part, HASH], left - 1, best - others, subtask,
                        )  # fmt: skip
                        parts[part, BOUND] = max(parts[part, BOUND], found)
                        cost = others + parts[part, BOUND]
                    first = last
        bound = min(bound, cost)
        if cost < best:
            best = cost
            if task == CHOOSE:
                status[CHOSEN] = column

    # 5. Remember the cost, or what has been learnt of it.
    if status[STOP]:
        return limit
    result = best if best < limit else min(max(floor, bound, limit), IMPOSSIBLE)
    _remember(search.memo, key, result, best < limit)
    return result
