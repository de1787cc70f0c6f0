"""Spellings that fit the marks when no word of the dictionary does.

A user's list mostly lacks ordinary words, which wordfreq knows. After those, a beam search writes
spellings a tile at a time, with hangman's model of which letter comes next.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np

from solver.db.dictionaries import Dictionary
from solver.db.word_arrays import fetch_words
from solver.hangman.unknown_words import END, START, SpellingModel, spelling_model
from solver.rules.constraints import Constraints
from solver.wordle.arrays.marks import Integers
from solver.wordle.situation import Situation

#: How many partial spellings the search keeps.
_BEAM = 2000
_LEAST_ZIPF, _MOST_IN_USE = 2, 5


def likely_spellings(situation: Situation, board: int, count: int = 5) -> list[str]:
    """Non-words that fit a board, counted from 0, likeliest first. None has been refused."""
    dictionary, state = situation.playable.dictionary, situation.state
    model = spelling_model(situation.store, dictionary)
    searched = _new(situation, board, _searched(model, state.known(board), state.rules.length))
    return list(
        islice(dict.fromkeys([*words_in_use(situation, board), *islice(searched, count)]), count)
    )


def words_in_use(situation: Situation, board: int) -> dict[str, float]:
    """Those that fit and that the dictionary lacks, with their Zipf values, the commonest first."""
    dictionary, length = situation.playable.dictionary, situation.state.rules.length
    in_use = situation.store.remembered(
        (_in_use, dictionary, length), lambda: _in_use(dictionary, length)
    )
    # A quick sieve, since broken_by words a reason for each word that it turns down.
    known = situation.state.known(board)
    present = {letter for letter, copies in known.least if copies}
    told = present | {letter for letter, copies in known.most if not copies}
    sieved = (word for word in in_use if told.intersection(word) == present)
    return {word: in_use[word] for word in islice(_new(situation, board, sieved), _MOST_IN_USE)}


def _new(situation: Situation, board: int, words: Iterable[str]) -> Iterator[str]:
    state, listed = situation.state, fetch_words(situation.store, situation.playable.unbanned())
    known = state.known(board)
    return (
        word
        for word in words
        if word not in state.refused
        and not known.broken_by(word)
        and listed.rows_of(listed.alike([word]))[0] < 0
    )


def _in_use(dictionary: Dictionary, length: int) -> dict[str, float]:
    """What a bundled lexicon lacks of the rarer words is mostly names and slips."""
    from solver.language.frequencies import as_text, frequency_bands  # As slow as a whole hint.

    language = dictionary.profile
    bands = frequency_bands(language.code, "small" if dictionary.bundled else "best")
    lines = language.normalise(as_text(bands[: 100 * (9 - _LEAST_ZIPF)])).split("\n")
    zipfs: dict[str, float] = {}
    for band, line in enumerate(lines):
        for word in line.split():
            if len(word) == length and not word.strip(language.alphabet):
                zipfs.setdefault(word, 9 - band / 100)
    return zipfs


def _searched(model: SpellingModel, known: Constraints, length: int) -> Iterator[str]:
    symbols = model.symbols
    least = np.array([dict(known.least).get(symbol, 0) for symbol in symbols])
    most = np.array([dict(known.most).get(symbol, length) for symbol in symbols])
    # The greens are counted from the start, so that no earlier tile takes a copy that they need.
    greens = [letter for _, letter in known.hits]
    copies = np.array([[greens.count(symbol) for symbol in symbols]])
    states, chances, spelt = np.array([model.start]), np.ones(1), np.zeros((1, 0), int)
    blanks = length - len(dict(known.hits))
    for position in range(1, length + 1):
        is_blank = position not in dict(known.hits)
        allowed = _allowed(symbols, known, position)
        if is_blank:
            owed = (least - copies).clip(0)
            has_room = (owed > 0) | (owed.sum(axis=1, keepdims=True) < blanks)
            allowed, blanks = allowed & (copies < most) & has_room, blanks - 1
        grown = (chances[:, None] * model.chances[states] * allowed).ravel()
        kept = np.argsort(-grown, kind="stable")[: min(_BEAM, np.count_nonzero(grown))]
        rows, letters = np.divmod(kept, len(symbols))
        states, chances = model.following[states[rows], letters], grown[kept]
        spelt, copies = np.column_stack([spelt[rows], letters]), copies[rows]
        copies[np.arange(len(rows)), letters] += is_blank
    order = np.argsort(-chances * model.chances[states, symbols.index(END)], kind="stable")
    return ("".join(symbols[at] for at in row) for row in spelt[order])


def _allowed(symbols: str, known: Constraints, position: int) -> Integers:
    green = dict(known.hits).get(position)
    return np.array(
        [
            symbol not in START + END
            and green in (None, symbol)
            and (position, symbol) not in known.misses
            for symbol in symbols
        ]
    )
