import json

import pytest

import wordlathe
from wordlathe.cli import main
from wordlathe.engine.results import Outcome
from wordlathe.errors import InputError
from wordlathe.language.parser import parse
from wordlathe.solver.common.finding import Finder
from wordlathe.solver.common.table import JOINTS, STEPS, traits_for

pytestmark = pytest.mark.usefixtures("lexicon")


def test_every_property_is_a_sound_query():
    conditions = [each.condition for each in (*traits_for(['ba"nana', "cabana"]), *STEPS, *JOINTS)]
    assert all(parse(f"w, x, y: word\n{condition}").statements for condition in conditions)


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("scatter mother coward pigment", "Each hides an animal"),
        ("fire work birth market", "Each can come before PLACE"),
        ("almost biopsy chintz table floors", "Each but TABLE has its letters in alphabetical order"),
    ],
)
def test_the_property_comes_first(words, name):
    assert wordlathe.common(words.split(), limit=1)[0].name == name


def test_several_repeated_letters_are_not_one_letter_repeated():
    names = [found.name for found in wordlathe.common(["church", "edited", "decade"])]
    assert "Each starts and ends with the same two letters" in names
    assert not any("one letter" in name and "times" in name for name in names)


def test_the_command_shows_the_working_and_more_words_that_its_query_finds(capsys):
    assert main(["common", "chain, pure, rain, serial", "--json", "--limit", "1"]) == 0
    [found] = json.loads(capsys.readouterr().out)["results"]
    assert found["terms"] == ["China", "Peru", "Iran", "Israel"]
    assert found["explanation"].startswith("Each is an anagram of a country: CHAIN (China), PURE (Peru)")
    assert found["more"]
    assert set(found["more"]) <= {row.terms[0] for row in wordlathe.query(found["query"] + "\nshow w", limit=None)}


@pytest.mark.parametrize("words", [[], ["cat"], ["cat", "CAT"], ["cat", "x" * 61], list(map(str, range(31)))])
def test_too_few_too_many_or_too_long_is_refused(words):
    with pytest.raises(InputError):
        wordlathe.common(words)


def test_running_out_of_time_is_said():
    result = wordlathe.common(["chain", "pure", "rain"], timeout=0.01)
    assert (result.stopped, result.complete) == ("timeout", False)


def test_a_property_whose_chance_was_not_measured_is_not_taken_for_rare(monkeypatch):
    words, search = ["chain", "pure", "rain", "serial"], Finder.search
    whole = wordlathe.common(words, limit=1)[0].score

    def cut_short(self, given, *rest):
        return Outcome([], False, "timeout") if len(given) > 100 else search(self, given, *rest)

    monkeypatch.setattr(Finder, "search", cut_short)
    assert all(each.score < whole for each in wordlathe.common(words, limit=1))
