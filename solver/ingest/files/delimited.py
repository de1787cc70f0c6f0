"""Text: one word a line, words in a run, `word count` lines, CSV and TSV."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, islice

from solver.ingest.entries import Row, Table
from solver.ingest.files import limits
from solver.ingest.files.splitting import SPACE, SPACED_CELL, rejoined, split
from solver.ingest.files.text import Text
from solver.ingest.files.titles import without_titles
from solver.ingest.options import Options
from solver.ingest.tables.cells import is_marker, is_number, is_text
from solver.ingest.tables.names import plain_name
from solver.language import Language
from solver.messages import Message
from solver.messages.files import Say

_FORMATS = {
    "\t": Say.format_tabs,
    **dict.fromkeys(";؛；", Say.format_semicolons),
    "|": Say.format_bars,
    **dict.fromkeys(",،、，", Say.format_commas),
    ":": Say.format_colons,
}
_QUOTED = re.compile(r"""\[?\s*(?:"(.*)"|“(.*)”|„(.*)[“”]|«(.*)»)\s*\]?""", re.S)
_IN_APOSTROPHES = re.compile(r"\[?\s*(?:'(.*)'|‘(.*)’)\s*\]?", re.S)
#: What those two can start with. Most cells do not, and are spared the patterns.
_OPENERS = tuple("\"'“‘„«[")
_SAMPLE_LINES = 1000
_SAMPLE_WIDTH = 5000


def read_delimited(text: Text, language: Language, options: Options, phrases: bool) -> Table:
    column = options.column
    sample, titles = _top(text)
    # Excel's own way of naming the separator.
    if stated := re.fullmatch(r'"?sep=(.)"?\n', "".join(sample[:1])):
        separator, called, sample = stated[1], Say.format_stated(), sample[1:]
    else:
        sample = [line for line in sample if not line.startswith("#")] or sample
        separator, called = _separator(sample, phrases)
        if separator == SPACE and not (column or options.count_column) and _is_numbered(sample):
            separator, called = "", Say.format_lines()
    shown = [_cells(line, separator) for line in sample]
    header = next((t for t in titles if _is_header(t, separator, shown, column)), None)
    notes: list[Message] = []
    blocks = _lines_by_block(text, notes, header)
    unquoted = _unquoting(shown, language)
    if not separator:
        alone = chain.from_iterable(_lone_cells(lines, unquoted) for lines in blocks)
        wanted = (row for row in alone if not row[0].startswith("# ")) if phrases else alone
        return Table(called, wanted, size=text.lines, notes=notes)
    lines = (line + "\n" for line in islice(chain.from_iterable(blocks), bool(stated), None))
    cells = split(lines, separator, text.source.name)
    if separator == SPACE and _are_counted(shown):
        cells = (rejoined(row) if len(row) > 2 else row for row in cells)
    rows = (list(map(unquoted, row)) for row in cells)
    return Table(called, rows, None, text.lines, notes, partial(_check_cells, text, separator))


def _lone_cells(lines: list[str], unquoted: Callable[[str], str]) -> Iterator[tuple[str]]:
    """Most lists have no quote at all, and one look at many lines is far quicker than many."""
    has_quotes = any(map("".join(lines).__contains__, _OPENERS))
    return zip(map(unquoted if has_quotes else str.strip, lines))


def _filled(block: str) -> Iterator[str]:
    return filter(str.strip, block.split("\n"))


def _untitled(text: Text) -> Iterator[tuple[str, list[str]]]:
    for at, block in enumerate(text.line_blocks()):
        yield without_titles(block, is_first=at == 0)


def _top(text: Text) -> tuple[list[str], list[str]]:
    """The first lines, and the first titles."""
    lines: list[str] = []
    titles: list[str] = []
    for block, found in _untitled(text):
        titles += found[:2]
        lines += (line[:_SAMPLE_WIDTH] + "\n" for line in islice(_filled(block), _SAMPLE_LINES))
        if len(lines) >= _SAMPLE_LINES:
            break
    return lines[:_SAMPLE_LINES], titles[:2]


def _lines_by_block(text: Text, notes: list[Message], header: str | None) -> Iterator[list[str]]:
    """The lines that are not blank, rules or titles. The titles are noted at the end."""
    if header:
        yield [header]
    left_out: list[str] = []
    for block, titles in _untitled(text):
        left_out += [title[:60] for title in titles if title != header]
        yield list(_filled(block))
    if left_out:
        notes.append(Say.underlined_left_out(count=len(left_out), titles=left_out[:5]))


def _cells(line: str, separator: str) -> list[str]:
    """One line's cells, however its quotes stand."""
    if separator == SPACE:
        return SPACED_CELL.findall(line)
    if not separator:
        return [line.strip()]
    cells = next(csv.reader([line[:_SAMPLE_WIDTH]], delimiter=separator, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def _separator(sample: list[str], phrases: bool) -> tuple[str, Message]:
    """What separates the cells of a line, if anything does, and the name of that format."""
    for separator, called in _FORMATS.items():
        holding = sum(separator in line for line in sample)
        # Some phrases have a comma or a colon, but hardly ever all of a list.
        enough = 0.8 * len(sample) if phrases and separator != "\t" else 0
        if holding >= max(enough, 1) and _separates(sample, separator):
            return separator, called()
    rows = [_cells(line, SPACE) for line in sample]
    spaced = [row for row in rows if len(row) > 1]
    if phrases:
        is_split = len(rows) >= 5 and sum(is_number(row[-1]) for row in spaced) > 0.9 * len(rows)
    else:
        is_wide = 2 * len(spaced) >= len(rows) and sum(map(len, rows)) > 4 * len(spaced)
        is_split = is_wide or len(spaced) > 0.6 * len(rows)
    return (SPACE, Say.format_spaces()) if is_split else ("", Say.format_lines())


def _is_numbered(sample: list[str]) -> bool:
    """Whether the lines are like `1. força`. If split, a remark among them would give a word."""
    numbered = sum(len(row) == 2 and is_marker(row[0]) for row in map(str.split, sample))
    return 2 * numbered > len(sample)


def _are_counted(rows: Sequence[Row]) -> bool:
    """Whether most rows are a word and a number."""
    return 2 * sum(len(row) == 2 and any(map(is_number, row)) for row in rows) >= len(rows)


def _separates(lines: list[str], separator: str) -> bool:
    """Whether about half of the rows, titles aside, split into cells with a word among them."""
    first = next((at for at, line in enumerate(lines[:10]) if separator in line), 0)
    if len(lines) - first < 2 and lines[-1].count(separator) < 2:
        first = 0

    def most_split(rows: Sequence[Row]) -> bool:
        splitting = sum(len(row) > 1 and any(is_text(_unquoted(c)) for c in row) for row in rows)
        return 2 * splitting >= len(rows) > 0

    if most_split([_cells(line, separator) for line in lines[first:]]):
        return True
    # Quoted cells of several lines may outnumber the rows. The csv module takes cells of 128 kB.
    start = "".join(lines[first:])[:100_000].splitlines(keepends=True)
    rows = list(csv.reader(start, delimiter=separator))
    return len(rows) > 1 and most_split(rows)


def _is_header(title: str, separator: str, rows: Sequence[Row], column: str | None) -> bool:
    """Whether an underlined line names the columns under it."""
    cells = _cells(title, separator)
    if column and plain_name(column) in map(plain_name, cells):
        return True
    if not rows or not 1 < len(cells) == len(rows[0]):
        return False
    return separator not in (SPACE, ",") or any(map(is_number, rows[0]))


def _unquoting(rows: Sequence[Row], language: Language) -> Callable[[str], str]:
    """Apostrophes are letters in many languages, so they are quotes only around all the words."""
    if language.alphabet and not any(language.spells_a_word(sign) for sign in "'’"):
        return _unquoted
    cells = [cell for row in rows for cell in row if cell and not is_number(cell)]
    columns = [[row[at] for row in rows[1:] if at < len(row)] for at in range(10)]
    for group in [cells, *(column for column in columns if len(column) > 1)]:
        if sum(bool(_IN_APOSTROPHES.fullmatch(cell)) for cell in group) > 0.7 * len(group):
            return _unquoted
    return partial(_unquoted, apostrophes=False)


def _unquoted(cell: str, apostrophes: bool = True) -> str:
    cell = cell.strip()
    if not cell.startswith(_OPENERS):
        return cell
    match = _QUOTED.fullmatch(cell) or (apostrophes and _IN_APOSTROPHES.fullmatch(cell))
    return match[match.lastindex or 0] if match else cell


def _check_cells(text: Text, separator: str) -> None:
    if text.source.size < 2 * limits.MOST_ENTRIES:
        return
    count = 0
    for block in text.line_blocks():
        cells = block.split() if separator == SPACE else _filled(block.replace(separator, "\n"))
        count += len(list(cells))
        limits.check_entries(count, text.source.name)
