"""Hangman."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    unknown_hangman_strategy = Text(
        "Hangman has no strategy {name!r}. Its strategies are: {strategies}."
    )

    # Patterns
    empty_pattern = Text("The pattern is empty. Write a _ for each letter, as in _a__o.")
    part_too_long = Text("A word has at most {most} letters. Check the pattern.")
    too_many_parts = Text("A phrase has at most {most} words. Check the pattern.")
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
    already_called = Text("{word} has been called already. Play a letter, or undo.")
    call_does_not_fit = Text("{word} cannot be a wrong call for {pattern}. Check its letters.")
    no_such_position = Text("There is no position {position}. Give 1 to {length}.")
    position_filled = Text("Position {position} is already filled. Give a blank one.")
    no_move_to_undo = Text("There is no move to undo.")

    # Notes on a hint
    going_by_spelling = Text(
        "No word in {dictionary} fits {pattern}; going by how other words are spelled."
    )
    worth_the_risk = Text(
        "{likeliest!r} is likelier to hit, but {letter!r} wins more often: "
        "it does more to tell the words apart before the lives run out."
    )
    no_life_left = Text("No life is left, so the game is lost; these suggestions play on.")

    # Categories
    unknown_category = Text(
        "{dictionary} has no category {name!r}. Its categories are: {categories}."
    )
    no_categories = Text("{dictionary} has no categories. Play without one, or add one to it.")
    unusable_category_name = Text(
        "{name!r} cannot name a category. Start with a letter, and use at most {most} characters."
    )
    no_usable_entry = Text(
        "No entry of that file is written in the {language} alphabet. Check the dictionary."
    )
    entries_left_out = Text(
        "Left out {example!r}, which is too long or has a letter that is not in the alphabet.",
        "Left out {count} entries that are too long or have a letter that is not in the alphabet, "
        "such as {example!r}.",
        lasting=True,
    )
    no_own_entries = Text(
        "You have added nothing to {name} in {dictionary}, and what came with it stays."
    )
    own_category = Text("{name}")
    category_animal = Text("Animals")
    category_food = Text("Food and drink")
    category_place = Text("Places")
    category_name = Text("People's names")
    category_job = Text("Jobs")
    category_object = Text("Objects")
    category_sport = Text("Sports and games")
    category_colour = Text("Colours")
    category_body = Text("The body")
    category_clothing = Text("Clothes")
    category_vehicle = Text("Vehicles")
    category_plant = Text("Plants")
    category_instrument = Text("Musical instruments")
    category_school = Text("School and science")
    category_nature = Text("Nature")
    category_brand = Text("Brands")
    category_title = Text("Titles and characters")
    category_country = Text("Countries")
    category_saying = Text("Greetings and sayings")
    # What to type for each. A translation must be in the view category_names.
    typed_animal = Text("animal")
    typed_food = Text("food")
    typed_place = Text("place")
    typed_country = Text("country")
    typed_name = Text("name")
    typed_job = Text("job")
    typed_object = Text("object")
    typed_sport = Text("sport")
    typed_colour = Text("colour")
    typed_body = Text("body")
    typed_clothing = Text("clothing")
    typed_vehicle = Text("vehicle")
    typed_plant = Text("plant")
    typed_instrument = Text("instrument")
    typed_school = Text("school")
    typed_nature = Text("nature")
    typed_brand = Text("brand")
    typed_title = Text("title")
    typed_saying = Text("saying")

    # Benchmarks
    exact_needs_a_length = Text(
        "A proof is for all the words of one length.",
        fix="With {option.exact}, give {option.length}, and no {option.secrets}, {option.games} "
        "or {option.category}.",
    )
    playing_length = Text("Playing with {strategy}: {length} letters")
    playing_phrases = Text("Playing with {strategy}: phrases")


#: For each category that comes with the package: its label, and what to type for it.
_CATEGORIES = {
    "animal": (Say.category_animal, Say.typed_animal),
    "food": (Say.category_food, Say.typed_food),
    "place": (Say.category_place, Say.typed_place),
    "country": (Say.category_country, Say.typed_country),
    "name": (Say.category_name, Say.typed_name),
    "job": (Say.category_job, Say.typed_job),
    "object": (Say.category_object, Say.typed_object),
    "sport": (Say.category_sport, Say.typed_sport),
    "colour": (Say.category_colour, Say.typed_colour),
    "body": (Say.category_body, Say.typed_body),
    "clothing": (Say.category_clothing, Say.typed_clothing),
    "vehicle": (Say.category_vehicle, Say.typed_vehicle),
    "plant": (Say.category_plant, Say.typed_plant),
    "instrument": (Say.category_instrument, Say.typed_instrument),
    "school": (Say.category_school, Say.typed_school),
    "nature": (Say.category_nature, Say.typed_nature),
    "brand": (Say.category_brand, Say.typed_brand),
    "title": (Say.category_title, Say.typed_title),
    "saying": (Say.category_saying, Say.typed_saying),
}
CATEGORY_LABELS = {name: label() for name, (label, _) in _CATEGORIES.items()}


def typed_name(category: str) -> str:
    """A name for the category in the reader's language, which every command takes."""
    return _CATEGORIES[category][1]() if category in _CATEGORIES else category
