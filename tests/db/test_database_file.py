"""Nothing is lost: kills, full disks, other programs, migrations, and files that are not ours."""

import resource
import shutil
import signal
import subprocess
import sys
import time

import duckdb
import pytest
from alembic.script import ScriptDirectory
from support import random_words, solver_process

from solver import Database, DatabaseError
from solver.db.file import opening, store, upgrade

pytestmark = pytest.mark.unshared

LATER_MIGRATION = """
from alembic import op
revision, down_revision = "later", "{head}"
def upgrade():
    op.execute("CREATE TABLE added AS SELECT 1 AS one")
    op.execute("{last}")
"""


def test_the_known_revision_is_the_newest():
    assert ScriptDirectory(upgrade.MIGRATIONS).get_current_head() == opening.REVISION


@pytest.fixture
def later_release(monkeypatch, tmp_path):
    def install(last):
        scripts = shutil.copytree(upgrade.MIGRATIONS, tmp_path / "migrations")
        script = LATER_MIGRATION.format(head=opening.REVISION, last=last)
        (scripts / "versions/later.py").write_text(script)
        monkeypatch.setattr(upgrade, "MIGRATIONS", scripts)
        monkeypatch.setattr(opening, "REVISION", "later")

    return install


def test_a_migration_runs_by_itself_after_a_backup(db, later_release):
    backup, count = (
        f"{db.path}.backup-{opening.REVISION}",
        db.sql("SELECT count(*) FROM words").rows,
    )
    later_release("SELECT 1")
    assert Database(db.path).sql("FROM added").rows == [(1,)]
    with duckdb.connect(backup, read_only=True) as copy:
        assert copy.execute("SELECT count(*) FROM words").fetchall() == count
        assert ("added",) not in copy.execute("SHOW TABLES").fetchall()


def test_a_failed_migration_is_rolled_back(db, later_release):
    state = (
        "SELECT (FROM alembic_version), list(table_name ORDER BY table_name) FROM duckdb_tables()"
    )
    before = db.sql(state).rows
    later_release("FROM nowhere")
    with pytest.raises(DatabaseError, match="left as it is"):
        Database(db.path)
    assert db.sql(state).rows == before


def newer(path):
    with duckdb.connect(path) as connection:
        connection.execute("UPDATE alembic_version SET version_num = 'future'")


def foreign(path):
    path.unlink()
    with duckdb.connect(path) as connection:
        connection.execute("CREATE TABLE words AS SELECT 'mine' AS word")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (newer, "newer release"),
        (foreign, "not a word-solver database"),
        (lambda path: path.write_text("word,count\ncasa,1\n"), "not a word-solver database"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:12_288].ljust(3 << 20, b"x")), "damaged"),
    ],
)
def test_an_unusable_file_is_explained_and_left_untouched(cli, db, spoil, cause):
    spoil(db.path)
    before = db.path.read_bytes()
    for command in (["hint"], ["words", "add", "casa"]):
        outcome = cli(*command)
        assert (outcome.status, cause in outcome.err) == (1, True)
    assert db.path.read_bytes() == before


def test_a_folder_is_no_database(cli, tmp_path):
    assert "not a word-solver database" in cli("dicts", path=tmp_path).err


@pytest.mark.parametrize("name", ["a b?c#%.duckdb", "words.csv", ":memory:"])
def test_odd_names_are_files_like_any_other(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    Database(name, bundled=False)
    assert Database(tmp_path / name, bundled=False).sql("SELECT count(*) FROM words").rows == [(0,)]


def test_a_program_that_holds_the_file_is_named(db, monkeypatch):
    hold = f"import duckdb; c = duckdb.connect({str(db.path)!r}); print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", hold], **pipes) as holder:
        holder.stdout.readline()
        monkeypatch.setattr(store, "PATIENCE", 0.2)
        with pytest.raises(DatabaseError, match=rf"in use by .*python.* \(PID {holder.pid}\)"):
            Database(db.path)
        holder.communicate(b"\n")


@pytest.mark.slow
def test_two_first_runs_at_once_both_succeed(tmp_path):
    runs = [solver_process("--db", tmp_path / "new/w.duckdb", "hint", "carro:GBGBG") for _ in "ab"]
    first, second = (run.communicate()[0] for run in runs)
    assert [run.returncode for run in runs] == [0, 0]
    assert first == second


@pytest.fixture
def big_ingest(db, tmp_path):
    (tmp_path / "big").write_text("\n".join(random_words(0, 400_000, 12, "abcdefghij")))
    return "--db", db.path, "ingest", tmp_path / "big", "--name", "pt", "--lang", "xx", "--replace"


@pytest.mark.slow
def test_an_ingest_that_is_killed_leaves_the_earlier_dictionary(
    db, stored, big_ingest, monkeypatch
):
    before, size = stored(name="pt"), db.path.stat().st_size
    monkeypatch.setenv("TMPDIR", str(db.path.parent))
    process = solver_process(*big_ingest)
    # The file grows while the new words go in, before the transaction ends.
    while db.path.stat().st_size == size and process.poll() is None:
        time.sleep(0.001)
    process.kill()
    process.communicate()
    assert process.returncode == -signal.SIGKILL
    assert stored(name="pt") == before


@pytest.mark.slow
def test_an_ingest_that_fills_the_disk_leaves_the_earlier_dictionary(stored, big_ingest):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2 << 20, 2 << 20))

    before = stored(name="pt")
    process = solver_process(*big_ingest, preexec_fn=limit)
    assert "nothing changed" in process.communicate()[1]
    assert process.returncode == 1
    assert stored(name="pt") == before
