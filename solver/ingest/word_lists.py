"""Files that are used at once and not stored: a benchmark's secrets, or a table for a query."""

import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import chain, dropwhile
from pathlib import Path

from solver.db.dictionaries import Dictionary
from solver.db.file.sandbox import OwnTable
from solver.errors import SolverError, UsageError
from solver.ingest.columns import PHRASE_NAMES, WORD_NAMES, is_word, plain_name
from solver.ingest.options import Options
from solver.ingest.reading import read_files
from solver.ingest.sources import Source, as_text, opened, scratch_folder
from solver.language import Language
from solver.language.profile import MAX_WORD_LENGTH
from solver.messages import bench, database, ingest
from solver.messages.sql import Say
from solver.progress import Progress
from solver.resources import FilePath

_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


def read_phrases(file: FilePath, language: Language) -> list[str]:
    """The distinct entries, spelt as the file has them. In plain text, a line is one entry.

    Phrases, digits and punctuation are kept whole, and nothing is normalised or checked.
    """
    with scratch_folder() as folder:
        options = Options(uniform=True)
        [(name, entries)] = read_files([file], language, options, Path(folder), phrases=True)
        texts = (" ".join(text.split()) for batch in entries.batches for text in batch.texts)
        phrases = list(dict.fromkeys(filter(None, texts)))
    # Nothing here can name a column, so the only one of a table must show its header itself.
    is_lone_column = not entries.column and Path(name).suffix.lower() in _TABLE_SUFFIXES
    if is_lone_column and phrases and plain_name(phrases[0]) in WORD_NAMES | PHRASE_NAMES:
        del phrases[0]
    if not phrases:
        raise SolverError(ingest.Say.no_words(file=name))
    return phrases


def read_answers(file: FilePath, dictionary: Dictionary) -> tuple[list[str], list[str]]:
    """The words of a list of past answers, and its other pieces of text, such as dates."""
    language, words, others = dictionary.profile, list[str](), list[str]()
    for piece in re.findall(r"[^\s,;:]+", " ".join(read_phrases(file, language))):
        is_word = len(piece) <= MAX_WORD_LENGTH and language.spells_a_word(language.spelling(piece))
        (words if is_word else others).append(piece)
    if not words:
        raise SolverError(database.Say.no_word_in_file(dictionary=dictionary.name))
    return words, others


def read_word_groups(file: FilePath, language: Language, size: int = 1) -> list[tuple[str, ...]]:
    """Each line's words if every line has `size` of them; else each distinct entry alone.

    Entries are normalised but not checked, so that the caller can say what it left out.
    """
    with scratch_folder() as folder:
        source = opened(file, Path(folder))
        if size > 1 and (groups := _lines_of(size, source, language)):
            return groups
        # Stdin can be read only once, so it is read again from its copy.
        again = file if source.path == source.given else source.path
        words = {
            (language.normalise(text),): None
            for _, entries in read_files([again], language, Options(uniform=True), Path(folder))
            for batch in entries.batches
            for text in batch.texts
        }
    if not words:
        raise SolverError(ingest.Say.no_words(file=source.name))
    return list(words)


def _lines_of(size: int, source: Source, language: Language) -> list[tuple[str, ...]]:
    try:
        text = as_text(source, language, None)
    except SolverError:
        return []  # Another reader may know it, or will say what is wrong.
    lines = (line for block in text.line_blocks() for line in block.split("\n"))
    groups = [tuple(line.replace(",", " ").split()) for line in lines if line.strip(", \t")]
    grouped = [line for line in groups if len(line) > 1 and all(map(is_word, line))]
    if 2 * len(grouped) <= len(groups) or max(map(len, grouped)) > 32:
        return []
    for line in groups:
        if len(line) != size:
            raise SolverError(
                bench.Say.secrets_in_a_line(
                    line=" ".join(line), file=source.name, count=len(line), boards=size
                )
            )
    return [tuple(map(language.normalise, line)) for line in groups]


_PARQUET = b"PAR1"
_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATOR = re.compile("[,;\t|]")


@contextmanager
def own_tables(files: Mapping[str, FilePath], progress: Progress) -> Iterator[list[OwnTable]]:
    """Copies in UTF-8, under plain names: DuckDB takes * or [ in a path for a pattern."""
    for name in files:
        if not isinstance(name, str) or not re.fullmatch(r"[^\W\d]\w*", name):
            raise UsageError(Say.bad_table_name(name=name))
    with scratch_folder() as scratch:
        folder = Path(scratch)
        yield [
            _table(name, opened(file, folder), folder / f"table{number}", progress)
            for number, (name, file) in enumerate(files.items())
        ]


def _table(name: str, source: Source, copy: Path, progress: Progress) -> OwnTable:
    if source.head(4) == _PARQUET:
        shutil.copyfile(source.path, copy)
        return OwnTable(name, source.name, "parquet", str(copy))
    if source.head(4) in _SPREADSHEETS:
        raise SolverError(Say.not_a_table(file=source.name))
    text = as_text(source, Language("und"), None)
    if text.doubt:
        progress(text.doubt, None)
    if text.head().lstrip().startswith(("[", "{")):
        raise SolverError(Say.not_a_table(file=source.name))
    lines = (line for block in text.line_blocks() for line in block.split("\n") if line.strip())
    rows = dropwhile(lambda line: line.startswith("# "), lines)
    first = next(rows, "")
    with copy.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in chain([first], rows))
    is_header = source.name.lower().removesuffix(".gz").endswith((".csv", ".tsv")) and (
        plain_name(first) in WORD_NAMES | {"secret", "answer", "guess"}
    )
    kind = "csv" if _SEPARATOR.search(first) or is_header else "list"
    return OwnTable(name, source.name, kind, str(copy))
