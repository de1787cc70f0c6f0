"""The languages that messages are worded in, and how each writes numbers."""

import gettext
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

CATALOGUES = Path(__file__).with_name("translations")


@dataclass(frozen=True)
class Locale:
    """The tests hold these equal to CLDR's, which would take too long to load for a hint."""

    code: str
    group: str
    decimal: str
    percent_pattern: str
    #: What its screens teach for green, yellow and grey. In Turkish, Y and G would mislead.
    marks: str = "GYB"

    @cached_property
    def translations(self) -> gettext.NullTranslations:
        compiled = CATALOGUES / f"{self.code}.mo"
        if not compiled.exists():
            return gettext.NullTranslations()
        with compiled.open("rb") as file:
            return gettext.GNUTranslations(file)

    def figures(self, english: str) -> str:
        """A number that Python has formatted, with this language's separators."""
        return english.translate({ord(","): self.group, ord("."): self.decimal})

    def number(self, value: float, decimals: int = 0) -> str:
        return self.figures(
            f"{value:,}" if isinstance(value, int) and not decimals else f"{value:,.{decimals}f}"
        )

    def percent(self, share: float, decimals: int | None = None) -> str:
        """Without `decimals`: never 0% for what is possible, nor 100% for what is not certain."""
        if decimals is not None:
            return self.percent_pattern.format(self.number(100 * share, decimals))
        if 0 < share < 0.001:
            return "<" + self.percent(0.001, 1)
        if 0.999 < share < 1:
            return ">" + self.percent(0.999, 1)
        return self.percent(share, 0 if f"{100 * share:.1f}".endswith("0") else 1)


LOCALES = {
    locale.code: locale
    for locale in (
        Locale("en", ",", ".", "{}%"),
        Locale("pt", ".", ",", "{}%", "VAC"),
        Locale("tr", ".", ",", "%{}", "210"),
    )
}
