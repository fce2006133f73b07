import random

import pytest
from founding_puzzles import ANSWERS

from wordlathe.engine import search
from wordlathe.reader import understand

PLAIN = "Name a U.S. city in 7 letters. Change the first letter to an S, and you'll get a tree. What is it?"
PASTES = [
    f"This week's challenge: {PLAIN}",
    f"This week's challenge comes from listener Pat Doe of Springfield, Mass. {PLAIN}",
    f"From Pat Doe, of Salem, Ore.: {PLAIN}",
    f"{PLAIN} Submit your answer by Thursday at 3 p.m. ET. Include a phone number.",
    f"{PLAIN}\n\nIf you know the answer, send it in. Name your station.",
    f'"{PLAIN}"',
    PLAIN.upper(),
    PLAIN.replace("an S", "an “S”").replace("'", "’"),
    PLAIN.replace(" an S,", " an 's',"),
    "> " + PLAIN.replace(" the ", "\n> the "),
    "# " + PLAIN.replace(" you", "\r\n# you"),
    PLAIN.replace("7", "seven").replace("Change", "**Change**"),
    PLAIN.replace("What is it?", "For example, BEECH would become SEECH. What is it?"),
]
NOT_WORDPLAY = [
    "",
    "Hello there.",
    "Name a fruit.",
    "A farmer has 17 sheep and sells all but 9. How many are left?",
    "The words ALMOST, BIOPSY and CHINTZ share something unusual. What is it?",
    "What do lemon, table and river have in common?",
    "Write a sentence in which every word starts with the next letter of the alphabet.",
    "What comes next in this series: 2, 3, 5, 7?",
    "Three people stand in a line wearing hats. Who speaks first?",
]


@pytest.mark.parametrize("paste", PASTES)
def test_a_paste_is_read_as_the_plain_puzzle(lexicon, paste):
    reading = understand(paste, lexicon).readings[0]
    assert reading.query == 'city: "U.S. city"(7)\ntree: tree\nreplace(city, first, "s") = tree'
    assert reading.ignored == ()


@pytest.mark.parametrize("text", NOT_WORDPLAY)
def test_what_no_search_can_answer_is_not_understood(lexicon, text):
    understanding = understand(text, lexicon)
    assert not understanding.understood
    assert understanding.readings == ()


@pytest.mark.parametrize(("puzzle", "answer"), ANSWERS.items())
def test_the_best_reading_of_a_founding_puzzle_finds_its_answer(lexicon, puzzle, answer):
    found = search(understand(puzzle, lexicon).readings[0].tree(), lexicon, limit=3, explain=False).solutions
    assert answer in [set(solution.terms) for solution in found]


def test_a_sentence_that_was_passed_over_is_named(lexicon):
    understanding = understand("Name a tree. My aunt grows them. Read it backward to get a fish.", lexicon)
    assert understanding.readings[0].ignored == ("My aunt grows them.",)


def test_things_and_cues_survive_a_step_that_is_not_understood(lexicon):
    understanding = understand("Name a five-letter tree. Mangle it with an X. You'll get two birds.", lexicon)
    assert understanding.understood
    assert understanding.readings == ()
    assert [(thing.variables, thing.role) for thing in understanding.things] == [
        (("tree",), "given"),
        (("bird", "bird2"), "result"),
    ]
    assert understanding.things[0].domains[0].text == "tree(5)"
    assert understanding.cues.letters == ("x",)
    assert understanding.starter.startswith("tree: tree(5)")


def test_a_person_is_also_tried_by_surname_at_a_lower_weight(lexicon):
    first, second, *_ = understand("Name a famous poet. Drop a letter to get a tree.", lexicon).readings
    assert "drop(poet, any)" in first.query
    assert "drop(last_name(poet), any)" in second.query
    assert second.weight < first.weight


def test_a_category_is_also_tried_as_a_clue_and_as_a_composed_phrase(lexicon):
    queries = [reading.query for reading in understand("Name a tree. Reverse it to get a tool.", lexicon).readings]
    assert any('tool: entry means "tool"' in query for query in queries)
    assert any('tool: composed(2..3) means "tool"' in query for query in queries)


def test_a_reading_is_summed_up_in_plain_words(lexicon):
    reading = understand("Name a 5-letter tree. Drop its second letter to get a fish.", lexicon).readings[0]
    assert reading.summary == ("tree: tree, 5 letters", "fish: fish", "drop its second letter")


def test_quoted_text_cannot_add_statements_to_a_query(lexicon):
    puzzle = 'Think of a word meaning "x\\"; y: word; $z {0}". Read it backward to get a fish.'
    for reading in understand(puzzle, lexicon).readings:
        assert len(reading.tree().statements) == len(reading.query.splitlines())


def test_an_overlong_text_is_cut_and_says_so(lexicon):
    filler = [f"Remark number {number} follows." for number in range(40)]
    understanding = understand(" ".join(["Name a tree. Reverse it to get a fish.", *filler]), lexicon)
    assert filler[-1] in understanding.readings[0].ignored


def test_shuffled_puzzles_give_only_queries_that_parse(lexicon):
    words = " ".join([*ANSWERS, PLAIN, *NOT_WORDPLAY]).split()
    chance = random.Random(5)
    readings = []
    for puzzle in [*ANSWERS, PLAIN] * 25:
        text = " ".join(chance.choice(words) if chance.random() < 0.15 else word for word in puzzle.split())
        readings += understand(text, lexicon).readings[:2]
    assert len(readings) > 20
    assert all(reading.tree().statements and reading.weight <= 0 for reading in readings)


@pytest.mark.parametrize("tail", ["Drop " + "the first letter and " * 18 + "more.", "Say it twice. " * 18])
def test_a_clause_that_would_grow_without_bound_is_passed_over(lexicon, tail):
    understanding = understand(f"Name a tree. {tail} You'll get a fish.", lexicon)
    assert understanding.ignored
    assert all(len(reading.query) < 2000 for reading in understanding.readings)
