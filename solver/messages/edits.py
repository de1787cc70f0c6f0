"""Additions, bans and past answers."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    unknown_edit = Text("There is no kind of edit {kind!r}. The kinds are: {kinds}.")
    used_not_listed = Text(
        "{words} is not in {dictionary}. Check its spelling.",
        "{count} of them are not in {dictionary}, such as {words}. Check their spelling.",
    )
    entries_passed_over = Text(
        "Passed over {count} entry that is no word: {entries}.",
        "Passed over {count} entries that are no words, such as {entries}.",
    )
    no_word_in_file = Text("Nothing in the file is a word in the alphabet of {dictionary}.")
    additions_stay = Text(
        "{words} stays in {dictionary}, because its list has it too.",
        "{count} words stay in {dictionary}, because its list has them too, such as {words}.",
    )
    nothing_solved = Text("No board is solved yet, so there is no answer to mark.")
