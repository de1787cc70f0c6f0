"""Storing a bundled dictionary's extra words for hangman, and the terms that weigh all of them."""

from collections.abc import Sequence

from sqlalchemy import Connection, column, delete, insert, literal, select, table, text

from solver.db.tables import DICTIONARY, unnested
from solver.language.profile import MAX_WORD_LENGTH
from solver.prior.hangman import ENDING, EXTRA, LENGTH, SOURCES, Term

_TERMS = table("hangman_terms", *map(column, ("dictionary", *Term._fields)), schema="solver_core")

_STORE_EXTRAS = text(
    """INSERT INTO solver_core.hangman_extras
    WITH bands AS (
        SELECT unnest(split(:spellings, chr(10))) AS spellings,
            unnest(split(:words, chr(10))) AS words, unnest(range(:bands)) AS band
    ), attested AS (
        SELECT unnest(split(spellings, chr(9))) AS spelling,
            unnest(split(words, chr(9))) AS word, band
        FROM bands
    )
    SELECT :name, word, first(spelling ORDER BY band, spelling), length(word),
        round(9 - min(band) / 100, 2)
    FROM attested
    WHERE word NOT IN (SELECT word FROM main.words WHERE dictionary = :name AND zipf IS NOT NULL)
    GROUP BY word HAVING regexp_full_match(word, :word)
    ORDER BY length(word), word"""
)
_TRAIT_VALUES = text(
    """SELECT list(DISTINCT sources) FILTER (sources IS NOT NULL) FROM main.words
    WHERE dictionary = :name"""
)


def store_extras(connection: Connection, name: str, spellings: str, words: str, word: str) -> None:
    """Stores those of wordfreq's words that match the pattern `word`, and that the lexicon lacks.

    Both texts have a line for each band of frequency, with tabs between its words.
    """
    values = {"spellings": spellings, "words": words, "bands": words.count("\n") + 1}
    connection.execute(_STORE_EXTRAS, {"name": name, "word": word, **values})


def trait_values(connection: Connection, name: str, alphabet: str) -> dict[str, list[str]]:
    return {
        SOURCES: [*(connection.scalar(_TRAIT_VALUES, {"name": name}) or ()), EXTRA],
        ENDING: [first + last for first in alphabet for last in alphabet],
        LENGTH: [str(length) for length in range(1, MAX_WORD_LENGTH + 1)],
    }


def replace_terms(connection: Connection, name: str, terms: Sequence[Term]) -> None:
    connection.execute(delete(_TERMS).where(DICTIONARY == name))
    rows = select(literal(name), *map(unnested, zip(*terms, strict=True)))
    connection.execute(insert(_TERMS).from_select(list(_TERMS.c), rows))
