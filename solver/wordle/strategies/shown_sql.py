"""The SQL behind a hint or a list of candidates, as text for DuckDB's shell."""

from solver.db.situation import Candidates, Situation
from solver.wordle.strategies.protocol import Strategy


def candidates_sql(strategy: Strategy, situation: Situation, candidates: Candidates) -> str:
    from solver.db.sql_text import sql_text

    return sql_text(strategy.query(candidates))


def hint_sql(strategy: Strategy, situation: Situation) -> str:
    return "\n\n".join(candidates_sql(strategy, situation, each) for each in situation.candidates)
