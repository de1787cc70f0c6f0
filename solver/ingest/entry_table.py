"""A user's entries in the staging area: taking them in, and sorting out those that are words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from solver.files.entries import Batch, Exported
from solver.files.numbers import tidied
from solver.ingest.report import Skipped
from solver.ingest.staging import GROUP, LINES, Staging
from solver.language import Language
from solver.language.profile import MAX_WORD_LENGTH
from solver.language.tiles import STAND_IN_RANGE
from solver.messages.ingest import Say

#: The `file` of the entries that come from the file of answers.
ANSWERS = -1

# `original` is the file's own text. It, `listed_as` and `lookup` are NULL unless they are news.
_TABLES = """
    CREATE TABLE entries (
        file SMALLINT, spelling TEXT, word TEXT, raw_count TEXT,
        original TEXT, listed_as TEXT, lookup TEXT, tag TEXT
    );
    CREATE TABLE batch AS FROM entries;
    CREATE TABLE exported_rows (
        word TEXT, zipf DOUBLE, weight DOUBLE, is_answer BOOLEAN, acceptance DOUBLE,
        sources TEXT, edits TEXT
    );
    -- Where two rows have become one word, the first speaks for it.
    CREATE VIEW exported AS FROM exported_rows
    QUALIFY row_number() OVER (PARTITION BY word ORDER BY rowid) = 1"""
# Splitting a stored text takes half the time of splitting a bound one.
_SPLIT_BATCH = """
    INSERT INTO entries
    SELECT * REPLACE (coalesce(spelling, word) AS spelling, nullif(original, word) AS original)
    FROM (SELECT file, unnest(split(COLUMNS(* EXCLUDE file), chr(10))) FROM batch);
    CREATE OR REPLACE TABLE batch AS FROM entries LIMIT 0"""
# Each reason is the code of a message.
_SKIPPED = f"""
    CREATE TABLE skipped AS SELECT rowid AS place, file, spelling, word, CASE
        WHEN regexp_full_match(word, $letters) THEN
            if(length(word) > {MAX_WORD_LENGTH}, 'skipped_too_long', 'skipped_by_length')
        WHEN word = '' THEN 'skipped_empty'
        WHEN regexp_matches(word, '[\\s\\pZ]') THEN 'skipped_phrase'
        WHEN regexp_matches(word, '\\p{{Pd}}') THEN 'skipped_hyphen'
        WHEN regexp_matches(word, '\\pN') THEN 'skipped_digit'
        WHEN regexp_full_match(word, '[\\pL\\pM{STAND_IN_RANGE}]+') THEN 'skipped_foreign'
        ELSE 'skipped_punctuation'
    END AS reason
    FROM entries WHERE length(word) > $longest OR NOT regexp_full_match(word, $letters)"""
_ANSWERS = f"""
    CREATE TABLE answers AS FROM entries WHERE file = {ANSWERS}
    QUALIFY row_number() OVER (PARTITION BY word ORDER BY spelling, original) = 1;
    DELETE FROM entries WHERE file = {ANSWERS};
    INSERT INTO entries SELECT * FROM answers ANTI JOIN entries USING (word)"""
# ^ before a tag marks a capital, but one that the game keeps is a letter like any other.
_TAG = r"""if(NOT contains(spelling, regexp_extract(original, '\p{Lu}')),
    regexp_replace(coalesce(tag, 'word'), '(^| )(stem|form|word)', '\1^\2', 'g'),
    coalesce(tag, 'word'))"""
_TOUCHED = """
    CREATE TABLE touched AS
    SELECT word, coalesce(original, word) AS original FROM repeated
    UNION ALL
    SELECT word, original FROM usable ANTI JOIN repeated USING (word) WHERE original IS NOT NULL"""


class Forms(NamedTuple):
    """A batch's entries, a line each. One long text is far quicker to handle than many short."""

    originals: str
    spellings: str
    words: str
    #: The spellings and the words as wordfreq writes them.
    listed_as: str
    lookups: str


