"""How often a crossword clue and a length give the answer, on the model-written clues of `meanings/crossword.txt`.

They were written apart from the clue bank, and nothing is fitted on them.

    python benchmarks/crossword.py [COUNT]      all of them, or a seeded sample
"""

import random
import sys
import time
from pathlib import Path

import wordlathe
from wordlathe.folding import fold


def place(answer, clue):
    """The answer's place among the first ten spellings, or None."""
    clue = clue.replace('"', "'")
    found = wordlathe.query(f'x: entry; len(x) = {len(answer)}; x means "{clue}"', limit=20, timeout=600)
    spellings = list(dict.fromkeys(fold(solution.terms[0]) for solution in found))[:10]
    return spellings.index(answer) + 1 if answer in spellings else None


def main(count=None):
    lines = (Path(__file__).parent / "meanings" / "crossword.txt").read_text("utf-8").splitlines()
    cases = [(fold(answer), clue) for answer, clue in (line.split(" | ") for line in lines)]
    cases = random.Random(0).sample(cases, int(count)) if count else cases
    known = sum(wordlathe.lookup(answer).known for answer, _ in cases)
    start = time.process_time()
    places = [place(*case) for case in cases]
    each = (time.process_time() - start) / len(cases)
    first, top_ten = places.count(1) / len(cases), 1 - places.count(None) / len(cases)
    print(f"{len(cases)} clues: first {first:.1%}, top ten {top_ten:.1%}, entries {known / len(cases):.1%}")
    print(f"{each * 1000:.0f} ms a clue")


if __name__ == "__main__":
    main(*sys.argv[1:])
