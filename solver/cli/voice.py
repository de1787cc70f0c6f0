"""How the command line words things: options are flags, and some errors end in a command."""

from dataclasses import replace

from solver.messages import LOCALES, Text, Voice

#: The parameters whose flags are not simply their names.
_FLAGS = {"count": "-n", "dictionary": "-d", "path": "--db", "strategies": "--strategy"}
_LOAD_IT = "To load it: solver ingest FILE --name {name} --lang CODE"
_UNBAN = "To allow one: solver words unban {word} -d {dictionary}"
#: By the message's code.
ADVICE = {
    "unknown_game": "Choose one with --game.",
    "unknown_strategy": "Choose one with --strategy.",
    "unknown_hangman_strategy": "Choose one with --strategy.",
    "unknown_dictionary": "Choose one with -d. " + _LOAD_IT,
    "no_dictionaries": _LOAD_IT,
    "only_banned_fit": _UNBAN,
    "only_banned_fit_board": _UNBAN,
    "turkish_mark": "To type Y, S and G for yeşil, sarı and gri, run: solver config marks tr",
    "secret_rated_as_rare": "To add it: solver words add {word} -d {dictionary}",
    "answers_now_recur": "To undo it all: solver words clear used --all --game {game}",
    "unknown_record": "To see the numbers: solver history",
    "saved_answers_stay": "To take a game out: solver history --delete ID",
    "query_writes": "Change them with solver ingest and solver words.",
    "query_reaches_out": "To save a result, use --format csv > FILE.",
    "tree_dropped": "To search again: solver tree --save --game {game} -d {dictionary}",
}
_ALSO_AT_PROMPTS = ("turkish_mark", "query_writes")


def _flag(parameter: str) -> str:
    return _FLAGS.get(parameter, "--" + parameter.replace("_", "-"))


_voice = _ENGLISH = Voice(_flag, ADVICE)


def speak(locale: str) -> None:
    """Sets the language of everything that is worded from now on."""
    global _voice
    _voice = replace(_ENGLISH, locale=LOCALES[locale])


def show_marks_as(symbols: str) -> None:
    """Sets the symbols for green, yellow and grey, until the next `speak`."""
    global _voice
    _voice = replace(_voice, locale=replace(_voice.locale, marks=symbols))


def locale() -> str:
    return _voice.locale.code


def translated(text: str) -> str:
    """A text that is not a template, such as a command's help."""
    return _voice.locale.translations.gettext(text) if text else text


def worded(message: str, *, at_prompt: bool = False) -> str:
    """A message as the reader sees it. At a prompt no flag can be typed, so none is named."""
    if not at_prompt:
        return _voice(message)
    return replace(_voice, option=None, advice={code: ADVICE[code] for code in _ALSO_AT_PROMPTS})(
        message
    )


def for_programs(message: str) -> str:
    """A message as JSON and CSV have it."""
    return _ENGLISH(message)


def _(text: str, /, **fields: object) -> str:
    """A text of the command line's own, as the reader sees it."""
    return _voice.sentences(Text(text), fields)


def _n(one: str, many: str, /, *, count: int, **fields: object) -> str:
    """The same, for a text that depends on a count."""
    return _voice.sentences(Text(one, many), {"count": count, **fields})
