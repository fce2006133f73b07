"""Time `discover` between two categories of 2,000 entries, beside a plain Python script that tries six of its steps.

python benchmarks/discover.py
"""

import statistics
import time
from string import ascii_lowercase

import numpy as np

from wordlathe.building.cache import open_lexicon
from wordlathe.folding import fold
from wordlathe.solver.discover import discover
from wordlathe.solver.jobs import Options
from wordlathe.solver.usual import usual_steps

SIZE, RUNS = 2000, 3
PAIRS = [("city", "animal"), ("food", "brand"), ("noun", "verb")]


def best_known(lexicon, category):
    members = lexicon.category(category)
    order = np.argsort(-(members.weights + lexicon.column("fame", members.ids)), kind="stable")
    assert len(order) >= SIZE, f"{category} has only {len(order)} entries"
    return lexicon.texts(members.ids[order[:SIZE]])


def plain_script(starts, ends):
    """Reverse, drop, change and their anagrams, over sets. It neither ranks nor explains."""
    spelled = {fold(end) for end in ends}
    bags = {"".join(sorted(end)) for end in spelled}
    found = 0
    for word in map(fold, starts):
        dropped = [word[:at] + word[at + 1 :] for at in range(len(word))]
        changed = [word[:at] + new + word[at + 1 :] for at in range(len(word)) for new in ascii_lowercase]
        found += sum(text in spelled for text in (word[::-1], *dropped, *changed))
        found += sum("".join(sorted(text)) in bags for text in (word, *dropped, *changed))
    return found


def cpu_seconds(work, *args):
    times = []
    for _ in range(RUNS):
        began = time.process_time()
        work(*args)
        times.append(time.process_time() - began)
    return statistics.median(times)


def main():
    lexicon = open_lexicon()
    steps = sum(bool(step.draft) for step in usual_steps())
    print(f"CPU seconds, median of {RUNS}; {SIZE:,} entries a side")
    print(f"{'categories':<18}{f'discover, {steps} steps':>22}{'plain Python, 6 steps':>24}")
    for first, second in PAIRS:
        starts, ends = best_known(lexicon, first), best_known(lexicon, second)
        ours = cpu_seconds(discover, "starts", "ends", Options(categories={"starts": starts, "ends": ends}))
        print(f"{f'{first}, {second}':<18}{ours:>22.2f}{cpu_seconds(plain_script, starts, ends):>24.2f}")


if __name__ == "__main__":
    main()
