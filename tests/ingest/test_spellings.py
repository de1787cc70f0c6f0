"""Every spelling is kept, and accents are folded as the user means."""

import pytest

from solver import SolverError, UsageError

WORDS = ["avó", "avô", "Avô", "força", "forca", "porta", "rato", "ar"]


def spellings(db, name="x"):
    return db.sql("FROM spellings WHERE dictionary = ? ORDER BY word, display", [name]).rows


def test_a_list_keeps_each_spelling_with_its_own_frequency(db, load):
    load(WORDS)
    zipfs = {display: zipf for _, _, display, zipf in spellings(db)}
    assert list(zipfs) == ["ar", "avó", "avô", "forca", "força", "porta", "rato"]
    assert zipfs["forca"] + 1 < zipfs["força"]
    load(["avó", "rato"])
    assert [row[2] for row in spellings(db)] == ["avó", "rato"]


def test_find_puts_the_typed_spelling_and_a_racks_longest_first(db, load, cli):
    def found(**search):
        return [each.display for each in db.find("x", **search)]

    load(WORDS)
    assert (found(pattern="forca"), found(pattern="f*")) == (["forca", "força"], ["força", "forca"])
    assert found(pattern="AVÔ") == ["avô", "avó"]
    assert found(rack="portas") == ["porta", "rato", "ar"]
    assert "7 words fit" in cli("find", "*", "-d", "x", "-n", "2").err
    assert db.find("x", pattern="*", count=2).total == 7


def test_the_bundled_lists_have_their_spellings_and_compounds(bundled):
    def found(pattern):
        return [each.display for each in bundled.find("pt", pattern=pattern)]

    assert found("pais") == ["pais", "país"]
    assert found("guarda-chuva") == ["guarda-chuva"]
    assert "guarda-roupa" in found("______-_____")
    assert all("-" in each for each in found("______-_____"))


def test_a_solved_word_is_shown_in_every_spelling(db, load, cli):
    load(WORDS)
    assert "força / forca" in cli("hint", "-d", "x", "forca:GGGGG").out
    assert "força / forca" in cli("hangman", "-d", "x", "forca").out
    assert "Spellings" not in cli("hint", "-d", "x", "porta:GGGGG").out


@pytest.mark.parametrize("form", ["csv", "json"])
def test_an_export_brings_them_back(db, load, cli, stored, form):
    load(["força 1", "forca 90", "avó 3", "rato 50"])
    exported = cli("export", "x", "--format", form).out
    load(exported, name="y", file=f"x.{form}")
    assert [row[1:] for row in spellings(db, "y")] == [row[1:] for row in spellings(db)]
    assert stored("display", "y") == stored("display") == ["avó", "forca", "rato"]
    load(exported, name="y", file=f"x.{form}", keep="ç")
    assert stored("word", "y") == ["avo", "forca", "força", "rato"]


def test_an_export_without_spellings_still_loads(load, cli, stored):
    load(WORDS)
    earlier = [line.rpartition(",")[0] for line in cli("export", "x").out.splitlines()]
    load(earlier, name="y", file="x.csv")
    assert stored("word, display, weight", "y") == stored("word, display, weight")


@pytest.mark.parametrize(
    ("lang", "entries", "options", "words"),
    [
        ("es", "año árbol pingüino", {"keep": "ñ"}, "año arbol pinguino"),
        ("pl", "żółw łąka", {}, "zolw laka"),
        ("de", "bär café maß", {"fold": "ä=ae"}, "baer cafe maß"),
        ("tr", "çiğ ışık", {"keep": "ş"}, "cig ışık"),
        ("yo", "ọ̀rọ̀ ilé", {}, "oro ile"),
        ("xx", "año café", {"alphabet": "acefñno"}, "año cafe"),
        ("ja", "がっこう かき", {}, "がっこう かき"),
    ],
)
def test_ignoring_accents(load, stored, lang, entries, options, words):
    report = load(entries.split(), lang=lang, ignore_accents=True, uniform=True, **options)
    assert set(stored()) == set(words.split())
    assert not any("ignores accents" in note for note in report.notes)


def test_folds_letter_by_letter_are_read_as_meant_or_refused(load, stored):
    load(["árbol", "café", "país"], lang="es", fold="áéí=aei")
    assert stored() == ["arbol", "cafe", "pais"]
    with pytest.raises(UsageError, match="which letter"):
        load(["árbol"], lang="es", fold="áéí=ae")


@pytest.mark.parametrize(("lang", "letter", "plain"), [("es", "ñ", "n"), ("tr", "ç", "c")])
def test_a_replacements_folds_are_the_whole_of_them(load, stored, lang, letter, plain):
    entries = [f"a{letter}o", "qa"]
    load(entries, lang=lang, fold=f"{letter}={plain},q=k")
    (note,) = (each for each in load(entries, lang=lang).notes if each.code == "folds_kept")
    assert f"q=k,{letter}={plain}" in note
    assert stored() == [f"a{plain}o", "ka"]
    assert "folds_kept" not in [note.code for note in load(entries, lang=lang, fold="q=k").notes]
    assert stored() == [f"a{letter}o", "ka"]
    load(entries, lang=lang, fold="")
    assert "ka" not in stored()


def test_superscripts_are_no_letters(load, stored):
    report = load(["mᵐᵉ", "nº", "mère", "père", "frère"], lang="fr")
    assert not set(report.alphabet) & set("ᵐᵉº")
    assert stored() == ["frère", "mère", "père"]


def test_a_dictionary_may_not_take_the_name_of_anothers_game(db, load):
    with pytest.raises(UsageError, match="termo is a game that plays with the dictionary pt"):
        load(WORDS, name="Termo")
    assert "Termo" not in [each.name for each in db.dictionaries()]


def test_words_are_added_and_banned_from_a_file(db, cli, tmp_path):
    (file := tmp_path / "words.txt").write_text("Xablau\nfilho da mãe\nzapzap\n", "utf-8")
    assert "filho da mãe" in cli("words", "add", "--file", file).err
    cli("words", "ban", "carro", "--file", "-", "--game", "termo", stdin="zapzap\n")
    assert {(edit.word, edit.kind) for edit in db.edits("pt")} == {
        *(("xablau", "add"), ("zapzap", "add"), ("zapzap", "ban"), ("carro", "ban"))
    }
    with pytest.raises(SolverError, match="Nothing in the file is a word"):
        db.ban_words("pt", file=["12 3", "4-5"])
