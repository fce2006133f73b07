"""Fit the weights of `lexicon/meanings` on the model-written cases in `meanings/`, and cross-validate them.

Each right answer competes with rivals drawn by familiarity, as if the letters had let them through. The weights
maximise the softmax likelihood of the right answer, so scores are log odds, in the units of fame.

A crossword clue's rivals are instead the entries of its answer's length: the likeliest, and a weighted sample of the
rest. Those clues are `held_out.txt`, taken out of the bank, and `easy.txt`, written apart from it. A puzzle's loose
descriptions have the same kind of rivals, and their weights are drawn towards those of clues.

    python benchmarks/fit_meanings.py [clues] [descriptions] [pairs] [phrases]
"""

import sys
from collections import Counter
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordlathe.building.cache import open_lexicon
from wordlathe.engine.anagrams.phrases import Request, word_sets
from wordlathe.engine.control import Control
from wordlathe.engine.table import Run
from wordlathe.folding import fold
from wordlathe.lexicon.meanings import phrases, relations
from wordlathe.lexicon.meanings.scale import UNRELATED
from wordlathe.lexicon.meanings.weights import CLUE, DESCRIPTION
from wordlathe.lexicon.strings import Strings

RIVALS, FOLDS = 1000, 5
OF_WORDING = ("same clue", "close sense", "all clue words", "bank vector", "bank words")
LIKELIEST, SAMPLED = 60, 60
RIDGE, CLUE_RIDGE = 0.0005, 0.0001
# A clue's odds span more than the scale does. Narrowed by this, a puzzle's usual answer scores near its top.
CLUE_SPREAD = 0.8
BASELINES = {
    "pairs": ("concept vector", ("concept vector",)),
    "phrases": ("seen word pairs", ("seen", "lift", "seen small", "lift small")),
}


class Case(NamedTuple):
    """Candidate 0 is right. A candidate has `sizes` rows of `features`, of which its best counts.

    `counts` is the log of how many candidates each one stands for.
    """

    features: np.ndarray
    sizes: np.ndarray
    counts: np.ndarray | float = 0.0


def cases_in(name):
    lines = (Path(__file__).parent / "meanings" / f"{name}.txt").read_text("utf-8").splitlines()
    return [[cell.strip() for cell in line.split("|")] for line in lines if not line.startswith("#")]


def entry(lexicon, text):
    _, ids = lexicon.find(Strings.of([fold(text)]))
    return max(zip(ids, lexicon.texts(ids), strict=True), key=lambda found: found[1] == text)[0]


def rivals(lexicon, category, shape, seed=0):
    """Entries drawn in proportion to their fame."""
    members = lexicon.category(category)
    odds = np.exp(lexicon.column("fame", members.ids).astype(float) + members.weights)
    return np.random.default_rng(seed).choice(members.ids, shape, p=odds / odds.sum())


def written_clues():
    """(file, clue, answer)"""
    for name in ("clues", "descriptions"):
        yield from ((name, text, answer) for text, *answers in cases_in(name) for answer in answers)
    for name in ("easy", "held_out"):
        yield from ((name, text, answer) for answer, text in cases_in(name))


def clue_cases(lexicon, weights):
    """The cases that these weights apply to."""
    rng, entries = np.random.default_rng(0), lexicon.with_fame(lexicon.category("entry"))
    entries = entries[entries.weights > -6.5]
    lengths = lexicon.column("length", entries.ids)
    for name, text, answer in written_clues():
        if lexicon.meanings.clue(text).weights is not weights:
            continue
        pool = entries[lengths == len(fold(answer))]
        is_right = np.isin(pool.ids, lexicon.find(Strings.of([fold(answer)]))[1])
        if not is_right.any():
            continue
        # The rare entries are many, and seldom rivals, so only a tenth of them are scored.
        scored = np.flatnonzero(is_right | (pool.weights > -4.2) | (rng.random(len(pool)) < 0.1))
        pool, is_right = pool[scored], is_right[scored]
        order = np.argsort(-(lexicon.meanings.clue_odds(text, [pool.ids]) + pool.weights))
        wrong, right = order[~is_right[order]], order[is_right[order]][:1]
        odds = np.exp(pool.weights[wrong[LIKELIEST:]].astype(float))
        drawn = rng.choice(len(odds), SAMPLED, p=odds / odds.sum())
        counts = np.append(np.zeros(1 + LIKELIEST), np.log(odds.sum() / odds[drawn] / SAMPLED))
        chosen = pool[np.concatenate([right, wrong[:LIKELIEST], wrong[LIKELIEST:][drawn]])]
        yield Case(*clue_features(lexicon, text, chosen, name), counts)


