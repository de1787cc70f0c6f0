"""Hangman's macros, held equal to the plain rules and to the API."""

import math
import re
from itertools import product

import duckdb
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT, random_words

from solver import SolverError
from solver.hangman.rules import hidden

LETTERS = "aıişçz"
WORDS = [*random_words(1, 16, 2, LETTERS), *random_words(2, 60, 3, LETTERS)]
#: A word of the dictionary, one that it lacks, and phrases with and without words of its own.
LISTED = [WORDS[30], "kaz", f"{WORDS[1]} {WORDS[40]}", f"{WORDS[2]} kaz", "ak aşı"]


@pytest.fixture
def file(db, load, tmp_path):
    """A plain connection to a dictionary with counts, a ban, an addition and a category."""
    load([f"{word} {at % 7 + 1}" for at, word in enumerate(WORDS)], lang="tr")
    (tmp_path / "birds").write_text("\n".join(LISTED), "utf-8")
    db.add_category("x", "birds", tmp_path / "birds")
    db.ban_words("x", WORDS[31])
    db.add_words("x", "kış")
    with duckdb.connect(db.path, read_only=True) as connection:
        yield connection


def called(connection, macro, *arguments):
    return connection.execute(
        f"FROM {macro}({', '.join('?' * len(arguments))})", arguments
    ).fetchall()


def after(secret, letters):
    puzzle = hidden(secret)
    for letter in letters:
        puzzle = puzzle.judged(letter, secret)
    return puzzle


def plain_chances(connection, puzzle, category):
    """Every secret that the judge would have answered alike, with its chance."""
    rows = called(connection, "hangman_words", "x", None, category)
    is_phrase = len(puzzle.parts) > 1
    weights = {word: in_phrase if is_phrase else weight for word, _, _, weight, in_phrase in rows}
    secrets = dict(weights)
    if is_phrase:
        parts = [
            [w for w in weights if len(w) == len(part) and " " not in w] for part in puzzle.parts
        ]
        for words in product(*parts):
            phrase = " ".join(words)
            secrets[phrase] = secrets.get(phrase, 0) + math.prod(map(weights.get, words))
    shown = re.compile(puzzle.pattern.replace("_", f"[^ {puzzle.tried}]"))
    fitting = {secret: weight for secret, weight in secrets.items() if shown.fullmatch(secret)}
    assert all(after(secret, puzzle.tried).pattern == puzzle.pattern for secret in fitting)
    return {secret: weight / sum(fitting.values()) for secret, weight in fitting.items()}


@settings(max_examples=10)
@given(
    secret=st.sampled_from(LISTED) | st.sampled_from(WORDS) | st.just(f"{WORDS[5]} {WORDS[50]}"),
    letters=st.lists(st.sampled_from(LETTERS + "k"), unique=True, min_size=1, max_size=3),
    category=st.sampled_from([None, "birds"]),
)
def test_the_macros_the_api_and_the_rules_agree(db, file, secret, letters, category):
    puzzle = after(secret, letters)
    chances = plain_chances(file, puzzle, category)
    hits = {
        letter: sum(chance for word, chance in chances.items() if letter in word)
        for letter in set("".join(chances)) - set(puzzle.tried + " ")
    }
    asked = "x", puzzle.pattern, puzzle.missed, category
    candidates = called(file, "hangman_candidates", *asked)
    assert {word: chance for word, _, chance in candidates} == pytest.approx(chances)
    assert [row[2] for row in candidates] == sorted((row[2] for row in candidates), reverse=True)
    ranked = called(file, "hangman_letters", *asked)
    assert dict(ranked) == pytest.approx(hits, abs=1e-8)
    assert [row[1] for row in ranked] == sorted(dict(ranked).values(), reverse=True)
    game = db.new_hangman(*asked[1:3], dictionary="x", strategy="presence", category=category)
    assert {w.word: w.probability for w in game.candidates(5000)} == pytest.approx(
        chances, abs=1e-8
    )
    if chances and not puzzle.solved:
        hint = game.hint(30)
        assert hint.candidates == len(chances)
        assert {s.letter: s.probability for s in hint.suggestions} == pytest.approx(hits, abs=1e-8)


def test_the_words_are_the_dictionarys_with_its_edits_and_categories(file):
    expected = {*WORDS, *LISTED, "kış"} - {WORDS[31]}
    assert sorted(row[0] for row in called(file, "hangman_words", "x")) == sorted(expected)
    assert sorted(file.sql("FROM word_categories").fetchall()) == sorted(
        ("x", word, "birds") for word in LISTED
    )


