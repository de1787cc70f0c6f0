"""What ships with the package: where its folders are, and which lexicons it has."""

import os
import tomllib
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import NamedTuple

FilePath = str | PathLike[str]

_PACKAGE = Path(__file__).resolve().parent


def user_path(path: FilePath) -> Path:
    """With ~ as the home folder, which a shell leaves as it is in quotes or after an =."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path's own raises for ~nobody.


def _shipped(name: str) -> Path:
    """A wheel has the folder inside the package; a clone has it beside the package."""
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


DATA = _shipped("data")
MIGRATIONS = _shipped("migrations")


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
