"""Fit the weights of `solver/evidence.py` to puzzles with known answers, and cross-validate them.

    python benchmarks/fit_evidence.py PUZZLES.jsonl [--write]

Each line of the file has a `text`, and `answers`: lists of terms, one of which a right solution holds. The reader must
not have been trained on them. All the solutions of an attempt compete with "none of these", whose score is 0, and the
weights maximise the softmax likelihood of the right ones.
"""

import argparse
import json
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordlathe.folding import fold, folded_words
from wordlathe.reader.loosening import loosen
from wordlathe.solver import evidence
from wordlathe.solver.attempt import identity
from wordlathe.solver.jobs import Job, Options
from wordlathe.solver.schedule import Schedule
from wordlathe.solver.solve import attempt_on

FOLDS, RIDGE, STEPS, LONGEST_STEP = 5, 1.0, 30, 0.4
SECONDS = 6.0


class Case(NamedTuple):
    """A row of `signs` for each solution of each reading. Rows of one `group` are the same answer."""

    puzzle: int
    signs: np.ndarray
    group: np.ndarray
    right: np.ndarray


def holds(terms, answer):
    """Whether each term of an answer is some neighbouring terms, or some neighbouring words of one."""
    runs = set()
    for parts in ([fold(term) for term in terms], *map(folded_words, terms)):
        runs |= {"".join(parts[i:j]) for j in range(len(parts) + 1) for i in range(j)}
    return all(fold(term) in runs for term in answer)


def is_right(solution, puzzle):
    return any(holds(solution.terms, answer) for answer in puzzle["answers"])


def attempted(text):
    """An attempt that goes on after it is convinced, so that the answer has its rivals."""
    attempt = attempt_on(text, Job(Options(timeout=SECONDS)))
    readings = attempt.understanding.readings
    schedule = Schedule(attempt, patience=1.0)
    schedule.add([*readings, *loosen(readings, attempt.job.lexicon)])
    schedule.run()
    return attempt


def case_of(number, puzzle, attempt):
    found = [c for trial in attempt.trials if not trial.error for c in attempt.weighed(trial, trial.reading.tree())]
    groups = {}
    return Case(
        number,
        np.array([[c.signs[sign] for sign in evidence.SIGNS] for c in found], float).reshape(-1, len(evidence.SIGNS)),
        np.array([groups.setdefault(identity(c.solution.terms), len(groups)) for c in found], int),
        np.array([is_right(c.solution, puzzle) for c in found], bool),
    )


def merged(case, weights):
    """The best row of each answer, best first."""
    order = np.argsort(-(case.signs @ weights), kind="stable")
    return order[np.sort(np.unique(case.group[order], return_index=True)[1])]


def fitted(cases):
    """Newton's method, with the curvature of the softmax. The last row of each case is "none of these"."""
    weights = np.zeros(len(evidence.SIGNS))
    for _ in range(STEPS):
        slope, curvature = -RIDGE * weights, RIDGE * np.eye(len(weights))
        for case in cases:
            rows = merged(case, weights)
            signs = np.vstack([case.signs[rows], np.zeros(len(weights))])
            right = np.append(case.right[rows], not case.right.any())
            scores = signs @ weights
            shares = np.exp(scores - np.logaddexp.reduce(scores))
            wanted = np.exp(scores[right] - np.logaddexp.reduce(scores[right]))
            centred = signs - shares @ signs
            slope += wanted @ centred[right]
            curvature += (centred.T * shares) @ centred
        step = np.linalg.solve(curvature, slope)
        weights += step / max(1.5, np.abs(step).max() / LONGEST_STEP)
    return weights


def rank(case, weights):
    return next(iter(np.flatnonzero(case.right[merged(case, weights)]) + 1), np.inf)


def report(cases):
    """The share of puzzles solved, by weights that were fitted without them and by the reading's order alone."""
    folds = [fitted([case for case in cases if case.puzzle % FOLDS != fold]) for fold in range(FOLDS)]
    plain = np.array([float(sign in ("prior", "fit")) for sign in evidence.SIGNS])
    for name, weights in (("cross-validated", folds), ("weight + score", [plain] * FOLDS)):
        ranks = np.array([rank(case, weights[case.puzzle % FOLDS]) for case in cases])
        first, ten, found = ((ranks <= most).mean() for most in (1, 10, 1e9))
        print(f"{name:<17}first {first:.0%}, top ten {ten:.0%}, anywhere {found:.0%}")


def finish(cases, count, write):
    report(cases)
    weights = dict(zip(evidence.SIGNS, fitted(cases).round(2).tolist(), strict=True))
    print(weights)
    if write:
        about = f"Written by benchmarks/fit_evidence.py from {count} puzzles."
        evidence.WEIGHTS_FILE.write_text(json.dumps({"about": about, "weights": weights}, indent=2) + "\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--write", action="store_true", help="save the weights in the package")
    options = parser.parse_args()
    puzzles = [json.loads(line) for line in options.puzzles.read_text("utf-8").splitlines()]
    began = time.monotonic()
    cases = [case_of(number, puzzle, attempted(puzzle["text"])) for number, puzzle in enumerate(puzzles)]
    print(f"{len(puzzles)} puzzles attempted in {time.monotonic() - began:.0f} s")
    finish(cases, len(puzzles), options.write)


if __name__ == "__main__":
    main()
