"""Exhaustive anagrams beside Debian's `an` and `wordplay`: the same sets of words, and the time to list them.

    python benchmarks/anagrams.py /usr/share/dict/american-english [--runs N]

All three get the list's lower-case words of three letters or more. The peers are timed as whole processes that write
to nowhere. Ours is timed in a fresh process, from opening the compiled list to the last set, before rows are formatted;
and again as a whole process that prints its table. Last come the best 20 built-in anagrams of phrases of 20 letters.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CASES = ["crossword puzzle", "washington state", "national treasure"]
TWENTY_LETTERS = ["the laws of planet earth", "a great american desert", "internationalisation"]
WORDLATHE = [sys.executable, "-m", "wordlathe", "anagram"]
ENUMERATE = """
import sys, time
from collections import Counter
from wordlathe.lists.wordlist import open_word_list
from wordlathe.engine.anagrams.phrases import Control, Request, Run, word_sets
from wordlathe.building.cache import open_lexicon
began = time.perf_counter()
run = Run(open_lexicon().with_word_list(open_word_list(sys.argv[2])), Control())
assert word_sets(run, Request([Counter(sys.argv[1].replace(" ", ""))]), None).exhausted
print(1000 * (time.perf_counter() - began))
"""


def output(command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def milliseconds(command, runs):
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


def sets(lines):
    return {tuple(sorted(line.lower().split())) for line in lines if line.strip()}


def compare(letters, words, runs):
    ours = [*WORDLATHE, letters, "--list", words, "--all", "--json"]
    peers = [["an", "-d", words, letters], ["wordplay", letters, "-siav", "-f", words]]
    rows = [" ".join(row["terms"]) for row in json.loads(output(ours))["results"]]
    same = len(sets(rows)) == len(rows) and all(sets(output(peer).splitlines()) == sets(rows) for peer in peers)
    listing = statistics.median(float(output([sys.executable, "-c", ENUMERATE, letters, words])) for _ in range(runs))
    times = [listing, *(milliseconds(command, runs) for command in (*peers, ours[:-1]))]
    print(f"{letters:<20}{len(rows):>9,}{same!s:>6}" + "".join(f"{each:>13.0f}" for each in times), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("word_list", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    os.environ["PATH"] += os.pathsep + "/usr/games"
    if not (shutil.which("an") and shutil.which("wordplay")):
        sys.exit("Install the peers first: apt install an wordplay wamerican")
    with tempfile.TemporaryDirectory() as folder:
        words = Path(folder) / "words.txt"
        words.write_text("".join(re.findall(r"^[a-z]{3,}\n", args.word_list.read_text("utf-8"), re.MULTILINE)))
        columns = ("ours ms", "an ms", "wordplay ms", "process ms")
        print(f"{'letters':<20}{'sets':>9}{'same':>6}" + "".join(f"{name:>13}" for name in columns))
        for letters in CASES:
            compare(letters, str(words), args.runs)
    for letters in TWENTY_LETTERS:
        reply = json.loads(output([*WORDLATHE, letters, "--json"]))
        best, whole = " ".join(reply["results"][0]["terms"]), milliseconds([*WORDLATHE, letters], args.runs)
        print(f"{letters}: the best 20 in {reply['search_ms']:.0f} ms, {whole:.0f} ms as a process; {best}")


if __name__ == "__main__":
    main()
