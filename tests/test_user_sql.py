import re

import pytest
from support import ROOT

from solver import SolverError
from solver.db.file import sandbox

COOKBOOK = re.findall(r"```sql\n(.*?)```", (ROOT / "docs/sql.md").read_text("utf-8"), re.S)


def test_the_cookbook_has_ten_queries():
    assert len(COOKBOOK) >= 10


@pytest.mark.parametrize("query", COOKBOOK, ids=range(len(COOKBOOK)))
def test_each_cookbook_query_returns_rows(bundled, query):
    assert bundled.sql(query).rows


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
    assert db.sql("CALL enable_logging(storage='stdout'); SELECT 1").rows == [(1,)]


@pytest.mark.parametrize("query", ["", "/* nothing */", "SELEC 1", "FROM nowhere", "SELECT ?"])
def test_a_bad_query_is_a_plain_error(cli, query):
    outcome = cli("sql", query)
    assert (outcome.status, outcome.err[:6]) == (1, "Error:")
