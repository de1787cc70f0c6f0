"""Lists in source code, as games keep them: `const WORDS = ["força", "carro"];`.

Nothing is run. Only literals are read, which look much the same in JavaScript, Python, PHP, Java
and their like, so one reader serves for all where a library would know one language.
"""

import re
from collections.abc import Iterator
from typing import Any

from solver.errors import SolverError
from solver.files import limits
from solver.files.sources import Text
from solver.messages.files import Say

_COMMENT = r"//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)|\#[^\n]*+"
_STRING = "|".join(
    [
        *(rf"{quotes}(?s:.*?){quotes}" for quotes in ('"""', "'''", "`")),
        *(rf"{quote}(?:[^{quote}\\\n]++|\\.)*+{quote}" for quote in "\"'"),
    ]
)
_GAP = rf"(?:\s++|{_COMMENT})*+"
_WRAPPER = (
    r"new\s+[\w.<>]+(?:\[\])?|\[\]string|vec!|&|c|array|Object\.freeze|(?:frozen)?set|list|tuple"
    r"|\w+Of|\w+\.(?:of|asList)"
)
_CONTAINER = rf"(?:(?:{_WRAPPER})\s*)?(?=(?:[\[({{]{_GAP}){{1,4}}(?:u?[\"'`]|\w+\s*:))"
_SPLIT_TEXT = rf"(?P<text>{_STRING})\s*(?:\.(?:trim|strip)\(\)\s*)?\.split"
_VALUE = rf"(?:=|<-|\bexport\s+default){_GAP}(?:{_SPLIT_TEXT}|{_CONTAINER})"
#: What stands before the value: the start of a line, or a keyword in a minified file.
_TARGET = r"^[\w$.<>\[\]:&;? ]{0,200}?|\b(?:var|let|const) [^\t\n]{1,200}?"
_DECLARATION = re.compile(rf"(?:{_TARGET}){_VALUE}", re.M)
_LANDMARK = re.compile(rf"\\.|{_COMMENT}|{_STRING}|(?P<value>{_VALUE})")
_NAME = re.compile(r"([\w$]+)(?:\[\])?\s*(?::[^=\n]*)?$")
_TOKEN = re.compile(
    rf"{_GAP}(?:u?(?P<string>{_STRING})|(?P<open>[\[({{])|(?P<close>[\])}}])|(?P<colon>:|=>)"
    r"|(?P<comma>,)|(?P<number>-?\d[\d_]*(?:\.\d+)?)|(?P<name>[\w$.*]+))"
)
_ESCAPE = re.compile(r"\\(?:u\{([0-9a-fA-F]{1,5})\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))")
_DEEPEST = 20


class Unreadable(Exception):
    """A literal that cannot be read. Its argument is the place in the text."""


def is_code(head: str) -> bool:
    """Whether a list is assigned to a name, with nothing above it but other code."""
    found = _DECLARATION.search(head)
    above = re.sub(_COMMENT, "", head[: found.start()]) if found else ""
    return bool(found) and not re.search(r"^\w+(\t.*|[,;].+)?\n\w+([\t,;].*)?$", above, re.M)


def declared_lists(text: Text) -> dict[str, Any]:
    """The value of each name that is given a literal."""
    file = text.source.name
    if text.source.size > limits.MOST_CODE_BYTES:
        raise SolverError(Say.code_too_large(file=file, megabytes=limits.MOST_CODE_BYTES >> 20))
    code = text.whole()
    lists: dict[str, Any] = {}
    try:
        for name, value in _assignments(code):
            lists[f"{name} {len(lists) + 1}" if name in lists else name] = value
    except Unreadable as error:
        rest = code[error.args[0] :].lstrip()
        line = code.count("\n", 0, len(code) - len(rest)) + 1
        near = (rest[:30] or code[-30:]).strip()
        raise SolverError(Say.unreadable_code(file=file, line=line, text=near)) from None
    return lists


def lone_literal(code: str) -> Any:
    """The value of a text that is nothing but a literal, such as JSON with a trailing comma."""
    if len(code) > limits.MOST_CODE_BYTES:
        raise Unreadable(0)
    value, end = _literal(code, 0)
    if not isinstance(value, list | dict) or not re.fullmatch(f"{_GAP};?{_GAP}", code[end:]):
        raise Unreadable(end)
    return value


def _assignments(code: str) -> Iterator[tuple[str, Any]]:
    at = 0
    while found := _LANDMARK.search(code, at):
        at = found.end()
        if not found["value"]:
            continue
        if found["text"]:
            value = re.findall(r"[^\s,;|]+", _unescaped(found["text"]))
        else:
            value, at = _literal(code, at)
        named = _NAME.search(code[max(0, found.start() - 80) : found.start()])
        if value and isinstance(value, list | dict):
            yield named[1] if named else "default", value


def _literal(code: str, at: int, depth: int = 0) -> tuple[Any, int]:
    """The value that starts here, and where it ends. A variable's value is None."""
    token = _token(code, at)
    match token.lastgroup:
        case "string":
            return _unescaped(token["string"]), token.end()
        case "number":
            return float(token["number"].replace("_", "")), token.end()
        case "open" if depth < _DEEPEST:
            value, end = _items(code, token.end(), depth)
            # Round brackets around one list are a call, as in new Set([...]).
            if token["open"] == "(" and isinstance(value, list) and len(value) == 1:
                return value if isinstance(value[0], str) else value[0], end
            return value, end
        case "name":
            return None, token.end()
    raise Unreadable(at)


def _items(code: str, at: int, depth: int) -> tuple[list[Any] | dict[str, Any], int]:
    """What is between a pair of brackets."""
    items: list[Any] = []
    pairs: dict[str, Any] = {}
    while (first := _token(code, at)).lastgroup != "close":
        value, at = _literal(code, at, depth + 1)
        after = _token(code, at)
        if after.lastgroup == "colon":
            key = first["name"] or str(value)
            pairs[key], at = _literal(code, after.end(), depth + 1)
            after = _token(code, at)
        elif value is not None:
            items.append(value)
        if after.lastgroup == "comma":
            at = after.end()
        elif after.lastgroup != "close":
            raise Unreadable(at)
    return pairs or items, first.end()


def _token(code: str, at: int) -> re.Match[str]:
    if not (token := _TOKEN.match(code, at)):
        raise Unreadable(at)
    return token


def _unescaped(string: str) -> str:
    def character(escape: re.Match[str]) -> str:
        if escape[4]:
            return " " if escape[4] in "nrt" else escape[4]
        return chr(int(escape[1] or escape[2] or escape[3], 16))

    quotes = 3 if string[:3] in ('"""', "'''") else 1
    if "\\" not in (text := string[quotes:-quotes]):
        return text
    # JavaScript escapes a character beyond U+FFFF in two halves.
    halves = _ESCAPE.sub(character, text).encode("utf-16", "surrogatepass")
    return halves.decode("utf-16", "replace")
