"""Reading the rows that `solver export` wrote, in this release or an earlier one."""

import math
from collections.abc import Iterator
from itertools import chain

from solver.errors import SolverError
from solver.files.entries import RARER, Batch, Entries, Exported, Row, batched
from solver.messages.ingest import Say

STORED = ("word", "display", "zipf", "weight", "is_answer", "acceptance", "sources")
#: `edits` lists a word's add, ban, used, ban:GAME and used:GAME.
#: `about` describes the dictionary in the first row, and in any row may list what no word carries.
#: `spellings` has all of a word's, if it has several. An earlier release's export lacks it.
COLUMNS = (*STORED, "edits", "about", "spellings")


def is_export(header: Row) -> bool:
    return set(COLUMNS[:-1]) <= set(header)


def entries_of(entries: Entries, header: Row, rows: Iterator[Row], name: str) -> Entries:
    records = (dict(zip(header, row, strict=False)) for row in rows)
    first = next(records, None)
    entries.column = "display"
    entries.is_export = True
    if first:
        entries.about = first.get("about") or None
        entries.batches = (_batch(each, entries, name) for each in batched(chain([first], records)))
    return entries


def _batch(records: list[dict[str, str]], entries: Entries, name: str) -> Batch:
    entries.abouts += filter(None, (record.get("about") for record in records))
    rows = [(record.get("display", ""), "word", _exported(record, name)) for record in records]
    # Each further spelling is an entry too, since other folds would make it a word of its own.
    for record, (display, _, exported) in zip(records, list(rows), strict=True):
        if display in (spellings := record.get("spellings", "").split()):
            rows += [(each, RARER, exported) for each in spellings if each != display]
    texts, tags, told = zip(*rows, strict=True)
    return Batch(texts, exported=told, tags=tags)


def _exported(record: dict[str, str], name: str) -> Exported:
    try:
        zipf, weight, acceptance = (
            float(record[key].replace(",", ".")) if record.get(key) else None
            for key in ("zipf", "weight", "acceptance")
        )
        if not (weight and 0 < weight < math.inf and acceptance is not None):
            raise ValueError
        if not 0 <= acceptance <= 1 or not math.isfinite(zipf or 0):
            raise ValueError
    except ValueError:
        raise SolverError(Say.bad_exported_row(word=record.get("display"), file=name)) from None
    is_answer = record.get("is_answer", "").lower() == "true"
    sources, edits = record.get("sources") or None, record.get("edits") or None
    return Exported(zipf, weight, is_answer, acceptance, sources, edits)
