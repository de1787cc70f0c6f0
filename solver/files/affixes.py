"""Parsing a Hunspell pair, and expanding its stems into words.

spylls parses each affix and set of flags. Its readers of whole files are not used. They take the
number in `NEEDAFFIX 5` for an alias, keep only the last group of rules for a flag, and spend most
of their time on indexes for suggestions. And it only checks words; it cannot make them.
"""

import re
import unicodedata
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from typing import Any, NamedTuple

from spylls.hunspell.data.aff import Ignore
from spylls.hunspell.readers.aff import Context, make_affix

from solver.files import limits
from solver.language import Language

#: Each stem with its flags, and its `po:` fields.
Stems = list[tuple[str, frozenset[str], str]]
#: For each keyword of an .aff file, the fields of the lines that start with it.
_Directives = defaultdict[str, list[list[str]]]

_FIELD = re.compile(r"[^ \t]+")
_STEM_COUNT = re.compile(r"\d+(\s|$)")
#: A stem and its flags. A tab or a field such as `po:noun` ends it, and `\/` is a slash in it.
_STEM = re.compile(r"((?:[^/\t \\]++|\\/?| (?!\w\w:))++)(?:/([^ \t]*))?")
_PART_OF_SPEECH = re.compile(r"(?<!\S)po:[^\s\udc80-\udcff]{1,40}")


class Rules:
    """What an .aff file says about making words, under Hunspell's own names."""

    def __init__(self, lines: _Directives, context: Any) -> None:
        def flag(*names: str) -> str | None:
            stated = [fields[0] for name in names for fields in lines[name]]
            return context.parse_flag(stated[0]) if stated else None

        self.NEEDAFFIX = flag("NEEDAFFIX", "PSEUDOROOT")
        self.FORBIDDENWORD, self.CIRCUMFIX = flag("FORBIDDENWORD"), flag("CIRCUMFIX")
        self.ONLYINCOMPOUND = flag("ONLYINCOMPOUND")
        self.FULLSTRIP = bool(lines["FULLSTRIP"])
        self.COMPLEXPREFIXES = bool(lines["COMPLEXPREFIXES"])
        # From here on, a number among flags is an alias. A table's first line is its size.
        context.flag_synonyms = {
            str(number): set(context.parse_flags(fields[0] if fields else ""))
            for number, fields in enumerate(lines["AF"][1:], 1)
        }
        self.PFX, self.SFX = (_affixes(kind, lines[kind], context) for kind in ("PFX", "SFX"))
        self.OCONV = {fields[0]: fields[1].replace("_", " ") for fields in lines["OCONV"][1:]}

    def written(self, form: str) -> str:
        """The form as people write it: Dutch keeps ij as the one character ĳ until this step."""
        if not self._conversions:
            return form
        targets, pattern = self._conversions
        return pattern.sub(lambda match: targets[(match.lastindex or 0) - 1], form)

    @cached_property
    def _conversions(self) -> tuple[list[str], re.Pattern[str]] | None:
        # Korean's 11,172 rows only compose syllables, which is done to every entry anyway.
        needed = [
            old for old, new in self.OCONV.items() if unicodedata.normalize("NFC", old) != new
        ]
        needed.sort(key=lambda old: (-len(old.strip("_")), -len(old)))
        # An underscore at either end ties a pattern to that end of the word.
        choices = (
            "^" * old.startswith("_") + f"({re.escape(old.strip('_'))})" + "$" * old.endswith("_")
            for old in needed
        )
        return (
            ([self.OCONV[old] for old in needed], re.compile("|".join(choices))) if needed else None
        )

    def joining_characters(self, used: set[str], language: Language) -> set[str]:
        """Those of the characters that need not add a tile to a word."""
        joining = {each for each in used if unicodedata.category(each) in ("Mn", "Mc", "Cf")}
        for tile in language.stand_ins:
            joining.update(tile[1:], tile[1:].upper())
        for old, new in self.OCONV.items():
            if len(language.normalise(new)) < len(old.strip("_")):
                joining.update(old.strip("_")[1:])
        return joining & used


def _affixes(kind: str, lines: list[list[str]], context: Any) -> dict[str, list[Any]]:
    table: dict[str, list[Any]] = {}
    crosses: dict[str, str] = {}
    for flag, *fields in lines:
        if len(fields) > 1 and fields[0] in ("Y", "N") and fields[1].isdecimal():
            is_header = len(fields) == 2 or fields[2].startswith("#") or flag not in crosses
            if is_header:
                crosses[flag] = fields[0]
                continue
        rule = make_affix(kind, flag, crosses[flag], flag, *fields, context=context)
        table.setdefault(flag, []).append(rule)
    return table


