"""Entries to rows, in a scratch DuckDB.

The user's database is not touched until the rows are ready, so it is locked only briefly,
and a failure here cannot harm it.
"""

import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from solver.errors import SolverError
from solver.ingest.counts import tidied
from solver.ingest.entries import Batch
from solver.ingest.frequencies import Bands
from solver.ingest.report import Skipped
from solver.language import Language
from solver.language.profile import MAX_WORD_LENGTH

#: The `file` of the entries that come from --answers.
ANSWERS = -1

_SPLIT = "unnest(string_split(?, chr(10)))"
# Splitting a stored text takes half the time of splitting a bound one.
_SPLIT_BATCH = """
    INSERT INTO entries
    SELECT file, trim(unnest(split(spelling, chr(10)))), trim(unnest(split(word, chr(10)))),
           unnest(split(raw_count, chr(10))), unnest(split(details, chr(10)))
    FROM batch;
    CREATE OR REPLACE TABLE batch AS FROM entries LIMIT 0"""
_REASON = f"""
    CASE
        WHEN regexp_full_match(word, $letters) THEN CASE
            WHEN length(word) > {MAX_WORD_LENGTH} THEN 'over {MAX_WORD_LENGTH} letters'
            WHEN length(word) > $longest THEN 'longer than --length'
        END
        WHEN word = '' THEN 'empty cells'
        WHEN regexp_matches(word, '[\\s\\pZ]') THEN 'phrases'
        WHEN regexp_matches(word, '\\p{{Pd}}') THEN 'hyphens'
        WHEN regexp_matches(word, '\\pN') THEN 'digits'
        WHEN regexp_full_match(word, '[\\pL\\pM]+') THEN 'foreign letters'
        ELSE 'punctuation'
    END"""

# A word's display is its spelling with the highest count, or else the commonest in wordfreq.
_MERGE = """
    CREATE TABLE merged AS
    SELECT word, spelling AS display, total AS count, details, round(zipf, 2) AS zipf
    FROM (
        SELECT word, spelling, sum(count) OVER same AS total,
               string_agg(details, chr(9)) OVER same AS details,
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
        SELECT word, spelling, count, details, 1 FROM usable ANTI JOIN repeated USING (word)
    ) LEFT JOIN zipfs USING (word)"""


@contextmanager
def staging_area() -> Iterator["Staging"]:
    try:
        with tempfile.TemporaryDirectory(prefix="word-solver-") as folder:
            settings = {
                "autoinstall_known_extensions": "false",
                "memory_limit": "350MB",
                "temp_directory": str(Path(folder, "spill")),
            }
            with duckdb.connect(config={**settings}) as scratch:
                yield Staging(scratch, Path(folder))
    except (OSError, duckdb.IOException, duckdb.OutOfMemoryException) as error:
        raise SolverError(
            f"The words could not be prepared, so nothing changed: {str(error).splitlines()[0]}. "
            f"If {tempfile.gettempdir()} is full, free some disk space or set TMPDIR."
        ) from None
    except RuntimeError as error:
        if "interrupted" in str(error):
            raise KeyboardInterrupt from None
        raise


class Staging:
    def __init__(self, scratch: duckdb.DuckDBPyConnection, folder: Path) -> None:
        self.scratch, self.folder = scratch, folder
        scratch.execute("SET enable_progress_bar = false")
        columns = "file SMALLINT, spelling TEXT, word TEXT, raw_count TEXT, details TEXT"
        scratch.execute(f"CREATE TABLE entries ({columns}); CREATE TABLE batch ({columns})")

    def value(self, query: str) -> Any:
        return self.scratch.execute(query).fetchall()[0][0]

    def add(self, file: int, batch: Batch, language: Language) -> None:
        # Normalising one long text is many times faster than normalising each entry.
        spellings = language.spelling(_joined([text.strip() for text in batch.texts]))
        counts = tidied(_joined(batch.counts)) if batch.counts else None
        details = _joined(batch.details) if batch.details else None
        values = [file, spellings, language.folded(spellings), counts, details]
        self.scratch.execute("INSERT INTO batch VALUES (?, ?, ?, ?, ?)", values)
        self.scratch.execute(_SPLIT_BATCH)

    def sort_out(self, language: Language, longest: int, counts: Mapping[int, str]) -> None:
        """Sorts the entries into `usable` and `skipped`. `counts` is SQL for each file's."""
        count = "".join(f"WHEN file = {file} THEN {sql} " for file, sql in counts.items())
        self.scratch.execute(
            f"CREATE TABLE sorted AS SELECT file, spelling, word, details, {_REASON} AS reason, "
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
            CREATE VIEW usable AS SELECT word, spelling, count, details FROM listed"""
        )

    def skipped(self, *, answers: bool = False) -> list[Skipped]:
        which = f"FROM sorted WHERE (file = {ANSWERS}) = {answers}"
        reasons = self.scratch.execute(
            f"SELECT reason, count(*) {which} AND reason IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1"
        ).fetchall()
        examples = f"SELECT spelling[:40] {which} AND reason = ? AND spelling <> '' LIMIT 3"
        return [
            Skipped(
                reason, count, [e for (e,) in self.scratch.execute(examples, [reason]).fetchall()]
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

    def written(self, columns: str, rows: str = "merged") -> Path:
        """The rows of `words` as a Parquet file, in the order that makes queries fast."""
        path = self.folder / "words.parquet"
        self.scratch.execute(
            f"COPY (SELECT word, display, length(word) AS length, {columns} FROM {rows} "
            "ORDER BY length, word) TO ? (FORMAT parquet)",
            [str(path)],
        )
        return path


def _joined(texts: Sequence[str]) -> str:
    joined = "\n".join(texts)
    if joined.count("\n") >= len(texts):
        joined = "\n".join(text.replace("\n", " ") for text in texts)
    # JSON can hold half of a surrogate pair, which is not text that DuckDB takes.
    return joined.encode(errors="replace").decode()
