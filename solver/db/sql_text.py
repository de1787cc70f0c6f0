"""A query as text that people can read, and paste into DuckDB's shell."""

import sqlparse
from duckdb_sqlalchemy import Dialect
from sqlalchemy import ClauseElement


def sql_text(query: ClauseElement) -> str:
    # The default style of parameters would double each % in a name.
    dialect = Dialect(paramstyle="numeric_dollar")
    compiled = query.compile(dialect=dialect, compile_kwargs={"literal_binds": True})
    return str(sqlparse.format(str(compiled), reindent=True)).strip() + ";"
