"""Inferring a language's alphabet from its words, and what to tell of it."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

import duckdb

from solver.language import Language
from solver.language.codes import usual_code
from solver.language.scripts import ANY, basic_letters, is_mark, main_script, script_of
from solver.language.tiles import CHARACTERS, CLUSTERS, STAND_IN_RANGE
from solver.messages import Message
from solver.messages.ingest import Say

#: A letter in fewer words than this share is pointed out, as it may belong to loanwords.
RARE = 0.001
#: With fewer letters than this in all its words, a list may lack one that a player will type.
_SHORT_LIST = 20_000
#: Scripts in which a sign on a letter is an accent, which a game may ignore.
_ACCENTED = ("LATIN", "GREEK", "CYRILLIC")
_MOST_NAMED = 30

_WORDS_WITH_LETTER = f"""
    SELECT letter, count(*)
    FROM (
        SELECT unnest(list_distinct(string_split(word, ''))) AS letter
        FROM entries WHERE regexp_full_match(
            translate(word, $kept, repeat('a', length($kept))),
            '[\\pL{STAND_IN_RANGE}][\\pL\\pM{STAND_IN_RANGE}]*'
        )
    )
    GROUP BY letter ORDER BY letter
"""


def with_keys_for(language: Language, spellings: str, script: str) -> Language:
    """The language with the characters that clusters of these spellings are made of."""
    seen = {x for x in language.untiled(spellings) if x.isalpha() or is_mark(x)}
    new = sorted(x for x in seen - set(language.keyboard) if script_of(x) in (script, ANY))
    return replace(language, keyboard=language.keyboard + "".join(new)) if new else language


def inferred(
    scratch: duckdb.DuckDBPyConnection, language: Language
) -> tuple[Language, dict[str, int]]:
    """The language with every tile of the entries' main script, and how many words have each.

    No letter is dropped for being rare: that would lose words without being asked to.
    """
    rows = scratch.execute(_WORDS_WITH_LETTER, {"kept": language.keep}).fetchall()
    words_with = Counter({language.written(letter): count for letter, count in rows})
    script = main_script(words_with)

    def belongs(tile: str) -> bool:
        is_loose_mark = language.tiling == CLUSTERS and is_mark(tile[0])
        return script_of(tile) in (script, ANY) and not is_loose_mark

    used = {tile: count for tile, count in words_with.items() if belongs(tile)}
    keys = [*filter(belongs, language.keyboard)]
    if not keys and words_with.total() < _SHORT_LIST:
        keys = [*filter(belongs, language.spelling(basic_letters(script)))]
    targets = filter(belongs, "".join(language.fold.values()))
    wanted = {*used, *keys, *targets, *language.keep} - set(language.fold)
    fold = {letter: target for letter, target in language.fold.items() if set(target) <= wanted}
    language = replace(language, fold=fold, inferred=True)
    return language.with_letters(_in_order(scratch, wanted, language)), used


def _in_order(scratch: duckdb.DuckDBPyConnection, tiles: set[str], language: Language) -> list[str]:
    """Sorted as the language does: Swedish ends with å, ä, ö. A cluster follows its letter."""
    firsts = {tile[0] for tile in tiles}
    order = [x for x in dict.fromkeys(language.keyboard + language.keep) if x in firsts]
    if len(order) < len(firsts):
        # DuckDB finds places for the letters that the profile lacks. The rest keep their order.
        known, collated = iter(order), _collated(scratch, firsts, usual_code(language.code))
        order = [next(known) if letter in order else letter for letter in collated]
    place = {letter: at for at, letter in enumerate(order)}
    return sorted(tiles, key=lambda tile: (place[tile[0]], tile))


def _collated(scratch: duckdb.DuckDBPyConnection, letters: set[str], code: str) -> str:
    known = {name for (name,) in scratch.execute("PRAGMA collations").fetchall()}
    code = "hr" if code == "sh" else code
    collation = code if code in known and len(code) <= 3 else "en"
    query = f"""SELECT string_agg(letter, '' ORDER BY letter COLLATE "{collation}", letter)
        FROM unnest(string_split(?, '')) t(letter)"""
    return str(scratch.execute(query, ["".join(letters)]).fetchall()[0][0])


def advice(language: Language, used: Mapping[str, int], *, folds_stated: bool) -> Iterator[Message]:
    """What the user may want to change about an inferred alphabet, as far as it fits the script."""
    script = main_script(used)
    unexpected = [x for x in language.letters if x in used and x not in language.keyboard]
    if script in _ACCENTED and not folds_stated:
        if folds := _accent_folds(unexpected, language.letters):
            yield Say.alphabet_inferred(folds=folds)
        least = RARE * max(used.values())
        if rare := [x for x in unexpected if used[x] < least and not x.isascii()]:
            yield Say.rare_letters(letters=rare[:_MOST_NAMED])
    marks = [tile for tile in used if is_mark(tile[0])]
    if marks and language.tiling == CHARACTERS:
        yield Say.marks_are_tiles()


def _accent_folds(letters: Collection[str], alphabet: Collection[str]) -> str:
    """Such as áà=a,é=e."""
    accented: dict[str, str] = {}
    for letter in letters:
        plain = unicodedata.normalize("NFD", letter)[0]
        if len(letter) == 1 and plain != letter and plain in alphabet:
            accented[plain] = accented.get(plain, "") + letter
    return ",".join(f"{group}={plain}" for plain, group in accented.items())
