"""`weights :=`, on a read-only connection, against a dictionary that has the same answers."""

import shutil
from itertools import chain

import duckdb
import pytest
from support import WORDS

from solver import Database

_MINE = "('Força', 2), ('forca', 1), ('certo', 3), ('corvo', 1.5), ('zebra', 0.5), ('curto', 1)"


@pytest.fixture(scope="module")
def rows(small_file, tmp_path_factory):
    database = Database(shutil.copy(small_file, tmp_path_factory.mktemp("weights")))
    weights = {"forca": 3, "certo": 3, "corvo": 1.5, "zebra": 0.5, "curto": 1}
    database.ingest(
        words=WORDS["pt"].split(), answers=[*weights], name="x", lang="pt", uniform=True
    )
    with duckdb.connect(database.path) as plain:
        update = "UPDATE words SET weight = $2 WHERE dictionary = 'x' AND word = $1"
        plain.executemany(update, [*weights.items()])
    database.ban_words("pt", ["corvo"], game="dueto")
    with duckdb.connect(database.path, read_only=True) as plain:
        # The macros have a relation of this name too.
        plain.execute(f"CREATE TEMP TABLE states AS FROM (VALUES {_MINE}) AS t(word, weight)")
        plain.execute("CREATE TEMP TABLE mine AS SELECT 1 AS id, 'mundo:BBBBG' AS turns")
        yield lambda query: plain.execute(query).fetchall()


@pytest.mark.parametrize(
    "call",
    [
        "candidates({})",
        "suggestions({}, ['mundo:BBBBG'], n := 2)",
        "ratings({}, ['zebra', 'milho'])",
        "hints({}, 'mine')",
        "reviews({}, 'mine')",
        "play({}, ['zebra', 'corvo'])",
    ],
)
def test_own_weights_are_as_marked_answers(rows, call):
    own = rows("FROM " + call.format("'pt'")[:-1] + ", weights := 'states')")
    marked = rows("FROM " + call.format("'x'"))
    assert [*chain(*own)] == [pytest.approx(cell) for cell in chain(*marked)] != []


def test_bans_hold_and_other_words_are_the_secrets_only_when_none_fits(rows):
    found = rows("SELECT word FROM candidates('dueto', weights := 'states')")
    assert found == [("certo",), ("forca",), ("curto",), ("zebra",)]
    assert rows("SELECT won FROM play('termo', ['mundo'], weights := 'states')") == [(True,)]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("SELECT 'certo' AS word", 'column named "weight"'),
        ("SELECT 'certo' AS palavra, 1 AS weight", 'column named "word"'),
        ("SELECT 'certo' AS word, -1 AS weight", "weight of 'certo' is -1"),
        ("SELECT 'certo' AS word, NULL AS weight", "weight of 'certo' is NULL"),
        ("SELECT 'certo' AS word, 'inf' AS weight", "weight of 'certo' is inf"),
        ("SELECT 'casa' AS word, 1 AS weight", "In bad, 'casa' has 4 letters"),
        ("SELECT NULL AS word, 1 AS weight", "a word is NULL"),
        ("FROM states LIMIT 0", "bad has no rows"),
    ],
)
def test_a_bad_table_gets_an_error_that_names_the_fault(rows, table, cause):
    with pytest.raises(duckdb.Error, match=cause):
        rows(f"WITH bad AS ({table}) FROM candidates('termo', weights := 'bad')")
