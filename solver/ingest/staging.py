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
from typing import Any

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
from solver.messages.ingest import Say

#: The `file` of the entries that come from the file of answers.
ANSWERS = -1

_SPLIT = "unnest(string_split(?, chr(10)))"
# Splitting a stored text takes half the time of splitting a bound one.
_SPLIT_BATCH = """
    INSERT INTO entries
    SELECT file, trim(unnest(split(spelling, chr(10)))), trim(unnest(split(word, chr(10)))),
           unnest(split(raw_count, chr(10))), unnest(split(tags, chr(10)))
    FROM batch;
    CREATE OR REPLACE TABLE batch AS FROM entries LIMIT 0"""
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
        WHEN regexp_full_match(word, '[\\pL\\pM]+') THEN 'skipped_foreign'
        ELSE 'skipped_punctuation'
    END"""

# A word's display is its spelling with the highest count, or else the commonest in wordfreq.
_MERGE = """
    CREATE TABLE merged AS
    SELECT word, spelling AS display, total AS count, tags, round(zipf, 2) AS zipf
    FROM (
        SELECT word, spelling, sum(count) OVER same AS total,
               string_agg(tags, ' ') OVER same AS tags,
               row_number() OVER (
                   same ORDER BY spelling_count DESC NULLS LAST, frequency DESC NULLS LAST, spelling
               ) AS place
        FROM (
            SELECT *, sum(count) OVER (PARTITION BY word, spelling) AS spelling_count
            FROM usable SEMI JOIN repeated USING (word)
        ) LEFT JOIN (SELECT spelling, max(frequency) AS frequency FROM frequencies GROUP BY ALL)
            USING (spelling)
        WINDOW same AS (PARTITION BY word)
        QUALIFY place = 1
        UNION ALL
        SELECT word, spelling, count, tags, 1 FROM usable ANTI JOIN repeated USING (word)
    ) LEFT JOIN zipfs USING (word)"""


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
        columns = "file SMALLINT, spelling TEXT, word TEXT, raw_count TEXT, tags TEXT"
        scratch.execute(f"CREATE TABLE entries ({columns}); CREATE TABLE batch ({columns})")
        scratch.execute(
            "CREATE TABLE exported_rows (word TEXT, zipf DOUBLE, weight DOUBLE, is_answer BOOLEAN, "
            "acceptance DOUBLE, sources TEXT, edits TEXT);"
            # Where two rows have become one word, the first speaks for it.
            "CREATE VIEW exported AS FROM exported_rows "
            "QUALIFY row_number() OVER (PARTITION BY word ORDER BY rowid) = 1"
        )

    def value(self, query: str) -> Any:
        return self.scratch.execute(query).fetchall()[0][0]

    def add(self, file: int, batch: Batch, language: Language) -> None:
        # Normalising one long text is many times faster than normalising each entry.
        spellings = language.spelling(_joined([text.strip() for text in batch.texts]))
        counts = tidied(_joined(batch.counts)) if batch.counts else None
        tags = _joined(batch.tags) if batch.tags else None
        words = language.folded(spellings)
        values = [file, spellings, words, counts, tags]
        self.scratch.execute("INSERT INTO batch VALUES (?, ?, ?, ?, ?)", values)
        self.scratch.execute(_SPLIT_BATCH)
        if batch.exported:
            self._add_exported(words, batch.exported)

    def _add_exported(self, words: str, rows: Sequence[Exported]) -> None:
        columns = [
            _joined(["" if value is None else str(value) for value in column])
            for column in zip(*rows, strict=True)
        ]
        cells = ", ".join([_SPLIT] * len(columns))
        self.scratch.execute(
            f"""INSERT INTO exported_rows
            SELECT nullif(trim(COLUMNS(*)), '') FROM (SELECT {_SPLIT}, {cells})""",
            [words, *columns],
        )

    def sort_out(self, language: Language, longest: int, counts: Mapping[int, str]) -> None:
        """Sorts the entries into `usable` and `skipped`. `counts` is SQL for each file's."""
        count = "".join(f"WHEN file = {file} THEN {sql} " for file, sql in counts.items())
        self.scratch.execute(
            f"CREATE TABLE sorted AS SELECT file, spelling, word, tags, {_REASON} AS reason, "
            f"CASE {count} WHEN false THEN 0::DOUBLE END AS count FROM entries",
            {"letters": f"[{re.escape(language.alphabet or 'a')}]+", "longest": longest},
        )
        self.scratch.execute(
            f"""DROP TABLE entries;
            CREATE TABLE answers AS SELECT word, min(spelling) AS spelling FROM sorted
                WHERE file = {ANSWERS} AND reason IS NULL GROUP BY word;
            CREATE VIEW listed AS FROM sorted WHERE file <> {ANSWERS} AND reason IS NULL;
            INSERT INTO sorted (file, word, spelling)
                SELECT 0, word, spelling FROM answers ANTI JOIN listed USING (word);
            CREATE VIEW usable AS SELECT word, spelling, count, tags FROM listed"""
        )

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
        spellings = "\n".join(map("\t".join, bands))
        self.scratch.execute(
            f"""CREATE TABLE {table} AS
            SELECT unnest(string_split(spellings, chr(9))) AS spelling,
                   unnest(string_split(words, chr(9))) AS word, 10 ** (-band / 100) AS frequency
            FROM (SELECT {_SPLIT} AS spellings, {_SPLIT} AS words, unnest(range(?)) AS band)
            WHERE spellings <> ''
            """,
            [spellings, language.folded(spellings), len(bands)],
        )

    def merge(self, bands: Bands, language: Language) -> None:
        """Makes `merged`: one row for each word, with its Zipf frequency over all spellings."""
        self.add_frequencies("frequencies", bands, language)
        self.scratch.execute(
            f"""CREATE TABLE zipfs AS
                SELECT word, log10(sum(frequency)) + 9 AS zipf FROM frequencies GROUP BY word;
            CREATE TABLE repeated AS SELECT word FROM usable GROUP BY word HAVING count(*) > 1;
            {_MERGE};
            DROP TABLE sorted"""
        )

    def written(self, columns: WordColumns) -> Path:
        """The rows of `words` as a Parquet file, in the order that makes queries fast."""
        path = self.folder / "words.parquet"
        self.scratch.execute(
            f"COPY ({columns.query()} ORDER BY length, word) TO ? (FORMAT parquet)",
            [str(path)],
        )
        return path


def _joined(texts: Sequence[str]) -> str:
    joined = "\n".join(texts)
    if joined.count("\n") >= len(texts):
        joined = "\n".join(text.replace("\n", " ") for text in texts)
    # JSON can hold half of a surrogate pair, which is not text that DuckDB takes.
    return joined.encode(errors="replace").decode()
