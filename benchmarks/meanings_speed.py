"""CPU time of categories and meanings, beside the plain way to get vectors: tokenize and embed each text.

python benchmarks/meanings_speed.py
"""

import time

import numpy as np

from wordlathe.building.cache import open_lexicon
from wordlathe.lexicon import categories
from wordlathe.lexicon.meanings import Meanings
from wordlathe.lexicon.meanings.vectors import text_vectors

ROWS = 100_000
DESCRIPTIONS = ("fruit", "make of car", "famous actress of the past", "country in Europe", "part of the human body")


def show(name, job, count=1):
    """The best of three runs."""
    times = []
    for _ in range(3):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    print(f"{name:58}{min(times) / count * 1000:9.2f} ms")


def main():
    lexicon = open_lexicon()
    entries = lexicon.category("entry").ids
    a, b = np.random.default_rng(0).choice(lexicon.category("composable").ids, (2, ROWS))

    def fresh():
        meanings = Meanings(lexicon)
        meanings.reranker = None
        return meanings

    def embed_each():
        return text_vectors(lexicon.store, lexicon.texts(entries)) @ text_vectors(lexicon.store, [clue])[0]

    for call in (categories.describe, categories.resolve):
        show(call.__name__, lambda call=call: [call(lexicon, text) for text in DESCRIPTIONS], len(DESCRIPTIONS))
    clue = "something that keeps a sailor dry"
    show("a new clue, 1,000 entries", lambda: fresh().clue_scores(clue, [a[:1000]]))
    show(f"a new clue, all {len(entries):,} entries", lambda: fresh().clue_scores(clue, [entries]))
    show("baseline: the same entries by their bare vectors alone", embed_each)
    show(f"a new clue, {ROWS:,} composed phrases", lambda: fresh().clue_scores(clue, [a, b]))
    show(f"relatedness, {ROWS:,} pairs", lambda: fresh().relatedness([a], [b]))
    show(f"naturalness, {ROWS:,} phrases", lambda: fresh().naturalness([a, b]))


if __name__ == "__main__":
    main()
