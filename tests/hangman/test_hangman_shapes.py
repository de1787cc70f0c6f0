"""Punctuation in hangman's patterns, where . and ? can also be blanks."""

import re

import duckdb
import pytest

from solver import SolverError

SHAPES = {
    "4 3?": "____ ___?",
    "3 3!": "___ ___!",
    "3. 3": "___. ___",
    "¿3, 3?": "¿___, ___?",
    "1’4": "_'____",
    "4…": "____...",
    "6-3": "______-___",
    "___. ___": "___. ___",
    "_o_ _ia?!": "_o_ _ia?!",
    "_ o _   _ i a ?": "_o_ _ia?",
    # Here they are blanks.
    ".a.a.": "_a_a_",
    "?a?a": "_a_a",
    "_a.a.": "_a_a_",
    "___ ...": "___ ___",
    "a…": "a___",
    ".... 2": "____ 2",
    "2 ???": "2 ___",
}


def test_a_shape_is_read_as_it_was_meant_and_reads_back_the_same(db):
    assert {text: db.new_hangman(text).pattern for text in SHAPES} == SHAPES
    assert [db.new_hangman(read).pattern for read in SHAPES.values()] == list(SHAPES.values())


def test_sql_finds_the_same_words_in_a_shape(db):
    query = """WITH shape(dictionary, pattern, missed, category) AS (SELECT 'pt', ?, '', '')
        SELECT parts FROM solver_core.hangman_puzzle('shape')"""
    with duckdb.connect(db.path, read_only=True) as plain:
        found = {text: plain.execute(query, [text]).fetchone()[0] for text in SHAPES}
    assert found == {text: re.findall("[a-z_]+", read) for text, read in SHAPES.items()}


def test_a_question_is_played_to_its_end(db):
    game = db.new_hangman("3. 3?", "sr")
    game.reveal(".o.. .ia?")
    assert game.hint().word == "bom. dia?"
    with pytest.raises(SolverError, match="no position 7"):
        game.play("b", [7])
    game.reveal("bom. dia?")
    assert (game.solved, game.pattern) == (True, "bom. dia?")


@pytest.mark.parametrize(
    ("typed", "pattern"),
    [
        ("c--a", "c__a"),
        ("-asa", "_asa"),
        ("3 e 3", "___ ___"),
        ("4 letras", "____"),
        ("3-3", "___-___"),
    ],
)
def test_a_shape_is_read_as_it_is_meant(db, typed, pattern):
    assert db.new_hangman(typed).pattern == pattern
