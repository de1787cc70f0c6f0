"""One request, as an endpoint sees it: its parameters, checked as they are read."""

import json
import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from starlette.datastructures import UploadFile

from solver import Database, Game, UsageError
from solver.messages import Option, Voice, options
from solver.messages.web import Say
from solver.web.limits import MOST_CHARACTERS, MOST_ROWS, MOST_SUGGESTIONS, MOST_VALUES

Parameters = Sequence[tuple[str, Any]]

_FLAGS = {"1": True, "true": True, "0": False, "false": False}


@dataclass(frozen=True)
class Settings:
    """Those of the user who started the server."""

    #: The game that is played when a request names neither a game nor a dictionary.
    game: str | None = None
    usual_openers: Callable[[Game], Sequence[str]] = lambda game: ()
    is_recording: bool = True


@dataclass(frozen=True)
class Call:
    database: Database
    settings: Settings
    voice: Voice
    parameters: Parameters

    def check_names(self, known: Sequence[str]) -> None:
        """A misspelt parameter would otherwise give a good-looking answer to another question."""
        for name, _ in self.parameters:
            if name not in known:
                raise UsageError(Say.unknown_parameter(name=name[:40], names=list(known)))

    def texts(self, name: str, longest: int = MOST_CHARACTERS) -> list[str]:
        values = self._values(name)
        for value in values:
            if not isinstance(value, str):
                raise UsageError(Say.not_text(name=Option(name)))
            if len(value) > longest:
                count = len(value)
                raise UsageError(Say.value_too_long(name=Option(name), most=longest, count=count))
        return values

    def listed(self, name: str) -> list[str]:
        """Words, whether the parameter was repeated or has commas between them."""
        return _not_too_many(name, re.findall(r"[^,\s]+", " ".join(self.texts(name))))

    def text(self, name: str, longest: int = MOST_CHARACTERS) -> str | None:
        values = self.texts(name, longest)
        if len(values) > 1:
            raise UsageError(Say.repeated_parameter(name=Option(name), count=len(values)))
        return values[0] if values else None

    def required(self, name: str, longest: int = MOST_CHARACTERS) -> str:
        if (value := self.text(name, longest)) is None:
            raise UsageError(Say.missing_parameter(name=Option(name)))
        return value

    def number(self, name: str) -> int | None:
        value = self.text(name)
        if value is not None and not re.fullmatch("-?[0-9]{1,9}", value):
            raise UsageError(Say.not_a_number(name=Option(name), value=value))
        return None if value is None else int(value)

    def count(self, usual: int = 5, most: int = MOST_SUGGESTIONS) -> int:
        """How many are wanted: `n`, as on the command line."""
        count = self.number("n")
        if count is not None and not 1 <= count <= most:
            raise UsageError(
                options.Say.out_of_range(name=Option("n"), least=1, most=most, value=count)
            )
        return count or usual

    def first(self, find: Callable[[int], Sequence[Any]]) -> list[Any]:
        """The first `n` words, or else all of them: never only some unasked."""
        words = find(self.count(MOST_ROWS + 1, MOST_ROWS))
        if len(words) > MOST_ROWS:
            raise UsageError(Say.too_many_words(most=MOST_ROWS, name=Option("n")))
        return list(words)

    def values(self, name: str) -> list[Any] | dict[str, Any] | None:
        """A JSON list or object, which a form gives as text."""
        value, *others = self._values(name) or [None]
        with suppress(ValueError, RecursionError):
            value = json.loads(value) if isinstance(value, str) else value
        if others or not isinstance(value, list | dict | None):
            raise UsageError(Say.not_values(name=Option(name)))
        return value

    def choice(self, name: str, choices: Collection[str]) -> str | None:
        value = self.text(name)
        if value is not None and value not in choices:
            raise UsageError(Say.not_a_choice(name=Option(name), value=value, choices=[*choices]))
        return value

    def flag(self, name: str) -> bool:
        return _FLAGS[self.choice(name, _FLAGS) or "0"]

    def uploads(self, name: str) -> list[UploadFile]:
        values = self._values(name)
        if not all(isinstance(value, UploadFile) for value in values):
            raise UsageError(Say.not_an_upload(name=Option(name)))
        # A form's file field that was left empty comes as a file with no name.
        return [upload for upload in values if upload.filename or upload.size]

    def _values(self, name: str) -> list[Any]:
        """An empty value is one that was not given, as in a form."""
        return _not_too_many(name, [v for key, v in self.parameters if key == name and v != ""])


def _not_too_many(name: str, values: list[Any]) -> list[Any]:
    if (count := len(values)) > MOST_VALUES:
        raise UsageError(Say.too_many_values(name=Option(name), most=MOST_VALUES, count=count))
    return values


def given(**named: Any) -> dict[str, Any]:
    """The options that have a value, so that the public API's own defaults hold for the rest."""
    return {name: value for name, value in named.items() if value is not None}