@pytest.mark.parametrize(
    ("pattern", "missed", "first"),
    [
        (". Á * Ã", "L, S,n p r", "maca"),
        ("_ o _   _ i a", "", "bom dia"),
        ("2: b?_, _ia!", "", "bom dia"),
        ("6-3", "bdlm", None),
        ("_o_-_ia", "", "bom dia"),
        ("6", "", "guarda"),
    ],
)
def test_the_ways_to_type_a_pattern(db, pattern, missed, first):
    with duckdb.connect(db.path, read_only=True) as connection:
        words = [row[0] for row in called(connection, "hangman_candidates", "pt", pattern, missed)]
    found = [word.word for word in db.new_hangman(pattern, missed).candidates(100)]
    assert sorted(words) == sorted(" ".join(re.findall("[a-z]+", word)) for word in found)
    assert first in words if first else not words


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("xx", "_a_", "", None), "no dictionary 'xx'"),
        (("pt", " ! ", "", None), "pattern is empty"),
        (("pt", "_ş_", "", None), "'ş'.* not in the.* alphabet"),
        (("pt", "___", "ş", None), "'ş'.* not in the.* alphabet"),
        (("pt", "_a_", "á", None), "'a' is both revealed and missed"),
        (("pt", "33", "", None), "at most 32 letters"),
        (("pt", "__ " * 21, "", None), "at most 20 words"),
        (("pt", "31", "", "stars"), "has no categor"),
    ],
)
def test_bad_input_is_an_error_that_names_the_cause(db, arguments, cause):
    with duckdb.connect(db.path, read_only=True) as connection:
        for macro in ("hangman_candidates", "hangman_letters"):
            with pytest.raises(duckdb.InvalidInputException, match=cause):
                called(connection, macro, *arguments)
    name, pattern, missed, category = arguments
    with pytest.raises(SolverError, match=cause):
        db.new_hangman(pattern, missed, dictionary=name, category=category)


def test_a_table_of_puzzles_is_solved_in_one_query(db):
    query = """SELECT pattern, word
        FROM (VALUES ('s__', 'a'), ('_aca', '')) AS game(pattern, missed),
        hangman_candidates('pt', game.pattern, missed := game.missed) ORDER BY ALL"""
    assert db.sql(query).rows == [("_aca", "maca"), ("s__", "sol")]


def test_ties_are_in_the_alphabets_order(db):
    rows = db.sql("SELECT word FROM hangman_candidates('tr', '___k')").rows
    assert [word for (word,) in rows] == ["ılık", "ışık", "ilik", "işik"]


def test_tiles_of_several_characters(db, load):
    load(
        ["chat", "chap", "cath", "cwm", "hat"], lang="cy", alphabet="a,c,ch,h,m,p,t,w", uniform=True
    )
    with duckdb.connect(db.path, read_only=True) as connection:
        assert dict(called(connection, "hangman_letters", "x", "_ a _", "c,h")) == {
            **{"ch": 1, "p": 0.5, "t": 0.5}
        }
        assert [row[1] for row in called(connection, "hangman_candidates", "x", "CH _ t")] == [
            "chat"
        ]
    game = db.new_hangman("_ a _", "c,h", dictionary="x")
    assert game.hint().suggestions[0].letter == "ch"
    game.reveal("cha_")
    assert (game.missed, [word.word for word in game.candidates()]) == ("c,h", ["chap", "chat"])


def test_the_bundled_weights_are_the_same_in_sql(bundled):
    game = bundled.new_hangman("_a_a_", "e", dictionary="tr", strategy="presence", category="kuş")
    rows = bundled.sql("FROM hangman_candidates('tr', '_a_a_', 'e', category := 'HAYVANLAR')").rows
    assert {word.display: word.probability for word in game.candidates(10_000)} == pytest.approx(
        {display: chance for _, display, chance in rows}, abs=1e-8
    )


def test_the_manuals_queries_run(bundled):
    queries = re.search("```sql\n(.*?)```", (ROOT / "docs/hangman.md").read_text("utf-8"), re.S)[1]
    with duckdb.connect(bundled.path, read_only=True) as connection:
        assert all(connection.sql(query).fetchall() for query in queries.splitlines())
