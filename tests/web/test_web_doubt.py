"""The page in doubt, in another game's colours, and with the first letter given."""

import pytest
from benchmarks.drawing import Screen, saved
from playwright.sync_api import expect
from support import SLIPPED, WITH_A_RARE_WORD

pytestmark = pytest.mark.slow


def test_a_tap_takes_a_correction(visit, load):
    load(WITH_A_RARE_WORD, file="list.csv", chances=True)
    player = visit(f"/?dictionary=x&turn={SLIPPED[0]}&turn={SLIPPED[1]}")
    player.is_told("Leads to fugir")
    player.finds_it_sound()
    player.press("Spoiler-free")
    player.sees("No word is named here")
    assert not {"fugir", "armar", "rumpi"} & set(player.page.inner_text("main").lower().split())
    player.clicks(player.page.get_by_role("button", name="Turn 2: letter 3, M, is grey"))
    player.has_in_address("turn", SLIPPED[0], "lemes:BBBBB")
    expect(player.page.locator(".dead-end")).to_have_count(0)


def test_a_game_that_gives_its_first_letter_asks_for_it(visit, db):
    db.add_game("lingo", dictionary="pt", first_letter=True, length=6)
    player = visit("/?game=lingo")
    player.fills("First letter", "c")
    player.fills("Length", "5")
    player.press("Apply")
    player.sees("Starts with C")
    expect(player.page.locator(".best")).to_have_text("carta")
    player.types("carro")
    player.colours("GBGBG")
    player.press("Next")
    player.has_in_address("turn", "carro:GBGBG")
    player = visit("/?game=lingo&length=5")
    player.press("Practice")
    player.sees("Starts with")


def test_other_colours_and_another_games_picture_are_offered(visit):
    player = visit("/?game=termo")
    player.at_guess(1)
    player.pastes("carro 🟥🟦🟥🟦🟥")
    player.is_told("red,yellow,blue")
    player.press("Read it in those colours")
    player.has_boards("CARRO:GBGBG")
    player = visit("/?game=termo")
    player.at_guess(1)
    player.pastes(saved(Screen().image(["CERTO:GGGGG,BBBBG"])))
    player.press("Read it as dueto")
    player.has_in_address("turn", "certo:GGGGG,BBBBG")
