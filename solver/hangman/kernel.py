"""The least weight of words that hangman must lose, by branch and bound.

A set of words is a slice of `stack`. `least_loss` returns its exact loss if that is below
`limit`, and otherwise some lower bound that is not. The loss is that of a player who passes over
the likeliest hit only for a gain beyond `_margin`. Where all words weigh the same, any gain is.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.compiled import helper, kernel

Array = NDArray[Any]

#: The places in `Search.status`.
WORK, BUDGET, WIDTH, WAS_CUT, SALT, CHOSEN, MARGIN = range(7)
#: The columns of `Search.parts`, and of `Search.memo`.
END, HASH, BOUND = range(3)
KEY, LOSS, WORTH = range(3)
MISS = 0
#: The width of a search that cuts nothing.
EVERY_LETTER = 1000
MASKED_LETTERS = 63
#: Searching again with a life less pays only where more than one part in so many is lost.
_HEAVY_LOSS = 16
#: How many rows of the memo a key may be in. The memo has as many past its power of two.
PROBES = 4
#: Looking at a set costs about as much as looking at this many words.
_SET_WORK = 8
#: One part in so many of the games: the gain that is worth a miss, and the least that counts at
#: all. On 1,000 real secrets these won as many games as no margin did, with a seventh fewer
#: misses and under a third of the work. Twice as much margin began to lose games.
_WORTH_A_MISS, _NEGLIGIBLE = 50, 500


class Search(NamedTuple):
    #: For each word and letter, a number for the positions that it is in, or MISS.
    outcomes: Array
    weights: Array
    #: For each word, a bit for each of the first MASKED_LETTERS letters that it holds.
    holds: Array
    #: A random number for each word. A set's key in the memo is the sum of its words'.
    hashes: Array
    stack: Array
    #: For each depth: the weight of the words that hold each letter, or -1 once it is tried.
    presence: Array
    #: For each part on the stack: where it ends, its key, and the lower bound on its loss.
    parts: Array
    differs: Array
    tally: Array
    memo: Array
    status: Array
    #: The weight of all the words, and how much more the heaviest weighs than the lightest.
    total: int
    spread: int


@helper
def _key(search: Search, hashed: int, lives: int) -> int:
    return int(hashed + (lives + 128 * search.status[SALT]) * 0x5851F42D4C957F2D)


@helper
def _slot(memo: Array, key: int) -> int:
    """The row that holds the key, or else the nearby one whose loss matters least."""
    first = (key >> 8) & (len(memo) - PROBES - 1)
    cheapest = first
    for slot in range(first, first + PROBES):
        if memo[slot, KEY] == key:
            return slot
        if memo[slot, WORTH] >> 1 < memo[cheapest, WORTH] >> 1:
            cheapest = slot
    return cheapest


@helper
def _count_letters(search: Search, depth: int, start: int, end: int) -> tuple[int, int]:
    """Fills the depth's presence. Returns the set's weight, and a free letter or -1."""
    presence, differs, outcomes = search.presence[depth], search.differs, search.outcomes
    letters = outcomes.shape[1]
    for letter in range(letters):
        presence[letter] = 0
        differs[letter] = 0
    total = 0
    first = outcomes[search.stack[start]]
    for at in range(start, end):
        row, weight = outcomes[search.stack[at]], search.weights[search.stack[at]]
        total += weight
        for letter in range(letters):
            presence[letter] += weight if row[letter] != MISS else 0
        for letter in range(letters):
            differs[letter] |= row[letter] ^ first[letter]
    free = -1
    for letter in range(letters - 1, -1, -1):
        if not differs[letter]:
            presence[letter] = -1  # It tells nothing.
        elif presence[letter] == total:
            free = letter
    return total, free


@helper
def _uncovered(presence: Array, total: int, lives: int) -> int:
    """A lower bound: a word that has none of the first `lives` letters tried is lost."""
    ceiling = total + 1
    while lives > 0 and total > 0:
        most, copies = 0, 0
        for weight in presence:
            if most < weight < ceiling:
                most, copies = weight, 1
            elif weight == most:
                copies += 1
        if most == 0:
            break
        total -= most * min(copies, lives)
        lives -= copies
        ceiling = most
    return max(total, 0)


@helper
def _margin(search: Search, extra_misses: int) -> int:
    """What a letter must gain on the likeliest hit, given how much more weight it misses.

    A life is worth keeping: the player may slip, and the secret may be in no dictionary. But a
    gain of the likeliest word always counts.
    """
    return min(search.total // _NEGLIGIBLE + extra_misses // _WORTH_A_MISS, search.spread)


@helper
def _is_dominated(search: Search, letter: int, start: int, end: int, searched: int) -> bool:
    """Whether one of the searched letters hits every word that this one hits.

    Then this one is no better: the other could be tried first, and this one after any hit,
    and no word would have cost more lives.
    """
    for at in range(start, end):
        word = search.stack[at]
        if search.outcomes[word, letter] != MISS:
            searched &= search.holds[word]
            if not searched:
                return False
    return True


@helper
def _split(search: Search, letter: int, start: int, end: int, to: int) -> int:
    """Copies the set to `to`, part by part with the misses first. Returns how many parts."""
    stack, parts, tally = search.stack, search.parts, search.tally
    # Until the parts are bounded, that column holds their outcomes.
    count = 1
    parts[to, BOUND] = MISS
    for at in range(start, end):
        outcome = search.outcomes[stack[at], letter]
        if tally[outcome] == 0 and outcome != MISS:
            parts[to + count, BOUND] = outcome
            count += 1
        tally[outcome] += 1
    place = to
    for part in range(to, to + count):
        size = tally[parts[part, BOUND]]
        tally[parts[part, BOUND]] = part
        parts[part, END], parts[part, HASH] = place, 0
        place += size
    for at in range(start, end):
        word = stack[at]
        part = tally[search.outcomes[word, letter]]
        stack[parts[part, END]] = word
        parts[part, END] += 1
        parts[part, HASH] += search.hashes[word]
    for part in range(to, to + count):
        tally[parts[part, BOUND]] = 0
    return count


@helper
def _known_bounds(search: Search, to: int, count: int, lives: int, missed: int) -> int:
    """Notes what the memo already says of each part, and returns the sum."""
    parts, memo = search.parts, search.memo
    total, start = 0, to
    for part in range(to, to + count):
        left = lives - 1 if part == to else lives
        bound = missed if left == 0 else 0
        if 0 < left < parts[part, END] - start:
            key = _key(search, parts[part, HASH], left)
            slot = _slot(memo, key)
            if memo[slot, KEY] == key:
                bound = memo[slot, LOSS]
        parts[part, BOUND] = bound
        total += bound
        start = parts[part, END]
    return total


@kernel
def least_loss(
    search: Search, depth: int, start: int, end: int, top: int, hashed: int, lives: int, limit: int
) -> int:
    """`top` is where the stack is free. At depth 0, the status gets the letter and its margin."""
    status, memo, parts = search.status, search.memo, search.parts
    # Each miss rules a word out, so as many words as lives are all won.
    if depth > 0 and end - start <= lives:
        return 0
    key = _key(search, hashed, lives)
    slot = _slot(memo, key)
    floor = 0
    if depth > 0 and memo[slot, KEY] == key:
        floor = int(memo[slot, LOSS])
        if memo[slot, WORTH] & 1 or floor >= limit:
            return floor
    work_before = status[WORK]
    status[WORK] += end - start + _SET_WORK
    if status[WORK] > status[BUDGET]:
        return limit

    presence = search.presence[depth]
    total, free = _count_letters(search, depth, start, end)
    floor = max(floor, _uncovered(presence, total, lives))
    best, bound, tried, searched, with_a_life_less = limit, total, 0, 0, 0
    likeliest, best_margin = presence[np.argmax(presence)], 0
    while best > floor:
        # A letter that every word has costs nothing and can only help, so no other is tried.
        letter = free if free >= 0 else int(np.argmax(presence))
        if presence[letter] < 0:
            break
        missed = total - presence[letter]
        at_least = missed if lives == 1 else with_a_life_less - presence[letter]
        margin = _margin(search, likeliest - presence[letter]) if tried else 0
        to_beat = best + best_margin - margin
        if max(at_least, floor) >= to_beat:
            bound = min(bound, at_least)  # The letters still to come miss even more.
            break
        if tried == status[WIDTH]:
            status[WAS_CUT] = 1
            break
        presence[letter] = -1
        if status[WIDTH] == EVERY_LETTER and _is_dominated(search, letter, start, end, searched):
            continue
        tried += 1
        searched |= 1 << letter if letter < MASKED_LETTERS else 0
        count = _split(search, letter, start, end, top)
        loss = _known_bounds(search, top, count, lives, missed)
        if at_least > parts[top, BOUND]:
            loss, parts[top, BOUND] = loss - parts[top, BOUND] + at_least, at_least
        above = top + end - start + 1
        # The misses go last: they are the dearest to search, and by then have the tightest limit.
        for turn in range(1, count + 1):
            part = top + turn % count
            left = lives - 1 if part == top else lives
            first, last = top if part == top else parts[part - 1, END], parts[part, END]
            if loss < to_beat and 0 < left < last - first:
                others = loss - parts[part, BOUND]
                loss = others + least_loss(
                    search, depth + 1, first, last, above, parts[part, HASH], left, to_beat - others
                )
        bound = min(bound, loss)
        if loss < to_beat:
            best, best_margin = loss, margin
            if depth == 0:
                status[CHOSEN], status[MARGIN] = letter, margin
        worthwhile = tried == 1 and lives > 1 and best > max(floor, total // _HEAVY_LOSS)
        if worthwhile and status[WIDTH] == EVERY_LETTER:
            # A letter's misses lose all that one life less would, but for the words that it hits.
            with_a_life_less = least_loss(
                search, depth + 1, start, end, top, hashed, lives - 1, total
            )
    if status[WORK] > status[BUDGET]:
        return limit
    result = best if best < limit else max(floor, bound if tried else 0, limit)
    slot = _slot(memo, key)
    memo[slot, KEY], memo[slot, LOSS] = key, result
    # The lowest bit says whether the loss is exact; the rest, how much work the row saves.
    memo[slot, WORTH] = (status[WORK] - work_before) << 1 | (best < limit)
    return result
