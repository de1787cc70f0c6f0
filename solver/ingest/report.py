"""What an ingest did, and which rules changed its entries on the way in."""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass, field

from solver.db.dictionaries import Dictionary
from solver.language import Language
from solver.language.tiles import CHARACTERS
from solver.messages import Message
from solver.messages.ingest import Say
from solver.resources import lexicons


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
    #: sure for a game's own list, estimated for any other, or export.
    acceptance: str = "sure"
    #: In English. None if the code is no known language's.
    language_name: str | None = None


def replacement_notes(earlier: Dictionary | None, new: Dictionary, answers: int) -> list[Message]:
    """What is lost by storing the dictionary under its name."""
    if new.name in lexicons() and (not earlier or earlier.bundled):
        return [Say.hides_bundled(name=new.name)]
    if not earlier:
        return []
    notes = []
    if earlier.answer_count and not answers:
        notes.append(Say.drops_answers(count=earlier.answer_count))
    if earlier.source != new.source:
        notes.append(Say.drops_source(source=earlier.source))
    if earlier.licence and earlier.licence != new.licence:
        notes.append(Say.drops_licence(licence=earlier.licence))
    return notes


_EXAMPLES = 3
_RULES = {
    "invisible": Say.changed_invisible,
    "composed": Say.changed_composed,
    "capitals": Say.changed_capitals,
    "respelled": Say.changed_respelled,
    "jamo": Say.changed_jamo,
    "folded": Say.changed_folded,
}


@dataclass
class _Tally:
    changed: int = 0
    merged: int = 0
    #: (whether it merged with no other, before, after), so that those which merged come first.
    examples: list[tuple[bool, str, str]] = field(default_factory=list)
    characters: set[str] = field(default_factory=set)
    merged_characters: set[str] = field(default_factory=set)

    def add(self, before: list[str], after: list[str]) -> None:
        pairs = [pair for pair in zip(before, after, strict=True) if pair[0] != pair[1]]
        became = dict(zip(before, after, strict=True))
        seen: set[str] = set()
        shared: set[str] = set()
        for result in became.values():
            (shared if result in seen else seen).add(result)
        self.changed += len(pairs)
        self.merged += len(became) - len(seen)
        examples = {(new not in shared, old, new) for old, new in pairs}
        self.examples = heapq.nsmallest(_EXAMPLES, [*self.examples, *examples])
        self.characters.update("".join(old for old, _ in pairs))
        self.merged_characters.update("".join(old for old, new in pairs if new in shared))


def changes_to(groups: Iterable[str], language: Language) -> tuple[int, list[Change]]:
    """How many entries changed, and each rule's part in that.

    A group is entries as the file has them, a line each. All those of one word are in one group.
    """
    changed, tallies = 0, {rule: _Tally() for rule in _RULES}
    for text in groups:
        original = before = text.split("\n")
        for rule, step in language.steps().items():
            if (result := step(text)) != text:
                after = [entry.strip() for entry in result.split("\n")]
                tallies[rule].add(before, after)
                text, before = result, after
        changed += sum(map(str.__ne__, original, before))
    return changed, [
        Change(
            _RULES[rule](),
            tally.changed,
            tally.merged,
            [f"{_legible(rule, old)} → {new}" for _, old, new in tally.examples],
            _undo(rule, tally, language),
        )
        for rule, tally in tallies.items()
        if tally.changed
    ]


def _legible(rule: str, text: str) -> str:
    """What cannot be seen is spelt out."""
    if rule != "invisible":
        return text
    return "".join(x if x.isprintable() else f"<U+{ord(x):04X}>" for x in text)


def _undo(rule: str, tally: _Tally, language: Language) -> dict[str, str]:
    if rule == "jamo":
        return {"tiles": CHARACTERS}
    touched = {
        # Lowering loses nothing until it makes two words one.
        "capitals": "".join(x for x in tally.merged_characters if x != x.lower()),
        "respelled": "".join(language.respell),
        "folded": "".join(language.fold),
    }.get(rule, "")
    letters = "".join(sorted(tally.characters.intersection(touched)))
    return {"keep": letters} if letters else {}
