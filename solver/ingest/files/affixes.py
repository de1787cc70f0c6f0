"""Expanding Hunspell stems into words. spylls parses the files, and only checks words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

_NO_FLAGS: frozenset[str] = frozenset()


class _Affix(NamedTuple):
    strip: str
    add: str
    flags: frozenset[str]
    cross_product: bool
    condition: re.Pattern[str]


class _Form(NamedTuple):
    text: str
    #: The affixes applied so far on one side of the word, the innermost first.
    affixes: tuple[_Affix, ...]


class _Side:
    """The prefixes or the suffixes of a language."""

    def __init__(self, table: dict[str, list[Any]], *, suffixes: bool, full_strip: bool) -> None:
        self._suffixes = suffixes
        self._least_kept = 0 if full_strip else 1
        self._rules = {
            flag: sorted(
                (
                    _Affix(r.strip, r.add, frozenset(r.flags), r.crossproduct, r.cond_regexp)
                    for r in rules
                ),
                key=_growth,
            )
            for flag, rules in table.items()
        }
        # Whether a rule applies depends only on this many letters at the word's edge, so
        # stems that end alike share one pass over a flag's rules.
        self._reach = {
            flag: max(max(len(r.strip), len(re.sub(r"\[.*?\]", ".", r.condition))) for r in rules)
            or 1
            for flag, rules in table.items()
        }
        self._matches: dict[tuple[str, str], list[_Affix]] = {}
        self.flags = frozenset(table)
        affixes = [affix for rules in self._rules.values() for affix in rules]
        self.most_shrinkage = max([0, *(-_growth(affix) for affix in affixes)])
        self.continuations = _NO_FLAGS.union(*(affix.flags for affix in affixes))
        self._inner_slack = self.most_shrinkage if self.continuations & self.flags else 0

    def applied(self, text: str, flags: Iterable[str], longest: int) -> Iterator[_Form]:
        """The text with each affix that the flags allow and that fits the length."""
        for flag in self.flags.intersection(flags):
            if len(text) + _growth(self._rules[flag][0]) > longest:
                continue
            for affix in self._matching(flag, text):
                kept = len(text) - len(affix.strip)
                if kept + len(affix.add) > longest:
                    break
                if kept >= self._least_kept:
                    if self._suffixes:
                        yield _Form(text[:kept] + affix.add, (affix,))
                    else:
                        yield _Form(affix.add + text[len(affix.strip) :], (affix,))

    def applied_twice(self, text: str, flags: Iterable[str], longest: int) -> Iterator[_Form]:
        """As `applied`, and again with each affix that the first one's own flags allow."""
        for inner in self.applied(text, flags, longest + self._inner_slack):
            yield inner
            if inner.affixes[0].flags:
                for outer in self.applied(inner.text, inner.affixes[0].flags, longest):
                    yield _Form(outer.text, inner.affixes + outer.affixes)

    def _matching(self, flag: str, text: str) -> list[_Affix]:
        reach = self._reach[flag]
        edge = text[-reach:] if self._suffixes else text[:reach]
        if (flag, edge) not in self._matches:
            has = edge.endswith if self._suffixes else edge.startswith
            self._matches[flag, edge] = [
                affix
                for affix in self._rules[flag]
                if has(affix.strip) and affix.condition.search(edge)
            ]
        return self._matches[flag, edge]


def _growth(affix: _Affix) -> int:
    return len(affix.add) - len(affix.strip)


class Expander:
    """Makes the words of a parsed .aff file's stems, up to a length. Compounds are not made."""

    def __init__(self, aff: Any, longest: int) -> None:
        suffixes = _Side(aff.SFX, suffixes=True, full_strip=aff.FULLSTRIP)
        prefixes = _Side(aff.PFX, suffixes=False, full_strip=aff.FULLSTRIP)
        # A word takes two suffixes and one prefix, or the reverse under COMPLEXPREFIXES.
        self._double, self._single = (
            (prefixes, suffixes) if aff.COMPLEXPREFIXES else (suffixes, prefixes)
        )
        self._offered_across = self._single.continuations & self._double.flags
        self._aff = aff
        self._longest = longest

    def words(self, stems: Sequence[tuple[str, set[str]]]) -> Iterator[tuple[str, set[str]]]:
        """Each stem with the words that it makes, less the dictionary's forbidden words."""
        forbidden: set[str] = set()
        allowed: defaultdict[str, list[set[str]]] = defaultdict(list)
        for stem, flags in stems:
            if self._aff.FORBIDDENWORD in flags:
                forbidden.update(self._forms(stem, flags), [stem])
            else:
                allowed[stem].append(flags)
        for stem, homonyms in allowed.items():
            if stem not in forbidden:
                forms = {form for flags in homonyms for form in self._forms(stem, flags)}
                yield stem, forms - forbidden

    def _forms(self, stem: str, flags: set[str]) -> Iterator[str]:
        aff, longest = self._aff, self._longest
        if aff.ONLYINCOMPOUND in flags:
            return
        if aff.NEEDAFFIX not in flags and len(stem) <= longest:
            yield stem
        for text, double, single in self._affixed(stem, flags):
            if len(text) <= longest and self._stands_alone(double, single):
                yield text

    def _affixed(
        self, stem: str, flags: set[str]
    ) -> Iterator[tuple[str, tuple[_Affix, ...], tuple[_Affix, ...]]]:
        """Each affixed text, with its affixes on the double side and on the single side."""
        longest = self._longest
        roomy = longest + self._single.most_shrinkage
        for form in self._single.applied(stem, flags, longest):
            yield form.text, (), form.affixes
        for form in self._double.applied_twice(stem, flags, roomy):
            yield form.text, form.affixes, ()
            offered = flags.union(*(affix.flags for affix in form.affixes))
            yield from self._crossed(form, offered)
        # An affix on the single side may itself be what allows one on the double side.
        for flag in self._offered_across - flags:
            for form in self._double.applied_twice(stem, [flag], roomy):
                for text, double, single in self._crossed(form, flags):
                    if flag in single[0].flags:
                        yield text, double, single

    def _crossed(
        self, form: _Form, flags: set[str]
    ) -> Iterator[tuple[str, tuple[_Affix, ...], tuple[_Affix, ...]]]:
        if all(affix.cross_product for affix in form.affixes):
            for crossed in self._single.applied(form.text, flags, self._longest):
                if crossed.affixes[0].cross_product:
                    yield crossed.text, form.affixes, crossed.affixes

    def _stands_alone(self, double: tuple[_Affix, ...], single: tuple[_Affix, ...]) -> bool:
        aff, affixes = self._aff, double + single
        flags = [affix.flags for affix in affixes if affix.flags]
        if not flags:
            return True
        circumfixed = [any(aff.CIRCUMFIX in a.flags for a in side) for side in (double, single)]
        return (
            circumfixed[0] == circumfixed[1]
            and not all(aff.NEEDAFFIX in affix.flags for affix in affixes)
            and not any(aff.ONLYINCOMPOUND in f or aff.FORBIDDENWORD in f for f in flags)
        )
