"""What readers hand on: tables of cells, and then entries."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple, TypeVar

from solver.messages import Message

Row = Sequence[str]
Item = TypeVar("Item")

#: The cell of a list or an object.
NESTED = "[...]"
#: The tag of an exported spelling that is not its word's display.
RARER = "rarer"
_BATCH = 50_000


class Nested(str):
    """The cell of a list, for the readers that take its items."""

    items: list[str]

    def strip(self, chars: str | None = None) -> str:
        return self


class Exported(NamedTuple):
    """What a row of an export says of its word."""

    zipf: float | None
    weight: float
    is_answer: bool
    acceptance: float
    sources: str | None
    edits: str | None


class Batch(NamedTuple):
    """Entries as the file has them, with their counts if it has those."""

    texts: Sequence[str]
    counts: Sequence[str] | None = None
    exported: Sequence[Exported] | None = None
    #: From Hunspell: `form`, or `stem` and its suffixes, up to 4; then its parts of speech.
    tags: Sequence[str] | None = None
    #: In a list of phrases: each entry's whole row, if that has other cells.
    rows: Sequence[Row] | None = None


@dataclass
class Table:
    format: Message
    rows: Iterator[Row]
    #: The columns' names. A reader gives them only where its format keeps them apart from the rows.
    header: Row | None = None
    #: About how many rows there are, for showing progress.
    size: int | None = None
    notes: list[Message] = field(default_factory=list)
    #: Called if every cell is to be an entry. It refuses too many sooner than reading would.
    check_cells: Callable[[], None] = lambda: None
    #: Whether the columns are lists of their own lengths, so that an empty cell is no entry.
    uneven: bool = False
    #: Whether the file may have words that the cells do not show.
    nested: bool = False
    #: What a query calls it.
    relation: str = "file"
    #: The first lines that a text underlines, with their cells. One of them may be the header.
    underlined: Mapping[str, Row] = field(default_factory=dict)
    #: All such lines, once the rows have been read.
    titles: list[str] = field(default_factory=list)
    #: The first rows under the header, once that is settled. `rows` has them too.
    sample: Sequence[Row] = ()
    #: Whether it has no columns to choose from: each cell is an entry.
    is_run: bool = False


@dataclass
class Entries:
    #: A message, except for a bundled lexicon, which has no report.
    format: str
    batches: Iterator[Batch]
    size: int | None = None
    encoding: str | None = None
    column: str | None = None
    count_column: str | None = None
    #: Whether only its place suggests that the column holds counts.
    counts_guessed: bool = False
    #: What the source is known to be, as `prior.acceptance` names it.
    kind: str | None = None
    #: Whether the file may have words that no column shows.
    nested: bool = False
    is_export: bool = False
    #: An export's description of its dictionary, as JSON.
    about: str | None = None
    #: That of each of its rows that has one, once they have been read.
    abouts: list[str] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)


def batched(items: Iterable[Item]) -> Iterator[list[Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, _BATCH)):
        yield batch


def cell_text(value: object) -> str:
    """A typed value as a cell. A spreadsheet's TRUE was most likely typed as the word."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, list | tuple | dict):
        cell = Nested(NESTED)
        cell.items = [item for item in value if isinstance(item, str)]
        return cell
    text = str(value).lower()
    if isinstance(value, float) and math.isfinite(value) and "e" not in text:
        # An exponent keeps 1.234 from being taken for a number with a thousands separator.
        return text.removesuffix(".0") if value.is_integer() else text + "e0"
    return text
