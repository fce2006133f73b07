"""What lookup reports about a term."""

import pytest

from wordlathe.solver.jobs import Options
from wordlathe.solver.lookup import lookup

pytestmark = pytest.mark.usefixtures("lexicon")


def test_the_spelling_as_asked_comes_first():
    lower, upper = lookup(["polish", "Polish"], Options())
    assert (lower.spellings[0], upper.spellings[0]) == ("polish", "Polish")
    assert set(lower.sounds) == set(upper.sounds) == {"P AA1 L IH0 SH", "P OW1 L IH0 SH"}


def test_rhymes_follow_every_pronunciation_and_not_the_spelling():
    [bow] = lookup(["bow"], Options(limit=None))
    assert {"cow", "though"} <= set(bow.rhymes)
    assert not {"bow", "tough", "window"} & set(bow.rhymes)


def test_near_rhymes_follow_the_perfect_ones_and_neither_is_the_word_again():
    orange, month, time = lookup(["orange", "month", "time"], Options(limit=None))
    assert not [word for word in orange.rhymes + orange.near_rhymes if word.endswith("orange")]
    assert "storage" in orange.near_rhymes[:20] and "months" not in month.near_rhymes
    assert "crime" in time.rhymes and "crime" not in time.near_rhymes
    assert time.near_rhymes.index("line") < time.near_rhymes.index("side")


def test_letters_that_are_no_entry_still_have_anagrams():
    [entry] = lookup(["nomle"], Options())
    assert not entry.known
    assert {"lemon", "melon"} <= set(entry.anagrams)


def test_any_word_has_sounds_and_a_guess_is_marked():
    zorp, warp = lookup(["zorp", "warp"], Options())
    assert (zorp.known, zorp.sounds, zorp.guessed, warp.guessed) == (False, ("Z AO1 R P",), True, False)
    assert "warp" in zorp.rhymes and ("sounds", "Z AO1 R P (guessed from the spelling)") in zorp.facts()


def test_facts_are_links():
    assert lookup(["Ohio"], Options())[0].links["capital"] == ("Columbus",)


def test_a_list_that_the_limit_cuts_is_marked():
    few, every = (lookup(["cat"], Options(limit=limit))[0] for limit in (2, None))
    assert (few.rhymes, few.complete, every.complete) == (every.rhymes[:2], False, True)


def test_a_word_list_decides_what_is_known(fresh_home, tmp_path):
    (tmp_path / "words.txt").write_text("zorp;60\nporz\n")
    zorp, cat = lookup(["zorp", "cat"], Options(word_list=tmp_path / "words.txt"))
    assert (zorp.known, zorp.score, zorp.anagrams, cat.known) == (True, 60, ("porz",), False)
