"""The signs that an answer is the intended one."""

import pytest

from wordlathe import engine
from wordlathe.language.parser import parse
from wordlathe.solver.aptness import aptness
from wordlathe.solver.usage import Usage


@pytest.mark.parametrize(
    ("step", "letters", "is_half"),
    [
        ("a ~ b", 10, False),
        ("last_name(a) ~ b", 6, True),
        ("word(a, first) + word(a, last) ~ b", 10, False),
        ("initials(a) = b", 2, False),
        ("rhymes(b, a)", 3, False),
        ("a ~ b + x; len(first_name(a)) = 4", 10, False),
    ],
)
def test_only_the_letters_that_a_step_uses_count_against_chance(step, letters, is_half):
    usage = Usage(parse(f"a: writer; b: word; x: letter; {step}"))
    assert usage.fewest_letters({"a": "Jane Austen", "b": "unseasonable", "x": "q"}) == letters
    assert usage.is_half == is_half


def test_a_rare_word_is_excused_only_where_its_clue_is_sure_of_it(lexicon):
    def signs(clue):
        query = parse(f'a: word means "{clue}"; a = "etui"')
        return aptness(query, engine.search(query, lexicon, 1).solutions, lexicon)[0]

    sure, stray = signs("needle case"), signs("kind of whale")
    assert sure["fame"] == stray["fame"] < 0
    assert (sure["excused"], stray["excused"]) == (pytest.approx(-sure["fame"]), 0)
