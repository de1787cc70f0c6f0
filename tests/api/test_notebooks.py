"""SQLAlchemy and pandas, beside the API in one process."""

import sys

import duckdb
import pytest
from sqlalchemy import bindparam, func, select, text
from sqlalchemy.exc import DBAPIError

from solver import SolverError, schema
from solver.schema import words

pytestmark = pytest.mark.unshared

WITH_C = select(words.c.display).where(words.c.l1 == "ç").order_by(words.c.word)


def test_the_schema_is_the_files(db):
    with duckdb.connect(db.path, read_only=True) as plain:
        public = {name for (name,) in plain.execute("SHOW TABLES").fetchall()}
        public -= {"alembic_version", "bundled_editions", "opener_cache"}
        assert public == {table.name for table in schema.metadata.tables.values()}
        for table in schema.metadata.tables.values():
            described = plain.execute(f"DESCRIBE {table.name}").fetchall()
            assert [row[0] for row in described] == table.c.keys()


def test_a_statement_runs_through_sql_and_through_the_engine(db):
    assert db.sql(WITH_C).rows == [("çiçek",), ("çocuk",)]
    counted = select(func.count()).where(words.c.word == bindparam("wanted"))
    assert db.sql(counted, {"wanted": "'; DROP TABLE words; --"}).rows == [(0,)]
    with db.engine.connect() as connection:
        assert connection.execute(WITH_C).all() == db.sql(WITH_C).rows


def test_the_engine_cannot_write_and_stops_no_edit(db):
    with db.engine.connect() as connection:
        unread = connection.execute(select(words.c.word))
        db.add_words("pt", "zebra")
        assert connection.scalar(select(words.c.l1).where(words.c.word == "zebra")) == "z"
        assert len(unread.all()) > 50
        with pytest.raises(DBAPIError, match="read-only"):
            connection.execute(text("DELETE FROM words"))


def test_what_cannot_be_written_or_kept_is_refused(db):
    with pytest.raises(SolverError, match="read-only"):
        db.sql(words.delete())
    with db.engine.connect() as connection:
        made = "CREATE TEMP TABLE mine AS SELECT 7"
        with pytest.raises(SolverError, match="as one text"):
            connection.execute(text(made))
        assert connection.scalar(text(f"{made}; FROM mine")) == 7


@pytest.mark.parametrize("settings", [{}, {"custom_user_agent": "another dialect"}])
def test_another_read_only_connection_does_not_block_a_game(db, settings):
    with duckdb.connect(db.path, read_only=True, config=settings):
        game = db.new_game()
        game.play("curto:GBGGG")
        assert game.suggestions()[0].word == "certo"


def test_a_result_shows_as_a_table_with_its_text_escaped(db):
    shown = db.sql("SELECT '<b>' AS \"<i>\" FROM range(101)")._repr_html_()
    assert ("<b>" in shown, "<i>" in shown, shown.count("<td>&lt;b&gt;</td>")) == (
        False,
        False,
        100,
    )


def test_pandas_is_optional(db, monkeypatch):
    """tests/test_docs.py makes a DataFrame, in a process that may import pandas."""
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(SolverError, match="pip install pandas"):
        db.sql("SELECT 1").df()
