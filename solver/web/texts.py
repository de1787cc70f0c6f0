"""The page's own texts. A field is plain `{name}`, as the page's script fills them in."""

from solver.messages import Catalogue, Text


class Page(Catalogue):
    # Everywhere
    words = Text("Words")
    hangman = Text("Hangman")
    find = Text("Find")
    record = Text("Record")
    sql = Text("SQL")
    dictionaries = Text("Dictionaries")
    settings = Text("Language and theme")
    language = Text("Language")
    theme = Text("Theme")
    theme_auto = Text("Automatic")
    theme_light = Text("Light")
    theme_dark = Text("Dark")
    close = Text("Close")
    cancel = Text("Cancel")
    try_again = Text("Try again")
    working = Text("Working")
    unreachable = Text(
        "The solver cannot be reached. Your game is kept, and goes on when the solver is back."
    )
    not_sent = Text("The solver cannot be reached. Check that it is running, and try again.")
    held_up = Text("{reason} Your game is kept, and the page keeps trying.")
    keyboard = Text("Keyboard")
    erase = Text("Erase a letter")
    remove = Text("Remove")
    remove_named = Text("Remove {name}")
    undo = Text("Undo")
    new_game = Text("New game")
    dictionary = Text("Dictionary")
    words_left = Text("{count} word left", "{count} words left")
    likely_words = Text("Likely words")

    # Word games: the rules
    game = Text("Game")
    games = Text("Games")
    rules = Text("Rules")
    length = Text("Length")
    boards = Text("Boards")
    guesses = Text("Guesses")
    hard_mode = Text("Hard mode")
    game_colours = Text("Colours")
    game_colours_help = Text(
        "For squares and screenshots: those of right, elsewhere and absent, as in {example}."
    )
    first_letter = Text("First letter")
    first_letter_wanted = Text("What does the game show at the start?")
    starts_with = Text("Starts with {letter}")
    rules_help = Text("Changing the length or the boards starts a new game.")
    own_openers = Text("Your openers")
    own_openers_help = Text("The words that you like to start with. They are suggested first.")
    own_game = Text("Keep as a game of your own")
    own_game_help = Text("Give it a name, and it joins the list of games.")
    replace_rules = Text("Replace the rules of {name}")
    meaning_of = Text("{word} in Wiktionary")
    remove_game_help = Text("Its rules are deleted. Its dictionary and your record stay.")
    apply = Text("Apply")
    spoiler_free = Text("Spoiler-free")

    # Word games: the boards
    guess_number = Text("Guess {turn} of {guesses}")
    board = Text("Board {board}")
    turn = Text("Turn {turn}")
    green, yellow, grey = Text("green"), Text("yellow"), Text("grey")
    tile = Text("Letter {position}, {letter}, {colour}")
    offered_tile = Text("Letter {position}, {letter}, suggested")
    empty_tile = Text("Letter {position}, empty")
    no_letter = Text("no letter")
    all_green = Text("All green")
    tap_tiles = Text("Tap each tile until it matches your game.")
    guess_label = Text("Your word, or a pasted row of squares")
    guess_placeholder = Text("Type or paste")
    use_suggestion = Text("Use it")
    next_guess = Text("Next")
    save_colours = Text("Save the colours")
    word_first = Text("Type the word that you played first.")
    screenshot = Text("Read a screenshot")
    picture_read = Text(
        "Read {count} turn from the picture. Check it against your game.",
        "Read {count} turns from the picture. Check them against your game.",
    )
    word_wanted = Text(
        "A share text has no words. Type the word of turn {turn}, the last one.",
        "A share text has no words. Type the word of turn {turn}; {count} turns are left.",
    )

    # Word games: the advice
    best_guess = Text("Best guess")
    other_guesses = Text("Also good")
    chance_of_secret = Text("{chance} chance of being right")
    leaves = Text("Leaves about {count} word", "Leaves about {count} words")
    refuse = Text("The game refused it")
    refuse_word = Text("The game refused {word}")
    refused_words = Text("Refused by the game")
    allow_word = Text("Allow {word} again")
    no_word_named = Text("No word is named here. Ask for a nudge when you are stuck.")
    nudge = Text("Give me a nudge")
    nudge_more = Text("A little more")
    rate_word = Text("Rate {word}")

    # Word games: mending slips
    mend_word = Text("Mend a word")
    save_words = Text("Save the words")
    colours_wanted = Text("Board {board} is open again. Tap its tiles in turn {turn}.")
    row_is_grey = Text("That row is all grey")
    turn_at_fault = Text("Turn {turn} cannot be played")
    mend_or_undo = Text("Tap its tiles, mend its word, or undo it.")
    hard_mode_off = Text("Turn hard mode off")
    no_word = Text("No word fits")
    no_word_fits = Text("No word fits these colours")
    no_word_fits_board = Text("No word fits the colours on board {board}")
    one_tile_wrong = Text("One tile may be wrong. Tap the row that matches your game.")
    check_turns = Text(
        "Check turn {turns}. Tap a tile to change it.",
        "Check turns {turns}. Tap a tile to change it.",
    )
    correction = Text("Turn {turn}: letter {position}, {letter}, is {colour}")
    secret_unknown = Text("If the colours are right, the dictionary lacks the word.")

    unlikely_words = Text("Only unlikely words fit these colours")
    unlikely_words_board = Text("Only unlikely words fit the colours on board {board}")
    correction_leads_to = Text("Leads to {word}")
    words_in_use = Text("These words are in use and fit, but the dictionary lacks them:")
    colours_may_be_right = Text("If the colours are right, play on.")
    read_as_game = Text("Read it as {game}")
    read_as_length = Text("Read it with {letters} letters")
    read_in_colours = Text("Read it in those colours")

    # Word games: the review
    solved_in = Text("Solved in {count} guess", "Solved in {count} guesses")
    out_of_guesses = Text("Out of guesses")
    skill = Text("Skill")
    luck = Text("Luck")
    played = Text("Played")
    chart_title = Text("Words left after each turn")
    chart_start = Text("Start")
    chart_label = Text("Words left, from the start and after each turn: {counts}")
    review_help = Text(
        "Skill is 100 for the best guess, and 0 for one that costs a whole guess more. "
        "Luck is how many outcomes in 100 would have been worse."
    )

    # The end of a game, and the record
    what_answer = Text("What was the answer?")
    answer_of_board = Text("Answer of board {board}")
    use_answer = Text("Use this answer")
    answer_is = Text("The answer:", "The answers:")
    saved = Text("Saved in your record: {wins} won of {games}, and {streak} in a row.")
    saved_otherwise = Text("Your record has this game, but not as it stands here.")
    saved_under = Text("Its day is {day}.")
    save_game = Text("Save as today's game")
    save_in_place = Text("Save this in its place")
    answers_will_count = Text(
        "The answer will then count as a past one.", "The answers will then count as past ones."
    )
    answers_count = Text("The answer counts as a past one.", "The answers count as past ones.")
    another_game = Text("Replace today's game?")
    another_game_help = Text("Your record already has another game for today: {answers}.")
    replace_game = Text("Replace it")
    keep_both = Text("Keep both")
    import_games = Text("Import games")
    games_file = Text("File of games")
    games_file_help = Text("An exported record, or a table of days, guesses and secrets.")
    as_in_file = Text("As the file says")
    check_games = Text("Check the games")
    import_counts = Text("New: {added}. Already in your record: {present}. Left out: {skipped}.")
    add_games = Text("Add {count} game", "Add {count} games")
    see_record = Text("See the record")
    empty_record = Text("The games that you save are shown here. There is none yet.")
    record_off = Text("Saving is turned off in the solver's settings.")
    wins = Text("Wins")
    streak = Text("Streak")
    best_streak = Text("Best streak")
    average = Text("Guesses in a win")
    spread = Text("Games by number of guesses")
    lost = Text("Lost")
    first_word = Text("First word")
    latest_games = Text("Latest games")
    guess_count = Text("{count} guess", "{count} guesses")
    remove_played = Text("Remove the game of {day}: {answers}")
    remove_played_help = Text("It leaves your record, and no longer marks a past answer.")

    # Practice
    practice = Text("Practice")
    practice_help = Text("The solver has picked a secret, and colours your guesses.")
    show_answer = Text("Show the answer")
    stop_practice = Text("Leave practice")
    try_this = Text("Try “{letter}”")
    its_chance = Text("Your chance of a hit")

    # Hangman
    category = Text("Category")
    any_category = Text("Not known")
    how_many_letters = Text("How many letters?")
    shape = Text("Or the shape of a phrase")
    shape_help = Text("3 5 is two words, of 3 and 5 letters. _a_a_ gives letters that you know.")
    no_blank = Text("That shape has no blank. Type a _ for each unknown letter, or the lengths.")
    shape_differs = Text(
        "The shape that you typed has {typed} letters, not {count}. Start the game with it, or "
        "clear it."
    )
    already_missed = Text("Letters that have missed")
    lives = Text("Lives")
    start = Text("Start the game")
    secret_word = Text("The secret")
    lives_left = Text("{count} life left", "{count} lives left")
    missed = Text("Missed")
    missed_letter = Text("{letter}, missed")
    blank = Text("Letter {position}, blank")
    shown_letter = Text("Letter {position}, {letter}")
    try_letter = Text("Try next")
    your_letter = Text("Your letter")
    mending_letter = Text("Mending this letter")
    choose_letter = Text("Choose a letter")
    not_in_alphabet = Text("“{letter}” is not in this game's alphabet. Tap one of its letters.")
    chance_of_hit = Text("{chance} chance of a hit")
    chance_of_winning = Text("{chance} chance of winning")
    if_listed = Text("{chance} chance of winning, if the list has the secret")
    wrong_call = Text("I called a wrong word")
    called_word = Text("The word or phrase that you called")
    lose_a_life = Text("Lose a life, and play on")
    tap_blanks = Text("Tap each blank where “{letter}” fell.")
    letter_missed = Text("“{letter}” is not there")
    letter_hit = Text("“{letter}” is in {count} place", "“{letter}” is in {count} places")
    phrases_left = Text("{count} phrase left", "{count} phrases left")
    solved = Text("Solved")
    out_of_lives = Text("Out of lives")

    # The word finder
    find_words = Text("Find words")
    pattern = Text("Pattern")
    contains = Text("Has these letters")
    anagram = Text("Anagram of")
    rack = Text("From some of these tiles")
    only_letters = Text("Only these letters, as often as wanted")
    find_help = Text(
        "In a pattern, _ is one letter and * is any run. In tiles or an anagram, ? is a blank."
    )
    search = Text("Search")
    first_words = Text("The first {count} of {total} words")

    # SQL
    query = Text("Query")
    query_help = Text("This is the query behind your board. Change it freely: it can only read.")
    own_query_help = Text("This is your own query. It can only read.")
    other_query_help = Text(
        "This query is not about your board. Change it freely: it can only read."
    )
    query_stopped = Text("The query was stopped, so it has no result.")
    run = Text("Run")
    stop = Text("Stop")
    earlier_queries = Text("Your earlier queries")
    board_query = Text("The board's query")
    download = Text("Download CSV")
    result = Text("Result")
    no_rows = Text("The query gave no rows.")
    rows_shown = Text("Rows {first}–{last} of {total}")
    more_rows = Text("Only the first {total} rows are shown here. The CSV file has more.")
    no_csv = Text(
        "Only the first {total} rows are shown. The whole result is too large for a CSV file, so "
        "narrow the query or add LIMIT."
    )
    previous_page = Text("Previous page")
    next_page = Text("Next page")
    examples = Text("Examples")
    schema = Text("Schema")
    kind_table = Text("table")
    kind_view = Text("view")
    kind_macro = Text("macro")

    # Dictionaries
    word_count = Text("{count} word", "{count} words")
    answer_count = Text("{count} answer", "{count} answers")
    bundled = Text("Comes with the solver")
    play = Text("Play")
    play_with = Text("Play with {name}")
    not_loaded = Text("Comes with the solver, and is not loaded")
    remove_help = Text(
        "This deletes {name}, with its {count} word and your additions, bans and past answers.",
        "This deletes {name}, with its {count} words and your additions, bans and past answers.",
    )
    remove_in_games = Text("These games need it: {games}.")
    can_be_restored = Text("Its words can be restored here.")
    cannot_be_undone = Text("That cannot be undone.")
    restore = Text("Restore")
    restore_named = Text("Restore {name}")
    restore_help = Text("This loads {name} as it comes with the solver.")
    restore_replaces = Text(
        "This deletes your own {name}, with its {count} word, and loads the solver's.",
        "This deletes your own {name}, with its {count} words, and loads the solver's.",
    )
    add_dictionary = Text("Add a dictionary")
    word_list = Text("Word list")
    word_list_help = Text(
        "Text, CSV, JSON, xlsx or Parquet; or a Hunspell .dic with its .aff. Up to {megabytes} MB."
    )
    too_large = Text("These files are over the limit of {megabytes} MB. Zip them first.")
    file_changed = Text("{file} has changed or moved since you chose it. Choose it again.")
    name = Text("Name")
    language_code = Text("Language code")
    replace = Text("Replace")
    replace_words = Text(
        "Replace {name}, and delete its {count} word.",
        "Replace {name}, and delete its {count} words.",
    )
    replace_in_games = Text("Play these games with the new list: {games}.")
    more_options = Text("More options")
    answers_file = Text("List of possible answers")
    alphabet = Text("Alphabet")
    alphabet_help = Text("With commas, each item is one tile.")
    fold = Text("Letters that count as others")
    keep = Text("Signs and letters to keep")
    tiles = Text("What a tile is")
    encoding = Text("Encoding")
    column = Text("Column of words")
    count_column = Text("Column of counts")
    decimal = Text("Decimal separator")
    sheet = Text("Sheet")
    member = Text("File in the archive")
    source = Text("Source")
    licence = Text("Licence")
    ignore_accents = Text("Ignore accents, so that é counts as e")
    uniform = Text("Give all words one weight")
    chances = Text("The numbers are chances of being the secret")
    check_file = Text("Check the list")
    nothing_stored = Text("Nothing is stored yet")
    store = Text("Add {count} word", "Add {count} words")
    store_in_place = Text("Replace {name} with {count} word", "Replace {name} with {count} words")
    stored = Text("{name} is ready to play")
    entries_read = Text("Read")
    words_kept = Text("Kept")
    duplicates = Text("Duplicates")
    skipped = Text("Skipped")
    respelt = Text("Changed")
    by_length = Text("Words by length")
    inferred_alphabet = Text("Alphabet, as found in the list")
    weights = Text("Weights")
    weights_counts = Text("The file's counts")
    weights_chances = Text("The file's numbers, as chances")
    acceptance = Text("Acceptance")
    acceptance_guessed = Text("As the list suggests")
    acceptance_sure = Text("Sure, as a game's own list")
    acceptance_estimated = Text("Estimated for each word")
    words_column = Text("words: column {column}")
    counts_column = Text("counts: column {column}")
    merged = Text("{count} was merged with another entry", "{count} were merged with other entries")
    still_adding = Text("{name} is still being added.")
    adding_ended = Text("The adding of {name} has ended. The list of dictionaries is up to date.")
    weights_wordfreq = Text("How common each word is")
    weights_export = Text("As exported")
    weights_answers = Text("Equal among the answers")
    weights_equal = Text("All equal")


