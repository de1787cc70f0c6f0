"""Lists that are used at once and not stored: a benchmark's secrets, past answers, a category."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Sized
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from solver.db.file.sql_text import literal
from solver.errors import SolverError
from solver.files.advice import best_query, refusal
from solver.files.columns import ENTRY_NAMES, GAME_NAMES, identifier, is_word, plain_name
from solver.files.days import DATE, readings_of
from solver.files.entries import Entries
from solver.files.opening import opened, scratch_folder
from solver.files.options import Listed, Reading
from solver.files.query import Queried
from solver.files.reading import read_files, read_second
from solver.files.sources import Source, check_most_can_be_spelt
from solver.language import Language
from solver.language.profile import MAX_WORD_LENGTH
from solver.messages import bench, database, files, ingest

#: No game that people play has more guesses than this, or one of these numbers of boards.
_MOST_GUESSES, _NO_BOARDS = 13, (3, 5, 6)


class Answer(NamedTuple):
    word: str
    day: date | None


def read_phrases(file: Listed, language: Language, reading: Reading) -> list[str]:
    """The distinct entries, spelt as the file has them. In plain text, a line is one entry.

    Phrases, digits and punctuation are kept whole, and nothing is normalised or checked.
    """
    with scratch_folder() as folder:
        return list(dict.fromkeys(text for text, _ in _phrases(file, language, reading, folder)))


def _phrases(
    file: Listed | Source, language: Language, reading: Reading, scratch: Path
) -> list[tuple[str, str]]:
    """Each entry, with the text of its whole row."""
    [(name, entries)] = read_files([file], language, reading, scratch, phrases=True)
    rows = [
        (" ".join(text.split()), " ".join(row))
        for batch in entries.batches
        for text, row in zip(batch.texts, batch.rows or zip(batch.texts), strict=True)
        if text.strip()
    ]
    if not rows:
        raise SolverError(ingest.Say.no_words(file=name))
    return rows


def read_answers(
    file: Listed, language: Language, reading: Reading
) -> tuple[list[Answer], list[str]]:
    """A list's past answers, in order and with repeats; and its pieces that are no word or date."""
    spells = partial(_is_playable, language=language)
    with scratch_folder() as folder:
        queried = Queried.of(file, language, reading, folder)
        rows, name = _phrases(queried.source, language, reading, folder), queried.source.name
        lines = _without_headings([text for text, _ in rows])
        pieces = [_pieces(line) for line in lines]
        words = [list(filter(spells, each)) for each in pieces]
        if not reading.get("query"):
            _check_one_game(queried)
            if _is_prose(words, language):
                raise refusal(queried, best_query(queried))
            if all(text == " ".join(row.split()) for text, row in rows):
                _check_not_a_log(queried, spells)
    readings = readings_of([row for _, row in rows])
    days = readings[0] if len(readings) == 1 else (None,) * len(rows)
    answers = [Answer(word, day) for each, day in zip(words, days, strict=True) for word in each]
    others = [piece for each in pieces for piece in each if not spells(piece)]
    _check_spelt(answers, others, name, language)
    return answers, others + [text for (text, _), line in zip(rows, lines, strict=True) if not line]


def _pieces(line: str) -> list[str]:
    return re.findall(r"[^\s,;:]+", DATE.sub(" ", line))


def _without_headings(lines: Sequence[str]) -> list[str]:
    """A line such as `May 3` is blanked where it stands over words that have no number."""
    numbered = [bool(re.search(r"\b\d", DATE.sub("", line))) for line in lines]
    over_words = [bool(re.fullmatch(r"\D+", line)) for line in lines[1:]] + [False]
    return ["" if a and b else x for x, a, b in zip(lines, numbered, over_words, strict=True)]


def _is_prose(lines: Sequence[list[str]], language: Language) -> bool:
    """One game's answers have one length, and none is in most of the lines."""
    if len(lines := [line for line in lines if line]) < 2:
        return False
    mixed = sum(len({len(language.normalise(word)) for word in line}) > 1 for line in lines)
    repeats = Counter(word.lower() for line in lines for word in set(line))
    return 2 * mixed > len(lines) or max(repeats.values()) > max(2, len(lines) / 2)


