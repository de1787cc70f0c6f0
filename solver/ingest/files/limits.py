"""What one ingest may hold. The largest real dictionaries are about a tenth of this."""

from solver.errors import SolverError
from solver.messages.files import Say

MOST_BYTES = 1 << 30
MOST_ENTRIES = 20_000_000
#: A JSON document is parsed whole, which takes about ten times its size in memory.
MOST_JSON_BYTES = 200 << 20
#: A spreadsheet is loaded as a full grid, empty cells included.
MOST_SHEET_CELLS = 50_000_000


def check_bytes(size: int, name: str) -> None:
    if size > MOST_BYTES:
        raise SolverError(Say.too_many_bytes(file=name, megabytes=MOST_BYTES >> 20))


def check_entries(count: int, name: str) -> None:
    if count > MOST_ENTRIES:
        raise SolverError(Say.too_many_entries(file=name, most=MOST_ENTRIES))
