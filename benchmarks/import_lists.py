"""Importing and editing a scored word list, beside a plain Python program that only reads, merges and rewrites it.

    python benchmarks/import_lists.py [LINES ...]

The default sizes are 500,000 and 5 million. Each time is a whole process, and the import also indexes the list.
The exit status is 1 if a target is missed. Needs a Unix.
"""

import argparse
import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

measure = runpy.run_path(str(Path(__file__).with_name("startup.py")))["measure"]

# Distinct entries in no order: a tenth are phrases, a tenth in capitals, and one in a hundred has an accent or repeats.
MAKE = """
import random, sys
chance, syllables = random.Random(1), [c + v for c in "bdfghklmnprstvwz" for v in "aeiou"]
with open(sys.argv[1], "w", encoding="utf-8") as file:
    for line in range(int(sys.argv[2])):
        number = (line - (line % 100 == 99)) * 7919 % 80**4
        text = "".join(syllables[number // 80**place % 80] for place in range(4))
        text += chance.choice(["", "s", "ing", "ness"]) if line % 100 < 98 else ""
        text = text.upper() if line % 10 == 1 else f"{text} of it" if line % 10 == 2 else text
        file.write(f"{text}{'é' * (line % 100 == 3)};{chance.randrange(101)}\\n")
"""
BASELINE = """
import sys
best = {}
for line in open(sys.argv[1], encoding="utf-8"):
    text, _, score = line.partition(";")
    best.setdefault(text.strip().lower(), (text, float(score)))
with open(sys.argv[1] + ".out", "w", encoding="utf-8") as file:
    file.writelines(f"{text}\\t{score}\\n" for text, score in best.values())
"""
OPEN = """
import time
from wordlathe.lists.wordlist import open_word_list
began = time.perf_counter()
print(len(open_word_list("big")), (time.perf_counter() - began) * 1000)
"""
# The least that an edit can cost, if it is to write a whole new file.
COPY = """
import os, sys
with open(sys.argv[1], "rb") as old, open(sys.argv[1] + ".copy", "wb") as new:
    new.write(old.read())
    new.flush()
    os.fsync(new.fileno())
"""
WORDLATHE = [sys.executable, "-m", "wordlathe"]
TARGET_SECONDS, TARGET_RATIO, TARGET_MEGABYTES, TARGET_EDIT_SECONDS = 5, 12, 3000, 1


def run(lines):
    """Print the figures for one size, and return each step's (seconds, CPU seconds, megabytes)."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WORDLATHE_HOME"], file = folder, os.path.join(folder, "words.dict")
        subprocess.run([sys.executable, "-c", MAKE, file, str(lines)], check=True)
        figures = {
            "plain Python": measure([sys.executable, "-c", BASELINE, file]),
            "lists import": measure([*WORDLATHE, "lists", "import", "big", file]),
        }
        entries, opening = subprocess.check_output([sys.executable, "-c", OPEN]).split()
        stored = os.path.join(folder, "data", "lists", "big.list")
        figures["copy and sync"] = measure([sys.executable, "-c", COPY, stored])
        figures["search"] = measure(search := [*WORDLATHE, "match", "baba.a*", "--list", "big"])
        with open(file, encoding="utf-8") as source:
            first = source.readline().partition(";")[0]
        for edit in (["rescore", "big", first, "--score", "7"], ["add", "big", "zorp"]):
            figures[f"lists {edit[0]}"] = measure([*WORDLATHE, "lists", *edit])
        figures["search, edited"] = measure(search)
    for name, (seconds, cpu, megabytes) in figures.items():
        print(f"{lines:>10,}  {name:<16}{seconds:>9.2f}{cpu:>9.2f}{megabytes:>9.0f}")
    print(f"{'':>12}{int(entries):,} entries open in {float(opening):.1f} ms", flush=True)
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("lines", nargs="*", type=int, default=[500_000, 5_000_000])
    sizes = parser.parse_args().lines
    print(f"{'lines':>10}{'':<18}{'seconds':>9}{'CPU s':>9}{'peak MB':>9}")
    figures = {lines: run(lines) for lines in sizes}
    small, large = (figures.get(lines, {}).get("lists import") for lines in (500_000, 5_000_000))
    met = {}
    if small:
        met[f"500,000 lines in under {TARGET_SECONDS} s"] = small[0] < TARGET_SECONDS
    if small and large:
        ratio = large[0] / small[0]
        met[f"5 million in at most {TARGET_RATIO} times as long ({ratio:.1f})"] = ratio <= TARGET_RATIO
    if large:
        met[f"5 million in under {TARGET_MEGABYTES:,} MB"] = large[2] < TARGET_MEGABYTES
        slowest = max(figures[5_000_000][f"lists {edit}"][0] for edit in ("rescore", "add"))
        met[f"an edit of 5 million in under {TARGET_EDIT_SECONDS} s"] = slowest < TARGET_EDIT_SECONDS
    for target, holds in met.items():
        print(f"{'met' if holds else 'MISSED'}: {target}")
    return not all(met.values())


if __name__ == "__main__":
    sys.exit(main())
