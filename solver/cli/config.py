"""solver config"""

import re
from typing import Annotated

import typer

from solver import UsageError
from solver.cli import options, terminal
from solver.cli.output import show_rows, table
from solver.cli.settings import CHOICES, OPENER, change_setting, settings_file, stored_settings
from solver.cli.voice import _, speak

_KEYS = (*CHOICES, "opener")


def config(
    context: typer.Context,
    key: Annotated[
        str | None, typer.Argument(metavar="KEY", help="game, locale, marks, record or opener.")
    ] = None,
    value: Annotated[str | None, typer.Argument(metavar="VALUE", help="Its new value.")] = None,
    game: Annotated[
        str | None, typer.Option(metavar="NAME", help="The only game that an opener is for.")
    ] = None,
    unset: Annotated[bool, typer.Option("--unset", help="Go back to the default.")] = False,
    form: options.Format = "table",
) -> None:
    """Show or change your settings.

    game is the game that commands play by default, and locale the language of the screens. With
    marks set to tr, Y is green (yeşil), S is yellow (sarı) and G is grey (gri). record
    says whether a finished game is saved: ask, on or off. opener is your usual first word, or
    several.

    \b
    Examples:
      solver config
      solver config game wordle-tr
      solver config locale pt
      solver config opener curta,linde --game dueto
    """
    key = key and key.lower()
    if key not in _KEYS and (key is not None or unset):
        raise UsageError(_("Name one of these settings: {keys}.", keys=_KEYS))
    if game is not None and key != "opener":
        raise UsageError(_("Only the setting opener takes --game."))
    if unset and value is not None:
        raise UsageError(_("Give a value or --unset, not both."))
    if key == "opener" and (unset or value is not None):
        _change_openers(context, value, game)
    elif key and (unset or value is not None):
        _change(context, key, value, unset)
    stored = stored_settings()
    rows = [(each, stored.get(each)) for each in CHOICES if key in (None, each)]
    if key in (None, "opener"):
        openers = [(k, words) for k, words in sorted(stored.items()) if k.startswith(OPENER)]
        rows += openers or [("opener", None)]
    if form != "table":
        show_rows(("key", "value"), rows, form)
        return
    shown = [(k, v or _("(default)"), ", ".join(CHOICES.get(k, ()))) for k, v in rows]
    terminal.show(table((_("setting"), _("value"), _("choices")), shown))
    if not key:
        terminal.note(_("They are kept in {path}.", path=str(settings_file())))


def _change(context: typer.Context, key: str, value: str | None, unset: bool) -> None:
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


def _change_openers(context: typer.Context, value: str | None, game: str | None) -> None:
    """Without a game, they are for every game that has the usual one's dictionary."""
    database, words = options.open_database(context), options.listed([value or ""])
    started = database.new_game(options.chosen_game(database, game, None), openers=words)
    for typo in filter(None, map(started.check_word, words)):
        terminal.note(typo)
    name = started.rules.game if game else started.rules.dictionary
    spelt = ",".join(map(started.language.spelling, words))
    change_setting(OPENER + name, None if value is None else spelt)
