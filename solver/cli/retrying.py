"""The command to try after a refusal that knows which options would do."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import typer

from solver import SolverError
from solver.cli import options, terminal
from solver.cli.voice import _


@contextmanager
def offering_retry(context: typer.Context) -> Iterator[None]:
    try:
        yield
    except SolverError as error:
        retry = error.fields.get("retry")
        flags = {each.name for each in context.command.params if each.param_type_name == "option"}
        if not retry or not retry.keys() <= flags:
            raise
        terminal.error(error.message)
        terminal.offer(_("Try: {command}", command=_again(context, retry)))
        raise typer.Exit(1) from None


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
