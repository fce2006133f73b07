"""Seeded random patterns, compared with matchers that simply try everything."""

import random
import re
from collections import defaultdict
from itertools import product

import pytest

from wordlathe.building.cache import open_lexicon
from wordlathe.engine import Control, describe_plan, search
from wordlathe.engine.kernels.patterns import match_pattern
from wordlathe.engine.spans import cuts, operators, planning, sifting
from wordlathe.engine.spans.cuts import Cutter
from wordlathe.engine.table import Run
from wordlathe.language.dialects import pattern_query
from wordlathe.language.parser import parse
from wordlathe.language.pattern import parse_pattern
from wordlathe.language.printer import print_query
from wordlathe.lexicon.strings import Strings
from wordlathe.lists.wordlist import open_word_list

_draw = random.Random(1)
WORDS = sorted({"".join(_draw.choices("abce", k=_draw.choice([1, 2, 3, 3, 4, 4, 5, 6]))) for _ in range(90)})
WORDS += ["abcabcabc", "abceecbaab", "a1b"]
LONG_WORDS = ["ab" * 17, "ba" * 17, "a" * 33 + "c", "c" + "a" * 33]
SCORES = {word: _draw.choice([20, 35, 50]) for word in WORDS + LONG_WORDS}


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    path = tmp_path_factory.mktemp("backtracking") / "words.dict"
    path.write_text("".join(f"{word};{score}\n" for word, score in SCORES.items()))
    return open_lexicon().with_word_list(open_word_list(path))


def random_pattern(draw, depth=0):
    def element():
        if depth < 2 and draw.random() < 0.12:
            return draw.choice(["", "~"]) + f"({random_pattern(draw, depth + 1)})"
        return draw.choice([*"aabce..**@#12><", "[ab]", "[!a]"])

    def simple():
        chain = "".join(element() for _ in range(draw.randint(1, 4)))
        bag = "/" + "".join(draw.choices([*"aabce.*@", "[bc]", "(ab)", "(c*)"], k=draw.randint(1, 4)))
        return draw.choice(["", "", "", "!"]) + draw.choice([chain, chain, chain, bag, chain + bag])

    misprint = draw.choice([""] * 12 + ["`", "?`"]) * (not depth)
    text = simple() + draw.choice(["", "", "", f"&{simple()}", f"|{simple()}"])
    return draw.choice([""] * 5 + ["3:", "2-4:", "-3:", "4-:"]) + misprint + text


@pytest.mark.parametrize("seed", range(8))
def test_patterns_match_as_their_plain_meaning_does(small, seed):
    draw, known, words = random.Random(seed), set(SCORES), WORDS[::2]
    for pattern in (random_pattern(draw) for _ in range(30)):
        shape = parse_pattern(pattern)
        expected = [word for word in words if shape.matches(word, lambda _, text: text in known)]
        found = match_pattern(pattern, Strings.of(words), Run(small, Control()))
        assert [words[row] for row in found] == expected, pattern
        searched = search(pattern_query(pattern), small, None, explain=False).solutions
        assert sorted({row.terms[0] for row in searched} & set(words)) == sorted(expected), pattern


def test_the_plain_meaning_of_simple_patterns_is_that_of_regular_expressions():
    draw, written = random.Random(0), {"*": ".*", "@": "[aeiou]", "#": "[b-df-hj-np-tv-z]", "[!a]": "[b-z]"}
    for _ in range(100):
        parts = draw.choices([*"abce.*@#", "[ab]", "[!a]"], k=draw.randint(1, 5))
        shape, expression = parse_pattern("".join(parts)), "".join(written.get(part, part) for part in parts)
        assert list(filter(shape.matches, WORDS)) == [word for word in WORDS if re.fullmatch(expression, word)]


