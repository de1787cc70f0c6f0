"""Entries to rows, in a scratch DuckDB.

The user's database is not touched until the rows are ready, so it is locked only briefly,
and a failure here cannot harm it.
"""

import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import duckdb

from solver.db.file.store import interruptible
from solver.errors import SolverError
from solver.ingest.entries import Batch, Exported
from solver.ingest.files.sources import scratch_folder
from solver.ingest.report import Skipped
from solver.ingest.tables.counts import tidied
from solver.language import Language
from solver.language.frequencies import Bands
from solver.language.profile import MAX_WORD_LENGTH
from solver.language.tiles import STAND_IN_RANGE
from solver.messages.ingest import Say

#: The `file` of the entries that come from the file of answers.
ANSWERS = -1

_SPLIT = "unnest(string_split(?, chr(10)))"
# Splitting a stored text takes half the time of splitting a bound one.
_SPLIT_BATCH = """
    INSERT INTO entries
    SELECT file, coalesce(spelling, word), word, raw_count, tags,
           nullif(original, word), listed_as, lookup
    FROM (SELECT file, unnest(split(COLUMNS(* EXCLUDE file), chr(10))) FROM batch);
    CREATE OR REPLACE TABLE batch AS FROM entries LIMIT 0"""
#: `original` is the file's own text, where that is not the word. `listed_as` and `lookup` are the
#: spelling and the word as wordfreq has them, where it writes them otherwise.
_ENTRY = """file SMALLINT, spelling TEXT, word TEXT, raw_count TEXT, tags TEXT,
    original TEXT, listed_as TEXT, lookup TEXT"""
#: About so many entries at a time go back to Python, to see what changed them.
_GROUP = 100_000
# Each reason is the code of a message.
_REASON = f"""
    CASE
        WHEN regexp_full_match(word, $letters) THEN CASE
            WHEN length(word) > {MAX_WORD_LENGTH} THEN 'skipped_too_long'
            WHEN length(word) > $longest THEN 'skipped_by_length'
        END
        WHEN word = '' THEN 'skipped_empty'
        WHEN regexp_matches(word, '[\\s\\pZ]') THEN 'skipped_phrase'
        WHEN regexp_matches(word, '\\p{{Pd}}') THEN 'skipped_hyphen'
        WHEN regexp_matches(word, '\\pN') THEN 'skipped_digit'
        WHEN regexp_full_match(word, '[\\pL\\pM{STAND_IN_RANGE}]+') THEN 'skipped_foreign'
        ELSE 'skipped_punctuation'
    END"""

# A word's display is its spelling with the highest count, or else the commonest in wordfreq.
_MERGE = """
    CREATE TABLE merged AS
    SELECT listed.word, spelling AS display, total AS count, tags, round(zipf, 2) AS zipf
    FROM (
        SELECT word, spelling, sum(count) OVER same AS total,
               string_agg(tags, ' ') OVER same AS tags, lookup,
               row_number() OVER (
                   same ORDER BY spelling_count DESC NULLS LAST, frequency DESC NULLS LAST, {ties}
               ) AS place
        FROM (
            SELECT *, sum(count) OVER (PARTITION BY word, spelling) AS spelling_count FROM repeated
        ) LEFT JOIN (
            SELECT spelling AS listed_as, max(frequency) AS frequency FROM frequencies
            WHERE spelling IN (SELECT listed_as FROM repeated) GROUP BY ALL
        ) USING (listed_as)
        WINDOW same AS (PARTITION BY word)
        QUALIFY place = 1
        UNION ALL
        SELECT word, spelling, count, tags, lookup, 1 FROM usable ANTI JOIN repeated USING (word)
    ) AS listed LEFT JOIN zipfs ON zipfs.word = lookup"""
#: Where nothing else tells spellings apart, the proper one has lost least: weiß, not weiss.
FULLEST = "levenshtein(spelling, lookup) DESC, spelling"


@dataclass(frozen=True)
class WordColumns:
    """SQL for the stored columns that are not the word itself, and for the rows that it reads."""

    weight: str
    zipf: str = "zipf"
    is_answer: str = "false"
    acceptance: str = "1"
    sources: str = "NULL"
    rows: str = "merged"

    def query(self) -> str:
        return f"""SELECT word, display, length(word) AS length, ({self.zipf})::DOUBLE AS zipf,
            ({self.weight})::DOUBLE AS weight, ({self.is_answer})::BOOLEAN AS is_answer,
            ({self.acceptance})::DOUBLE AS acceptance, ({self.sources})::VARCHAR AS sources
            FROM {self.rows}"""


