"""Creating the database file, and bringing an older one up to this release's schema."""

import os
import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import text

from solver.db.file import definitions
from solver.db.file.store import Store, store_at
from solver.errors import DatabaseError
from solver.messages import sql
from solver.messages.database import Say
from solver.messages.system import reason_of
from solver.progress import Progress
from solver.resources import MIGRATIONS

if TYPE_CHECKING:
    from alembic.config import Config

#: The newest migration. Knowing it here spares most runs the slow import of Alembic.
REVISION = "0002"

_OUR_TABLES = {"alembic_version", "dictionaries", "words"}
#: Alembic keeps the migration that is running in a global.
_ALEMBIC = threading.Lock()


def exists(path: Path) -> bool:
    """Whether there is something to open. An empty file is as good as none."""
    with _file_errors(path):
        if path.exists() and not path.is_file():
            raise DatabaseError(Say.not_ours(path=str(path)))
        return path.exists() and path.stat().st_size > 0


def is_current(store: Store) -> bool:
    return _revision(store) == REVISION and definitions.are_installed(store)


def set_up(store: Store, fill: Callable[[Store], None], progress: Progress) -> None:
    """Leaves the file at the current schema. A new file is given to `fill` before it appears."""
    if exists(store.path) and not _is_writable(store.path):
        _check_known(store, _revision(store))
        raise DatabaseError(sql.Say.upgrade_needs_writing(path=str(store.path)))
    with _file_errors(store.path), setting_up(store, progress):
        if not exists(store.path):
            _create(store.path, fill, progress)
        elif (revision := _revision(store)) != REVISION:
            _upgrade(store, revision, progress)
        elif not definitions.are_installed(store):
            _run_migrations(store, progress)


@contextmanager
def setting_up(store: Store, progress: Progress) -> Iterator[None]:
    """Lets one process at a time set the file up. The others wait, then find it done."""
    from filelock import FileLock, Timeout

    with _file_errors(store.path):
        store.path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(_beside(store.path, ".lock"))
        try:
            lock.acquire(timeout=0)
        except Timeout:
            progress(Say.waiting_for_setup(), None)
            lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _is_writable(path: Path) -> bool:
    """DuckDB's log, our lock and the backup all go beside the file, so its folder counts too."""
    return os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


@contextmanager
def _file_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DatabaseError(Say.unusable_path(path=str(path), reason=reason_of(error))) from None


def _revision(store: Store) -> str | None:
    """The file's revision, or None if it holds nothing yet."""
    with store.reading():
        tables = {name for (name,) in store.rows(text("SELECT table_name FROM duckdb_tables()"))}
        if not tables:
            return None
        # Every release has these tables, so their absence means another program's file.
        if _OUR_TABLES <= tables and (revision := store.value(text("FROM alembic_version"))):
            return str(revision)
    raise DatabaseError(Say.not_ours(path=str(store.path)))


def _create(path: Path, fill: Callable[[Store], None], progress: Progress) -> None:
    """Builds the file under another name, so that a half-built one is never found."""
    progress(Say.creating(path=str(path)), None)
    draft = store_at(_beside(path, ".new"))
    leftovers = [draft.path, _beside(draft.path, ".wal"), _beside(path, ".wal")]
    try:
        for leftover in leftovers:
            leftover.unlink(missing_ok=True)
        _run_migrations(draft, progress)
        fill(draft)
        # Closing would hide a failure to move the log into the file; asking for it does not.
        with draft.writing() as connection:
            connection.execute(text("CHECKPOINT"))
        draft.path.replace(path)
    finally:
        for leftover in leftovers[:2]:
            leftover.unlink(missing_ok=True)


def _check_known(store: Store, revision: str | None) -> None:
    from alembic.script import ScriptDirectory

    known = {each.revision for each in ScriptDirectory.from_config(_config()).walk_revisions()}
    if revision and revision not in known:
        raise DatabaseError(Say.too_new(path=str(store.path)))


def _upgrade(store: Store, revision: str | None, progress: Progress) -> None:
    if revision is None:
        _run_migrations(store, progress)
        return
    _check_known(store, revision)
    backup = _beside(store.path, f".backup-{revision}")
    progress(Say.upgrading(backup=backup.name), None)
    _back_up(store, backup)
    try:
        _run_migrations(store, progress)
    except Exception as error:
        raise DatabaseError(
            Say.upgrade_failed(
                path=str(store.path), backup=backup.name, reason=str(error.__cause__ or error)
            )
        ) from error


def _back_up(store: Store, backup: Path) -> None:
    with store.writing() as connection:
        connection.execute(text("CHECKPOINT"))
    partial = _beside(backup, ".new")
    try:
        with store.reading():  # Keeps writers out during the copy.
            shutil.copy(store.path, partial)
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        partial.replace(backup)
    finally:
        partial.unlink(missing_ok=True)


def _config() -> "Config":
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def _run_migrations(store: Store, progress: Progress) -> None:
    # Teaches Alembic about DuckDB.
    import duckdb_sqlalchemy.alembic_impl  # noqa: F401
    from alembic import command

    config = _config()
    renamed: list[tuple[str, str]] = []
    with _ALEMBIC, store.writing() as connection:
        config.attributes.update(connection=connection, renamed=renamed)
        command.upgrade(config, "head")
        taken = definitions.install(connection)
    for old, new in renamed:
        progress(sql.Say.column_renamed(old=old, new=new), None)
    for name in taken:
        progress(Say.name_kept(name=name, ours=f"{definitions.SCHEMA}.{name}"), None)
