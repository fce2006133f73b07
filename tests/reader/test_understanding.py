"""The whole reader, on the shipped model."""

import random
import shutil

import pytest
from founding_puzzles import ANSWERS

import wordlathe
from wordlathe.errors import MachineError
from wordlathe.reader import understand
from wordlathe.reader.translator import SETTING, SHIPPED

PLAIN = "Name a U.S. city in 7 letters. Change the first letter to an S, and you'll get a tree. What is it?"
PASTES = [
    f"This week's challenge comes from listener Pat Doe of Springfield, Mass. {PLAIN}",
    f"{PLAIN} Submit your answer by Thursday at 3 p.m. ET. Include a phone number.",
    PLAIN.upper(),
    PLAIN.lower(),
    PLAIN.replace("letters. ", "letters\n").replace("tree. ", "tree\n"),
    PLAIN.replace("7", "seven").replace("Change", "Chnage"),
]
NOT_WORDPLAY = [
    "?!",
    "Hello there.",
    "A farmer has 17 sheep and sells all but 9. How many are left?",
    "Write a limerick about a penguin who is afraid of ice. The funniest entry wins.",
    "What comes next in this series: 2, 3, 5, 7?",
    "Write a sentence in which every word starts with the next letter of the alphabet. The best one wins a pin.",
    "Quel est le plus grand fleuve de France ? Je ne sais pas.",
    "jkdf sdlkfj woeiru xcmvn qpwo",
    "The committee met on Tuesday and approved the budget for the new bridge. " * 130,
]


@pytest.mark.parametrize("paste", PASTES)
def test_a_paste_is_read_as_the_plain_puzzle(lexicon, paste):
    reading = understand(paste, lexicon).readings[0]
    assert reading.query.lower() == 'a: "u.s. city"(7)\nb: tree\nreplace(a, first, "s") = b'
    assert reading.ignored == ()


@pytest.mark.parametrize("text", NOT_WORDPLAY, ids=lambda text: text[:20])
def test_what_no_search_can_answer_is_not_understood(lexicon, text):
    understanding = understand(text, lexicon)
    assert (understanding.understood, understanding.readings) == (False, ())


@pytest.mark.parametrize(("puzzle", "answer"), ANSWERS.items(), ids=["rhyme", "fruit", "dream"])
def test_the_answer_to_a_founding_puzzle_is_first(lexicon, puzzle, answer):
    assert set(wordlathe.solve(puzzle, limit=5)[0].terms) == answer


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("anagrams of danger", "garden"),
        ("what rhymes with pickle", "tickle"),
        ("6 letter countries starting with n", "Norway"),
        ("b?nj?, an instrument", "banjo"),
        ("homophones of pear", "pair"),
    ],
)
def test_a_short_question_gives_a_plain_list(lexicon, question, answer):
    result = wordlathe.solve(question, limit=10)
    assert (answer,) in [found.terms for found in result]
    assert not any(found.loosened for found in result)


def test_letters_that_spell_nothing_give_no_results(lexicon):
    result = wordlathe.solve("anagram of qzxvvk")
    assert (result.understood, result.solutions) == (True, [])


def test_a_question_about_what_words_share_goes_to_common(lexicon):
    result = wordlathe.solve("What do the words CHAIN, PURE, RAIN and SERIAL have in common?", limit=1)
    assert result[0].explanation.startswith("Each is an anagram of a country")


def test_a_sentence_that_was_passed_over_is_named(lexicon):
    understanding = understand("Name a tree. My aunt grows them. Read it backward to get a fish.", lexicon)
    assert understanding.readings[0].ignored == ("My aunt grows them.",)


def test_an_overlong_text_is_cut_and_says_so(lexicon, monkeypatch):
    monkeypatch.setattr("wordlathe.reader.understanding.MOST_WORDS", 11)
    text = "Name a tree. Reverse it to get a fish. Take your time over it. The end."
    assert understand(text, lexicon).readings[0].ignored[-1].endswith("The end.")


def test_garbled_puzzles_give_only_queries_that_parse(lexicon):
    words, chance, readings = " ".join([*ANSWERS, PLAIN]).split(), random.Random(5), []
    for puzzle in [*ANSWERS, PLAIN]:
        text = " ".join(chance.choice(words) if chance.random() < 0.15 else word for word in puzzle.split())
        readings += understand(text, lexicon).readings
    assert len(readings) > 10
    assert all(reading.tree().statements and reading.weight <= 0 for reading in readings)


def test_the_setting_points_to_another_model(lexicon, tmp_path, monkeypatch):
    monkeypatch.setenv(SETTING, str(tmp_path / "missing"))
    with pytest.raises(MachineError, match=SETTING):
        understand(PLAIN, lexicon)
    monkeypatch.setenv(SETTING, str(shutil.copytree(SHIPPED, tmp_path / "other")))
    assert understand(PLAIN, lexicon).understood


def test_a_challenge_is_not_answered_with_a_property_that_any_words_might_have(lexicon):
    words = "TABLE, WINDOW, PURPLE and ELEVEN"
    result = wordlathe.solve(f"The words {words} have something very unusual in common. Can you tell me what it is?")
    assert (result.understood, result.solutions) == (False, [])
    assert "common" in result.notes[0]
    assert wordlathe.solve(f"what do {words} have in common").understood
