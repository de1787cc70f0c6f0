"""Entries to rows, in a scratch DuckDB, for bundled lexicons and users' lists alike.

The user's database is not touched until the rows are ready, so it is locked only briefly,
and a failure here cannot harm it.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb
from sqlalchemy import Connection

from solver.db.dictionaries import Dictionary, WordFiles, is_stored, store_words
from solver.db.edits import Edit, apply_edits
from solver.db.file.store import Store, interruptible
from solver.files.entries import RARER
from solver.files.opening import scratch_folder
from solver.hangman.categories import keep_own_categories
from solver.language import Language
from solver.language.frequencies import Bands, as_text, frequency_bands
from solver.language.tiles import STAND_IN_RANGE

#: A bound text's lines, as rows.
LINES = "unnest(string_split(?, chr(10)))"
#: About so many rows at a time go back to Python.
GROUP = 100_000

# Hashes are far quicker to group than words. Two words that share one are merely looked at closer.
_REPEATED = """
    CREATE TABLE repeated AS FROM usable
    WHERE hash(word) IN (SELECT hash(word) FROM usable GROUP BY ALL HAVING count(*) > 1)"""
# A word's display is its spelling with the highest count, or else the commonest in wordfreq.
_MERGE = f"""
    CREATE TABLE variants AS
    SELECT word, spelling, sum(count) AS count, string_agg(tags, ' ') AS tags,
           min(lookup) AS lookup, max(frequency) AS frequency
    FROM repeated LEFT JOIN (
        SELECT spelling AS listed_as, max(frequency) AS frequency FROM frequencies
        WHERE spelling IN (SELECT listed_as FROM repeated) GROUP BY ALL
    ) USING (listed_as) GROUP BY word, spelling;
    CREATE TABLE merged AS
    SELECT listed.word, spelling AS display, total AS count, all_tags AS tags,
           round(zipf, 2) AS zipf
    FROM (
        SELECT word, spelling, sum(count) OVER same AS total,
               string_agg(tags, ' ') OVER same AS all_tags, lookup
        FROM variants WINDOW same AS (PARTITION BY word)
        QUALIFY 1 = row_number() OVER (
            same ORDER BY tags = '{RARER}', count DESC NULLS LAST,
                frequency DESC NULLS LAST, {{ties}}
        )
        UNION ALL
        SELECT word, spelling, count, tags, lookup FROM usable ANTI JOIN repeated USING (word)
    ) AS listed LEFT JOIN zipfs ON zipfs.word = lookup"""
_SPELLINGS = """
    SELECT word, spelling AS display, round(log10(frequency) + 9, 2) AS zipf FROM variants
    QUALIFY count(*) OVER (PARTITION BY word) > 1 ORDER BY word, display"""
#: Where nothing else tells spellings apart, the proper one has lost least: weiß, not weiss.
FULLEST = "levenshtein(spelling, lookup) DESC, spelling"


@dataclass(frozen=True)
class WordColumns:
    """SQL for the stored columns that are not the word itself, and for the rows that it reads."""

    weight: str
    zipf: str = "zipf"
    is_answer: str = "false"
    acceptance: str = "1"
    sources: str = "NULL::VARCHAR"
    rows: str = "merged"
    #: The Zipf frequency to weigh the word by, which is not stored.
    use: str = "merged.zipf"

    def query(self) -> str:
        """`display` is NULL where it is the word, which leaves less to sort and to write."""
        return f"""SELECT word, nullif(display, word) AS display, length(word)::INTEGER AS length,
            ({self.zipf})::DOUBLE AS zipf, ({self.weight})::DOUBLE AS weight,
            ({self.is_answer})::BOOLEAN AS is_answer, ({self.acceptance})::DOUBLE AS acceptance,
            {self.sources} AS sources FROM {self.rows}"""


@contextmanager
def staging_area() -> Iterator["Staging"]:
    with interruptible(), scratch_folder() as folder:
        settings = {
            "autoinstall_known_extensions": "false",
            "memory_limit": "350MB",
            "temp_directory": str(folder / "spill"),
        }
        with duckdb.connect(config={**settings}) as scratch:
            yield Staging(scratch, folder)


class Staging:
    """Given the view `usable`, the stages are `add_zipfs`, `merge` and `finish`.

    That view has a row for each entry: its `word`, `spelling`, `count` and `tags`, and as
    `lookup` and `listed_as`, its word and its spelling in the way that wordfreq writes them.
    """

    def __init__(self, scratch: duckdb.DuckDBPyConnection, folder: Path) -> None:
        self.scratch, self.folder = scratch, folder
        scratch.execute("SET enable_progress_bar = false")

    def value(self, query: str) -> Any:
        return self.scratch.execute(query).fetchall()[0][0]

    def add_frequencies(self, table: str, bands: Bands, language: Language) -> None:
        spellings = as_text(bands)
        self.scratch.execute(
            f"""CREATE TABLE {table} AS
            SELECT unnest(string_split(spellings, chr(9))) AS spelling,
                   unnest(string_split(words, chr(9))) AS word, 10 ** (-band / 100) AS frequency
            FROM (SELECT {LINES} AS spellings, {LINES} AS words, unnest(range(?)) AS band)
            WHERE spellings <> ''
            """,
            [spellings, language.untiled(language.respelled(spellings)), len(bands)],
        )

    def add_zipfs(self, language: Language) -> None:
        """Makes `zipfs`: each word's Zipf frequency, over all its spellings."""
        self.add_frequencies("frequencies", frequency_bands(language.code), language)
        self.scratch.execute(
            "CREATE TABLE zipfs AS "
            "SELECT word, log10(sum(frequency)) + 9 AS zipf FROM frequencies GROUP BY word"
        )

    def merge(self, ties: str = "spelling") -> None:
        """Makes `merged`, with one row for each word, and `repeated`, of the entries that met."""
        self.scratch.execute(f"{_REPEATED}; {_MERGE.format(ties=ties)}; DROP TABLE frequencies")

    def finish(self, columns: WordColumns, language: Language) -> WordFiles:
        """The rows to store, in the order that makes queries fast.

        The scratch database is closed, so that its memory is free for storing them.
        """
        files = WordFiles(self.folder / "words.parquet", self.folder / "spellings.parquet")
        tiles, rows = "NULL::VARCHAR[]", f"({columns.query()})"
        self.scratch.execute(f"COPY ({_SPELLINGS}) TO ? (FORMAT parquet)", [str(files.spellings)])
        if language.stand_ins:
            self._spell_out(language)
            tiles, rows = "string_split(spaced, chr(9))", f"{rows} LEFT JOIN spelt USING (word)"
        self.scratch.execute(
            f"""COPY (SELECT *, {tiles} AS tiles FROM (FROM {rows} ORDER BY length, word))
            TO ? (FORMAT parquet, COMPRESSION uncompressed, DICTIONARY_SIZE_LIMIT 0)""",
            [str(files.words)],
        )
        self.scratch.close()
        return files

    def _spell_out(self, language: Language) -> None:
        """Makes `spelt`: the real tiles, with tabs between, of each word that has a stand-in."""
        query = f"SELECT word FROM merged WHERE regexp_matches(word, '[{STAND_IN_RANGE}]')"
        self.scratch.execute("CREATE TABLE spelt (word TEXT, spaced TEXT)")
        with self.scratch.cursor() as reader:
            reader.execute(query)
            while words := [word for (word,) in reader.fetchmany(GROUP)]:
                spaced = language.written("\n".join(map("\t".join, words)))
                insert = f"INSERT INTO spelt SELECT {LINES}, {LINES}"
                self.scratch.execute(insert, ["\n".join(words), spaced])


@contextmanager
def stored(
    store: Store, dictionary: Dictionary, rows: WordFiles, edits: Sequence[Edit] = ()
) -> Iterator[tuple[Connection, bool]]:
    """Puts the words in place of the dictionary's, and says whether it had been there.

    The transaction ends with the `with` block, so an error inside takes all of it back.
    """
    with store.writing() as connection:
        existed = is_stored(connection, dictionary.name)
        store_words(connection, dictionary, rows)
        keep_own_categories(connection, dictionary.name, dictionary.profile)
        apply_edits(connection, dictionary, edits)
        yield connection, existed
