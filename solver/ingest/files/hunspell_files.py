"""Parsing a Hunspell pair, from text that is already decoded.

spylls parses each affix and set of flags. Its readers of whole files are not used. They take the
number in `NEEDAFFIX 5` for an alias, keep only the last group of rules for a flag, and spend most
of their time on indexes for suggestions.
"""

import re
import unicodedata
import warnings
from collections import defaultdict
from functools import cache, cached_property
from typing import Any

from spylls.hunspell.data.aff import Ignore
from spylls.hunspell.readers.aff import Context, make_affix

from solver.ingest.files.affixes import Stems
from solver.language import Language

#: For each keyword of an .aff file, the fields of the lines that start with it.
_Directives = defaultdict[str, list[list[str]]]

_FIELD = re.compile(r"[^ \t]+")
_STEM_COUNT = re.compile(r"\d+(\s|$)")
#: A stem and its flags. A tab or a field such as `po:noun` ends it, and `\/` is a slash in it.
_STEM = re.compile(r"((?:[^/\t \\]++|\\/?| (?!\w\w:))++)(?:/([^ \t]*))?")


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


def _stems(text: str, context: Any) -> Stems:
    flags_in = cache(lambda flags: frozenset(context.parse_flags(flags)))
    lines = re.split(r"[\r\n]+", text.removeprefix("\ufeff").strip())
    stems = []
    for line in lines[bool(_STEM_COUNT.match(lines[0])) :]:
        # A line that starts with a tab is a comment.
        if found := _STEM.match(line):
            stem = found[1].strip().replace("\\/", "/")
            stem = stem.translate(context.ignore.tr) if context.ignore else stem
            stems.append((stem, flags_in(found[2] or "")))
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
    return rules, _stems(dic_text, context)
