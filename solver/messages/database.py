"""The database file, and the dictionaries in it."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    # The file
    busy = Text("{path} is in use by {holder}. Close that, or let it finish, and try again.")
    busy_here = Text(
        "{path} is in use by another connection. Close that, or let it finish, and try again."
    )
    engine_keeps_nothing = Text(
        "The engine keeps nothing from one statement to the next. Send CREATE TEMP and its query "
        "as one text, or give your table to sql() as load."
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
    no_file = Text("There is no database at {path}.")
    failed = Text("Using {path} failed, and nothing changed. DuckDB says: {reason}")
    unusable_path = Text(
        "Cannot use {path} as the database: {reason}. Put that right.",
        fix="Or give {option.path} the path of a file that you may write.",
    )
    waiting_for_setup = Text(
        "Waiting for another solver to finish writing to the database.", lasting=True
    )
    first_request = Text("Loading the bundled {name} dictionary; this happens once.", lasting=True)
    creating = Text("Creating the database at {path}; this happens once.", lasting=True)

    # Upgrading a file
    upgrade_needs_writing = Text(
        "{path} comes from an earlier release and must be upgraded once, but it or its folder "
        "cannot be written. It was left as it is. Allow writing to both, or copy the file to a "
        "folder of your own.",
        fix="Name the copy with {option.path}.",
    )
    upgrade_needs_owner = Text(
        "{path} comes from an earlier release and must be upgraded once, which would change its "
        "owner or group. It was left as it is. Have its owner start the solver, or copy the file.",
        fix="Name the copy with {option.path}.",
    )
    hard_link_split = Text(
        "{path} had other names, as hard links. They still hold the file as it was before the "
        "upgrade. To share the new one, link them again.",
        lasting=True,
    )
    column_renamed = Text(
        "The solver needs the name {old}, so your own column was kept as {new}.", lasting=True
    )
    name_kept = Text(
        "Your own {name} was kept in the database. The solver's is called {ours}.",
        lasting=True,
    )
    upgrading = Text(
        "Upgrading the database, with a copy kept as {backup}; this happens once.", lasting=True
    )
    upgrade_failed = Text(
        "Upgrading {path} failed. It was left as it is, and the earlier release still opens it. "
        "The cause: {reason}"
    )
    changed_meanwhile = Text(
        "Another program wrote to {path} during the upgrade, so it was left as it is. Try again."
    )
    view_broken = Text(
        "Your view {name} no longer works after the upgrade. Create it again. "
        "DuckDB says: {reason}",
        lasting=True,
    )
    view_changed = Text(
        "The upgrade changed these columns of your view {name}: {columns}. "
        "To keep a view as it is, name its columns in place of *.",
        lasting=True,
    )
    storage_kept = Text(
        "The file stays in the storage format that it had, so DuckDB 1.4 cannot open it. "
        "Something of your own could not be copied: {reason}",
        lasting=True,
    )
    log_stuck = Text(
        "DuckDB cannot replay the log {path}.wal. Allow writing to the file and its folder, and "
        "start the solver again, which sets the log aside. DuckDB says: {reason}"
    )
    log_set_aside = Text(
        "A write to {path} was cut short, and left a log that DuckDB cannot replay. The log was "
        "kept as {log}, and the file is as it was before that write.",
        lasting=True,
    )
    log_of_no_file = Text("The log of an earlier file was kept as {log}.", lasting=True)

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

    # Additions, bans and past answers
    unknown_edit = Text("There is no kind of edit {kind!r}. The kinds are: {kinds}.")
    used_not_listed = Text(
        "{words} is not in {dictionary}. Check its spelling.",
        "{count} of them are not in {dictionary}, such as {words}. Check their spelling.",
    )
    entries_passed_over = Text(
        "Passed over {count} entry that is no word: {entries}.",
        "Passed over {count} entries that are no words, such as {entries}.",
    )
    no_word_in_file = Text("Nothing in the file is a word in the alphabet of {language}.")
    additions_stay = Text(
        "{words} stays in {dictionary}, because its list has it too.",
        "{count} words stay in {dictionary}, because its list has them too, such as {words}.",
    )
    saved_answers_stay = Text(
        "{words} stays a past answer, for as long as its game is in your record.",
        "{count} words stay past answers, for as long as their games are in your record, such as "
        "{words}.",
    )
    edit_narrowed = Text("What held in every game now holds only in these: {games}.")
    nothing_solved = Text("No board is solved yet, so there is no answer to mark.")
