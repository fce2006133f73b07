"""One real server and one tab for all tests. Each starts with nothing stored, and its own stand-in for Wikipedia."""

import os
import shutil

import pytest
from services import InstantPacer, Service
from workbench import Client, serving, soon

from wordlathe.building.cache import store_folder
from wordlathe.online import waiting

# The headless shell draws no browser window around the page, and takes about a third less time.
_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Playwright already turns off Chromium's own traffic. The last flag leaves it no name to look up.
_FLAGS = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@pytest.fixture(scope="package")
def home(lexicon, tmp_path_factory):
    """The same folder throughout, since a new one would open the lexicon anew and lose all that it has worked out."""
    folder = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDLATHE_STORE", os.environ.get("WORDLATHE_STORE") or str(store_folder()))
        patch.setenv("WORDLATHE_HOME", str(folder))
        yield folder


@pytest.fixture(scope="package")
def server(home):
    with serving() as server:
        server.bench.opened.wait()
        yield server


@pytest.fixture(autouse=True)
def nothing_is_carried_over(server, home):
    yield
    server.bench.cancel_all()
    assert soon(lambda: server.bench.searches.size + server.bench.errands.size == 0, 60)
    server.bench.puzzles.clear()
    for folder in home.iterdir():
        shutil.rmtree(folder)


@pytest.fixture(autouse=True)
def wikipedia(monkeypatch):
    service = Service()
    monkeypatch.setenv("WORDLATHE_WIKIPEDIA_URL", service.url)
    monkeypatch.setattr(waiting, "PACER", InstantPacer())
    yield service
    service.shutdown()
    service.server_close()


@pytest.fixture
def client(server):
    with Client(server.address) as client:
        yield client


@pytest.fixture(scope="package")
def tab(server):
    """With a list of its faults: a script that throws, a breach of the policy, or a request to anywhere else.

    It is not of session scope, because Playwright's event loop would stay in the way of other tests that run one.
    """
    from playwright.sync_api import expect, sync_playwright

    if not (program := next(filter(None, map(shutil.which, _BROWSERS)), None)):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not on PATH.")
    expect.set_options(timeout=30_000)
    faults = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        context = browser.new_context(base_url=server.address, reduced_motion="reduce")
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("console", lambda said: "Failed to load resource" in said.text or faults.append(said.text))
        context.on("request", lambda request: request.url.startswith(server.address) or faults.append(request.url))
        page = context.new_page()
        page.goto("/")
        yield page, faults
        browser.close()


@pytest.fixture
def page(tab):
    """The first page, as a newcomer gets it. A test fails if the page has a fault meanwhile."""
    page, faults = tab
    page.evaluate("localStorage.clear(), history.replaceState(null, '', '/')")
    page.set_viewport_size({"width": 1200, "height": 900})
    page.reload()
    faults.clear()
    yield page
    assert not faults
