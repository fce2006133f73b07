"""What the engine's benchmarks share."""

import os
import time

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the command line does, and as the baselines have one thread.


def best_ms(work, times):
    """(the least CPU time of several runs, in milliseconds; the result)."""
    best = float("inf")
    for _ in range(times):
        start = time.process_time()
        result = work()
        best = min(best, time.process_time() - start)
    return 1000 * best, result


def spellings(lexicon, ids):
    """The different folded spellings of some entries."""
    return list(dict.fromkeys(lexicon.letters(ids).tolist()))


def matches(query, lexicon):
    """The letter search alone: the planning, then every batch of matches, as the engine hands them to ranking."""
    from wordlathe.engine.control import Control
    from wordlathe.engine.operators.base import flow
    from wordlathe.engine.planner import make_plan
    from wordlathe.engine.problem import problems
    from wordlathe.engine.table import Run

    (problem,) = problems(query)
    run = Run(lexicon, Control(600), limited=False)
    return flow(run, make_plan(run, problem).operators)
