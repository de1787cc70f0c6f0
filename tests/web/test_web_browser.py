"""The page, used in Chromium as people would use it."""

import re
import threading

import pytest
from playwright.sync_api import expect
from visitor import DESK, PHONE, SMALL_PHONE

from solver import Game, feedback
from solver.messages import games, voice_for
from solver.web.texts import Page

pytestmark = pytest.mark.slow
both_sizes = pytest.mark.parametrize(
    "screen",
    [{"size": PHONE, "theme": "dark"}, {"size": DESK, "theme": "light"}],
    ids=["dark phone", "light desk"],
)
MARKUP = "<img src=x onerror=alert(1)>"


@both_sizes
def test_termo_is_won_by_tapping_the_suggestions(visit, serve, bundled_file, screen):
    player = visit(at=serve(bundled_file), **screen)
    player.at_guess(1)
    player.finds_it_sound()
    for turn in range(1, 7):
        player.at_guess(turn)
        player.press("Use it")
        guess = player.page.get_by_role("textbox").input_value()
        player.colours(feedback(guess, "nuvem"))
        player.press("Next")
        if guess == "nuvem":
            break
    player.sees(f"Solved in {turn} guesses")
    expect(player.page.get_by_role("img", name="Words left")).to_be_visible()
    player.finds_it_sound()
    player.clicks(player.button("New game").last)
    player.at_guess(1)


def test_quarteto_fits_a_phone_and_is_won(visit):
    player, secrets = visit("/?game=quarteto"), ["mundo", "certo", "festa", "vinho"]
    for turn, guess in enumerate(secrets, 1):
        player.at_guess(turn)
        player.types(guess)
        if turn == 1:
            tiles = [player.draft(board).last.bounding_box() for board in (1, 2, 3, 4)]
            assert all(24 <= box["width"] <= 360 - box["x"] for box in tiles)
            assert tiles[0]["y"] == tiles[1]["y"]
        player.page.get_by_role("group", name=f"Board {turn}").get_by_text("All green").click()
        for board, secret in enumerate(secrets[turn:], turn + 1):
            player.colours(feedback(guess, secret), board)
        if turn == 2:
            player.finds_it_sound()
        player.press("Next")
    player.sees("Solved in 4 guesses")
    assert player.in_address("turn")[-1] == "vinho:-,-,-,GGGGG"


def test_the_game_lives_in_the_address(visit):
    player = visit("/?game=dueto&fbclid=added-by-an-app")
    player.at_guess(1)
    player.types("força", "FORCA")
    player.pastes("⬛🟨🟩⬛⬛ ⬛🟨⬛⬛⬛")
    expect(player.draft(1).nth(2)).to_have_accessible_name("Letter 3, R, green")
    player.press("Next")
    player.at_guess(2)
    assert player.in_address("turn") == ["forca:BYGBB,BYBBB"]
    player.page.reload()
    player.at_guess(2)
    player.page.go_back()
    player.at_guess(1)
    player.page.go_forward()
    player.at_guess(2)
    player.press("Undo")
    player.at_guess(1)


def test_a_game_is_played_by_keyboard_alone(visit):
    player = visit(size=DESK)
    player.at_guess(1)
    player.types("carro")
    for _ in range(4):
        player.page.keyboard.press("Shift+Tab")
    for key in ["Space", "Space", "ArrowRight", "ArrowRight"] * 3:
        player.page.keyboard.press(key)
    player.page.keyboard.press("Enter")
    player.at_guess(2)
    expect(player.page.get_by_role("status").last).to_contain_text("Best guess: ")
    player.page.keyboard.type("certo GGGGG\n")
    player.sees("Solved in 2 guesses")
    assert player.in_address("turn") == ["carro:GBGBG", "certo:GGGGG"]


def test_turkish_is_typed_on_the_screen(visit):
    player = visit("/?game=wordle-tr")
    player.at_guess(1)
    player.press("Keyboard", *"SİN", "Erase a letter", "Erase a letter", *"INIR")
    player.has_draft("SINIR")
    expect(player.button("W")).to_have_count(0)
    player.finds_it_sound()
    player.press("All green", "Next")
    player.sees("Solved in 1 guess")
    assert player.in_address("turn") == ["sınır:GGGGG"]
    player.follow("Hangman")
    expect(player.page.get_by_label("Dictionary")).to_have_value("tr")


def test_slips_are_explained_and_mended(visit):
    player = visit()
    player.at_guess(1)
    player.page.keyboard.type("car\n")
    player.is_told("has 3 letters")
    player.page.keyboard.type("ro gbgby\n")
    player.is_told("No word fits these colours")
    player.finds_it_sound()
    player.clicks(player.page.get_by_role("button", name="letter 5, O, is green"))
    player.sees("Best guess")
    assert player.in_address("turn") == ["carro:GBGBG"]
    player.page.get_by_role("button", name="Letter 1, C, green").click()
    player.press("Save the colours")
    expect(player.page).to_have_url(re.compile("carro:BBGBG$"))


