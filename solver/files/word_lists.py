"""Lists that are used at once and not stored: a benchmark's secrets, past answers, a category."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from solver.db.dictionaries import Dictionary
from solver.errors import SolverError
from solver.files.advice import best_query, refusal
from solver.files.columns import PHRASE_NAMES, WORD_NAMES, is_word, plain_name
from solver.files.opening import opened, scratch_folder
from solver.files.options import PLAIN, Listed, Options
from solver.files.query import Queried
from solver.files.reading import read_files
from solver.files.sources import Source, as_text
from solver.language import Language
from solver.language.profile import MAX_WORD_LENGTH
from solver.messages import bench, database, ingest

_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_DATE = re.compile(r"(?<![\d.])(\d{4}|\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d?)(?!\d)")
#: Where the year, the month and the day stand.
_ORDERS = ((0, 1, 2), (2, 1, 0), (2, 0, 1))


class Answer(NamedTuple):
    word: str
    day: date | None


def read_phrases(file: Listed, language: Language, options: Options = PLAIN) -> list[str]:
    """The distinct entries, spelt as the file has them. In plain text, a line is one entry.

    Phrases, digits and punctuation are kept whole, and nothing is normalised or checked.
    """
    with scratch_folder() as folder:
        rows = _phrases(opened(file, Path(folder), options.member), language, options, Path(folder))
    return list(dict.fromkeys(phrase for phrase, _ in rows))


def _phrases(
    source: Source, language: Language, options: Options, scratch: Path
) -> list[tuple[str, str]]:
    """Each entry, with the text of its whole row."""
    options = replace(options, uniform=True)
    [(name, entries)] = read_files([source], language, options, scratch, phrases=True)
    rows = [
        (" ".join(text.split()), " ".join(row))
        for batch in entries.batches
        for text, row in zip(batch.texts, batch.rows or zip(batch.texts), strict=True)
        if text.strip()
    ]
    # In a table, unlike plain text, a lone column is likely to have a header.
    is_lone_column = not entries.column and Path(name).suffix.lower() in _TABLE_SUFFIXES
    if is_lone_column and rows and plain_name(rows[0][0]) in WORD_NAMES | PHRASE_NAMES:
        del rows[0]
    if not rows:
        raise SolverError(ingest.Say.no_words(file=name))
    return rows


def read_answers(
    file: Listed, dictionary: Dictionary, options: Options = PLAIN
) -> tuple[list[Answer], list[str]]:
    """A list's past answers, in order and with repeats; and its pieces that are no word or date."""
    language = dictionary.profile

    def spells(piece: str) -> bool:
        return len(piece) <= MAX_WORD_LENGTH and language.spells_a_word(language.spelling(piece))

    with scratch_folder() as folder:
        source = opened(file, Path(folder), options.member)
        rows = _phrases(source, language, options, Path(folder))
        pieces = [re.findall(r"[^\s,;:]+", _DATE.sub(" ", phrase)) for phrase, _ in rows]
        words = [list(filter(spells, each)) for each in pieces]
        if not options.query and _is_prose(words, language):
            text = as_text(source, language, options.encoding) if source.is_text else None
            queried = Queried(source, text, language, options, Path(folder))
            raise refusal(queried, best_query(queried))
    days = _days([row for _, row in rows])
    answers = [Answer(word, day) for each, day in zip(words, days, strict=True) for word in each]
    if not answers:
        raise SolverError(database.Say.no_word_in_file(dictionary=dictionary.name))
    return answers, [piece for each in pieces for piece in each if not spells(piece)]


def _is_prose(lines: Sequence[list[str]], language: Language) -> bool:
    """One game's answers have one length, and none is in most of the lines."""
    if len(lines := [line for line in lines if line]) < 2:
        return False
    mixed = sum(len({len(language.normalise(word)) for word in line}) > 1 for line in lines)
    repeats = Counter(word.lower() for line in lines for word in set(line))
    return 2 * mixed > len(lines) or max(repeats.values()) > max(2, len(lines) / 2)


def _days(rows: Sequence[str]) -> list[date | None]:
    """The whole list decides what 01/02/2024 means. Where it cannot, no row has a date."""
    found = [_DATE.search(row) for row in rows]
    readings = set()
    for order in _ORDERS:
        with suppress(ValueError):
            readings.add(tuple(match and _day(match, order) for match in found))
    return list(readings.pop()) if len(readings) == 1 else [None] * len(rows)


def _day(match: re.Match[str], order: Sequence[int]) -> date:
    year, month, day = (match.group(1, 3, 4)[at] for at in order)
    if len(year) < 4:
        raise ValueError
    return date(int(year), int(month), int(day))


def read_word_groups(
    file: Listed, language: Language, size: int = 1, options: Options = PLAIN
) -> list[tuple[str, ...]]:
    """Each line's words if every line has `size` of them; else each distinct entry alone.

    Entries are normalised but not checked, so that the caller can say what it left out.
    """
    options = replace(options, uniform=True)
    if size > 1 and not (isinstance(file, str | PathLike) or hasattr(file, "columns")):
        file = [" ".join(map(str, x)) if isinstance(x, list | tuple) else x for x in file]
    with scratch_folder() as folder:
        source = opened(file, Path(folder), options.member)
        if size > 1:
            lines = _lines(source, language, options, Path(folder))
            if groups := _groups_of(size, lines, source.name):
                return [tuple(map(language.normalise, line)) for line in groups]
        words = {
            (language.normalise(text),): None
            for _, entries in read_files([source], language, options, Path(folder))
            for batch in entries.batches
            for text in batch.texts
        }
    if not words:
        raise SolverError(ingest.Say.no_words(file=source.name))
    return list(words)


def _lines(source: Source, language: Language, options: Options, scratch: Path) -> Iterator[str]:
    """A text's own lines, unless the options or the format say where the entries are."""
    with suppress(SolverError):  # The reader of single words will say what is wrong.
        text = as_text(source, language, options.encoding) if source.is_text else None
        if text and not (options.column or options.query or text.head().startswith("[")):
            yield from (line for block in text.line_blocks() for line in block.split("\n"))
        else:
            yield from (phrase for phrase, _ in _phrases(source, language, options, scratch))


def _groups_of(size: int, lines: Iterator[str], name: str) -> list[list[str]]:
    groups = [line.replace(",", " ").split() for line in lines if line.strip(", \t")]
    grouped = [line for line in groups if len(line) > 1 and all(map(is_word, line))]
    if 2 * len(grouped) <= len(groups) or max(map(len, grouped)) > 32:
        return []
    for line in groups:
        if len(line) != size:
            told = bench.Say.secrets_in_a_line
            raise SolverError(told(line=" ".join(line), file=name, count=len(line), boards=size))
    return groups
