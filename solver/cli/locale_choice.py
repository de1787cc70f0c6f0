"""Which language the screens are in."""

import locale
import os
import re
from contextlib import suppress

from solver import SolverError, UsageError
from solver.cli import system
from solver.cli.settings import setting
from solver.cli.voice import _
from solver.messages import LOCALES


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
        import ctypes

        number = ctypes.windll.kernel32.GetUserDefaultUILanguage()  # type: ignore[attr-defined]
        return [locale.windows_locale.get(number, "")]
    if _language(named) in ("", "c", "posix"):
        return []
    return [*os.environ.get("LANGUAGE", "").split(":"), named]
