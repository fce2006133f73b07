"""Every address setting points at the test's own loopback server, so that no test can reach a live service."""

import pytest
from services import InstantPacer, Service

from wordlathe.online import waiting


@pytest.fixture(autouse=True)
def service(fresh_home, monkeypatch):
    server = Service()
    for name in ("WIKIPEDIA", "WIKIDATA", "DUMPS", "WIKTIONARY", "URBAN", "MODEL"):
        monkeypatch.setenv(f"WORDLATHE_{name}_URL", server.url)
    for name in ("WORDLATHE_CONTACT", "WORDLATHE_MODEL_KEY", "OPENAI_BASE_URL", "OPENAI_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr(waiting, "PACER", InstantPacer())
    return waiting.PACER
