"""The results of a user's SQL, with each stand-in as the tile that it stands for."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from solver.db.dictionaries import Dictionary
from solver.db.file.sandbox import SqlResult
from solver.language.tiles import STAND_IN_RANGE

_STAND_IN = re.compile(f"[{STAND_IN_RANGE}]")


def spelt_out(result: SqlResult, dictionaries: Iterable[Dictionary]) -> SqlResult:
    """A result does not say whose a word is, so it goes to the alphabet that has most of it."""
    alphabets = [(set(d.profile.alphabet), d.profile) for d in dictionaries if d.profile.stand_ins]

    def written(value: Any) -> Any:
        if isinstance(value, str) and _STAND_IN.search(value):
            _, language = max(alphabets, key=lambda each: len(each[0].intersection(value)))
            return language.written(value)
        if type(value) in (list, tuple):
            return type(value)(map(written, value))
        if isinstance(value, dict):
            return {written(key): written(item) for key, item in value.items()}
        return value

    def whole(part: SqlResult) -> SqlResult:
        earlier = [whole(each) for each in part.earlier]
        return replace(
            part, columns=written(part.columns), rows=written(part.rows), earlier=earlier
        )

    return whole(result) if alphabets else result
