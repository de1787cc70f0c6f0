"""Files that no reader knows: each gives its words, or is refused with a command that does."""

import io
import json
import shlex
import sqlite3
import tarfile
import zipfile
from datetime import date

import pytest
from benchmarks.limits import _xlsx
from readers import read
from support import ROOT

from solver import SolverError
from solver.files import limits
from solver.files.word_lists import read_answers

pytestmark = pytest.mark.usefixtures("common_words")

REPORTS = ROOT / "tests/fixtures/reports"
PT = [
    "casa",
    "carro",
    "força",
    "termo",
    "nuvem",
    "fatia",
    "livro",
    "praia",
    "campo",
    "noite",
    "festa",
    "ponte",
]
TR = [
    "kalem",
    "kitap",
    "deniz",
    "çiçek",
    "şehir",
    "bulut",
    "orman",
    "sokak",
    "vapur",
    "bahçe",
    "fırın",
    "pazar",
]


@pytest.fixture
def advised(cli):
    """Runs a command that must be refused, and then the one that it advises."""

    def follow(*arguments):
        refused = cli(*arguments)
        assert refused.status == 1, refused.out
        outcome = cli(*shlex.split(refused.err.split("Try: ")[1])[3:])
        assert outcome.status == 0, outcome.err

    return follow


@pytest.mark.parametrize(
    ("file", "lang"),
    [
        *(("two-languages.jsonl", "pt"), ("categories.py", "pt"), ("levels.json", "pt")),
        *(("keyboard.combined", "pt"), ("annotated.dict", "tr"), ("dump.sql", "tr")),
    ],
)
def test_the_advised_command_gives_the_words(advised, stored, file, lang):
    advised("ingest", REPORTS / file, "--name", "x", "--lang", lang)
    assert sorted(stored("display")) == sorted(PT if lang == "pt" else TR)


def test_a_column_is_offered_only_with_its_words(db):
    def refusal(file):
        with pytest.raises(SolverError) as raised:
            db.ingest(REPORTS / file, name="x", lang="pt")
        return str(raised.value)

    assert "column" not in refusal("dump.sql")
    assert "such as Coisas, Natureza, Lugares" in refusal("categories.py")


DOUBTFUL = {
    "categories as records": json.dumps(
        [{"tema": t, "itens": PT[n::2]} for n, t in enumerate("ab")]
    ),
    "lists by level": json.dumps({"facil": PT[:5], "dificil": PT[5:]}),
    "xml": '<?xml version="1.0"?><list>' + "".join(f"<w>{w}</w>" for w in PT) + "</list>",
    "words in one text": json.dumps({"name": "lista", "version": 2, "words": " ".join(PT)}),
    "mostly annotated": "\n".join(w + "/AB" * bool(n % 4) for n, w in enumerate(PT)),
    "a dump with two texts": "INSERT INTO t VALUES " + ",".join(f"(7,'n','{w}')" for w in PT),
    "languages by name": "palavra;idioma\nhouse;English\n"
    + "".join(f"{w};Portuguese\n" for w in PT),
}


@pytest.mark.parametrize("way", DOUBTFUL)
def test_a_reading_that_would_be_wrong_is_refused(advised, stored, tmp_path, way):
    (tmp_path / "list").write_text(DOUBTFUL[way], "utf-8")
    advised("ingest", tmp_path / "list", "--name", "x", "--lang", "pt")
    assert sorted(stored("display")) == sorted(PT)


@pytest.mark.parametrize("file", ["sozluk.db", "words.zip"])
def test_a_container_with_one_list_is_read(file):
    assert read(REPORTS / file, "tr").words == TR


@pytest.mark.parametrize("number", [lambda n: 1, lambda n: n % 5 + 1, lambda n: 1950 + n * 7 % 60])
def test_numbers_without_a_tail_are_not_counts(load, number):
    words = [f"{word}{end}" for word in PT for end in "sml"]
    table = [f"{word},{number(n)}" for n, word in enumerate(words)]
    report = load(table)
    assert (report.weights, report.notes[0].code) == ("wordfreq", "counts_not_taken")
    assert load(table, count_column="2").weights == "counts"


