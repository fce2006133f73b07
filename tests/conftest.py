"""Fixtures for all tests. No test reads or writes the real user's folders."""

import os

import pytest

from wordlathe.building.cache import open_lexicon, store_folder


@pytest.fixture(scope="session", autouse=True)
def wordlathe_home(tmp_path_factory):
    """WORDLATHE_HOME as it is set, or else one temporary folder that all of the run's workers share."""
    if home := os.environ.get("WORDLATHE_HOME"):
        yield home
        return
    run = tmp_path_factory.getbasetemp()
    home = str((run.parent if "PYTEST_XDIST_WORKER" in os.environ else run) / "wordlathe-home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDLATHE_HOME", home)
        yield home


@pytest.fixture(scope="session")
def lexicon(wordlathe_home):
    """The real lexicon. The store's own lock makes one worker build it while the others wait."""
    lexicon = open_lexicon()
    lexicon.ready()
    return lexicon


@pytest.fixture
def fresh_home(lexicon, tmp_path, monkeypatch):
    """An empty WORDLATHE_HOME for one test and its subprocesses, with the lexicon already built."""
    built = os.environ.get("WORDLATHE_STORE") or store_folder()
    monkeypatch.setenv("WORDLATHE_STORE", str(built))
    monkeypatch.setenv("WORDLATHE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def read_as(monkeypatch):
    """Gives every puzzle these readings, for the tests of what happens around the reader."""
    from wordlathe.reader.reading import Understanding

    def install(*readings, understood=True, **more):
        def understand(text, lexicon):
            return Understanding(understood, text, readings=readings, **more)

        monkeypatch.setattr("wordlathe.solver.solve.understand", understand)

    return install
