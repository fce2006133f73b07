"""Times patterns on a word list, each in a fresh process, beside a plain Python search for the same rows.

    python benchmarks/patterns.py WORD_LIST [--runs N] [--large]

The baseline matches each clause with a regular expression for every choice of lengths, and joins the clauses with
dictionaries. `--large` times the systems with too many rows to list, and 500,000 entries, instead. Needs a Unix.
"""

import argparse
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import product
from pathlib import Path

from wordlathe.solver.jobs import Options, lexicon_for

PATTERNS = [
    "c.t",
    "*a*e*i*o*",
    "#@#@#@#@",
    "q*@",
    "AA",
    "ABA",
    "A#~A",
    "AeB;AiB",
    "A;Aing;Aed",
    "sA;As",
    "AB;BA",
    "Aman;Bman;AB",
]
TOO_MANY = ["AB;CD;AC;BD", "A*BCD;AC*BD;DCB*A"]
SIGNS = {"*": ".*", "@": "[aeiou]", "#": "[b-df-hj-np-tv-z]"}
LARGE_LIST = 500_000


def run(pattern, word_list, *flags):
    """(the JSON reply, seconds of the whole process, its peak megabytes)."""
    command = [sys.executable, "-m", "wordlathe", "match", pattern, "--list", word_list, "--json", *flags]
    with tempfile.TemporaryFile() as output:
        began = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        output.seek(0)
        # Rows are cut down as they are read, so that this process stays small.
        reply = json.load(output, object_hook=lambda record: tuple(record["terms"]) if "terms" in record else record)
    return reply, seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def cuts(clause, words):
    """(word, the values of the clause's variables in alphabetical order of their names) for every match."""
    names, longest = sorted(set(re.findall("[A-Z]", clause))), max(words)
    uses = re.findall("~?[A-Z]", clause)
    for sizes in product(range(1, longest + 1), repeat=len(names)):
        size_of = dict(zip(names, sizes, strict=True))
        parts = re.findall("~?.", clause)
        expression = re.compile("".join(f"(.{{{size_of[p[-1]]}}})" if p in uses else SIGNS.get(p, p) for p in parts))
        least = sum(size_of.get(part[-1], part != "*") for part in parts)
        for word in (
            w for length in range(least, longest + 1 if "*" in clause else least + 1) for w in words.get(length, ())
        ):
            if found := expression.fullmatch(word):
                values = {
                    (use[-1], text[:: -1 if use[1:] else 1]) for use, text in zip(uses, found.groups(), strict=True)
                }
                if len(values) == len(names):
                    yield word, dict(values)


def plain_search(pattern, words):
    rows, bound = [((), {})], set()
    for clause in pattern.split(";"):
        shared, by_values = sorted(bound & set(clause)), defaultdict(list)
        for word, values in cuts(clause, words):
            by_values[tuple(values[name] for name in shared)].append((word, values))
        rows = [
            ((*row, word), known | values)
            for row, known in rows
            for word, values in by_values.get(tuple(known[name] for name in shared), ())
        ]
        bound |= set(re.findall("[A-Z]", clause))
    return {row for row, _ in rows}


def compare(word_list, runs):
    lexicon = lexicon_for(Options(word_list=word_list))
    ids, words = lexicon.category("entry").ids, defaultdict(list)
    spelling = dict(zip(lexicon.texts(ids), lexicon.letters(ids).tolist(), strict=True))
    for word in set(spelling.values()):
        words[len(word)].append(word)
    print(f"{'pattern':<16}{'rows':>8}{'same':>6}{'search ms':>11}{'baseline ms':>13}{'times':>7}{'process s':>11}")
    ratios = []
    for pattern in PATTERNS:
        replies, seconds, _ = zip(*(run(pattern, word_list, "--all") for _ in range(runs)), strict=True)
        ours, began = statistics.median(reply["search_ms"] for reply in replies), time.perf_counter()
        expected = plain_search(pattern, words)
        baseline = 1000 * (time.perf_counter() - began)
        same = {tuple(spelling[term] for term in row) for row in replies[0]["results"]} == expected
        ratios.append(baseline / ours)
        print(
            f"{pattern:<16}{len(expected):>8}{same!s:>6}{ours:>11.1f}{baseline:>13.0f}{ratios[-1]:>7.0f}{min(seconds):>11.2f}"
        )
    print(f"geometric mean: {statistics.geometric_mean(ratios):.0f} times the baseline")


def large(word_list, runs):
    texts = [row[0] for row in run("*", word_list, "--all")[0]["results"]]
    draw, entries = random.Random(0), set(texts)
    while len(entries) < LARGE_LIST:
        entries.add(" ".join(draw.choices(texts, k=2)))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "large.txt"
        path.write_text("\n".join(sorted(entries)), encoding="utf-8")
        first, *warm = (run("l*x", path)[1] for _ in range(runs + 1))
    print(f"l*x on {len(entries):,} entries: {first:.2f} s at first, then {statistics.median(warm):.2f} s")
    for flags, pattern in product([("--limit", "100"), ("--all",)], TOO_MANY):
        reply, seconds, megabytes = run(pattern, word_list, *flags)
        searched = f"{len(reply['results']):,} rows in {reply['search_ms']:.0f} ms"
        print(f"{pattern} {' '.join(flags)}: {searched}; process {seconds:.2f} s, {megabytes:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("word_list")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--large", action="store_true")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORDLATHE_HOME"] = home
        (large if args.large else compare)(args.word_list, args.runs)


if __name__ == "__main__":
    main()
