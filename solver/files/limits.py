"""What one ingest may hold. docs/formats.md states each of these."""

from solver.errors import SolverError
from solver.messages.files import Say

MOST_BYTES = 1 << 30
#: The largest real dictionaries have about a tenth of this.
MOST_ENTRIES = 20_000_000
#: Blank ones included.
MOST_LINES = 2 * MOST_ENTRIES
#: In characters. A line is split whole, and this is a list of about two million words.
LONGEST_LINE = 20_000_000
#: In characters. No word or phrase comes near it, so a longer entry is cut before it is skipped.
LONGEST_ENTRY = 500
#: A JSON document is parsed whole, which takes about ten times its size in memory.
MOST_JSON_BYTES = 200 << 20
MOST_CODE_BYTES = 20 << 20
#: A sheet is loaded as a full grid, at 32 bytes a cell, so two far-off cells can fill any memory.
SHEET_MEGABYTES = 600
#: What filled cells take in memory, for each byte of the packed file.
SHEET_GROWTH = 20
#: A step is a Hunspell rule tried, or a form made.
MOST_STEM_STEPS = 600_000
MOST_AFFIX_STEPS = 500_000_000
QUERY_SECONDS, QUERY_MEGABYTES = 120, 2000


def check_bytes(size: int, name: str) -> None:
    if size > MOST_BYTES:
        raise SolverError(Say.too_many_bytes(file=name, megabytes=MOST_BYTES >> 20))


def check_entries(count: int, name: str) -> None:
    if count > MOST_ENTRIES:
        raise SolverError(Say.too_many_entries(file=name, most=MOST_ENTRIES))


def check_lines(count: int, name: str) -> None:
    if count > MOST_LINES:
        raise SolverError(Say.too_many_lines(file=name, most=MOST_LINES))


def check_line(length: int, name: str) -> None:
    if length > LONGEST_LINE:
        raise SolverError(Say.line_too_long(file=name, most=LONGEST_LINE))
