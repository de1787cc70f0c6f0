"""The record on the page changes by its buttons, and by nothing else."""

import random
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect
from record_model import Model, held, random_game
from support import ROOT

from solver import feedback

pytestmark = [pytest.mark.slow, pytest.mark.unshared]

SAVE, TODAY = "Save as today's game", str(date.today())


def record(db):
    return [(each.game, each.turns, each.secrets) for each in db.history()]


def past_answers(db):
    return [each.word for each in db.edits("pt", kind="used")]


def link(turns):
    return "/?game=termo" + "".join(f"&turn={turn}" for turn in turns)


def test_a_game_is_saved_by_its_button_and_outlives_what_ifs(visit, db):
    player = visit(link(["carro:GBGBG"]))
    player.at_guess(2)
    player.page.keyboard.type("certo ggggg\n")
    player.sees("The answer will then count as a past one.")
    player.finds_it_sound()
    assert record(db) == []
    player.press(SAVE)
    player.sees("Saved in your record: 1 won of 1")
    saved = [("termo", ["carro:GBGBG", "certo:GGGGG"], ["certo"])]
    player.press("Undo", "Undo")
    player.at_guess(1)
    player.page.keyboard.type("certo ggggg\n")
    player.sees("Your record has this game, but not as it stands here.")
    assert (record(db), past_answers(db)) == (saved, ["certo"])
    player.press("Save this in its place")
    player.finds(lambda: record(db), [("termo", ["certo:GGGGG"], ["certo"])])


def test_yesterdays_link_shows_that_it_is_saved(visit, db):
    game = db.new_game()
    game.play("certo:GGGGG")
    game.save(day=date.today() - timedelta(1))
    player = visit(link(["certo:GGGGG"]))
    player.sees("Its day is")
    expect(player.button(SAVE)).to_have_count(0)


def test_a_lost_games_answer_is_told_and_corrected(visit, db):
    player = visit("/?game=termo&guesses=1&turn=carro:GBGBG")
    player.fills("What was the answer", "mundo")
    player.press("Use this answer")
    player.is_told("mundo does not fit carro (green, grey, green, grey, green)")
    player.finds_it_sound()
    for word, button in (("curto", SAVE), ("certo", "Save this in its place")):
        player.fills("What was the answer", word)
        player.press("Use this answer")
        player.sees(f"The answer: {word}")
        player.press(button)
        player.sees("0 won of 1")
        assert past_answers(db) == [word]


def test_games_are_imported_after_a_check(visit, db):
    player = visit("/record")
    player.press("Import games")
    player.field("File of games").set_input_files(ROOT / "tests/fixtures/reports/my-games.csv")
    player.press("Check the games")
    expect(player.page.get_by_role("dialog")).to_contain_text("New: 4.")
    player.finds_it_sound()
    assert record(db) == []
    player.press("Add 4 games")
    expect(player.page.locator(".played")).to_have_count(3)


def test_twenty_saves_at_once_all_succeed(server, db):
    def save(day):
        fields = {"game": "termo", "turn": "certo:GGGGG", "day": f"2026-01-{day:02}"}
        return server.client.post("/page/save", data=fields).status_code

    with ThreadPoolExecutor(20) as pool:
        assert set(pool.map(save, range(1, 21))) == {200}
    assert len({each.id for each in db.history()}) == 20


def test_the_record_and_the_past_answers_equal_a_plain_model(visit, server, db):
    chooser, model, player = random.Random(3), Model(), visit()
    for act in chooser.sample(["save", "save", "what if", "import", "remove"] * 3, 15):
        turns, secret = random_game(chooser)
        is_won = turns[-1].endswith("GGGGG")
        if act in ("save", "what if"):
            player.page.goto(server.origin + link(turns) + f"&secret={secret}" * (not is_won))
            player.sees("Skill")
        if act == "save" and (TODAY, turns, secret) not in model.games:
            replace = False
            if model.same(TODAY, turns, secret):
                player.press("Save this in its place")
            else:
                player.press(SAVE)
                if any(day == TODAY for day, _, _ in model.games):
                    replace = chooser.random() < 0.5
                    player.press("Replace it" if replace else "Keep both")
            player.sees("Saved in your record")
            model.save(TODAY, turns, secret, replace)
        if act in ("save", "what if"):
            player.press("Undo")
            player.at_guess(len(turns))
            player.page.keyboard.type(f"{secret} ggggg\n")
            player.sees("Solved in")
            player.page.go_back()
        elif act == "import":
            content = f"day,game,turns,secret\n{TODAY},termo,{' '.join(turns)},{secret}".encode()
            player.page.goto(server.origin + "/record")
            player.press("Import games")
            file = {"name": "a.csv", "mimeType": "text/csv", "buffer": content}
            player.field("File of games").set_input_files(file)
            player.press("Check the games")
            expect(player.page.get_by_role("dialog")).to_contain_text("New:")
            if not model.same(TODAY, turns, secret):
                player.press("Add 1 game")
            model.add(TODAY, turns, secret)
        elif saved := db.history():
            player.page.goto(server.origin + "/record")
            player.clicks(player.page.locator(".played button").first)
            player.press("Remove")
            model.games.remove((TODAY, saved[-1].turns, saved[-1].secrets[0]))
        player.finds(lambda: held(db), model.expected)


def test_nothing_is_saved_if_the_settings_say_so(visit, serve, db):
    player = visit(at=serve(is_recording=False))
    player.at_guess(1)
    player.page.keyboard.type("certo ggggg\n")
    player.sees("Skill")
    player.follow("Record")
    player.sees("Saving is turned off")
    assert record(db) == []


def test_the_record_has_figures_and_a_chart_and_a_game_can_be_removed(visit, db):
    for ago, words in ((3, ["carro", "certo"]), (2, ["carro", "curto"]), (1, ["porta"] * 6)):
        game = db.new_game()
        for word in words:
            game.play(word, feedback(word, "mundo" if len(words) == 6 else words[-1]))
        game.save(day=date.today() - timedelta(ago))
    player = visit("/record", theme="dark")
    expect(player.page.locator(".totals dd")).to_contain_text(["3", "67%", "0", "2", "2"])
    expect(player.page.locator(".spread .figure")).to_have_text(list("0200001"))
    expect(player.page.get_by_role("row").nth(1)).to_have_text("carro222")
    player.finds_it_sound()
    player.page.get_by_role("button", name=": curto").click()
    player.press("Remove")
    expect(player.page.locator(".spread .figure")).to_have_text(list("0100001"))
    assert past_answers(db) == ["certo"]
