"""The page keeps what its player set and entered, and says what each thing is."""

import threading

import pytest
from playwright.sync_api import expect

from solver.ingest import pipeline

pytestmark = pytest.mark.slow

NARROW = {"width": 320, "height": 640}


def pick(player, game):
    player.field("Game").select_option(game)


def test_a_links_rules_last_for_its_game_and_the_players_own_go_on(visit, server):
    player = visit("/?game=termo&hard=1&opener=vinho&turn=vinho:BBBBG")
    player.at_guess(2)
    player.page.keyboard.type("certo ggggg\n")
    player.sees("Solved in 2")
    player.clicks(player.button("New game").last)
    player.at_guess(1)
    assert player.in_address("hard") == player.in_address("opener") == []
    player.press("Rules")
    player.field("Hard mode").check()
    player.press("Apply")
    player.has_in_address("hard", "1")
    player.page.keyboard.type("certo ggggg\n")
    player.sees("Solved in 1")
    player.clicks(player.button("New game").last)
    player.at_guess(1)
    player.has_in_address("hard", "1")


def test_each_game_keeps_its_place_for_the_day(visit, server):
    player = visit()
    player.at_guess(1)
    player.page.keyboard.type("carro gbgbg\n")
    player.at_guess(2)
    pick(player, "Dueto")
    player.sees("Guess 1 of 7")
    pick(player, "Termo")
    player.has_in_address("turn", "carro:GBGBG")
    player.page.goto(server.origin + "/hangman?dictionary=pt&pattern=4&move=a:2,4")
    player.sees("Likel")
    player.page.evaluate("sessionStorage.clear()")  # As closing the tab does.
    player.page.goto(server.origin)
    player.follow("Hangman")
    player.has_in_address("move", "a:2,4")


def test_the_rules_that_are_shown_are_saved_and_can_be_changed(visit, db):
    player = visit("/?game=quarteto")
    player.at_guess(1)
    player.press("Rules")
    player.fills("Boards", "1")
    player.field("Hard mode").check()
    player.fills("Keep as a game", "meu")
    player.press("Apply")
    player.has_in_address("game", "meu")
    player.sees("Guess 1 of 9")
    assert (db.game("meu").boards, db.game("meu").guesses) == (1, 9)
    pick(player, "Termo")
    player.sees("Guess 1 of 6")
    pick(player, "meu")
    player.has_in_address("hard", "1")
    player.sees("Guess 1 of 9")
    player.press("Rules")
    player.fills("Length", "7")
    player.fills("Keep as a game", "meu")
    expect(player.field("Replace the rules of meu")).to_be_checked()
    player.press("Apply")
    player.is_told("no word of 7")
    player.fills("Length", "4")
    player.press("Apply")
    player.finds(lambda: db.game("meu").length, 4)


def test_a_game_whose_dictionary_is_gone_can_be_removed(visit, db):
    db.add_game("benim", dictionary="tr")
    db.remove("tr")
    player = visit("/?game=benim")
    player.press("Remove benim", "Remove")
    player.at_guess(1)
    assert "benim" not in [each.game for each in db.games()]


def test_hangmans_shapes_are_read_as_meant_and_its_rules_can_change(visit, db, server):
    db.add_category("pt", "animal", ["arara"])
    player = visit("/hangman?dictionary=pt")
    shape = player.page.locator("[name=pattern]")
    shape.fill("casa")
    player.press("Start the game")
    player.is_told("has no blank")
    shape.fill("_a_a_")
    player.press("4")
    player.is_told("has 5 letters, not 4")
    player.press("5")
    player.has_in_address("pattern", "_a_a_")
    for typed, blanks in (("c--a", 2), ("3 e 5", 8), ("5 animal", 5)):
        player.page.goto(f"{server.origin}/hangman?dictionary=pt&pattern={typed}&move=z")
        expect(player.page.locator(".blank")).to_have_count(blanks)
    expect(player.page.locator(".tag")).to_have_count(2)
    player.press("Rules")
    player.field("Category").select_option("")
    player.fills("Lives", "8")
    player.press("Apply")
    expect(player.page.locator(".tag")).to_have_count(1)
    assert (player.in_address("lives"), player.in_address("move")) == (["8"], ["z"])


