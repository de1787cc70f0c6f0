"""What a profile or a flag says about a language: checking it, and applying it over another."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from solver.errors import SolverError, UsageError
from solver.language.profile import Language
from solver.language.scripts import unaccented
from solver.language.tiles import CHARACTERS, CLUSTERS, JAMO, TILINGS, in_jamo
from solver.messages.language import Say

Settings = Mapping[str, Any]

#: One sign, as different keyboards and typesetters write it.
APOSTROPHES = "'’ʼʻ‘`´"
#: These mean something in a turn, a pattern or a list, and so cannot be tiles.
_RESERVED = ',:;=_.?*/"\\…'
_MOST_KEPT = 1000
_KEYS: dict[str, type | tuple[type, ...]] = {
    **{"alphabet": (str, list), "fold": dict, "lower": dict, "code_pages": (list, tuple)},
    **{"letter_table": dict, "respell": dict, "keep": str, "keyboard": str, "tiles": str},
}
_EXAMPLES = {
    "alphabet": 'alphabet = "abc"',
    "fold": 'fold = {"áà" = "a"}',
    "lower": 'lower = {I = "ı"}',
    "code_pages": 'code_pages = ["cp1252"]',
    "letter_table": "letter_table = {a = 14.6}",
    "respell": 'respell = {"ş" = "ș"}',
    "keep": 'keep = "Q"',
    "keyboard": 'keyboard = "ё"',
    "tiles": 'tiles = "clusters"',
}


def parse_folds(text: str) -> dict[str, str]:
    """The folds in `áà=a,é=e`."""
    folds: dict[str, str] = {}
    for pair in re.findall(r"[^,;\s]+", re.sub(r"\s*([=:])\s*", r"\1", text)):
        match = re.fullmatch(r"([^=:]+)[=:]([^=:]+)", pair)
        if not match:
            raise UsageError(Say.unreadable_fold(pair=pair))
        folds[match[1]] = match[2]
    return folds


def with_settings(base: Language, settings: Settings) -> Language:
    """`base` with the settings, checked. Where the two disagree, `base` gives way."""
    _check_shape(settings)
    listed = _listed_tiles(settings["alphabet"]) if "alphabet" in settings else None
    language = replace(
        base,
        lower={_nfc(k): _nfc(v) for k, v in settings.get("lower", base.lower).items()},
        code_pages=tuple(settings.get("code_pages", base.code_pages)),
        tiling=settings.get("tiles") or _tiling_for(base, listed),
    )
    language = _with_spellings(language, settings, listed)
    stated = {
        letter: folded
        for group, target in settings.get("fold", {}).items()
        for letter, folded in _pairs(_letters(language, group), _letters(language, target))
        if letter not in _nfc(settings.get("keep", ""))
    }
    language = replace(language, keep=_without(language.keep, stated))
    letters = _alphabet(language, listed, stated)
    table = settings.get("letter_table", base.letter_table)
    language = replace(
        language.with_letters(letters),
        fold=_inherited_folds(language, letters, stated) | stated,
        keyboard=_keyboard(language, settings, letters),
        letter_table={language.spelling(letter): share for letter, share in table.items()},
    )
    _check_letters(language)
    return language


def _pairs(group: str, target: str) -> Iterable[tuple[str, str]]:
    """`áà=a` and `æ=ae` are plain, and `áéí=aei` goes letter by letter. `äæ=ae` could be either."""
    if len(group) < 2 or len(target) < 2:
        return ((letter, target) for letter in group)
    if "".join(map(unaccented, group)) == target or len(group) == len(target) > 2:
        return zip(group, target, strict=False)
    raise UsageError(Say.unclear_fold(pair=f"{group}={target}"))


def settings_of(language: Language) -> dict[str, Any]:
    """All of a language as a profile would state it, which is without stand-ins."""
    settings = {key: getattr(language, key) for key in _KEYS if key != "tiles"}
    alphabet = language.letters if language.stand_ins else language.alphabet
    return settings | {"alphabet": alphabet, "tiles": language.tiling}


def from_settings(code: str, settings: Settings, *, inferred: bool) -> Language:
    """The language that `settings_of` described, checked, and with nothing added."""
    _check_shape(settings)
    fields: dict[str, Any] = {"code_pages": (), "alphabet": ""} | dict(settings)
    letters, tiling = list(fields.pop("alphabet")), fields.pop("tiles", "")
    for tile in letters:
        _check_characters(tile)
    fields["code_pages"] = tuple(fields["code_pages"])
    language = Language(code, inferred=inferred, tiling=tiling, **fields).with_letters(letters)
    _check_letters(language)
    return language


def can_be_tile(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMPS" and character not in _RESERVED


def _listed_tiles(alphabet: str | list[str]) -> list[str]:
    """With commas each item is a tile, and so it is in `a b ch`. Otherwise each character is."""
    if isinstance(alphabet, list):
        items = [_nfc(item).strip() for item in alphabet]
    else:
        items = re.findall(r"[^,\s]+", _nfc(alphabet))
        if "," not in alphabet and 2 * sum(len(item) == 1 for item in items) <= len(items):
            items = list("".join(items))
    if not (tiles := list(filter(None, items))):
        raise SolverError(Say.empty_alphabet())
    return tiles


def _tiling_for(base: Language, listed: Sequence[str] | None) -> str:
    """A stated alphabet lists the tiles itself, unless they are the jamo that `base` expects."""
    if listed is None or not base.tiling:
        return base.tiling
    are_jamo = base.tiling == JAMO and all(len(in_jamo(tile)) == len(tile) for tile in listed)
    return JAMO if are_jamo else CHARACTERS


def _with_spellings(base: Language, settings: Settings, listed: Sequence[str] | None) -> Language:
    """The language with what it keeps and respells."""
    kept, written = _compact(_nfc(settings.get("keep", ""))), "".join(listed or ())
    _check_characters(kept)
    inherited = base.keep if listed is None else "".join(x for x in base.keep if x in written)
    capitals = _distinct_capitals(listed or ())
    keep = _distinct(inherited + kept + capitals)

    respell = {old: new for old, new in base.respell.items() if not set(old) & set(kept + written)}
    if listed is not None:
        # An alphabet that has the other spelling of a letter makes that one the proper one.
        for old, new in base.respell.items():
            if old in written and new not in written:
                respell = {k: old if v == new else v for k, v in respell.items()} | {new: old}
    respell |= {x.lower(): x for x in capitals if x.lower() not in written}
    if signs := [x for x in keep + written if x in APOSTROPHES]:
        respell |= {x: signs[0] for x in APOSTROPHES if x not in signs}
    respell |= {_nfc(old): _nfc(new) for old, new in settings.get("respell", {}).items()}
    return replace(base, keep=keep, respell=respell)


def _distinct_capitals(listed: Sequence[str]) -> str:
    """All the capitals of an alphabet that has both q and Q. In any other, case is no matter."""
    has_pair = any(tile != tile.lower() and tile.lower() in listed for tile in listed)
    return "".join(x for x in "".join(listed) if x != x.lower()) if has_pair else ""


def _alphabet(
    language: Language, listed: Sequence[str] | None, folded: Mapping[str, str]
) -> list[str]:
    if listed is None:
        letters = [letter for letter in language.letters if letter not in folded]
    else:
        letters = list(filter(None, (_letters(language, tile) for tile in listed)))
    for kept in language.keep if letters else ():
        if kept not in letters:
            plain = unicodedata.normalize("NFD", kept)[0].lower()
            letters.insert(letters.index(plain) + 1 if plain in letters else len(letters), kept)
    return letters


def _inherited_folds(
    language: Language, letters: Sequence[str], stated: Mapping[str, str]
) -> dict[str, str]:
    """The earlier folds that still have a letter to lead to."""
    characters, targets = set("".join(letters)), "".join(stated.values())
    folds = {
        letter: "".join(stated.get(x, x) for x in target)
        for letter, target in language.fold.items()
        if letter not in characters and letter not in language.keep + targets
    }
    return {k: target for k, target in folds.items() if not letters or set(target) <= characters}


def _keyboard(language: Language, settings: Settings, letters: Sequence[str]) -> str:
    inherited = "" if "alphabet" in settings else language.keyboard
    keys = _letters(language, settings["keyboard"]) if "keyboard" in settings else inherited
    return _distinct(keys + "".join(letters)) if language.tiling == CLUSTERS else keys


def _nfc(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _compact(text: str) -> str:
    return re.sub(r"[,\s]", "", text)


def _distinct(text: str) -> str:
    return "".join(dict.fromkeys(text))


def _without(text: str, others: Iterable[str]) -> str:
    return text.translate(dict.fromkeys(map(ord, others)))


def _letters(language: Language, text: str) -> str:
    letters = _compact(language.spelling(text))
    _check_characters(letters)
    return in_jamo(letters) if language.tiling == JAMO else letters


def _check_characters(text: str) -> None:
    for character in text:
        if not can_be_tile(character):
            raise SolverError(Say.not_a_letter(letter=character, text=text))


def _check_shape(settings: Settings) -> None:
    for key, value in settings.items():
        if key not in _KEYS:
            raise SolverError(Say.unknown_setting(key=key, keys=list(_KEYS)))
        item_type = (int, float) if key == "letter_table" else str
        if (
            not isinstance(value, _KEYS[key])
            or not all(isinstance(item, item_type) for item in _items(value))
            or (key in ("lower", "respell") and not _are_replacements(value))
        ):
            raise SolverError(Say.setting_form(key=key, example=_EXAMPLES[key]))
    if settings.get("tiles") and settings["tiles"] not in TILINGS:
        raise UsageError(Say.unknown_tiling(name=settings["tiles"], names=TILINGS))
    for code_page in settings.get("code_pages", ()):
        try:
            b"a".decode(code_page, "ignore")
        except (LookupError, ValueError):
            raise SolverError(Say.unknown_code_page(name=code_page)) from None


def _items(value: Any) -> Iterable[Any]:
    return value.values() if isinstance(value, dict) else iter(value)


def _are_replacements(pairs: Any) -> bool:
    """Entries are normalised many at a time, so no rule may touch the line ends between them."""
    return all(old and (old + new).isprintable() for old, new in pairs.items())


def _check_letters(language: Language) -> None:
    letters, seen = language.letters, set()
    if len(language.keep) > _MOST_KEPT:
        raise SolverError(Say.too_many_kept(most=_MOST_KEPT))
    for letter in letters:
        if letter in seen:
            raise SolverError(Say.letter_twice(letter=letter))
        seen.add(letter)
    characters = set("".join(letters))
    for letter, target in language.fold.items():
        if letter in characters:
            raise SolverError(Say.letter_folded(letter=letter))
        if len(letter) != 1 or set(target) & set(language.fold):
            raise SolverError(Say.fold_chain(letter=letter))
        _check_characters(letter + target)
        if letters and not set(target) <= characters:
            raise SolverError(Say.fold_outside(letter=letter, target=target))
