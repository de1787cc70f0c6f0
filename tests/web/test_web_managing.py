"""The page's dictionaries, word finder and SQL, in Chromium at a phone's size."""

import os
import re

import psutil
import pytest
from playwright.sync_api import expect

from solver.web import limits

pytestmark = pytest.mark.slow
ENDLESS = "SELECT max(hash(a.range, b.range)) FROM range(10000000) AS a, range(10000000) AS b"


def choose(player, name, words):
    listed = {"name": name, "mimeType": "text/plain", "buffer": words.encode()}
    player.field("Word list").set_input_files(listed)


def counts(db):
    return {each.name: each.word_count for each in db.dictionaries()}


def test_a_dictionary_is_removed_and_restored_once_that_is_confirmed(visit, db):
    player, before = visit("/dictionaries"), counts(db)
    player.press("Remove en")
    expect(player.page.get_by_role("dialog")).to_contain_text(f"{before['en']} words")
    expect(player.page.get_by_role("dialog")).to_contain_text("These games need it: Wordle.")
    player.finds_it_sound()
    player.press("Close")
    assert counts(db) == before
    player.press("Remove en", "Remove")
    player.sees("is not loaded")
    assert "en" not in counts(db)
    visit("/?game=wordle").is_told("restore it in the Dictionaries tab")
    player.follow("Dictionaries")
    player.press("Restore pt")
    expect(player.page.get_by_role("dialog")).to_contain_text("deletes your own pt")
    player.press("Close", "Restore en", "Restore")
    expect(player.page.get_by_role("link", name="Play with en")).to_be_visible()
    assert counts(db)["en"] > 1000


def test_a_replacement_says_what_it_destroys_and_is_for_one_file(visit, db):
    db.remove("en")
    player, count = visit("/dictionaries"), counts(db)["pt"]
    tick, name = player.page.locator("[name=replace]"), player.field("Name")
    choose(player, "en.txt", "one")
    expect(tick).to_have_accessible_name("Play these games with the new list: Wordle.")
    tick.check()
    choose(player, "pt.txt", "gato\npato\nrato")
    expect(name).to_have_value("pt")
    expect(tick).not_to_be_checked()
    expect(tick).to_have_accessible_name(re.compile(f"delete its {count} words.*Termo, Dueto"))
    player.fills("Language code", "pt")
    player.switches_language("Português")
    player.switches_language("English")
    tick.check()
    player.press("Check the list")
    expect(player.page.locator(".report")).to_contain_text(f"delete its {count} words")
    player.finds_it_sound()
    player.press("Replace pt with 3 words")
    player.sees("pt is ready to play")
    expect(name).to_have_value("")
    name.fill("mine")
    choose(player, "other.txt", "one")
    expect(name).to_have_value("mine")
    player.clicks(player.page.get_by_role("link", name="Play with pt").first)
    player.sees("3 words left")
    assert player.in_address("length") == ["4"]


def test_a_file_that_has_changed_is_asked_for_again(visit, tmp_path):
    player, listed = visit("/dictionaries"), tmp_path / "mio.txt"
    listed.write_text("gato")
    player.field("Word list").set_input_files(listed)
    player.fills("Language code", "es")
    player.page.evaluate("document.querySelector('[type=file]').files[0].text()")
    listed.write_text("gato\nperro")
    os.utime(listed, (0, 86_400))
    player.press("Check the list")
    player.is_told("mio.txt has changed or moved")
    player.field("Word list").set_input_files(listed)
    player.press("Check the list", "Add 2 words")
    player.sees("mio is ready to play")


def test_hebrew_has_its_final_forms_and_its_arrows_lead_from_old_to_new(visit):
    player = visit("/dictionaries")
    choose(player, "he.txt", "שלום\nחלום\nעולם")
    player.fills("Language code", "he")
    player.press("Check the list", "Add 3 words")
    player.sees("he is ready to play")
    old, new = (player.page.get_by_text(word, exact=True) for word in ("חלום", "חלומ"))
    assert old.bounding_box()["x"] < new.bounding_box()["x"]
    player.clicks(player.page.get_by_role("link", name="Play with he").last)
    player.at_guess(1)
    player.page.get_by_role("textbox").fill("ממומ")
    player.has_draft("ממום")
    player.sees("The game refused ממום")


def test_a_letter_with_no_capital_keeps_its_form(visit, load):
    load(["weiße"], lang="de")
    best = visit("/?dictionary=x").page.locator(".best")
    expect(best).to_have_text("WEIßE", use_inner_text=True)


def test_words_are_found(visit, db):
    player = visit("/find")
    player.fills("Pattern", "c_r*")
    player.page.reload()
    player.fills("Has these letters", "t")
    player.field("Dictionary").select_option("pt")
    player.press("Search")
    found = [each.display for each in db.find("pt", pattern="c_r*", contains="t")]
    assert "certo" in found
    expect(player.page.get_by_role("listitem")).to_have_text(found)
    player.finds_it_sound()
    player.fills("Anagram", "a1")
    player.press("Search")
    player.is_told("not in the alphabet")


def test_the_csv_is_the_result_on_screen_and_is_offered_only_within_the_limit(visit, monkeypatch):
    player = visit("/sql")
    player.fills("Query", "SELECT 'força ' || random() AS word FROM range(3)")
    player.press("Run")
    player.sees("Rows 1–3 of 3")
    with player.page.expect_download() as saved:
        player.press("Download CSV")
    shown = player.page.get_by_role("cell").all_text_contents()
    assert saved.value.path().read_text("utf-8").splitlines() == ["\ufeffword", *shown]
    monkeypatch.setattr(limits, "MOST_ROWS", 6000)
    player.fills("Query", "FROM range(6001)")
    player.press("Run")
    player.sees("too large for a CSV file")
    expect(player.button("Download CSV")).to_have_count(0)


def test_a_query_is_stopped_and_the_next_starts_clean(visit, monkeypatch):
    def sandboxes():
        listed = (each.info for each in psutil.process_iter(["cmdline", "ppid"]))
        return sum(
            each["ppid"] == os.getpid() and "solver.children" in str(each) for each in listed
        )

    monkeypatch.setattr(limits, "QUERY_SECONDS", 90)
    player = visit("/sql")
    expect(player.page.locator(".example").first).to_be_visible()
    player.fills("Query", "SELECT wrod")
    player.press("Run")
    player.is_told("wrod")
    player.fills("Query", ENDLESS)
    for way_out in (player.button("Stop"), player.page.locator(".example").first):
        player.press("Run")
        expect(player.page.get_by_text("Running the query")).to_be_visible()
        expect(player.page.locator(".problem")).to_have_count(0)
        assert sandboxes() == 1
        player.clicks(way_out)
        player.finds(sandboxes, 0)
        expect(player.page.get_by_text("Running the query")).to_have_count(0)
    expect(player.page.get_by_role("table")).to_be_visible()
    expect(player.page.locator(".problem")).to_have_count(0)
