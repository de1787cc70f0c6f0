import unicodedata

import pytest
from support import ROOT

from solver import SolverError
from solver.ingest.alphabet import read_profile
from solver.language import Language
from solver.language.profile_files import built_in_language, language_code
from solver.language.settings import parse_folds, with_settings

PT, TR = built_in_language("pt"), built_in_language("tr")


@pytest.mark.parametrize("typed", ["FORÇA", "forca", unicodedata.normalize("NFD", "força")])
def test_portuguese_ignores_case_and_accents(typed):
    assert PT.word(typed) == "forca"


@pytest.mark.parametrize(
    ("typed", "word"),
    [("IRMAK", "ırmak"), ("İNCİR", "incir"), ("kâğıt", "kağıt"), ("I\u0307nci", "inci")],
)
def test_turkish_keeps_the_dot_with_its_letter(typed, word):
    assert TR.word(typed) == word


def test_turkish_capitals_and_order():
    assert TR.upper("ıi") == "Iİ"
    assert sorted(["zil", "çam", "ırk", "iz", "dal"], key=TR.sort_key) == [
        *("çam", "dal", "ırk", "iz", "zil")
    ]
    assert TR.from_sort_key(TR.sort_key(TR.alphabet)) == TR.alphabet


def test_a_foreign_letter_is_named():
    with pytest.raises(SolverError, match="'q', which is not in the tr alphabet"):
        TR.word("qatar")


def test_invisible_characters_are_dropped():
    assert PT.word("\ufeffca\u00adsa\u200b") == "casa"


def test_a_region_is_dropped_from_the_code():
    assert language_code("PT_br") == "pt"


def test_a_profile_survives_being_stored():
    assert Language.from_json(TR.to_json()) == TR


def test_folds_are_read_as_people_type_them():
    assert parse_folds("áà = a; é:e") == {"áà": "a", "é": "e"}


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"alphabet": "abca"}, "twice"),
        ({"alphabet": "ab1"}, "not a letter"),
        ({"alphabet": "a,b,:"}, "not a letter"),
        ({"respell": {"\n": "a"}}, "wrong form"),
        ({"tiles": "runes"}, "characters, clusters, jamo"),
        ({"alphabet": "abá", "fold": {"á": "a"}}, "both in the alphabet and folded"),
        ({"alphabet": "ab", "fold": {"é": "e"}}, "Add that to the alphabet"),
        ({"alfabet": "ab"}, "no setting"),
        ({"fold": "á=a"}, "wrong form"),
        ({"code_pages": ["nope"]}, "no known encoding"),
    ],
)
def test_a_wrong_profile_is_refused_with_the_cause(settings, cause):
    with pytest.raises(SolverError, match=cause):
        with_settings(Language("xx"), settings)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_profile_is_read_as_editors_save_it(tmp_path, encoding):
    (tmp_path / "es.toml").write_text('alphabet = "anño"\r\nfold = {"á" = "a"}', encoding)
    assert read_profile(tmp_path / "es.toml", Language("es")).word("ÁÑO") == "año"


def test_every_built_in_profile_loads_and_its_keys_are_their_own_words():
    codes = [path.stem for path in (ROOT / "solver/language/profiles").glob("*.toml")]
    assert len(codes) > 40
    for language in map(built_in_language, codes):
        keys = [*language.keyboard, *language.keep]
        assert [language.normalise(key) for key in keys] == keys, language.code


@pytest.mark.parametrize(
    ("settings", "small", "capitals"),
    [
        ({"alphabet": "a,ch,ß"}, "chaß", "CHAß"),
        ({"alphabet": "σς"}, "σς", "Σς"),
        ({"alphabet": "აბ"}, "აბ", "აბ"),
        ({"alphabet": "aqQ"}, "aqQ", "aqQ"),
    ],
)
def test_a_capital_on_a_tile_never_reads_as_another_letter(settings, small, capitals):
    assert with_settings(Language("xx"), settings).upper(small) == capitals


@pytest.mark.parametrize("alphabet", ["a,n,ng,g", "a n ng g", ["a", "n", "NG", "g"]])
def test_an_alphabet_may_list_tiles_of_several_characters(alphabet):
    language = with_settings(Language("xx"), {"alphabet": alphabet})
    assert language.letters == ["a", "n", "ng", "g"]
    assert language.tiles("nanga") == ["n", "a", "ng", "a"]
    assert (len(language.letters_in("n,g")), len(language.letters_in("ng"))) == (2, 1)


def test_keeping_a_letter_undoes_a_fold_that_is_stated_beside_it():
    assert with_settings(PT, {"fold": {"ñý": "n"}, "keep": "ñ"}).word("ñý") == "ñn"


def test_the_direction_of_writing():
    assert with_settings(Language("he"), {"alphabet": "אב"}).right_to_left
    assert not PT.right_to_left


def test_tiles_keep_distinct_stand_ins_up_to_a_limit():
    tiles = [f"{chr(0x4E00 + at)}a" for at in range(20_001)]
    language = Language("xx").with_letters(tiles[:-1])
    assert language.letters == tiles[:-1]
    with pytest.raises(SolverError, match="no more than 20,000"):
        language.with_letters(tiles)