_ABSENT = "There is no dictionary {name!r}. Add or restore it in the Dictionaries tab."


class Reworded(Catalogue):
    """In place of the messages of these codes, whose fix or notation is not the page's."""

    skipped_by_length = Text("longer than {option.length}")
    unknown_dictionary = Text(_ABSENT)
    no_dictionaries = Text(_ABSENT)
    group_count = Text("{text!r} does not have one group of marks for each board.")
    unreadable_turn = Text("The turn {text!r} has no colours. Tap its tiles, or undo it.")
    illegal_in_hard_mode = Text("{guess} is illegal in hard mode. {reason}")
    picture_of_other_game = Text("The picture fits {game}.")
    picture_of_other_length = Text("The picture has rows of {letters} letters.")
    first_tile_is_right = Text("The first letter is given, so its tile is always green.")
    upload_too_large = Text("The upload is over the limit of {megabytes} MB. Send a smaller file.")
    result_too_large = Text("The result has over {most} characters. Select less.")


REWORDED = {code: text for code, text in vars(Reworded).items() if isinstance(text, Text)}


#: The field that sets each option of the public API, so that an error can point to it.
OPTION_LABELS = {
    "game": Page.game,
    "dictionary": Page.dictionary,
    "length": Page.length,
    "boards": Page.boards,
    "guesses": Page.guesses,
    "hard": Page.hard_mode,
    "colours": Page.game_colours,
    "category": Page.category,
    "lives": Page.lives,
    "query": Page.query,
    "file": Page.word_list,
    "name": Page.name,
    "lang": Page.language_code,
    "replace": Page.replace,
    "answers": Page.answers_file,
    "alphabet": Page.alphabet,
    "fold": Page.fold,
    "keep": Page.keep,
    "tiles": Page.tiles,
    "encoding": Page.encoding,
    "column": Page.column,
    "count_column": Page.count_column,
    "decimal": Page.decimal,
    "sheet": Page.sheet,
    "member": Page.member,
    "source": Page.source,
    "licence": Page.licence,
    "uniform": Page.uniform,
    "acceptance": Page.acceptance,
    "chances": Page.chances,
}
