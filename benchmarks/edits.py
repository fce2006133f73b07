"""One-edit searches over all words, beside a pure-Python loop over a set; and how they grow with ten times the entries.

Both sides find every (word, edited word) pair, and the benchmark checks that the pairs are the same. The engine's time
runs from the parsed query to its last row of entry ids, planning and tracing included; the loop's, to its last pair.

    python benchmarks/edits.py
"""

import tracemalloc
from functools import cache
from string import ascii_lowercase

from timing import best_ms, matches, spellings

from wordlathe.building.cache import open_lexicon
from wordlathe.engine.operators import templates
from wordlathe.language.parser import parse
from wordlathe.language.printer import quoted

NEXT = dict(zip(ascii_lowercase, ascii_lowercase[1:] + "a", strict=True))


def moved(w):
    for i, letter in enumerate(w):
        rest = w[:i] + w[i + 1 :]
        yield from (rest[:j] + letter + rest[j:] for j in range(len(w)) if j != i)


def halves(w):
    return ((w[:i], w[i:]) for i in range(len(w) + 1))


EDITS = {
    "drop(a, any)": lambda words: [(w, e) for w in words for i in range(len(w)) if (e := w[:i] + w[i + 1 :]) in words],
    "insert(a, any, any)": lambda words: [
        (w, e) for w in words for h, t in halves(w) for c in ascii_lowercase if (e := h + c + t) in words
    ],
    "replace(a, any, any)": lambda words: [
        (w, e)
        for w in words
        for h, t in ((w[:i], w[i + 1 :]) for i in range(len(w)))
        for c in ascii_lowercase
        if (e := h + c + t) in words and c != w[len(h)]
    ],
    "move(a, any, any)": lambda words: [(w, e) for w in words for e in moved(w) if e in words],
    "reverse(a)": lambda words: [(w, e) for w in words if (e := w[::-1]) in words],
    "reverse(a, any(2..))": lambda words: [
        (w, e)
        for w in words
        for i in range(len(w))
        for j in range(i + 2, len(w) + 1)
        if (e := w[:i] + w[i:j][::-1] + w[j:]) in words
    ],
    "shift(a, any, 1)": lambda words: [
        (w, e) for w in words for i, c in enumerate(w) if (e := w[:i] + NEXT.get(c, "?") + w[i + 1 :]) in words
    ],
}


@cache
def parsed(edit, category):
    return parse(f"a: {quoted(category)}; b: {quoted(category)}; {edit} = b; show a, b")


def tables(lexicon, edit, category):
    templates.templates_of.cache_clear()
    return matches(parsed(edit, category), lexicon)


def peak_mb(lexicon, edit, category):
    tracemalloc.start()
    for _ in tables(lexicon, edit, category):
        pass
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main():
    lexicon = open_lexicon()
    words = spellings(lexicon, lexicon.category("word").ids)
    lexicon = lexicon.with_entries(words, "full sample")[0].with_entries(words[::10], "tenth sample")[0]
    known = set(words)
    print(f"{len(words):,} words")
    print(f"{'edit':22}{'pairs':>9}{'engine ms':>11}{'loop ms':>9}{'faster':>8}{'time x10':>10}{'memory x10':>12}")
    for edit, loop in EDITS.items():
        ours, found = best_ms(lambda edit=edit: list(tables(lexicon, edit, "full sample")), 3)
        tenth, _ = best_ms(lambda edit=edit: list(tables(lexicon, edit, "tenth sample")), 3)
        theirs, expected = best_ms(lambda loop=loop: loop(known), 1)
        pairs = {pair for table in found for pair in zip(*(lexicon.texts(table.ids(n)) for n in "ab"), strict=True)}
        assert pairs == set(expected), edit
        memory = peak_mb(lexicon, edit, "full sample") / peak_mb(lexicon, edit, "tenth sample")
        print(
            f"{edit:22}{len(pairs):9}{ours:11.1f}{theirs:9.0f}{theirs / ours:7.1f}x{ours / tenth:9.1f}x{memory:11.1f}x"
        )


if __name__ == "__main__":
    main()
