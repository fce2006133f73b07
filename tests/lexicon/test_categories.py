"""Descriptions resolve to weighted members."""

import subprocess
import sys

import numpy as np
import pytest

from wordlathe.errors import InputError
from wordlathe.lexicon import categories


def scores(lexicon, description):
    """Each member's whole score, by display form."""
    members = categories.resolve(lexicon, description)
    return dict(zip(lexicon.texts(members.ids), members.weights + lexicon.column("fame", members.ids), strict=True))


# description | good members | entries that are absent, or well below all of those
CASES = """
famous actress of the past | Bette Davis; Audrey Hepburn | Meryl Streep; Clark Gable
well-known U.S. city | Chicago; Boston | Madrid; Ohio
major French city | Paris; Marseille | Chicago; Berlin
city in Ohio or Iowa | Cleveland; Des Moines | Chicago; Berlin
make of car | Ford; Toyota | sedan
part of the human body | elbow; liver | piston
something you might find in a kitchen | spatula; oven | saddle
kind of dog | poodle; beagle | tabby
country in Europe | Spain; Poland | Peru; Paris
Middle Eastern country | Iran; Jordan | Spain; China
Midwestern state | Ohio; Iowa | Oregon
European capital | Rome; Oslo | Tokyo; Milan
female singer | Dolly Parton; Aretha Franklin | Frank Sinatra
male or female singer | Dolly Parton; Frank Sinatra | Isaac Newton
living American | Tom Hanks | Abraham Lincoln; Paul McCartney
famous woman | Marie Curie | Albert Einstein
French painter or sculptor | Claude Monet; Auguste Rodin | Michelangelo; Andy Warhol
brand of cereal | Cheerios | Toyota; oat
classic TV show | I Love Lucy | Casablanca
fruit | apple; mango | acorn; result
animal | dog; eagle | man; teacher; Neanderthal man
bird or fish | robin; trout | tiger
kind of musician | drummer; pianist | Elvis Presley
famous musician | Elvis Presley | drummer
musician | Elvis Presley; drummer | plumber
part of a truck | bumper; brake | elbow
kind of bridge | drawbridge; suspension bridge | Brooklyn Bridge
type of chair | armchair; rocking chair | professor; table
unit of time | hour; decade | inch
name of a famous movie | Casablanca; The Godfather; Godfather | Seinfeld
one of the planets | Mars; Venus | Vesta; outer planet
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_a_description_favours_its_members(lexicon, case):
    description, good, bad = case.split(" | ")
    found = scores(lexicon, description)
    worst_good = min(found[text] for text in good.split("; "))
    assert worst_good > -3
    assert all(found.get(text, -99) < worst_good - 1 for text in bad.split("; "))


@pytest.mark.parametrize(
    ("one", "other"),
    [("make of car", "car make"), ("famous U.S. city", "city in the United States"), ("film title", "movie")],
)
def test_wordings_of_one_category_agree(lexicon, one, other):
    assert scores(lexicon, one) == scores(lexicon, other)


def test_a_surname_costs_more_than_the_whole_name_and_keeps_its_traits(lexicon):
    found = scores(lexicon, "female singer")
    assert found["Dolly Parton"] > found["Parton"]
    assert "Springsteen" not in found


def test_plurals_lead_only_when_they_are_asked_for(lexicon):
    def weight(description, text):
        members = categories.resolve(lexicon, description)
        return members.weights[lexicon.texts(members.ids).index(text)]

    assert weight("fruit", "apple") > weight("fruit", "apples") + 1
    assert weight("fruits", "apples") > weight("fruits", "apple")


def test_a_closed_set_takes_nothing_from_wordnet(lexicon):
    assert len(categories.resolve(lexicon, "U.S. state")) == 50


def test_other_modifiers_weight_by_meaning(lexicon):
    plain, striped = scores(lexicon, "mammal"), scores(lexicon, "striped mammal")
    assert plain.keys() == striped.keys()
    assert striped["zebra"] - striped["whale"] > plain["zebra"] - plain["whale"] + 0.5


@pytest.mark.parametrize("description", ["fruits", "musician", "small animal", "thing in a lighthouse", "city in Ohio"])
def test_members_ascend_and_no_weight_is_above_zero(lexicon, description):
    members = categories.resolve(lexicon, description)
    assert (np.diff(members.ids) > 0).all()
    assert (members.weights <= 0).all()


def test_describe_says_what_was_understood(lexicon):
    actresses = categories.describe(lexicon, "two famous French actresses")
    assert (actresses.name, actresses.people, actresses.plural, actresses.leftover) == ("actress", True, True, ())
    mammal = categories.describe(lexicon, "wild mammal")
    assert (mammal.name, mammal.people, mammal.leftover) == ("mammal", False, ("wild",))
    assert (
        actresses.confidence > mammal.confidence > categories.describe(lexicon, "something in a lighthouse").confidence
    )
    assert not categories.describe(lexicon, "kind of musician").people


@pytest.mark.parametrize(
    "text",
    [
        "",
        "the",
        "or",
        "of or of",
        "xyzzy",
        "日本",
        pytest.param("\ud800", id="surrogate"),
        pytest.param("bird or " * 2000, id="long"),
    ],
)
def test_nonsense_is_no_category(lexicon, text):
    assert categories.describe(lexicon, text) is None
    with pytest.raises(InputError, match="no category"):
        categories.resolve(lexicon, text)


def test_describe_never_raises(lexicon):
    words = [
        "kind",
        "part",
        "name",
        "of",
        "or",
        "in",
        "the",
        "famous",
        "thing",
        "someone",
        "person",
        "French",
        "city",
        "living",
        "bird",
        "birds",
        "to",
        "who",
    ]
    random = np.random.default_rng(0)
    for size in random.integers(1, 8, 1500):
        found = categories.describe(lexicon, " ".join(random.choice(words, size)))
        assert found is None or 0 < found.confidence <= 1


def test_an_unknown_category_names_near_ones(lexicon):
    with pytest.raises(InputError, match="Did you mean vegetable"):
        categories.resolve(lexicon, "vegtable")


def test_search_puts_the_named_category_first(lexicon):
    names = [info.name for info in categories.search(lexicon, "fruit")]
    assert names[0] == "fruit"
    assert "citrus fruit" in names


def test_an_entry_knows_its_lists_from_narrow_to_wide(lexicon):
    members = categories.resolve(lexicon, "dog breed")
    names = categories.of_entry(lexicon, members.ids[lexicon.texts(members.ids).index("poodle")])
    assert names.index("dog breed") < names.index("animal")


def test_a_plain_category_loads_no_meanings(fresh_home):
    script = (
        "import sys; from wordlathe.building.cache import open_lexicon; open_lexicon().category('female singer');"
        "print([name for name in sys.modules if 'meanings' in name or 'tokenizers' in name])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "[]\n"


def test_a_list_of_kinds_takes_no_named_people_from_wordnet(lexicon):
    occupations = scores(lexicon, "occupation")
    assert "marshal" in occupations and "Michel Ney" not in occupations
