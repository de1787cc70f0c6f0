"""The options of every command that reads a list, and the command to try after a refusal."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from functools import wraps
from typing import Annotated, Any

import typer

from solver import SolverError
from solver.cli import options, terminal
from solver.cli.voice import _

#: The keywords to pass on to the API.
Reading = Mapping[str, Any]


def _options(
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Such as utf-8 or cp1254.")
    ] = None,
    column: Annotated[
        str | None, typer.Option(metavar="NAME|N", help="The column of words, or all.")
    ] = None,
    count_column: Annotated[
        str | None, typer.Option(metavar="NAME|N", help="The column of counts, or none.")
    ] = None,
    decimal: Annotated[
        str | None, typer.Option(metavar="point|comma", help="The counts' decimal separator.")
    ] = None,
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which sheet of a spreadsheet.")
    ] = None,
    member: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which file of a zip or tar.")
    ] = None,
    query: Annotated[
        str | None,
        typer.Option(metavar="SQL", help="Take the words from this query's column word."),
    ] = None,
) -> None:
    """Only its parameters matter."""


def with_reading(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer the reading options in place of a command's parameter `reading`.

    A command that has a `query` of its own keeps it.
    """
    own = inspect.signature(command).parameters
    shared = [
        each for each in inspect.signature(_options).parameters.values() if each.name not in own
    ]

    @wraps(command)
    def gathered(**given: Any) -> None:
        reading = {each.name: given.pop(each.name) for each in shared}
        try:
            command(reading=reading, **given)
        except SolverError as error:
            retry = error.fields.get("retry")
            if not retry or not retry.keys() <= reading.keys():
                raise
            terminal.error(error.message)
            terminal.offer(_("Try: {command}", command=_again(given["context"], retry)))
            raise typer.Exit(1) from None

    parameters = [
        each.replace(kind=each.KEYWORD_ONLY)
        for name in own
        for each in (shared if name == "reading" else [own[name]])
    ]
    gathered.__annotations__ = {each.name: each.annotation for each in parameters}
    gathered.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return gathered


def _again(context: typer.Context, changes: Mapping[str, str]) -> str:
    """The command line as it was given, with these options set."""
    words = [*context.command_path.split()[1:], *_given(context, changes)]
    return options.command_line(context, *words, flags=())


def _given(context: typer.Context, changes: Mapping[str, str]) -> Iterator[str]:
    for parameter in context.command.params:
        value = changes.get(parameter.name or "") or context.params.get(parameter.name or "")
        flag = parameter.opts[:1] if parameter.param_type_name == "option" else []
        if value is not None and value != parameter.default:
            for each in value if isinstance(value, list | tuple) else [value]:
                yield from flag if each is True else [*flag, str(each)]
