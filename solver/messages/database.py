"""The database file, and the dictionaries in it."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    # The file
    busy = Text("{path} is in use by {holder}. Close that, or let it finish, and try again.")
    busy_here = Text(
        "{path} is in use by another connection. Close that, or let it finish, and try again."
    )
    disk_full = Text("There is no room to write {path}, so nothing changed. Free some disk space.")
    not_permitted = Text(
        "{path} may not be opened for this. Change its permissions.",
        fix="Or name another file with {option.path}.",
    )
    out_of_memory = Text(
        "Memory ran out while using {path}, and nothing changed. Try fewer words at once."
    )
    too_new = Text(
        "{path} comes from a newer release; it was left as it is. Upgrade word-solver.",
        fix="Or name another file with {option.path}.",
    )
    not_ours = Text(
        "{path} is not a word-solver database; it was left as it is.",
        fix="Give {option.path} the path of a word-solver database, or of a file that does not "
        "exist yet.",
    )
    damaged = Text(
        "{path} is damaged; it was left as it is. Restore a copy, or move it away to start "
        "afresh. DuckDB says: {reason}"
    )
    failed = Text("Using {path} failed, and nothing changed. DuckDB says: {reason}")
    unusable_path = Text(
        "Cannot use {path} as the database: {reason}. Put that right.",
        fix="Or give {option.path} the path of a file that you may write.",
    )
    upgrade_failed = Text(
        "Upgrading {path} failed and was rolled back; {backup} is a copy. The earlier release "
        "still opens it. The cause: {reason}"
    )
    waiting_for_setup = Text(
        "Waiting for another solver to finish writing to the database.", lasting=True
    )
    name_kept = Text(
        "Your own {name} was kept in the database. The solver's is called {ours}.",
        lasting=True,
    )
    first_request = Text("Loading the bundled {name} dictionary; this happens once.", lasting=True)
    creating = Text("Creating the database at {path}; this happens once.", lasting=True)
    upgrading = Text(
        "Upgrading the database, with a copy kept as {backup}; this happens once.", lasting=True
    )

    # Dictionaries
    unknown_dictionary = Text("There is no dictionary {name!r}. These are loaded: {names}.")
    no_dictionaries = Text("There is no dictionary {name!r}, nor any other.")
    name_taken = Text(
        "There is already a dictionary {name!r}. Choose another name.",
        fix="To replace it, set {option.replace}.",
    )
    not_bundled = Text("{name!r} is not bundled. These are: {names}.")
    own_list = Text("{name} is now a list of your own.", fix="To lose it, set {option.replace}.")
    no_word = Text("{text!r} is no word. Give one of 1 to {most} letters.")
