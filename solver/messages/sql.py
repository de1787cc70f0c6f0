"""Users' own SQL."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    bad_timeout = Text("{option.timeout} must be a number of seconds above 0, not {timeout}.")
    bad_parameter = Text("A parameter cannot be given to SQL: {reason}. Give plain values.")
    no_query = Text("There is no query. Try: SELECT * FROM dictionaries")
    session_closed = Text("This SQL session is closed. Start another with sql_session().")
    running_query = Text("Running the query")
    query_failed = Text("{reason}")
    query_timed_out = Text(
        "The query was stopped after {seconds:g} s. Narrow it.", fix="Or raise {option.timeout}."
    )
    query_too_large = Text(
        "The query needs over the memory limit of {megabytes:d} MB. Narrow it, or add LIMIT."
    )
    query_writes = Text("SQL here is read-only, so it cannot change the words.")
    query_reaches_out = Text(
        "SQL here is read-only, and cannot reach files, extensions or settings."
    )
    query_crashed = Text("The query crashed DuckDB. Nothing was harmed; write it another way.")
    pandas_missing = Text("A DataFrame needs pandas. To get it: pip install pandas")
    rows_shown = Text("The first {shown} of {total} rows.")

    # Own tables
    bad_table_name = Text(
        "{name!r} cannot name a table. Use letters, digits and _, and begin with a letter."
    )
    table_unreadable = Text("{file} cannot be read as a table. DuckDB says: {reason}")

    # Strategy files
    strategy_unreadable = Text("Cannot read the strategy {file}: {reason}. Check its path.")
    strategy_not_a_select = Text(
        "The strategy {file} must be one SELECT, such as: "
        "SELECT word, chance AS score FROM remaining"
    )
    strategy_columns = Text(
        "The strategy {file} must return the columns word and score, but it returns: {columns}."
    )
    strategy_illegal = Text(
        "At turn {turn}, the strategy {file} gave {word!r}, which is not a legal guess. "
        "Take its words from remaining or playable."
    )
    strategy_silent = Text(
        "At turn {turn}, the strategy {file} scored no word. It must always score at least one."
    )
    strategy_not_finite = Text(
        "At turn {turn}, the strategy {file} gave a score that is infinite or not a number. "
        "Look for a division by zero."
    )
    strategy_stalls = Text(
        "At turn {turn}, the strategy {file} chose {word!r}, and is getting no nearer to the "
        "secret. Have it play a word from remaining when few are left."
    )
    strategy_too_slow = Text(
        "The strategy {file} was stopped after {seconds:g} s on one turn. Make it do less."
    )
    strategy_failed = Text("The strategy {file} failed. {reason}")