def splits(parts, text, values, least):
    """Every way to give the variables values so that the parts spell the text."""
    if not parts:
        yield from [values] * (not text)
        return
    part, rest = parts[0], parts[1:]
    for at in range(len(text) + 1):
        head, name = text[:at][:: -1 if part[0] == "~" else 1], part[-1]
        if not name.isupper():
            if re.fullmatch({"*": ".*", "@": "[aeiou]"}.get(part, part), head):
                yield from splits(rest, text[at:], values, least)
        elif values.get(name, head) == head and at >= least.get(name, 1):
            yield from splits(rest, text[at:], values | {name: head}, least)


def random_system(draw):
    """(text, the parts of each clause, the least length of some variables, tests of the values)."""
    elements = [*"AAABBBC", "~A", "~B", *"abc.*@", "ab"]
    clauses = [draw.choices(elements, k=draw.randint(1, 4)) for _ in range(draw.choice([1, 2, 2, 2, 3]))]
    clauses = [parts if any(part[-1].isupper() for part in parts) else [*parts, "A"] for parts in clauses]
    names = sorted({part[-1] for parts in clauses for part in parts if part[-1].isupper()})
    x, y, n = draw.choice(names), draw.choice(names), draw.randint(1, 4)
    extras = {
        f"|{x}|>=0": lambda v: True,
        f"|{y}|<={n}": lambda v: len(v[y]) <= n,
        f"|{x}{y}|={n + 1}": lambda v: len(v[x] + v[y]) == n + 1,
        f"|{x}{y}|>{n}": lambda v: len(v[x] + v[y]) > n,
        f"!={x}{y}": lambda v: x == y or v[x] != v[y],
        f"{y}=(a*)": lambda v: v[y].startswith("a"),
        f"{x}=(*[bc].)": lambda v: re.fullmatch(".*[bc].", v[x]),
        f"{x}=(*b*)": lambda v: "b" in v[x],
    }
    chosen = draw.sample(sorted(extras), draw.randint(0, 2))
    least = {x: 0} if f"|{x}|>=0" in chosen else {}
    return ";".join([*map("".join, clauses), *chosen]), clauses, least, [extras[text] for text in chosen]


def solved(clauses, least, tests, words):
    cuts = [[(word, values) for word in words for values in splits(parts, word, {}, least)] for parts in clauses]
    found = [((), {})]
    for options in cuts:
        shared, agreeing = found and options and sorted(found[0][1].keys() & options[0][1].keys()), defaultdict(list)
        for word, values in options if found else ():
            agreeing[tuple(map(values.get, shared))].append((word, values))
        partners = [(row, a, agreeing[tuple(map(a.get, shared))]) for row, a in found]
        if sum(len(each) for *_, each in partners) > 3000:
            return None
        found = [((*row, word), a | b) for row, a, each in partners for word, b in each]
    return {row for row, values in found if all(test(values) for test in tests)}


@pytest.fixture(params=["as estimated", "by letters", "by keys and in tiers"])
def any_plan(request, monkeypatch):
    """A small list would never get the plans that large ones do."""
    if request.param != "as estimated":
        monkeypatch.setattr(cuts, "_FEW_TO_CHECK", 0)
        monkeypatch.setattr(cuts, "_FEW_TO_SPELL", 0)
    if request.param == "by keys and in tiers":
        monkeypatch.setattr(sifting, "_LARGE_SHARE", 0)
        for name in ("_KEYING_SECONDS", "_KEYED", "_SLOW_SECONDS", "_SLOW_FOR_ALL"):
            monkeypatch.setattr(planning, name, 0)
        monkeypatch.setattr(operators, "FEW_CUTS", 0)
        monkeypatch.setattr(operators, "_FIRST_TIER", 10)
    return request.param


@pytest.mark.parametrize("seed", range(3))
def test_equations_give_the_rows_that_backtracking_does(small, any_plan, seed):
    draw, compared = random.Random(f"{any_plan} {seed}"), 0
    for text, *system in (random_system(draw) for _ in range(25)):
        if (expected := solved(*system, WORDS)) is None:
            continue
        query = parse(print_query(pattern_query(text)))
        every = search(query, small, None, explain=False).solutions
        short = [row.terms for row in every if set(row.terms).isdisjoint(LONG_WORDS)]
        assert sorted(short) == sorted(expected), text
        best = search(query, small, 5, explain=False).solutions
        assert [row.score for row in best] == [row.score for row in every[:5]], text
        compared += bool(expected)
    assert compared > 5


