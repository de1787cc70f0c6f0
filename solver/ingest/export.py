"""The rows of `solver export`, which an ingest turns back into the same dictionary."""

import json
import math
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import column, func, select

from solver import schema
from solver.db import tables
from solver.db.dictionaries import Dictionary
from solver.db.edits import KINDS, Edit, edits_of
from solver.db.file.store import Store
from solver.db.tables import DICTIONARY, DISPLAY, LENGTH, WORD, shared_words
from solver.db.words import Selection
from solver.errors import SolverError
from solver.files.exported import STORED
from solver.hangman.categories import own_entries
from solver.language import Language
from solver.language.settings import from_settings, settings_of
from solver.messages.ingest import Say

_CATEGORY = "category:"
#: A spreadsheet cuts a long cell short.
_OWN_IN_A_CELL = 200


def exported_rows(store: Store, dictionary: Dictionary) -> list[tuple[Any, ...]]:
    edits: dict[str, list[Edit]] = {}
    for edit in edits_of(store, dictionary.name):
        edits.setdefault(edit.word, []).append(edit)
    query: tables.Query = (
        select(*map(column, STORED))
        .select_from(schema.words)
        .where(DICTIONARY == dictionary.name)
        .order_by(LENGTH, Selection(dictionary, 0).alphabetical())
    )
    language = dictionary.profile
    about = {
        "name": dictionary.name,
        "code": language.code,
        "inferred": language.inferred,
    } | settings_of(language)
    about |= {"source": dictionary.source, "licence": dictionary.licence}
    totals = tables.count_totals
    if total := store.value(select(func.max(totals.c.total)).where(DICTIONARY == dictionary.name)):
        about["count_total"] = total
    rows = store.rows(query)
    listed = [" ".join(map(_label, edits.pop(row[0], ()))) or None for row in rows]
    own = [(edit.display, _label(edit)) for each in edits.values() for edit in each]
    own += [(display, _CATEGORY + name) for name, display in own_entries(store, dictionary.name)]
    size = max(_OWN_IN_A_CELL, math.ceil(len(own) / max(len(rows), 1)))
    parts: list[dict[str, Any]] = [{"own": own[at : at + size]} for at in range(0, len(own), size)]
    abouts = (
        json.dumps(each, ensure_ascii=False) for each in [about | next(iter(parts), {}), *parts[1:]]
    )
    shared = select(WORD, func.string_agg(DISPLAY, " ").aggregate_order_by(DISPLAY)).group_by(WORD)
    spelt = dict(store.rows(shared.select_from(shared_words).where(DICTIONARY == dictionary.name)))
    return [
        (language.written(row[0]), *row[1:], labels, next(abouts, None), spelt.get(row[0]))
        for row, labels in zip(rows, listed, strict=True)
    ]


def _label(edit: Edit) -> str:
    return ":".join(filter(None, (edit.action, edit.game)))


class Own(NamedTuple):
    """What a user has made that no row of a word carries."""

    edits: list[Edit]
    #: Each category's entries, as they are spelt.
    categories: dict[str, list[str]]

    def add(self, abouts: Iterable[str], file: str) -> None:
        try:
            for display, label in (x for about in abouts for x in json.loads(about).get("own", ())):
                if not (display.isprintable() and label.isprintable()):
                    raise ValueError
                if label.startswith(_CATEGORY):
                    self.categories.setdefault(label.removeprefix(_CATEGORY), []).append(display)
                else:
                    self.edits.extend(edits_in("", display, label))
        except (ValueError, TypeError, AttributeError, RecursionError):
            raise SolverError(Say.bad_exported_about(file=file)) from None


def edits_in(word: str, display: str, listed: str) -> list[Edit]:
    parts = (each.partition(":") for each in listed.split())
    return [Edit(word, display, a, game or None) for a, _, game in parts if a in KINDS]


class About(NamedTuple):
    #: None if it is not the one that was asked for.
    language: Language | None = None
    source: str | None = None
    licence: str | None = None
    #: What its weights are counts out of, if they are counts.
    count_total: float | None = None


def described(about: str, code: str, name: str) -> About:
    try:
        fields = json.loads(about)
        source, licence = str(fields.pop("source")), fields.pop("licence")
        fields.pop("name", None)
        fields.pop("own", None)
        if (total := fields.pop("count_total", None)) is not None and not 0 < total < math.inf:
            raise ValueError
        same, inferred = fields.pop("code") == code, bool(fields.pop("inferred"))
        language = from_settings(code, fields, inferred=inferred) if same else None
        return About(language, source, licence and str(licence), total)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise SolverError(Say.bad_exported_about(file=name)) from None


def name_and_code(about: str, file: str) -> tuple[str, str]:
    """An earlier release's export has no name, so it takes its file's."""
    try:
        fields = json.loads(about)
        return str(fields.get("name") or Path(file).name.partition(".")[0]), str(fields["code"])
    except (ValueError, KeyError, AttributeError, RecursionError):
        raise SolverError(Say.bad_exported_about(file=file)) from None
