"""Profiles as files: the built-in ones, and a user's own."""

import codecs
from dataclasses import replace
from pathlib import Path

from solver.errors import SolverError
from solver.language.codes import usual_code
from solver.language.profile import Language
from solver.language.settings import with_settings
from solver.messages.language import Say
from solver.messages.system import reason_of

_BUILT_IN = Path(__file__).parent / "profiles"


def built_in_language(code: str) -> Language | None:
    """Most of these have no alphabet yet: they say only what a word list cannot."""
    path = _BUILT_IN / f"{usual_code(code)}.toml"
    return read_profile(path, Language(code)) if path.exists() else None


def built_in_languages() -> list[Language]:
    """Those that state their whole alphabet."""
    profiles = (read_profile(path, Language(path.stem)) for path in sorted(_BUILT_IN.glob("*")))
    return [language for language in profiles if language.alphabet]


def borrowed_profile(code: str, lender: str) -> Language:
    return replace(read_profile(_BUILT_IN / f"{lender}.toml", Language(lender)), code=code)


def read_profile(path: Path, base: Language) -> Language:
    """`base`, with whatever the TOML file states in place of its own."""
    import tomllib

    try:
        raw = path.read_bytes()
        utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return with_settings(base, tomllib.loads(raw.decode("utf-16" if utf16 else "utf-8-sig")))
    except OSError as error:
        raise SolverError(Say.unreadable_profile(path=str(path), reason=reason_of(error))) from None
    except UnicodeDecodeError:
        raise SolverError(Say.profile_not_utf8(path=str(path))) from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise SolverError(Say.profile_not_toml(path=str(path), reason=str(error))) from None
