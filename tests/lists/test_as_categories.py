"""A saved list is at once a category, can extend or edit a built-in one, and changes no other search."""

import subprocess
import sys

import pytest

from wordlathe import phonemes
from wordlathe.building.cache import open_lexicon
from wordlathe.errors import InputError
from wordlathe.lexicon import categories
from wordlathe.lists import shelf
from wordlathe.lists.wordlist import open_word_list
from wordlathe.solver import lists
from wordlathe.solver.jobs import Options, lexicon_for, run_query
from wordlathe.solver.solve import solve

pytestmark = pytest.mark.usefixtures("fresh_home")


def members(description, **options):
    lexicon = lexicon_for(Options(**options))
    return set(lexicon.texts(lexicon.category(description).ids))


def answers(query, **options):
    return [solution.terms for solution in run_query(query, Options(**options)).solutions]


@pytest.mark.parametrize(
    ("name", "description"),
    [
        ("zorblats", "zorblat"),
        ("zorblat", "two zorblats"),
        ("moon-zorblats", "moon_zorblat"),
        ("zorblats", "a well-known kind of zorblat"),
        ("zorblats of Ohio", "Ohio zorblat"),
        ("my birds", "my birds"),
        ("mine", "mine"),
        ("words", "words"),
        ("this or that", "this or that"),
    ],
)
def test_a_list_answers_to_its_name_in_any_wording(name, description):
    lists.import_bytes(name, b"flib\nblif\n")
    assert members(description) == {"flib", "blif"}
    found = categories.describe(lexicon_for(Options()), description)
    assert (found.name, found.confidence, found.size) == (name, 1, 2)


def test_a_list_serves_queries_unions_and_suggestions():
    lists.import_bytes("zorblats", b"flib;60\nblif;20\nnomel;50\n")
    assert answers("a: zorblat; reverse(a) in fruit") == [("nomel", "lemon")]
    assert answers("a: fruit; reverse(a) in zorblat") == [("lemon", "nomel")]
    assert answers("a: zorblat") == [("flib",), ("nomel",), ("blif",)]
    assert members("zorblat", min_score=50) == {"flib", "nomel"}
    assert members("zorblat or fruit") == members("zorblat") | members("fruit")
    assert categories.search(lexicon_for(Options()), "zorb")[0].name == "zorblats"
    with pytest.raises(InputError, match="Did you mean zorblats"):
        members("zorblot")


def test_a_list_serves_english_puzzles():
    lists.import_bytes("zorblats", b"flib\nnomel\n")
    result = solve("Name a zorblat. Read it backward to name a fruit.", Options())
    assert result.solutions[0].terms == ("nomel", "lemon")


def test_a_list_with_a_built_in_name_extends_it_and_what_is_above_it():
    birds, animals = members("bird"), members("animal")
    lists.import_bytes("birds", b"ROBIN\nflibbird\n")
    assert members("bird") == members("kind of bird") == birds | {"flibbird"}
    assert members("animal") == animals | {"flibbird"}


def test_a_list_that_extends_a_category_keeps_its_own_name_too():
    lists.import_bytes("finds", b"flibcap\n", extends="mushroom")
    assert members("finds") == {"flibcap"} and {"flibcap"} < members("mushrooms")
    with pytest.raises(InputError, match='no built-in category "mushrom"'):
        lists.import_bytes("other", b"flibcap\n", extends="mushrom")


def test_entries_added_to_entry_are_words_or_phrases():
    lists.add_entries("entry", ["flibber", "flib about"])
    assert answers("a: word & /flibb../") == [("flibber",)]
    assert answers('a: phrase; a ~ "flibabout"') == [("flib about",)]


def test_built_in_entries_can_be_hidden_in_one_category_or_in_all():
    lists.hide_entries("fruit", ["Lemon"])
    lists.hide_entries("entry", ["mango"])
    assert not {"lemon", "mango"} & members("fruit")
    assert answers('a: word; a = "lemon"') and not answers('a: word; a = "mango"')
    with pytest.raises(InputError, match='no entry "spanner"'):
        lists.hide_entries("fruit", ["spanner"])
    lists.remove_list("fruit")
    assert "lemon" in members("fruit")


def test_hiding_a_built_in_entry_hides_its_inflections():
    lists.hide_entries("fruit", ["lemon"])
    lists.hide_entries("entry", ["goose", "rise", "apples"])
    words = members("word")
    assert "lemons" in words - members("fruit") - members("fruits")
    assert not {"geese", "rises", "risen", "apples"} & words and {"rose", "apple"} <= words
    lists.rescore_entries("entry", ["geese"], 50)
    lists.reset_entries("entry", ["rise"])
    assert {"geese", "rises"} <= members("word")


def test_rescoring_a_built_in_entry_moves_it_and_counts_for_the_minimum():
    query = 'a: "common word"; a ~ "least"'
    (first,), *_, (last,) = answers(query)
    lists.rescore_entries("entry", [first], 0)
    lists.rescore_entries("entry", [last], 100)
    ranked = answers(query)
    assert ranked.index((last,)) < ranked.index((first,))
    kept = answers(query, min_score=90)
    assert (last,) in kept and (first,) not in kept


def test_a_list_brings_its_own_pronunciations():
    lists.import_bytes("zorblats", b"FLIB  F L AY1 B\nFLIB(1)  F L IH1 B\n")
    lexicon = lexicon_for(Options())
    heard = lexicon.sounds(lexicon.category("zorblat").ids)[1].tolist()
    assert [phonemes.decode(sounds) for sounds in heard] == ["F L AY1 B", "F L IH1 B"]


def test_other_searches_never_open_a_list(monkeypatch):
    queries = ["a: fruit; reverse(a) in word", 'a: bird; b: "something you wear"; a ~ b', 'a: word; rhymes(a, "mint")']
    before = [answers(query) for query in queries]
    for name in ("my birds", "things", "words"):
        lists.import_bytes(name, b"nomel\nmint\n")
    monkeypatch.setattr(shelf, "Index", None)
    assert [answers(query) for query in queries] == before


def test_a_damaged_list_stops_only_the_searches_that_name_it():
    lists.import_bytes("zorblats", b"flib\n")
    lists.list_file("zorblats").write_text("{")
    assert "lemon" in members("fruit")
    with pytest.raises(InputError, match="damaged"):
        members("zorblat")


def test_a_user_with_no_lists_loads_none_of_their_code():
    code = "import sys; from wordlathe.solver.jobs import *; run_query('a: fruit', Options()); print(*sys.modules)"
    assert (
        "wordlathe.lists"
        not in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    )


def test_a_saved_list_or_any_format_can_replace_the_words_without_the_built_in_store(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDLATHE_STORE", str(tmp_path / "absent"))
    (tmp_path / "words.json").write_text('[{"word": "flib", "score": 5}]')
    lists.import_file("mine", tmp_path / "words.json")
    lists.add_entries("mine", ["blif"])
    lists.add_entries("word", ["other"])
    for source, expected in (("mine", {"flib", "blif"}), (tmp_path / "words.json", {"flib"})):
        assert members("word", word_list=source) == expected
    with pytest.raises(InputError, match=r'no list called "mien".*"mine"'):
        open_lexicon().with_word_list(open_word_list("mien"))