@pytest.mark.parametrize(
    "text",
    ["AB;BA", "A;~A", "AB;B~A", "ABC;CBA", "ABC;ACB", "aAB;BAa", "AaB;BaA", "AaB;AbB", "aA;Abc", "AAB;BAA", "A1B;B1A"],
)
def test_rearranged_entries_are_found_through_their_anagrams(small, any_plan, text):
    clauses = [re.findall(r"~?.", clause) for clause in text.split(";")]
    found = search(pattern_query(text.replace("1", "[1]")), small, None, explain=False).solutions
    assert {row.terms for row in found if set(row.terms).isdisjoint(LONG_WORDS)} == solved(clauses, {}, [], WORDS)


@pytest.mark.parametrize("text", ["Aa;Bb;AB", "Aa;Bb;BA", "aA;Bc;c~BaA", "AcB;Ce;CAB", "Ac;cB;AB"])
def test_entries_that_share_nothing_are_paired_by_the_key_of_a_third(small, any_plan, monkeypatch, text):
    monkeypatch.setattr(planning, "_PAIRED", -1)
    assert any("for every row, where the key" in line.text for line in describe_plan(pattern_query(text), small))
    found = [row.terms for row in search(pattern_query(text), small, None, explain=False).solutions]
    expected = solved([re.findall(r"~?.", clause) for clause in text.split(";")], {}, [], WORDS)
    assert sorted(terms for terms in found if set(terms).isdisjoint(LONG_WORDS)) == sorted(expected)


def test_entries_too_long_for_keys_are_still_found(small, any_plan):
    found = search(pattern_query("AB;BA;!=AB;|AB|>30"), small, None, explain=False).solutions
    expected = solved([["A", "B"], ["B", "A"]], {}, [lambda v: v["A"] != v["B"]], LONG_WORDS)
    assert {row.terms for row in found} == expected


@pytest.mark.parametrize("pattern", ["*>*", "*<*", "!*<*", ".*>*c", "..*<*.."])
def test_a_word_anywhere_inside_is_found(small, pattern):
    shape, words = parse_pattern(pattern), [*WORDS, *LONG_WORDS, "zzzzzabcabcabcz", "zzzzz"]
    expected = [word for word in words if shape.matches(word, lambda _, text: text in SCORES)]
    assert [words[row] for row in match_pattern(pattern, Strings.of(words), Run(small, Control()))] == expected


def test_many_variables_of_unknown_length_are_searched_by_layouts(tmp_path, any_plan):
    words = ["abcdefgh", "hgfedcba", "ghfedcba", "abcdefg", "gfedcba", "bacdefg"]
    (tmp_path / "words.txt").write_text("\n".join(words))
    query, listed = (
        pattern_query("ABCDEFG;GFEDCBA"),
        open_lexicon().with_word_list(open_word_list(tmp_path / "words.txt")),
    )
    assert any("cut w" in line.text for line in describe_plan(query, listed))
    found = {row.terms for row in search(query, listed, None, explain=False).solutions}
    assert found == solved([list("ABCDEFG"), list("GFEDCBA")], {}, [], words)


def test_cutting_stops_once_equal_scores_have_filled_the_limit(tmp_path, monkeypatch):
    (tmp_path / "words.txt").write_text("\n".join(map("".join, product("abc", repeat=9))))
    monkeypatch.setattr(planning, "_SLOW_SECONDS", 1e9)
    batches, tables = [], Cutter.tables
    monkeypatch.setattr(Cutter, "tables", lambda self: (batches.append(each) or each for each in tables(self)))
    outcome = search(
        pattern_query("ABCD"), open_lexicon().with_word_list(open_word_list(tmp_path / "words.txt")), 5, explain=False
    )
    assert (len(outcome.solutions), outcome.complete) == (5, False)
    assert 0 < sum(map(len, batches)) < 3**9 * 56 / 4
