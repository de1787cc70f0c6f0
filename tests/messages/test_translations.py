"""The pt and tr catalogues against the code. scripts/translations.py brings them up to date."""

import io
import re
from string import Formatter

import pytest
import translations
from babel import numbers
from babel.messages import mofile
from surface import commands

from solver.messages import LOCALES

pytestmark = pytest.mark.parametrize("code", translations.TRANSLATED)
ENGLISH = re.compile(r"(?i)(?<![\w|-])(?:the|with|usage|options|default|of)(?![\w|])")


def entries(code):
    return [entry for entry in translations.read_catalogue(code) if entry.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {part[1:] for part in Formatter().parse(text) if part[1]}


def test_no_entry_is_missing_or_stale(code):
    listed = {entry.id if isinstance(entry.id, str) else tuple(entry.id) for entry in entries(code)}
    assert listed == set(translations.english_texts())
    assert translations.untranslated(translations.read_catalogue(code)) == []


def test_no_field_or_flag_is_lost(code):
    def kept(text):
        return fields(text), set(re.findall(r"(?<![\w-])--[a-z-]+[a-z]", text))

    assert [
        translation
        for entry in entries(code)
        for english, translation in zip(forms(entry.id), forms(entry.string), strict=True)
        if kept(english) != kept(translation)
    ] == []


def test_no_suffix_is_attached_to_a_field(code):
    """A Turkish suffix follows the vowels of its word, and a field may hold any word."""
    texts = [text for entry in entries(code) for text in forms(entry.string)]
    assert [text for text in texts if re.search(r"\}'?(?![ºª])[^\W\d_]", text)] == []


def test_the_compiled_catalogue_is_current(code):
    compiled = io.BytesIO(translations.po_file(code).with_suffix(".mo").read_bytes())
    assert {forms(e.id)[0]: forms(e.string) for e in mofile.read_mo(compiled) if e.id} == {
        forms(e.id)[0]: forms(e.string) for e in entries(code)
    }


def test_numbers_are_written_as_cldr_has_them(code):
    locale, name = LOCALES[code], translations.TRANSLATED[code]
    assert locale.number(1234567.5, 1) == numbers.format_decimal(1234567.5, locale=name)
    assert locale.percent(0.123) == numbers.format_percent(
        0.123, locale=name, decimal_quantization=False
    )


def test_no_help_page_has_english_on_it(cli, code):
    for path in [(), *(path for path, _ in commands())]:
        shown = cli("--locale", code, *path, "--help").out
        prose = "\n".join(line for line in shown.splitlines() if not line.startswith("    solver"))
        assert ENGLISH.findall(prose) == [], path
        assert max(map(len, prose.splitlines())) <= 80


def test_programs_get_the_same_output_in_every_locale(cli, code):
    for arguments in (("hint", "cxrxo:GBGBG"), ("hangman", "zz_"), ("hint", "carro:GGGGY")):
        for form in ("json", "csv"):
            english, other = (
                cli("--locale", c, *arguments, "--format", form) for c in ("en", code)
            )
            assert (other.status, other.out) == (english.status, english.out)
            assert other.err != english.err
