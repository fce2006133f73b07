"""The workbench on loopback: how soon a cancel takes effect, and how it bears 20 searches at once.

    python benchmarks/web.py [--runs N]

It starts `wordlathe serve` as a process of its own. The baselines are the same requests to an idle server.
"""

import argparse
import random
import runpy
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TESTS = Path(__file__).parents[1] / "tests"
HELPERS = runpy.run_path(str(TESTS / "workbench.py"))
Client, until = HELPERS["Client"], HELPERS["until"]
PUZZLES = [{"kind": "solve", "text": text} for text in runpy.run_path(str(TESTS / "founding_puzzles.py"))["ANSWERS"]]
# Each of these would run for seconds at least, in a different part of the engine.
LONG = {
    "cross product": {"kind": "query", "text": "a, b, c, d: word; longest a + b + c + d"},
    "two edits": {"kind": "query", "text": "a, b: entry; replace(drop(a, any), any, any) ~ b; longest a"},
    "clue": {"kind": "query", "text": 'a, b: entry; related(a, b); a means "a sad song"; len(a) > len(b)'},
    "anagram": {"kind": "anagram", "text": "a long and lazy sunday morning with the wireless", "min_length": 2},
    "pattern": {"kind": "match", "text": "ABC;CBA;BAC;|A|>2", "limit": 100},
    "discover": {"kind": "discover", "text": "noun", "second": "name"},
}


def timed(action):
    began = time.perf_counter()
    result = action()
    return time.perf_counter() - began, result


def report(name, seconds):
    figures = f"{statistics.median(seconds) * 1000:>10.0f}{max(seconds) * 1000:>10.0f}" if seconds else f"{'-':>10}" * 2
    print(f"{name:<44}{len(seconds):>5}{figures}", flush=True)


def cancel_seconds(client, search, after):
    """From sending the cancel to holding the results, or None if the search had ended by itself."""
    with client.task(**search) as events:
        task = until(events, "started")["id"]
        time.sleep(after)
        seconds, done = timed(lambda: client.delete(f"/api/tasks/{task}") and until(events, "done"))
    return seconds if done.get("stopped") == "cancelled" else None


def close_seconds(client, search, after):
    """From closing the connection to the search's thread having ended."""
    with client.task(**search) as events:
        until(events, "started")
        time.sleep(after)
    began = time.perf_counter()
    while client.searches:
        time.sleep(0.005)
    return time.perf_counter() - began


def crowd(client, name, searches):
    """Send the searches at once, and meanwhile keep asking for the page."""
    with ThreadPoolExecutor(len(searches)) as threads:
        futures = [threads.submit(timed, lambda search=search: client.finish(**search)) for search in searches]
        page = []
        while not all(future.done() for future in futures):
            page.append(timed(lambda: client.get("/"))[0])
            time.sleep(0.05)
    ends = Counter(future.result()[1].get("error", "finished").partition(".")[0] for future in futures)
    report(name, [future.result()[0] for future in futures])
    report("  the page meanwhile", page)
    print("  " + ", ".join(f"{count} {end}" for end, count in ends.items()))


def measure(client, runs):
    moments = random.Random(0)
    for puzzle in PUZZLES:
        client.finish(**puzzle)
    print(f"{'':<44}{'runs':>5}{'median ms':>10}{'worst ms':>10}")
    report("baseline: the page, idle", [timed(lambda: client.get("/"))[0] for _ in range(20)])
    report("baseline: a founding puzzle, alone", [timed(lambda p=p: client.finish(**p))[0] for p in PUZZLES * 2])
    for name, search in LONG.items():
        times = [cancel_seconds(client, search, moments.uniform(0.2, 1.2)) for _ in range(runs)]
        report(f"cancel: {name}", [seconds for seconds in times if seconds is not None])
    endless = LONG["cross product"]
    with client.task(**endless), client.task(**endless):
        times = [cancel_seconds(client, endless, moments.uniform(0.2, 1.2)) for _ in range(runs)]
    report("cancel: one of three running", times)
    report("cancel: with 500 results", [cancel_seconds(client, endless | {"limit": 500}, 1) for _ in range(runs)])
    report("close the connection", [close_seconds(client, endless, moments.uniform(0.2, 1.2)) for _ in range(runs)])
    crowd(client, "20 founding puzzles at once", (PUZZLES * 7)[:20])
    crowd(client, "30 searches of 1 s at once", [endless | {"timeout": 1}] * 30)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=5, help="cancel each kind of search this many times")
    runs = parser.parse_args().runs
    command = [sys.executable, "-m", "wordlathe", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            with Client(server.stdout.readline().split()[-1]) as client:
                measure(client, runs)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
