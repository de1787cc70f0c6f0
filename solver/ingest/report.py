"""What an ingest did."""

from dataclasses import dataclass

from solver.messages import Message


@dataclass(frozen=True)
class Skipped:
    reason: Message
    count: int
    examples: list[str]


@dataclass(frozen=True)
class FileReport:
    """How one file was read."""

    file: str
    format: str
    encoding: str | None
    column: str | None
    count_column: str | None


@dataclass(frozen=True)
class IngestReport:
    """The counts add up: `read` is `stored` plus `duplicates` plus `skipped`."""

    name: str
    language: str
    read: int
    stored: int
    duplicates: int
    skipped: int
    skipped_by_reason: list[Skipped]
    answers: int
    #: Where the weights come from: counts, wordfreq, export, answers or equal.
    weights: str
    alphabet: str
    alphabet_inferred: bool
    files: list[FileReport]
    notes: list[Message]
    dry_run: bool
