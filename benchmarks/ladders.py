"""Times ladders and squares beside plain Python searches of the same words, and a batch beside single processes.

    python benchmarks/ladders.py

Times are processor seconds. The baselines find one shortest ladder, and every square, with no ranking.
"""

import os
import random
import subprocess
import sys
import time
from collections import defaultdict
from string import ascii_lowercase

import wordlathe
from wordlathe.folding import fold

LADDERS = [("flour", "bread"), ("black", "white"), ("sleep", "dream"), ("tears", "smile"), ("wheat", "ocean")]
FIRST_ROWS = ["heart", "stamp", "grape"]
MATCH = [sys.executable, "-m", "wordlathe", "match"]
PATTERNS, SAMPLED = 1000, 10


def timed(function, *arguments, **options):
    began = time.process_time()
    return function(*arguments, **options), time.process_time() - began


def plain_steps(words, start, end):
    """The steps of a shortest ladder, or None."""
    level, seen, steps = {start}, {start}, 0
    while level and end not in level:
        near = {word[:at] + x + word[at + 1 :] for word in level for at in range(len(word)) for x in ascii_lowercase}
        level, steps = (near & words) - seen, steps + 1
        seen |= level
    return steps if level else None


def plain_squares(words, first):
    starting = defaultdict(list)
    for word in words:
        for size in range(len(word)):
            starting[word[:size]].append(word)
    squares = [[first]]
    for at in range(1, len(first)):
        squares = [[*rows, word] for rows in squares for word in starting["".join(row[at] for row in rows)]]
    return squares


def process_seconds(command, text=""):
    before = os.times()
    subprocess.run(command, input=text, text=True, capture_output=True)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main():
    words = {fold(row.terms[0]) for row in wordlathe.query("a: playable(5); show a", limit=None)}
    print(f"{'':24}{'ours':>8}{'plain':>8}  same")
    for start, end in LADDERS:
        (ours, seconds), (steps, plain) = timed(wordlathe.ladder, start, end), timed(plain_steps, words, start, end)
        same = steps == (len(ours[0].terms) - 1 if ours else None)
        print(f"{f'{start} to {end}: {steps}':24}{seconds:8.3f}{plain:8.3f}  {same}")
    for first in FIRST_ROWS:
        (_, seconds), (squares, plain) = timed(wordlathe.square, first), timed(plain_squares, words, first)
        every = [terms for row in wordlathe.square(first, limit=None) for terms in (row.terms, *row.variants)]
        same = {tuple(map(fold, terms)) for terms in every} == set(map(tuple, squares))
        print(f"{f'{first}: {len(squares):,} squares':24}{seconds:8.3f}{plain:8.3f}  {same}")
    draw = random.Random(0)
    patterns = ["".join(draw.choice([x, "."]) for x in word) for word in draw.sample(sorted(words), PATTERNS)]
    batch = process_seconds([*MATCH, "--batch"], "\n".join(patterns))
    alone = sum(process_seconds([*MATCH, pattern]) for pattern in patterns[:SAMPLED]) * PATTERNS / SAMPLED
    print(f"{PATTERNS:,} patterns: {batch:.1f} s in a batch; {alone:.0f} s one by one, judging by {SAMPLED}")


if __name__ == "__main__":
    main()
