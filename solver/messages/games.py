"""Word games: their rules, turns, hints and trees."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    # Rules
    unknown_game = Text("There is no game {game!r}. The games are: {games}.")
    unusable_game_name = Text(
        "{name!r} cannot name a game. Give up to {most} letters, digits, - and _."
    )
    game_is_a_preset = Text(
        "{name} is a preset, which cannot be changed or removed. Give your own game another name."
    )
    game_is_a_dictionary = Text(
        "{name} is a dictionary, which is a game for as long as it is there. "
        "It has no rules of its own to remove."
    )
    game_name_taken = Text(
        "There is already a game {name!r}. Choose another name.",
        fix="To replace it, set {option.replace}.",
    )
    game_spelt_otherwise = Text("That game is spelt {name!r}. Give its name in that way.")
    answers_seem_to_recur = Text(
        "The file repeats {count} answer, so its game seems to repeat them. No game's rules "
        "changed.",
        "The file repeats {count} answers, so its game seems to repeat them. No game's rules "
        "changed.",
        fix="To have one game expect repeats, name it with {option.game}.",
    )
    own_answers_now_recur = Text(
        "The file repeats answers, so {game} now expects its past answers to come again. To switch "
        "that back, add the game again in its own place."
    )
    past_answer_leads = Text("{word} was already an answer in {game}.")
    answers_now_recur = Text(
        "This history repeats {count} answer, so past answers now count as likely in {games}.",
        "This history repeats {count} answers, so past answers now count as likely in {games}.",
    )
    repeats_without_dates = Text(
        "The list repeats answers, but has no dates that can be read. If the game repeats them, "
        "give each line its day, as in 2026-01-31."
    )
    answers_seldom_recur = Text(
        "This history repeats only {count} answer, so past answers stay unlikely in {games}.",
        "This history repeats only {count} answers, so past answers stay unlikely in {games}.",
    )
    unknown_hard_mode = Text("{option.hard_mode} must be one of {modes}, not {text!r}.")
    facts_for_one_board = Text(
        "{option.green}, {option.yellow}, {option.contains} and {option.exclude} are about one "
        "board. For several, give the turns."
    )
    unfindable = Text(
        "{text!r} has {letter!r}, which is not in the alphabet of {language}. In a pattern, _ is "
        "one tile and * any run; in an anagram or a rack, ? is a blank."
    )
    unknown_strategy = Text(
        "There is no strategy {name!r}. The strategies are: {strategies}. "
        "One of your own is a file whose name ends in .sql."
    )
    no_hard_mode = Text("{game} has no hard mode.", fix="Drop {option.hard}.")
    hard_mode_boards = Text("Hard mode is for one board only.", fix="Drop {option.hard}.")
    first_letter_boards = Text("A game that gives its first letter has one board only.")
    unreadable_colours = Text(
        "Cannot read the colours {text!r}. Give those of right, elsewhere and absent, as in "
        "{example}. They are three of: {colours}."
    )
    unknown_notation = Text("{option.marks} must be one of {notations}, not {text!r}.")
    unreadable_game = Text("That is not a saved game. Give the text that to_json returned.")

    # Turns
    green, yellow, grey = Text("green"), Text("yellow"), Text("grey")
    red, orange, blue, white = Text("red"), Text("orange"), Text("blue"), Text("white")
    other_colours = Text(
        "This game does not show these colours together: {seen}.",
        fix="To read them as right, elsewhere and absent, give {option.colours} {colours}.",
    )
    too_many_colours = Text(
        "There are more colours than the three of right, elsewhere and absent. Type 2, 1 and 0 "
        "for those."
    )
    unreadable_turn = Text(
        "Cannot read the turn {text!r}. Write the guess, a colon and its marks, as in "
        "carro:{example}."
    )
    letters_of_other_game = Text(
        "{text!r} has {letter!r}, a letter that this game lacks and that {game} has.",
        fix="To play that game, give {option.game} {game}.",
    )
    word_length = Text(
        "{text!r} has {count} letter, and this game's words have {length}. Check the spelling.",
        "{text!r} has {count} letters, and this game's words have {length}. Check the spelling.",
        fix="For another length, set {option.length}.",
    )
    unequal_lengths = Text("{guess!r} and {secret!r} differ in length. Give words of one length.")
    group_count = Text(
        "{text!r} has {count} group of marks. Give one for each board, as in {guess}:{example}.",
        "{text!r} has {count} groups of marks. Give one for each board, as in {guess}:{example}.",
        fix="For another game, set {option.game} or {option.boards}.",
    )
    board_not_solved = Text("Board {board} is not solved yet. Give its marks in place of -.")
    board_solved = Text("Board {board} is already solved. Give - in place of its marks.")
    not_a_mark = Text(
        "{symbol!r} in {group!r} is not a mark. Type {green} for green, {yellow} for yellow and "
        "{grey} for grey."
    )
    turkish_mark = Text(
        "{group!r} has an S, which is not a mark here, and Y and G mean yellow and green. "
        "Type 2 for green, 1 for yellow and 0 for grey."
    )
    mark_count = Text(
        "{guess} has {length} letters, but {group} has {count} mark. Give one for each letter.",
        "{guess} has {length} letters, but {group} has {count} marks. Give one for each letter.",
    )
    grey_before_yellow = Text(
        "{guess}:{marks} cannot happen: a grey {letter} comes before a yellow one, and games "
        "colour the first copy. Check the tiles."
    )
    yellow_has_no_place = Text(
        "{guess}:{marks} cannot happen: the yellow {letter} has no other place to go. "
        "Check the tiles."
    )
    other_first_letter = Text("{guess} does not start with {letter}, as every guess must here.")
    first_tile_is_right = Text(
        "The first letter is given, so the first mark of {guess} must be {green}. Check the tiles."
    )
    first_letter_unknown = Text(
        "{game} gives the first letter, so that is needed first.",
        fix="If it is m, give {option.green} 1m.",
    )
    already_won = Text("The game is already won, so {guess!r} cannot follow.")
    nothing_to_undo = Text("There is no turn to undo.")
    nothing_to_review = Text("No turn has been played, so there is nothing to review.")
    illegal_in_hard_mode = Text(
        "{guess} is illegal in hard mode. {reason} Play another word.",
        fix="If the game is not in hard mode, drop {option.hard}.",
    )

    # Why a word does not fit
    must_be = Text("Letter {position} must be {letter}.")
    may_not_be = Text("Letter {position} may not be {letter}.")
    must_have = Text("It must have {letter}.", "It must have {letter} {count} times.")
    may_not_have = Text("It may not have {letter}.", "It may not have {letter} {count} times.")

    # Letters stated directly
    unreadable_placement = Text("Cannot read {item!r}. Give a position and a letter, as in 1b,2c.")
    outside_the_word = Text("{item!r} is outside the word. Positions run from 1 to {length}.")
    letters_fit_nothing = Text(
        "No word in {dictionary} fits those letters. Positions count from 1.",
        fix="Check {option.green}, {option.yellow}, {option.contains} and {option.exclude}.",
    )

    # When no word fits
    no_word_of_length = Text(
        "{dictionary} has no word of {length} letters.",
        fix="Set {option.length}, or choose another dictionary with {option.dictionary}.",
    )
    only_banned_fit = Text("Only words that are banned or refused fit: {words}.")
    only_banned_fit_board = Text(
        "Only words that are banned or refused fit board {board}: {words}."
    )
    no_word_fits = Text("No word in {dictionary} fits these marks:\n{conflict:lines}\n{otherwise}")
    no_word_fits_board = Text(
        "No word in {dictionary} fits these marks on board {board}:\n{conflict:lines}\n{otherwise}"
    )
    likely_slip = Text(
        "No word in {dictionary} fits these marks:\n{conflict:lines}\n"
        "One tile may be wrong. These would leave words:\n{corrections:lines}\n"
        "{otherwise}"
    )
    likely_slip_board = Text(
        "No word in {dictionary} fits these marks on board {board}:\n{conflict:lines}\n"
        "One tile may be wrong. These would leave words:\n{corrections:lines}\n"
        "{otherwise}"
    )
    secret_not_listed = Text("If the marks are right, the secret is not in the dictionary.")
    secret_may_be_spelt = Text(
        "If the marks are right, the secret is not in the dictionary. These spellings fit them, "
        "and one may be a word: {words}."
    )
    no_word_fits_quietly = Text(
        "No word that is in play fits these marks:\n{conflict:lines}\n{otherwise}"
    )
    no_word_fits_board_quietly = Text(
        "No word that is in play fits these marks on board {board}:\n{conflict:lines}\n{otherwise}"
    )
    check_tiles = Text("Check their tiles.")
    conflicting_turn = Text("turn {turn} ({guess}:{marks})")
    correction = Text(
        "{number}. turn {turn} as {guess}:{marks} (tile {position}, {letter}, {colour}) leaves "
        "{example}",
        "{number}. turn {turn} as {guess}:{marks} (tile {position}, {letter}, {colour}) leaves "
        "{count} words, such as {example}",
    )
    quiet_correction = Text(
        "{number}. turn {turn} as {guess}:{marks} (tile {position}, {letter}, {colour})"
    )

    # When words fit, but none is likely
    doubt_of_marks = Text("Only unlikely words fit these marks.\n{reasons}")
    doubt_of_board = Text("Only unlikely words fit the marks of board {board}.\n{reasons}")
    tile_may_be_wrong = Text("One tile may be wrong:\n{corrections:lines}")
    word_may_be_missing = Text("The secret may be a word that {dictionary} lacks.")
    words_in_use_fit = Text("These words are in use and fit, but {dictionary} lacks them: {words}.")
    both_reasons = Text("{first}\n{second}")
    no_such_correction = Text("There is no correction {number} on offer.")
    no_such_turn = Text("Turn {turn} has not been played.")
    fix_breaks_turn = Text("With that change, turn {turn} cannot be. {reason}")

    # Notes on a hint
    guess_not_listed = Text("{guess} is not in {dictionary}; its marks count all the same.")
    did_you_mean = Text("{guess} is not in {dictionary}. Did you mean {word}?")
    did_you_mean_any = Text("{guess} is not in {dictionary}. Did you mean one of these: {words}?")
    word_of_other_game = Text(
        "{guess} is not in {dictionary}, but it is a word of {game}.",
        fix="To play that game, give {option.game} {game}.",
    )
    doubtful_win = Text(
        "{secret} does not fit {guess}:{marks}. Check those marks, and that it is the word that "
        "you played."
    )
    widened = Text("No marked answer fits, so the search has widened to all words.")
    following_tree = Text("Following the saved tree.")
    cannot_win = Text("Too few guesses are left to win; these suggestions play on.")

    # A player's own openers
    opener_costs = Text("Your opener {word} costs about {cost} guesses more than {best}.")
    opener_is_free = Text("Your opener {word} is as good as the solver's own choice.")
    opener_needless = Text("Your opener {word} is left out, since a board can be won now.")
    opener_risky = Text("Your opener {word} is left out, since it would put the game at risk.")
    opener_illegal = Text("Your opener {word} is left out, since hard mode forbids it.")
    opener_banned = Text("Your opener {word} is left out, since it is banned.")
    too_many_openers = Text(
        "{count} openers leave no guess for the secret. Give at most {most} in this game."
    )

    unplayable_secret = Text("{text!r} cannot be the secret. Spell it with these: {alphabet}")
    no_secret_to_pick = Text(
        "{dictionary} has too few words to pick a secret from. Choose another dictionary."
    )

    # Why a word is suggested
    probe_first = Text(
        "{word} cannot be the secret. It comes first because its marks will tell the words that "
        "fit apart, which is worth more than a long shot."
    )
    probe_listed = Text(
        "A word at 0% cannot be the secret, but its marks help to tell which word is."
    )
    sure_word_can_wait = Text(
        "Board {board} must be {secret}, but that can wait: it costs one guess whenever you play "
        "it. {word} tells more about the other boards."
    )
    probe_before_sure_word = Text(
        "Board {board} must be {secret}, but that can wait: it costs one guess whenever you play "
        "it. {word} solves no board, but its marks tell more about the others."
    )

    # Nudges, which name no word
    words_fit = Text("Only {count} word fits.", "{count} words fit.")
    few_words_likely = Text(
        "{total} words fit: {count} is likely, and the rest are obscure.",
        "{total} words fit: {count} are likely, and the rest are obscure.",
    )
    letter_is_there = Text("The word has the letter {letter}.")
    letter_worth_trying = Text("Try a word with the letter {letter}.")
    no_new_letter = Text("The word needs no letter that you have not tried.")
    one_tile_left = Text("Only one tile is unknown, so a letter would give the word away.")
    one_letter_left = Text("Only one letter is unknown, so naming it would give the word away.")
    tile_would_spoil = Text("With what you know by now, naming a tile would give the word away.")
    tile_is = Text("Tile {position} is {letter}.")
    tile_may_be = Text("The likeliest letter for tile {position} is {letter}.")
    nothing_to_solve = Text("The game is already won.")
    nothing_to_nudge = Text("Board {board} is already solved.")

    # A player's own idea
    idea_fits = Text("{word} fits all the marks so far.")
    idea_fits_board = Text("{word} fits the marks of board {board}.")
    idea_misfits = Text("{word} does not fit the marks of {guess}. {reason}")
    idea_misfits_board = Text(
        "On board {board}, {word} does not fit the marks of {guess}. {reason}"
    )
    idea_not_listed = Text("{word} is not in {dictionary}, so the game may refuse it.")
    idea_banned = Text("{word} is banned, or the game has refused it.")
    idea_illegal = Text("{word} is illegal in hard mode. {reason}")
    idea_best = Text("As a guess, it is as good as the best one.")
    idea_good = Text("As a guess, it is nearly as good as the best one: skill {skill} of 100.")
    idea_fair = Text("As a guess, it is fair, but there are better ones: skill {skill} of 100.")
    idea_weak = Text("As a guess, it is far behind the best one: skill {skill} of 100.")
    idea_leaves = Text("It would leave about {yours} words, and the best guess about {best}.")

    # Reviews
    secret_count = Text(
        "{game} needs {count} word in {option.secret}, not {given}.",
        "{game} needs {count} words in {option.secret}, not {given}.",
    )
    secret_misfits = Text("The secret {secret} does not fit {guess}:{marks}. Check them both.")
    secret_rated_as_rare = Text("{word} is not in {dictionary}, so it is rated as a rare word.")

    # Progress
    finding_opener = Text(
        "Working out the best opener for these words and rules; this happens once.", lasting=True
    )
    finding_set = Text("Searching for the best set")
    compiling = Text("Compiling the search; this happens once.", lasting=True)
    reviewing = Text("Reviewing the game")
