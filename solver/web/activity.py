"""What each request is busy with, so that the page that sent it can show progress."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from starlette.requests import ClientDisconnect

from solver import Message

Report = tuple[Message, float | None]


@dataclass
class Job:
    #: The page makes one up for each of its requests.
    name: str
    #: Whether nobody waits for it any more. It then ends at its next report.
    is_dropped: bool = False


_JOB: ContextVar[Job | None] = ContextVar("job", default=None)


class Activity:
    """A database's progress callback. Work that no request asked for goes to `otherwise`."""

    def __init__(self, otherwise: Callable[[Message, float | None], None] | None = None) -> None:
        self._otherwise = otherwise
        self._reports: dict[str, Report | None] = {}

    def __call__(self, doing: Message, share: float | None) -> None:
        if (job := _JOB.get()) is not None:
            if job.is_dropped:
                raise ClientDisconnect
            self._reports[job.name] = doing, share
        elif self._otherwise:
            self._otherwise(doing, share)

    @contextmanager
    def watching(self, job: Job) -> Iterator[None]:
        """Keeps the latest report from the work inside."""
        before, self._reports[job.name] = _JOB.set(job), None
        try:
            yield
        finally:
            _JOB.reset(before)
            self._reports.pop(job.name, None)

    def report(self, job: str) -> Report | None:
        return self._reports.get(job)

    def is_running(self, job: str) -> bool:
        return job in self._reports
