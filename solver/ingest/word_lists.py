"""Reading a list of words that is used at once and not stored, such as a benchmark's secrets."""

from pathlib import Path

from solver.errors import SolverError
from solver.ingest.files.encoding import as_text
from solver.ingest.files.reading import read_files
from solver.ingest.files.sources import Source, opened, scratch_folder
from solver.ingest.options import FilePath, Options
from solver.ingest.tables.cells import is_word
from solver.ingest.tables.names import PHRASE_NAMES, WORD_NAMES, plain_name
from solver.language import Language
from solver.messages import ingest
from solver.messages.bench import Say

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
                Say.secrets_in_a_line(
                    line=" ".join(line), file=source.name, count=len(line), boards=size
                )
            )
    return [tuple(map(language.normalise, line)) for line in groups]
