"""Past answers, and listing and clearing every kind of edit."""

import pytest
from support import random_words


def chances(cli, *flags):
    likely = cli.json("hint", "carro:GBGBG", *flags)["boards"][0]["likely"]
    return {each["word"]: each["probability"] for each in likely}


def edits(cli, *flags):
    return [(e["display"], e["kind"], e["game"]) for e in cli.json("words", "list", *flags)]


def test_a_used_word_is_far_less_likely_in_its_game_and_still_solved(cli):
    cli("words", "used", "CERTO", "--game", "Termo")
    assert 0 < chances(cli)["certo"] < chances(cli)["curto"] / 10
    assert chances(cli, "--game", "wordle", "-d", "pt")["certo"] == 0.2
    assert cli.json("hint", "curto:GBGGG")["suggestions"][0]["word"] == "certo"
    cli("words", "clear", "used", "certo")
    assert chances(cli)["certo"] == 0.2


@pytest.mark.parametrize(
    ("content", "source"),
    [
        ("certo\nFORCA\n", ()),
        ("certo, força", ("-",)),
        ("2024-01-01 certo\n2024-01-02 força\n", ("--file", "-")),
        ("data;palavra\n01/01/2024;certo\n02/01/2024;força\n", ("--file", "FILE")),
    ],
)
def test_past_answers_come_from_a_file_or_stdin(cli, tmp_path, content, source):
    (tmp_path / "past").write_text(content, "utf-8")
    cli("words", "used", *(tmp_path / "past" if x == "FILE" else x for x in source), stdin=content)
    assert edits(cli) == [("certo", "used", None), ("força", "used", None)]


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (("used", "certo", "mp3"), 1),
        (("used", "certo", "--file", "nowhere"), 1),
        (("used", "certo", "--game", "nope"), 2),
        (("clear", "ban"), 2),
        (("clear", "ban", "mundo", "--all"), 2),
    ],
)
@pytest.mark.slow
def test_a_refused_edit_changes_nothing(cli, arguments, status):
    cli("words", "ban", "mundo")
    assert cli("words", *arguments).status == status
    assert edits(cli) == [("mundo", "ban", None)]


def test_every_kind_of_edit_is_listed_and_cleared(cli, stored):
    words = stored(name="pt")
    cli("words", "used", "zebra")
    cli("words", "add", "zebra", "certo")
    cli("words", "ban", "mundo", "--game", "dueto")
    assert [kind for _, kind, _ in edits(cli)] == ["add", "add", "ban", "used"]
    assert edits(cli, "ban", "--game", "termo") == edits(cli, "-d", "tr") == []
    assert "certo stays in pt" in cli("words", "clear", "add", "--all").err
    assert stored(name="pt") == words
    assert [cli.json("words", "clear", kind, "--all")[0]["word"] for kind in ("ban", "used")] == [
        *("mundo", "zebra")
    ]
    assert edits(cli) == []


@pytest.mark.slow
def test_past_answers_outlive_a_new_list_and_go_with_the_dictionary(db, load):
    load(["força", "mundo"])
    db.mark_used("x", "forca", game="termo")
    load(["força", "mundo"], lang="tr")
    assert [(edit.word, edit.game) for edit in db.edits("x")] == [("força", "termo")]
    db.remove("x")
    load(["força"])
    assert db.edits("x") == []


def test_the_game_setting_is_the_default_unless_a_dictionary_is_given(cli):
    cli("config", "game", "wordle-tr")
    cli("words", "used", "KAĞIT")
    cli("words", "used", "certo", "-d", "pt")
    assert edits(cli) == [("kâğıt", "used", "wordle-tr")]
    assert edits(cli, "-d", "pt") == [("certo", "used", None)]


def test_an_edit_for_every_game_is_taken_back_only_in_the_game_that_is_named(db):
    db.ban_words("pt", "certo")
    assert db.unban_words("pt", "certo", game="dueto").notes[0].code == "edit_narrowed"
    allowed = [
        g
        for g in ("termo", "dueto", "pt")
        if "certo" in [x.word for x in db.new_game(g).candidates()]
    ]
    assert allowed == ["dueto"]


def test_undoing_a_refusal_lifts_its_ban_and_no_earlier_one(db, cli):
    db.ban_words("pt", "mundo", game="termo")
    outcome = cli("solve", "carro:GBGBG", stdin="r certo\nr mundo\nundo\nundo\nlist\n")
    assert "for later games too" in outcome.out
    assert [edit.word for edit in db.edits()] == ["mundo"]
    assert "certo" in outcome.out.splitlines()[-3] and "carro:GBGBG" in outcome.out


@pytest.mark.parametrize("form", ["csv", "json"])
def test_an_export_carries_categories_and_the_edits_of_words_that_it_lacks(db, cli, tmp_path, form):
    db.mark_used("pt", ["zebra", "certo"], game="termo")
    db.ban_words("pt", "xampú")
    db.add_category("pt", "coisas: minhas", ["pão de ló", *random_words(0, 300, 7)])
    before = db.edits(), db.categories(), db.export("pt").rows
    (tmp_path / "export").write_text(cli("export", "pt", "--format", form).out, "utf-8")
    db.remove("pt")
    db.ingest(tmp_path / "export")
    assert (db.edits(), db.categories(), db.export("pt").rows) == before
