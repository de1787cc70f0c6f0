"""Help pages and errors of usage, in the reader's language. Typer's own are in English only."""

import difflib
import inspect
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import typer
from typer._click import exceptions
from typer.core import TyperCommand, TyperGroup

from solver import UsageError
from solver.cli import completion, terminal
from solver.cli.options import COMMAND_GROUPS, HANGMAN_NAMES
from solver.cli.retrying import offering_retry
from solver.cli.voice import _, translated
from solver.messages import Marks

#: In a docstring, this starts a paragraph of a heading and the commands under it.
_EXAMPLES = "\b\n"


class Command(TyperCommand):
    allow_extra_args = True  # So that they are refused below, and not in English.

    def get_help(self, ctx: Any) -> str:
        return _help_page(self, ctx)

    def get_params(self, ctx: Any) -> list[Any]:
        parameters: list[Any] = super().get_params(ctx)
        for each in parameters if ctx.resilient_parsing else ():
            if each.name in ("game", "dictionary"):
                each.shell_complete = partial(completion.names, each.name)
        return parameters

    def invoke(self, ctx: Any) -> Any:
        with offering_retry(ctx):
            return super().invoke(ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if (extra := super().parse_args(ctx, args)) and not ctx.resilient_parsing:
            raise _refusal(_("There is no place for {words}.", words=extra), ctx)
        return extra


class Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return _help_page(self, ctx)

    def shell_complete(self, ctx: Any, incomplete: str) -> list[Any]:
        games = [] if ctx.parent else completion.names("game", ctx, incomplete, *HANGMAN_NAMES)
        return [*games, *super().shell_complete(ctx, incomplete)]

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands and ctx.resilient_parsing and not ctx.parent:
            return super().resolve_command(
                ctx, ["hangman" if args[0] in HANGMAN_NAMES else "solve", *args[1:]]
            )
        if args[0] not in self.commands:
            told = _("There is no command {name!r}.", name=args[0])
            raise _refusal(told + _near(args[0], list(self.commands)), ctx)
        return super().resolve_command(ctx, args)


def explained(error: typer.TyperException) -> UsageError:
    """One of Typer's errors, worded from its data."""
    context, option = getattr(error, "ctx", None), getattr(error, "option_name", "")
    return _refusal(_cause(error, option, context), context)


def _cause(error: Any, option: str, context: Any) -> str:
    if isinstance(error, exceptions.NoSuchOption):
        flags = [flag for each in context.command.params for flag in each.opts] if context else []
        return _("There is no option {option}.", option=option) + _near(option, flags)
    if isinstance(error, exceptions.BadOptionUsage):
        return _("{option} lacks its value, or has one that it does not take.", option=option)
    if isinstance(error, exceptions.MissingParameter):
        return _("{name} is missing.", name=_name(error.param))
    if isinstance(error, exceptions.BadParameter) and (parameter := error.param):
        if choices := getattr(parameter.type, "choices", None):
            return _("{name} must be one of: {choices}.", name=_name(parameter), choices=choices)
        if isinstance(parameter.type.convert("1", None, None), int):
            return _("{name} must be a whole number that is in range.", name=_name(parameter))
        return _("{name} must be a number, such as 2.5.", name=_name(parameter))
    if context and isinstance(context.command, TyperGroup):
        return _("Name one of these commands: {commands}.", commands=list(context.command.commands))
    return str(error.format_message())


def _near(typed: str, known: list[str]) -> str:
    close = difflib.get_close_matches(typed, known, 1)
    return " " + _("Did you mean {name}?", name=close[0]) if close else ""


def _refusal(cause: str, context: Any) -> UsageError:
    path = context.command_path if context else "solver"
    return UsageError(cause + "\n" + _("See: {command} --help", command=path))


def help_texts(command: Any) -> Iterator[str]:
    """Everything on the help pages of a command, and of those under it, that is translated."""
    found: list[str] = []

    def noted(text: str) -> str:
        found.append(text)
        return text

    _description(command, noted)
    found += [text for each in command.params for text in (each.help, each.metavar) if text]
    yield from (text for text in found if not _is_literal(text))
    for each in getattr(command, "commands", {}).values():
        yield from help_texts(each)


def _is_literal(text: str) -> bool:
    """A placeholder such as `1b,2c` is typed as it stands; one such as `FILE` is a word."""
    return (
        " " not in text and not text.endswith((":", ".")) and not (text.isupper() and text != "N")
    )


def _help_page(command: Any, context: Any) -> str:
    formatter = context.make_formatter()
    formatter.width = min(terminal.width(), 80) - 1
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    options = [each for each in command.params if each not in arguments]
    commands = getattr(command, "commands", {})
    pieces = [_("[OPTIONS]"), *map(_placeholder, arguments), *([_("COMMAND")] if commands else [])]
    formatter.write_usage(context.command_path, " ".join(pieces), _("Usage:") + " ")
    with formatter.indentation():
        formatter.write_paragraph()
        formatter.write_text("\n\n".join(_description(command, translated)))
    sections = {
        _("Arguments"): [(_placeholder(each), translated(each.help or "")) for each in arguments],
        _("Options"): [*map(_option_row, options), ("-h, --help", _("Show this help."))],
    }
    listed = {name: _description(each, translated)[0] for name, each in commands.items()}
    if context.parent:
        sections[_("Commands")] = list(listed.items())
    else:
        sections = _by_use(listed) | sections
    for title, rows in sections.items():
        if rows:
            with formatter.section(title):
                # On a narrow screen, each text goes under its term.
                formatter.write_dl(rows, col_max=24 if formatter.width > 60 else 2)
    return str(formatter.getvalue()).rstrip()


def _by_use(commands: dict[str, str]) -> dict[str, list[tuple[str, str]]]:
    games = [
        ("termo, dueto, quarteto, letreco", _("Play along in Portuguese.")),
        ("wordle-tr, wordle", _("Play along in Turkish, or in English.")),
        (", ".join(HANGMAN_NAMES), _("Hangman in Portuguese, or in Turkish.")),
    ]
    uses = _("Playing"), _("Querying"), _("Dictionaries"), _("Measuring")
    return {_("Games"): games} | {
        use: [(name, commands[name]) for name in group if name in commands]
        for use, group in zip(uses, COMMAND_GROUPS, strict=True)
    }


def _description(command: Any, worded: Callable[[str], str]) -> list[str]:
    paragraphs = []
    for paragraph in inspect.cleandoc(command.help or "").split("\n\n"):
        if paragraph.startswith(_EXAMPLES):
            heading, *examples = paragraph.removeprefix(_EXAMPLES).split("\n")
            paragraphs.append(
                _EXAMPLES + "\n".join([worded(heading), *map(_in_own_marks, examples)])
            )
        else:
            paragraphs.append(worded(" ".join(paragraph.split())))
    return paragraphs


def _in_own_marks(example: str) -> str:
    return re.sub(r"(?<=:)[GYB,]{3,}\b", lambda marks: _("{marks}", marks=Marks(marks[0])), example)


def _name(parameter: Any) -> str:
    is_option = parameter.param_type_name == "option"
    return str(parameter.opts[-1]) if is_option else translated(parameter.metavar)


def _placeholder(argument: Any) -> str:
    name = _name(argument) + "..." * (argument.nargs != 1)
    return name if argument.required else f"[{name}]"


def _option_row(option: Any) -> tuple[str, str]:
    value = translated(option.metavar or "") or "|".join(getattr(option.type, "choices", ()))
    said = [translated(option.help or "")]
    if option.required:
        said.append(_("Required."))
    elif option.default not in (None, "") and not option.is_flag:
        said.append(_("Default: {value}.", value=str(option.default)))
    return f"{', '.join(option.opts)} {value}".strip(), " ".join(said)
