"""Reports, new languages, weights, and managing dictionaries."""

import pytest

from solver import SolverError, UsageError

MESSY = ["força", "FORCA", "bom dia", "guarda-sol", "mp3", "niño", "a" * 33, "d'água", "casa"]


def test_the_report_adds_up_and_gives_examples(load):
    report = load(MESSY)
    assert (report.read, report.stored, report.duplicates, report.skipped) == (9, 2, 1, 6)
    assert {each.reason: each.examples for each in report.skipped_by_reason} == {
        "phrases": ["bom dia"],
        "hyphens": ["guarda-sol"],
        "digits": ["mp3"],
        "foreign letters": ["niño"],
        "over 32 letters": ["a" * 33],
        "punctuation": ["d'água"],
    }


def test_a_dry_run_stores_nothing(cli, db, tmp_path):
    (tmp_path / "list").write_text("\n".join(MESSY), "utf-8")
    before = db.path.read_bytes()
    shown = cli("ingest", tmp_path / "list", "--name", "x", "--lang", "pt", "--dry-run").out
    assert "one word a line; utf-8" in shown
    assert "1 hyphens: guarda-sol" in shown
    assert db.path.read_bytes() == before


def test_an_existing_name_needs_replace(load, stored):
    load(["casa"])
    with pytest.raises(SolverError, match="`replace`"):
        load(["mesa"], replace=False)
    assert stored() == ["casa"]


@pytest.mark.parametrize(
    "options", [{"name": ""}, {"lang": "?"}, {"length": 0}, {"encoding": "zip"}]
)
def test_wrong_options(load, options):
    with pytest.raises(UsageError):
        load(["casa"], **options)


def test_an_inferred_alphabet_is_in_the_languages_order(db, load):
    report = load(["örona", "ängel", "åskan", "zebra", "привет"], lang="sv")
    assert report.alphabet_inferred
    assert report.alphabet == "abcdefghijklmnopqrstuvwxyzåäö"
    assert report.skipped_by_reason[0].examples == ["привет"]
    game = db.new_game(dictionary="x")
    game.play("ÄNGEL:GGGGG")
    assert game.solved


def test_stated_folds_are_stored_and_outlive_a_replace(db, load, stored):
    load(["árbol", "señor"], lang="es", fold="á=a")
    load(["ámbar", "señal"], lang="es")
    assert stored("word, display") == [("ambar", "ámbar"), ("señal", "señal")]
    assert db.new_game(dictionary="x").play("ÁMBAR:GGGGG").guess == "ambar"


def test_a_profile_states_the_alphabet(load, stored, tmp_path):
    (tmp_path / "az.toml").write_text('alphabet = "ıişq"\nlower = {I = "ı"}', "utf-8")
    assert load(["IŞIQ", "xxx"], lang="az", profile=tmp_path / "az.toml").skipped == 1
    assert stored() == ["ışıq"]


def test_where_weights_come_from(load, stored):
    assert load("forca 1\nforça 3\nmesa 0\n").weights == "counts"
    assert stored("display, weight") == [("força", 4), ("mesa", 2)]
    assert load(["casa", "forca", "força", "zzyzxq"]).weights == "wordfreq"
    (_, casa, zipf), (display, _, _), (_, unknown, no_zipf) = stored("display, weight, zipf")
    assert (casa > unknown > 0, zipf > 5, no_zipf, display) == (True, True, None, "força")
    for options in ({"lang": "xx"}, {"uniform": True}):
        assert load(["casa", "zzyzxq"], **options).weights == "equal"
        assert stored("weight") == [1, 1]


def test_answers_are_equally_likely_and_need_not_be_in_the_list(load, stored, tmp_path):
    (tmp_path / "answers").write_text("CASA\nporta\n")
    report = load(["casa", "mesa"], answers=tmp_path / "answers")
    assert (report.read, report.stored, report.answers) == (3, 3, 2)
    casa, mesa, porta = stored("is_answer, weight")
    assert casa == porta == (True, 1)
    assert not mesa[0]
    assert 0 < mesa[1] <= 1e-6


@pytest.mark.parametrize("form", ["csv", "json"])
def test_an_export_gives_the_same_dictionary(cli, db, load, stored, tmp_path, form):
    (tmp_path / "answers").write_text("árbol", "utf-8")
    load(
        ["árbol", "null", "señor"],
        lang="es",
        fold="á=a",
        answers=tmp_path / "answers",
        licence="MIT",
    )
    db.add_words("x", ["ñandu"])
    db.ban_words("x", ["null"], game="wordle")
    load(cli("export", "x", "--format", form).out, lang="es", name="copy")
    everything = "word, display, length, zipf, weight, is_answer, acceptance, sources"
    assert stored(everything, "copy") == stored(everything)
    copy, original = (d for d in db.dictionaries() if d.name in ("x", "copy"))
    assert (copy.profile, copy.licence, copy.answer_count) == (original.profile, "MIT", 1)
    edits = db.sql("SELECT word, action, game FROM word_edits WHERE dictionary = 'copy' ORDER BY 1")
    assert edits.rows == [("null", "ban", "wordle"), ("ñandu", "add", None)]


def test_additions_and_bans_outlive_a_replace(cli, load):
    def playable():
        return sorted(row["display"] for row in cli.json("candidates", "-d", "x"))

    load(["carro", "certo"])
    assert cli("words", "add", "FORÇA", "-d", "x").status == 0
    assert cli("words", "ban", "certo", "-d", "x").status == 0
    load(["carta", "certo"])
    assert playable() == ["carta", "força"]
    assert cli.json("words", "unban", "certo", "carta", "-d", "x") == [
        {"dictionary": "x", "word": "certo"}
    ]
    assert playable() == ["carta", "certo", "força"]
    assert cli.json("dicts")[-1]["word_count"] == 3


def test_one_bad_word_stops_the_whole_edit(cli, stored):
    assert cli("words", "add", "zebra", "mp3").status == 1
    assert "zebra" not in stored(name="pt")


def test_remove(cli, db):
    db.ban_words("tr", ["kalem"])
    assert cli("remove", "tr").status == 0
    assert [row["name"] for row in cli.json("dicts")] == ["en", "pt"]
    left = "SELECT dictionary FROM words UNION SELECT dictionary FROM word_edits ORDER BY 1"
    assert db.sql(left).rows == [("en",), ("pt",)]
    assert cli("remove", "tr").status == 1


def test_an_edit_is_told_in_real_spelling(cli, load):
    load(["바람", "하늘"], lang="ko")
    assert cli("words", "add", "사랑", "-d", "x").err == "Added in x: 사랑.\n"


def test_answers_and_chances_are_refused_together(load):
    with pytest.raises(SolverError, match="not both"):
        load(["word,weight", "certo,0.5", "carro,0.2"], chances=True, answers=["certo"])