def clue_features(lexicon, text, chosen, kind):
    """(a row for each sense of each entry and of its base, how many rows each entry has).

    The last columns are for what the cases favour whatever the clue: familiar words, and answers that the bank has or
    lacks. They are fitted and then thrown away, so that no real feature is rewarded for standing in for them.
    """
    glossary, clue, ids = lexicon.meanings.glossary, lexicon.meanings.clue(text), chosen.ids
    both = np.column_stack([glossary["own"][ids], glossary["base"][ids]])
    owners, as_base = np.nonzero((both > 0) | np.column_stack([~both.any(axis=1), np.zeros(len(ids), bool)]))
    sizes = glossary.table("senses").sizes(both[owners, as_base])
    of_headwords, of_senses = map(dict, clue.features(both[owners, as_base]))
    of_rows = dict(clue.row_features(ids))
    if named := lexicon.meanings.category_named(text):
        members, weights = named[0].locate(ids)
        of_rows["in the category"] = np.bincount(members, np.exp(weights / 2), len(ids))
    of_headwords |= {"as its base": as_base, "cost": chosen.weights[owners]}
    of_headwords |= {
        f"bank, in {'descriptions' if clue.is_description else kind}": glossary["banked"][both[owners, as_base]]
    }
    of_headwords |= {name: values[owners] for name, values in of_rows.items()}
    found = of_senses | {name: np.repeat(values, sizes) for name, values in of_headwords.items()}
    # The bank cannot give a clue that was taken out of it to its own answer again, but only to another.
    found |= {f"{name}, in {kind}": found[name] for name in OF_WORDING if name in found}
    names = [*clue.weights.of, "cost", "bank, in descriptions", "bank, in easy", "bank, in held_out"]
    names += [f"{name}, in held_out" for name in OF_WORDING]
    table = np.column_stack([found.get(name, np.zeros(sizes.sum())) for name in names]).astype(np.float32)
    return table, np.bincount(owners, sizes).astype(int)


def pair_cases(lexicon):
    glossary, written = lexicon.meanings.glossary, cases_in("pairs")
    for (a, b), others in zip(written, rivals(lexicon, "word", (len(written), RIVALS)), strict=True):
        first = glossary.headwords(np.full(RIVALS + 1, entry(lexicon, a)))
        found = dict(relations.features(glossary, first, glossary.headwords(np.append(entry(lexicon, b), others))))
        yield Case(np.column_stack([found[name] for name in relations.WEIGHTS]), np.ones(RIVALS + 1, int))


