"""Which bundled lexicons this release has, and which of them a database still lacks."""

import tomllib
from collections.abc import Mapping
from typing import NamedTuple

from solver.resources import DATA


class Lexicon(NamedTuple):
    name: str
    edition: int
    source: str
    licence: str
    #: Whether it is loaded only when a command first asks for it.
    on_request: bool = False


def lexicons() -> dict[str, Lexicon]:
    listed = tomllib.loads((DATA / "lexicons.toml").read_text("utf-8"))
    return {name: Lexicon(name, **entry) for name, entry in listed.items()}


def newer_lexicons(seen: Mapping[str, int]) -> list[Lexicon]:
    return [
        each
        for each in lexicons().values()
        if each.edition > seen.get(each.name, 0) and (each.name in seen or not each.on_request)
    ]
