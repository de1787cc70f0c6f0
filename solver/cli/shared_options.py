"""Giving a command a whole group of options that is declared elsewhere."""

import inspect
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Annotated, Any, get_args, get_type_hints, is_typeddict

import typer

from solver import IngestOptions, Reading
from solver.cli.options import GameOptions

Command = Callable[..., None]

_GROUPS = (GameOptions, Reading, IngestOptions)
_KEYWORD = inspect.Parameter.KEYWORD_ONLY


def with_options(*, but: str = "") -> Callable[[Command], Command]:
    """Shows Typer a group's options in place of each parameter that has the group as its type.

    It leaves out those of `but`, and any that the command has itself.
    """

    def decorated(command: Command) -> Command:
        own = inspect.signature(command).parameters
        groups = {
            name: [x for x in _options(each.annotation) if x.name not in (*own, *but.split())]
            for name, each in own.items()
            if each.annotation in _GROUPS
        }

        @wraps(command)
        def gathered(**given: Any) -> None:
            for name, options in groups.items():
                given[name] = own[name].annotation(**{x.name: given.pop(x.name) for x in options})
            command(**given)

        parameters = [x.replace(kind=_KEYWORD) for n in own for x in groups.get(n, [own[n]])]
        gathered.__annotations__ = {each.name: each.annotation for each in parameters}
        gathered.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        return gathered

    return decorated


def _options(group: type) -> Iterator[inspect.Parameter]:
    if not is_typeddict(group):
        yield from inspect.signature(group).parameters.values()
        return
    for name, declared in get_type_hints(group, include_extras=True).items():
        kind, told = get_args(declared)
        typed: Any = kind if kind in (bool, int | None) else str | None
        option = typer.Option("--" + name.replace("_", "-"), metavar=told.value, help=told.text)
        default = False if kind is bool else None
        yield inspect.Parameter(
            name, _KEYWORD, default=default, annotation=Annotated[typed, option]
        )
