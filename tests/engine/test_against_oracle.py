"""The engine agrees with the plain meanings: for every operation, alone and composed, and under every kind of plan."""

import re
import subprocess
import sys
from dataclasses import replace
from itertools import islice, product
from pathlib import Path
from random import Random

import numpy as np
import pytest
from oracle import Oracle, chains
from random_queries import TESTABLE, Writer

from wordlathe.engine import drafts, estimates, paths, planner, search
from wordlathe.engine.control import Control
from wordlathe.engine.evaluate import holds, scope_of
from wordlathe.engine.literals import enter_literals
from wordlathe.engine.operators import join, templates
from wordlathe.engine.plain import Plain
from wordlathe.engine.problem import problems, quoted_entries
from wordlathe.engine.table import Run, Table
from wordlathe.language.operations import OPERATIONS, Kind
from wordlathe.language.parser import parse
from wordlathe.language.tree import operands
from wordlathe.lexicon.strings import Strings

REAL = [
    "a", "I", "mix", "read", "banana", "stern", "walk", "big", "large", "goose", "geese", "swim", "swam", "Peru",
    "Boise", "gold", "Idaho", "William", "forty-two", "ice cream", "Jane Austen", "night", "knight", "cot", "caught",
    "typewriter", "noon", "baseball", "wet", "dry", "oak", "tree", "jack-in-the-box", "R2-D2",
    "qzxqzx", "finger", "hand", "Utah", "Chile", "stu",
]  # fmt: skip
DENSE = ["".join(letters) for size in (1, 2, 3, 4) for letters in product("abz", repeat=size)]
SPACED = ["a b", "b a", "ab z", "a-ba", "z ab", "b a b"]
MOST_CHOICES = 3000


def listed(texts):
    return "[" + ", ".join(f'"{text}"' for text in texts) + "]"


REAL_PAIRS = parse(f"x, y: {listed(REAL)}").statements[0]


def pairs_of_entries(lexicon, condition, random):
    """(an oracle, the engine's run and condition, a table in which x takes every entry and y any, its rows)."""
    query = parse(f"x, y: word; prefer {condition}")
    query = replace(query, statements=(REAL_PAIRS, query.statements[1]))
    oracle, run, (problem,) = Oracle(lexicon, query), Run(lexicon, Control(600)), problems(query)
    enter_literals(run, quoted_entries(problem))
    xs = oracle.candidates(oracle.query.statements[0].domain, "")
    rows = [{"x": x, "y": random.choice([x, *random.sample(xs, 4)])} for x in xs]
    columns = {name: np.array([run.literals[row[name].text] for row in rows]) for name in "xy"}
    return oracle, run, problem.preferences[0], Table(columns, np.zeros(len(rows), np.float32)), rows


def assert_same_values(lexicon, expression, random):
    oracle, run, lowered, table, rows = pairs_of_entries(lexicon, f"{expression} = {expression}", random)
    node, expected, lowered = oracle.query.statements[1].condition.args[0], {}, operands(lowered, "and")[0]
    for row, oracle.bindings in enumerate(rows):
        values = list(islice(oracle.values(node), MOST_CHOICES))
        if len(values) < MOST_CHOICES:
            expected[row] = set(values)
    scope, asked = scope_of(run, table), np.array(list(expected), np.intp)
    found = {row: set() for row in expected}
    for values in scope.values(lowered.args[0], asked):
        data = scope.spelled(values)
        if isinstance(data, Strings):
            assert [len(text) for text in data.tolist()] == data.lengths.tolist(), expression
        for row, value in zip(asked[values.origin].tolist(), data.tolist(), strict=True):
            found[row].add(value)
    assert found == expected, expression
    for row in random.sample(sorted(expected), min(4, len(expected))):
        assert {worked.value for worked in explainer(run, table, row).values(lowered.args[0])} == expected[row]


def explainer(run, table, row):
    """The evaluator that retraces a row's working."""
    return Plain(run, {name: Plain(run, {}).entries(table.ids(name)[[row]])[0] for name in table.columns})


def assert_same_truth(lexicon, condition, random):
    oracle, run, lowered, table, rows = pairs_of_entries(lexicon, condition, random)
    node, truth = oracle.query.statements[1].condition, holds(run, table, lowered)
    found = [True if true else False if false else None for true, false in zip(truth.true, truth.false, strict=True)]
    assert found == [oracle.holds(node) for oracle.bindings in rows], condition
    for row in random.sample(range(len(rows)), 4):
        assert explainer(run, table, row).holds(lowered) == found[row], condition


