"""Inferring a language's alphabet from its words."""

import unicodedata
from collections import Counter
from dataclasses import replace

import duckdb

from solver.language import Language

#: A letter in fewer words than this share is pointed out, as it may belong to loanwords.
RARE = 0.001


def case_folds() -> dict[str, str]:
    """Small letters that capitals cannot tell from others: ß from ss, and Greek's ς from σ."""
    return {"ß": "ss", "ς": "σ"}


def inferred(scratch: duckdb.DuckDBPyConnection, language: Language) -> tuple[Language, str]:
    """The language with every letter of the entries' main script, and the rare ones of those.

    No letter is dropped for being rare: that would lose words without being asked to.
    """
    words_with = Counter(dict(scratch.execute(_WORDS_WITH_LETTER).fetchall()))
    scripts: Counter[str] = Counter()
    for letter, words in words_with.items():
        scripts[_script(letter)] += words
    main = max(scripts, key=scripts.__getitem__, default="")
    letters = [letter for letter in words_with if _script(letter) in (main, "COMBINING")]
    # A short list may lack a letter that a player will still type.
    basic = "abcdefghijklmnopqrstuvwxyz" if main == "LATIN" and words_with.total() < 20_000 else ""
    wanted = {*letters, *basic, *"".join(language.fold.values())} - set(language.fold)
    fold = dict(language.fold)
    for letter, target in case_folds().items():
        if fold.get(letter) == target and _script(target[0]) != main:
            del fold[letter]
            wanted -= set(target)
    rare = [x for x in letters if words_with[x] < RARE * max(words_with.values())]
    alphabet = _in_order(scratch, wanted, language.code)
    return replace(language, alphabet=alphabet, fold=fold, inferred=True), "".join(sorted(rare))


_WORDS_WITH_LETTER = """
    SELECT letter, count(*)
    FROM (
        SELECT unnest(list_distinct(string_split(word, ''))) AS letter
        FROM entries WHERE regexp_full_match(word, '\\pL[\\pL\\pM]*')
    )
    GROUP BY letter ORDER BY letter
"""


def _script(letter: str) -> str:
    return unicodedata.name(letter[0], "?").split()[0]


def _in_order(scratch: duckdb.DuckDBPyConnection, letters: set[str], code: str) -> str:
    """Sorted as the language does, if DuckDB knows it: Swedish ends with å, ä, ö."""
    known = {name for (name,) in scratch.execute("PRAGMA collations").fetchall()}
    collation = code if code in known and len(code) <= 3 else "en"
    query = f'SELECT letter FROM unnest(?) t(letter) ORDER BY letter COLLATE "{collation}", letter'
    rows = scratch.execute(query, [sorted(letters)]).fetchall() if letters else []
    return "".join(letter for (letter,) in rows)
