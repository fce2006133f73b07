"""What counts as sounding alike, and in what order."""

import pytest

from wordlathe.engine import search
from wordlathe.language.parser import parse


@pytest.fixture
def found(lexicon):
    return lambda text, limit=20: [each.terms[0] for each in search(parse(text), lexicon, limit).solutions]


def test_a_rhyme_is_not_the_word_again(found):
    assert found('a: ["orange", "red-orange", "blood orange"]; rhymes(a, "orange")') == []
    assert found('a: ["cat", "fat cat", "gnat"]; rhymes(a, "cat")') == ["gnat"]
    assert found('a: ["fat cat"]; no_rhyme(a, "cat")') == []


def test_a_word_that_only_adds_syllables_ranks_below_a_true_rhyme(found):
    assert found('a: ["unhappy", "sappy"]; rhymes(a, "happy")') == ["sappy", "unhappy"]
    assert found('a: ["plot", "allot"]; rhymes(a, "lot")') == ["plot", "allot"]


def test_near_rhymes_come_after_perfect_ones_and_the_closer_first(found):
    query = 'a: ["table", "side", "line", "crime", "times", "time"]; near_rhymes(a, "time")'
    assert found(query) == ["crime", "line", "side", "times"]


@pytest.mark.parametrize(
    ("word", "near"), [("orange", "storage"), ("month", "once"), ("purple", "circle"), ("silver", "filter")]
)
def test_words_with_no_rhyme_have_near_ones(found, word, near):
    assert near in found(f'a: word; near_rhymes(a, "{word}")')


@pytest.mark.parametrize(
    ("a", "b", "alike"),
    [
        ("Belize", "bellies", False),
        ("window", "windy", False),
        ("insight", "incite", True),
        ("tulips", "two lips", True),
        ("tulips", "two loops", False),
        ("affect", "effect", True),
    ],
)
def test_stress_and_stressed_vowels_count(found, a, b, alike):
    for condition in (f'homophones(a, "{b}")', f'sound(a) = sound("{b}")'):
        assert found(f'a: ["{a}"]; {condition}') == [a] * alike
    assert alike or found(f'a: ["{a}"]; not homophones(a, "{b}")') == [a]


def test_a_guess_is_marked_ranks_lower_and_never_settles_a_denial(lexicon, found):
    known, guessed = search(parse('a: ["zorp", "warp"]; rhymes(a, "thorp")'), lexicon, 2).solutions
    assert (known.terms, guessed.terms) == (("warp",), ("zorp",))
    assert "ZORP /Z AO1 R P/ (guessed)" in guessed.explanation and "guessed" not in known.explanation
    assert (
        found('a: ["zorp", "warp"]; no_rhyme(a, "cat")')
        == found('a: ["zorp", "warp"]; not rhymes(a, "cat")')
        == ["warp"]
    )
