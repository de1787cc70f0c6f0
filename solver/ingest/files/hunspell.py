"""Hunspell: a .dic file of stems, expanded by the rules in its .aff file."""

import codecs
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from solver.errors import SolverError
from solver.ingest.entries import Batch, Entries, batched
from solver.ingest.files.affixes import Expander
from solver.ingest.files.encoding import unicode_encoding
from solver.ingest.files.sources import Source, opened
from solver.messages.files import Say

_RULE = re.compile(r"^(SET [\w-]+\s*$|[SP]FX +\S+ +[YN] +\d+)", re.M)
_SET = re.compile(r"^SET +(?:microsoft-)?(\S+)", re.M)
_STEM_COUNT = re.compile(r"\s*\d+[ \t]*(#.*)?[\r\n]")
_FLAGGED_STEM = re.compile(r"^[^\s/]+/\S", re.M)


def _head(source: Source) -> str:
    return source.head(1 << 18).decode(unicode_encoding(source) or "latin-1", "replace")


def is_affix_file(source: Source) -> bool:
    return bool(_RULE.search(_head(source)))


def _base(source: Source) -> str | None:
    return Path(source.given.name.removesuffix(".gz")).stem if source.given else None


def affix_file_for(source: Source, given: Sequence[Source], scratch: Path) -> Source | None:
    """The rules for a source that is a .dic file: named with it, or lying beside it."""
    head = _head(source)
    named_dic = bool(source.given and ".dic" in map(str.lower, source.given.suffixes))
    if not named_dic and not _STEM_COUNT.match(head):
        return None
    for aff in given:
        if _base(aff) == _base(source) or len(given) == 1:
            return aff
    for suffix in (".aff", ".aff.gz", ".AFF") if source.given else ():
        if source.given and (beside := source.given.with_name(f"{_base(source)}{suffix}")).exists():
            return opened(beside, scratch)
    if _STEM_COUNT.match(head) and _FLAGGED_STEM.search(head):
        raise SolverError(Say.affix_rules_missing(file=source.name))
    return None


def read_hunspell(dic: Source, aff: Source, longest: int, stated: str | None) -> Entries:
    from solver.ingest.files.hunspell_files import parse_pair

    declared = _SET.search(_head(aff))
    legacy = declared[1] if declared else "iso-8859-1"
    aff_text, _ = _decoded(aff, stated, legacy)
    dic_text, encoding = _decoded(dic, stated, legacy)
    try:
        rules, stems = parse_pair(aff_text, dic_text)
        expander = Expander(rules, longest)
    except Exception as error:  # spylls checks nothing, so a bad file can raise anything.
        raise SolverError(
            Say.bad_hunspell_pair(
                file=dic.name, rules=aff.name, reason=f"{type(error).__name__}: {error}"
            )
        ) from None

    def forms() -> Iterator[str]:
        for _, made in expander.words(stems):
            yield from sorted(made)

    return Entries(f"Hunspell, with {aff.name}", map(Batch, batched(forms())), encoding=encoding)


def _decoded(source: Source, stated: str | None, declared: str) -> tuple[str, str]:
    """A file that is valid UTF-8 has been converted, whatever its SET line still says."""
    raw = source.path.read_bytes()
    encoding = stated or unicode_encoding(source)
    if not encoding:
        try:
            return raw.decode(), "utf-8"
        except UnicodeError:
            encoding = declared
    try:
        # Some UTF-8 dictionaries have single high bytes as flags.
        return raw.decode(encoding, "surrogateescape"), codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise SolverError(Say.undecodable_file(file=source.name, encoding=encoding)) from None