def test_refusals_hard_mode_and_a_lost_game(visit):
    player = visit("/?game=wordle&turn=batch:BGGGG")
    player.at_guess(2)
    best = player.page.locator(".best")
    first = best.text_content()
    player.press("The game refused it")
    expect(best).not_to_have_text(first)
    player.press(f"Allow {first} again")
    expect(best).to_have_text(first)
    player.press("Rules")
    player.page.get_by_label("Hard mode").check()
    player.finds_it_sound()
    player.press("Apply")
    expect(best).to_have_text(re.compile(".atch"))
    player.press("Rules")
    player.page.get_by_label("Guesses").fill("1")
    player.press("Apply")
    player.sees("Out of guesses")


def test_the_spoiler_free_mode_names_no_word(visit, db):
    player = visit("/?turn=carro:GBGBG")
    player.at_guess(2)
    player.sees("certo")
    expect(player.page.locator("#announcer")).to_contain_text("Best guess")
    player.press("Spoiler-free")
    expect(player.page.locator("#announcer")).to_have_text(re.compile(r"^\d+ words left$"))
    player.page.reload()
    player.press("Give me a nudge", "A little more")
    expect(player.button("A little more")).to_have_count(0)
    player.types("mundo")
    player.press("Rate mundo")
    game = db.new_game()
    game.play("carro:GBGBG")
    player.sees(game.nudge(3).message)
    player.sees(game.try_word("mundo").messages[0])
    assert [each.word for each in game.candidates() if each.word in player.page.content()] == []


def test_tiles_run_right_to_left_and_may_be_two_letters(visit, load):
    load(["ספר", "ילד", "בית"], lang="xx", name="rtl")
    load(["bach", "chwe"], lang="xx", name="cy", alphabet="a,b,c,ch,e,h,w")
    player = visit("/?dictionary=rtl&length=3")
    player.at_guess(1)
    player.press("Keyboard", *"ספר")
    player.has_draft("ספר")
    first, _, last = (tile.bounding_box()["x"] for tile in player.draft().all())
    assert first > last
    player.page.get_by_label("Game", exact=True).select_option("cy")
    player.sees("2 words left")
    player.page.get_by_role("textbox").focus()
    player.types("bach", ["B", "A", "CH"])


@both_sizes
def test_hangman_is_won_by_tapping_where_letters_fall(visit, serve, bundled_file, screen):
    player = visit("/hangman?dictionary=pt", at=serve(bundled_file), **screen)
    player.page.get_by_label("Category").select_option("animal")
    player.finds_it_sound()
    player.press("4")
    player.sees("Try next")
    player.press("Z", "“Z” is not there")
    player.sees("4 lives left")
    player.finds_it_sound()
    for position, letter in enumerate("GATO", 1):
        player.page.keyboard.type(letter.lower())
        player.press(f"Letter {position}, blank", f"“{letter}” is in 1 place")
        expect(player.button(f"Letter {position}, {letter}")).to_be_visible()
    player.sees("Solved")
    assert player.in_address("category") == ["animal"]


def test_hangman_takes_the_shape_of_a_phrase(visit):
    player = visit("/hangman?dictionary=pt")
    shape = player.page.get_by_label("shape of a phrase")
    shape.fill("99")
    player.press("Start the game")
    player.is_told("at most 32 letters")
    shape.fill("3 3")
    player.press("Start the game", "M", "Letter 3, blank", "“M” is in 1 place")
    player.sees("bom dia")
    player.press("I called a wrong word")
    called = player.page.get_by_label("that you called")
    called.fill("bom")
    player.press("Lose a life, and play on")
    player.is_told("cannot be a wrong call")
    called.fill("Bom dia")
    player.press("Lose a life, and play on")
    player.sees("4 lives left")
    assert player.in_address("move") == ["m:3", "!Bom dia"]
    player.follow("SQL")
    expect(player.page.get_by_label("Query")).to_have_value(re.compile("= 'm'"))


@both_sizes
def test_the_boards_query_is_run_edited_paged_and_saved(visit, screen):
    player = visit("/?turn=carro:GBGBG", **screen)
    player.at_guess(2)
    player.follow("SQL")
    editor = player.page.get_by_label("Query")
    expect(editor).to_have_value(re.compile("l1 = 'c'"))
    player.press("Run")
    expect(player.page.get_by_role("table")).to_contain_text("certo")
    editor.fill("SELECT wrod FROM words")
    editor.press("Control+Enter")
    expect(player.page.get_by_role("alert").locator("mark")).to_have_text("wrod")
    editor.fill(f"SELECT range AS n, '{MARKUP}' AS \"{MARKUP}\" FROM range(30)")
    player.press("Run", "Next page")
    player.sees("Rows 26–30 of 30")
    expect(player.page.get_by_role("cell", name=MARKUP)).to_have_count(5)
    player.page.locator("summary").first.click()
    player.finds_it_sound()
    with player.page.expect_download() as saved:
        player.press("Download CSV")
    assert saved.value.path().read_text().splitlines()[-1] == f"29,{MARKUP}"
    player.page.locator(".example").first.click()
    expect(editor).not_to_have_value(re.compile("range"))
    expect(player.page.get_by_role("table")).to_be_visible()