@pytest.mark.parametrize("name", TESTABLE)
def test_each_operation_agrees_with_its_plain_meaning(lexicon, name):
    random = Random(name)
    compare = assert_same_truth if OPERATIONS[name].result is Kind.TRUTH else assert_same_values
    takes_places = any(p.type in ("place", "span", "spots", "gap") for p in OPERATIONS[name].parameters)
    for _ in range(20 if takes_places else 3):
        compare(lexicon, Writer(random, "xxy").call(name, 1), random)


@pytest.mark.parametrize("seed", range(6))
def test_composed_operations_agree(lexicon, seed):
    random = Random(seed)
    for _ in range(20):
        kind = random.choice([Kind.LETTERS, Kind.LETTERS, Kind.SOUNDS, Kind.NUMBER])
        assert_same_values(lexicon, Writer(random, "xxy").value(kind, 2), random)


@pytest.mark.parametrize("seed", range(4))
def test_conditions_agree_and_unknown_stays_unknown(lexicon, seed):
    random = Random(seed)
    for _ in range(15):
        assert_same_truth(lexicon, Writer(random, "xy").condition(0), random)


@pytest.fixture
def any_plan(monkeypatch):
    """Makes the planner's estimates random, so that every way to plan a query gets run."""

    def shuffle(random):
        monkeypatch.setattr(estimates, "chance_equal", lambda *_: 10 ** random.uniform(-6, 0))
        monkeypatch.setattr(drafts, "_SMALL_POOL", random.choice([0, 3000]))
        monkeypatch.setattr(drafts, "_LARGE_POOL", drafts._SMALL_POOL)
        monkeypatch.setattr(drafts, "_OPERATOR_SECONDS", random.choice([0, 1e-6]))
        monkeypatch.setattr(planner, "_SIFT_SECONDS", random.choice([0, 1]))
        monkeypatch.setattr(planner, "_FALLBACK_SECONDS", 0)  # The oracle knows only the relations' tables.
        monkeypatch.setattr(planner, "_SLOW_SECONDS", random.choice([0, 1]))

    return shuffle


def assert_same_rows(lexicon, text, shuffle, random, alphabet=""):
    query = parse(text)
    expected = Oracle(lexicon, query).rows(alphabet)
    for _ in range(2):
        shuffle(random)
        outcome = search(query, lexicon, limit=None, explain=False)
        assert sorted(solution.terms for solution in outcome.solutions) == sorted(expected), text
        assert outcome.complete
    for solution in outcome.solutions[:3]:
        assert isinstance(solution.explained().explanation, str)
    return len(expected)


@pytest.mark.parametrize("seed", range(8))
def test_searches_agree(lexicon, any_plan, seed):
    random, rows = Random(seed), 0
    for _ in range(20):
        names = "xyz"[: random.choice([2, 2, 3])]
        size = 14 if len(names) == 2 else 7
        lines = [f"{name}: {listed(random.sample(DENSE[:60] + SPACED, size))}" for name in names]
        sides = [Writer(random, name).value(Kind.LETTERS, random.choice([0, 0, 1])) for name in names]
        sides += ['"a"'] * (random.random() < 0.3)
        random.shuffle(sides)
        relation = random.choice(["{} = {}", "{} = {}", "{} ~ {}", "contains({}, {})", "ends({}, {})", "fits({}, {})"])
        lines.append(relation.format(sides[0], " + ".join(sides[1:])))
        lines += [Writer(random, names).condition(0)] * (random.random() < 0.3)
        rows += assert_same_rows(lexicon, "\n".join([*lines, f"show {', '.join(names)}"]), any_plan, random)
    assert rows > 20


