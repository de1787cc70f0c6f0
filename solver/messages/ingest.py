"""An ingest as a whole: its options, its report and its progress."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    name_of_a_game = Text(
        "{game} is a game that plays with the dictionary {dictionary}. Choose another name."
    )
    folds_kept = Text(
        "The earlier dictionary's folds are kept: {folds}",
        fix="Those of {option.fold} take their place, and an empty one drops them all.",
    )
    bad_name = Text("{name!r} cannot be a name. Give 1 to 64 visible characters.")
    bad_credit = Text("{option.source} and {option.licence} must be one line of visible text.")
    bad_decimal = Text("{option.decimal} must be point or comma, not {value!r}.")
    unknown_encoding = Text(
        "{name!r} is no known encoding. Give one such as utf-8, cp1252, cp1254 or iso-8859-2."
    )
    bad_acceptance = Text("{option.acceptance} must be sure or estimated, not {value!r}.")
    name_and_language_needed = Text(
        "Give both {option.name} and {option.lang}. Only an export brings its own."
    )
    uniform_and_chances = Text("Give {option.uniform} or {option.chances}, not both.")
    answers_and_chances = Text(
        "Give {option.answers} or {option.chances}, not both: marked answers all weigh the same."
    )
    no_chances = Text(
        "{option.chances} was given, but no column of numbers was read.",
        fix="Name one with {option.count_column}.",
    )
    files_and_words = Text("Give files or {option.words}, not both.")
    not_in_wordfreq = Text(
        "No file was named, and wordfreq has no words for the language {code!r}. "
        "Name a word list or a Hunspell dictionary."
    )
    bundled_name_taken = Text(
        "{name} is a bundled dictionary, which the preset games play with.",
        fix="Choose another {option.name}, or give {option.replace} to take its place.",
    )
    no_words = Text("{file} has no usable word. Give a file that has words in it.")
    all_skipped = Text(
        "{file} has no usable word. These were skipped:\n{skipped:lines}",
        fix="Check {option.lang}, {option.column}, {option.encoding} and {option.length}.",
    )
    staging_failed = Text(
        "The words could not be prepared, so nothing changed: {reason}. "
        "If {folder} is full, free some disk space or set TMPDIR."
    )
    bad_exported_row = Text(
        "The row for {word!r} in {file} needs a weight above 0 and an acceptance from 0 to 1. "
        "Mend it, or keep only the column of words."
    )
    bad_exported_about = Text(
        "The about cell in the first row of {file} is damaged. Export again, or empty it."
    )

    # Why entries are skipped. Programs compare these, so their English is fixed.
    skipped_too_long = Text("over 32 letters")
    skipped_by_length = Text("longer than --length")
    skipped_empty = Text("empty cells")
    skipped_phrase = Text("phrases")
    skipped_hyphen = Text("hyphens")
    skipped_digit = Text("digits")
    skipped_foreign = Text("foreign letters")
    skipped_punctuation = Text("punctuation")
    skipped_count = Text("{reason}: {entries}")
    skipped_example = Text("{reason}: {entries}, such as {example!r}")

    # The rules that change entries. Programs compare these too.
    changed_invisible = Text("by dropping invisible characters")
    changed_composed = Text("by composing accents")
    changed_capitals = Text("by lowering capitals")
    changed_respelled = Text("by respelling letters")
    changed_jamo = Text("by splitting syllables")
    changed_folded = Text("by folding letters")

    # Notes
    unknown_language = Text(
        "{code!r} is no known language's code, so its words have no frequencies.",
        fix="If that is a slip, give {option.lang} a code such as es, de or nl.",
    )
    wordfreq_alone = Text(
        "wordfreq has names, slips and foreign words too. "
        "A Hunspell dictionary, or the game's own list, plays better."
    )
    hides_bundled = Text(
        "This list takes the place of the bundled dictionary {name}, in the preset games too.",
        fix="To keep both, choose another {option.name}.",
    )
    drops_answers = Text(
        "Replacing drops the {count} marked answer.",
        "Replacing drops the {count} marked answers.",
        fix="To keep them, give {option.answers} again.",
    )
    drops_source = Text(
        "Replacing drops the source {source!r}.", fix="To keep it, give it to {option.source}."
    )
    drops_licence = Text(
        "Replacing drops the licence {licence!r}.", fix="To keep it, give it to {option.licence}."
    )
    answers_skipped = Text("These were skipped among the answers:\n{skipped:lines}")
    alphabet_inferred = Text(
        "The alphabet was inferred, so each accented letter is a letter of its own.",
        fix="If the game ignores accents, load it again with {option.replace} and "
        "{option.ignore_accents}",
    )
    accents_and_own_letters = Text(
        "The alphabet was inferred, so each accented letter is a letter of its own.",
        fix="If the game ignores accents, load it again with {option.replace} and "
        "{option.ignore_accents} {option.keep} {letters}",
    )
    marks_are_tiles = Text(
        "Each vowel sign or other mark is a tile of its own.",
        fix="If the game puts a letter and its marks on one tile, load it again with "
        "{option.replace} and {option.tiles} clusters",
    )
    counts_characters = Text(
        "Nearly all the words have one number of characters, so each character is a tile.",
        fix="For a letter and its marks on one tile, give {option.tiles} clusters",
    )
    counts_clusters = Text(
        "Nearly all the words have one number of written syllables, so each of those is a tile.",
        fix="For a tile to each character, give {option.tiles} characters",
    )
    apostrophe_is_a_tile = Text(
        "Nearly all the words have one length, apostrophes included, so an apostrophe is a tile.",
        fix="To skip those words instead, state the letters with {option.alphabet}.",
    )
    apostrophes_skipped = Text(
        "{count} word was skipped for its apostrophe.",
        "{count} words were skipped for their apostrophes.",
        fix="If the game counts that as a letter, load it again with {option.replace} and "
        '{option.keep} "\'"',
    )
    rare_letters = Text("These letters are rare: {letters}.")

    # Progress
    opening_files = Text("Opening the files")
    reading_file = Text("Reading {file}: {count} entry", "Reading {file}: {count} entries")
    sorting_words = Text("Sorting the words")
    storing_words = Text("Storing the words")
    loading_lexicon = Text("Loading the {name} dictionary")
