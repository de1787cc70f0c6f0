"""Which rules changed a list's entries on the way in, and which made two of them one word."""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass, field

from solver.ingest.report import Change
from solver.language import Language
from solver.language.tiles import CHARACTERS
from solver.messages.ingest import Say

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
