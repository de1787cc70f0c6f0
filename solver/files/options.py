"""What a user may say about an ingest, and about reading any list."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypedDict

from solver.errors import UsageError, check_range
from solver.language.profile import MAX_WORD_LENGTH
from solver.messages.ingest import Say
from solver.resources import FilePath

#: A file's path, or its content: a list, a dict or a DataFrame.
Listed = FilePath | Iterable[Any]

SURE, ESTIMATED = "sure", "estimated"


class TableReading(TypedDict, total=False):
    encoding: str | None
    column: str | None
    count_column: str | None
    decimal: str | None
    sheet: str | None
    member: str | None


class Reading(TableReading, total=False):
    """The keywords of every method that reads a list. SQL's own `query` is another thing."""

    query: str | None


@dataclass(frozen=True, kw_only=True)
class Options:
    """Each is the parameter of `Database.ingest` that has its name."""

    answers: Listed | None = None
    uniform: bool = False
    chances: bool = False
    replace: bool = False
    dry_run: bool = False
    length: int | None = None
    encoding: str | None = None
    column: str | None = None
    count_column: str | None = None
    decimal: str | None = None
    sheet: str | None = None
    member: str | None = None
    query: str | None = None
    acceptance: str | None = None
    alphabet: str | None = None
    fold: str | None = None
    keep: str | None = None
    tiles: str | None = None
    profile: FilePath | None = None
    source: str | None = None
    licence: str | None = None

    def __post_init__(self) -> None:
        if not f"{self.source}{self.licence}".isprintable():
            raise UsageError(Say.bad_credit())
        if self.uniform and self.chances:
            raise UsageError(Say.uniform_and_chances())
        check_range("length", self.length, 1, MAX_WORD_LENGTH)
        if self.decimal not in (None, "point", "comma"):
            raise UsageError(Say.bad_decimal(value=self.decimal))
        if self.acceptance not in (None, SURE, ESTIMATED):
            raise UsageError(Say.bad_acceptance(value=self.acceptance))
        try:
            b"a".decode(self.encoding or "ascii", "ignore")
        except (LookupError, ValueError):
            raise UsageError(Say.unknown_encoding(name=self.encoding)) from None

    @property
    def longest(self) -> int:
        return self.length or MAX_WORD_LENGTH


#: For a list that is read for its words alone.
PLAIN = Options(uniform=True)
