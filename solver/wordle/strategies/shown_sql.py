"""The SQL behind a hint or a list of candidates, as text for DuckDB's shell."""

from solver.db.situation import Candidates, Situation
from solver.db.sql_text import sql_text
from solver.wordle.strategies.files import FileStrategy
from solver.wordle.strategies.letter_values import LetterValueStrategy
from solver.wordle.strategies.macro import MacroStrategy
from solver.wordle.strategies.protocol import Strategy


def candidates_sql(strategy: Strategy, situation: Situation, candidates: Candidates) -> str:
    if isinstance(strategy, FileStrategy):
        return sql_text(strategy.statement(situation, candidates))
    if isinstance(strategy, LetterValueStrategy | MacroStrategy):
        return sql_text(strategy.query(candidates))
    return sql_text(candidates.selection.likeliest_first())


def hint_sql(strategy: Strategy, situation: Situation) -> str:
    """A strategy that scores in SQL has one query. The others have one for each open board."""
    if situation.state.solved:
        return ""
    if isinstance(strategy, FileStrategy | LetterValueStrategy | MacroStrategy):
        return sql_text(strategy.statement(situation))
    return "\n\n".join(candidates_sql(strategy, situation, each) for each in situation.candidates)