class EntryTable:
    def __init__(self, staging: Staging) -> None:
        self._staging, self._scratch = staging, staging.scratch
        self._scratch.execute(_TABLES)

    def add(self, file: int, batch: Batch, forms: Forms) -> None:
        def unless(text: str, usual: str) -> str | None:
            """In most lists most forms are the same, and splitting each one takes time."""
            return None if text == usual else text

        counts, words = tidied(joined(batch.counts)) if batch.counts else None, forms.words
        self._scratch.execute(
            "INSERT INTO batch VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [
                *(file, unless(forms.spellings, words), words, counts),
                *(unless(forms.originals, words), unless(forms.listed_as, forms.spellings)),
                unless(forms.lookups, words),
                joined(batch.tags) if batch.tags else None,
            ],
        )
        self._scratch.execute(_SPLIT_BATCH)
        if batch.exported:
            self._add_exported(words, batch.exported)

    def _add_exported(self, words: str, rows: Sequence[Exported]) -> None:
        columns = [
            joined(["" if value is None else str(value) for value in column])
            for column in zip(*rows, strict=True)
        ]
        cells = ", ".join([LINES] * (1 + len(columns)))
        self._scratch.execute(
            f"INSERT INTO exported_rows SELECT nullif(COLUMNS(*), '') FROM (SELECT {cells})",
            [words, *columns],
        )

    def sort_out(self, language: Language, longest: int, counts: Mapping[int, str]) -> None:
        """Sorts the entries into `usable` and `skipped`. `counts` is SQL for each file's."""
        self._scratch.execute(_SKIPPED, {"letters": _letters(language), "longest": longest})
        self._scratch.execute("DELETE FROM entries WHERE rowid IN (SELECT place FROM skipped)")
        count = "".join(f"WHEN file = {file} THEN {sql} " for file, sql in counts.items())
        # Counts are slow to read, so that is done once. Without them, nothing need be copied.
        self._scratch.execute(
            f"""{_ANSWERS};
            CREATE {"TABLE" if counts else "VIEW"} usable AS
            SELECT word, spelling, original, {_TAG} AS tags,
                   CASE {count} WHEN false THEN 0::DOUBLE END AS count,
                   coalesce(listed_as, spelling) AS listed_as, coalesce(lookup, word) AS lookup
            FROM entries"""
        )

    def skipped(self, *, answers: bool = False) -> list[Skipped]:
        rows = self._scratch.execute(
            f"""SELECT reason, count(*), min_by(spelling[:40], place, 3) FILTER (spelling <> '')
            FROM skipped WHERE (file = {ANSWERS}) = {answers} GROUP BY 1 ORDER BY 2 DESC, 1"""
        ).fetchall()
        return [
            Skipped(getattr(Say, why)(), count, examples or []) for why, count, examples in rows
        ]

    def foreign(self, language: Language) -> tuple[int, list[str]]:
        """How many entries have a letter that the alphabet lacks, or a misread one; and a few."""
        query = r"""SELECT count(*), min_by(spelling[:40], place, 3) FROM skipped
            WHERE regexp_matches(translate(word, ?, ''), '\pL|[^\x00-\x7f\pZ\p{Pd}’]')"""
        count, examples = self._scratch.execute(query, [language.alphabet]).fetchall()[0]
        return count, examples or []

    def skipped_for_apostrophes(self, language: Language) -> int:
        query = f"""SELECT count(*) FROM skipped
            WHERE reason = 'skipped_punctuation' AND file <> {ANSWERS}
            AND regexp_full_match(translate(word, '''’', ''), ?)"""
        return int(self._scratch.execute(query, [_letters(language)]).fetchall()[0][0])

    def touched(self) -> Iterator[str]:
        """The entries that may have been changed or merged, in groups that keep a word whole.

        The entries are let go of afterwards, to make room for sorting the words.
        """
        self._scratch.execute(f"{_TOUCHED}; DROP TABLE entries")
        groups = self._staging.value("SELECT count(*) FROM touched") // GROUP + 1
        query = "SELECT string_agg(original, chr(10)) FROM touched WHERE hash(word) % ? = ?"
        for group in range(groups):
            if text := self._scratch.execute(query, [groups, group]).fetchall()[0][0]:
                yield text


def _letters(language: Language) -> str:
    return f"[{re.escape(language.alphabet or 'a')}]+"


def joined(texts: Sequence[str]) -> str:
    """The texts, a line each."""
    lines = "\n".join(texts)
    if lines.count("\n") >= len(texts):
        lines = "\n".join(text.replace("\n", " ") for text in texts)
    # JSON can hold half of a surrogate pair, which is not text that DuckDB takes.
    return lines if lines.isascii() else lines.encode(errors="replace").decode()