def _check_one_game(file: Queried) -> None:
    """A column for the game may also hold its numbers, or titles such as Wordle 812."""
    table = file.table(phrases=True)
    header = list(table.header or ())
    at = next((at for at, name in enumerate(header) if plain_name(name) in GAME_NAMES), None)
    if at is None:
        return
    named = ("".join(row[at : at + 1]) for row in table.rows)
    games = [*{x.lower().strip(): x for x in named if not re.search(r"\d\d|^\d*$", x)}.values()]
    if len(games) > 1:
        words = next((name for name in header if plain_name(name) in ENTRY_NAMES), header[-1])
        query = f"SELECT *, {identifier(words)} AS word FROM file WHERE {identifier(header[at])} = "
        query += literal(games[0])
        raise SolverError(
            files.Say.several_games(file=file.source.name, games=games[:5], query=query)
        )


def _check_not_a_log(file: Queried, spells: Callable[[str], bool]) -> None:
    """Every day has as many answers, while a day's guesses are a few, and vary in number."""
    if not file.text or file.document is not None:
        return
    lines = [line for block in file.text.line_blocks() for line in block.split("\n")]
    days: list[list[str]] = [[]]
    for line, words in zip(lines, _without_headings(lines), strict=True):
        if not line.strip() or re.search(r"\b\d", line):
            days.append([])
        days[-1] += filter(spells, _pieces(words))
    sizes = sorted(len(day) for day in days if day)
    are_few = len(sizes) > 1 and sizes[(len(sizes) - 1) // 2] > 1 and sizes[-1] <= _MOST_GUESSES
    if are_few and (sizes[0] < sizes[-1] or sizes[0] in _NO_BOARDS):
        example = next(day for day in days if len(day) > 1)
        raise SolverError(files.Say.log_of_games(file=file.source.name, words=example))


def read_word_groups(
    file: Listed, language: Language, size: int, reading: Reading
) -> list[tuple[str, ...]]:
    """Each row's words if every row has `size` of them; else each distinct entry alone.

    Entries are normalised but not checked, so that the caller can say what it left out.
    """
    with scratch_folder() as folder:
        source = opened(file, folder, reading.get("member"))
        rows = _rows(source, language, reading, folder)
        if size > 1 and (groups := _groups_of(size, rows, source.name)):
            return [tuple(map(language.normalise, row)) for row in groups]
        [(name, entries)] = read_files([source], language, reading, folder)
        return list(zip(_distinct(name, entries, language)))


def read_words(file: Listed, language: Language, reading: Reading) -> tuple[list[str], list[str]]:
    """A list's words, as it spells them; and its other entries. A phrase is not split."""
    with scratch_folder() as folder:
        [(name, entries)] = read_files([file], language, reading, folder)
        texts = dict.fromkeys(text.strip() for batch in entries.batches for text in batch.texts)
    spelt = {text: _is_playable(text, language) for text in filter(None, texts)}
    words, others = ([text for text in spelt if spelt[text] is kind] for kind in (True, False))
    _check_spelt(words, others, name, language)
    return words, others


def _is_playable(text: str, language: Language) -> bool:
    return len(text) <= MAX_WORD_LENGTH and language.spells_a_word(language.spelling(text))


def _check_spelt(words: Sized, others: Sequence[str], name: str, language: Language) -> None:
    if not words:
        raise SolverError(database.Say.no_word_in_file(language=language.code))
    foreign = [piece for piece in others if not piece.isascii() and any(map(str.isalpha, piece))]
    check_most_can_be_spelt(len(foreign), len(words) + len(others), foreign, name, language)


def read_second_words(file: Listed, language: Language, reading: Reading) -> list[str]:
    with scratch_folder() as folder:
        return _distinct(*read_second(file, language, reading, folder), language)


def _distinct(name: str, entries: Entries, language: Language) -> list[str]:
    texts = (text for batch in entries.batches for text in batch.texts)
    if not (words := list(dict.fromkeys(map(language.normalise, texts)))):
        raise SolverError(ingest.Say.no_words(file=name))
    return words


def _rows(source: Source, language: Language, reading: Reading, scratch: Path) -> Iterator[str]:
    """Whole rows, unless the options say where the entries are."""
    with suppress(SolverError):  # The reader of single words will say what is wrong.
        if reading.get("column") or reading.get("query"):
            yield from (text for text, _ in _phrases(source, language, reading, scratch))
        else:
            table = Queried.of(source, language, reading, scratch).table(phrases=True)
            yield from map(" ".join, table.rows)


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
