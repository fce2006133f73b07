"""Pronunciations, and which letters they leave silent."""

import numpy as np
import pytest
from lookups import ids_of, said

from training.guesser import is_held_out
from wordlathe.building.numerals import number_words, roman_words
from wordlathe.building.sources.cmudict import read_cmudict
from wordlathe.language.operations.logic import bare
from wordlathe.lexicon.alignment import SILENT
from wordlathe.lexicon.guessing import guess
from wordlathe.lexicon.sounds import GUESSED
from wordlathe.lexicon.strings import Strings
from wordlathe.phonemes import decode


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("read", ["R EH1 D", "R IY1 D"]),
        ("tern", ["T ER1 N"]),
        ("atheism", ["EY1 TH IY0 IH2 Z AH0 M"]),
        ("bobcats", ["B AA1 B K AE2 T S"]),
        ("unicorns", ["Y UW1 N IH0 K AO2 R N Z"]),
        ("daymare", ["D EY1 M EH2 R"]),
        ("seaminess", ["S IY1 M IY0 N AH0 S"]),
        ("organises", ["AO1 R G AH0 N AY2 Z IH0 Z"]),
        ("ice cream", ["AY1 S K R IY1 M"]),
        ("Polish", ["P OW1 L IH0 SH"]),
        ("polish", ["P AA1 L IH0 SH"]),
        ("us", ["AH1 S"]),
        ("US", ["Y UW2 EH1 S"]),
        ("Apollo 13", ["AH0 P AA1 L OW0 TH ER1 T IY1 N"]),
        ("inappendiculate", []),
        ("monography", []),
    ],
)
def test_entries_are_said_from_the_dictionary_or_from_their_parts(lexicon, text, expected):
    ids = ids_of(lexicon, text)
    assert len(ids) and said(lexicon, ids) == expected


@pytest.mark.parametrize(
    ("text", "part"), [("Henry VIII", "EY1 T TH"), ("St. Louis", "S EY1 N T"), ("Dr. Seuss", "K T ER0")]
)
def test_numerals_and_titles_in_names_are_said_as_words(lexicon, text, part):
    assert part in said(lexicon, ids_of(lexicon, text))[0]


def test_numbers_are_said_only_where_there_is_one_usual_way():
    assert [number_words(digits) for digits in ("7", "42", "300", "1984", "007", "451")] == [
        "seven", "forty two", "three hundred", "nineteen eighty four", "", "",
    ]  # fmt: skip
    assert (roman_words("XIV", ordinal=False), roman_words("XXIII", ordinal=True)) == ("fourteen", "the twenty third")


@pytest.mark.parametrize(
    "marked",
    [
        *("waLk", "deBt", "cakE", "niGHt", "ship", "bell", "each", "Knee", "iSland", "lisTen", "bakEd", "hot dog"),
        *("frIend", "leOpard", "amOeba", "hEart", "video"),
    ],
)
def test_silent_letters_are_the_ones_in_capitals(lexicon, marked):
    voices = lexicon.voices(ids_of(lexicon, marked.lower())).tolist()[0]
    assert [ord(voice) == SILENT for voice in voices] == [letter.isupper() for letter in marked.replace(" ", "")]


def test_each_letter_of_a_grapheme_has_its_first_phoneme(lexicon):
    assert decode(lexicon.voices(ids_of(lexicon, "sheep")).tolist()[0]) == "SH SH IY1 IY1 P"
    assert decode(lexicon.voices(ids_of(lexicon, "box")).tolist()[0]) == "B AA1 K"


def test_pushed_entries_are_said_by_their_twins_or_their_words(lexicon):
    mine, members = lexicon.with_entries(["FOUL", "zorpqux", "knee ghoul", "zorpqux ghoul"])
    ids = np.concatenate([members.ids, ids_of(lexicon, "cake")])
    origin, _ = mine.sounds(ids)
    assert origin.tolist() == [0, 2, 4]
    assert said(mine, ids) == ["F AW1 L", "N IY1 G UW1 L", "K EY1 K"]
    assert mine.voices(ids).lengths.tolist() == [4, 0, 9, 0, 4]


def test_every_entry_has_a_pronunciation_or_else_a_guess(lexicon):
    known, guessed = (np.diff(lexicon.store[f"{kind}sound_first"]) > 0 for kind in ("", GUESSED))
    assert (known != guessed).all()


def test_entries_and_typed_words_are_guessed_from_their_spellings(lexicon):
    mine, members = lexicon.with_entries(["zorp", "zorp ghoul", "knee ghoul"])
    origin, sounds, guessed = mine.sounds_or_guesses(np.append(members.ids, ids_of(lexicon, "monography")))
    assert sorted(zip(map(decode, sounds.tolist()), guessed.tolist(), strict=True)) == [
        ("M AH0 N AA1 G R AH0 F IY0", True),
        ("N IY1 G UW1 L", False),
        ("Z AO1 R P", True),
        ("Z AO1 R P G UW1 L", True),
    ]
    assert origin.tolist() == [0, 1, 2, 3]


def test_two_in_three_words_that_the_guesser_never_saw_are_guessed_wholly_right(lexicon):
    dictionary = {word: found for word, found in read_cmudict().items() if word.isalpha() and is_held_out(word)}
    guesses = guess(lexicon.store, Strings.of(list(dictionary))).tolist()
    assert (
        np.mean([bare(one) in map(bare, found) for one, found in zip(guesses, dictionary.values(), strict=True)]) > 0.67
    )


def test_voices_worked_out_on_demand_match_the_stored_ones(lexicon):
    ids = np.sort(np.random.default_rng(0).choice(lexicon.category("composable").ids, 500, replace=False))
    mine, members = lexicon.with_entries(["zorpqux"])
    assert mine.voices(np.append(ids, members.ids)).tolist()[:-1] == lexicon.voices(ids).tolist()
