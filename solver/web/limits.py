"""How much the server takes on. docs/web.md states each of these numbers."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from anyio import Semaphore

from solver import SolverError
from solver.messages import Message, Text
from solver.messages.web import Say

BODY_KILOBYTES = 100
UPLOAD_MEGABYTES = 50
#: How long a body may pause on its way in.
SILENCE_SECONDS = 30
#: Of one parameter's value, other than a query or a share text.
MOST_CHARACTERS = 1000
#: How often one parameter may be given: turns, refused words, moves or files.
MOST_VALUES = 100
MOST_SUGGESTIONS = 100
MOST_PATTERN_TILES = 100
MOST_WORDS_FOUND = 200

QUERY_SECONDS = 15
QUERY_MEGABYTES = 400
MOST_ROWS = 100_000
#: The page gets these at once, and shows them a page at a time.
MOST_ROWS_SHOWN = 5000
MOST_RESULT_CHARACTERS = 10_000_000

#: The lanes whose requests may carry files.
UPLOAD_LANES = ("ingest", "picture")


class Refusal(SolverError):
    """A request that the server turns down, with the HTTP status that says why."""

    def __init__(self, message: Message, status: int) -> None:
        super().__init__(message)
        self.status = status


class Lane:
    """One kind of work: so many at once, and so many waiting. Any more are refused at once."""

    def __init__(self, at_once: int, waiting: int, when_full: Text) -> None:
        self._running, self._room = Semaphore(at_once), at_once + waiting
        self._when_full = when_full

    @asynccontextmanager
    async def entered(self) -> AsyncIterator[None]:
        if not self._room:
            raise Refusal(self._when_full(), 429)
        self._room -= 1
        try:
            async with self._running:
                yield
        finally:
            self._room += 1


def new_lanes() -> dict[str, Lane]:
    """They are apart so that a slow query holds up no hint, and no hint holds up typing."""
    return {
        "lookup": Lane(4, 200, Say.server_busy),
        # Each hint holds arrays of its own, so more at once would cost memory and save no time.
        "hint": Lane(3, 60, Say.server_busy),
        "query": Lane(2, 0, Say.queries_busy),
        "ingest": Lane(1, 0, Say.ingest_busy),
        "picture": Lane(1, 3, Say.server_busy),
        "write": Lane(1, 60, Say.server_busy),
    }
