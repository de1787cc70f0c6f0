"""The entries that files list, or a refusal that advises how to get at them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import cast

from solver.errors import SolverError
from solver.files import hunspell
from solver.files.advice import (
    best_query,
    check_a_column_would_do,
    check_little_is_unread,
    refusal,
)
from solver.files.columns import NO_COLUMN, plain_name
from solver.files.entries import Entries
from solver.files.layout import entries_of
from solver.files.limits import check_entries
from solver.files.opening import opened
from solver.files.options import Listed, Reading, check_reading
from solver.files.query import Queried
from solver.files.sources import Source, Text, as_text
from solver.language import Language
from solver.language.profile import MAX_WORD_LENGTH
from solver.messages.files import Say

#: The option that a file has no use for, by the refusal that shows so.
_LACKED = {
    Say.unknown_column.code: "column",
    Say.unknown_sheet.code: "sheet",
    Say.unknown_member.code: "member",
    Say.file_query_failed.code: "query",
}


def read_files(
    files: Sequence[Listed | Source],
    language: Language,
    reading: Reading,
    scratch: Path,
    *,
    phrases: bool = False,
    weighed: bool = False,
    longest: int = MAX_WORD_LENGTH,
) -> Iterator[tuple[str, Entries]]:
    """Each file's name and entries. An .aff file has none of its own: it serves a .dic.

    With `phrases`, an entry may hold spaces and punctuation. With `weighed`, it may have a count.
    Hunspell makes no word over `longest`. No file is left open between two batches, so the caller
    may stop anywhere.
    """
    check_reading(reading)
    sources = [opened(file, scratch, reading.get("member")) for file in files]
    rules = [source for source in sources if hunspell.is_affix_file(source)]
    lists = [source for source in sources if source not in rules]
    if not lists:
        raise SolverError(Say.only_affix_rules(file=rules[0].name))
    affixes = {
        source: None if reading.get("query") else hunspell.affix_file_for(source, rules, scratch)
        for source in lists
    }
    texts = _texts([each for each in lists if not affixes[each]], language, reading.get("encoding"))
    for source in lists:
        if aff := affixes[source]:
            entries = hunspell.read_hunspell(
                source, aff, language, reading.get("encoding"), longest
            )
        else:
            queried = Queried(source, texts.get(source), language, reading, scratch)
            entries = _entries(queried, language, reading, phrases, weighed)
        if text := texts.get(source):
            entries.encoding = text.encoding
            entries.notes += filter(None, [text.doubt])
        yield source.name, entries


def _entries(
    file: Queried, language: Language, reading: Reading, phrases: bool, weighed: bool
) -> Entries:
    try:
        table = file.table(phrases=phrases)
    except SolverError as error:
        is_xml = file.text and file.text.head().lstrip().startswith("<?xml")
        is_unclear = error.code == Say.unknown_layout.code or (is_xml and not reading.get("query"))
        raise (
            refusal(file, advice) if is_unclear and (advice := best_query(file)) else error
        ) from None
    if reading.get("query"):
        names = list(map(plain_name, table.header or ()))
        if "word" not in names:
            raise SolverError(Say.query_lacks_word(columns=table.header))
        counts = reading.get("count_column") or ("count" if "count" in names else NO_COLUMN)
        reading = reading | {"column": "word", "count_column": counts}
    name, code = file.source.name, language.code
    try:
        entries = entries_of(table, reading, name, code, phrases=phrases, weighed=weighed)
    except SolverError as error:
        if file.text and error.code == Say.unclear_words.code:
            check_a_column_would_do(file, table, has_words=bool(error.fields["retry"]))
        raise
    if file.text and not (reading.get("column") or entries.is_export):
        check_little_is_unread(file, entries, phrases=phrases)
    return entries


def read_second(
    file: Listed | Source,
    language: Language,
    reading: Reading,
    scratch: Path,
    longest: int = MAX_WORD_LENGTH,
) -> tuple[str, Entries]:
    """A list beside another. The options hold for it too, unless it lacks what they name."""
    while True:
        try:
            file = opened(file, scratch, reading.get("member"))  # Stdin can be read only once.
            return next(read_files([file], language, reading, scratch, longest=longest))
        except SolverError as error:
            option = _LACKED.get(error.code)
            if not (option and reading.get(option)):
                raise
            reading = cast(Reading, {**reading, option: None})


def _texts(sources: list[Source], language: Language, encoding: str | None) -> dict[Source, Text]:
    """The sources that are text. All are checked first, so that a refusal comes early."""
    texts, lines = {}, 0
    for source in sources:
        if source.is_text:
            texts[source] = as_text(source, language, encoding)
            lines += texts[source].lines - 1  # The first may be a header.
            check_entries(lines, source.name)
    return texts
