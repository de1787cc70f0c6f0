"""The record of the games played: saving, deleting and importing."""

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    # The record, and practice
    game_not_over = Text("The game is not over, so it cannot be saved yet.")
    unknown_record = Text("The record has no game number {id}.")
    unreadable_day = Text("{text!r} is not a day. Write it as {example}.")
    day_to_come = Text("{day} is still to come. Give today, or an earlier day.")

    # Importing
    rating_games = Text("Rating the games")
    games_lack_columns = Text(
        "{file} needs a header that names the day, the guesses and the secrets, such as "
        "day,game,guesses,secrets. Its first row is: {cells}.",
        fix="For any other layout, give {option.query} one that has those columns. There, JSON "
        "keeps its nesting, so a list of games needs unnest.",
    )
    games_lack_game = Text(
        "{file} does not say which game was played. Give it a column game.",
        fix="Or name the game with {option.game}.",
    )
    too_many_games = Text("{file} is over the limit of {most} games. Import it in parts.")
    unclear_days = Text(
        "In {file}, {text} may be {first} or {second}, and no other date tells which. Write the "
        "dates with the year first, as in {first}."
    )
    row_unusable = Text("Row {row} ({cells}) was left out: {reason}")
    no_usable_game = Text("No row of {file} is a game that can be saved:\n{rows:lines}")
    row_lacks_day = Text("It has no date such as {example}.")
    row_lacks_guesses = Text("It has no guess.")
    row_lacks_secret = Text("It needs the secret of each board, or else marks after each guess.")
    row_unfinished = Text("Its guesses neither find each secret nor run out.")
    row_lacks_number = Text("{text!r} is not a number.")
    row_differs = Text(
        "Row {row} has other guesses than game {id} of your record, which has the same day and "
        "secret. Yours was kept."
    )
