"""Upgrading a file of an earlier release, with all that its user did to it."""

import gzip
import os
import resource
import shutil
import signal
import subprocess
import sys
from itertools import product

import duckdb
import pytest
from sqlalchemy import event
from support import ROOT, solver_process

from solver import STRATEGIES, Database, DatabaseError
from solver.db.file import definitions, upgrade

pytestmark = [pytest.mark.slow, pytest.mark.unshared]

KILLED_AT_THE_END = """
import os, signal, sys
from solver import Database
from solver.db.file import definitions
definitions._record = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
Database(sys.argv[1], bundled=False)
"""


FORMATS = sorted(path.name for path in ROOT.glob("tests/fixtures/*-own-objects.duckdb.gz"))


def unpacked(name, path):
    path.write_bytes(gzip.decompress((ROOT / "tests/fixtures" / name).read_bytes()))
    return path


@pytest.fixture
def released(tmp_path):
    return unpacked(FORMATS[0], tmp_path / "old.duckdb")


def rows(path, query):
    with duckdb.connect(path) as connection:
        return connection.execute(query).fetchall()


def notes_of_opening(path, codes=("name_kept", "column_renamed")):
    notes = []
    Database(path, bundled=False, progress=lambda note, _: notes.append(note))
    return [next(iter(note.fields.values())) for note in notes if note.code in codes]


def every_row(path):
    """Of each table that holds what the user made, by column."""
    made = "SELECT schema_name, table_name FROM duckdb_tables() WHERE table_name NOT IN "
    made += "('alembic_version', 'installed', 'languages', 'game_rules')"
    with duckdb.connect(path, read_only=True) as connection:
        found = {}
        for schema, table in connection.execute(made).fetchall():
            result = connection.execute(f"FROM {schema}.{table} ORDER BY ALL")
            names, values = [each[0] for each in result.description], result.fetchall()
            found |= {(table, name): [row[at] for row in values] for at, name in enumerate(names)}
        return found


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
    assert list(released.parent.glob("*draft*"))
    assert notes_of_opening(released) == []
    assert not list(released.parent.glob("*draft*"))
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


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_opens_whole_and_its_backup_is_the_original(tmp_path, monkeypatch, name):
    path = unpacked(name, tmp_path / "old.duckdb")
    original, before = path.read_bytes(), every_row(path)
    source = definitions._source() + "-- so that the newest format is upgraded too"
    monkeypatch.setattr(definitions, "_source", lambda: source)
    assert notes_of_opening(path, ["storage_kept", "view_broken"]) == []
    # The past answers have a test of their own, since a saved game's are no longer copied.
    kept = {
        key: rows for key, rows in before.items() if "used_words" not in key and "marked" not in key
    }
    assert kept.items() <= every_row(path).items()
    (backup,) = tmp_path.glob("*.backup-*")
    assert every_row(backup) == before
    assert path.stat().st_size < 2 * len(original)
    assert rows(path, "SELECT won FROM play('mio', ['perro'])") == [(True,)]


def test_the_second_releases_file_plays_with_all_that_it_held(tmp_path):
    old = Database(unpacked(FORMATS[1], tmp_path / "old.duckdb"), bundled=False)
    assert old.new_game(dictionary="mio").hint().notes == ["Following the saved tree."]
    assert [each.name for each in old.categories("mio")] == ["mascotas"]
    assert ("llech", "used") in [(edit.word, edit.kind) for edit in old.edits("cy")]
    assert old.sql("SELECT count(*) > 0 FROM my_candidates").rows == [(True,)]
    assert old.sql("SELECT l1 FROM words WHERE display = 'llech'").rows == [("ll",)]


