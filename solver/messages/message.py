"""A message is data. A voice puts it into words for one client and one language.

In a template, `{count}` is a number as the language writes it, a list has commas between its
items (or line ends, with `{items:lines}`), and `{option.length}` is what the client calls the
API's parameter `length`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from string import Formatter
from typing import Any

from solver.messages.locales import LOCALES, Locale


class Option(str):
    """A field that holds the name of one of the API's parameters."""


class Marks(str):
    """A field that holds marks, as G, Y and B. They are shown as the reader would type them."""


@dataclass
class Text:
    """One entry of a catalogue. Calling it with its fields gives a message."""

    one: str
    #: The wording for when the field `count` is not 1.
    many: str | None = None
    #: A further sentence that names options. It is left out where none can be set.
    fix: str | None = field(default=None, kw_only=True)
    #: For progress: whether it should stay on the screen, as a note does.
    lasting: bool = field(default=False, kw_only=True)
    code: str = field(default="", kw_only=True)

    def __call__(self, **fields: object) -> "Message":
        return Message(self, fields)


class Catalogue:
    """Subclasses list texts. An attribute's name is its text's code."""

    def __init_subclass__(cls) -> None:
        for name, text in vars(cls).items():
            if isinstance(text, Text):
                text.code = name


class Message(str):
    """A `code` with its `fields`. As a string, it is the sentence in English."""

    text: Text
    fields: Mapping[str, Any]

    def __new__(cls, text: Text, fields: Mapping[str, Any]) -> "Message":
        message = super().__new__(cls, _PLAIN.sentences(text, fields))
        message.text, message.fields = text, fields
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.text, self.fields)

    @property
    def code(self) -> str:
        return self.text.code

    @property
    def lasting(self) -> bool:
        return self.text.lasting


@dataclass(frozen=True)
class Voice(Formatter):
    """How one client words messages."""

    #: What the client calls a parameter; None where the reader can set none, as at a prompt.
    option: Callable[[str], str] | None = "`{}`".format
    #: The client's own last sentence for some codes, such as a command to run.
    advice: Mapping[str, str] = field(default_factory=dict)
    locale: Locale = LOCALES["en"]

    def __call__(self, message: str) -> str:
        """The message in this voice. A plain string is already worded."""
        if isinstance(message, Message):
            return self.sentences(message.text, message.fields)
        return message

    def sentences(self, text: Text, fields: Mapping[str, Any]) -> str:
        translated = self.locale.translations.gettext
        if text.many:
            wording = self.locale.translations.ngettext(text.one, text.many, fields["count"])
        else:
            wording = translated(text.one)
        # After a list of lines, what follows needs a line of its own.
        gap = "\n" if "\n" in wording else " "
        further = (text.fix if self.option else None, self.advice.get(text.code))
        template = gap.join([wording, *map(translated, filter(None, further))])
        return self.vformat(template, (), fields)

    def get_field(self, field_name: str, args: Any, kwargs: Any) -> tuple[Any, str]:
        kind, _, name = field_name.partition(".")
        return (Option(name) if kind == "option" and name else kwargs[field_name]), field_name

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Option):
            return self.option(value) if self.option else value
        if isinstance(value, Marks):
            return value.translate(str.maketrans("GYB", self.locale.marks))
        if isinstance(value, list | tuple):
            items = [self.format_field(item, "") for item in value]
            if format_spec == "lines":
                return "".join(f"\n  {item}" for item in items).removeprefix("\n")
            return ", ".join(items)
        if isinstance(value, int | float):
            return self.locale.figures(format(value, format_spec or ","))
        return format(self(value) if isinstance(value, str) else value, format_spec)


def voice_for(locale: str) -> Voice:
    return Voice(locale=LOCALES[locale])


_PLAIN = Voice()
