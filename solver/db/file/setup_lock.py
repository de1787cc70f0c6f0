"""Letting one process at a time create, upgrade or fill a file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from solver.db.file.opening import beside, file_errors
from solver.db.file.store import Store
from solver.messages.database import Say
from solver.progress import Progress


@contextmanager
def setting_up(store: Store, progress: Progress) -> Iterator[None]:
    """The other processes wait, and then find the work done."""
    with file_errors(store.path):
        store.path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(beside(store.path, ".lock"))
        try:
            lock.acquire(timeout=0)
        except Timeout:
            progress(Say.waiting_for_setup(), None)
            lock.acquire()
    try:
        with suppress(OSError):  # Root's lock would shut the file's owner out.
            give_owner_of(store.path, Path(lock.lock_file))
        yield
    finally:
        lock.release()


def give_owner_of(original: Path, other: Path) -> None:
    wanted, found = original.stat(), other.stat()
    if (wanted.st_uid, wanted.st_gid) != (found.st_uid, found.st_gid):
        os.chown(other, wanted.st_uid, wanted.st_gid)