def _stems(text: str, context: Any, aliases: list[list[str]]) -> Stems:
    """A number in place of a stem's fields stands for a line of the table AM."""
    fields_of = {str(number): " ".join(fields) for number, fields in enumerate(aliases[1:], 1)}
    kinds_in = cache(lambda rest: " ".join(_PART_OF_SPEECH.findall(fields_of.get(rest) or rest)))
    flags_in = cache(lambda flags: frozenset(context.parse_flags(flags)))
    lines = re.split(r"[\r\n]+", text.removeprefix("\ufeff").strip())
    stems = []
    for line in lines[bool(_STEM_COUNT.match(lines[0])) :]:
        # A line that starts with a tab is a comment.
        if found := _STEM.match(line):
            stem = found[1].strip().replace("\\/", "/")
            stem = stem.translate(context.ignore.tr) if context.ignore else stem
            stems.append((stem, flags_in(found[2] or ""), kinds_in(line[found.end() :].strip())))
    return stems


def parse_pair(aff_text: str, dic_text: str) -> tuple[Rules, Stems]:
    """The affix rules, and each stem with its flags."""
    lines: _Directives = defaultdict(list)
    for line in re.split(r"[\r\n]+", aff_text.removeprefix("\ufeff")):
        if fields := _FIELD.findall(line):
            lines[fields[0]].append(fields[1:])
    context = Context(
        flag_format=lines["FLAG"][0][0] if lines["FLAG"] else "short",
        ignore=Ignore(lines["IGNORE"][0][0]) if lines["IGNORE"] else None,
    )
    with warnings.catch_warnings():
        # Conditions such as [[] are valid in Hunspell, and make the re module warn.
        warnings.simplefilter("ignore", FutureWarning)
        rules = Rules(lines, context)
    return rules, _stems(dic_text, context, lines["AM"])


_NO_FLAGS: frozenset[str] = frozenset()


class Overrun(Exception):
    """One stem has taken too many steps."""

    def __init__(self, stem: str) -> None:
        self.stem = stem


class Meter:
    """Counts the rules tried and the forms made. A few rules can combine without end."""

    def __init__(self) -> None:
        self.steps = 0
        self.start("")

    def start(self, stem: str) -> None:
        self._stem, self._most = stem, self.steps + limits.MOST_STEM_STEPS

    def add(self, steps: int) -> None:
        self.steps += steps
        if self.steps > self._most:
            raise Overrun(self._stem)


class _Affix(NamedTuple):
    #: How many tiles it adds to a word.
    growth: int
    strip: str
    add: str
    flags: frozenset[str]
    cross_product: bool
    condition: re.Pattern[str]


#: A text, and the affixes applied so far on one side of it, the innermost first.
#: Millions are made, and a named tuple takes five times as long.
_Form = tuple[str, tuple[_Affix, ...]]


