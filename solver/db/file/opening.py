"""Finding out whether a file is ours and current, and creating or upgrading it if it is not."""

import errno
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import text

from solver.db.file import definitions
from solver.db.file.store import Store
from solver.errors import DatabaseError
from solver.messages.database import Say
from solver.messages.system import reason_of

#: The newest migration. Knowing it here spares most runs the slow import of Alembic.
REVISION = "0004"

_OUR_TABLES = {"alembic_version", "dictionaries", "words"}


def is_ready(store: Store, then: Callable[[], object] = lambda: None) -> bool:
    """Whether the file can be used as it is. If so, `then` may read it on the same connection."""
    try:
        if not exists(store.path):
            return False
        with store.reading():
            if ready := revision_of(store) == REVISION and definitions.are_installed(store):
                then()
            return ready
    except DatabaseError as error:
        if error.code == "log_stuck":
            return False
        raise


def exists(path: Path) -> bool:
    """Whether there is something to open. An empty file is as good as none."""
    with file_errors(path):
        if path.exists() and not path.is_file():
            raise DatabaseError(Say.not_ours(path=str(path)))
        return path.exists() and path.stat().st_size > 0


def revision_of(store: Store) -> str | None:
    """The file's revision, or None if it holds nothing yet."""
    with store.reading():
        tables = {name for (name,) in store.rows(text("SELECT table_name FROM duckdb_tables()"))}
        if not tables:
            return None
        # Every release has these tables, so their absence means another program's file.
        stated = text("SELECT version_num FROM alembic_version")
        if _OUR_TABLES <= tables and (revision := store.value(stated)):
            return str(revision)
    raise DatabaseError(Say.not_ours(path=str(store.path)))


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


@contextmanager
def file_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
            raise DatabaseError(Say.disk_full(path=str(path))) from None
        raise DatabaseError(Say.unusable_path(path=str(path), reason=reason_of(error))) from None
