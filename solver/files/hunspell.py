"""Hunspell: a .dic file of stems, expanded by the rules in its .aff file."""

import codecs
import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from solver.errors import SolverError
from solver.files import limits
from solver.files.affixes import Expander, Meter, Overrun, Stems, parse_pair
from solver.files.encoding import decoded, encoding_of
from solver.files.entries import Batch, Entries, batched
from solver.files.opening import opened
from solver.files.sources import Source
from solver.language import Language
from solver.messages.files import Say
from solver.prior.acceptance import CHECKED

#: Only real names count, since `SET 500` may be a word and its count.
_SET = re.compile(
    r"^[ \t]*SET[ \t]+(?:microsoft-)?((?i:UTF|ISO|KOI|CP|TIS|ISCII|windows|latin)[\w-]+)", re.M
)
_RULE = re.compile(r"^[SP]FX[ \t]+\S+[ \t]+[YN][ \t]+\d+", re.M)
_STEM_COUNT = re.compile(r"\s*\d+[ \t]*(#.*)?[\r\n]")
_FLAGGED_STEM = re.compile(r"^[^\s/]+/\S", re.M)
#: How much is done before the whole is judged by it.
_STEPS_TO_JUDGE = 400_000


def _head(source: Source) -> str:
    return decoded(source.head(1 << 18), ["iso8859-1"])


def is_affix_file(source: Source) -> bool:
    head = _head(source)
    return bool(_SET.search(head) or _RULE.search(head))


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


def read_hunspell(
    dic: Source, aff: Source, language: Language, stated: str | None, longest: int
) -> Entries:
    declared = _SET.search(_head(aff))
    legacy = declared[1].replace("TIS620-2533", "tis-620") if declared else "iso-8859-1"
    aff_text, _ = _decoded(aff, stated, legacy)
    dic_text, encoding = _decoded(dic, stated, legacy)
    meter = Meter()
    try:
        rules, stems = parse_pair(aff_text, dic_text)
        joining = rules.joining_characters(set(aff_text + dic_text), language)
        expander = Expander(rules, longest, joining, meter)
    except Exception as error:  # spylls checks nothing, so a bad file can raise anything.
        raise SolverError(
            Say.bad_hunspell_pair(
                file=dic.name, rules=aff.name, reason=f"{type(error).__name__}: {error}"
            )
        ) from None
    batches = (
        Batch([rules.written(word) for word, _ in batch], tags=[tag for _, tag in batch])
        for batch in batched(_words(expander, stems, meter, dic.name))
    )
    called = Say.format_hunspell(rules=aff.name)
    return Entries(called, batches, encoding=encoding, kind=CHECKED)


def _words(expander: Expander, stems: Stems, meter: Meter, name: str) -> Iterator[tuple[str, str]]:
    # In this order the stems so far are a fair sample, so too many words are seen in seconds.
    random.Random(0).shuffle(stems)
    made = most = 0
    try:
        for share, _, words in expander.words(stems):
            made, most = made + len(words), max(most, len(words))
            if meter.steps > _STEPS_TO_JUDGE:
                # One freak stem says nothing of the others, so the largest is left out.
                steps = meter.steps - limits.MOST_STEM_STEPS
                _check_outlook((made - most) / share, steps / share, name)
            yield from sorted(words.items())
    except Overrun as overrun:
        raise SolverError(
            Say.stem_too_fertile(stem=overrun.stem[:40], file=name, most=limits.MOST_STEM_STEPS)
        ) from None


def _check_outlook(words: float, steps: float, name: str) -> None:
    """Refuses what is sure to go over a limit. A nearer case runs on until it does."""
    if words > 1.5 * limits.MOST_ENTRIES:
        estimate = int(float(f"{words:.1g}"))
        raise SolverError(
            Say.too_many_forms(file=name, estimate=estimate, most=limits.MOST_ENTRIES)
        )
    if steps > limits.MOST_AFFIX_STEPS:
        raise SolverError(Say.too_many_rules(file=name, most=limits.MOST_AFFIX_STEPS))


def _decoded(source: Source, stated: str | None, declared: str) -> tuple[str, str]:
    """A file that is valid UTF-8 has been converted, whatever its SET line still says."""
    raw = source.path.read_bytes()
    encoding = stated or declared
    try:
        encoding = stated or encoding_of(raw, [codecs.lookup(declared).name])
        # Some UTF-8 dictionaries have single high bytes as flags.
        return raw.decode(encoding, "surrogateescape"), codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise SolverError(Say.undecodable_file(file=source.name, encoding=encoding)) from None
