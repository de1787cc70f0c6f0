"""Hangman."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    unknown_hangman_strategy = Text(
        "Hangman has no strategy {name!r}. Its strategies are: {strategies}."
    )

    # Patterns
    empty_pattern = Text("The pattern is empty. Write a _ for each letter, as in _a__o.")
    part_too_long = Text("A word has at most {most} letters. Check the pattern.")
    not_in_pattern = Text(
        "{text!r} has {character!r}, which is no blank and not in the {language} alphabet. "
        "Write _ . ? or * for a blank, and these letters: {alphabet}"
    )
    revealed_and_missed = Text(
        "{letter!r} is both revealed and missed. Take it out of the pattern or the misses."
    )
    pattern_length = Text(
        "{pattern} has {count} character, and the word has {length}. "
        "Type the whole pattern, with its blanks.",
        "{pattern} has {count} characters, and the word has {length}. "
        "Type the whole pattern, with its blanks.",
    )
    position_changed = Text("Position {position} was {letter!r}. Keep it there, or undo first.")
    position_is_a_letter = Text("Position {position} is a letter, and cannot become {sign!r}.")
    shown_before = Text(
        "{letter!r} was shown before, and a hit shows all its copies. "
        "If one was left out, undo and type that pattern again."
    )
    nothing_new = Text("That pattern shows nothing new. For a miss, play the letter.")

    # Moves
    not_one_letter = Text("{text!r} is not one letter. Play one at a time.")
    already_missed = Text("{letter!r} is already missed. Play another letter, or undo.")
    already_revealed = Text("{letter!r} is already revealed. Play another letter, or undo.")
    no_such_position = Text("There is no position {position}. Give 1 to {length}.")
    position_filled = Text("Position {position} is already filled. Give a blank one.")
    no_move_to_undo = Text("There is no move to undo.")

    # Notes on a hint
    going_by_spelling = Text(
        "No word in {dictionary} fits {pattern}; going by how other words are spelled."
    )
    no_life_left = Text("No life is left, so the game is lost; these suggestions play on.")

    # Benchmarks
    exact_needs_a_length = Text(
        "A proof is for all the words of one length.",
        fix="With {option.exact}, give {option.length}, and no {option.secrets} or {option.games}.",
    )
    playing_length = Text("Playing with {strategy}: {length} letters")
