"""solver config"""

import re
from typing import Annotated

import typer

from solver import UsageError
from solver.cli import options, terminal
from solver.cli.output import show_rows, table
from solver.cli.settings import CHOICES, change_setting, settings_file, stored_settings
from solver.cli.voice import _, speak


def config(
    context: typer.Context,
    key: Annotated[str | None, typer.Argument(metavar="KEY", help="game, locale or marks.")] = None,
    value: Annotated[str | None, typer.Argument(metavar="VALUE", help="Its new value.")] = None,
    unset: Annotated[bool, typer.Option("--unset", help="Go back to the default.")] = False,
    form: options.Format = "table",
) -> None:
    """Show or change your settings.

    game is the game that commands play by default, and locale the language of the screens. With
    marks set to tr, Y is green (yeşil), S is yellow (sarı) and G is grey (gri).

    \b
    Examples:
      solver config
      solver config game wordle-tr
      solver config locale pt
    """
    key = key and key.lower()
    if key not in CHOICES and (key is not None or unset):
        raise UsageError(_("Name one of these settings: {keys}.", keys=list(CHOICES)))
    if key and (unset or value is not None):
        _change(context, key, value, unset)
    stored = stored_settings()
    rows = [(each, stored.get(each)) for each in CHOICES if key in (None, each)]
    if form != "table":
        show_rows(("key", "value"), rows, form)
        return
    shown = [(k, v or _("(default)"), ", ".join(CHOICES[k])) for k, v in rows]
    terminal.show(table((_("setting"), _("value"), _("choices")), shown))
    if not key:
        terminal.note(_("They are kept in {path}.", path=str(settings_file())))


def _change(context: typer.Context, key: str, value: str | None, unset: bool) -> None:
    if unset and value is not None:
        raise UsageError(_("Give a value or --unset, not both."))
    is_own_game = key == "game" and value and value.lower() not in CHOICES[key]
    if value and is_own_game:
        value = options.open_database(context).game(value).game
    elif value:
        value = re.split("[-_]", value.lower())[0] if key == "locale" else value.lower()
    if not (unset or is_own_game or value in CHOICES[key]):
        raise UsageError(
            _(
                "{key} cannot be {value!r}. Give one of: {choices}.",
                key=key,
                value=value,
                choices=CHOICES[key],
            )
        )
    change_setting(key, value)
    if key == "locale" and value:
        speak(value)
