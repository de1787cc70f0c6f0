"""Someone at the page, who finds things by what they are called."""

import os
import re
import time
from urllib.parse import parse_qs, urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE, DESK = {"width": 360, "height": 740}, {"width": 1280, "height": 860}
SMALL_PHONE = {"width": 375, "height": 553}
PATIENCE_MS = int(os.environ.get("SOLVER_PATIENCE_MS", 60_000))
TAPS = {"B": 0, "Y": 1, "G": 2}

_FIELDS = "input, select, textarea"
_SETTINGS = {"English": "Language", "Português": "Idioma"}
#: Each board's rows, as CARRO:GBGBG. A tile with no colour is a dot, and a suggestion is no row.
_BOARDS = """() => [...document.querySelectorAll(".board")].map(board =>
    [...board.querySelectorAll(".row")]
        .map(row => [...row.querySelectorAll(".tile:not([data-mark=offered])")])
        .map(tiles => [
            tiles.map(tile => tile.textContent).join(""),
            tiles.map(tile => tile.dataset.mark.replace("empty", ".")).join("")])
        .filter(([word, marks]) => word || /[GYB]/.test(marks))
        .map(row => row.join(":")).join(" "))"""
_PASTE = """content => {
    const clipboardData = new DataTransfer();
    if (typeof content === "string") clipboardData.setData("text", content);
    else clipboardData.items.add(new File([new Uint8Array(content)], "image.png"));
    const event = new ClipboardEvent("paste", {clipboardData, bubbles: true});
    document.activeElement.dispatchEvent(event);
}"""
_RIGHT_END = """name => {
    const button = [...document.querySelectorAll("button")].find(each => each.textContent === name);
    button.scrollIntoView({block: "nearest"});
    const box = button.getBoundingClientRect();
    return {x: box.right - 20, y: box.y + box.height / 2};
}"""
_OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


class Visitor:
    def __init__(self, page):
        self.page, self.errors = page, []
        self._listeners = {
            "pageerror": lambda error: self.errors.append(str(error)),
            "console": lambda line: line.type == "error" and self.errors.append(line.text),
        }
        for event, listener in self._listeners.items():
            page.on(event, listener)

    def leave(self):
        """Leaves the tab clean for the next test."""
        if self.page.url != "about:blank":
            self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        self.page.goto("about:blank")
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.clicks(self.button(name))

    def clicks(self, locator):
        """It is no second tap. A key before it says so, and is quicker than a pause."""
        self.page.keyboard.press("Shift")
        locator.click()

    def taps_twice(self, name, seconds, meanwhile=lambda: None):
        """The taps carry their own times, so a busy machine cannot draw them apart."""
        self.page.keyboard.press("Shift")
        expect(self.button(name)).to_be_visible()
        # Chromium crashes on a tap from before the page was opened.
        self.page.wait_for_timeout(max(1000 - self.page.evaluate("performance.now()"), 0))
        place = self.page.evaluate(_RIGHT_END, name)
        browser = self.page.context.new_cdp_session(self.page)
        now = time.time()
        for moment, then in ((now - seconds, meanwhile), (now, browser.detach)):
            for kind in ("mousePressed", "mouseReleased"):
                tap = {"type": kind, "button": "left", "clickCount": 1, "timestamp": moment}
                browser.send("Input.dispatchMouseEvent", tap | place)
            then()

    def fills(self, label, text):
        self.field(label).fill(text)

    def field(self, label):
        return self.page.get_by_label(re.compile(f"^{label}")).and_(self.page.locator(_FIELDS))

    def switches_language(self, name):
        self.page.locator("header button").click()
        self.page.get_by_role("radio", name=name).click()
        expect(self.page.get_by_role("radio", name=name)).to_be_checked()
        expect(self.page.get_by_role("dialog", name=_SETTINGS[name])).to_be_visible()
        self.page.keyboard.press("Escape")

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def sees(self, text):
        expect(self.page.get_by_role("main")).to_contain_text(text)

    def is_told(self, text):
        expect(self.page.get_by_role("alert").filter(has_text=text)).to_be_visible()

    def in_address(self, name):
        return parse_qs(urlsplit(self.page.evaluate("location.href")).query).get(name, [])

    def at_guess(self, number):
        """Waits for that turn's boards, and then for its advice."""
        expect(self.page.locator(".status")).to_contain_text(f"Guess {number} of")
        self.is_advised()

    def is_advised(self):
        expect(self.page.locator(".advice:not([aria-busy]) .card").first).to_be_visible()

    def draft(self, board=1):
        return self.page.get_by_role("group", name=f"Board {board}").locator(".draft .tile")

    def types(self, text, tiles=None):
        self.page.keyboard.type(text)
        self.has_draft(tiles or text.upper())

    def has_draft(self, tiles):
        expect(self.page.locator(".draft").first.locator(".tile")).to_have_text(list(tiles))

    def colours(self, marks, board=1):
        for at, mark in enumerate(marks):
            for _ in range(TAPS[mark]):
                self.draft(board).nth(at).click()

    def taps(self, turn, position, board=1, times=1):
        rows = self.page.get_by_role("group", name=f"Board {board}").locator(".row")
        for _ in range(times):
            rows.nth(turn - 1).locator(".tile").nth(position - 1).click()

    def has_boards(self, *boards):
        _soon(self.page, lambda: self.page.evaluate(_BOARDS), list(boards))

    def has_in_address(self, name, *values):
        _soon(self.page, lambda: self.in_address(name), list(values))

    def finds(self, look, wanted):
        _soon(self.page, look, wanted)

    def sees_clear_of_the_dock(self, locator):
        def is_clear():
            box, dock = locator.bounding_box(), self.page.locator(".dock").bounding_box()
            return bool(box and dock) and box["y"] >= 0 and box["y"] + box["height"] <= dock["y"]

        expect(locator).to_be_visible()
        _soon(self.page, is_clear, True)

    def pastes(self, content):
        self.page.evaluate(_PASTE, content if isinstance(content, str) else list(content))

    def finds_it_sound(self):
        """Nothing sticks out sideways, and axe has no serious finding."""
        expect(self.page.locator("[aria-busy]")).to_have_count(0)
        assert self.page.evaluate(_OVERFLOW) == 0
        found = Axe().run(self.page).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []


def _soon(page, look, wanted):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while look() != wanted and time.monotonic() < deadline:
        page.wait_for_timeout(20)
    assert look() == wanted
