"""Decision trees."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    tree_rules = Text(
        "No tree is made for a given first letter, or for strict hard mode, as {game} has. "
        "Hints need none."
    )
    tree_boards = Text("A tree is for one board. Choose a game that has one.")
    tree_too_large = Text(
        "{secrets} secrets and {guesses} guesses are too many for a tree.",
        fix="Ingest the list with {option.answers}, to mark the words that may be secrets.",
    )
    no_tree_exists = Text(
        "No tree wins every game within {limit} guesses; that is proven.",
        fix="Allow more with {option.guesses}.",
    )
    no_tree_exists_for_opener = Text(
        "No tree that opens with {opener} wins every game within {limit} guesses; that is proven.",
        fix="Allow more with {option.guesses}.",
    )
    no_tree_found = Text(
        "No tree that wins every game within {limit} guesses was found.",
        fix="Allow more with {option.guesses}, raise {option.width}, or settle it with "
        "{option.exact}.",
    )
    tree_dropped = Text(
        "The saved tree for {game} that opens with {opener} no longer fits the words of "
        "{dictionary}, so it was deleted.",
        lasting=True,
    )

    likely_words_only = Text(
        "This tree is for the {count} likeliest of {words} words. The secret is one of them in "
        "{percent} games out of 100.",
        fix="To plan for every word, allow more guesses with {option.guesses}.",
        lasting=True,
    )
    comparing = Text("Comparing every guess with every secret")
    trying_opener = Text("Trying openers: {word}")
    proving = Text("Proving the best opener; still to rule out: {left}")
    searching_after = Text("Searching after {word}")
