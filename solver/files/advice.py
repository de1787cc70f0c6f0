"""When a reading is in doubt: a query that does better, found by trying a few on the file."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from solver.db.file.sql_text import literal
from solver.errors import SolverError
from solver.files.columns import (
    ENTRY_NAMES,
    identifier,
    is_number,
    is_word,
    plain_name,
)
from solver.files.entries import Entries, Table
from solver.files.query import Queried
from solver.files.structured import nodes_of
from solver.messages.files import Say

#: The queries are tried on so many of a table's rows.
_TRIED_ROWS = 20_000
_MOST_NAMES = 12
#: More keys than this are words, whatever they hold. Fewer may be categories or levels.
_MOST_HEADINGS = 300
_NOT_IN_WORDS = re.compile(r"[][(){}<>=/|:*`\t]")
_NOT_IN_PHRASES = re.compile(r"[][{}<>=`]|^\(\d+$|\'\)")
#: As programs write names, and people no word.
_CAMEL_CASE = re.compile(r"[a-z][A-Z]")
#: Where in a line its words may be, the likeliest first. \x27 is an apostrophe, which both SQL
#: and shells would have to quote.
_PIECES = {
    "first": r"regexp_extract(line, '^\s*([^\s/,;|:=(\[]+)', 1)",
    "first text of an INSERT": r"unnest(regexp_extract_all(line, '\([^\x27()]*\x27([^\x27]*)', 1))",
    "second text": r"unnest(regexp_extract_all(line, '\((?:[^\x27()]*\x27){3}([^\x27]*)', 1))",
    "between tags": r"unnest(regexp_extract_all(line, '>([^<>]+)</', 1))",
    "last in Markdown's marks": r"regexp_extract(line, '.*[\x60*]([\pL\pM]+)[\x60*]', 1)",
    "after an equals sign": r"split_part(line, '=', 2)",
    "last, but not in a title": (
        r"if(line[1] = '#', NULL, regexp_extract_all(line, '[\pL\pM]+')[-1])"
    ),
}


class Advice(NamedTuple):
    query: str
    #: The distinct words that it gave.
    words: list[str]


def check_little_is_unread(file: Queried, entries: Entries, *, phrases: bool) -> None:
    """Refuses a reading that passes over much, if a query finds twice as many words."""
    if (first := next(entries.batches, None)) is None:
        return
    entries.batches = chain([first], entries.batches)
    texts = [text.strip() for text in first.texts[:_TRIED_ROWS]]
    sample, signs = texts[:: len(texts) // 1000 + 1], _NOT_IN_PHRASES if phrases else _NOT_IN_WORDS
    is_mostly_odd = 2 * sum(bool(signs.search(text)) for text in sample) > len(sample)
    if (
        entries.nested
        and len(texts) > 1
        and all(len(text) == 1 and text.isascii() for text in texts)
    ):
        raise refusal(file, best_query(file))  # An index by initials, or a trie.
    if is_mostly_odd or (entries.nested and len(texts) <= _MOST_HEADINGS):
        read = [text for text in dict.fromkeys(texts) if is_word(text.replace(" ", ""))]
        if (advice := best_query(file)) and len(advice.words) > 2 * len(read):
            few = [text for text in read if phrases or is_word(text)]
            raise refusal(file, advice, entries.column or "1", few)


def check_a_column_would_do(file: Queried, table: Table, *, has_words: bool) -> None:
    """Before a column is advised. One gives at most a word for each row."""
    advice = best_query(file)
    advice = advice if advice and set(advice.words) - set(table.header or ()) else None
    if not has_words or (advice and not table.uneven and len(advice.words) > 2 * (table.size or 0)):
        raise refusal(file, advice)


def best_query(file: Queried) -> Advice | None:
    """Of those that give mostly distinct words: one named for words, or else the fullest."""
    queries = dict(_queries(file))
    found = []
    with suppress(SolverError), file.sandbox(" ".join(queries), _TRIED_ROWS) as sandbox:
        for query in queries:
            texts = [str(text).strip() for (text,) in sandbox.run(query).rows if text]
            words = list(dict.fromkeys(filter(is_word, texts)))
            names = sum(bool(_CAMEL_CASE.search(word)) for word in words)
            if len(words) > 0.4 * len(texts) and 5 * names < len(words):
                found.append(Advice(query, words))
    found = [each for each in found if queries[each.query]] or found
    # A later query may owe its few more words to a title.
    most = max((len(each.words) for each in found), default=0)
    return next((each for each in found if len(each.words) >= 0.85 * most), None)


def refusal(
    file: Queried, advice: Advice | None, column: str = "", few: Sequence[str] = ()
) -> SolverError:
    """The user may want the `few` words of `column` after all."""
    name, tables = file.source.name, file.described()
    if not advice:
        return SolverError(Say.unknown_layout(file=name, tables=tables))
    told = Say.query_or_column_advised if few else Say.query_advised
    shown = {"words": advice.words[:5], "column": column, "few": list(few[:3])}
    return SolverError(told(file=name, query=advice.query, retry={"query": advice.query}, **shown))


def _queries(file: Queried) -> Iterator[tuple[str, bool]]:
    """Each with whether its column is named for words."""
    for table, columns in islice(file.sqlite_tables.items(), 50):
        for column in columns[:_MOST_NAMES]:
            yield f"SELECT {identifier(column)} AS word FROM {identifier(table)}", _is_named(column)
    if file.document is not None:
        nodes = list(islice(nodes_of(file.document), _TRIED_ROWS))
        for key in _commonest(node.key for node in nodes if node.value):
            is_one_text = _is_named(key) and sum(node.key == key for node in nodes) == 1
            cell = r"unnest(regexp_extract_all(value, '[^\s,;]+'))" if is_one_text else "value"
            yield f"SELECT {cell} AS word FROM nodes WHERE key = {literal(key)}", _is_named(key)
        for depth in sorted({node.depth for node in nodes})[:_MOST_NAMES]:
            # Words that are keys have values of one kind. A record's fields have several.
            kinds = {
                None if n.value is None else is_number(n.value) for n in nodes if n.depth == depth
            }
            for column in ("key", "value") if len(kinds) == 1 else ("value",):
                yield f"SELECT {column} AS word FROM nodes WHERE depth = {depth}", False
    elif file.text:
        keys = re.findall(r"\b([A-Za-z_]{1,30})=", file.text.head())
        for key in _commonest(keys):
            piece = rf"regexp_extract(line, '\b{key}=\x22?([^\x22\s,;]+)', 1)"
            yield f"SELECT {piece} AS word FROM lines", _is_named(key)
        yield from ((f"SELECT {piece} AS word FROM lines", False) for piece in _PIECES.values())


def _is_named(name: str | None) -> bool:
    return plain_name(name or "") in ENTRY_NAMES


def _commonest(names: Iterable[str | None]) -> Sequence[str]:
    counts = Counter(name for name in names if name and name.isprintable())
    return [name for name, _ in counts.most_common(_MOST_NAMES)]
