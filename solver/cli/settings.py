"""The user's settings, in a small TOML file. Only the command line reads them."""

import json
import os
import tomllib
from pathlib import Path

import typer

from solver import GAMES, SolverError
from solver.cli.voice import _
from solver.messages import LOCALES
from solver.messages.system import reason_of

#: Each setting's values. Marks of `tr` are Y, S and G for yeşil, sarı and gri.
CHOICES = {"game": tuple(GAMES), "locale": tuple(LOCALES), "marks": ("en", "tr")}


def settings_file() -> Path:
    named = os.environ.get("SOLVER_SETTINGS")
    return Path(named or Path(typer.get_app_dir("word-solver"), "settings.toml"))


def setting(key: str) -> str | None:
    """The user's choice, or None if there is none."""
    value = stored_settings().get(key)
    if value is not None and value not in CHOICES[key]:
        raise SolverError(
            _(
                "In {path}, {key} cannot be {value!r}. To mend it: solver config {key} {example}",
                path=str(settings_file()),
                key=key,
                value=value,
                example=CHOICES[key][0],
            )
        )
    return value


def stored_settings() -> dict[str, str]:
    path = settings_file()
    try:
        raw = path.read_bytes()
        text = raw.decode(json.detect_encoding(raw), "replace")  # Windows' editors may use UTF-16.
        return {key: str(value) for key, value in tomllib.loads(text).items()}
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
    draft.write_text("".join(f"{k} = {json.dumps(v)}\n" for k, v in settings.items()), "utf-8")
    draft.replace(path)