@pytest.mark.parametrize(
    "condition",
    [
        "x = p + q; y = q + p",
        'x = p + "a"; y = q + "a"; z = p + q',
        "x = p + reverse(p); y = p + q + p",
        "x = p + q; y = p + q[0]; z = q + p; p != q",
        "x = p + q; y = reverse(q) + any + p; len(p) + len(q) = 2; p <= q",
        "x = p + q; y ~ q + z",
        "let t = drop(x, any); t = y; reverse(t) = z",
        "x = insert(y, inside, z)",
        "x = insert(y, any, reverse(z))",
        "x = insert(y[1:], any, z)",
        "x = insert(y, inside, drop(z, any))",
        "x = insert(p, inside, z)",
        'x = insert(y, 2nd, [z + "a", z])',
        'starts(x + y, "aba")',
        'ends(x + p + y, "aab")',
        "x + y in /a.[bz]*a/",
        "x + y in /11b*|z*/",
        "x + y in /4:(b*&*a.)/",
        "x + y in /!a*/",
        r"x + y in /\/aab[bz]./",
        r"x + p + y in /b*\/aabbb/",
        r"x + y in /\/zz*/",
        '(x + y)[:3] = "aba"; (y + z)[-2:] = "az"',
        '(x + y)[0] = "b"; (x + y)[-1] = "z"; (y + x)[1] = "b"',
        'x + y + z ~ "aabbzz"',
        "x + y ~ z + p",
        "x - y ~ z",
        "x = any + y + vowel",
        "x[0] = consonant; x[1:] = y",
        "y ~ x - z - p",
        "x = y + z or x = reverse(y)",
        "x[1:] = y[1:] = z[1:]; x[0] < y[0]",
        "drop(x, any) = y; not drop(x, any) = z",
        "drop(x, one_of(y)) = z",
        "x = y + one_of(z)",
        "down(x, y) = z",
        'down(p, y) = x; p < "z"',
    ],
)
def test_spans_parts_and_names_agree(lexicon, any_plan, condition):
    random = Random(condition)
    used = [name for name in "xyzpq" if name in re.findall(r"\w+", condition)]
    size = 15 if len(used) <= 3 else 8 if len(used) == 4 else 7
    pool = listed(["a", "b", "aa", "ab", "ba", "aba", "bab", "bb", "baa", "aab", "abba", "z", "bz", "az", "zz"][:size])
    lines = [f"{name}: {pool if name in 'xyz' else 'letters(1..2)'}" for name in used]
    text = "\n".join([*lines, condition, f"show {', '.join(name for name in used if name in 'xyz')}"])
    assert assert_same_rows(lexicon, text, any_plan, random, "ab" if "~" not in condition else "abz")


@pytest.mark.parametrize(
    "condition",
    [
        "rhymes(x, y)",
        "homophones(x, y)",
        "sound(x) = sound(y) + any_sound",
        "sound(x + y) = sound(z)",
        "sound(x) ~ sound(y)",
        "contains(sound(x), sound(y))",
        "x[-3:] = y[-3:]; no_rhyme(x, y)",
        "spoonerize(x, y) = sound(z) + any_sound + rime(y)",
        "antonym(x) = y",
        'sound(x) = consonant_sound + vowel_sound + phones("T"); x[0] = y[0]',
        'not x = consonant + vowel + "t"; x[1] = y[1]',
    ],
)
def test_searches_by_sound_and_link_agree(lexicon, any_plan, condition):
    pool = "cot caught hot tea team base ball baseball eat meat foul soul bowl qzoul wet dry tall".split()  # noqa: SIM905
    names, pool = ("xyz", pool[:8]) if "(z)" in condition else ("xy", pool)
    text = f"{', '.join(names)}: {listed(pool)}; {condition}; show {', '.join(names)}"
    assert assert_same_rows(lexicon, text, any_plan, Random(condition))


