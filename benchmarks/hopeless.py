"""Hopeless queries: how long after its timeout each stops, its peak memory, and that it returns its best so far.

python benchmarks/hopeless.py
"""

import json
import os
import subprocess
import sys
import time

TIMEOUT = 5
FIVE = "a, b, c, d, e: word"
CASES = [
    (FIVE, []),
    (FIVE, ["--all"]),
    (f"{FIVE}; longest a + b + c + d + e", []),
    (f"{FIVE}; palindrome(a + b + c + d + e)", []),
    (f"{FIVE}; a + b ~ c + d + e; related(a, c)", []),
]


def measure(query, flags):
    """(the reply, seconds for the whole process, its peak resident megabytes)."""
    command = [sys.executable, "-m", "wordlathe", "query", query, "--json", "--timeout", str(TIMEOUT), *flags]
    start = time.monotonic()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    output = process.stdout.read()
    usage = os.wait4(process.pid, 0)[2]
    seconds = time.monotonic() - start
    return json.loads(output), seconds, usage.ru_maxrss / 1024


def main():
    print(f"With --timeout {TIMEOUT}:\n{'search s':>9}{'process s':>10}{'peak MB':>9}{'results':>9}  query")
    for query, flags in CASES:
        reply, seconds, megabytes = measure(query, flags)
        figures = f"{reply['search_ms'] / 1000:9.2f}{seconds:10.2f}{megabytes:9.0f}{len(reply['results']):9}"
        print(figures, "", query, *flags)


if __name__ == "__main__":
    main()
