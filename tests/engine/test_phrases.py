"""Composed phrases, compounds and apt anagrams."""

import pytest
from lookups import ids_of, standing

import wordlathe
from wordlathe.engine import estimate, search
from wordlathe.language.parser import parse


@pytest.fixture
def run(lexicon):
    return lambda text, limit=20: search(parse(text), lexicon, limit).solutions


@pytest.mark.parametrize(
    ("conditions", "word"),
    [
        ('natural("fire", a); natural("work", a); natural("birth", a)', "place"),
        ('natural(a, "ball"); natural(a, "print"); natural(a, "step")', "foot"),
        ('natural("ice", a); natural("sour", a); natural(a, "cheese")', "cream"),
    ],
)
def test_closed_compounds_and_phrases_both_find_the_shared_word(run, conditions, word):
    assert run(f"a: word; {conditions}")[0].terms == (word,)


def test_words_that_only_happen_to_spell_another_are_no_compound(lexicon):
    def odds(text, closed):
        return lexicon.meanings.naturalness([ids_of(lexicon, word) for word in text.split()], closed)[0]

    assert odds("fire place", True) > -0.5 > -2 > max(odds("car pet", True), odds("star red", True))
    assert odds("birth stone", False) < odds("birth stone", True)


def test_a_composed_phrase_may_hold_a_name_at_a_cost(lexicon, run):
    assert run('p: composed(2); p = "visitparis"')[0].terms == ("visit Paris",)
    assert standing(lexicon, "composable", "Paris") < standing(lexicon, "composable", "park") - 2


@pytest.mark.parametrize(("domain", "term"), [("word", "bandage"), ("composed(2)", "bank run")])
def test_blanks_after_something_known_are_not_listed(lexicon, run, domain, term):
    query = f'a: {domain}; a = synonym("prohibit") + any(4)'
    assert estimate(parse(query), lexicon) < 3
    assert term in [each.terms[0] for each in run(query, 50)]


def test_blanks_at_either_end_are_letters(run):
    entries = '["Apollo 13", "Apollonia", "Apollo 133", "napoleon"]'
    assert [each.terms for each in run(f'a: {entries}; a = "apollo" + any(3)')] == [("Apollonia",)]
    assert [each.terms for each in run(f'a: {entries}; a = any(1) + "apol" + any(3)')] == [("napoleon",)]
    assert ("stray cat",) in [each.terms for each in run('p: composed(2); p = any(4) + "ycat"', 200)]


def test_a_link_costs_its_weight_once(run):
    (listed,) = run('a: ["bandage"]; a[:-4] = synonym("prohibit")')
    (joined,) = (each for each in run('a: entry; a[:-4] = synonym("prohibit")', None) if each.terms[0] == "bandage")
    assert joined.score == pytest.approx(listed.score, abs=0.01)


@pytest.mark.parametrize(("source", "apt"), [("eleven plus two", "twelve plus one"), ("astronomer", "moon starer")])
def test_an_anagram_that_speaks_of_its_source_ranks_high(lexicon, source, apt):
    assert sorted(apt.split()) in [sorted(row.terms) for row in wordlathe.anagram(source)]
