"""Dictionaries: listing, searching, removing and restoring them, and loading one from uploads."""

import os
import re
import shutil
import tempfile
import unicodedata
from collections.abc import Sequence
from dataclasses import is_dataclass, replace
from pathlib import Path
from typing import Any, cast

from starlette.datastructures import UploadFile

from solver import IngestReport, Message, SolverError, UsageError
from solver.messages import Option
from solver.messages.web import Say
from solver.web.call import Call, given
from solver.web.limits import MOST_WORDS_FOUND

_READING = "encoding column count_column decimal sheet member query"
_TEXTS = f"name lang {_READING} acceptance alphabet fold keep tiles source licence"
_FLAGS = "uniform replace dry_run"
_SINGLE_FILES = "answers profile"
INGEST = f"file length {_SINGLE_FILES} {_FLAGS} {_TEXTS}"
_SEARCHES = "pattern anagram rack letters contains"
FIND = f"dictionary length {_SEARCHES}"

_LENGTHS = (5, 6, 4, 7, 3, 8, 9, 10, 11, 12)
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com.|lpt.)(\.|$)", re.IGNORECASE)


def listed(call: Call) -> list[dict[str, Any]]:
    return [
        {key: value for key, value in vars(each).items() if key != "profile"}
        for each in call.database.dictionaries()
    ]


def find(call: Call) -> dict[str, Any]:
    name, length = call.required("dictionary"), call.number("length")
    texts: dict[str, Any] = {each: call.text(each) or "" for each in _SEARCHES.split()}
    found = call.database.find(name, **texts, length=length, count=MOST_WORDS_FOUND + 1)
    return {"words": found[:MOST_WORDS_FOUND], "more": len(found) > MOST_WORDS_FOUND}


def playable_length(call: Call) -> int | None:
    """The nearest to the usual five that any word has."""
    name = call.required("dictionary")
    return next((n for n in _LENGTHS if call.database.find(name, length=n, count=1)), None)


def remove(call: Call) -> str:
    return call.database.remove(call.required("name")).name


def restore(call: Call) -> str:
    return call.database.restore(call.required("name"), replace=call.flag("replace")).name


def ingest(call: Call) -> IngestReport:
    """The ingest is given only paths in a new folder, which holds nothing but the uploads."""
    options = given(
        length=call.number("length"),
        **{name: call.text(name) for name in _TEXTS.split()},
        **{name: call.flag(name) for name in _FLAGS.split()},
    )
    if not call.uploads("file"):
        raise UsageError(Say.missing_parameter(name=Option("file")))
    with tempfile.TemporaryDirectory(prefix="word-solver-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        files = [_saved(upload, folder) for upload in call.uploads("file")]
        for name in _SINGLE_FILES.split():
            options[name] = _only(name, [_saved(each, folder) for each in call.uploads(name)])
        try:
            return cast(IngestReport, _without(folder, call.database.ingest(files, **options)))
        except SolverError as error:
            error.args = _without(folder, error.args)
            raise


def _only(name: str, paths: Sequence[Path]) -> Path | None:
    if len(paths) > 1:
        raise UsageError(Say.repeated_parameter(name=Option(name), count=len(paths)))
    return paths[0] if paths else None


def _saved(upload: UploadFile, folder: Path) -> Path:
    path = folder / _harmless(upload.filename or "")
    while path.exists():
        path = path.with_name(f"_{path.name}")
    with path.open("wb") as file:
        shutil.copyfileobj(upload.file, file)
    return path


def _harmless(filename: str) -> str:
    """A plain name that keeps the suffixes, which pair a Hunspell .dic with its .aff."""
    last = re.split(r"[/\\]", unicodedata.normalize("NFC", filename))[-1]
    short = last.encode(errors="replace")[-120:].decode(errors="ignore")
    name = re.sub(r"[^\w.-]", "_", short).strip(".-") or "words"
    return f"_{name}" if _WINDOWS_DEVICE.match(name) else name


def _without(folder: Path, value: Any) -> Any:
    """A report or a message that calls each file by its name alone, as its sender knows it."""
    if isinstance(value, Message):
        return value.text(**{key: _without(folder, each) for key, each in value.fields.items()})
    if type(value) is str:
        return value.replace(f"{folder}{os.sep}", "")
    if isinstance(value, list | tuple):
        return type(value)(_without(folder, each) for each in value)
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{key: _without(folder, each) for key, each in vars(value).items()})
    return value
