"""Profiles as people write them: the built-in TOML files, a user's own, and flags."""

import codecs
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from solver.errors import SolverError, UsageError
from solver.language.profile import Language
from solver.messages.language import Say

_BUILT_IN = Path(__file__).parent / "profiles"
_KEYS = {"alphabet": str, "fold": dict, "lower": dict, "code_pages": list, "letter_table": dict}
_EXAMPLES = (
    *('alphabet = "abc"', 'fold = {"áà" = "a"}', 'lower = {I = "ı"}'),
    *('code_pages = ["cp1252"]', "letter_table = {a = 14.6}"),
)


def language_code(text: str) -> str:
    """The language part of a code: pt-BR and PT_br are both pt."""
    match = re.fullmatch(r"([A-Za-z]{2,20})([-_][A-Za-z0-9_-]+)?", text.strip())
    if not match:
        raise UsageError(Say.bad_language_code(text=text))
    return match[1].lower()


def built_in_language(code: str) -> Language | None:
    path = _BUILT_IN / f"{code}.toml"
    return read_profile(path, Language(code)) if path.exists() else None


def built_in_languages() -> list[Language]:
    return [read_profile(path, Language(path.stem)) for path in sorted(_BUILT_IN.glob("*.toml"))]


def read_profile(path: Path, base: Language) -> Language:
    """`base`, with whatever the TOML file states in place of its own."""
    import tomllib

    try:
        raw = path.read_bytes()
        utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return with_settings(base, tomllib.loads(raw.decode("utf-16" if utf16 else "utf-8-sig")))
    except OSError as error:
        raise SolverError(Say.unreadable_profile(path=str(path), reason=error.strerror)) from None
    except UnicodeDecodeError:
        raise SolverError(Say.profile_not_utf8(path=str(path))) from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise SolverError(Say.profile_not_toml(path=str(path), reason=str(error))) from None


def parse_folds(text: str) -> dict[str, str]:
    """The folds in `áà=a,é=e`."""
    folds: dict[str, str] = {}
    for pair in re.split(r"[,;\s]+", re.sub(r"\s*([=:])\s*", r"\1", text.strip(",; "))):
        match = re.fullmatch(r"([^=:]+)[=:]([^=:]+)", pair)
        if not match:
            raise UsageError(Say.unreadable_fold(pair=pair))
        folds[match[1]] = match[2]
    return folds


def with_settings(base: Language, settings: Mapping[str, Any]) -> Language:
    """`base` with the settings of a profile, checked. Folds add to those that it has."""
    _check_shape(settings)
    language = replace(
        base,
        lower={_nfc(k): _nfc(v) for k, v in settings.get("lower", base.lower).items()},
        code_pages=tuple(settings.get("code_pages", base.code_pages)),
    )
    stated = {
        letter: _letters(language, target)
        for group, target in settings.get("fold", {}).items()
        for letter in _letters(language, group)
    }
    alphabet = _letters(language, settings.get("alphabet", base.alphabet))
    if "alphabet" not in settings:
        alphabet = "".join(letter for letter in alphabet if letter not in stated)
    elif not alphabet:
        raise SolverError(Say.empty_alphabet())
    inherited = {
        letter: target
        for letter, target in base.fold.items()
        if letter not in alphabet and (not alphabet or set(target) <= set(alphabet))
    }
    table = settings.get("letter_table", base.letter_table)
    language = replace(
        language,
        alphabet=alphabet,
        fold=inherited | stated,
        letter_table={language.spelling(letter): share for letter, share in table.items()},
    )
    _check_letters(language)
    return language


def _nfc(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _letters(language: Language, text: str) -> str:
    letters = re.sub(r"[,\s]", "", language.spelling(text))
    for letter in letters:
        if unicodedata.category(letter)[0] not in "LM":
            raise SolverError(Say.not_a_letter(letter=letter, text=text))
    return letters


def _check_shape(settings: Mapping[str, Any]) -> None:
    for key, value in settings.items():
        if key not in _KEYS:
            raise SolverError(Say.unknown_setting(key=key, keys=list(_KEYS)))
        items = value.values() if isinstance(value, dict) else value
        item_type = (int, float) if key == "letter_table" else str
        if not isinstance(value, _KEYS[key]) or not all(isinstance(v, item_type) for v in items):
            raise SolverError(Say.setting_form(key=key, examples=_EXAMPLES))
    for code_page in settings.get("code_pages", ()):
        try:
            b"a".decode(code_page, "ignore")
        except (LookupError, ValueError):
            raise SolverError(Say.unknown_code_page(name=code_page)) from None


def _check_letters(language: Language) -> None:
    alphabet = language.alphabet
    for letter in alphabet:
        if alphabet.count(letter) > 1:
            raise SolverError(Say.letter_twice(letter=letter))
    for letter, target in language.fold.items():
        if letter in alphabet:
            raise SolverError(Say.letter_folded(letter=letter))
        if not target or set(target) & set(language.fold):
            raise SolverError(Say.fold_chain(letter=letter))
        if alphabet and not set(target) <= set(alphabet):
            raise SolverError(Say.fold_outside(letter=letter, target=target))
