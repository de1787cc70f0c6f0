import csv
import gzip
import io
import re
from contextlib import suppress

import duckdb
import pytest
from support import ROOT

from solver import SolverError
from solver.db.file import sandbox

COOKBOOK = re.findall(r"```sql\n(.*?)```", (ROOT / "docs/sql.md").read_text("utf-8"), re.S)


def test_the_cookbook_has_ten_queries():
    assert len(COOKBOOK) >= 10


@pytest.mark.parametrize("query", COOKBOOK, ids=range(len(COOKBOOK)))
def test_each_query_of_the_manual_returns_rows_in_plain_duckdb(
    bundled_file, tmp_path, monkeypatch, query
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.csv").write_text("word\ncerto\nforça\n", "utf-8")
    with duckdb.connect(bundled_file, read_only=True) as plain:
        assert plain.execute(query).fetchall()


@pytest.mark.parametrize(
    ("file", "content", "columns"),
    [
        ("a[1]*.txt", "força\r\n\r\nnull\r\n".encode("utf-8-sig"), ["word"]),
        ("list.gz", gzip.compress("força\nnull".encode("utf-16"), mtime=0), ["word"]),
        ("one.csv", "# Saved today\nword\nforça\n  \nnull".encode(), ["word"]),
        (
            "two.csv",
            "word;day\nforça;2026-01-02\nnull;2026-01-03".encode("cp1252"),
            ["word", "day"],
        ),
        ("past.parquet", None, ["word"]),
    ],
)
def test_a_file_can_be_loaded_as_a_table(cli, tmp_path, file, content, columns):
    if content:
        (tmp_path / file).write_bytes(content)
    else:
        duckdb.sql("SELECT unnest(['força', 'null']) AS word").to_parquet(str(tmp_path / file))
    found = cli.json("sql", "FROM past", "--load", f"past={tmp_path / file}")
    assert [row["word"] for row in found] == ["força", "null"]
    assert list(found[0]) == columns


@pytest.mark.parametrize(
    ("load", "query", "cause"),
    [
        ("past", "SELECT 1", "NAME=FILE"),
        ('a"b={file}', "SELECT 1", "cannot name a table"),
        ("past={file}.gone", "SELECT 1", "past.txt.gone"),
        ("past={file}", "FROM read_text('{file}')", "cannot reach files"),
    ],
)
def test_a_bad_load_is_a_plain_error(cli, tmp_path, load, query, cause):
    (file := tmp_path / "past.txt").write_text("certo")
    outcome = cli("sql", query.format(file=file), "--load", load.format(file=file))
    assert outcome.status
    assert cause in " ".join(outcome.err.split())


def test_a_table_shows_every_result_and_json_the_last(cli):
    query = "SELECT 1 AS a; CREATE TEMP TABLE t AS SELECT 2 AS b; FROM t"
    assert cli("sql", query).out.split() == ["a", "1", "b", "2"]
    assert cli.json("sql", query) == [{"b": 2}]


def test_rows_can_be_limited_without_changing_the_query(db):
    assert db.sql("FROM range(1000000000)", limit=2, megabytes=200).rows == [(0,), (1,)]


def test_a_query_comes_as_an_argument_or_on_stdin(cli):
    query = "SELECT display FROM words WHERE word = 'forca'"
    assert cli.json("sql", query) == cli.json("sql", stdin=query + ";\n") == [{"display": "força"}]


def test_json_keeps_every_column_and_type(cli):
    query = "SELECT 1 AS a, 2 AS a, 'nan'::DOUBLE AS b, 1.5 AS c, "
    query += "DATE '2020-01-02' AS d, [{'e': 1}] AS f"
    assert cli.json("sql", query) == [
        {"a": 1, "a_1": 2, "b": None, "c": 1.5, "d": "2020-01-02", "f": [{"e": 1}]}
    ]
    assert cli("sql", "SELECT now()").status == 0


def test_csv_has_no_formula(cli):
    shown = cli("sql", "SELECT '=1+1' AS \"@a\", -1 AS b", "--format", "csv").out
    assert shown == "'@a,b\n'=1+1,-1\n"


@pytest.mark.parametrize(
    "query",
    [
        "DELETE FROM words",
        "SELECT 1; DROP TABLE words",
        "COPY words TO '{folder}/out.csv'",
        "COPY (SELECT 1) TO '{folder}/words.duckdb' (FORMAT csv, USE_TMP_FILE false)",
        "EXPLAIN ANALYZE COPY (SELECT 1) TO '{folder}/words.duckdb' (USE_TMP_FILE false)",
        "PREPARE p AS COPY (SELECT 1) TO '{folder}/words.duckdb.wal'; EXECUTE p",
        "EXPORT DATABASE '{folder}/out.d'",
        "ATTACH '{folder}/out.duckdb'",
        "FROM read_text('{folder}/private.txt')",
        "SET enable_external_access = true",
        "SET memory_limit = '100GB'",
    ],
)
def test_sql_cannot_write_or_reach_files(db, tmp_path, query):
    (tmp_path / "private.txt").write_text("private")
    before = db.path.read_bytes()
    with pytest.raises(SolverError, match="read-only"):
        db.sql(query.format(folder=tmp_path))
    assert db.path.read_bytes() == before
    assert not list(tmp_path.glob("out.*")) + list(tmp_path.glob("*.wal"))


def test_temporary_tables_and_macros_work(db):
    query = "CREATE TEMP TABLE t (n INT); INSERT INTO t VALUES (2); CREATE TEMP MACRO m(n) AS n + 1"
    assert db.sql(query + "; SELECT m(n) FROM t").rows == [(3,)]


@pytest.mark.parametrize(
    "query",
    [
        "SELECT sum(hash(range)) FROM range(1000000000000)",
        "SELECT levenshtein(repeat('a', 100000), repeat('b', 100000))",
    ],
)
def test_a_query_stops_at_the_timeout(cli, query):
    outcome = cli("sql", query, "--timeout", 0.2)
    assert (outcome.status, "raise --timeout" in outcome.err) == (1, True)


@pytest.mark.parametrize(
    "query",
    [
        "SELECT list(range) FROM range(1000000000)",
        "SELECT len(range(500000000))",
        "FROM range(1000000000)",
    ],
)
def test_a_query_stops_at_the_memory_limit(db, monkeypatch, query):
    monkeypatch.setattr(sandbox, "MEMORY_MB", 150)
    with pytest.raises(SolverError, match="memory limit"):
        db.sql(query)


def test_the_caller_outlives_a_query_that_aborts_duckdb(db, tmp_path):
    with pytest.raises(SolverError):
        db.sql(f"CALL enable_logging(storage='file', storage_path='{tmp_path}/log'); FROM words")
    assert not (tmp_path / "log").exists()
    with suppress(SolverError):  # DuckDB 2 refuses it. DuckDB 1 logs where the replies go.
        assert db.sql("CALL enable_logging(storage='stdout'); SELECT 1").rows == [(1,)]
    assert db.sql("SELECT 1").rows == [(1,)]


@pytest.mark.parametrize("query", ["", "/* nothing */", "SELEC 1", "FROM nowhere", "SELECT ?"])
def test_a_bad_query_is_a_plain_error(cli, query):
    outcome = cli("sql", query)
    assert (outcome.status, outcome.err[:6]) == (1, "Error:")


def test_a_carriage_return_stays_in_its_cell(cli):
    printed = cli("sql", "SELECT 'a' || chr(13) || '=2+2' AS cell", "--format", "csv").out
    assert list(csv.reader(io.StringIO(printed, newline=""))) == [["cell"], ["a\r=2+2"]]