def test_a_saved_games_answers_become_its_own_and_marks_by_hand_stay(tmp_path):
    path = unpacked(FORMATS[2], tmp_path / "old.duckdb")
    rows(
        path,
        """INSERT INTO solver_core.played VALUES
            (7, 'cy', 'cy', '2026-01-01', ['llech:GGG'], ['llech'], true, 'llech', 1, 2, []),
            (8, 'mio', 'mio', '2026-01-01', ['mundo:GGGGG'], ['mundo'], true, 'mundo', 1, 2,
                ['mundo']),
            (9, 'mio', 'mio', '2026-01-02', ['perro:BBBBB'], [NULL], false, 'perro', 1, 2, []);
        INSERT INTO solver_core.used_words VALUES ('mio', 'mundo', 'mundo', 'mio');
        CREATE INDEX mine ON solver_core.used_words (word);
        COMMENT ON VIEW used_words IS 'mine'""",
    )
    answers, games = (rows(path, f"FROM {name} ORDER BY ALL") for name in ("used_words", "history"))
    assert notes_of_opening(path, ["name_kept", "view_broken", "view_changed"]) == []
    assert {row[:2] for row in rows(path, "FROM used_words")} == {row[:2] for row in answers}
    assert [row[1:] for row in rows(path, "FROM history ORDER BY ALL")] == [x[1:] for x in games]
    assert rows(path, "SELECT 1 FROM duckdb_views() WHERE comment = 'mine'") == [(1,)]
    db = Database(path, bundled=False)
    assert [each.game for each in db.stats()] == ["cy(length=3)", "doble", "mio", "mio(guesses=1)"]
    for each in db.history():
        db.delete_played(each.id)
    used = [edit.word for edit in db.edits(kind="used")]
    assert "llech" in used and "mundo" not in used


def test_the_upgrade_names_each_view_that_it_breaks_or_changes(released):
    rows(
        released,
        """CREATE VIEW whole AS FROM words;
        CREATE VIEW stacked AS FROM words UNION ALL SELECT COLUMNS('^[^t]') FROM words;
        CREATE VIEW named AS SELECT word FROM words""",
    )
    notes = notes_of_opening(released, ["view_broken", "view_changed"])
    assert notes == ["stacked", "whole"]


def test_a_file_that_an_earlier_upgrade_left_stuck_is_mended_and_its_log_kept(released):
    log = unpacked("format-0001-own-objects.stuck-log.gz", released.with_name("old.duckdb.wal"))
    content = log.read_bytes()
    told = notes_of_opening(released, ["log_set_aside"])
    assert rows(released, "SELECT secret FROM my_games") == [("perro",)]
    kept = [each.read_bytes() for each in released.parent.glob("*.set-aside-*")]
    # DuckDB 2 can replay it.
    assert (len(told), kept) == ((1, [content]) if duckdb.__version__ < "2" else (0, []))


@pytest.mark.parametrize("share", [0.5, 1.05])
def test_an_upgrade_that_fills_the_disk_leaves_the_file_as_it_was(released, share):
    original = released.read_bytes()
    most = int(share * len(original))
    process = solver_process(
        *("--db", released, "dicts"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most, most)),
    )
    assert "no room" in process.communicate()[1]
    assert released.read_bytes() == original
    assert not list(released.parent.glob("*.wal")) + list(released.parent.glob("*draft*"))


def test_an_upgrade_touches_no_file_of_the_users(released):
    own = [released.with_name(f"old.duckdb.{end}") for end in ("new", "packed", "backup-0001")]
    for path in own:
        path.write_text("mine")
    os.link(released, twin := released.with_name("twin.duckdb"))
    original = released.read_bytes()
    told = notes_of_opening(released, ["upgrading", "hard_link_split"])
    assert told == ["old.duckdb.backup-0001-2", str(released)]
    assert [path.read_text() for path in own] == ["mine"] * 3
    assert twin.read_bytes() == released.with_name(told[0]).read_bytes() == original


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_roots_upgrade_leaves_every_file_with_its_owner(released):
    os.chown(released, 1234, 2345)
    released.chmod(0o640)
    Database(released, bundled=False)
    found = {path.suffix: path.stat() for path in released.parent.glob("old.duckdb*")}
    assert {(each.st_uid, each.st_gid) for each in found.values()} == {(1234, 2345)}
    assert {found[end].st_mode & 0o777 for end in (".duckdb", ".backup-0001")} == {0o640}


