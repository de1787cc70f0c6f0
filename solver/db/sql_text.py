"""A query as text that people can read, and paste into DuckDB's shell."""

import sqlparse
from duckdb_sqlalchemy import Dialect
from sqlalchemy import ClauseElement


def sql_text(query: ClauseElement) -> str:
    compiled = query.compile(dialect=Dialect(), compile_kwargs={"literal_binds": True})
    return str(sqlparse.format(str(compiled), reindent=True)).strip() + ";"
