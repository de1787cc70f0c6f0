"""Creating the database file, and bringing an older one up to this release's schema."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import text

from solver.db.store import Store
from solver.errors import DatabaseError
from solver.progress import ONCE, Progress
from solver.resources import MIGRATIONS

if TYPE_CHECKING:
    from alembic.config import Config

#: The newest migration. Knowing it here spares most runs the slow import of Alembic.
REVISION = "0001"

_OUR_TABLES = {"alembic_version", "dictionaries", "words"}


def ensure_schema(store: Store, fill: Callable[[Store], None], progress: Progress) -> None:
    """Leaves the file at the current schema. A new file is given to `fill` before it appears."""
    with _file_errors(store.path):
        if _has_database(store.path) and _revision(store) == REVISION:
            return
        with setting_up(store, progress):
            if not _has_database(store.path):
                _create(store.path, fill, progress)
            elif (revision := _revision(store)) != REVISION:
                _upgrade(store, revision, progress)


@contextmanager
def setting_up(store: Store, progress: Progress) -> Iterator[None]:
    """Lets one process at a time set the file up. The others wait, then find it done."""
    from filelock import FileLock, Timeout

    store.release()
    with _file_errors(store.path):
        store.path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(_beside(store.path, ".lock"))
        try:
            lock.acquire(timeout=0)
        except Timeout:
            progress("Waiting for another solver to set up the database" + ONCE, None)
            lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


@contextmanager
def _file_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DatabaseError(
            f"Cannot use {path} as the database: {error.strerror}. "
            "Put that right, or give --db the path of a file that you may write."
        ) from None


def _has_database(path: Path) -> bool:
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return False
    # DuckDB would open a CSV or SQLite file too, so the file's signature is checked first.
    if path.is_file():
        with path.open("rb") as file:
            if file.read(12)[8:] == b"DUCK":
                return True
    raise _not_ours(path)


def _not_ours(path: Path) -> DatabaseError:
    return DatabaseError(
        f"{path} is not a word-solver database, or is damaged; it was left as it is. "
        "Give --db the path of a word-solver database, or of a file that does not exist yet."
    )


def _revision(store: Store) -> str | None:
    """The file's revision, or None if it holds nothing yet."""
    with store.held():
        tables = {name for (name,) in store.rows(text("SELECT table_name FROM duckdb_tables()"))}
        if not tables:
            return None
        # Every release has these tables, so their absence means another program's file.
        if _OUR_TABLES <= tables and (revision := store.value(text("FROM alembic_version"))):
            return str(revision)
    raise _not_ours(store.path)


def _create(path: Path, fill: Callable[[Store], None], progress: Progress) -> None:
    """Builds the file under another name, so that a half-built one is never found."""
    progress(f"Creating the database at {path}{ONCE}", None)
    draft = Store(_beside(path, ".new"))
    leftovers = [draft.path, _beside(draft.path, ".wal"), _beside(path, ".wal")]
    try:
        for leftover in leftovers:
            leftover.unlink(missing_ok=True)
        _run_migrations(draft)
        fill(draft)
        # Closing would hide a failure to move the log into the file; asking for it does not.
        with draft.writing() as connection:
            connection.execute(text("CHECKPOINT"))
        draft.path.replace(path)
    finally:
        for leftover in leftovers[:2]:
            leftover.unlink(missing_ok=True)


def _upgrade(store: Store, revision: str | None, progress: Progress) -> None:
    from alembic.script import ScriptDirectory

    if revision is None:
        _run_migrations(store)
        return
    known = {each.revision for each in ScriptDirectory.from_config(_config()).walk_revisions()}
    if revision not in known:
        raise DatabaseError(
            f"{store.path} comes from a newer release (format {revision}); it was left as it is. "
            "Upgrade word-solver, or give another --db."
        )
    backup = _beside(store.path, f".backup-{revision}")
    progress(f"Upgrading the database, with a copy kept as {backup.name}{ONCE}", None)
    _back_up(store, backup)
    try:
        _run_migrations(store)
    except Exception as error:
        raise DatabaseError(
            f"Upgrading {store.path} failed and was rolled back; {backup.name} is a copy. "
            f"The earlier release still opens it. The cause: {error.__cause__ or error}"
        ) from error


def _back_up(store: Store, backup: Path) -> None:
    with store.writing() as connection:
        connection.execute(text("CHECKPOINT"))
    partial = _beside(backup, ".new")
    try:
        with store.native():  # Keeps writers out during the copy.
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


def _run_migrations(store: Store) -> None:
    # Teaches Alembic about DuckDB.
    import duckdb_sqlalchemy.alembic_impl  # noqa: F401
    from alembic import command

    config = _config()
    with store.writing() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
