"""Language codes, and the built-in profiles."""

import re
import tomllib
from functools import cache
from pathlib import Path

import langcodes
from langcodes.registry_parser import parse_registry

from solver.errors import UsageError
from solver.language.profile import Language
from solver.language.settings import with_settings
from solver.messages.language import Say

#: Codes that share a profile, and a list in wordfreq.
_SAME = {"no": "nb", "hr": "sh", "bs": "sh", "sr": "sh", "cnr": "sh", "hbs": "sh", "tl": "fil"}
_SAME |= {"iw": "he", "in": "id", "mo": "ro", "prs": "fa", "jp": "ja"}


def language_code(text: str) -> str:
    """The language part of a code: pt-BR and PT_br are both pt."""
    match = re.fullmatch(r"([A-Za-z]{2,20})([-_][A-Za-z0-9_-]+)?", text.strip())
    if not match:
        raise UsageError(Say.bad_language_code(text=text))
    return match[1].lower()


def usual_code(code: str) -> str:
    """The code that the profiles and wordfreq use: no is nb, and both deu and ger are de."""
    if len(code) == 3 and code not in _SAME:
        code = langcodes.Language.get(code).prefer_macrolanguage().language or code
    return _SAME.get(code, code)


@cache
def language_name(code: str) -> str | None:
    """In English, as IANA's registry has it. None if the code is no language's."""
    wanted = code if len(code) == 2 and code != "jp" else usual_code(code)
    named = (each for each in parse_registry() if each.get("Type") == "language")  # type: ignore[no-untyped-call]
    return next((each["Description"][0] for each in named if each["Subtag"] == wanted), None)


_BUILT_IN = Path(__file__).parent / "profiles"


def built_in_language(code: str) -> Language | None:
    """Most of these have no alphabet yet: they say only what a word list cannot."""
    path = _BUILT_IN / f"{usual_code(code)}.toml"
    if not path.exists():
        return None
    return with_settings(Language(code), tomllib.loads(path.read_text("utf-8")))
