"""Fits the engine's ranking weights on written queries, and cross-validates them.

Each query's best solutions are split into the parts of their scores. The weights, relative to familiarity, are those
that make the right answers likeliest under a softmax. Paste them into `engine/ranking.py` if they win.

    python benchmarks/fit_ranking.py PUZZLES.jsonl     # lines of {"id": ..., "answers": [[term, ...], ...]}
"""

import json
import sys
from itertools import product
from pathlib import Path

import numpy as np

from wordlathe.building.cache import open_lexicon
from wordlathe.engine import Control, ranking, search
from wordlathe.folding import fold
from wordlathe.language.parser import parse

NAMES = list(ranking.WEIGHTS)
GRID = np.array(list(product([0.6, 0.7, 0.85, 1.0, 1.2, 1.4, 1.7, 2.0], repeat=len(NAMES))))
FOLDS = 5
# A hundred examples are few, so the log of each weight has a normal prior with a deviation of 0.4.
PRIOR = -(np.log(GRID) ** 2).sum(axis=1) / (2 * 0.4**2)


def part_name(label):
    if label == "trivial" or label.startswith("natural("):
        return label.partition("(")[0]
    if " means " in label and not label.startswith("prefer"):
        return "clue"
    return "related" if label.startswith(("related(", "synonyms(", "antonyms(", "kind_of(", "part_of(")) else None


def examples(puzzles):
    """For each query that finds its answer among rivals: (fixed scores, weighted parts, which rows are right)."""
    ranking.WEIGHTS.update(dict.fromkeys(NAMES, 1.0))
    lexicon = open_lexicon()
    for puzzle in puzzles:
        path = Path(__file__).with_name("queries") / f"{puzzle['id']}.wl"
        if not path.exists():
            continue
        solutions = search(parse(path.read_text(encoding="utf-8")), lexicon, 150, Control(5), explain=False).solutions
        spelled = ["".join(map(fold, solution.terms)) for solution in solutions]
        right = np.array([any(all(fold(t) in row for t in answer) for answer in puzzle["answers"]) for row in spelled])
        if right.any() and not right.all():
            parts = [solution.explained().parts for solution in solutions]
            weighted = np.array([[sum(v for k, v in row.items() if part_name(k) == n) for n in NAMES] for row in parts])
            yield np.array([solution.score for solution in solutions]) - weighted.sum(axis=1), weighted, right


def judged(example):
    """(log likelihood of the answer, its rank), for each point of the grid."""
    fixed, weighted, right = example
    scores = fixed[:, None] + weighted @ GRID.T
    likelihood = np.logaddexp.reduce(scores[right]) - np.logaddexp.reduce(scores)
    return likelihood, (scores[~right] >= scores[right].max(axis=0)).sum(axis=0) + 1


def main():
    puzzles = [json.loads(line) for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()]
    likelihood, ranks = map(np.array, zip(*map(judged, examples(puzzles)), strict=True))
    fold_of = np.arange(len(ranks)) % FOLDS
    chosen = np.array([(PRIOR + likelihood[fold_of != held].sum(axis=0)).argmax() for held in range(FOLDS)])[fold_of]
    ones = np.full(len(ranks), (GRID == 1).all(axis=1).argmax())
    print(f"{len(ranks)} queries find their answer among rivals")
    for name, points in (("all weights 1", ones), (f"fitted, {FOLDS}-fold held out", chosen)):
        rank, mean = ranks[np.arange(len(ranks)), points], likelihood[np.arange(len(ranks)), points].mean()
        print(f"{name:26} first {(rank == 1).sum()}, top ten {(rank <= 10).sum()}, mean log likelihood {mean:.3f}")
    print("fitted on all:", dict(zip(NAMES, GRID[(PRIOR + likelihood.sum(axis=0)).argmax()].tolist(), strict=True)))


if __name__ == "__main__":
    main()
