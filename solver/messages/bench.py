"""Benchmarks."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    too_few_secrets = Text("{boards} boards need at least {boards} secrets. Give a longer list.")
    no_playable_secret = Text(
        "No secret can be played: each has the wrong length, or a letter that is not in the "
        "alphabet.",
        fix="Check {option.secrets} and {option.length}.",
    )
    secrets_left_out = Text(
        "Left out {example!r}, which has the wrong length or a letter that is not in the alphabet.",
        "Left out {count} secrets that have the wrong length or a letter that is not in the "
        "alphabet, such as {example!r}.",
        lasting=True,
    )
    every_word_once = Text(
        "Every word is played once, however unlikely.",
        fix="To draw a sample by weight, set {option.games}.",
        lasting=True,
    )
    secrets_in_a_line = Text(
        "The line {line!r} of {file} has {count} word, and the game has {boards} boards. "
        "Give {boards} on every line, or one on every line.",
        "The line {line!r} of {file} has {count} words, and the game has {boards} boards. "
        "Give {boards} on every line, or one on every line.",
    )
    playing = Text("Playing with {strategy}: guess {number}")