def test_a_query_and_its_rows_say_what_they_are(visit):
    player = visit()
    player.at_guess(1)
    player.follow("SQL")
    player.sees("This is the query behind your board")
    player.press("Run")
    expect(player.page.locator(".result")).to_be_visible()
    player.page.locator("textarea").fill("SELECT sum(hash(range)) FROM range(1000000000000)")
    player.sees("This is your own query")
    player.press("Run", "Stop")
    player.sees("The query was stopped")
    expect(player.page.locator(".result")).to_have_count(0)


def test_a_report_is_whole_and_an_add_outlives_a_reload(visit, db, monkeypatch, common_words):
    player, going_on, store = visit("/dictionaries"), threading.Event(), pipeline.stored
    monkeypatch.setattr(pipeline, "stored", lambda *how: going_on.wait(60) and store(*how))
    file = {
        "name": "nova.csv",
        "mimeType": "text/csv",
        "buffer": b"palavra;vezes\ncarro;3\nmundo;2",
    }
    player.page.locator("[name=file]").set_input_files(file)
    player.page.locator("[name=lang]").fill("pt")
    player.page.get_by_text("More options").click()
    player.page.locator("[name=licence]").fill("CC0")
    player.press("Check the list")
    for told in ("Portuguese (pt)", "words: column palavra; counts: column vezes", "Acceptance"):
        player.sees(told)
    player.press("Add 2 words")
    expect(player.page.get_by_text("Storing")).to_be_visible()
    player.page.reload()
    player.sees("nova is still being added")
    expect(player.page.locator("[name=licence]")).to_be_visible()
    going_on.set()
    player.sees("The adding of nova has ended")
    expect(player.page.locator("[name=licence]")).to_have_value("")
    assert "nova" in [each.name for each in db.dictionaries()]


def test_a_selection_that_ends_outside_a_sheet_leaves_it_open(visit):
    player = visit()
    player.at_guess(1)
    player.press("Rules")
    player.fills("Your openers", "vinho")
    box, mouse = player.field("Your openers").bounding_box(), player.page.mouse
    mouse.move(box["x"] + 60, box["y"] + 10)
    mouse.down()
    mouse.move(5, 5)
    mouse.up()
    expect(player.field("Your openers")).to_have_value("vinho")
    player.page.keyboard.press("Shift")
    mouse.click(5, 5)
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_a_solved_word_links_to_wiktionary_and_gives_it_no_address(visit):
    link = visit("/?game=termo&turn=forca:GGGGG").page.get_by_role("link", name="in Wiktionary")
    expect(link).to_have_attribute("href", "https://pt.wiktionary.org/wiki/for%C3%A7a")
    expect(link).to_have_attribute("rel", "noreferrer")


def test_twelve_letters_stay_on_one_line_of_the_narrowest_phone(visit, load, server):
    load(["desenvolvido", "independente"])
    player = visit("/hangman?dictionary=x&pattern=12", size=NARROW)
    tops = "all => new Set(all.map(each => each.getBoundingClientRect().top)).size"
    expect(player.page.locator(".blank")).to_have_count(12)
    assert player.page.locator(".blank").evaluate_all(tops) == 1
    player.finds_it_sound()
    player.page.goto(server.origin + "/?dictionary=x&length=12")
    player.at_guess(1)
    lines = "best => Math.round(best.clientHeight / parseFloat(getComputedStyle(best).lineHeight))"
    assert (player.draft().evaluate_all(tops), player.page.locator(".best").evaluate(lines)) == (
        1,
        1,
    )
    player.finds_it_sound()
    player.page.goto(server.origin + "/?dictionary=x&length=12&turn=desenvolvido:GGGGGGGGGGGB")
    expect(player.page.locator(".small-row .swatch")).to_have_count(12)
    assert player.page.locator(".small-row .swatch").evaluate_all(tops) == 1
    player.finds_it_sound()
