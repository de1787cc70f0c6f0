"""What one ingest may hold. The largest real dictionaries are about a tenth of this."""

from solver.errors import SolverError

MOST_BYTES = 1 << 30
MOST_ENTRIES = 20_000_000
#: A JSON document is parsed whole, which takes about ten times its size in memory.
MOST_JSON_BYTES = 200 << 20
#: A spreadsheet is loaded as a full grid, empty cells included.
MOST_SHEET_CELLS = 50_000_000


def check_bytes(size: int, name: str) -> None:
    if size > MOST_BYTES:
        raise SolverError(
            f"{name} is over the limit of {MOST_BYTES >> 20:,} MB unpacked. "
            "Check that it is a word list, or cut it down to the words that you need."
        )


def check_entries(count: int, name: str) -> None:
    if count > MOST_ENTRIES:
        raise SolverError(
            f"{name} goes over the limit of {MOST_ENTRIES:,} entries. "
            "Cut the list down, or bound a Hunspell dictionary with --length."
        )
