"""Users' tables in SQL, and lists that are Python's values rather than files."""

import subprocess
import sys
from datetime import date
from importlib.machinery import PathFinder

import pytest
from readers import workbook

from solver import SolverError, UsageError

COUNTED = [("força", 1200), ("carro", 35000), ("termo", 7)]
TABLES = {
    "thousands": "palavra;n\nforça;1.200,0\ncarro;35.000\ntermo;7",
    "quoted thousands": 'palavra,n\nforça,"1,200.0"\ncarro,"35,000"\ntermo,7',
    "stated separator": "sep=;\npalavra;n\nforça;1200\ncarro;35 000\ntermo;7",
    "title": "Minha lista, de 2024\n\npalavra;n\nforça;1200\ncarro;35000\ntermo;7",
    "padded titles": "Lista;\nAno;2024\n;\npalavra;n\nforça;1200\ncarro;35000\ntermo;7",
    "xlsx": workbook([["Lista"], ["palavra", "n"], *COUNTED]),
}


@pytest.fixture
def table(db, tmp_path):
    def loaded(content, **options):
        (tmp_path / "t.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        result = db.sql("FROM t", load={"t": tmp_path / "t.csv"}, **options)
        return result.columns, result.rows

    return loaded


@pytest.mark.parametrize("way", TABLES)
def test_a_table_is_read_as_an_ingest_reads_it(table, way):
    assert table(TABLES[way]) == (["palavra", "n"], COUNTED)


def test_an_ambiguous_number_is_refused_until_it_is_settled(table):
    text = "palavra;n\nforça;1.200\ncarro;-35.000"
    with pytest.raises(SolverError, match=r"1\.200.*`decimal`"):
        table(text)
    assert table(text, decimal="comma")[1] == [("força", 1200), ("carro", -35000)]
    assert table(text, decimal="point")[1] == [("força", 1.2), ("carro", -35)]


@pytest.mark.parametrize(
    ("text", "columns", "last"),
    [
        ("carro:GBGBG\ntermo:21000", ["word"], ("termo:21000",)),
        ('id,turns\n1,\n2,"carro:GBGBG,BBBBB"', ["id", "turns"], (2, "carro:GBGBG,BBBBB")),
        ("a,b\n1,0.25", ["a", "b"], (1, 0.25)),
        ("2026-01-02\tcarro", ["column0", "column1"], (date(2026, 1, 2), "carro")),
    ],
)
def test_cells_that_are_no_words_stay_whole(table, text, columns, last):
    names, rows = table(text)
    assert (names, rows[-1]) == (columns, last)


def test_lists_stand_for_files(db, stored):
    db.ingest(words={"casa": 9, "mesa": 2}, name="x", lang="pt")
    assert stored("word, weight") == [("casa", 9), ("mesa", 2)]
    games = [{"id": 1, "turns": ["carro:GBGBG"]}]
    found = db.sql("FROM a, b", load={"a": iter(["null"]), "b": games})
    assert (found.columns, found.rows) == (["word", "id", "turns"], [("null", 1, ["carro:GBGBG"])])
    assert db.sql("SELECT count(word) FROM a", load={"a": []}).rows == [(0,)]
    [played] = db.new_game().bench(secrets=["certo"], accepted={"certo"}, opener="carro")
    assert (played.plays[0].refused[0], played.plays[0].guesses) == ("carro", ["certo"])
    [played] = db.new_game("dueto").bench(secrets=[("certo", "força"), "termo mundo"])
    assert [play.secrets for play in played.plays] == [["certo", "forca"], ["termo", "mundo"]]
    with pytest.raises(SolverError, match="no usable word"):
        db.new_game().bench(secrets=[])
    with pytest.raises(UsageError, match="not both"):
        db.ingest("list.txt", words=["casa"], name="y", lang="pt")


@pytest.mark.slow
@pytest.mark.skipif(not PathFinder.find_spec("pandas"), reason="pandas is optional")
def test_dataframes_stand_for_files(db, stored):
    """In a process of its own, since these tests keep pandas from being imported."""
    script = """if True:
        import sys, pandas, solver
        db = solver.Database(sys.argv[1])
        frame = pandas.DataFrame({"word": ["certo", "termo"], "count": [1.234, 20]})
        db.ingest(words=frame, name="x", lang="pt")
        assert db.sql("FROM t", load={"t": frame}).rows == [("certo", 1.234), ("termo", 20)]
        counts = pandas.Series(["a", "b", "b"]).value_counts()
        assert db.sql("FROM t", load={"t": counts}).rows == [("b", 2), ("a", 1)]
        assert db.sql("FROM t", load={"t": frame.set_index("word")}).columns == list(frame)
        assert db.new_game().bench(secrets=frame, accepted=frame["word"])[0].won == 2"""
    subprocess.run([sys.executable, "-c", script, db.path], check=True)
    assert stored("word, weight") == [("certo", 1.234), ("termo", 20)]