def phrase_cases(lexicon):
    """Rivals are the most familiar anagrams of a phrase with as many words, in every order."""
    glossary = lexicon.meanings.glossary
    for words in cases_in("phrases"):
        request = Request([Counter(fold("".join(words)))], max_words=len(words))
        own, orders = np.array([entry(lexicon, word) for word in words]), list(permutations(range(len(words))))
        groups = word_sets(Run(lexicon, Control()), request, RIVALS).groups
        for ids, scores in (group for group in groups if group[0].shape[1] == len(words)):
            ids = ids[np.argsort(-scores, kind="stable")[: RIVALS // len(orders)]][:, orders].reshape(-1, len(words))
            spellings = lexicon.store["spelling"]
            ids = np.vstack([own, ids[(spellings[ids] != spellings[own]).any(axis=1)]])
            breaks = list(phrases.features(glossary, list(ids.T)))
            columns = [sum(found[name] for found in breaks) for name in phrases.WEIGHTS]
            yield Case(np.column_stack([*columns, lexicon.store["fame"][ids].sum(axis=1)]), np.ones(len(ids), int))


def best_rows(case, weights):
    """Each candidate's best row of features."""
    features = case.features[:, : len(weights)]
    scores, starts = features @ weights.astype(features.dtype), np.cumsum(case.sizes) - case.sizes
    best = np.flatnonzero(scores == np.repeat(np.maximum.reduceat(scores, starts), case.sizes))
    return features[best[np.searchsorted(best, starts)]]


def fit(cases, start, ridge=RIDGE, towards=()):
    """Damped Newton steps, choosing each candidate's best row again before each. The ridge pulls `towards` or to 0."""
    weights, centre = np.zeros((2, cases[0].features.shape[1]))
    weights[: len(start)], centre[: len(towards)] = np.divide(start, 2), towards
    whole = Case(np.concatenate([case.features for case in cases]), np.concatenate([case.sizes for case in cases]))
    counts = np.concatenate([case.counts + np.zeros(len(case.sizes)) for case in cases])
    sizes = np.array([len(case.sizes) for case in cases])
    firsts, ridge = np.cumsum(sizes) - sizes, ridge * len(cases)
    for _ in range(12):
        rows = best_rows(whole, weights)
        scores = rows @ weights + counts
        odds = np.exp(scores - np.repeat(np.logaddexp.reduceat(scores, firsts), sizes))
        likely = rows * odds[:, None].astype(rows.dtype)
        means = np.add.reduceat(likely, firsts).astype(float)
        slope = (rows[firsts] - means).sum(axis=0) - ridge * (weights - centre)
        weights += np.linalg.solve(likely.T @ rows - means.T @ means + ridge * np.eye(len(weights)), slope) / 2
    return weights[: len(start)]


def rank(scores):
    """The place of the first score. A tie counts half."""
    return 1 + (scores[1:] > scores[0]).sum() + (scores[1:] == scores[0]).sum() / 2


def summary(ranks):
    ranks = np.array(ranks)
    return f"first {np.mean(ranks < 2):4.0%}  top ten {np.mean(ranks <= 10):4.0%}  MRR {np.mean(1 / ranks):.3f}"


def report(name, cases, current):
    start, ranks = list(current.values()), []
    is_clue = name in ("clues", "descriptions")
    ridge, spread = CLUE_RIDGE if name == "clues" else RIDGE, CLUE_SPREAD if is_clue else 1
    towards = [CLUE.of.get(feature, 0) / spread for feature in current] if name == "descriptions" else ()
    for held in range(FOLDS):
        weights = fit([case for number, case in enumerate(cases) if number % FOLDS != held], start, ridge, towards)
        ranks += [rank(best_rows(case, weights) @ weights) for case in cases[held::FOLDS]]
    weights = spread * fit(cases, start, ridge, towards)
    scores = [best_rows(case, weights) @ weights for case in cases]
    # A clue's likeliest rivals were picked by the present weights, so they are neither usual nor fair to a baseline.
    usual = np.median(np.concatenate([each[-SAMPLED:] if is_clue else each for each in scores]))
    print(f"{name}: {len(cases)} cases")
    if name in BASELINES:
        label, names = BASELINES[name]
        plain = np.array([feature in names for feature in current], float)
        print(f"  {label:17}{summary([rank(best_rows(case, plain) @ plain) for case in cases])}")
    print(f"  cross-validated  {summary(ranks)}")
    print(f"  WEIGHTS = {dict(zip(current, weights.round(2).tolist(), strict=True))}")
    print(f"  the median rival scores {usual:.2f}, and the median answer {np.median([s[0] for s in scores]):.2f}")
    print(f"  an OFFSET of {UNRELATED - usual:.2f} puts that rival at {UNRELATED}")


def main(names):
    lexicon = open_lexicon()
    kinds = {
        "clues": (clue_cases(lexicon, CLUE), CLUE.of),
        "descriptions": (clue_cases(lexicon, DESCRIPTION), DESCRIPTION.of),
        "pairs": (pair_cases(lexicon), relations.WEIGHTS),
        "phrases": (phrase_cases(lexicon), phrases.WEIGHTS),
    }
    for name in names or kinds:
        cases, current = kinds[name]
        report(name, list(cases), current)


if __name__ == "__main__":
    main(sys.argv[1:])
