"""A file in an old code page is read right, and the user is shown words to check."""

from contextlib import suppress

import pytest
from readers import language, read
from wordfreq import top_n_list

from solver import SolverError

PAGES = {
    "uk": "koi8-u cp1251 cp1125 mac-cyrillic",
    "lv": "iso-8859-4 iso-8859-13 cp1257",
    "lt": "iso-8859-4 cp775",
    "ru": "koi8-r cp866 iso-8859-5",
    "cs": "iso-8859-2 cp1250 mac-latin2",
    "ro": "iso-8859-16",
    "el": "iso-8859-7 cp1253 cp737",
    "he": "cp1255",
    "is": "iso-8859-1 mac-iceland",
    "ko": "cp949",
}
CASES = [(lang, page) for lang, pages in PAGES.items() for page in pages.split()]


def common_words(lang, page, count):
    words = []
    for word in filter(str.isalpha, top_n_list(lang, count, "small")):
        with suppress(UnicodeError):
            words.append(word.encode(page).decode(page))
    return words


@pytest.mark.parametrize(("lang", "page"), CASES)
def test_a_known_language_is_read_right(lang, page):
    words = common_words(lang, page, 300)
    found = read("\n".join(words).encode(page), lang)
    spelling = language(lang).spelling  # In Romanian, ş is only an older way to write ș.
    assert list(map(spelling, found.words)) == list(map(spelling, words))


def test_a_code_page_is_always_a_guess_and_unicode_never(load):
    (note,) = load("casa\nmaçã\navó".encode("cp1252")).notes
    assert (note.code, note.fields["words"]) == ("encoding_guessed", ["maçã", "avó"])
    assert load("maçã".encode("cp1252"), encoding="cp1252").notes == []
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        report = load("casa\nmaçã".encode(encoding))
        assert (report.notes, report.files[0].encoding) == ([], encoding)
    assert load("casa").files[0].encoding == "utf-8"


def test_a_file_of_mixed_encodings_shows_its_garbled_words(load):
    mixed = "maçã\nação\n".encode() * 50 + "avó\ncasa".encode("latin-1")
    with pytest.raises(SolverError, match="such as maã§ã£"):
        load(mixed)
    report = load(b"mesa\n" * 200 + mixed)
    assert "maçã" not in report.notes[0].fields["words"]


def test_one_word_at_the_end_tells_two_pages_apart():
    words = ["вода", "небо", "рука"] * 80_000 + ["їжа"]
    found = read("\n".join(words).encode("koi8-u"), "uk")
    assert (found.encoding, found.words[-1]) == ("koi8-u", "їжа")


def test_curly_quotes_are_not_letters_of_another_page():
    assert read("casa\nd’água\n“mesa”".encode("cp1252")).words == ["casa", "d’água", "mesa"]
