"""Taking turns at the file among this process's threads."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Gate:
    """Lets in any number of readers, or one writer. A writer that waits goes first."""

    def __init__(self) -> None:
        self._entrance = threading.Lock()
        self._emptied = threading.Condition()
        self._readers = 0

    @contextmanager
    def shared(self) -> Iterator[None]:
        with self._entrance, self._emptied:
            self._readers += 1
        try:
            yield
        finally:
            with self._emptied:
                self._readers -= 1
                self._emptied.notify_all()

    @contextmanager
    def alone(self) -> Iterator[None]:
        with self._entrance:
            with self._emptied:
                self._emptied.wait_for(lambda: not self._readers)
            yield