class _Side:
    """The prefixes or the suffixes of a language."""

    def __init__(
        self,
        table: dict[str, list[Any]],
        size: Callable[[str], int],
        meter: Meter,
        *,
        suffixes: bool,
        full_strip: bool,
    ) -> None:
        def affix(rule: Any) -> _Affix:
            growth, flags = size(rule.add) - size(rule.strip), frozenset(rule.flags)
            return _Affix(growth, rule.strip, rule.add, flags, rule.crossproduct, rule.cond_regexp)

        self._suffixes, self._size, self._meter = suffixes, size, meter
        self._least_kept = 0 if full_strip else 1
        self._rules = {
            flag: sorted(map(affix, rules), key=lambda each: each.growth)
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
        self.most_shrinkage = max([0, *(-affix.growth for affix in affixes)])
        self.continuations = _NO_FLAGS.union(*(affix.flags for affix in affixes))
        self._inner_slack = self.most_shrinkage if self.continuations & self.flags else 0

    def applied(self, text: str, flags: Iterable[str], longest: int) -> list[_Form]:
        """The text with each affix that the flags allow and that fits the length."""
        room, offered = longest - self._size(text), self.flags.intersection(flags)
        forms: list[_Form] = []
        for flag in offered:
            if self._rules[flag][0].growth > room:
                continue
            for affix in self._matching(flag, text):
                if affix.growth > room:
                    break
                kept = len(text) - len(affix.strip)
                if kept < self._least_kept:
                    continue
                if self._suffixes:
                    forms.append((text[:kept] + affix.add, (affix,)))
                else:
                    forms.append((affix.add + text[len(affix.strip) :], (affix,)))
        self._meter.add(len(offered) + len(forms))
        return forms

    def applied_twice(self, text: str, flags: Iterable[str], longest: int) -> Iterator[_Form]:
        """As `applied`, and again with each affix that the first one's own flags allow."""
        for once, (inner,) in self.applied(text, flags, longest + self._inner_slack):
            yield once, (inner,)
            if inner.flags:
                for twice, (outer,) in self.applied(once, inner.flags, longest):
                    yield twice, (inner, outer)

    def choices(self, text: str, flags: Iterable[str]) -> int:
        """How many different affixes the text can take, whatever the length."""
        offered = self.flags.intersection(flags)
        return len({affix.add for flag in offered for affix in self._matching(flag, text)})

    def _matching(self, flag: str, text: str) -> list[_Affix]:
        reach = self._reach[flag]
        edge = text[-reach:] if self._suffixes else text[:reach]
        if (flag, edge) not in self._matches:
            self._meter.add(len(self._rules[flag]) // 10)  # Ten take about as long as one form.
            has = edge.endswith if self._suffixes else edge.startswith
            self._matches[flag, edge] = [
                affix
                for affix in self._rules[flag]
                if has(affix.strip) and affix.condition.search(edge)
            ]
        return self._matches[flag, edge]


class Expander:
    """Makes the words of a parsed .aff file's stems, up to a length. Compounds are not made.

    The `joining` characters may be part of the tile before them, so they add nothing to a length.
    A word that is too long may thus get through, but none that fits is lost.
    """

    def __init__(self, aff: Rules, longest: int, joining: set[str], meter: Meter) -> None:
        dropped = dict.fromkeys(map(ord, joining))
        size: Callable[[str], int] = (lambda text: len(text.translate(dropped))) if joining else len
        suffixes = _Side(aff.SFX, size, meter, suffixes=True, full_strip=aff.FULLSTRIP)
        prefixes = _Side(aff.PFX, size, meter, suffixes=False, full_strip=aff.FULLSTRIP)
        self._size, self._meter, self._suffixes = size, meter, suffixes
        # A word takes two suffixes and one prefix, or the reverse under COMPLEXPREFIXES.
        self._double, self._single = (
            (prefixes, suffixes) if aff.COMPLEXPREFIXES else (suffixes, prefixes)
        )
        self._offered_across = self._single.continuations & self._double.flags
        self._special = {aff.CIRCUMFIX, aff.NEEDAFFIX, aff.ONLYINCOMPOUND, aff.FORBIDDENWORD}
        self._aff = aff
        self._longest = longest

    def words(self, stems: Stems) -> Iterator[tuple[float, str, dict[str, str]]]:
        """The share of stems done, each stem, and its tagged words, less the forbidden ones."""
        forbidden: set[str] = set()
        allowed: defaultdict[str, Stems] = defaultdict(list)
        for stem, flags, kinds in stems:
            if self._aff.FORBIDDENWORD in flags:
                forbidden.update(self._forms(stem, flags), [stem])
            else:
                allowed[stem].append((stem, flags, kinds))
        for done, (stem, homonyms) in enumerate(allowed.items(), 1):
            if stem not in forbidden:
                yield done / len(allowed), stem, self._tagged(homonyms, forbidden)

    def _tagged(self, homonyms: Stems, forbidden: set[str]) -> dict[str, str]:
        words: dict[str, str] = {}
        for stem, flags, kinds in homonyms:
            tags = dict.fromkeys(set(self._forms(stem, flags)) - forbidden, f"form {kinds}")
            if stem in tags:
                tags[stem] = f"stem{min(self._suffixes.choices(stem, flags), 4)} {kinds}"
            words |= tags | {word: f"{words[word]} {tags[word]}" for word in words.keys() & tags}
        return words

    def _forms(self, stem: str, flags: frozenset[str]) -> Iterator[str]:
        aff, longest = self._aff, self._longest
        self._meter.start(stem)
        if aff.ONLYINCOMPOUND in flags:
            return
        if aff.NEEDAFFIX not in flags and self._size(stem) <= longest:
            yield stem
        for text, double, single in self._affixed(stem, flags):
            if self._size(text) <= longest and self._stands_alone(double, single):
                yield text

    def _affixed(
        self, stem: str, flags: frozenset[str]
    ) -> Iterator[tuple[str, tuple[_Affix, ...], tuple[_Affix, ...]]]:
        """Each affixed text, with its affixes on the double side and on the single side."""
        longest = self._longest
        roomy = longest + self._single.most_shrinkage
        for text, single in self._single.applied(stem, flags, longest):
            yield text, (), single
        for text, double in self._double.applied_twice(stem, flags, roomy):
            yield text, double, ()
            offered = self._single.flags & flags
            for affix in double:
                offered |= self._single.flags & affix.flags
            if offered:
                yield from self._crossed((text, double), offered)
        # An affix on the single side may itself be what allows one on the double side.
        for flag in self._offered_across - flags:
            for form in self._double.applied_twice(stem, [flag], roomy):
                for text, double, single in self._crossed(form, flags):
                    if flag in single[0].flags:
                        yield text, double, single

    def _crossed(
        self, form: _Form, flags: frozenset[str]
    ) -> Iterator[tuple[str, tuple[_Affix, ...], tuple[_Affix, ...]]]:
        text, double = form
        if all(affix.cross_product for affix in double):
            for crossed, single in self._single.applied(text, flags, self._longest):
                if single[0].cross_product:
                    yield crossed, double, single

    def _stands_alone(self, double: tuple[_Affix, ...], single: tuple[_Affix, ...]) -> bool:
        aff, affixes = self._aff, double + single
        flags = [affix.flags for affix in affixes if not self._special.isdisjoint(affix.flags)]
        if not flags:
            return True
        circumfixed = [any(aff.CIRCUMFIX in a.flags for a in side) for side in (double, single)]
        return (
            circumfixed[0] == circumfixed[1]
            and not all(aff.NEEDAFFIX in affix.flags for affix in affixes)
            and not any(aff.ONLYINCOMPOUND in f or aff.FORBIDDENWORD in f for f in flags)
        )
