"""Help that names no word, in steps that each give a little more away."""

from collections import Counter
from dataclasses import replace

from solver.db.word_arrays import Words
from solver.errors import SolverError
from solver.messages.games import Say
from solver.rules.constraints import Constraints
from solver.wordle.arrays.outlook import letter_shares, likely_count, tile_shares
from solver.wordle.diagnosis import check_open_boards
from solver.wordle.results import Nudge
from solver.wordle.situation import Situation

STEPS = 3


def nudge(situation: Situation, step: int, board: int | None) -> Nudge:
    """`board` counts from 0. Without one, it is about the board that is nearest to being solved."""
    state = situation.state
    if state.solved:
        raise SolverError(Say.nothing_to_solve())
    check_open_boards(situation, spoils=False)
    boards = dict(zip(state.open_boards, (b.words for b in situation.candidates), strict=True))
    if board is None:
        board = max(boards, key=lambda each: boards[each].chances.max())
    if board not in boards:
        raise SolverError(Say.nothing_to_nudge(board=board + 1))
    words, known = boards[board], state.known(board)
    counted = _count(words, board)
    if step == 1:
        return counted
    unknown = [at for at in range(1, state.rules.length + 1) if at not in dict(known.hits)]
    # What the player knows of the unknown tiles: the letters that are in the word, but not placed.
    placed = Counter(letter for _, letter in known.hits)
    loose = list((Counter(dict(known.least)) - placed).elements())
    if len(unknown) <= 1:
        return replace(counted, step=step, message=Say.one_tile_left())
    lettered = _letter(replace(counted, step=2), words, known, len(unknown) - len(loose))
    if step == 2:
        return lettered
    return _tile(replace(counted, step=3), words, unknown, loose + list(lettered.letter or ""))


def _count(words: Words, board: int) -> Nudge:
    total, likely = len(words), likely_count(words)
    if likely == total:
        message = Say.words_fit(count=total)
    else:
        message = Say.few_words_likely(total=total, count=likely)
    return Nudge(1, STEPS, board + 1, message, total, likely)


def _letter(base: Nudge, words: Words, known: Constraints, lacking: int) -> Nudge:
    """The untried letter that the secret is likeliest to have, unless only one is `lacking`."""
    tried = {letter for _, letter in known.hits | known.misses}
    shares = {x: share for x, share in letter_shares(words).items() if x not in tried}
    if not shares or not lacking:
        return replace(base, message=Say.no_new_letter())
    if lacking == 1:
        return replace(base, message=Say.one_letter_left())
    letter = max(shares, key=shares.__getitem__)
    text = Say.letter_is_there if shares[letter] == 1 else Say.letter_worth_trying
    return replace(base, message=text(letter=_capital(words, letter)), letter=letter)


def _tile(base: Nudge, words: Words, unknown: list[int], loose: list[str]) -> Nudge:
    """The surest of the tiles that are not yet green."""
    shares = {(at, x): share for at in unknown for x, share in tile_shares(words, at).items()}
    if len(unknown) == 2 and loose:  # Any other tile would leave a known letter only one place.
        shares = {tile: share for tile, share in shares.items() if [tile[1]] == loose}
    if not shares:
        return replace(base, message=Say.tile_would_spoil())
    position, letter = tile = max(shares, key=shares.__getitem__)
    text = Say.tile_is if shares[tile] == 1 else Say.tile_may_be
    message = text(position=position, letter=_capital(words, letter))
    return replace(base, message=message, letter=letter, position=position)


def _capital(words: Words, letter: str) -> str:
    return words.language.upper(words.language.written(letter))
