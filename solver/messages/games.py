"""Word games: their rules, turns, hints and trees."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    # Rules
    unknown_game = Text("There is no game {game!r}. The games are: {games}.")
    unknown_strategy = Text("There is no strategy {name!r}. The strategies are: {strategies}.")
    no_hard_mode = Text("{game} has no hard mode.", fix="Drop {option.hard}.")
    hard_mode_boards = Text("Hard mode is for one board only.", fix="Drop {option.hard}.")
    unreadable_game = Text("That is not a saved game. Give the text that to_json returned.")

    # Turns
    green, yellow, grey = Text("green"), Text("yellow"), Text("grey")
    unreadable_turn = Text("Cannot read the turn {text!r}. Write GUESS:MARKS, as in carro:GBYBG.")
    word_length = Text(
        "{text!r} has {count} letter, and this game's words have {length}. Check the spelling.",
        "{text!r} has {count} letters, and this game's words have {length}. Check the spelling.",
        fix="For another length, set {option.length}.",
    )
    unequal_lengths = Text("{guess!r} and {secret!r} differ in length. Give words of one length.")
    group_count = Text(
        "{text!r} has {count} group of marks. Give one for each board, as in {example}.",
        "{text!r} has {count} groups of marks. Give one for each board, as in {example}.",
        fix="For another game, set {option.game} or {option.boards}.",
    )
    board_not_solved = Text("Board {board} is not solved yet. Give its marks in place of -.")
    board_solved = Text("Board {board} is already solved. Give - in place of its marks.")
    not_a_mark = Text(
        "{symbol!r} in {group!r} is not a mark: G or 2 is green, Y or 1 is yellow, B or 0 is grey."
    )
    mark_count = Text(
        "{guess} has {length} letters, but {group!r} has {count} mark. Give one for each letter.",
        "{guess} has {length} letters, but {group!r} has {count} marks. Give one for each letter.",
    )
    grey_before_yellow = Text(
        "{guess}:{marks} cannot happen: a grey {letter} comes before a yellow one, and games "
        "colour the first copy. Check the tiles."
    )
    yellow_has_no_place = Text(
        "{guess}:{marks} cannot happen: the yellow {letter} has no other place to go. "
        "Check the tiles."
    )
    already_won = Text("The game is already won, so {guess!r} cannot follow. Drop it.")
    nothing_to_undo = Text("There is no turn to undo.")
    nothing_to_review = Text("There is no turn to review. Give the guesses that were played.")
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
    no_word_fits = Text(
        "No word in {dictionary} fits these marks:\n{conflict:lines}\n"
        "If they are right, the secret is not in the dictionary."
    )
    no_word_fits_board = Text(
        "No word in {dictionary} fits these marks on board {board}:\n{conflict:lines}\n"
        "If they are right, the secret is not in the dictionary."
    )
    likely_slip = Text(
        "No word in {dictionary} fits these marks:\n{conflict:lines}\n"
        "One tile may be wrong. These would leave words:\n{corrections:lines}\n"
        "If the marks are right, the secret is not in the dictionary."
    )
    likely_slip_board = Text(
        "No word in {dictionary} fits these marks on board {board}:\n{conflict:lines}\n"
        "One tile may be wrong. These would leave words:\n{corrections:lines}\n"
        "If the marks are right, the secret is not in the dictionary."
    )
    conflicting_turn = Text("turn {turn} ({guess}:{marks})")
    correction = Text(
        "turn {turn} as {guess}:{marks} (tile {position}, {letter}, {colour}) leaves {example}",
        "turn {turn} as {guess}:{marks} (tile {position}, {letter}, {colour}) leaves {count} "
        "words, such as {example}",
    )

    # Notes on a hint
    guess_not_listed = Text("{guess} is not in {dictionary}; its marks count all the same.")
    doubtful_win = Text(
        "{secret} does not fit {guess}:{marks}. Check those marks, and that it is the word that "
        "you played."
    )
    widened = Text("No marked answer fits, so the search has widened to all words.")
    following_tree = Text("Following the saved tree.")
    cannot_win = Text("Too few guesses are left to win; these suggestions play on.")

    # Progress
    finding_opener = Text(
        "Working out the best opener for these words and rules; this happens once.", lasting=True
    )
    compiling = Text("Compiling the search; this happens once.", lasting=True)
    reviewing = Text("Reviewing the game")
