import re
from itertools import pairwise
from pathlib import Path
from textwrap import dedent

import pytest
from commandline import run

import wordlathe
from wordlathe.folding import fold

pytestmark = pytest.mark.usefixtures("lexicon")
PAGE = (Path(__file__).parents[2] / "docs/games.md").read_text(encoding="utf-8")


def columns(rows):
    return ["".join(letters) for letters in zip(*map(fold, rows), strict=True)]


def test_ladders_come_shortest_first_and_change_one_letter_a_step():
    ladders = [solution.terms for solution in wordlathe.ladder("COLD", "WARM", limit=30)]
    assert [len(terms) for terms in ladders] == sorted(map(len, ladders))
    assert (len(ladders[0]), len(ladders[-1])) == (5, 6) and "cord" in ladders[0]
    assert all(sum(map(str.__ne__, fold(a), fold(b))) == 1 for terms in ladders for a, b in pairwise(terms))


def test_a_ladder_with_no_end_goes_as_far_as_it_can():
    assert list(map(len, wordlathe.ladder("startling", steps=["drop"])[0].terms)) == list(range(9, 0, -1))


def test_the_ends_need_be_no_words_and_may_differ_in_length():
    terms = wordlathe.ladder("cxt", "coatq")[0].terms
    assert (terms[0], terms[2:]) == ("cxt", ("coat", "coatq"))


def test_a_ladder_keeps_to_a_list_and_says_when_there_is_none(tmp_path):
    (tmp_path / "words.txt").write_text("cat\ncit\ndit\ndig\ndog\nemu\n")
    assert run("ladder", "cat", "dog", "--list", tmp_path / "words.txt", "--json").terms == [
        ["cat", "cit", "dit", "dig", "dog"]
    ]
    ran = run("ladder", "cat", "emu", "--list", tmp_path / "words.txt")
    assert ran.status == 1 and "EMU is not among the 4 reached from CAT" in ran.err


def test_a_square_reads_the_same_both_ways():
    squares = [solution.terms for solution in wordlathe.square("heart", "?", "??u??")]
    assert squares and all(columns(rows) == list(map(fold, rows)) for rows in squares)
    assert {(rows[0], fold(rows[2])[2]) for rows in squares} == {("heart", "u")}


def test_the_best_squares_are_the_best_of_all():
    best, every = (wordlathe.square("quiz", limit=limit) for limit in (5, None))
    assert [row.score for row in best] == pytest.approx([row.score for row in every][:5], abs=2e-3)


def test_a_grid_has_different_words_and_rows_from_categories():
    grids = wordlathe.square(size=4, height=3, row_categories=["?", "zz"], categories={"zz": ["oboe"]})
    assert grids
    for terms in (grid.terms for grid in grids):
        assert columns(terms[:3]) == list(map(fold, terms[3:])) and len(set(terms)) == 7 and terms[1] == "oboe"


def test_squares_are_drawn_and_their_query_gives_the_same():
    assert run("square", "heart", "ember", "abuse", "resin", "trend").out.splitlines()[1] == "E M B E R"
    query = run("square", "cat", "--double", "--as-query").out
    assert run("query", query, "--json").terms == run("square", "cat", "--double", "--json").terms


@pytest.mark.parametrize("query", re.findall(r"In a query.*\n\n((?:    .*\n)+)", PAGE))
def test_the_queries_of_the_page_have_results(query):
    assert wordlathe.query(dedent(query), limit=1)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["square"], "Give a size"),
        (["square", "cat", "bird"], "agree in length"),
        (["square", "--size", "11"], "limit is 10"),
        (["square", "at", "to", "on"], "has 2 rows"),
        (["ladder", "c?t", "dog"], "no blanks"),
        (["ladder", "cat", "bird", "--step", "change"], "include add"),
        (["query", 'a: word; b: word; a ~ b; chain(a, b, "cat")'], "declared together"),
        (["query", 'a, b: word; a ~ b and chain(a, b, "cat")'], "of its own"),
        (["query", 'a, b: word; a ~ b; longest b; chain(a, b, "cat")'], "only conditions"),
        (["match", "a(3,3)b"], "enumeration"),
    ],
)
def test_a_mistake_is_named(arguments, named):
    ran = run(*arguments)
    assert ran.status == 2 and named in ran.err


def test_an_enumeration_gives_the_lengths_of_the_words():
    for result in (wordlathe.match("h* (3,4)"), wordlathe.query('a: composed(3, 4); a ~ "hotdogs"')):
        assert {tuple(len(fold(word)) for word in re.split("[ -]", row.terms[0])) for row in result} == {(3, 4)}


def test_borders_go_both_ways_and_do_not_fall_back_on_relatedness():
    rows = wordlathe.query("a, b: place; borders(a, b); show a, b", limit=None)
    pairs = {tuple(map(fold, row.terms)) for row in rows}
    assert pairs == {(b, a) for a, b in pairs} > {("ohio", "indiana"), ("usa", "canada")}
    assert not wordlathe.query('borders("Utah", "New Mexico")')


def test_a_blank_tile_is_worth_nothing():
    assert wordlathe.query('tile_value("fuzz", "zulf") = 15')
