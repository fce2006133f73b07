"""Jobs of the build run in other processes. Their results, progress and failures come back."""

import operator
import os
import time

import numpy as np
import pytest

from wordlathe.building.sources.packages import data_file
from wordlathe.building.worker import Worker, report
from wordlathe.errors import MachineError


def test_results_and_progress_come_back_and_no_file_is_left(tmp_path):
    heard = []
    with Worker(tmp_path, lambda *said: heard.append(said)) as worker:
        doubled, reported = worker.start(operator.mul, np.arange(3), 2), worker.start(report, "Reading", 0.5)
        assert doubled().tolist() == [0, 2, 4]
        reported()
    assert heard == [("Reading", 0.5)] and not list(tmp_path.iterdir())


def test_a_failure_names_its_cause(tmp_path):
    with Worker(tmp_path, print) as worker:
        missing, stopped = worker.start(data_file, "cmudict", "nothing"), worker.start(os._exit, 9)
        with pytest.raises(MachineError, match="cmudict/nothing is missing"):
            missing()
        with pytest.raises(MachineError, match="lack of memory"):
            stopped()


def test_an_interrupted_build_does_not_wait_for_its_jobs(tmp_path):
    began = time.monotonic()
    with pytest.raises(KeyboardInterrupt), Worker(tmp_path, print) as worker:
        worker.start(time.sleep, 600)
        raise KeyboardInterrupt
    assert time.monotonic() - began < 300
