"""Creating the database file, and bringing an older one up to this release.

Tables and definitions never change in the file itself, for DuckDB cannot replay every log that it
writes. The work is done on a copy, which is checked, and then takes the file's place in one step.
"""

import os
import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import chain, count
from pathlib import Path
from typing import Any

import duckdb
from alembic import command
from alembic.config import Config
from alembic.ddl.impl import DefaultImpl
from alembic.script import ScriptDirectory
from sqlalchemy import text

from solver.db.file import definitions
from solver.db.file.opening import beside, exists, file_errors, is_ready, revision_of
from solver.db.file.setup_lock import give_owner_of, setting_up
from solver.db.file.sql_text import literal, quoted
from solver.db.file.store import OFFLINE, STORAGE, WRITER, Store, explaining, store_at
from solver.errors import DatabaseError
from solver.messages import Message
from solver.messages.database import Say
from solver.progress import Progress
from solver.resources import MIGRATIONS

#: Each view's columns with their types, or else why it cannot be read.
Views = dict[str, list[tuple[str, str]] | str]

#: Alembic keeps the migration that is running in a global.
_ALEMBIC = threading.Lock()
_VIEWS = f"""SELECT schema_name, view_name FROM duckdb_views()
    WHERE NOT internal AND schema_name <> '{definitions.SCHEMA}' ORDER BY ALL"""
#: Everything in a file but its rows. A copy must have the same. Queries are left out, since each
#: storage format writes them back in a way of its own.
_CATALOGUE = """
    SELECT schema_name, table_name, sql, comment FROM duckdb_tables()
    UNION ALL SELECT schema_name, table_name, column_name || data_type, comment
        FROM duckdb_columns() WHERE table_oid IN (SELECT table_oid FROM duckdb_tables())
    UNION ALL SELECT schema_name, view_name, '', comment FROM duckdb_views() WHERE NOT internal
    UNION ALL SELECT schema_name, function_name, parameters::VARCHAR, comment
        FROM duckdb_functions() WHERE NOT internal
    UNION ALL SELECT schema_name, index_name, '', comment FROM duckdb_indexes()
    UNION ALL SELECT schema_name, sequence_name, sql, comment FROM duckdb_sequences()
    UNION ALL SELECT schema_name, type_name, '', comment FROM duckdb_types() WHERE NOT internal
    ORDER BY ALL"""
_TABLES = "SELECT schema_name, table_name FROM duckdb_tables() WHERE database_name = ?"


class _AlembicOnDuckDB(DefaultImpl):
    """Alembic finds this by its dialect's name."""

    __dialect__, transactional_ddl = "duckdb", True


def set_up(store: Store, fill: Callable[[Store], None], progress: Progress) -> None:
    """Leaves the file ready for use. A new or upgraded one is given to `fill` before it appears."""
    path = store.path
    # DuckDB's log, our lock and the copies all go beside the file, so its folder counts too.
    if exists(path) and not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
        _check_known(store)
        raise DatabaseError(Say.upgrade_needs_writing(path=str(path)))
    with file_errors(path), setting_up(store, progress):
        if not exists(path):
            _create(path, fill, progress)
            return
        _mend(store, progress)
        if not is_ready(store):
            _upgrade(store, fill, progress)


def _create(path: Path, fill: Callable[[Store], None], progress: Progress) -> None:
    progress(Say.creating(path=str(path)), None)
    with _draft(path, "new") as draft:
        _migrate(draft)
        fill(draft)
        _checkpoint(draft)
        if (log := beside(path, ".wal")).exists():  # It is of a file that was moved away.
            progress(Say.log_of_no_file(log=_set_aside(log).name), None)
        draft.path.replace(path)


def _mend(store: Store, progress: Progress) -> None:
    """Sets aside a log that DuckDB cannot replay, if the file opens without it."""
    log = beside(store.path, ".wal")
    try:
        revision_of(store)
    except DatabaseError as error:
        if error.code != "log_stuck" or not log.exists():
            raise
        kept = _set_aside(log)
        try:
            revision_of(store)
        except DatabaseError:
            kept.rename(log)
            raise
        progress(Say.log_set_aside(path=str(store.path), log=kept.name), None)


def _set_aside(log: Path) -> Path:
    return log.rename(_first_free(beside(log, f".set-aside-{number}") for number in count(1)))


