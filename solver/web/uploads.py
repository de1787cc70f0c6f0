"""Uploaded files, and the options for reading them."""

import os
import re
import shutil
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import is_dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any, get_args, get_type_hints

from starlette.datastructures import UploadFile

from solver import Message, SolverError, UsageError
from solver.messages import Option
from solver.messages.web import Say
from solver.web.call import Call, given

_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com.|lpt.)(\.|$)", re.IGNORECASE)


@contextmanager
def uploads_folder() -> Iterator[Path]:
    """The API is given only paths in a new folder, which holds nothing but the uploads."""
    with tempfile.TemporaryDirectory(prefix="word-solver-", ignore_cleanup_errors=True) as scratch:
        try:
            yield Path(scratch)
        except SolverError as error:
            error.args = without(Path(scratch), error.args)
            raise


def options_in(call: Call, group: type, folder: Path) -> dict[str, Any]:
    """Those of one of the API's groups of options. One that may be a path must be an upload."""

    def value(name: str, kind: Any) -> Any:
        if PathLike[str] in get_args(kind):
            return only_file(call, name, folder)
        return {bool: call.flag, int | None: call.number}.get(kind, call.text)(name)

    return given(**{name: value(name, kind) for name, kind in get_type_hints(group).items()})


def only_file(call: Call, name: str, folder: Path) -> Path | None:
    if len(uploads := call.uploads(name)) > 1:
        raise UsageError(Say.repeated_parameter(name=Option(name), count=len(uploads)))
    return saved(uploads[0], folder) if uploads else None


def saved(upload: UploadFile, folder: Path) -> Path:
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


def without(folder: Path, value: Any) -> Any:
    """A report or a message that calls each file by its name alone, as its sender knows it."""
    if isinstance(value, Message):
        return value.text(**{key: without(folder, each) for key, each in value.fields.items()})
    if type(value) is str:
        return value.replace(f"{folder}{os.sep}", "")
    if isinstance(value, list | tuple):
        return type(value)(without(folder, each) for each in value)
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{key: without(folder, each) for key, each in vars(value).items()})
    return value