@pytest.mark.parametrize("sign", ["=", "~"])
@pytest.mark.parametrize(
    "edit",
    [
        "drop(x, any)",
        "drop(x, some(2))",
        "insert(x, any, any)",
        "replace(x, any, any)",
        "replace(x, some(2), vowel)",
        'reverse(replace(x, any, "b")) + "a"',
        "move(x, any(1..2), any)",
        "swap(x, any, any)[1:]",
        "reverse(x, any(2..))",
        "reverse(x)",
        "double(x, any)",
        "shift(x, any, 1)",
        "shift(drop(x, any), all, 25..26)",
        "take(x, any(2..3))",
        "drop(x, any(1..9))",
    ],
)
def test_edits_keyed_from_templates_agree(lexicon, monkeypatch, edit, sign):
    monkeypatch.setattr(templates, "_FEWEST_ROWS", 2)
    monkeypatch.setattr(templates, "_FEWEST_VALUES", 0)
    monkeypatch.setattr(drafts, "_SMALL_POOL", 0)
    monkeypatch.setattr(drafts, "_LARGE_POOL", 0)
    monkeypatch.setattr(join, "_NARROW_SIEVE", 0)
    words = [*DENSE, "ab1z", "abzab", "aabbz", "bbbba", "aaaabbbbzz", "zzbbbbaaaa", "aaaabbbbz"]
    lexicon, _ = lexicon.with_entries(words, "dense words")
    query = parse(f"x: dense_words; y: dense_words; let t = {edit}; show t")
    oracle, key = Oracle(lexicon, query), str if sign == "=" else sorted
    expected = set()
    for x in words:
        oracle.bindings = {"x": x}
        made = {tuple(key(value)) for value in oracle.values(query.statements[2].value)}
        expected |= {(x, y) for y in words if tuple(key(y)) in made}
    outcome = search(parse(f"x: dense_words; y: dense_words; {edit} {sign} y; show x, y"), lexicon, None, explain=False)
    assert expected
    assert {solution.terms for solution in outcome.solutions} == expected


@pytest.mark.parametrize("condition", ["x[1:] = y[:-1]", "x[1:] ~ y + y[0]"])
def test_colliding_keys_change_nothing(lexicon, monkeypatch, condition):
    monkeypatch.setattr(join, "keys_of", lambda text, bag: np.zeros(len(text), np.uint64))
    text = f"x, y: {listed(DENSE[:50])}; {condition}; show x, y"
    assert assert_same_rows(lexicon, text, lambda _: None, None)


@pytest.mark.parametrize(
    ("lengths", "condition"),
    [
        ((2, 2), "down(p, q) = p + q"),
        ((3, 3, 3), "down(p, q, r) = p + q + r; p != r"),
        ((2, 2, 2, 2), 'r + s = down(p, q); starts(q, "a")'),
        ((2, 2, 2, 3, 3), "down(p, q, r) = s + t"),
        ((3, 3, 2, 4), "down(p, q) = r + s"),
        ((2, 2), "down(p, q) = q + p"),
        ((2, 2, 3), "down(p, q) = p + q; r = p + q[0]"),
    ],
)
def test_grids_agree(lexicon, any_plan, lengths, condition):
    random, names = Random(condition), "pqrst"[: len(lengths)]
    pools = {n: ["".join(letters) for letters in product("ab" if n > 2 else "ab1", repeat=n)] for n in (2, 3, 4)}
    pools[2] = [*pools[2][: 9 if len(names) < 4 else 5 if len(names) < 5 else 2], "AB", "b a"]
    lines = [f"{name}: {listed(pools[length])}" for name, length in zip(names, lengths, strict=True)]
    assert assert_same_rows(lexicon, "; ".join([*lines, condition, f"show {', '.join(names)}"]), any_plan, random)


@pytest.mark.parametrize(
    "step",
    [
        "replace(x, any, any) = y",
        "drop(x, any) = y",
        "insert(x, any, any) ~ y",
        "drop(x, any) = y or insert(x, last, any) = y",
        "let t = drop(x, first); starts(y, t); len(x) = len(y)",
    ],
)
def test_chains_agree(lexicon, any_plan, monkeypatch, step):
    monkeypatch.setattr(paths, "_NARROWEST", 0)
    random, found = Random(step), 0
    words = random.sample(DENSE[:42], 22)
    statements = f"x, y: {listed(words)}; {step}"
    steps = Oracle(lexicon, parse(f"{statements}; show x, y")).rows()
    for _ in range(12):
        ends = [random.choice(sorted(steps))[0], random.choice(words)][: random.choice([1, 2, 2])]
        query = parse(f"{statements}; chain(x, y, {listed(ends)[1:-1]})")
        any_plan(random)
        every, best = (search(query, lexicon, limit).solutions for limit in (None, 2))
        assert sorted(solution.terms for solution in every) == sorted(chains(steps, *ends)), query.source
        assert [solution.score for solution in best] == sorted((each.score for each in every), reverse=True)[:2]
        found += len(every)
    assert found


def test_the_oracle_loads_nothing_of_the_engine():
    code = "import sys, oracle; sys.exit(any('wordlathe.engine' in name for name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[1]).returncode == 0
