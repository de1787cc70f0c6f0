"""What an ingest did."""

from dataclasses import dataclass, field

from solver.messages import Message


@dataclass(frozen=True)
class Skipped:
    reason: Message
    count: int
    examples: list[str]


@dataclass(frozen=True)
class Change:
    """What one rule, such as lowering capitals, did to the entries that were not skipped."""

    rule: Message
    count: int
    #: How many distinct entries it made the same as another. They are among the duplicates.
    merged: int
    examples: list[str]
    #: The options that turn the rule off, such as {"keep": "ß"}. Empty if it loses nothing.
    undo: dict[str, str]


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
    #: With commas between the tiles, if any has several characters.
    alphabet: str
    alphabet_inferred: bool
    files: list[FileReport]
    notes: list[Message]
    dry_run: bool
    #: How many entries were stored, or merged, in another form than the file has.
    changed: int = 0
    changed_by_rule: list[Change] = field(default_factory=list)
    #: How many of the stored words have each number of tiles.
    lengths: dict[int, int] = field(default_factory=dict)
    #: The length to play the list at. None if no word has one that a game allows.
    game_length: int | None = None
