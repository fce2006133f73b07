"""Jobs of the build side by side, each in a process of its own, so that all its memory is given back.

`multiprocessing` would run the caller's main script again, which a user's script is seldom guarded against.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import ParamSpec, TypeVar

from wordlathe.errors import MachineError
from wordlathe.folders import writing_in
from wordlathe.lexicon.store import Progress

Given = ParamSpec("Given")
Result = TypeVar("Result")


class Worker(ExitStack):
    """Runs jobs through nameless files in a folder. Leaving its `with` block ends any that still run."""

    def __init__(self, folder: Path, progress: Progress) -> None:
        super().__init__()
        self._folder, self._progress = folder, progress

    def start(self, job: Callable[Given, Result], *args: Given.args, **named: Given.kwargs) -> Callable[[], Result]:
        """Start a job. What is returned waits for the result, passing on what the job reports, and gives it once."""
        with writing_in(self._folder, "the lexicon"), tempfile.TemporaryFile(dir=self._folder) as given:
            made = self.enter_context(tempfile.TemporaryFile(dir=self._folder))  # noqa: SIM115
            pickle.dump((job, args, named), given, pickle.HIGHEST_PROTOCOL)
            given.seek(0)
            settings = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "OPENBLAS_NUM_THREADS": "1"}
            command = [sys.executable, "-P", "-m", __name__]
            process = subprocess.Popen(command, stdin=given, stdout=made, stderr=subprocess.PIPE, env=settings)
        self.enter_context(process)
        self.callback(process.kill)

        def result() -> Result:
            cause = "a part of the build was stopped, perhaps for lack of memory."
            for line in process.stderr or ():
                match line.decode(errors="replace").strip().split("\t"):
                    case ["progress", stage, done]:
                        self._progress(stage, float(done))
                    case [said] if said:
                        cause = said
            if process.wait():
                raise MachineError(f"Cannot build the lexicon: {cause}")
            with made:
                made.seek(0)
                found: Result = pickle.load(made)
            return found

        return result


def report(stage: str, done: float) -> None:
    """The `Progress` of a job."""
    print("progress", stage, done, sep="\t", file=sys.stderr, flush=True)


def _work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # What Ctrl-C means is for the program that started this to say.
    gc.disable()  # The build makes no cycles, so looking for them only costs time.
    job, args, named = pickle.load(sys.stdin.buffer)
    try:
        pickle.dump(job(*args, **named), sys.stdout.buffer, pickle.HIGHEST_PROTOCOL)
    except MachineError as error:
        sys.exit(str(error))
    sys.stdout.flush()
    os._exit(0)  # Freeing its objects one by one would keep the build waiting.


if __name__ == "__main__":
    _work()
