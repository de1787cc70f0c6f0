"""What a user may say about an ingest."""

from dataclasses import dataclass
from os import PathLike

from solver.errors import UsageError
from solver.language.profile import MAX_WORD_LENGTH

FilePath = str | PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Options:
    """Each is the flag of `solver ingest` that has its name."""

    answers: FilePath | None = None
    uniform: bool = False
    replace: bool = False
    dry_run: bool = False
    length: int | None = None
    encoding: str | None = None
    column: str | None = None
    count_column: str | None = None
    decimal: str | None = None
    sheet: str | None = None
    alphabet: str | None = None
    fold: str | None = None
    profile: FilePath | None = None
    source: str | None = None
    licence: str | None = None

    def __post_init__(self) -> None:
        if not f"{self.source}{self.licence}".isprintable():
            raise UsageError("--source and --licence must be one line of visible text.")
        if self.length is not None and not 1 <= self.length <= MAX_WORD_LENGTH:
            raise UsageError(f"--length must be from 1 to {MAX_WORD_LENGTH}, not {self.length}.")
        if self.decimal not in (None, "point", "comma"):
            raise UsageError(f"--decimal must be point or comma, not {self.decimal!r}.")
        try:
            b"a".decode(self.encoding or "ascii", "ignore")
        except (LookupError, ValueError):
            raise UsageError(
                f"{self.encoding!r} is no known encoding. Give --encoding one such as utf-8, "
                "cp1252, cp1254 or iso-8859-2."
            ) from None

    @property
    def longest(self) -> int:
        return self.length or MAX_WORD_LENGTH
