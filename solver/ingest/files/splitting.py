"""Lines to cells, once the separator is known."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from solver.errors import SolverError
from solver.ingest.tables.cells import is_number
from solver.messages.files import Say

SPACE = " "
SPACED_CELL = re.compile(r'"[^"]*"|[^ \t\n\u3000]+')

#: A quoted cell may hold tabs or line ends. With both, it is two stray quotes in different rows.
_TABBED_CELL = re.compile(
    r' *"((?:[^"\t]|"")*+|(?:[^"\n]|"")*+)" *(?=\t|\n\Z)|([^\t\n]*)(?=\t|\n\Z)'
)
_OPEN_CELL = re.compile(r'(?:^|\t) *"(?:[^"\t]|"")*+\Z')
_MOST_LINES_OF_A_ROW = 100


def split(lines: Iterable[str], separator: str, name: str) -> Iterator[list[str]]:
    """Each row's cells. A quoted cell may go on over several lines."""
    if separator == SPACE:
        return ([line] if line.startswith("#") else SPACED_CELL.findall(line) for line in lines)
    return _tabbed(iter(lines)) if separator == "\t" else _csv(lines, separator, name)


def rejoined(cells: list[str]) -> list[str]:
    """A `word count` line with too many cells has a phrase, or spaces between thousands."""
    numbers = [is_number(cell) for cell in cells]
    if not any(numbers):
        return [" ".join(cells)]  # A title or a remark.
    turn = next((at for at, number in enumerate(numbers) if number != numbers[0]), 0)
    return [" ".join(cells[:turn]), " ".join(cells[turn:])] if turn else cells


def _csv(lines: Iterable[str], separator: str, name: str) -> Iterator[list[str]]:
    # Lists typed by hand have spaces after a closing quote, and a full stop after the last.
    padding = re.compile(rf'(?<=[^"{re.escape(separator)} ])"[.]$|" +(?={re.escape(separator)}|$)')
    tidied = (padding.sub('"', line) if '" ' in line or '".' in line else line for line in lines)
    last: list[str] = []
    try:
        for last in csv.reader(tidied, delimiter=separator, skipinitialspace=True, strict=True):
            yield last
    except csv.Error as error:
        told = Say.unreadable_row if last else Say.unreadable_first_row
        raise SolverError(
            told(file=name, row=separator.join(last)[:40], reason=str(error))
        ) from None


def _tabbed(lines: Iterator[str]) -> Iterator[list[str]]:
    """Spreadsheets quote cells, while a frequency list has a bare quotation mark as an entry.

    The csv module can read either kind, but must be told which. Here each cell decides.
    """
    ahead: deque[str] = deque()
    while line := ahead.popleft() if ahead else next(lines, ""):
        if '"' not in line:
            yield line[:-1].split("\t")
            continue
        row, used = line, 0
        if _OPEN_CELL.search(row):
            ahead.extend(islice(lines, _MOST_LINES_OF_A_ROW - len(ahead)))
            while used < len(ahead) and _OPEN_CELL.search(row):
                row, used = row + ahead[used], used + 1
        if cells := _tabbed_cells(row):
            for _ in range(used):
                ahead.popleft()
        yield cells or _tabbed_cells(line)


def _tabbed_cells(row: str) -> list[str]:
    """Empty if the text is more than one row."""
    cells, at = [], 0
    while at < len(row):
        if not (match := _TABBED_CELL.match(row, at)):
            return []
        cells.append(match[2] if match[1] is None else match[1].replace('""', '"'))
        at = match.end() + 1
    return cells
