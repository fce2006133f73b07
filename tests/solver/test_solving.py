"""What happens around the reader, which these tests replace with readings of their own."""

import json
import threading

import pytest
from commandline import ENDLESS_QUERY

from wordlathe import engine
from wordlathe.errors import InputError
from wordlathe.reader.reading import WeightedReading
from wordlathe.solver import solve as solving
from wordlathe.solver.hints import hints
from wordlathe.solver.jobs import Options, run_query
from wordlathe.solver.solve import solve, solve_readings

pytestmark = pytest.mark.usefixtures("lexicon")

FRUITS = "big, a, b: fruit\nwords(big) = 1\nbig[:-2] ~ a + b"
ANSWER = {"pomegranate", "mango", "pear"}


@pytest.fixture
def searched(monkeypatch):
    queries, search = [], engine.search
    monkeypatch.setattr(
        engine, "search", lambda query, *args, **more: queries.append(query) or search(query, *args, **more)
    )
    return queries


def test_each_answer_names_a_reading_whose_query_finds_it(read_as):
    read_as(WeightedReading('a: fruit\na ~ "nomel"', -3, ignored=("Be quick.",)), WeightedReading(FRUITS, -3))
    result = solve("A puzzle.", Options(limit=8))
    assert len(result.readings) > 0 == result[0].reading
    for answer in result:
        reading = result.readings[answer.reading]
        assert (answer.ignored, answer.loosened) == (reading.ignored, reading.loosened)
        assert answer.terms in [found.terms for found in run_query(reading.query, Options())]
        assert answer.explanation
        assert sum(answer.parts.values()) == pytest.approx(answer.score, abs=0.01)


def test_the_same_answer_from_two_readings_comes_once_from_the_likelier():
    sure, doubtful = WeightedReading('a: fruit\na ~ "nomel"'), WeightedReading('a: food\na ~ "nomel"', -4)
    result = solve_readings([doubtful, sure], Options())
    assert [result.readings[a.reading].query for a in result if a.terms == ("lemon",)] == [sure.query]


def test_one_long_coincidence_outranks_a_flood_of_short_ones():
    flood = WeightedReading("a: word(3)\nb: word(3)\nreplace(a, any, any) = b")
    assert set(solve_readings([flood, WeightedReading(FRUITS, -2)], Options())[0].terms) == ANSWER


def test_a_convincing_answer_ends_the_search(read_as, searched):
    read_as(WeightedReading(FRUITS), WeightedReading("a, b: word\na ~ b", -6))
    assert set(solve("A puzzle.", Options())[0].terms) == ANSWER
    assert len(searched) == 1


def test_an_answer_from_a_loosened_reading_says_so(read_as):
    read_as(WeightedReading('a: country; drop(a, 2nd) = "irelan"', ignored=("Then rest.",)))
    answer = solve("A puzzle.", Options(timeout=5))[0]
    assert (answer.terms, answer.loosened) == (("Ireland",), ("let the position 2nd be any",))
    assert answer.ignored == ("Then rest.",)


def test_a_plain_list_has_nothing_loosened_into_it(read_as):
    wider = WeightedReading('a: entry means "fruit"; a ~ "nomel"', -1, loosened=("let “fruit” be anything like it",))
    read_as(WeightedReading('a: fruit; a ~ "nomel"'), wider, WeightedReading("a: fruit", -1, doubt=1), is_list=True)
    result = solve("A question.", Options())
    assert {(answer.terms, answer.standing) for answer in result} == {(("lemon",), "fits"), (("melon",), "fits")}
    read_as(WeightedReading('a: fruit; a ~ "nomelx"'), is_list=True)
    assert not solve("A question.", Options())


def test_standing_follows_the_score_and_two_equal_answers_are_not_both_likely():
    sure = solve_readings([FRUITS], Options())
    assert (sure[0].standing, sure[0].score > 0) == ("likely", True)
    assert sure.to_dict()["results"][0]["standing"] == "likely"
    twins = solve_readings([FRUITS, 'a, b, c: ["pomegranates", "mangos", "pears"]; a ~ b + "pearte"'], Options())
    assert sum(answer.score > 0 for answer in twins) <= 1
    assert solve_readings(["a: word(3); b: word(3); replace(a, any, any) = b"], Options())[0].standing == "a guess"


def test_readings_that_fail_are_skipped_with_a_note(read_as, monkeypatch):
    search = engine.search

    def faulty(query, *args, **more):
        return 1 / 0 if "bird" in query.source else search(query, *args, **more)

    monkeypatch.setattr(engine, "search", faulty)
    read_as(
        WeightedReading("a: ("), WeightedReading("a: zxqvw"), WeightedReading("a: bird"), WeightedReading(FRUITS, -1)
    )
    result = solve("A puzzle.", Options())
    assert set(result[0].terms) == ANSWER
    assert sum(note.startswith("A reading was skipped") for note in result.notes) == 3


