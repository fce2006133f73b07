"""The founding puzzles' letter searches, beside a pure-Python script for the same puzzle and words.

`letters` runs from the parsed query to every match, planning included; `ranked` goes on to ranked result rows. The
scripts only find the matches. They are given their words ready in lists, and build the dictionaries that they need, as
a solver's script would. Clues, which only rank, are left out.

    python benchmarks/founding.py
"""

from collections import Counter, defaultdict
from itertools import combinations, product

from timing import best_ms, matches, spellings

from wordlathe.building.cache import open_lexicon
from wordlathe.engine import search
from wordlathe.folding import fold
from wordlathe.language.operations.logic import bare
from wordlathe.language.operations.sounds import rime
from wordlathe.language.parser import parse


class Exact:
    strict = True


def no_rhymes(words, sounds):
    by_ending = defaultdict(lambda: ([], [], []))
    for word in words:
        if (word[0], len(word)) in (("f", 4), ("s", 4), ("g", 5)) and word in sounds:
            by_ending[word[-3:]]["fsg".index(word[0])].append(word)
    rimes = {
        w: {bare(r) for s in sounds[w] for r in rime(Exact, s)} for g in by_ending.values() for ws in g for w in ws
    }
    triples = (triple for group in by_ending.values() for triple in product(*group))
    return {triple for triple in triples if not any(rimes[a] & rimes[b] for a, b in combinations(triple, 2))}


def fruits(single, every):
    by_letters = defaultdict(list)
    for fruit in every:
        by_letters["".join(sorted(fruit))].append(fruit)
    counted, found = [(fruit, Counter(fruit)) for fruit in every], set()
    for big in single:
        letters = Counter(big[:-2])
        for a, part in counted:
            if len(a) < len(big) - 2 and set(a) <= letters.keys() and part <= letters:
                found |= {
                    (big, *sorted((a, b))) for b in by_letters["".join(sorted((letters - part).elements()))] if a != b
                }
    return found


def dreams(words):
    by_letters = defaultdict(list)
    for word in words:
        if len(word) == 7 and "ay" in word:
            by_letters["".join(sorted(word))].append(word)
    return {(a, b) for a in words if len(a) == 5 for b in by_letters.get("".join(sorted(a + "ay")), ())}


def main():
    lexicon = open_lexicon()
    entry, fruit = lexicon.category("entry").ids, lexicon.category("fruit").ids
    short = entry[lexicon.column("length", entry) <= 5]
    origin, heard = lexicon.sounds(short)
    sounds = defaultdict(list)
    for word, pronunciation in zip(lexicon.letters(short[origin]).tolist(), heard.tolist(), strict=True):
        sounds[word].append(pronunciation)
    one_word = fruit[lexicon.column("words", fruit) - lexicon.column("hyphens", fruit) == 1]
    entries, words = spellings(lexicon, entry), spellings(lexicon, lexicon.category("word").ids)
    single, every = spellings(lexicon, one_word), spellings(lexicon, fruit)
    cases = [
        (
            "FOUL, SOUL, GHOUL",
            "f: /f.../; s: /s.../; g: /g..../; f[-3:] = s[-3:] = g[-3:]; no_rhyme(f, s, g)",
            lambda: no_rhymes(entries, sounds),
        ),
        ("POMEGRANATE", "big, a, b: fruit; words(big) = 1; big[:-2] ~ a + b", lambda: fruits(single, every)),
        ("DREAM, DAYMARE", 'a: word(5); b: word(7); b ~ a + "ay"; contains(b, "ay")', lambda: dreams(words)),
    ]
    print(f"{'puzzle':20}{'letters ms':>11}{'ranked ms':>10}{'script ms':>11}{'engine rows':>13}{'script rows':>13}")
    for name, text, script in cases:
        query = parse(text)
        letters, _ = best_ms(lambda query=query: list(matches(query, lexicon)), 9)
        ours, outcome = best_ms(lambda query=query: search(query, lexicon, None, explain=False), 9)
        theirs, expected = best_ms(script, 3)
        rows = {tuple(map(fold, terms)) for s in outcome.solutions for terms in (s.terms, *s.variants)}
        print(f"{name:20}{letters:11.1f}{ours:10.1f}{theirs:11.1f}{len(rows):13}{len(expected):13}")


if __name__ == "__main__":
    main()
