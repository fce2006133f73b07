"""Entries and word lists pushed on top of the built-in lexicon."""

import numpy as np
import pytest
from lookups import ids_of

from wordlathe.errors import InputError
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.lexicon.strings import Strings
from wordlathe.lists import compiled
from wordlathe.lists.wordlist import open_word_list


@pytest.fixture
def unbuilt(tmp_path, monkeypatch):
    """A lexicon whose built-in store must not be touched."""
    monkeypatch.setenv("WORDLATHE_HOME", str(tmp_path))
    return Lexicon([lambda: pytest.fail("the built-in store was opened")])


def texts(lexicon, category):
    return sorted(lexicon.texts(lexicon.category(category).ids))


def test_a_word_list_serves_letter_searches_without_the_built_in_store(unbuilt, tmp_path):
    (tmp_path / "words").write_bytes("\ufeffPEAR;60\r\nreap;20\n\nice cream\ncafé;\n".encode())
    mine = unbuilt.with_word_list(open_word_list(tmp_path / "words"))
    assert texts(mine, "word") == texts(mine, "composable") == ["PEAR", "café", "ice cream", "reap"]
    assert texts(mine, "phrase") == ["ice cream"]
    assert texts(mine.with_options(min_score=50), "word") == ["PEAR", "café", "ice cream"]
    origin, ids = mine.find(Strings.of(["reap", "plum", "pear"]))
    assert origin.tolist() == [0, 2] and mine.texts(ids) == ["reap", "PEAR"]
    assert mine.column("fame", ids).tolist() == pytest.approx([-4, 0])
    assert len(set(mine.lemmas(ids))) == 2


def test_a_word_list_is_compiled_again_only_when_it_changes(unbuilt, tmp_path, monkeypatch):
    path = tmp_path / "words"
    path.write_text("pear\n")
    unbuilt.with_word_list(open_word_list(path))
    with monkeypatch.context() as patch:
        patch.setattr(compiled, "make_segment", None)
        assert texts(unbuilt.with_word_list(open_word_list(path)), "word") == ["pear"]
    path.write_text("plums\n")
    assert texts(unbuilt.with_word_list(open_word_list(path)), "word") == ["plums"]


@pytest.mark.parametrize("content", [None, b"", b"\x00\x01\x02"], ids=["missing", "empty", "binary"])
def test_an_unusable_word_list_is_named(unbuilt, tmp_path, content):
    if content is not None:
        (tmp_path / "my-words").write_bytes(content)
    with pytest.raises(InputError, match="my-words"):
        unbuilt.with_word_list(open_word_list(tmp_path / "my-words"))


def test_named_entries_are_a_category_of_the_new_lexicon_only(lexicon):
    first, _ = lexicon.with_entries(["Zorp", "Zorp", "two\nlines"], "my_zorps")
    second, _ = first.with_entries(["Qux"], "My Zorps")
    assert texts(first, "my zorps") == ["Zorp", "two lines"]
    assert texts(second, "my_zorps") == ["Qux", "Zorp", "two lines"]


@pytest.mark.parametrize("name", ["fruit", "adverb"])
def test_named_entries_extend_the_category_of_that_name(lexicon, name):
    mine, members = lexicon.with_entries(["zorpberry"], name)
    assert mine.category(name).ids.tolist() == [*lexicon.category(name).ids, *members.ids]


def test_a_pushed_entry_borrows_from_the_built_in_twin_of_its_shape(lexicon):
    mine, members = lexicon.with_entries(["Ford", "ford", "Texas", "zorpqux"])
    twins = mine.builtin(members.ids)
    assert mine.texts(twins[:3]) == ["Ford", "ford", "Texas"] and twins[3] == -1
    origin, capitals, _ = mine.links("capital", members.ids)
    assert origin.tolist() == [2] and mine.texts(capitals) == ["Austin"]
    assert len(ids_of(mine, "Texas")) == 2


def test_everything_accepts_no_entries(lexicon):
    none = np.zeros(0, np.int64)
    results = [*lexicon.find(Strings.of([])), *lexicon.sounds(none), *lexicon.links("form", none)]
    results += [lexicon.builtin(none), lexicon.voices(none), lexicon.lemmas(none), lexicon.with_entries([])[1]]
    assert [len(result) for result in results] == [0] * 11


def test_a_word_list_hides_built_in_entries_unless_their_category_is_wanted(lexicon, fresh_home, tmp_path):
    (tmp_path / "words").write_text("pear\n")
    mine, oxen = lexicon.with_word_list(open_word_list(tmp_path / "words")), Strings.of(["oxen"])
    assert not len(mine.find(oxen)[1]) and not len(mine.find(oxen, mine.category("word"))[1])
    assert mine.texts(mine.find(oxen, mine.category("plural"))[1]) == ["oxen"]