def test_a_puzzle_that_was_not_understood_is_not_searched(read_as, searched):
    read_as(understood=False)
    result = solve("How many triangles?", Options())
    assert (result.understood, result.solutions, result.readings, searched) == (False, [], [], [])
    assert result.notes[0].startswith("Not understood")
    assert "anagram of listen" in result.notes[0]


def test_answers_stream_and_cancelling_keeps_them(read_as):
    cancel, streamed = threading.Event(), []
    read_as(WeightedReading('a: word\na ~ "tac"', -1), WeightedReading(FRUITS, -9))
    result = solve("A puzzle.", Options(cancel=cancel, partial=lambda rows: (streamed.append(rows), cancel.set())))
    assert (result.stopped, result.complete) == ("cancelled", False)
    assert [answer.terms for answer in result] == [answer.terms for answer in streamed[0]]
    assert ("cat",) in [answer.terms for answer in result]


def test_running_out_of_time_is_said():
    result = solve_readings([ENDLESS_QUERY], Options(timeout=0.2))
    assert (result.understood, result.stopped, result.complete) == (True, "timeout", False)


def test_a_reading_that_used_up_its_share_does_not_blame_the_time_limit(read_as, monkeypatch):
    monkeypatch.setattr(solving, "loosen", lambda readings, lexicon: [])
    read_as(WeightedReading(ENDLESS_QUERY, -9))
    result = solve("A puzzle.", Options(timeout=8))
    assert (result.stopped, result.complete) == ("timeout", False)
    assert "cut short" in result.shortfall and "time limit" not in result.shortfall


def test_a_dead_end_is_not_called_no_results_beside_an_answer():
    dead_end = 'a: fruit; a ~ "nomelx"'
    (alone,) = solve_readings([dead_end], Options()).notes
    (beside,) = solve_readings([dead_end, WeightedReading(FRUITS, -1)], Options()).notes
    assert alone.startswith("No results:") and beside.startswith("The likeliest reading has no answer:")


def test_another_source_of_readings_is_checked_and_its_suggestions_are_marked(read_as):
    def source(attempt):
        assert attempt.run(WeightedReading("a: (")).error
        attempt.run(WeightedReading('a: ["Zorblat", "Quux"]\na ~ "blatzor"'), suggested=["Zorblat", "Quux"])

    read_as(understood=False)
    result = solve("A puzzle.", Options(), sources=[source])
    assert result.understood
    assert [(answer.terms, answer.suggested) for answer in result] == [(("Zorblat",), ("Zorblat",))]


@pytest.mark.parametrize("readings", [[], [""], ["a: ("], ["a: zxqvw"]])
def test_a_corrected_reading_that_is_wrong_is_an_error(readings):
    with pytest.raises(InputError):
        solve_readings(readings, Options())


def test_hints_give_lengths_then_initials_then_one_term():
    first, second, third = hints(solve_readings([FRUITS], Options()))
    assert first.startswith("Look for: fruit (11); fruit (")
    assert second.startswith("Initials: P__________; ")
    assert third == "One part of the answer is PEAR."


def test_a_lone_term_is_never_given_whole():
    assert hints(solve_readings(['a: fruit\na ~ "aaannb"'], Options()))[2] == "It begins with BAN."


@pytest.mark.parametrize("count", [1, 2, 3, 9])
def test_nothing_beside_the_hints_spoils_the_answer(read_as, count):
    read_as(WeightedReading(FRUITS))
    heard = []
    result = solve("A puzzle.", Options(partial=heard.append, progress=heard.append), hint=count)
    told = (json.dumps(result.to_dict()) + result.to_csv() + result._repr_html_() + repr(heard)).lower()
    assert len(result.hints) == min(count, 3)
    assert {term for term in ANSWER if term in told} == ({"pear"} if count > 2 else set())


def test_a_hint_hides_a_query_that_lists_the_answer(read_as):
    read_as(understood=False)
    result = solve("A puzzle.", Options(), 1, sources=[lambda attempt: attempt.run(WeightedReading('a: ["Zorblat"]'))])
    assert result.hints
    assert "zorblat" not in json.dumps(result.to_dict()).lower()


def test_the_working_of_a_word_game_is_in_words():
    query = 'a: ["plate"]; count(a, one_of("XY")) = 0; count(a, vowel) = 2; take(a, 4th) != "e"'
    assert (
        solve_readings(['a: ["plate"]; take(a, 2nd) = "l"'], Options())[0].explanation == "the 2nd letter of PLATE = L"
    )
    assert solve_readings([query], Options())[0].explanation == (
        "the count of X/Y in PLATE = 0; the count of vowels in PLATE = 2; the 4th letter of PLATE is not E"
    )
