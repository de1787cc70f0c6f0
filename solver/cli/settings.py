"""The user's settings, in a small TOML file, and which language the screens are in."""

import ctypes
import json
import locale
import os
import re
import tomllib
from contextlib import suppress
from pathlib import Path

import typer

from solver import GAMES, Game, SolverError, UsageError
from solver.cli import system
from solver.cli.voice import _
from solver.files.encoding import decoded
from solver.messages import LOCALES
from solver.messages.system import reason_of

#: Each setting's values. Marks of `tr` are Y, S and G for yeşil, sarı and gri.
CHOICES = {
    "game": tuple(GAMES),
    "locale": tuple(LOCALES),
    "marks": ("en", "tr"),
    "record": ("ask", "on", "off"),
}
#: With a game's name after it, the key of that game's usual openers.
OPENER = "opener-"


def settings_file() -> Path:
    named = os.environ.get("SOLVER_SETTINGS")
    return Path(named or Path(typer.get_app_dir("word-solver"), "settings.toml")).expanduser()


def setting(key: str) -> str | None:
    """The user's choice, or None if there is none."""
    value = stored_settings().get(key)
    # Only the database knows the user's own games.
    if value is not None and key != "game" and value not in CHOICES[key]:
        raise wrong_setting(key, value)
    return value


def usual_openers(game: Game) -> list[str]:
    """Those set for the game, or else for its dictionary, if it can play them."""
    stored, rules = stored_settings(), game.rules
    words = stored.get(OPENER + rules.game, stored.get(OPENER + rules.dictionary, "")).split(",")
    try:
        return [game.word(word) for word in words][: max(rules.guesses - rules.boards, 1)]
    except SolverError:
        return []


def wrong_setting(key: str, value: str) -> SolverError:
    return SolverError(
        _(
            "In {path}, {key} cannot be {value!r}. To mend it: solver config {key} {example}",
            path=str(settings_file()),
            key=key,
            value=value,
            example=CHOICES[key][0],
        )
    )


def stored_settings() -> dict[str, str]:
    path = settings_file()
    try:
        settings = tomllib.loads(decoded(path.read_bytes()))
        return {key: str(value) for key, value in settings.items()}
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise SolverError(
            _(
                "Cannot read the settings in {path}: {reason}. Mend that file, or delete it.",
                path=str(path),
                reason=reason_of(error),
            )
        ) from None


def change_setting(key: str, value: str | None) -> None:
    """None goes back to the default. Settings of a later release are kept."""
    settings = {k: v for k, v in (stored_settings() | {key: value}).items() if v is not None}
    path = settings_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}")
    lines = (
        f"{key if re.fullmatch('[a-z-]+', key) else _quoted(key)} = {_quoted(value)}\n"
        for key, value in settings.items()
    )
    draft.write_text("".join(lines), "utf-8")
    draft.replace(path)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def chosen_locale(flag: str | None) -> str:
    """The flag's, or else SOLVER_LOCALE's, the settings' or the system's."""
    if asked := flag or os.environ.get("SOLVER_LOCALE"):
        if _language(asked) not in LOCALES:
            raise UsageError(
                _(
                    "There is no locale {name!r}. Give one of: {locales}.",
                    name=asked,
                    locales=list(LOCALES),
                )
            )
        return _language(asked)
    # Broken settings must not stop the command that mends them.
    with suppress(SolverError):
        if kept := setting("locale"):
            return kept
    return next((code for code in map(_language, _system_locales()) if code in LOCALES), "en")


def _language(name: str) -> str:
    return re.split("[-_.@]", name.lower())[0]


def _system_locales() -> list[str]:
    """In order of preference, by gettext's rules."""
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not named and system.WINDOWS:
        number = ctypes.windll.kernel32.GetUserDefaultUILanguage()  # type: ignore[attr-defined]
        return [locale.windows_locale.get(number, "")]
    if _language(named) in ("", "c", "posix"):
        return []
    return [*os.environ.get("LANGUAGE", "").split(":"), named]
