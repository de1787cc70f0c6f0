"""The errors that users can cause and fix. Each message names the cause and the fix."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from solver.messages import Message, Option
from solver.messages.options import Say


class SolverError(Exception):
    """A problem with the input or the data. Programs tell one from another by `code`."""

    @property
    def message(self) -> str:
        return self.args[0] if self.args else ""

    @property
    def code(self) -> str:
        return self.message.code if isinstance(self.message, Message) else ""

    @property
    def fields(self) -> Mapping[str, Any]:
        return self.message.fields if isinstance(self.message, Message) else {}


class UsageError(SolverError):
    """Options that make no sense, alone or together."""


class DatabaseError(SolverError):
    """The database file cannot be used: it is busy, damaged, too new or not ours."""


class NoCandidatesError(SolverError):
    """No word of the dictionary fits what is known."""


def without_fix(error: SolverError) -> str:
    """Its message, for where the options that it names cannot be set."""
    told = error.message
    return (
        replace(told.text, fix=None, code="")(**told.fields) if isinstance(told, Message) else told
    )


def check_range(option: str, value: int | None, least: int, most: int | None = None) -> None:
    """Refuses an option's value that is out of range. None means that it was not given."""
    if value is None or (value >= least and (most is None or value <= most)):
        return
    if most is None:
        raise UsageError(Say.too_small(name=Option(option), least=least, value=value))
    raise UsageError(Say.out_of_range(name=Option(option), least=least, most=most, value=value))
