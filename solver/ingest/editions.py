"""Which bundled lexicons this release has, and which of them a database still lacks."""

import tomllib
from typing import NamedTuple

from sqlalchemy import select

from solver.db.store import Store
from solver.db.tables import bundled_editions
from solver.resources import DATA


class Lexicon(NamedTuple):
    name: str
    edition: int
    source: str
    licence: str


def lexicons() -> dict[str, Lexicon]:
    listed = tomllib.loads((DATA / "lexicons.toml").read_text("utf-8"))
    return {
        name: Lexicon(name, entry["edition"], entry["source"], entry["licence"])
        for name, entry in listed.items()
    }


def editions_seen(store: Store) -> dict[str, int]:
    return dict(store.rows(select(bundled_editions)))


def newer_lexicons(store: Store) -> list[Lexicon]:
    seen = editions_seen(store)
    return [each for each in lexicons().values() if each.edition > seen.get(each.name, 0)]
