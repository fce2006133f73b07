"""Does MiniLM improve the ranking of clues? The same cases and rivals as `fit_meanings.py`, with and without it.

Its three weights are fitted on the even cases, and the ranks are those of the odd ones.

    python benchmarks/reranker.py      downloads the model if it is absent
"""

import time

import numpy as np
from fit_meanings import RIVALS, Case, cases_in, entry, fit, rank, rivals, summary

from wordlathe.building.cache import open_lexicon
from wordlathe.lexicon.meanings import Meanings, reranker
from wordlathe.lexicon.meanings.reranker import download_reranker, reranker_present


def shortlist(meanings, clue, ids):
    """Rows of (odds, cosine) with the answer first, or None if it is not among those reranked."""
    odds = meanings.clue_odds(clue, [ids])
    chosen, cosines = meanings.second_opinions(meanings.clue(clue), [ids], ids, odds)
    return np.column_stack([odds[chosen], cosines])[np.argsort(chosen)] if 0 in chosen else None


def main():
    if not reranker_present():
        download_reranker()
    lexicon, written = open_lexicon(), cases_in("clues")
    cases = []
    for (clue, answer), others in zip(written, rivals(lexicon, "entry", (len(written), RIVALS)), strict=True):
        right = entry(lexicon, answer)
        cases.append((clue, np.append(right, np.setdiff1d(others, right))))
    without, reranking = Meanings(lexicon), Meanings(lexicon)
    without.reranker = None

    lists = [rows for clue, ids in cases[::2] if (rows := shortlist(reranking, clue, ids)) is not None]
    of_odds, of_cosine = fit([Case(rows, np.ones(len(rows), int)) for rows in lists], [1, 10])
    slope, usual = np.polyfit(*np.concatenate(lists).T, 1)
    weight = of_cosine / (of_odds + of_cosine * slope)
    print(f"USUAL_COSINE, COSINE_PER_ODDS, WEIGHT = {usual:.2f}, {slope:.3f}, {weight:.1f}")
    reranker.USUAL_COSINE, reranker.COSINE_PER_ODDS, reranker.WEIGHT = usual, slope, weight

    reciprocals = []
    for name, meanings in (("without MiniLM", without), ("with MiniLM", reranking)):
        start = time.process_time()
        ranks = [rank(meanings.clue_scores(clue, [ids])) for clue, ids in cases[1::2]]
        print(f"{name:15} {summary(ranks)}  {(time.process_time() - start) / len(ranks) * 1000:.0f} ms a clue")
        reciprocals.append(1 / np.array(ranks))
    gains = reciprocals[1] - reciprocals[0]
    print(
        f"gain in MRR on {len(gains)} clues: {gains.mean():.3f}, standard error {gains.std() / len(gains) ** 0.5:.3f}"
    )


if __name__ == "__main__":
    main()
