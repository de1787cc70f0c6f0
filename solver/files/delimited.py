"""Text: one word a line, words in a run, `word count` lines, CSV and TSV."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice

from solver.errors import SolverError
from solver.files import limits
from solver.files.columns import is_marker, is_number, is_text
from solver.files.entries import Row, Table
from solver.files.options import Reading
from solver.files.sources import Text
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
#: Excel's own way of naming the separator.
_STATED = re.compile(r'"?sep=(.)"?\n')
_SAMPLE_LINES = 1000
_SAMPLE_WIDTH = 5000


def read_delimited(text: Text, language: Language, reading: Reading, phrases: bool) -> Table:
    """With `phrases`, a cell may hold spaces and punctuation, and a table need have no words."""
    sample, titles = _top(text)
    if stated := _STATED.fullmatch("".join(sample[:1])):
        separator, called, sample = stated[1], Say.format_stated(), sample[1:]
    else:
        sample = [line for line in sample if not line.startswith("#")] or sample
        separator, called = _separator(sample, phrases, text.source.is_tabular)
        has_columns = reading.get("column") or reading.get("count_column")
        if separator == SPACE and not has_columns and _is_numbered(sample):
            separator, called = "", Say.format_lines()
    shown = [_cells(line, separator) for line in sample]
    table = Table(called, iter(()), size=text.lines)
    table.underlined = {title: _cells(title, separator) for title in titles}
    blocks, unquoted = _lines_by_block(text, table.titles), _unquoting(shown, language)
    if not separator:
        alone = chain.from_iterable(_lone_cells(lines, unquoted) for lines in blocks)
        table.rows = (row for row in alone if not row[0].startswith("# ")) if phrases else alone
        return table
    lines = (line + "\n" for line in islice(chain.from_iterable(blocks), bool(stated), None))
    cells = split(lines, separator, text.source.name)
    if separator == SPACE and _are_counted(shown):
        cells = (rejoined(row) if len(row) > 2 else row for row in cells)
    table.rows = (list(map(unquoted, row)) for row in cells)
    table.check_cells = partial(_check_cells, text, separator)
    return table


def _lines_by_block(text: Text, titles: list[str]) -> Iterator[list[str]]:
    """The lines that are not blank, rules or titles. The titles are gathered on the way."""
    for block, found in _untitled(text):
        titles += found
        yield list(_filled(block))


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


def _cells(line: str, separator: str) -> list[str]:
    """One line's cells, however its quotes stand."""
    if separator == SPACE:
        return SPACED_CELL.findall(line)
    if not separator:
        return [line.strip()]
    cells = next(csv.reader([line[:_SAMPLE_WIDTH]], delimiter=separator, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def _separator(sample: list[str], phrases: bool, is_tabular: bool) -> tuple[str, Message]:
    """What separates the cells of a line, if anything does, and the name of that format."""
    for separator, called in _FORMATS.items():
        if not any(separator in line for line in sample):
            continue
        if separator == ":" and all(map(_is_turn, sample[-3:])):
            continue
        # Some phrases have a comma or a colon, but hardly ever all of a list.
        enough = 0.5 if separator == "\t" or (is_tabular and separator != ":") else 0.8
        if _share_split(sample, separator) >= enough if phrases else _separates(sample, separator):
            return separator, called()
    rows = [_cells(line, SPACE) for line in sample]
    spaced = [row for row in rows if len(row) > 1]
    if phrases:
        is_split = len(rows) >= 5 and sum(is_number(row[-1]) for row in spaced) > 0.9 * len(rows)
    else:
        is_wide = 2 * len(spaced) >= len(rows) and sum(map(len, rows)) > 4 * len(spaced)
        is_split = is_wide or len(spaced) > 0.6 * len(rows)
    return (SPACE, Say.format_spaces()) if is_split else ("", Say.format_lines())


def _is_turn(line: str) -> bool:
    """As carro:GBGBG, which is one cell."""
    guess, _, marks = line.strip().partition(":")
    return bool(re.match(rf"[GYB012]{{{len(guess)}}}(?!\w)", marks))


def _share_split(lines: list[str], separator: str) -> float:
    """Of the rows, titles aside. A quoted cell may have several lines."""
    first = next((at for at, line in enumerate(lines[:10]) if separator in line), 0)
    body = lines[first:] if len(lines) - first > max(first, 1) else lines
    splits = ([len(row) > 1 for row in each] for each in _readings(body, separator))
    return max(sum(each) / len(each) for each in splits if each)


def _readings(lines: list[str], separator: str) -> Iterator[list[list[str]]]:
    """The rows if each line is one, and then if a quoted cell may go on over several."""
    yield [_cells(line, separator) for line in lines]
    # The csv module takes cells of 128 kB.
    start = "".join(lines)[:100_000].splitlines(keepends=True)
    if len(rows := list(csv.reader(start, delimiter=separator))) > 1:
        yield rows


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

    return any(map(most_split, _readings(lines[first:], separator)))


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
    if not cell.startswith(_OPENERS) or cell[0] + cell[-1] == "[]":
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


_SIGNS = "-=~_*─═—"
_RULE = rf"[ \t|+:]*+(?=[{_SIGNS}].*?[{_SIGNS}]{{2}})[{_SIGNS} \t|+:]*+\n"
_ANY_RULE = re.compile(rf"\n{_RULE}")
#: A title starts its paragraph. Further down one, a word over a rule ends a group of words.
_TITLES = re.compile(rf"\n[ \t]*+\n(?:{_RULE})?((?:[^\n]++\n{_RULE}){{1,2}})")
_RULE_LINE = re.compile(rf"^{_RULE}", re.M)


def without_titles(block: str, *, is_first: bool) -> tuple[str, list[str]]:
    """A block of lines without its titles and rules, and those titles."""
    if not _ANY_RULE.search("\n" + block):
        return block, []
    titles: list[str] = []

    def taken(match: re.Match[str]) -> str:
        title, rule, *below = match[1].splitlines()
        titles.append(title.strip())
        if below and set(below[1]) != set(rule):  # A subtitle has another kind of rule.
            titles.append(below.pop(0).strip())
        return "\n".join(["", *below, ""])

    # Doubling blank lines lets one title end where the next begins.
    text = ("\n\n" if is_first else "\n") + block.replace("\n\n", "\n\n\n")
    return _RULE_LINE.sub("", _TITLES.sub(taken, text)), titles
