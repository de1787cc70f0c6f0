"""Users' own SQL."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    bad_timeout = Text("{option.timeout} must be a number of seconds above 0, not {timeout}.")
    bad_parameter = Text("A parameter cannot be given to SQL: {reason}. Give plain values.")
    no_query = Text("There is no query. Try: SELECT * FROM dictionaries")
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

    # Upgrading a file
    upgrade_needs_writing = Text(
        "{path} comes from an earlier release and must be upgraded once, but it or its folder "
        "cannot be written. It was left as it is. Allow writing to both, or copy the file to a "
        "folder of your own.",
        fix="Name the copy with {option.path}.",
    )
    column_renamed = Text(
        "The solver needs the name {old}, so your own column was kept as {new}.", lasting=True
    )
