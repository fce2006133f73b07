import pytest

from wordlathe.reader.cleaning import cleaned, sentences_of
from wordlathe.reader.words import PATTERN, words_of

PLAIN = "Name a U.S. city in 7 letters. Change the first letter to an S, and you'll get a tree. What is it?"


@pytest.mark.parametrize(
    "paste",
    [
        f"This week's challenge: {PLAIN}",
        f"This week's challenge comes from listener Pat Doe of Springfield, Mass. {PLAIN}",
        f"From Pat Doe, of Salem, Ore.: {PLAIN}",
        f"Last week's challenge: Name a bird. Answer: Owl. This week's challenge: {PLAIN}",
        f"{PLAIN} Please submit your answer by Thursday at 3 p.m. ET.",
        f"SHORTZ: Yes, it comes from a listener in Utah. {PLAIN}\n\nHOST: When you have the answer, tell us.",
        f'"{PLAIN}"',
        f"\ufeff{PLAIN}".replace("'", "’"),
        "> " + PLAIN.replace(" the ", "\n> the "),
        "# " + PLAIN.replace(" you", "\r\n# you"),
        PLAIN.replace("Change", "**Change**"),
        PLAIN.replace("letters. ", "letters\n").replace("tree. ", "tree\n"),
    ],
)
def test_a_paste_is_cleaned_to_the_puzzle(paste):
    assert cleaned(paste) == PLAIN


def test_capitals_mark_nothing_where_all_are_capitals():
    assert cleaned(PLAIN.upper()) == PLAIN.lower()


def test_a_credit_that_runs_on_into_the_puzzle_stays():
    text = "this challenge comes from listener pat doe name a tree reverse it to get a fish"
    assert cleaned(text) == text


def test_initials_and_titles_end_no_sentence():
    text = "Take Dr. J. Smith of the U.S. Drop the T. You'll get a fish. What is it?"
    assert sentences_of(text)[-2:] == ["You'll get a fish.", "What is it?"]
    assert sentences_of(text)[0].startswith("Take Dr. J. Smith")


@pytest.mark.parametrize("pattern", ["c?t??n", "C_T__N", "c.t..n", "c*n", "C _ T _ _ N", "??tton"])
def test_a_pattern_is_one_word(pattern):
    text = cleaned(f"{pattern}, a fabric")
    assert [text[word.start : word.end] for word in words_of(text) if word.text == PATTERN] == [pattern]
