"""Every command sees the same rows in a file."""

import tempfile

import pytest
from readers import read
from support import ROOT

from solver import SolverError

REPORTS = ROOT / "tests/fixtures/reports"
WORDS = ["força", "carro", "termo"]
TABLES = {
    "no header": "força,nome\ncarro,nome\ntermo,nome",
    "no header, and no label twice": "força,strength\ncarro,car\ntermo,term",
    "header": "palavra,classe\nforça,nome\ncarro,verbo\ntermo,outra",
    "lone column": "Palavra\nforça\ncarro\ntermo",
    "title and total": "Lista;\nPalavra;Vezes\nforça;1.200,5\ncarro;3\ntermo;2\nTotal;1.205,5",
    "total on top": "TOTAL,9\nforça,4\ncarro,3\ntermo,2",
    "markdown": "| termo | vezes |\n|---|---|\n| força | 4 |\n| carro | 3 |\n| termo | 2 |",
    "numbered": "1. força\n2. carro\n3. termo",
    "one line": "força, carro, termo",
    "json rows": '[["word", "n"], ["força", 4], ["carro", 3], ["termo", 2]]',
}


@pytest.mark.parametrize("way", TABLES)
def test_a_query_sees_the_rows_that_an_ingest_sees(db, tmp_path, way):
    (path := tmp_path / "list.csv").write_text(TABLES[way], "utf-8")
    rows = db.sql("FROM mine", load={"mine": path}).rows
    assert [next(filter(None, row)) for row in rows] == WORDS
    assert read(path, column="1" if "no header" in way else None).words == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "name,city\nana,rio",
        "quando,oque\n2026-01-02,carro",
        "a,b\n" + "carro,ab\n" * 2 + "termo,c\nmundo,de\nforça,f",
    ],
)
def test_a_header_needs_no_name_for_words(db, tmp_path, text):
    (path := tmp_path / "table.csv").write_text(text, "utf-8")
    assert db.sql("FROM t", load={"t": path}).columns == text.split()[0].split(",")


def test_the_word_total_stays_where_it_sums_nothing():
    assert read("total 90\ncarro 3\ntermo 2").words == ["carro", "termo", "total"]
    assert read("carro 30\ntotal 9\ntermo 2").words == ["carro", "total", "termo"]


@pytest.mark.parametrize("answers", ["n,word\n1,carro", "word\ncarro", "carro"])
def test_the_reading_options_hold_for_the_answers_where_they_can(load, stored, tmp_path, answers):
    (path := tmp_path / "answers.txt").write_text(answers)
    load("word,other\ncarro,mundo\ntermo,nuvem", column="word", answers=path)
    assert stored("word, is_answer") == [("carro", True), ("termo", False)]


def test_a_named_column_takes_no_words_above_it_for_titles():
    with pytest.raises(SolverError, match="no column"):
        read("carro\ntermo\nword\nmundo", column="word")


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ((REPORTS / "no-answers-yet.csv").read_bytes(), "no_words"),
        (b"data,palavra", "no_words"),
        (b"vezes\n12\n7", "unknown_layout"),
        ((REPORTS / "games-log.txt").read_bytes(), "log_of_games"),
        (b"carro\ntermo\n\nmundo\nnuvem\nforca\n", "log_of_games"),
        (b"2026-01-13 carro termo\n2026-01-14 mundo nuvem forca", "log_of_games"),
    ],
)
def test_a_file_that_lists_no_answers_marks_none(db, tmp_path, content, code):
    (path := tmp_path / "past.csv").write_bytes(content)
    with pytest.raises(SolverError) as refused:
        db.mark_used("pt", file=path)
    assert (refused.value.code, db.edits()) == (code, [])


@pytest.mark.parametrize(
    "text",
    ["3 de abril\ncarro\n4 de abril\ntermo", "2026-01-13 carro termo\n2026-01-14 termo carro"],
)
def test_headings_are_no_answers_and_a_day_may_have_one_for_each_board(db, tmp_path, text):
    (path := tmp_path / "past.txt").write_text(text)
    assert db.mark_used("pt", file=path) == ["carro", "termo"]


def test_a_list_that_is_mostly_outside_the_alphabet_is_refused(load):
    mixed = "ação\nforça\nmaçã\nórgão\ncarro\n".encode() + "pão\n".encode("latin-1")
    for content in (mixed, "слово\nкнига\ncarro".encode()):
        with pytest.raises(SolverError, match=r"language is wrong, or the encoding"):
            load(content)


def test_the_fields_of_a_record_are_not_advised_as_words():
    with pytest.raises(SolverError, match="finds crane, spilt, moist:"):
        read(REPORTS / "nyt-state.json", "en")


def test_a_file_that_cannot_be_opened_is_named_as_that(db, tmp_path):
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    for name in ("loop", "x" * 300):
        with pytest.raises(SolverError, match="Cannot read"):
            db.ingest(tmp_path / name, name="x", lang="pt")


def test_a_tilde_is_the_home_folder_in_every_path(cli, tmp_path, monkeypatch, common_words):
    monkeypatch.setenv("HOME", str(tmp_path))
    files = {"list": "carro", "profile": "", "share": "Termo #1 1/6\n🟩🟩🟩🟩🟩", "picture": "no"}
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    ingest = "ingest ~/list --answers ~/list --profile ~/profile --name x --lang pt"
    assert cli(*ingest.split()).status == cli("review", "carro", "--share", "~/share").status == 0
    assert "no such file" not in cli("read", "~/picture").err.lower()
    assert "Cannot read ~no-user/x" in cli("words", "used", "--file", "~no-user/x").err


@pytest.mark.parametrize("folder", ["word=x", "a[1]"])
def test_no_folder_is_taken_for_a_column_or_a_pattern(
    db, load, stored, tmp_path, monkeypatch, folder
):
    (tmp_path / folder).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / folder))
    load(["carro", "termo"])
    assert stored() == ["carro", "termo"]
    assert db.sql("FROM t", load={"t": tmp_path / "list.txt"}).rows == [("carro",), ("termo",)]
