import os
import shutil
import threading
from functools import cache
from urllib.parse import urljoin

import httpx
import pytest

from solver import Database
from solver.web import app
from solver.web.activity import Activity
from solver.web.app import Site
from solver.web.call import Settings
from solver.web.server import Server

pytest.register_assert_rewrite("visitor")

# Without these, Chromium keeps trying to reach its maker.
QUIET = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
)


class Running:
    """A real server on the loopback address, in a thread of the test's process."""

    def __init__(self, path, host=None, port=0, **settings):
        activity = Activity()
        self.site = Site(Database(path, progress=activity), activity, Settings(**settings))
        self._server = Server(self.site, host, port)
        self.token, self.address = self._server.token, self._server.own_address
        self.port = httpx.URL(self.address).port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.client = httpx.Client(base_url=self.origin, trust_env=False, verify=False, timeout=60)
        self._thread = threading.Thread(target=self._server.run)
        self._thread.start()

    def stop(self):
        self.client.close()
        self._server.stop()
        self._thread.join()


@pytest.fixture
def serve(db):
    started = []

    def start(path=db.path, **options):
        started.append(Running(path, **options))
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def web(server):
    return server.client


@pytest.fixture
def replies(server, monkeypatch):
    """The server answers only while this event is set, as it is at first."""
    flowing, work_out = threading.Event(), app._worked_out

    def held(endpoint, call):
        flowing.wait()
        return work_out(endpoint, call)

    monkeypatch.setattr(app, "_worked_out", held)
    flowing.set()
    yield flowing
    flowing.set()


@pytest.fixture(scope="module")
def browser():
    chromium = os.environ.get("SOLVER_CHROMIUM") or shutil.which("chromium")
    if not chromium:
        pytest.skip("there is no chromium on PATH, and SOLVER_CHROMIUM names none")
    from playwright.sync_api import expect, sync_playwright
    from visitor import PATIENCE_MS

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield launched
        launched.close()


@pytest.fixture(scope="module")
def tab(browser):
    """One for each language, as they are slow to make."""
    from visitor import PATIENCE_MS

    @cache
    def made(locale):
        context = browser.new_context(locale=locale)
        context.set_default_timeout(PATIENCE_MS)
        return context.new_page()

    return made


@pytest.fixture
def visit(tab, server):
    """Opens the page. Any error in its console fails the test."""
    from visitor import PHONE, Visitor

    visitors = []

    def opened(address="/", size=PHONE, theme="light", locale="en-GB", at=server):
        page = tab(locale)
        visitors.append(Visitor(page))
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        page.goto(urljoin(at.origin, address))
        return visitors[-1]

    yield opened
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.leave()
    assert errors == []
