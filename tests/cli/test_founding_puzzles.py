"""The three founding puzzles, from their English to the printed answer."""

import pytest
from commandline import run, run_process
from founding_puzzles import ANSWERS, DREAM, FRUIT, RHYME

pytestmark = pytest.mark.usefixtures("lexicon")


@pytest.mark.parametrize(
    ("puzzle", "working"),
    [
        (RHYME, ["AW", "OW", "UW"]),
        (FRUIT, ["POMEGRANA", "anagram"]),
        (DREAM, ["nightmare"]),
    ],
    ids=["rhyme", "fruit", "dream"],
)
def test_the_answer_comes_first_with_its_working_and_a_query_that_finds_it_again(puzzle, working):
    ran = (run_process if puzzle == FRUIT else run)("solve", puzzle, "--json")
    assert (ran.status, ran.json["understood"]) == (0, True)
    assert set(ran.terms[0]) == ANSWERS[puzzle]
    assert all(part.lower() in ran.json["results"][0]["explanation"].lower() for part in working)
    assert ran.json["readings"][0]["ignored"] == []
    assert sum(set(terms) == ANSWERS[puzzle] for terms in ran.terms) == 1, "one answer, in several orders"
    assert set(run("query", ran.json["readings"][0]["query"], "--json").terms[0]) == ANSWERS[puzzle]


def test_the_table_shows_the_answer_then_the_reading_and_what_it_ignored():
    ran = run("solve", "-", stdin=f"{FRUIT} Seven swans juggle noisily underwater.".encode())
    table, reading = ran.out.split("wordlathe query")
    assert "pomegranate" in table.splitlines()[1]
    assert "fruit" in reading
    assert "Ignored: Seven swans juggle noisily underwater." in reading


def test_each_hint_flag_gives_one_more_hint_and_never_the_answer():
    one, two = run("solve", FRUIT, "--hint"), run("solve", FRUIT, "--hint", "--hint", "--json")
    assert (one.status, two.status, two.terms) == (0, 0, [])
    assert [hint in one.out for hint in two.json["hints"]] == [True, False] and "(11)" in one.out
    assert "pomegranate" not in (one.out + one.err + two.out + two.err).lower()


def test_text_that_is_no_puzzle_is_not_understood():
    ran = run("solve", "- Please water the ferns on Tuesday.", "--json")
    assert (ran.status, ran.json["understood"], ran.terms) == (1, False, [])
    assert "Not understood" in run("solve", "Please water the ferns on Tuesday.").err
