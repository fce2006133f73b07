from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from random_queries import Writer

from wordlathe.errors import InputError, QueryError
from wordlathe.language import tree
from wordlathe.language.parser import parse
from wordlathe.language.printer import print_query, quoted
from wordlathe.language.reference import examples

WRITTEN = sorted((Path(__file__).parents[2] / "benchmarks" / "queries").glob("*.wl"))


def assert_prints_back(text):
    query = parse(text)
    assert parse(print_query(query)) == query, text


def test_examples_and_written_queries_print_back_to_the_same_tree():
    assert len(WRITTEN) > 100
    for text in [*examples(), *(path.read_text(encoding="utf-8") for path in WRITTEN)]:
        assert_prints_back(text)


def test_random_queries_print_back_to_the_same_tree():
    random = Random(1)
    for _ in range(400):
        assert_prints_back(f"x, y: word; {Writer(random, 'xy').condition(2)}")


@pytest.mark.parametrize(
    "text",
    [
        'x: !(fruit | "body part"(2..3, 4..)) & ((name & /a*/) | ["a", b]) means "a \\"clue\\""',
        "x: word; x + (x + x) - (x - x) + x = (x + x)[1:][0]",
        "x: word; len(x) * (2 + 1) * (2 * 2) - -1 = 4",
        "x: word; (x = x and x ~ x) and (x = x or (x = x or not not x in name))",
        'x: "in" | "two_parts"; show x; prefer x not in name; shortest x',
    ],
)
def test_brackets_and_quotes_survive_printing(text):
    assert_prints_back(text)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(st.characters(exclude_characters="\n"), max_size=20))
def test_any_text_can_be_quoted(text):
    assert parse(f"x: word means {quoted(text)}").statements[0].clue == text


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*":,;=~+-()[]|x1\n", "word", '"a"', "/a/", "2nd", "..", "any", "drop", "in", "not"])))
def test_any_jumble_is_a_query_or_a_clear_error(tokens):
    try:
        assert isinstance(parse("x: word; " + " ".join(tokens)), tree.Query)
    except QueryError as error:
        assert error.offset is not None


def test_layout_does_not_matter():
    tidy = parse('a: ["x", "y"]\nb: word\nb = a + a')
    assert parse("\ufeff# Note\r\n\r\na: [“x”,\r\n  y,]  # two\r\nb:word;;b == a+a;\r\n") == tidy


@pytest.mark.parametrize(
    ("text", "line", "column", "fix"),
    [
        ("a: body part", 1, 9, '"body part"'),
        ("a: word\ndrop(a, any = a", 2, 13, "closing ')'"),
        ("a: word\nb ~ a", 2, 1, "'b' is not a variable"),
        ("a: word; revers(a) = a", 1, 10, "Did you mean reverse"),
        ("a: word; drop(a, 3) = a", 1, 18, "1st, 2nd, 3rd"),
        ("a: word; drop(a) = a", 1, 10, "drop(x, place)"),
        ("a: word; a = sound(a)", 1, 14, "sound(...)"),
        ("a: word; a = 'x'", 1, 14, "double quotes"),
        ('a: word; a = "x', 1, 14, "never closed"),
        ("a: word(5-7)", 1, 10, "5..7"),
        ("a: word; a = /x/", 1, 14, "x in /c.t/"),
        ("a: word; a ~", 1, 13, "ends too soon"),
        ("a: word; reverse(a)", 1, 10, "not a condition"),
        ("a: word; a: name", 1, 10, "declared twice"),
        ("last: word", 1, 1, "word of the language"),
        ('a: word; not related(a, "x")', 1, 14, "statement of its own"),
        ('a: word; sound(a) = phones("QQ")', 1, 28, "not a phoneme"),
        ("a: word; a[::0] = a", 1, 10, "step"),
        ("a: word; len(a) = 12345678901", 1, 19, "9 digits"),
        ("a: word; a = a && a ~ a", 1, 16, "`and`"),
        ("a: word; LEN(a) = 4", 1, 10, "Did you mean len?"),
        ('a: word; contains(a, "-")', 1, 22, "hyphens(x)"),
        ('a: word; a ~ "c?t"', 1, 14, '"c" + any + "t"'),
        ('a: word; a = "?AT"', 1, 14, "/.at/"),
        ('a: word; a ~ "ca??"', 1, 14, '"ca" + any + any'),
        ('a: word; a = "un*"', 1, 14, "x in /un*/"),
        ('a: ["cat", "d?g"]', 1, 12, "/d.g/"),
        ("a: word; phone(a) = 228", 1, 21, '"228"'),
        ('a: word; a[1..3] = "x"', 1, 13, "x[1:3]"),
        ("a: word; len(a) = 3..5", 1, 20, "3 <= len(x) <= 5"),
        ("a: word; len(a) in 3..5", 1, 20, "3 <= len(x) <= 5"),
        ("a: word; drop(a, 5th..2nd) = a", 1, 18, "backward"),
    ],
)
def test_an_error_points_at_the_spot_and_suggests_a_fix(text, line, column, fix):
    with pytest.raises(QueryError) as raised:
        parse(text)
    assert (raised.value.line, raised.value.column) == (line, column)
    assert fix in str(raised.value)
    assert str(raised.value).endswith("^")


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a: word" + " " * 10_000, "10,000"),
        ("a: word; a = " + "reverse(" * 40 + "a" + ")" * 40, "32"),
        ("a: word; " + "not " * 2000 + "a = a", "32"),
        ("a: word; a = a" + "[1:]" * 2000, "32"),
        ("a: word; a = a" + " - a" * 2000, "32"),
        ("a: " + "!" * 5000 + "word", "32"),
        (", ".join(f"v{n}" for n in range(27)) + ": word", "26"),
    ],
    ids=range(7),
)
def test_a_query_past_a_limit_is_refused_by_name(text, limit):
    with pytest.raises(InputError, match=f"limit is {limit}"):
        parse(text)
