"""A session of SQL: what lasts from one query to the next, and what it does not hold."""

import re

import duckdb
import pytest
from support import ROOT

from solver import SolverError

pytestmark = pytest.mark.unshared


@pytest.fixture
def prompt(cli, monkeypatch):
    """`solver sql`, which takes its input for a keyboard's."""

    class Keyboard:
        stdin = type("Stdin", (), {"isatty": lambda: True})

    monkeypatch.setattr("solver.cli.words.sql.sys", Keyboard)
    return lambda lines, *flags, **options: cli("sql", *flags, stdin=lines, **options)


def test_temporary_objects_last_as_they_were_made(db):
    with db.sql_session() as session:
        session.sql("""
            CREATE TEMP SEQUENCE s; SET VARIABLE v = ['it''s'];
            CREATE TEMP TABLE "a t" (id INT PRIMARY KEY DEFAULT nextval('s'), h HUGEINT[]);
            CREATE TEMP TABLE doubled (n INT, twice INT AS (2 * n)); INSERT INTO doubled VALUES (4);
            INSERT INTO "a t" (h) VALUES ([1]); CREATE TEMP VIEW ids AS SELECT id FROM "a t";
            -- Its default is not in the catalogue.
            CREATE TEMP MACRO total(more := 10) AS (SELECT sum(id) + more FROM ids);
            CREATE TEMP VIEW totals AS SELECT total(); CREATE TEMP MACRO gone() AS 1""")
        session.sql('INSERT INTO "a t" (h) VALUES (NULL); DROP MACRO gone')
        query = """SELECT *, getvariable('v'), (SELECT typeof(h) FROM "a t" LIMIT 1)
            FROM totals, doubled"""
        assert session.sql(query).rows == [(13, 4, 8, ["it's"], "HUGEINT[]")]
        with pytest.raises(SolverError, match="gone does not exist"):
            session.sql("SELECT gone()")
    with pytest.raises(SolverError, match="closed"):
        session.sql("FROM ids")


def test_a_session_outlives_a_stopped_query_and_sees_what_others_write(db, tmp_path):
    with db.sql_session(load={"past": ["certo", "força"]}) as session:
        with pytest.raises(SolverError, match="stopped"):
            session.sql(
                "DELETE FROM past; SELECT sum(hash(range)) FROM range(1e12::BIGINT)", timeout=0.3
            )
        with pytest.raises(SolverError, match="cannot reach files"):
            session.sql(f"COPY past TO '{tmp_path}/out.csv'")
        with duckdb.connect(db.path) as writer:
            writer.execute("DELETE FROM words WHERE word = 'certo'")
        query = "SELECT past.word FROM past JOIN words ON display = past.word"
        assert session.sql(query).rows == [("força",)]


def test_the_prompt_is_a_session(prompt):
    outcome = prompt("CREATE TEMP TABLE t AS\nSELECT 41 AS n;\nSELEC;\nSELECT n + 1 FROM t;\n")
    assert outcome.out.split()[-1] == "42"


@pytest.mark.slow
def test_the_study_can_be_followed_at_the_prompt(prompt, bundled_file):
    queries = re.findall("```sql\n(.*?)```", (ROOT / "docs/study.md").read_text("utf-8"), re.S)
    outcome = prompt("".join(queries), "--format", "csv", path=bundled_file)
    assert "Error" not in outcome.err
    assert re.findall(r"\((\d+) rows", outcome.err) == ["10", "2", "5", "3"]
    plans = dict(re.findall(r"^(one word|a pair),(.*)", outcome.out, re.M))
    assert 3 < float(plans["one word"]) < float(plans["a pair"]) < 4
