"""Titles that are underlined, and the ruled lines themselves. Neither is an entry."""

import re

_SIGNS = "-=~_*─═—"
_RULE = rf"[ \t|+:]*+(?=[{_SIGNS}].*?[{_SIGNS}]{{2}})[{_SIGNS} \t|+:]*+\n"
_ANY_RULE = re.compile(rf"\n{_RULE}")
#: A title starts its paragraph. Further down one, a word over a rule ends a group of words.
_TITLES = re.compile(rf"\n[ \t]*+\n(?:{_RULE})?((?:[^\n]++\n{_RULE}){{1,2}})")
_RULE_LINE = re.compile(rf"^{_RULE}", re.M)


def without_titles(block: str, *, is_first: bool) -> tuple[str, list[str]]:
    """A block of lines without its titles and rules, and those titles."""
    if not _ANY_RULE.search("\n" + block):
        return block, []
    titles: list[str] = []

    def taken(match: re.Match[str]) -> str:
        title, rule, *below = match[1].splitlines()
        titles.append(title.strip())
        if below and set(below[1]) != set(rule):  # A subtitle has another kind of rule.
            titles.append(below.pop(0).strip())
        return "\n".join(["", *below, ""])

    # Doubling blank lines lets one title end where the next begins.
    text = ("\n\n" if is_first else "\n") + block.replace("\n\n", "\n\n\n")
    return _RULE_LINE.sub("", _TITLES.sub(taken, text)), titles
