"""Listing dictionaries, and loading one from uploaded files."""

import os
import re
import shutil
import tempfile
import unicodedata
from collections.abc import Sequence
from dataclasses import is_dataclass, replace
from pathlib import Path
from typing import Any, TypeVar, cast

from starlette.datastructures import UploadFile

from solver import IngestReport, Message, SolverError, UsageError
from solver.messages import Option
from solver.messages.web import Say
from solver.web.call import Call, given

Value = TypeVar("Value")

_TEXTS = "encoding column count_column decimal sheet alphabet fold keep tiles source licence"
_FLAGS = "uniform replace dry_run"
_SINGLE_FILES = "answers profile"
INGEST = f"file name lang length {_SINGLE_FILES} {_FLAGS} {_TEXTS}"

_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com.|lpt.)(\.|$)", re.IGNORECASE)


def listed(call: Call) -> list[dict[str, Any]]:
    return [
        {key: value for key, value in vars(each).items() if key != "profile"}
        for each in call.database.dictionaries()
    ]


def ingest(call: Call) -> IngestReport:
    """The ingest is given only paths in a new folder, which holds nothing but the uploads."""
    options = given(
        name=call.required("name"),
        lang=call.required("lang"),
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
            return _without(folder, call.database.ingest(files, **options))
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


def _without(folder: Path, value: Value) -> Value:
    """A report or a message that calls each file by its name alone, as its sender knows it."""
    changed: Any = value
    if isinstance(value, Message):
        changed = value.text(**{key: _without(folder, v) for key, v in value.fields.items()})
    elif type(value) is str:
        changed = value.replace(f"{folder}{os.sep}", "")
    elif isinstance(value, list | tuple):
        changed = type(value)(_without(folder, item) for item in value)
    elif is_dataclass(value) and not isinstance(value, type):
        changed = replace(value, **{key: _without(folder, v) for key, v in vars(value).items()})
    return cast(Value, changed)
