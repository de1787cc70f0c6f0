"""Text: one word a line, words in a run, `word count` lines, CSV and TSV."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from solver.errors import SolverError
from solver.ingest.entries import Row, Table
from solver.ingest.files.encoding import Text
from solver.ingest.files.limits import check_entries
from solver.ingest.tables.columns import is_number
from solver.messages.files import Say

_SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", ":": "colons"}
_QUOTED = re.compile(r"""\[?\s*(?:"(.*)"|'(.*)'|“(.*)”|‘(.*)’)\s*\]?""")
#: What _QUOTED can start with. Most cells do not, and are spared the pattern.
_OPENERS = tuple("\"'“‘[")
#: Letters, perhaps with spaces, but nothing that would have been a better separator.
_CLEAN_TEXT = re.compile(r"[^\W\d_][^\d\t;|,]*")
_SPACED_CELL = re.compile(r'"[^"]*"|[^ \t]+')
_SAMPLE_LINES = 1000


def read_delimited(text: Text, phrases: bool) -> Table:
    sample = [line[:10_000].rstrip("\n") for line in islice(_lines(text), _SAMPLE_LINES)]
    # Excel's own way of naming the separator.
    if sample and (stated := re.fullmatch(r'"?sep=(.)"?', sample[0])):
        rows = _csv_rows(islice(_lines(text), 1, None), stated[1], text.source.name)
        return Table("text separated as its first line says", rows, size=text.lines)
    sample = [line for line in sample if not line.startswith("#")] or sample
    for separator, called in _SEPARATORS.items():
        if phrases and sum(separator in line for line in sample) < 0.8 * len(sample):
            continue
        if _separates(sample, separator):
            rows = _csv_rows(_lines(text), separator, text.source.name)
            return Table(f"text separated by {called}", rows, size=text.lines)
    widths = [len(_SPACED_CELL.findall(line)) for line in sample]
    spaced = sum(width > 1 for width in widths)
    wide = 2 * spaced >= len(widths) and sum(widths) > 4 * spaced
    if not phrases and (spaced > 0.6 * len(widths) or wide):
        width = Counter(widths).most_common(1)[0][0]
        return Table("text separated by spaces", _spaced_rows(text, width), size=text.lines)
    return Table("one word a line", ([_unquoted(line)] for line in _lines(text)), size=text.lines)


def _lines(text: Text) -> Iterator[str]:
    """The lines that are not blank, whatever ends them."""
    with text.open() as file:
        while lines := file.readlines(1 << 20):
            block = "".join(lines).replace("\ufeff", "").replace("\x1a", "")
            check_entries(max(map(block.count, ",; \t")), text.source.name)
            yield from (line + "\n" for line in block.splitlines() if line.strip())


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    match = cell.startswith(_OPENERS) and _QUOTED.fullmatch(cell)
    return match[match.lastindex or 0] if match else cell


def _separates(lines: list[str], separator: str) -> bool:
    """Whether about half of the lines, titles aside, split into cells with a word among them."""
    first = next((at for at, line in enumerate(lines[:10]) if separator in line), 0)
    if len(lines) - first < 2 and lines and lines[-1].count(separator) < 2:
        first = 0
    split = 0
    for line in lines[first:]:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        split += len(cells) > 1 and any(_CLEAN_TEXT.fullmatch(_unquoted(c)) for c in cells)
    return 2 * split >= len(lines) - first > 0


def _csv_rows(lines: Iterable[str], separator: str, name: str) -> Iterator[Row]:
    # Spaces after a closing quote are common in lists typed by hand, and harmless.
    padding = re.compile(f'" +(?={re.escape(separator)}|$)')
    tidied = (padding.sub('"', line) if '" ' in line else line for line in lines)
    # Tab-separated files seldom quote, and often hold a quotation mark as an entry.
    quote = None if separator == "\t" else '"'
    reader = csv.reader(
        tidied, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True
    )
    last: Row = []
    try:
        for last in reader:
            yield [_unquoted(cell) for cell in last]
    except csv.Error as error:
        told = Say.unreadable_row if last else Say.unreadable_first_row
        raise SolverError(
            told(file=name, row=separator.join(last)[:40], reason=str(error))
        ) from None


def _spaced_rows(text: Text, width: int) -> Iterator[Row]:
    for line in _lines(text):
        if line.startswith("#"):
            yield [line]
            continue
        cells = [_unquoted(cell) for cell in _SPACED_CELL.findall(line.strip())]
        yield _rejoined(cells) if len(cells) > width == 2 else cells


def _rejoined(cells: list[str]) -> Row:
    """A `word count` line with too many cells has a phrase, or spaces between thousands."""
    numbers = [is_number(cell) for cell in cells]
    turn = next((at for at, number in enumerate(numbers) if number != numbers[0]), 0)
    return [" ".join(cells[:turn]), " ".join(cells[turn:])] if turn else cells