def test_an_upgrade_that_would_change_the_owner_is_refused(released, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(upgrade, "give_owner_of", refuse)
    original = released.read_bytes()
    with pytest.raises(DatabaseError, match="would change its owner"):
        Database(released, bundled=False)
    assert released.read_bytes() == original
    assert not list(released.parent.glob("*backup*"))


def test_a_log_with_no_finished_write_never_meets_the_new_file(tmp_path):
    path = unpacked(FORMATS[1], tmp_path / "old.duckdb")
    script = "import duckdb, os, sys; c = duckdb.connect(sys.argv[1]); "
    script += "c.execute('CREATE TABLE cut AS FROM range(999)'); os._exit(0)"
    subprocess.run([sys.executable, "-c", script, path], check=True)
    log = tmp_path / "old.duckdb.wal"
    log.write_bytes(log.read_bytes()[:-20])
    assert Database(path, bundled=False).new_game(dictionary="mio").hint().suggestions
    assert not log.exists()


def test_a_write_during_the_upgrade_is_kept_and_the_upgrade_given_up(released, monkeypatch):
    pack = upgrade._pack

    def meanwhile(*paths):
        rows(released, "INSERT INTO my_games (secret) VALUES ('nuevo')")
        return pack(*paths)

    monkeypatch.setattr(upgrade, "_pack", meanwhile)
    with pytest.raises(DatabaseError, match="Another program wrote"):
        Database(released, bundled=False)
    assert rows(released, "SELECT count(*) FROM my_games WHERE secret = 'nuevo'") == [(1,)]


def test_the_first_releases_additions_to_a_lexicon_can_be_taken_back(released):
    rows(released, "UPDATE dictionaries SET bundled = true")
    db = Database(released, bundled=False)
    assert db.clear_edits("mio", "add").notes[1:] == []
    assert db.find("mio", pattern="ñandu") == []


def every_kind_of_write(db):
    words = ["perro", "mundo", "playa", "gatos", "nubes"]
    db.ingest(words=dict.fromkeys(words, 5), name="mio", lang="es", replace=True)
    db.ingest(words=["abacate"], name="new", lang="pt")
    db.add_words("mio", "zorro")
    db.ban_words("mio", "playa")
    db.unban_words("mio", "playa")
    db.mark_used("mio", file=["2025-01-01 mundo", "2025-01-02 mundo"])
    db.add_category("mio", "cosas", words)
    db.remove_category("mio", "cosas")
    db.add_game("suyo", dictionary="mio")
    game = db.new_game("suyo")
    game.tree(save=True)
    game.play("perro:GGGGG")
    db.delete_played(game.save().id)
    db.remove_game("suyo")
    db.remove("new")


def test_every_kind_of_write_can_be_replayed_from_its_log(released, tmp_path):
    db, snapshots = Database(released, bundled=False), []

    def snapshot(*_):
        """Closing is what moves the log into the file."""
        if (log := released.with_name("old.duckdb.wal")).exists():
            snapshots.append(shutil.copy(released, tmp_path / f"{len(snapshots)}.duckdb"))
            shutil.copy(log, f"{snapshots[-1]}.wal")

    event.listen(db._store._writer, "close", snapshot)
    every_kind_of_write(db)
    assert len(snapshots) >= 14
    for each in snapshots:
        assert rows(each, "SELECT count(*) FROM candidates('mio')") >= [(4,)]
    assert every_row(snapshots[-1]) == every_row(released)


def test_columns_of_the_users_own_break_nothing_and_keep_their_values(released):
    db = Database(released, bundled=False)
    db.mark_used("mio", "sueño")
    tables = [
        "dictionaries",
        "words",
        "word_edits",
        "trees",
        "tree_nodes",
        "solver_core.marked_words",
    ]
    for table, name in product(tables, ["score", "marks", "state", "total", "chance"]):
        rows(released, f"ALTER TABLE {table} ADD {name} INTEGER; UPDATE {table} SET {name} = 7")
    every_kind_of_write(db)
    assert rows(
        released,
        """SELECT (SELECT score FROM dictionaries), (SELECT score FROM words WHERE word = 'perro'),
            (SELECT score FROM word_edits WHERE word = 'gatos'),
            (SELECT score FROM solver_core.used_words WHERE word = 'sueño')""",
    ) == [(7, 7, 7, 7)]
    for strategy in STRATEGIES:
        assert db.new_game("mio", strategy=strategy).hint().suggestions
    assert db.new_hangman("_____", dictionary="mio").hint().suggestions
    assert db.find("mio", pattern="p*") and db.export("mio").rows


def test_an_exported_database_imports_as_a_working_copy(db, tmp_path):
    db.ban_words("pt", "certo")
    rows(db.path, f"EXPORT DATABASE '{tmp_path}/export'")
    rows(copy := tmp_path / "copy.duckdb", f"IMPORT DATABASE '{tmp_path}/export'")
    query = "FROM suggestions('termo', ['carro:GBGBG'])"
    assert rows(copy, query) == rows(db.path, query)
    assert Database(copy).new_game().hint() == db.new_game().hint()