@both_sizes
def test_a_dictionary_is_stored_only_after_its_report(visit, db, screen):
    player = visit("/dictionaries", **screen)
    listed = {"name": "mio.txt", "mimeType": "text/plain", "buffer": b"perro\ngatos\n<b>x</b>"}
    player.page.get_by_label("Word list").set_input_files(listed)
    expect(player.page.get_by_label("Name", exact=True)).to_have_value("mio")
    player.page.get_by_label("Name", exact=True).fill(MARKUP)
    player.page.get_by_label("Language code").fill("xx")
    player.press("Check the list")
    player.sees("<b>x</b>")
    player.finds_it_sound()
    assert len(db.dictionaries()) == 3
    player.press("Add 2 words")
    player.sees(f"{MARKUP} is ready to play")
    player.clicks(player.page.get_by_role("link", name=f"Play with {MARKUP}").last)
    player.sees("2 words left")
    player.finds_it_sound()


def test_the_language_follows_the_browser_until_it_is_switched(visit):
    player = visit("/?game=quarteto", locale="tr-TR")
    for code, name in (("tr", None), ("pt", "Português"), ("en", "English")):
        if name:
            player.page.locator("header button").click()
            player.page.get_by_role("radio", name=name).click()
            expect(player.page.locator("html")).to_have_attribute("lang", code)
            player.page.reload()
        player.sees(voice_for(code)(Page.best_guess()))
        expect(player.page.locator("html")).to_have_attribute("lang", code)
        player.finds_it_sound()


def test_long_work_shows_its_progress(visit, server, monkeypatch):
    seen, hint = threading.Event(), Game.hint

    def held_up(game):
        server.site.activity(games.Say.finding_opener(), None)
        seen.wait(30)
        return hint(game)

    monkeypatch.setattr(Game, "hint", held_up)
    player = visit()
    progress = player.page.get_by_text("Working out the best opener")
    expect(progress).to_be_visible()
    seen.set()
    player.at_guess(1)
    expect(progress).to_have_count(0)


def test_a_server_that_is_away_is_waited_for_and_the_game_is_kept(visit, server, serve):
    player = visit()
    player.at_guess(1)
    player.types("carro")
    player.colours("GBGBG")
    server.stop()
    player.press("Next")
    player.is_told("cannot be reached")
    serve(port=server.port)
    player.at_guess(2)
    assert player.in_address("turn") == ["carro:GBGBG"]
    expect(player.page.get_by_text("cannot be reached")).to_have_count(0)
    # The browser itself logs each connection that failed.
    player.errors[:] = [error for error in player.errors if "net::ERR_" not in error]


def test_the_token_lets_a_phone_in_and_stays_in_its_links(visit, serve):
    guarded = serve(host="127.0.0.1")
    player = visit(guarded.address, at=guarded)
    player.at_guess(1)
    player.follow("Hangman")
    player.sees("How many letters?")
    assert player.in_address("token") == [guarded.token]


def test_without_the_token_there_is_a_page_that_says_so(visit, serve):
    player = visit(at=serve(host="127.0.0.1"))
    player.sees("needs its token")
    assert player.page.evaluate("innerWidth") == PHONE["width"]
    player.finds_it_sound()
    player.errors[:] = [error for error in player.errors if "403" not in error]


def test_a_dead_end_and_the_end_of_a_quarteto_come_into_view(visit):
    secrets, played = ["mundo", "certo", "festa", "vinho"], ["carro", "porta", "curto", "carta"]
    turns = [f"{word}:{','.join(feedback(word, each) for each in secrets)}" for word in played]
    player = visit("/?game=quarteto&turn=" + "&turn=".join(turns), size=SMALL_PHONE)
    player.at_guess(5)
    player.page.keyboard.type("mundo ggggg,bbbbg,ggbbb,bbgbg\n")
    player.sees_clear_of_the_dock(player.page.get_by_text("No word fits the colours on board 3"))
    expect(player.page.locator(".at-fault")).to_have_accessible_name("Board 3")
    player.finds_it_sound()
    player.press("Undo")
    for at, word in enumerate(secrets):
        player.page.keyboard.type(f"{word} {','.join(feedback(word, s) for s in secrets[at:])}\n")
        player.at_guess(min(6 + at, 8))
    player.sees_clear_of_the_dock(player.page.get_by_role("heading", name="Solved in 8 guesses"))


def test_a_long_phrase_leaves_room_for_the_advice(visit):
    player = visit("/hangman?dictionary=pt&pattern=6+3+5+4+6&missed=z,x", size=SMALL_PHONE)
    player.sees_clear_of_the_dock(player.page.get_by_text("chance of a hit"))
    player.sees_clear_of_the_dock(player.button("Letter 24, blank"))
    player.finds_it_sound()
