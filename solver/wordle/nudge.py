"""Help that names no word, in steps that each give a little more away."""

from dataclasses import replace

from solver.db.situation import Situation
from solver.db.word_arrays import Words
from solver.errors import SolverError
from solver.messages.games import Say
from solver.rules.constraints import Constraints
from solver.wordle.arrays.outlook import letter_shares, likely_count, tile_shares
from solver.wordle.diagnosis import check_open_boards
from solver.wordle.results import Nudge

STEPS = 3


def nudge(situation: Situation, step: int, board: int | None) -> Nudge:
    """`board` counts from 0. Without one, it is about the board that is nearest to being solved."""
    state = situation.state
    if state.solved:
        raise SolverError(Say.nothing_to_solve())
    check_open_boards(situation, spoils=False)
    boards = dict(zip(state.open_boards, (b.words for b in situation.candidates), strict=True))
    if board is None:
        board = max(boards, key=lambda each: boards[each].likeliest(1)[0].probability)
    if board not in boards:
        raise SolverError(Say.nothing_to_nudge(board=board + 1))
    words, known = boards[board], state.known(board)
    counted = _count(words, board)
    if step == 1:
        return counted
    unknown = [at for at in range(1, state.rules.length + 1) if at not in dict(known.hits)]
    if step == 3:
        return _tile(replace(counted, step=3), words, unknown)
    if len(unknown) == 1 and counted.likely_count == 1:
        return replace(counted, step=2, message=Say.one_tile_left())
    return _letter(replace(counted, step=2), words, known)


def _count(words: Words, board: int) -> Nudge:
    total, likely = len(words), likely_count(words)
    if likely == total:
        message = Say.words_fit(count=total)
    else:
        message = Say.few_words_likely(total=total, count=likely)
    return Nudge(1, STEPS, board + 1, message, total, likely)


def _letter(base: Nudge, words: Words, known: Constraints) -> Nudge:
    """The untried letter that the secret is likeliest to have."""
    tried = {letter for _, letter in known.hits | known.misses}
    shares = {x: share for x, share in letter_shares(words).items() if x not in tried}
    if not shares:
        return replace(base, message=Say.no_new_letter())
    letter = max(shares, key=shares.__getitem__)
    text = Say.letter_is_there if shares[letter] == 1 else Say.letter_worth_trying
    return replace(base, message=text(letter=_capital(words, letter)), letter=letter)


def _tile(base: Nudge, words: Words, unknown: list[int]) -> Nudge:
    """The surest of the tiles that are not yet green."""
    shares = {(at, x): share for at in unknown for x, share in tile_shares(words, at).items()}
    # Greens from several rows can fill every tile, and then the first is as good as any.
    shares = shares or {(1, words.word(0)[0]): 1}
    position, letter = tile = max(shares, key=shares.__getitem__)
    text = Say.tile_is if shares[tile] == 1 else Say.tile_may_be
    message = text(position=position, letter=_capital(words, letter))
    return replace(base, message=message, letter=letter, position=position)


def _capital(words: Words, letter: str) -> str:
    return words.language.upper(words.language.written(letter))
