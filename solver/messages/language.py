"""Alphabets and language profiles."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    foreign_letter = Text(
        "{text!r} has {letter!r}, which is not in the {language} alphabet. "
        "Use only these letters: {alphabet}"
    )
    bad_language_code = Text("{text!r} is not a language code. Give one such as pt, tr or es.")
    unreadable_profile = Text("Cannot read the profile {path}: {reason}.")
    profile_not_toml = Text(
        'The profile {path} is not valid TOML: {reason}. A line looks like: alphabet = "abc"'
    )
    unclear_fold = Text(
        "The fold {pair!r} does not say which letter counts as which. Write each apart: á=a,æ=ae"
    )
    unreadable_fold = Text("Cannot read the fold {pair!r}. Write folds as in áà=a,é=e.")
    empty_alphabet = Text("The alphabet is empty. List its letters in order, as in abcçde.")
    not_a_letter = Text(
        "{letter!r} in {text!r} is not a letter. List only letters, and signs such as ' or -."
    )
    unknown_setting = Text("A profile has no setting {key!r}. It may have: {keys}.")
    setting_form = Text("The profile's {key} has the wrong form. Follow this: {example}")
    unknown_tiling = Text("Tiles cannot be {name!r}. They may be: {names}.")
    too_many_tiles = Text(
        "An alphabet may have no more than {most} tiles of several characters.",
        fix="Check {option.encoding}, or give {option.tiles} characters",
    )
    too_many_kept = Text("No more than {most} letters can be kept as they are.")
    unknown_code_page = Text("{name!r} is no known encoding. Try cp1252.")
    letter_twice = Text(
        "The alphabet has {letter!r} twice. List each letter once. If some have several "
        "characters, put commas between them all, as in a,b,c,ch."
    )
    letter_folded = Text("{letter!r} is both in the alphabet and folded. Drop one of them.")
    fold_chain = Text("{letter!r} must fold to letters that do not fold themselves.")
    fold_outside = Text("{letter!r} folds to {target!r}. Add that to the alphabet.")
