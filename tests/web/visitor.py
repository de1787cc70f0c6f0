"""Someone at the page, who finds things by what they are called."""

from urllib.parse import parse_qs, urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE, DESK = {"width": 360, "height": 740}, {"width": 1280, "height": 860}
TAPS = {"B": 0, "Y": 1, "G": 2}

_PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    const event = new ClipboardEvent("paste", {clipboardData, bubbles: true});
    document.activeElement.dispatchEvent(event);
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
        self.page.evaluate("localStorage.clear()")
        self.page.goto("about:blank")
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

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

    def pastes(self, text):
        self.page.evaluate(_PASTE, text)

    def finds_it_sound(self):
        """Nothing sticks out sideways, and axe has no serious finding."""
        assert self.page.evaluate(_OVERFLOW) == 0
        found = Axe().run(self.page).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
