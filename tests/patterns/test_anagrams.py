"""Anagrams of one word and of many."""

import random
import re
from collections import Counter

import pytest
from commandline import run

from wordlathe.cli import terminal
from wordlathe.engine.anagrams import phrases
from wordlathe.errors import InputError
from wordlathe.solver.anagram import anagram
from wordlathe.solver.jobs import Options

_draw = random.Random(2)
WORDS = sorted({"".join(_draw.choices("aabcde", k=_draw.randint(1, 5))) for _ in range(70)} - set("bcd"))


def listed(folder, words):
    path = folder / "words.txt"
    path.write_text("\n".join(words), encoding="utf-8")
    return path


def sets(result):
    return sorted(tuple(sorted(row.terms)) for row in result)


def every_set(words, tiles, blanks, most):
    """By trying each word in turn."""
    if not tiles and not blanks:
        yield ()
        return
    for at, word in enumerate(words if most else ()):
        if (lacking := (Counter(word) - tiles).total()) <= blanks:
            rests = every_set(words[at:], tiles - Counter(word), blanks - lacking, most - 1)
            yield from ((word, *rest) for rest in rests)


@pytest.mark.parametrize("seed", range(30))
def test_every_set_of_words_is_found_once(tmp_path, seed):
    draw = random.Random(seed)
    letters, blanks = "".join(draw.choices("aabcde", k=draw.randint(3, 8))), draw.choice([0, 0, 1, 2])
    shortest, most, choice = draw.choice([1, 1, 2, 3]), draw.choice([None, 1, 2, 3]), draw.choice(["", "", "be"])
    words = [word for word in WORDS if len(word) >= shortest]
    bags = [Counter(letters + extra) for extra in choice or [""]]
    expected = {found for bag in bags for found in every_set(words, bag, blanks, most or 99)}
    text = letters + "?" * blanks + f"[{choice}]" * bool(choice)
    found = anagram(text, Options(limit=None, word_list=listed(tmp_path, WORDS)), min_length=shortest, max_words=most)
    assert sets(found) == sorted(expected)
    assert found.complete


def test_a_narrow_search_widens_until_it_is_exhaustive(tmp_path, monkeypatch):
    options = Options(limit=None, word_list=listed(tmp_path, WORDS))
    expected = sets(anagram("aaabbcdde", options))
    monkeypatch.setattr(phrases, "_WIDTHS", (1, 1000))
    assert sets(anagram("aaabbcdde", options)) == expected
    monkeypatch.setattr(phrases, "_WIDTHS", (2,))
    cut = anagram("aaabbcdde", options)
    assert (cut.complete, cut.stopped) == (False, "memory")
    assert set(sets(cut)) < set(expected)


def test_a_blank_and_a_choice_never_lend_each_other_a_letter(tmp_path):
    words = listed(tmp_path, ["assembly", "flambees", "blameses"])
    assert sorted(run("anagram", "blsaem?[ef]", "--list", words, "--all", "--json").terms) == [
        ["blameses"],
        ["flambees"],
    ]
    assert sorted(run("match", "/blsaem.[ef]", "--list", words, "--json").terms) == [["blameses"], ["flambees"]]


def test_words_can_be_required_or_ruled_out(tmp_path):
    options = Options(limit=None, word_list=listed(tmp_path, ["dirty", "room", "moor", "dormitory"]))
    assert sets(anagram("Dormitory!", options, exclude=["Moor"])) == [("dirty", "room"), ("dormitory",)]
    assert sets(anagram("dormitory", options, include=["Moro"])) == [("Moro", "dirty")]
    assert sets(anagram("dormitory", options, include=["dirty", "room"])) == [("dirty", "room")]
    assert sets(anagram("dormitory", options, include=["room"], max_words=1)) == []


def test_blanks_are_explained(tmp_path):
    (row,) = anagram("c?f?", Options(limit=None, word_list=listed(tmp_path, ["café"])))
    assert (row.terms, row.explanation) == (("café",), "with A, E")


def test_parts_come_from_their_categories(lexicon):
    assert sets(anagram("pomegrana", Options(limit=1), parts=["fruit", "fruit"])) == [("mango", "pear")]
    pets = Options(limit=None, categories={"my pets": ["cat", "dog"]})
    found = sets(anagram("dogcat", pets, parts=["my pets"], max_words=2))
    assert {("act", "dog"), ("cat", "dog"), ("cat", "god")} <= set(found)
    assert len(set(found)) == len(found)
    assert all({"cat", "dog"} & set(words) for words in found)


def test_natural_phrases_come_first_in_their_best_order(lexicon):
    assert ("dirty", "room") in [row.terms for row in anagram("dormitory", Options(limit=3))]
    found = anagram("set train", Options(limit=50))
    assert [" ".join(row.terms) for row in found].count("train set") == 1
    assert not found.complete


def test_the_longest_input_gives_true_anagrams(lexicon):
    letters = "".join(random.Random(0).choices("eeetttaaooiinnsshrdlcumwfgypb", k=60))
    found = anagram(letters, Options(limit=5))
    assert [sorted(filter(str.isalpha, "".join(row.terms).lower())) for row in found] == [sorted(letters)] * 5


@pytest.mark.parametrize(
    ("letters", "settings", "advice"),
    [
        ("a" * 61, {}, "limit is 60"),
        ("!!", {}, "no letters"),
        ("ab*", {}, "blank"),
        ("ab[z-a]", {}, r"\[a-z\]"),
        ("[a-z]" * 5, {}, "too many choices"),
        ("cat", {"include": ["dog"]}, "cannot spell"),
        ("cat", {"max_words": 0}, "1 or more"),
        ("cat", {"min_length": "3"}, "whole number"),
        ("cat", {"parts": ["fruit", "fruit"], "max_words": 1}, "more than the most words"),
    ],
)
def test_a_mistake_is_named(letters, settings, advice):
    with pytest.raises(InputError, match=advice):
        anagram(letters, Options(), **settings)


def test_a_dot_that_was_meant_as_a_blank_gets_a_note(tmp_path):
    options = Options(limit=None, word_list=listed(tmp_path, ["eat", "seat"]))
    assert "Write ? for a blank" in anagram("tea.", options).notes[0]
    assert not anagram("T. ea", options).notes


@pytest.mark.parametrize("limit", [20, None])
def test_keeping_or_respacing_the_given_words_ranks_below_rearranging(tmp_path, lexicon, limit):
    options = Options(limit=limit, word_list=listed(tmp_path, ["dormitory", "dorm", "itory", "dirty", "room"]))
    found = [set(row.terms) for row in anagram("dormitory", options)]
    assert found == [{"dirty", "room"}, {"dormitory"}, {"dorm", "itory"}]


@pytest.mark.parametrize("form", [(), ("--json",)])
@pytest.mark.parametrize("words", ["", "dormitory;9\nroom;50.5\ndirty\ndry;3\nrot;1\nmoi;2\ntrïo;7\ndory\nrim;1\nto\n"])
def test_a_long_list_is_written_as_a_short_one_would_be(lexicon, tmp_path, monkeypatch, words, form):
    (tmp_path / "words.dict").write_text(words, encoding="utf-8")
    arguments = ["dormitory", "--list", tmp_path / "words.dict"] if words else ["astronomer", "--limit", 1100]
    outputs = []
    for most in (1, 10_000):
        monkeypatch.setattr(terminal, "MOST_STYLED_ROWS", most)
        outputs.append(re.sub(r'"search_ms": [\d.]+', "", run("anagram", *arguments, *form).out))
    assert outputs[0] == outputs[1] and "room" in outputs[0]
