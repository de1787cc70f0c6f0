"""The strategies by name. A new one is a scoring function and a line here."""

from solver.db import scoring
from solver.errors import UsageError
from solver.wordle import splits
from solver.wordle.array_strategy import ArrayStrategy
from solver.wordle.best import guesses_to_spare
from solver.wordle.sql_strategy import SqlStrategy

Strategy = ArrayStrategy | SqlStrategy

DEFAULT = "best"
STRATEGIES: dict[str, Strategy] = {
    strategy.name: strategy
    for strategy in (
        ArrayStrategy("best", splits.guesses_saved, guesses_to_spare),
        ArrayStrategy("entropy", splits.bits),
        ArrayStrategy("minimax", splits.ruled_out_at_worst),
        SqlStrategy("positional", scoring.positional_values),
        SqlStrategy("frequency", scoring.frequency_values),
        SqlStrategy("letter-rank", scoring.rank_values, opening_turns=3),
        SqlStrategy("letter-table", scoring.table_values),
    )
}


def strategy_named(name: str) -> Strategy:
    if name not in STRATEGIES:
        listed = ", ".join(STRATEGIES)
        raise UsageError(f"There is no strategy {name!r}. Give --strategy one of: {listed}.")
    return STRATEGIES[name]
