"""For a daily player: pictures, share texts, own games and openers, the record and practice."""

from base64 import urlsafe_b64decode
from datetime import datetime, timedelta

import pytest
from benchmarks.drawing import Screen, saved
from PIL import ImageFont
from playwright.sync_api import expect
from visitor import Visitor

from solver import feedback

pytestmark = pytest.mark.slow
SECOND_TURN = "/?game=termo&turn=carro:GBGBG"


def record(db):
    return [(each.game, each.turns, each.secrets) for each in db.history()]


def past_answers(db):
    return [each.word for each in db.edits("pt", kind="used")]


def secret_of(player):
    return urlsafe_b64decode(player.in_address("practice")[0] + "==").decode()


def test_a_screenshot_is_pasted_or_picked_and_a_doubt_is_shown_first(visit):
    try:
        ImageFont.truetype(Screen().font)
    except OSError:
        pytest.skip("the boards are drawn in DejaVu, which Debian has as fonts-dejavu-core")

    def pick(content):
        with player.page.expect_file_chooser() as chooser:
            player.press("Read a screenshot")
        chooser.value.set_files({"name": "a.png", "mimeType": "image/png", "buffer": content})

    player = visit()
    player.at_guess(1)
    player.pastes(saved(Screen().image(["MUNDO:BBBBG", "FORÇA:BYGYB"])))
    player.sees("Read 2 turns from the picture")
    player.has_in_address("turn", "mundo:BBBBG", "forca:BYGYB")
    pick(b"no picture")
    player.is_told("The picture is damaged")
    pick(saved(Screen().image(["MUNDO:BBBBG", "FORÇA:BYGYB", "CERTZ:GGGGB"])))
    player.sees("read as certz, which is not in pt")
    player.has_boards("MUNDO:BBBBG FORCA:BYGYB CERTZ:GGGGB")
    assert len(player.in_address("turn")) == 2
    player.finds_it_sound()
    player.press("Save the colours")
    player.at_guess(4)


def test_a_share_text_asks_for_its_words(visit, db):
    played = db.new_game("dueto")
    for guess in ("carro", "certo", "mundo"):
        played.play(guess, [feedback(guess, secret) for secret in ("certo", "mundo")])
    player = visit()
    player.at_guess(1)
    player.pastes(played.share_text())
    player.is_told("The share text has 2 boards")
    player.field("Game").select_option("Dueto")
    player.sees("Guess 1 of 7")
    player.pastes(played.share_text())
    player.sees("Type the word of turn 1; 3 turns are left")
    player.finds_it_sound()
    player.page.keyboard.type("carro\n")
    player.page.reload()
    player.has_boards("CARRO:GBGBG :GGGGG", "CARRO:BBBBG :BBBBG")
    player.page.keyboard.type("certo\nmundo\n")
    player.sees("Solved in 3 guesses")
    assert player.in_address("turn") == list(map(str, played.turns))


def test_a_game_of_ones_own_is_kept_and_removed(visit, db):
    player = visit()
    player.at_guess(1)
    player.press("Rules")
    player.fills("Length", "4")
    player.fills("Keep as a game", "Termo")
    player.press("Apply")
    player.is_told("is a preset")
    player.fills("Keep as a game", "curto")
    player.press("Apply")
    player.has_in_address("game", "curto")
    expect(player.draft()).to_have_count(4)
    expect(player.field("Game")).to_have_value("game=curto")
    assert (db.game("curto").length, db.game("curto").hard_mode) == (4, "termo")
    player.press("Rules", "Remove curto", "Remove")
    player.has_in_address("dictionary", "pt")
    assert "curto" not in [each.game for each in db.games()]


def test_openers_are_the_settings_until_others_are_set_for_the_game(visit, serve):
    player = visit(at=serve(usual_openers=lambda game: ["vinho"]))
    best = player.page.locator(".best")
    expect(best).to_have_text("vinho")
    player.sees("Your opener vinho")
    player.press("Rules")
    player.fills("Your openers", "nuvem, sol")
    player.press("Apply")
    player.is_told("'sol' has 3 letters")
    player.fills("Your openers", "nuvem folha")
    player.press("Apply")
    expect(best).to_have_text("nuvem")
    player.page.get_by_role("textbox").fill("nuvem")
    player.press("Next")
    expect(best).to_have_text("folha")
    for game, opener in (("Dueto", "vinho"), ("Termo", "folha")):
        player.field("Game").select_option(game)
        expect(best).to_have_text(opener)
    player.press("Rules")
    player.fills("Your openers", "")
    player.press("Apply")
    expect(player.page.get_by_text("Your opener")).to_have_count(0)


def test_the_bare_address_goes_on_with_todays_game_and_starts_tomorrows(visit, browser, server):
    expect(visit(locale="tr-TR").page.locator(".picker")).to_have_value("game=wordle-tr")
    with browser.new_context(locale="en-GB") as context:  # Its clock cannot be put right again.
        player = Visitor(context.new_page())
        player.page.goto(f"{server.origin}/?game=dueto")
        player.at_guess(1)
        player.page.keyboard.type("carro gbgbg,bbbbg\n")
        player.at_guess(2)
        player.page.goto(server.origin)
        player.sees("Guess 2 of 7")
        player.page.clock.set_fixed_time(datetime.now() + timedelta(1))
        player.page.goto(server.origin)
        player.sees("Guess 1 of 7")
        assert player.errors == []


def test_practice_marks_the_guesses_names_no_word_and_is_not_saved(visit, db):
    db.ban_words("pt", ["termo", "dueto", "letra"])  # The page names those anyway.
    player = visit()
    player.at_guess(1)
    player.press("Practice")
    player.sees("No word is named here")
    secret = secret_of(player)
    guess = "vinho" if secret == "mundo" else "mundo"
    player.page.keyboard.type("zzzzz\n")
    player.is_told("zzzzz is not in pt")
    player.page.get_by_role("textbox").fill(guess)
    player.press("Next")
    player.page.reload()
    player.at_guess(2)
    player.taps(1, 1)
    player.has_boards(f"{guess.upper()}:{feedback(guess, secret)}")
    player.press("Give me a nudge")
    player.finds_it_sound()
    assert secret not in player.page.get_by_role("main").inner_text() + player.page.url
    player.press("Show the answer")
    player.sees(f"The answer: {secret}")
    player.page.keyboard.type(f"{secret}\n")
    player.sees("Skill")
    assert (record(db), past_answers(db)) == ([], [])
    player.press("Leave practice")
    player.sees("Best guess")


def test_hangman_is_practised_and_reviewed(visit, db):
    player = visit("/hangman?dictionary=en")
    player.press("Practice", "Give me a nudge")
    player.sees("The solver would try")
    secret = secret_of(player)
    assert secret not in player.page.get_by_role("main").inner_text()
    player.press("Z", "Try “Z”")
    player.sees("4 lives left")
    player.finds_it_sound()
    letters = list(dict.fromkeys(secret))
    player.page.keyboard.type("".join(f"{letter}\n" for letter in letters))
    player.sees(f"Solved{secret}")
    expect(player.page.get_by_role("rowheader")).to_have_text(["Z", *map(str.upper, letters)])
    player.finds_it_sound()
