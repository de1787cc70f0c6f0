"""Dictionaries: listing, searching, removing and restoring them, and loading one from uploads."""

from typing import Any, cast, get_type_hints

from solver import FoundWord, FoundWords, IngestOptions, IngestReport, UsageError
from solver.messages import Option
from solver.messages.web import Say
from solver.web.call import Call
from solver.web.limits import MOST_WORDS_FOUND
from solver.web.uploads import options_in, saved, uploads_folder, without

INGEST = " ".join(["file name lang", *get_type_hints(IngestOptions)])
_SEARCHES = "pattern anagram rack letters contains"
FIND = f"dictionary length {_SEARCHES}"

_LENGTHS = (5, 6, 4, 7, 3, 8, 9, 10, 11, 12)


def listed(call: Call) -> list[dict[str, Any]]:
    return [
        {key: value for key, value in vars(each).items() if key != "profile"}
        for each in call.database.dictionaries()
    ]


def find(call: Call) -> dict[str, Any]:
    words = _found(call, MOST_WORDS_FOUND)
    return {"words": list(words), "total": words.total}


def found(call: Call) -> list[FoundWord]:
    return call.first(lambda count: _found(call, count))


def _found(call: Call, count: int) -> FoundWords:
    name = call.text("dictionary") or call.database.game(call.settings.game or "termo").dictionary
    texts: dict[str, Any] = {each: call.text(each) or "" for each in _SEARCHES.split()}
    return call.database.find(name, **texts, length=call.number("length"), count=count)


def playable_length(call: Call) -> int | None:
    """The nearest to the usual five that any word has."""
    name = call.required("dictionary")
    return next((n for n in _LENGTHS if call.database.find(name, length=n, count=1)), None)


def remove(call: Call) -> str:
    return call.database.remove(call.required("name")).name


def restore(call: Call) -> str:
    return call.database.restore(call.required("name"), replace=call.flag("replace")).name


def ingest(call: Call) -> IngestReport:
    if not call.uploads("file"):
        raise UsageError(Say.missing_parameter(name=Option("file")))
    with uploads_folder() as folder:
        files = [saved(upload, folder) for upload in call.uploads("file")]
        options = options_in(call, IngestOptions, folder)
        report = call.database.ingest(
            files, name=call.text("name"), lang=call.text("lang"), **options
        )
        return cast(IngestReport, without(folder, report))