def _upgrade(store: Store, fill: Callable[[Store], None], progress: Progress) -> None:
    path, revision = store.path, _check_known(store)
    log, backup = beside(path, ".wal"), _backup_name(path, revision or "empty")
    progress(Say.upgrading(backup=backup.name), None)
    # This also shows that no other connection has the file, whose lock copying would drop.
    _checkpoint(store)
    copied, is_linked = _stamp(path), path.stat().st_nlink > 1
    with (
        _draft(path, "old") as original,
        _draft(path, "new") as draft,
        _draft(path, "packed") as packed,
    ):
        _copy(path, original.path)
        _copy(path, draft.path)
        finished, notes = _upgraded(path, draft, packed, fill)
        _make_alike(path, finished.path)
        # Reading keeps writers out. Windows does that itself, and cannot replace an open file.
        with nullcontext() if os.name == "nt" else store.reading():
            if _stamp(path) != copied:
                raise DatabaseError(Say.changed_meanwhile(path=str(path)))
            original.path.rename(backup)
            if log.exists():  # A checkpoint leaves one that holds no finished write.
                notes.append(Say.log_set_aside(path=str(path), log=_set_aside(log).name))
            finished.path.replace(path)
    for note in notes + [Say.hard_link_split(path=str(path))] * is_linked:
        progress(note, None)


def _upgraded(
    path: Path, draft: Store, packed: Store, fill: Callable[[Store], None]
) -> tuple[Store, list[Message]]:
    """Whichever of the two copies is to take the file's place. The other is deleted."""
    try:
        views = _views(draft.path)
        notes = _migrate(draft)
        fill(draft)
        _checkpoint(draft)
        notes += _notes_on_views(views, _views(draft.path))
        if obstacle := _pack(draft.path, packed.path):
            notes += [] if _is_in_our_storage(draft) else [Say.storage_kept(reason=obstacle)]
        finished, spare = (draft, packed) if obstacle else (packed, draft)
        if not is_ready(finished):
            raise RuntimeError("the upgraded copy is not current")
    except Exception as error:
        if isinstance(error, DatabaseError) and error.code == "disk_full":
            raise DatabaseError(Say.disk_full(path=str(path))) from error
        reason = str(error.__cause__ or error).partition("\n")[0]
        raise DatabaseError(Say.upgrade_failed(path=str(path), reason=reason)) from error
    _clear(spare.path)  # Once the file is current, no later run would.
    return finished, notes


def _backup_name(path: Path, revision: str) -> Path:
    endings = chain([""], (f"-{number}" for number in count(2)))
    return _first_free(beside(path, f".backup-{revision}{ending}") for ending in endings)


def _first_free(paths: Iterator[Path]) -> Path:
    return next(path for path in paths if not os.path.lexists(path))


@contextmanager
def _draft(path: Path, stage: str) -> Iterator[Store]:
    """A file beside the real one, gone before and after unless it is renamed."""
    draft = beside(path, f".word-solver-draft-{stage}")
    _clear(draft)
    try:
        yield store_at(draft)
    finally:
        _clear(draft)


def _clear(draft: Path) -> None:
    for leftover in (draft, beside(draft, ".wal")):
        leftover.unlink(missing_ok=True)


def _copy(path: Path, copy: Path) -> None:
    copy.touch(0o600)
    _make_alike(path, copy)
    shutil.copyfile(path, copy)
    with copy.open("rb+") as file:
        os.fsync(file.fileno())


def _make_alike(path: Path, copy: Path) -> None:
    try:
        give_owner_of(path, copy)
    except PermissionError:
        raise DatabaseError(Say.upgrade_needs_owner(path=str(path))) from None
    shutil.copymode(path, copy)


def _stamp(path: Path) -> list[tuple[int, int]]:
    found = (each.stat() for each in (path, beside(path, ".wal")) if each.exists())
    return [(status.st_size, status.st_mtime_ns) for status in found]


def _checkpoint(store: Store) -> None:
    """Closing would hide a failure to move the log into the file; asking for it does not."""
    with store.writing() as connection:
        connection.execute(text("CHECKPOINT"))


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def _check_known(store: Store) -> str | None:
    known = {each.revision for each in ScriptDirectory.from_config(_config()).walk_revisions()}
    if (revision := revision_of(store)) and revision not in known:
        raise DatabaseError(Say.too_new(path=str(store.path)))
    return revision


