"""One real server for all tests, each of which has an empty home and its own stand-in for Wikipedia."""

import os
import shutil

import pytest
from services import InstantPacer, Service
from workbench import Client, serving

from wordlathe.online import waiting

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
# Playwright already turns off Chromium's own traffic. The last flag leaves it no name to look up.
_FLAGS = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@pytest.fixture(autouse=True)
def wikipedia(fresh_home, monkeypatch):
    service = Service()
    monkeypatch.setenv("WORDLATHE_WIKIPEDIA_URL", service.url)
    monkeypatch.setattr(waiting, "PACER", InstantPacer())
    yield service
    service.shutdown()
    service.server_close()


@pytest.fixture(scope="module")
def server(lexicon):
    with serving() as server:
        server.bench.opened.wait()
        yield server


@pytest.fixture
def client(server):
    with Client(server.address) as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    """Of module scope, because Playwright's event loop would stay in the way of other tests that run one."""
    from playwright.sync_api import expect, sync_playwright

    if not (program := next(filter(None, map(shutil.which, _BROWSERS)), None)):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not on PATH.")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def page(browser, server):
    """The first page. A test fails if a script throws, the policy is broken, or anything comes from elsewhere."""
    faults = []
    context = browser.new_context(base_url=server.address, viewport={"width": 1200, "height": 900})
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on("console", lambda said: "Failed to load resource" in said.text or faults.append(said.text))
    context.on("request", lambda request: request.url.startswith(server.address) or faults.append(request.url))
    page = context.new_page()
    page.goto("/")
    yield page
    context.close()
    assert not faults