class Forms(NamedTuple):
    """A batch's entries, a line each. One long text is far quicker to handle than many short."""

    spellings: str
    words: str
    originals: str | None = None
    listed_as: str | None = None
    lookups: str | None = None


@contextmanager
def staging_area() -> Iterator["Staging"]:
    try:
        with interruptible(), scratch_folder() as folder:
            settings = {
                "autoinstall_known_extensions": "false",
                "memory_limit": "350MB",
                "temp_directory": str(Path(folder, "spill")),
            }
            with duckdb.connect(config={**settings}) as scratch:
                yield Staging(scratch, Path(folder))
    except (OSError, duckdb.IOException, duckdb.OutOfMemoryException) as error:
        raise SolverError(
            Say.staging_failed(reason=str(error).splitlines()[0], folder=tempfile.gettempdir())
        ) from None


class Staging:
    def __init__(self, scratch: duckdb.DuckDBPyConnection, folder: Path) -> None:
        self.scratch, self.folder = scratch, folder
        scratch.execute("SET enable_progress_bar = false")
        scratch.execute(f"CREATE TABLE entries ({_ENTRY}); CREATE TABLE batch ({_ENTRY})")
        scratch.execute(
            "CREATE TABLE exported_rows (word TEXT, zipf DOUBLE, weight DOUBLE, is_answer BOOLEAN, "
            "acceptance DOUBLE, sources TEXT, edits TEXT);"
            # Where two rows have become one word, the first speaks for it.
            "CREATE VIEW exported AS FROM exported_rows "
            "QUALIFY row_number() OVER (PARTITION BY word ORDER BY rowid) = 1"
        )

    def value(self, query: str) -> Any:
        return self.scratch.execute(query).fetchall()[0][0]

    def add(self, file: int, batch: Batch, forms: Forms) -> None:
        counts = tidied(joined(batch.counts)) if batch.counts else None
        tags = joined(batch.tags) if batch.tags else None

        def unless(text: str | None, usual: str) -> str | None:
            """Most columns are the same as another in most lists, and splitting one takes time."""
            return None if text == usual else text

        values = [file, unless(forms.spellings, forms.words), forms.words, counts, tags]
        values += [unless(forms.originals, forms.words), unless(forms.listed_as, forms.spellings)]
        values += [unless(forms.lookups, forms.words)]
        self.scratch.execute("INSERT INTO batch VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values)
        self.scratch.execute(_SPLIT_BATCH)
        if batch.exported:
            self._add_exported(forms.words, batch.exported)

    def _add_exported(self, words: str, rows: Sequence[Exported]) -> None:
        columns = [
            joined(["" if value is None else str(value) for value in column])
            for column in zip(*rows, strict=True)
        ]
        cells = ", ".join([_SPLIT] * len(columns))
        self.scratch.execute(
            f"""INSERT INTO exported_rows
            SELECT nullif(COLUMNS(*), '') FROM (SELECT {_SPLIT}, {cells})""",
            [words, *columns],
        )

    def sort_out(self, language: Language, longest: int, counts: Mapping[int, str]) -> None:
        """Sorts the entries into `usable` and `skipped`. `counts` is SQL for each file's."""
        count = "".join(f"WHEN file = {file} THEN {sql} " for file, sql in counts.items())
        self.scratch.execute(
            f"CREATE TABLE sorted AS SELECT * EXCLUDE raw_count, {_REASON} AS reason, "
            f"CASE {count} WHEN false THEN 0::DOUBLE END AS count FROM entries",
            {"letters": f"[{re.escape(language.alphabet or 'a')}]+", "longest": longest},
        )
        self.scratch.execute(
            f"""DROP TABLE entries;
            CREATE TABLE answers AS FROM sorted WHERE file = {ANSWERS} AND reason IS NULL
                QUALIFY row_number() OVER (PARTITION BY word ORDER BY spelling, original) = 1;
            CREATE VIEW usable AS
                SELECT word, spelling, count, tags, original,
                       coalesce(listed_as, spelling) AS listed_as, coalesce(lookup, word) AS lookup
                FROM sorted WHERE file <> {ANSWERS} AND reason IS NULL"""
        )
        if self.value("SELECT count(*) FROM answers"):
            self.scratch.execute(
                "INSERT INTO sorted "
                "SELECT * REPLACE (0 AS file) FROM answers ANTI JOIN usable USING (word)"
            )

    def skipped_for_apostrophes(self) -> int:
        query = f"""SELECT count(*) FROM sorted
            WHERE reason = 'skipped_punctuation' AND file <> {ANSWERS}
            AND regexp_full_match(spelling, '[''’]?([\\pL\\pM]+[''’]?)+')"""
        return int(self.value(query))

    def skipped(self, *, answers: bool = False) -> list[Skipped]:
        which = f"FROM sorted WHERE (file = {ANSWERS}) = {answers}"
        reasons = self.scratch.execute(
            f"SELECT reason, count(*) {which} AND reason IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1"
        ).fetchall()
        examples = f"SELECT spelling[:40] {which} AND reason = ? AND spelling <> '' LIMIT 3"
        return [
            Skipped(
                getattr(Say, reason)(),
                count,
                [e for (e,) in self.scratch.execute(examples, [reason]).fetchall()],
            )
            for reason, count in reasons
        ]

    def add_frequencies(self, table: str, bands: Bands, language: Language) -> None:
        words = language.untiled(language.respelled(bands.text))
        self.scratch.execute(
            f"""CREATE TABLE {table} AS
            SELECT unnest(string_split(spellings, chr(9))) AS spelling,
                   unnest(string_split(words, chr(9))) AS word, 10 ** (-band / 100) AS frequency
            FROM (SELECT {_SPLIT} AS spellings, {_SPLIT} AS words, unnest(range(?)) AS band)
            WHERE spellings <> ''
            """,
            [bands.text, words, bands.text.count("\n") + 1],
        )

    def merge(self, bands: Bands, language: Language, ties: str = "spelling") -> None:
        """Makes `merged`: one row for each word, with its Zipf frequency over all spellings."""
        self.add_frequencies("frequencies", bands, language)
        self.scratch.execute(
            f"""CREATE TABLE zipfs AS
                SELECT word, log10(sum(frequency)) + 9 AS zipf FROM frequencies GROUP BY word;
            CREATE TABLE repeated AS FROM usable
                WHERE word IN (SELECT word FROM usable GROUP BY word HAVING count(*) > 1);
            {_MERGE.format(ties=ties)};
            CREATE TABLE touched AS
                SELECT word, coalesce(original, word) AS original FROM repeated
                UNION ALL SELECT word, original FROM usable ANTI JOIN repeated USING (word)
                WHERE original IS NOT NULL;
            DROP TABLE sorted"""
        )

    def touched(self) -> Iterator[str]:
        """The entries that may have been changed or merged, in groups that keep a word whole."""
        groups = self.value("SELECT count(*) FROM touched") // _GROUP + 1
        query = "SELECT string_agg(original, chr(10)) FROM touched WHERE hash(word) % ? = ?"
        for group in range(groups):
            if text := self.scratch.execute(query, [groups, group]).fetchall()[0][0]:
                yield text

    def written(self, columns: WordColumns, language: Language) -> Path:
        """The rows of `words` as a Parquet file, in the order that makes queries fast."""
        path, rows = self.folder / "words.parquet", columns.query()
        if language.stand_ins:
            self._spell_out(language)
            rows = f"""SELECT * REPLACE (string_split(tiles, chr(9)) AS tiles)
                FROM ({rows}) LEFT JOIN spelt USING (word)"""
        else:
            rows = f"SELECT *, NULL::VARCHAR[] AS tiles FROM ({rows})"
        self.scratch.execute(
            f"COPY ({rows} ORDER BY length, word) TO ? (FORMAT parquet, COMPRESSION uncompressed)",
            [str(path)],
        )
        return path

    def _spell_out(self, language: Language) -> None:
        """Makes `spelt`: the real tiles, with tabs between, of each word that has a stand-in."""
        query = f"SELECT word FROM merged WHERE regexp_matches(word, '[{STAND_IN_RANGE}]')"
        self.scratch.execute("CREATE TABLE spelt (word TEXT, tiles TEXT)")
        with self.scratch.cursor() as reader:
            reader.execute(query)
            while words := [word for (word,) in reader.fetchmany(_GROUP)]:
                tiles = language.written("\n".join(map("\t".join, words)))
                insert = f"INSERT INTO spelt SELECT {_SPLIT}, {_SPLIT}"
                self.scratch.execute(insert, ["\n".join(words), tiles])


def joined(texts: Sequence[str]) -> str:
    """The texts, a line each."""
    lines = "\n".join(texts)
    if lines.count("\n") >= len(texts):
        lines = "\n".join(text.replace("\n", " ") for text in texts)
    # JSON can hold half of a surrogate pair, which is not text that DuckDB takes.
    return lines if lines.isascii() else lines.encode(errors="replace").decode()
