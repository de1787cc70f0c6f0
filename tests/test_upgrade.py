"""Upgrading a file of the first release, with all that its user did to it."""

import gzip
import os
import signal
import subprocess
import sys

import duckdb
import pytest
from support import ROOT

from solver import Database, DatabaseError
from solver.db.file import definitions

KILLED_AT_THE_END = """
import os, signal, sys
from solver import Database
from solver.db.file import definitions
definitions._record = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
Database(sys.argv[1], bundled=False)
"""


@pytest.fixture
def released(tmp_path):
    packed = (ROOT / "tests/fixtures/format-0001-own-objects.duckdb.gz").read_bytes()
    (tmp_path / "old.duckdb").write_bytes(gzip.decompress(packed))
    return tmp_path / "old.duckdb"


def rows(path, query):
    with duckdb.connect(path) as connection:
        return connection.execute(query).fetchall()


def notes_of_opening(path):
    notes = []
    Database(path, bundled=False, progress=lambda note, _: notes.append(note))
    return [
        next(iter(note.fields.values()))
        for note in notes
        if note.code in ("name_kept", "column_renamed")
    ]


def test_the_released_macro_and_views_become_ours(released):
    assert notes_of_opening(released) == []
    query = (
        "SELECT count(*) FROM words WHERE EXISTS (SELECT 1 WHERE feedback(word, word) = 'GGGGG')"
    )
    assert rows(released, query) == [(7,)]
    assert rows(
        released, "SELECT comment > '' FROM duckdb_views() WHERE view_name = 'word_letters'"
    ) == [*((True,), (True,))]


def test_the_users_objects_columns_indexes_and_comments_are_kept(released, monkeypatch):
    rows(
        released,
        """CREATE TABLE Games AS SELECT 'mine' AS name;
        CREATE TABLE play AS SELECT 1 AS one;
        CREATE MACRO candidates(x) AS TABLE SELECT x + 1;
        CREATE OR REPLACE MACRO feedback(guess, secret) AS 'mine';
        ALTER TABLE words ADD COLUMN "my note" VARCHAR DEFAULT 'good';
        ALTER TABLE words ADD COLUMN tiles INTEGER DEFAULT 7;
        COMMENT ON TABLE words IS 'it''s mine';
        COMMENT ON COLUMN words.weight IS 'my weight';
        COMMENT ON COLUMN words."my note" IS 'my note';
        COMMENT ON VIEW word_letters IS 'my letters';
        CREATE INDEX by_word ON words (word);
        COMMENT ON INDEX by_word IS 'my index';""",
    )
    assert notes_of_opening(released) == ["words.tiles", "candidates", "feedback", "games", "play"]
    # A later release installs its macros over these.
    source = definitions._source() + "-- changed"
    monkeypatch.setattr(definitions, "_source", lambda: source)
    assert notes_of_opening(released) == ["candidates", "feedback", "games", "play"]
    assert rows(
        released,
        """SELECT (FROM games), (FROM play), (FROM candidates(1)), feedback('a', 'b'), "my note",
            own_tiles, l1, (SELECT won FROM play('mio', ['perro']))
        FROM words WHERE word = 'perro'""",
    ) == [("mine", 1, 2, "mine", "good", 7, "p", True)]
    comments = " UNION ALL ".join(
        f"SELECT comment FROM duckdb_{kind}()" for kind in ("tables", "views", "columns", "indexes")
    )
    assert {"it's mine", "my weight", "my note", "my letters", "my index"} <= {
        comment for (comment,) in rows(released, comments)
    }
    assert Database(released, bundled=False).new_game(dictionary="mio", strategy="sql").hint()


def test_an_upgrade_that_is_killed_loses_nothing(released):
    everything = "SELECT * EXCLUDE (zipf) FROM words ORDER BY word"
    before = rows(released, everything)
    killed = subprocess.run([sys.executable, "-c", KILLED_AT_THE_END, released])
    assert killed.returncode == -signal.SIGKILL
    assert rows(released, "FROM alembic_version") == [("0001",)]
    assert rows(released, everything) == before
    assert notes_of_opening(released) == []
    assert [row[:-1] for row in rows(released, everything)] == before


def test_a_released_file_that_cannot_be_written_says_what_to_do(released, monkeypatch):
    before = released.read_bytes()
    released.chmod(0o444)
    if os.access(released, os.W_OK):  # Nothing is read-only to root.
        monkeypatch.setattr(os, "access", lambda path, mode: path != released)
    with pytest.raises(DatabaseError, match=r"must be upgraded.*copy the file"):
        Database(released)
    assert released.read_bytes() == before
    assert list(released.parent.glob("old.duckdb.*")) == []
