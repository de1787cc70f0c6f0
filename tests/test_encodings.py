"""A file in an old code page is read right, or the doubt is said."""

from contextlib import suppress

import pytest
from readers import language, read
from wordfreq import top_n_list

DOUBTS = {"encoding_guessed", "encoding_contested"}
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
def test_a_known_language_is_read_right_with_no_note(lang, page):
    words = common_words(lang, page, 300)
    found = read("\n".join(words).encode(page), lang)
    spelling = language(lang).spelling  # In Romanian, ş is only an older way to write ș.
    assert list(map(spelling, found.words)) == list(map(spelling, words))
    assert not DOUBTS & set(found.notes)


@pytest.mark.parametrize(("lang", "page"), [("uk", "koi8-u"), ("lv", "iso-8859-4")])
def test_an_unknown_language_is_always_in_doubt(lang, page):
    assert DOUBTS & set(read("\n".join(common_words(lang, page, 300)).encode(page), "xx").notes)


def test_one_word_at_the_end_tells_two_pages_apart():
    words = ["вода", "небо", "рука"] * 80_000 + ["їжа"]
    found = read("\n".join(words).encode("koi8-u"), "uk")
    assert (found.encoding, found.words[-1]) == ("koi8-u", "їжа")


def test_two_readings_that_fit_alike_are_both_shown(load):
    # The byte is ā in one Baltic code page, and ē in another.
    [note] = [n for n in load(b"zzk\xe7zz\nzzr\xe7zz", lang="lv").notes if n.code in DOUBTS]
    assert note.code == "encoding_contested"
    assert note.fields["words"] != note.fields["other_words"]


def test_curly_quotes_are_not_letters_of_another_page():
    assert read("casa\nd’água\n“mesa”".encode("cp1252"))[::2] == (["casa", "d’água", "mesa"], [])
