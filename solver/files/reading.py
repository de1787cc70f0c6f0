"""Choosing a file's reader from its content."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from solver.errors import SolverError, without_fix
from solver.files import hunspell
from solver.files.advice import (
    best_query,
    check_a_column_would_do,
    check_little_is_unread,
    refusal,
)
from solver.files.columns import NO_COLUMN, plain_name
from solver.files.delimited import read_delimited
from solver.files.entries import Entries, Table
from solver.files.layout import entries_of
from solver.files.limits import check_entries
from solver.files.opening import opened
from solver.files.options import Listed, Options
from solver.files.query import Queried
from solver.files.source_code import is_code
from solver.files.sources import PARQUET, SPREADSHEETS, Source, Text, as_text
from solver.files.spreadsheet import read_spreadsheet
from solver.files.structured import read_code, read_json, read_parquet
from solver.language import Language
from solver.messages import Option
from solver.messages.files import Say

_MARKUP = ("<!doctype", "<html", "<?xml", "{\\rtf", "%pdf-")


def read_files(
    files: Sequence[Listed | Source],
    language: Language,
    options: Options,
    scratch: Path,
    *,
    phrases: bool = False,
) -> Iterator[tuple[str, Entries]]:
    """Each file's name and entries. An .aff file has none of its own: it serves a .dic.

    With `phrases`, an entry may hold spaces and punctuation. No file is left open between two
    batches, so the caller may stop anywhere.
    """
    sources = [opened(file, scratch, options.member) for file in files]
    rules = [source for source in sources if hunspell.is_affix_file(source)]
    lists = [source for source in sources if source not in rules]
    if not lists:
        raise SolverError(Say.only_affix_rules(file=rules[0].name))
    affixes = {
        source: None if options.query else hunspell.affix_file_for(source, rules, scratch)
        for source in lists
    }
    texts = _texts([each for each in lists if not affixes[each]], language, options.encoding)
    for source in lists:
        if aff := affixes[source]:
            entries = hunspell.read_hunspell(source, aff, language, options)
        else:
            queried = Queried(source, texts.get(source), language, options, scratch)
            entries = _entries(queried, language, options, scratch, phrases)
        if text := texts.get(source):
            entries.encoding = text.encoding
            entries.notes += filter(None, [text.doubt])
        yield source.name, entries


def _entries(
    file: Queried, language: Language, options: Options, scratch: Path, phrases: bool
) -> Entries:
    source, text = file.source, file.text
    if options.query:
        table = file.table(options.query)
        has_counts = "count" in map(plain_name, table.header or ())
        counts = options.count_column or ("count" if has_counts else NO_COLUMN)
        options = replace(options, column="word", count_column=counts)
    elif text:
        table = _text_table(file, text, language, options, phrases)
    elif source.head(4) == PARQUET:
        table = read_parquet(source)
    elif source.head(4) in SPREADSHEETS:
        table = read_spreadsheet(source, options.sheet, scratch)
    elif lone := file.lone_table():
        table = lone
    else:
        raise refusal(file, best_query(file))
    try:
        entries = entries_of(table, options, source.name, language.code, phrases=phrases)
    except SolverError as error:
        if text and error.code == Say.unclear_words.code:
            check_a_column_would_do(file, table, has_words=bool(error.fields["retry"]))
        raise
    if text and not (options.column or entries.is_export):
        check_little_is_unread(file, entries, phrases=phrases)
    return entries


def _texts(sources: list[Source], language: Language, encoding: str | None) -> dict[Source, Text]:
    """The sources that are text. All are checked first, so that a refusal comes early."""
    texts, lines = {}, 0
    for source in sources:
        if source.is_text:
            texts[source] = as_text(source, language, encoding)
            lines += texts[source].lines - 1  # The first may be a header.
            check_entries(lines, source.name)
    return texts


def _text_table(
    file: Queried, text: Text, language: Language, options: Options, phrases: bool
) -> Table:
    head = text.head()
    if head.lstrip().startswith("<?xml") and (advice := best_query(file)):
        raise refusal(file, advice)
    if head.lstrip().lower().startswith(_MARKUP):
        raise SolverError(Say.document_file(file=text.source.name))
    return (
        read_json(text, head)
        or (read_code(text) if is_code(head) else None)
        or read_delimited(text, language, options, phrases)
    )


@contextmanager
def second_list(option: str, options: Options) -> Iterator[Options]:
    """Options for a list beside the one that they describe. No refusal of it then advises any."""
    try:
        yield Options(uniform=True, length=options.length, encoding=options.encoding)
    except SolverError as error:
        if not {"retry", "columns"} & set(error.fields):
            raise
        cause = without_fix(error)
        raise SolverError(Say.second_list_unclear(cause=cause, name=Option(option))) from None
