"""A job's clock and time limit leave out building the lexicon."""

import time
from types import SimpleNamespace

import pytest

from wordlathe.building import cache
from wordlathe.solver import jobs
from wordlathe.solver.jobs import Job, Options


@pytest.fixture
def slow_build(fresh_home, monkeypatch):
    """Opening the store reports two stages, an hour apart on the job's clock."""
    clock, open_store = SimpleNamespace(now=1.0), cache.open_store

    def build(progress):
        progress("Starting", 0.0)
        clock.now += 3600
        progress("Ready", 1.0)
        return open_store()

    monkeypatch.setattr(jobs, "time", SimpleNamespace(perf_counter=lambda: clock.now))
    monkeypatch.setattr(cache, "open_store", build)


def test_the_clock_starts_after_the_build(slow_build):
    stages = []
    job = Job(Options(building=lambda stage, done: stages.append(stage)))
    assert (stages, job.elapsed_ms) == (["Starting", "Ready"], 0)


def test_the_clock_waits_for_a_build_that_a_word_list_put_off(slow_build, tmp_path):
    (tmp_path / "words.txt").write_text("zorp\n")
    stages = []
    job = Job(Options(word_list=tmp_path / "words.txt", building=lambda stage, done: stages.append(stage)))
    assert not stages
    job.lexicon.category("fruit")
    assert (len(stages), job.elapsed_ms) == (2, 0)
    assert job.control.deadline > time.monotonic() + 3000