def test_a_query_gives_counts_and_reads_a_table_as_an_ingest_does(load, stored):
    query = "SELECT palavra AS word, n AS count FROM file WHERE n > 10"
    load((REPORTS / "thousands.csv").read_bytes(), query=query, decimal="comma")
    assert stored("word, weight") == [("carro", 35000), ("forca", 1200)]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("SELECT line FROM lines", "none is word"),
        ("FROM words", r"(?s)does not exist.*lines\(line\)"),
        ("SELECT content AS word FROM read_text('{file}')", "cannot reach files"),
        ("SELECT 'casa' AS word FROM range(11)", "limit of 10 entries"),
    ],
)
def test_a_query_stays_in_the_sandbox_and_the_limits(load, monkeypatch, tmp_path, query, cause):
    monkeypatch.setattr(limits, "MOST_ENTRIES", 10)
    with pytest.raises(SolverError, match=cause):
        load("casa", query=query.format(file=tmp_path / "list.txt"))


def test_one_of_several_sqlite_tables_is_taken_by_a_query(advised, load, stored, tmp_path):
    with sqlite3.connect(tmp_path / "a.db") as connection:
        connection.execute("CREATE TABLE few AS SELECT 'sol' AS word")
        connection.execute('CREATE TABLE "my words" (word, "order")')
        connection.executemany(
            'INSERT INTO "my words" VALUES (?, ?)', zip(PT, range(99), strict=False)
        )
    connection.close()
    advised("ingest", tmp_path / "a.db", "--name", "x", "--lang", "pt")
    assert len(stored()) == 12
    load((tmp_path / "a.db").read_bytes(), query='FROM "my words" WHERE "order" > 9')
    assert stored() == ["festa", "ponte"]
    with pytest.raises(SolverError, match="damaged SQLite"):
        load((tmp_path / "a.db").read_bytes()[:200])


def packed(kind, members):
    saved = io.BytesIO()
    if kind == "zip":
        with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in members.items():
                archive.writestr(name, text)
    else:
        with tarfile.open(fileobj=saved, mode=f"w:{kind}") as archive:
            for name, text in members.items():
                (entry := tarfile.TarInfo(name)).size = len(text)
                archive.addfile(entry, io.BytesIO(text.encode()))
    return saved.getvalue()


@pytest.mark.parametrize("kind", ["zip", "gz", "bz2", "xz"])
def test_archives(monkeypatch, kind):
    pair = {"../a.dic": "1\ncasa/S", "../a.aff": "SFX S Y 1\nSFX S 0 s .", "about.txt": "sol"}
    assert read(packed(kind, pair)).words == ["casa", "casas"]
    two = packed(kind, {"d/a.txt": "casa", "d/b.txt": "mesa\n" * 3000, "LICENSE": "free"})
    with pytest.raises(SolverError, match=r"(?s)d/b\.txt.*d/a\.txt.*`member`"):
        read(two)
    assert read(two, member="a.txt").words == ["casa"]
    with pytest.raises(SolverError, match="cut-off"):
        read(two[:-30])
    monkeypatch.setattr(limits, "MOST_BYTES", 12_000)
    with pytest.raises(SolverError, match="unpacked"):
        read(two, member="b.txt")


def test_a_diary_of_games_gives_its_answers(advised, db):
    advised("words", "used", "--file", REPORTS / "log.md", "-d", "pt")
    assert {edit.word for edit in db.edits()} == {
        "carro",
        "forca",
        "termo",
        "nuvem",
        "fatia",
        "livro",
    }


@pytest.mark.parametrize(
    "command",
    ["words used --file", "categories add x", "bench wordle --secrets", "bench hangman --secrets"],
)
def test_every_command_takes_the_reading_options(advised, tmp_path, command):
    (tmp_path / "list").write_text("pt,en\ncarro,house\ncerto,door\ntermo,table\n")
    advised(*command.split(), tmp_path / "list")


@pytest.mark.parametrize(
    ("pattern", "is_dated"),
    [
        *(("2024-01-1{n}\t{w}", True), ("{w} 2024-01-1{n}", True), ("1{n}/01/2024;{w}", True)),
        *(("01/1{n}/2024,{w}", True), ("0{n}/01/2024;{w}", False), ("{w}", False)),
    ],
)
def test_answers_keep_their_order_repeats_and_dates(db, tmp_path, pattern, is_dated):
    words = {3: "termo", 4: "carro", 5: "termo"}
    (tmp_path / "past").write_text("\n".join(pattern.format(n=n, w=w) for n, w in words.items()))
    answers, others = read_answers(tmp_path / "past", db.dictionaries()[1].profile, {})
    assert answers == [(w, date(2024, 1, 10 + n) if is_dated else None) for n, w in words.items()]
    assert others == []


def test_a_workbook_with_only_the_parts_that_matter_is_no_archive(db, stored, tmp_path):
    _xlsx(tmp_path / "book", [("A", 1, "casa"), ("A", 2, "mesa")])
    db.ingest(tmp_path / "book", name="x", lang="pt")
    assert stored() == ["casa", "mesa"]