def _migrate(draft: Store) -> list[Message]:
    config = _config()
    renamed: list[tuple[str, str]] = []
    with _ALEMBIC, draft.writing() as connection:
        config.attributes.update(connection=connection, renamed=renamed)
        command.upgrade(config, "head")
        taken = definitions.install(connection)
        # On this connection, or a full disk would show only as a log that the next cannot replay.
        connection.exec_driver_sql("COMMIT; CHECKPOINT")
    return [Say.column_renamed(old=old, new=new) for old, new in renamed] + [
        Say.name_kept(name=name, ours=f"{definitions.SCHEMA}.{name}") for name in taken
    ]


def _views(path: Path) -> Views:
    views: Views = {}
    with duckdb.connect(path, True, {**OFFLINE}) as connection:
        for schema, view in connection.execute(_VIEWS).fetchall():
            name = view if schema == "main" else f"{schema}.{view}"
            try:
                columns = connection.execute(f"DESCRIBE FROM {quoted(schema)}.{quoted(view)}")
                views[name] = [(column, kind) for column, kind, *_ in columns.fetchall()]
            except duckdb.Error as error:
                views[name] = str(error).partition("\n")[0]
    return views


def _notes_on_views(before: Views, after: Views) -> Iterator[Message]:
    for name, earlier in before.items():
        if isinstance(earlier, str) or (now := after.get(name, earlier)) == earlier:
            continue
        if isinstance(now, str):
            yield Say.view_broken(name=name, reason=now)
        else:
            columns = dict.fromkeys(c[0] for c in earlier + now if (c in earlier) != (c in now))
            yield Say.view_changed(name=name, columns=list(columns))


def _pack(draft: Path, packed: Path) -> str | None:
    """Copies the draft into our storage format, with no room to spare. Returns why it cannot."""
    with explaining(packed), duckdb.connect(config={**WRITER}) as copier:
        copier.execute("SET enable_progress_bar = false; SET temp_directory = ''")
        copier.execute(f"ATTACH {literal(str(draft))} AS draft (READ_ONLY)")
        copier.execute(f"ATTACH {literal(str(packed))} AS packed (STORAGE_VERSION '{STORAGE}')")
        try:
            _copy_tables(copier)
            copier.execute("CHECKPOINT packed")
        except (duckdb.IOException, duckdb.TransactionException, duckdb.FatalException):
            raise
        except duckdb.Error as error:
            return str(error).partition("\n")[0]
    differences = _inventory(draft) ^ _inventory(packed)
    views, copied = _views(draft), _views(packed)
    if altered := [note.fields["name"] for note in _notes_on_views(views, copied)]:
        return str(altered[0])
    return min(f"{schema}.{name}" for schema, name, *_ in differences) if differences else None


def _copy_tables(copier: duckdb.DuckDBPyConnection) -> None:
    """One at a time, in the order made: DuckDB 1.5's own way trips over foreign keys."""
    copier.execute("COPY FROM DATABASE draft TO packed (SCHEMA)")
    for schema, table in copier.execute(f"{_TABLES} ORDER BY table_oid", ["packed"]).fetchall():
        name = f"{quoted(schema)}.{quoted(table)}"
        stored = copier.execute(
            "SELECT column_name FROM pragma_storage_info(?) GROUP BY ALL", [f"draft.{name}"]
        )
        if columns := ", ".join(quoted(column) for (column,) in stored.fetchall()):
            copier.execute(f"INSERT INTO packed.{name} BY NAME SELECT {columns} FROM draft.{name}")


def _inventory(path: Path) -> set[tuple[Any, ...]]:
    """What the file holds, as a new connection finds it."""
    with duckdb.connect(path, True, {**OFFLINE}) as connection:
        found = set(connection.execute(_CATALOGUE).fetchall())
        ((database,),) = connection.execute("SELECT current_database()").fetchall()
        for schema, table in connection.execute(_TABLES, [database]).fetchall():
            rows = connection.execute(f"SELECT count(*) FROM {quoted(schema)}.{quoted(table)}")
            found.add((schema, table, rows.fetchone()))
    return found


def _is_in_our_storage(store: Store) -> bool:
    query = "SELECT tags['storage_version'] FROM duckdb_databases() WHERE path IS NOT NULL"
    return bool(store.value(text(query)).rstrip("+") <= STORAGE)
