"""What a user may say about reading a file. The API, the commands and the page all read this."""

from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple, TypedDict

from solver.errors import UsageError
from solver.messages.ingest import Say
from solver.resources import FilePath

#: A file's path, or its content: a list, a dict or a DataFrame.
Listed = FilePath | Iterable[Any]


class Help(NamedTuple):
    """How a client explains an option, and what it calls its value."""

    text: str
    value: str | None = None


class TableReading(TypedDict, total=False):
    encoding: Annotated[str | None, Help("Such as utf-8 or cp1254.", "NAME")]
    column: Annotated[str | None, Help("The column of words, or all.", "NAME|N")]
    count_column: Annotated[str | None, Help("The column of counts, or none.", "NAME|N")]
    decimal: Annotated[str | None, Help("The counts' decimal separator.", "point|comma")]
    sheet: Annotated[str | None, Help("Which sheet of a spreadsheet.", "NAME")]
    member: Annotated[str | None, Help("Which file of a zip or tar.", "NAME")]


class Reading(TableReading, total=False):
    """The keywords of every method that reads a list. SQL's own `query` is another thing."""

    query: Annotated[str | None, Help("Read the rows of this query of the file.", "SQL")]


def check_reading(reading: TableReading) -> None:
    if (decimal := reading.get("decimal")) not in (None, "point", "comma"):
        raise UsageError(Say.bad_decimal(value=decimal))
    try:
        b"a".decode(reading.get("encoding") or "ascii", "ignore")
    except (LookupError, ValueError):
        raise UsageError(Say.unknown_encoding(name=reading.get("encoding"))) from None
