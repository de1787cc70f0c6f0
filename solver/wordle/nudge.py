"""Help that names no word, in steps that each give a little more away."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from solver.db.word_arrays import Words
from solver.errors import SolverError
from solver.messages import Message
from solver.messages.games import Say
from solver.rules.constraints import Constraints
from solver.wordle.arrays.outlook import letter_shares, likely_count, tile_shares
from solver.wordle.diagnosis import check_open_boards
from solver.wordle.doubt import warnings, weigh_boards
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
    doubts = warnings(state, weigh_boards(situation), spoils=False)
    counted = _count(words, board, doubts)
    if step == 1:
        return counted
    unknown = [at for at in range(1, state.rules.length + 1) if at not in dict(known.hits)]
    if len(unknown) <= 1:
        return replace(counted, step=step, message=Say.one_tile_left())
    lettered = _letter(replace(counted, step=2), words, known, _lacking(known, state.rules.length))
    if step == 2:
        return lettered
    told = Constraints(least=frozenset((letter, 1) for letter in lettered.letter or ""))
    return _tile(replace(counted, step=3), words, unknown, known & told, state.rules.length)


def _count(words: Words, board: int, doubts: list[Message]) -> Nudge:
    total, likely = len(words), likely_count(words)
    if likely == total or any(text.fields["board"] == board + 1 for text in doubts):
        message = Say.words_fit(count=total)
    else:
        message = Say.few_words_likely(total=total, count=likely)
    return Nudge(1, STEPS, board + 1, message, total, likely, warnings=doubts)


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


def _tile(base: Nudge, words: Words, unknown: list[int], known: Constraints, length: int) -> Nudge:
    """The surest of the tiles that are not yet green, and that leave something to work out."""
    shares = {
        (at, letter): share
        for at in unknown
        for letter, share in tile_shares(words, at).items()
        if not _spells_it_out(known, (at, letter), length)
    }
    if not shares:
        return replace(base, message=Say.tile_would_spoil())
    position, letter = tile = max(shares, key=shares.__getitem__)
    text = Say.tile_is if shares[tile] == 1 else Say.tile_may_be
    message = text(position=position, letter=_capital(words, letter))
    return replace(base, message=message, letter=letter, position=position)


def _letters(known: Constraints) -> Counter[str]:
    return Counter(dict(known.least)) | Counter(letter for _, letter in known.hits)


def _lacking(known: Constraints, length: int) -> int:
    """How many of the word's letters are not known, wherever they stand."""
    return length - _letters(known).total()


def _spells_it_out(known: Constraints, tile: tuple[int, str], length: int) -> bool:
    """Whether, with this tile, all the letters are known and can stand in one way only."""
    known &= Constraints(hits=frozenset([tile]))
    if _lacking(known, length) > 0:
        return False
    hits = dict(known.hits)

    def orders(at: int, left: Counter[str]) -> Iterator[None]:
        if at > length:
            yield None
        for letter in left:
            if hits.get(at, letter) == letter and (at, letter) not in known.misses:
                yield from orders(at + 1, left - Counter(letter))

    return len(list(islice(orders(1, _letters(known)), 2))) < 2


def _capital(words: Words, letter: str) -> str:
    return words.language.upper(words.language.written(letter))
