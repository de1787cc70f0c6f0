"""Threads, and other connections of the same process."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import duckdb
import pytest

from solver import Database, DatabaseError, SolverError
from solver.db.file import sandbox, store

pytestmark = pytest.mark.unshared

ENDLESS = "SELECT sum(hash(range)) FROM range(1000000000000)"


def test_threads_with_a_database_each_all_get_their_results(db):
    def ask(number):
        own = Database(db.path)
        return [own.sql("SELECT ? + count(*) FROM dictionaries", [number]).rows for _ in range(3)]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, range(4))) == [[[(3 + n,)]] * 3 for n in range(4)]


def test_threads_may_edit_and_play_at_once(db):
    game, added = db.new_game(), [f"zebr{letter}" for letter in "abcdef"]

    def add_and_look(word):
        Database(db.path).add_words("pt", word)
        game.refuse(word[::-1])
        return word in [each.word for each in game.candidates()] and bool(game.hint().suggestions)

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(add_and_look, added))
    assert len(game.refused) == len(added)


def test_a_hint_does_not_wait_for_a_slow_query(db):
    with sandbox.Sandbox(db._store) as busy, ThreadPoolExecutor(1) as pool:
        started = threading.Event()
        query = pool.submit(lambda: (started.set(), busy.run(ENDLESS, timeout=100)))
        started.wait()
        assert db.new_game().suggestions()
        assert not query.done()
        busy._child.end()
        with pytest.raises(SolverError):
            query.result()


def test_the_solver_shares_the_file_with_a_notebook(db):
    with duckdb.connect(db.path, read_only=True) as notebook:
        assert Database(db.path).sql("SELECT count(*) FROM dictionaries").rows == [(3,)]
        assert db.new_game().suggestions()
        assert notebook.execute("SELECT 1").fetchall() == [(1,)]


@pytest.mark.parametrize("read_only", [True, False])
def test_opening_leaves_the_lock_of_this_process_in_place(small_file, db, monkeypatch, read_only):
    monkeypatch.setattr(store, "PATIENCE", 0.1)
    unseen = db.path.rename(db.path.with_name("unseen.duckdb"))
    with duckdb.connect(unseen, read_only=read_only):
        if read_only:
            Database(unseen)
        else:
            with pytest.raises(DatabaseError, match="in use by another connection"):
                Database(unseen)
        writer = [sys.executable, "-c", f"import duckdb; duckdb.connect({str(unseen)!r})"]
        assert "Could not set lock" in subprocess.run(writer, capture_output=True, text=True).stderr
