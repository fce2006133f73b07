"""Where `anagram` ranks well-known phrase anagrams. No weight is fitted on them.

A result counts if it has the anagram's words, in any order. One that the lexicon stores as an entry is marked.

    python benchmarks/phrase_anagrams.py
"""

import time
from pathlib import Path

import wordlathe
from wordlathe.folding import fold

SHOWN, DEPTH = 20, 1000


def words_of(texts):
    return sorted(fold(word) for text in texts for word in text.split())


def main():
    lines = (Path(__file__).parent / "anagrams" / "phrases.txt").read_text("utf-8").splitlines()
    near, stored, started = [], [], time.process_time()
    for source, answer in (map(str.strip, line.split("|")) for line in lines):
        rows = [row.terms for row in wordlathe.anagram(source, limit=DEPTH)]
        rank = next((at for at, terms in enumerate(rows, 1) if words_of(terms) == words_of([answer])), None)
        is_entry = rank is not None and len(rows[rank - 1]) == 1
        (stored if is_entry else near).append(rank is not None and rank <= SHOWN)
        print(f"{rank or '-':>4}{'*' * is_entry:1} {answer:28} {', '.join(' '.join(terms) for terms in rows[:3])}")
    print(f"In the top {SHOWN}: {sum(near)} of {len(near)}; and {sum(stored)} of the {len(stored)} entries (*)")
    print(f"{(time.process_time() - started) / len(lines):.2f} s of CPU for each")


if __name__ == "__main__":
    main()
