"""Screenshots and share texts."""

from solver.messages.message import Catalogue, Text

_OTHER_GAME = "For another game, set {option.game}."


class Say(Catalogue):
    # Pictures that cannot be read
    not_a_picture = Text(
        "The picture is damaged, or is not a PNG, JPEG, WebP, GIF or BMP file. "
        "Take the screenshot again, and save it as PNG."
    )
    picture_is_heic = Text(
        "The picture is a HEIC file, as an iPhone's camera makes, and those cannot be read. "
        "Give a screenshot, or export it as PNG or JPEG."
    )
    picture_too_large = Text(
        "The picture has over {megapixels} million pixels or {megabytes} MB. Crop it to the board."
    )
    alphabet_not_drawn = Text(
        "Pictures are read in single Latin, Greek and Cyrillic letters, and this game has "
        "{letter!r}. Type the turns instead."
    )
    no_board = Text(
        "The picture shows no marked row of {length} letters. Give a sharp screenshot of the "
        "whole board, or type the turns.",
        fix="For another length, set {option.length}.",
    )
    boards_in_picture = Text(
        "The picture shows {count} board, and this game has {boards}. Give a screenshot that "
        "shows each board whole, with nothing over it.",
        "The picture shows {count} boards, and this game has {boards}. Give a screenshot that "
        "shows each board whole, with nothing over it.",
        fix="For another game, set {option.game}, or give {option.boards} {count}.",
    )
    reason_and_offer = Text("{reason}\n{offer}")
    picture_of_other_game = Text(
        "The picture fits {game}.", fix="To read it as that game, give {option.game} {game}."
    )
    picture_of_other_length = Text(
        "The picture has rows of {letters} letters.",
        fix="To read those, give {option.length} {letters}.",
    )
    boards_differ = Text(
        "The picture's boards do not show the same word in row {row}. Give a screenshot that "
        "shows each board whole, with nothing over it."
    )
    unknown_colours = Text(
        "The colours of the picture's tiles cannot be told as three marks. Take it "
        "again in the game's usual colours, with nothing over the board, or type the turns."
    )
    swapped_colours = Text(
        "The picture has the orange and blue of another game, where they mean the opposite.",
        fix="To read them in that way, give {option.colours} {colours}.",
    )
    impossible_row = Text(
        "Row {row} of the picture reads as {guess}:{marks}, which this game cannot show there. "
        "Give a sharper screenshot, or type the turns.",
        fix=_OTHER_GAME,
    )

    # Notes on a picture
    row_left_out = Text(
        "Row {row} is cut off or covered, so it is left out. Give a screenshot of the whole board."
    )
    row_cut_off = Text("Row {row} is partly cut off, and was read as {guess}. Check it.")
    row_covered = Text("Row {row} is partly covered, and was taken for {guess}. Check it.")
    row_covered_ambiguous = Text(
        "Row {row} is partly covered, and was taken for {guess}, but may be {others}. Check it."
    )
    rows_may_be_above = Text(
        "The board starts at the picture's edge. Check that no row above it was cut off."
    )
    row_not_marked = Text("Row {row} has no marks yet, so it is left out.")
    row_unclear = Text("Row {row} is hard to read, and was taken for {guess}. Check it.")
    row_ambiguous = Text("Row {row} was read as {guess}, but may be {other}. Check it.")
    row_not_listed = Text("Row {row} was read as {guess}, which is not in {dictionary}. Check it.")
    marks_fit_nothing = Text(
        "No word of {dictionary} gives all the marks that were read on board {board}. "
        "Check them against the picture."
    )
    unfamiliar_colours = Text(
        "The shades are unfamiliar, and games differ on orange and blue. Check the marks.",
        fix="If they are the other way round, give {option.colours} {colours}.",
    )
    marks_from_trim = Text(
        "The tiles are not coloured in, so the marks were read from their letters. Check them."
    )
    no_colour_seen = Text(
        "Every tile was read as absent. Check that the picture shows no other mark."
    )

    # Share texts
    no_squares = Text("The share text has no row of squares. Paste all of it.")
    share_has_no_marks = Text(
        "Quarteto's share text has no marks, only the turn that won each board. Give a "
        "screenshot of the game, or type the turns."
    )
    several_shares = Text("The text has {count} games of this kind. Paste only one of them.")
    share_of_other_games = Text(
        "The text has {count} games, and none of them is of this kind.", fix=_OTHER_GAME
    )
    share_row_length = Text(
        "Line {line} of the share text has {count} square, and this game's words have {length} "
        "letters. Copy the text again.",
        "Line {line} of the share text has {count} squares, and this game's words have {length} "
        "letters. Copy the text again.",
        fix="For another length, set {option.length}.",
    )
    share_symbol = Text(
        "Line {line} of the share text has {symbol!r} among its squares, which is not a mark. "
        "Copy the text again."
    )
    boards_in_share = Text(
        "The share text has {count} board, and this game has {boards}. Paste one game's whole "
        "text, in that game.",
        "The share text has {count} boards, and this game has {boards}. Paste one game's whole "
        "text, in that game.",
        fix=_OTHER_GAME,
    )
    share_incomplete = Text(
        "The share text's rows do not add up to its score, or to one game. Copy all of it again.",
        fix=_OTHER_GAME,
    )
    share_of_other_turns = Text(
        "The share text does not have the marks of turn {turn} as it was played here. Take that "
        "turn back, or start a new game."
    )
    nothing_to_share = Text("The game is not over, so it has no share text yet.")
