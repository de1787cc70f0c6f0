"""The predicates, the macro and the views, against the plain rules."""

import shutil
from collections import Counter

import duckdb
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import random_words

from solver import Database, feedback
from solver.db.word_arrays import letters_of
from solver.wordle.arrays.marks import marks_matrix, marks_text
from solver.wordle.strategies.registry import STRATEGIES

LETTERS = {"pt": "acro", "tr": "ıişs"}
LENGTHS = range(3, 13)
LISTS = {
    lang: {n: random_words(n, 150, n, letters) for n in LENGTHS}
    for lang, letters in LETTERS.items()
}


@pytest.fixture(scope="module")
def repetitive(empty_file, tmp_path_factory):
    folder = tmp_path_factory.mktemp("repetitive")
    database = Database(shutil.copy(empty_file, folder))
    for lang, lists in LISTS.items():
        (folder / lang).write_text("\n".join(w for words in lists.values() for w in words), "utf-8")
        database.ingest(folder / lang, name=lang, lang=lang, uniform=True)
    return database


@st.composite
def games(draw):
    lang, length = draw(st.sampled_from(list(LETTERS))), draw(st.sampled_from(LENGTHS))
    guess = st.text(LETTERS[lang], min_size=length, max_size=length)
    secret = draw(st.sampled_from(LISTS[lang][length]))
    return lang, secret, draw(st.lists(guess.filter(secret.__ne__), min_size=1, max_size=3))


@settings(max_examples=35)
@given(games())
def test_candidates_are_exactly_the_words_that_give_the_same_marks(repetitive, case):
    lang, secret, guesses = case
    game = repetitive.new_game(dictionary=lang, length=len(secret), strategy="frequency")
    for guess in guesses:
        game.play(guess, feedback(guess, secret))
    expected = [
        word
        for word in LISTS[lang][len(secret)]
        if all(feedback(guess, word) == feedback(guess, secret) for guess in guesses)
    ]
    assert sorted(candidate.word for candidate in game.candidates()) == expected


@settings(max_examples=35)
@given(games())
def test_the_macro_and_the_array_kernel_agree_with_the_plain_rule(repetitive, case):
    lang, secret, guesses = case
    words = LISTS[lang][len(secret)]
    query = "SELECT word, feedback(?, word) FROM words WHERE dictionary = ? AND length = ?"
    with duckdb.connect(repetitive.path, read_only=True) as plain:
        by_macro = dict(plain.execute(query, [guesses[0], lang, len(secret)]).fetchall())
    assert by_macro == {word: feedback(guesses[0], word) for word in words}
    matrix = marks_matrix(letters_of(np.array(guesses)), letters_of(np.array(words)))
    assert [[marks_text(int(p), len(secret)) for p in row] for row in matrix] == [
        [feedback(guess, word) for word in words] for guess in guesses
    ]


def test_the_file_serves_duckdb_without_this_package(db):
    with duckdb.connect(db.path, read_only=True) as plain:

        def rows(query):
            return plain.execute(query).fetchall()

        assert rows("SELECT feedback('sınır', 'sinir'), feedback('ab', 'abc')") == [("GBGBG", None)]
        assert rows("SELECT display, l1, l4, l5, l6, l32 FROM words WHERE word = 'forca'") == [
            ("força", "f", "c", "a", None, None)
        ]
        assert rows("SELECT position, letter FROM word_letters WHERE word = 'bom' ORDER BY 1") == [
            *((1, "b"), (2, "o"), (3, "m"))
        ]
        counted = "SELECT occurrences, words FROM letter_frequency WHERE dictionary = 'tr'"
        assert rows(counted + " AND length = 4 AND letter = 'ı'") == [(4, 2)]
        (definition,) = rows("SELECT sql FROM duckdb_tables() WHERE table_name = 'words'")[0]
        assert definition.count("GENERATED ALWAYS") == 32


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_shown_sql_returns_the_same_rows_in_duckdb(cli, db, load, strategy):
    load(["çiçek", "çilek", "kilit", "şişek", "ışıma", "dilek"], lang="tr", name="it's 100%")
    asked = ("candidates", "bilek:BGBGG", "-d", "it's 100%", "--strategy", strategy)
    listed = [tuple(row.values()) for row in cli.json(*asked)]
    with duckdb.connect(db.path, read_only=True) as plain:
        rows = plain.execute(cli(*asked, "--show-sql").out).fetchall()
    if strategy in ("best", "entropy", "minimax"):
        listed, rows = ({row[:2] for row in each} for each in (listed, rows))
    assert rows == listed
    assert len(rows) == 2


def test_frequency_scores_are_counts_among_the_candidates(db):
    for strategy, tiles in (("frequency", set), ("positional", lambda word: set(enumerate(word)))):
        game = db.new_game(strategy=strategy)
        game.play("nuvem:BBBBB")
        scores = {candidate.word: candidate.score for candidate in game.candidates()}
        counts = Counter(tile for word in scores for tile in tiles(word))
        assert scores == {word: sum(counts[tile] for tile in tiles(word)) for word in scores}
        assert list(scores) == sorted(scores, key=lambda word: (-scores[word], word))


def test_a_language_with_no_table_uses_its_dictionarys_frequencies(db, load):
    load(["aab", "abc", "ccd"], lang="en")
    game = db.new_game(dictionary="x", length=3, strategy="letter-table")
    assert [(c.word, round(c.score)) for c in game.candidates()] == [
        *(("abc", 89), ("aab", 56), ("ccd", 44))
    ]


def test_ties_break_in_the_languages_order(db, load):
    load(["zaz", "çaç", "dad", "ıaı", "iai"], lang="tr", uniform=True)
    for strategy in ("frequency", "entropy"):
        found = db.new_game(dictionary="x", length=3, strategy=strategy).candidates()
        assert [c.word for c in found] == ["çaç", "dad", "ıaı", "iai", "zaz"]
