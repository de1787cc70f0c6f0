import re

import pytest
from support import ROOT

from solver import SolverError
from solver.db import user_sql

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
    assert not list(tmp_path.glob("out.*"))


def test_a_query_stops_at_the_timeout(cli):
    outcome = cli("sql", "SELECT sum(hash(range)) FROM range(1000000000000)", "--timeout", 0.2)
    assert (outcome.status, "raise --timeout" in outcome.err) == (1, True)


def test_a_query_stops_at_the_memory_limit(db, monkeypatch):
    with pytest.raises(SolverError, match="memory limit"):
        db.sql("SELECT list(range) FROM range(1000000000)")
    monkeypatch.setattr(user_sql, "MEMORY_MB", 10)
    with pytest.raises(SolverError, match="memory limit"):
        db.sql("FROM range(1000000000)")


@pytest.mark.parametrize("query", ["", "/* nothing */", "SELEC 1", "FROM nowhere", "SELECT ?"])
def test_a_bad_query_is_a_plain_error(cli, query):
    outcome = cli("sql", query)
    assert (outcome.status, outcome.err[:6]) == (1, "Error:")
