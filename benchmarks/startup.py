"""Whole-process times and peak memory: the first build, help, and warm commands, beside Python's own start-up.

    python benchmarks/startup.py [--runs N] [--no-build] [--beside SRC]

It builds the lexicon in a temporary folder, or with --no-build uses the one that is already there. Needs a Unix.
--beside also times the first build of another version, from its `src` folder.
"""

import argparse
import compileall
import os
import runpy
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import wordlathe

PUZZLES = runpy.run_path(str(Path(__file__).parents[1] / "tests/founding_puzzles.py"))
WORDLATHE = [sys.executable, "-m", "wordlathe"]
WARM = {
    "baseline: python": [sys.executable, "-c", "pass"],
    "baseline: import numpy": [sys.executable, "-c", "import numpy"],
    "--help": [*WORDLATHE, "--help"],
    "solve --help": [*WORDLATHE, "solve", "--help"],
    "lookup": [*WORDLATHE, "lookup", "daymare", "--json"],
    "match": [*WORDLATHE, "match", "c.t", "--json"],
    "query": [*WORDLATHE, "query", "a, b: fruit; a ~ b", "--json"],
    **{f"solve: {name.lower()}": [*WORDLATHE, "solve", PUZZLES[name]] for name in ("RHYME", "FRUIT", "DREAM")},
}


def measure(command):
    """(seconds, CPU seconds, peak megabytes) of one process, which must succeed."""
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"Exit status {process.returncode} from {command}")
    return seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def report(name, command, runs):
    seconds, cpu, megabytes = map(statistics.median, zip(*(measure(command) for _ in range(runs)), strict=True))
    print(f"{name:<24}{seconds:>9.3f}{cpu:>9.3f}{megabytes:>9.0f}", flush=True)


def report_build(name, **settings):
    """The build is several processes, so its memory is their sum, looked at four times a second."""
    began, before, kilobytes = time.perf_counter(), os.times(), 0
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(WARM["lookup"], env=os.environ | settings, start_new_session=True, **quiet) as process:
        while process.poll() is None:
            sizes = subprocess.run(["ps", "-o", "rss=", "-g", str(process.pid)], capture_output=True).stdout
            kilobytes = max(kilobytes, sum(map(int, sizes.split())))
            time.sleep(0.25)
    if process.returncode:
        sys.exit(f"Exit status {process.returncode} from the {name}")
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    print(f"{name:<24}{time.perf_counter() - began:>9.1f}{cpu:>9.1f}{kilobytes / 2**10:>9.0f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=7, help="take the median of this many warm runs")
    parser.add_argument("--no-build", action="store_true", help="use the lexicon that is already built")
    parser.add_argument("--beside", metavar="SRC", help="the source of another version, to time its build too")
    options = parser.parse_args()
    # pip compiles what it installs, and the command line asks NumPy for one thread: the baselines get the same.
    compileall.compile_dir(Path(wordlathe.__file__).parent, quiet=1)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    print(f"{'':<24}{'seconds':>9}{'CPU s':>9}{'peak MB':>9}")
    with tempfile.TemporaryDirectory() as home:
        if options.no_build:
            measure(WARM["lookup"])
        else:
            os.environ.pop("WORDLATHE_STORE", None)
            os.environ["WORDLATHE_HOME"] = home
            report_build("first build and lookup")
            if options.beside:
                report_build("other version's build", PYTHONPATH=options.beside, WORDLATHE_HOME=f"{home}/other")
        for name, command in WARM.items():
            report(name, command, options.runs)


if __name__ == "__main__":
    main()
