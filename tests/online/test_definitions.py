import threading
from urllib.parse import unquote

import pytest
from commandline import run
from services import Said, closed_address

from wordlathe.online.client import Client
from wordlathe.online.dictionaries import urban, wiktionary
from wordlathe.solver.definitions import MOST_WORDS, with_definitions
from wordlathe.solver.jobs import Options, run_query
from wordlathe.solver.mentions import Definition, Mentions
from wordlathe.solver.solve import solve_readings

# Invented words, of which the lexicon knows nothing.
QUERY = 'a: ["dream", "armed"]; b: ["zqx"]; related(a, b)'
MISSING = Said({"type": "not_found", "title": "Not found."}, 404)


def usage(*definitions, language="English"):
    return {"partOfSpeech": "Noun", "language": language, "definitions": [{"definition": d} for d in definitions]}


def dictionary(slang=None, **pages):
    def answer(heard):
        if heard.path == "/v0/define":
            return {"list": slang or []}
        page = pages.get(unquote(heard.path.rpartition("/")[2]), MISSING)
        return {"en": [usage(page)]} if isinstance(page, str) else page

    return answer


def scores(*flags, query=QUERY):
    return {row["terms"][0]: row["score"] for row in run("query", *flags, query, "--json").json["results"]}


def look_up(source, term):
    with Client() as client:
        return source(client, term)


def test_only_english_definitions_are_read_as_plain_text(service):
    senses = usage('A <a href="/wiki/boat">boat</a>.<style>.x{}</style><ol><li>A light one.', "", "A light one.")
    service.says({"en": [usage("A symbol.", language="Translingual"), senses], "fr": [usage("non", language="French")]})
    assert look_up(wiktionary, "dory") == ["A boat.", "A light one."]


def test_spellings_are_escaped_and_tried_in_each_case(service):
    service.says(
        MISSING, {"de": [usage("x", language="German")]}, Said("", 301, {"Location": "./Z"}), {"en": [usage("Hm.")]}
    )
    assert look_up(wiktionary, "AC/DC now?") == ["Hm."]
    titles = [heard.path.removeprefix("/api/rest_v1/page/definition/") for heard in service.heard]
    assert titles == ["AC%2FDC_now%3F", "ac%2Fdc_now%3F", "Ac%2Fdc_now%3F", "Z"]


def test_an_inflection_leads_to_its_base(service):
    service.says(dictionary(dories="plural of <i>dory</i>", dory="A boat."))
    assert look_up(wiktionary, "dories") == ["plural of dory", "A boat."]


@pytest.mark.parametrize(
    "pointer",
    [
        "comparative form of big: more big",
        "superlative form of big: most big.",
        "comparative of big",
        "Superlative degree of big",
    ],
)
def test_a_comparative_or_superlative_leads_to_its_base(service, pointer):
    service.says(dictionary(bigger=pointer, big="Large."))
    assert look_up(wiktionary, "bigger") == [pointer, "Large."]


def test_urban_entries_for_other_words_are_left_out(service):
    service.says({"list": [{"word": "ZQX", "definition": "A [bad]\r\nnight"}, {"word": "zqxy", "definition": "No"}, 3]})
    assert look_up(urban, "zqx") == ["A bad night"]


@pytest.mark.parametrize(
    ("text", "term", "counts"),
    [
        ("What one dreamt.", "dream", True),
        ("A DREAM’s end", "dream", True),
        ("Of geese.", "goose", True),
        ("Sells hot dogs.", "hot dog", True),
        ("Gently warmed.", "armed", False),
        ("A plural of zqx.", "zqx", False),
        ("The thing.", "the", False),
    ],
)
def test_only_whole_words_count_in_any_inflection(lexicon, text, term, counts):
    assert bool(Mentions(lexicon).of_term([Definition("Wiktionary", "zqx", text)], term)) == counts


def test_a_related_word_counts_for_less_than_the_word_itself(lexicon):
    texts = ("A sofa.", "A couch.")
    direct, indirect = (Mentions(lexicon).of_term([Definition("Wiktionary", "zqx", text)], "sofa") for text in texts)
    assert direct.strength > indirect.strength > 0


def test_a_definition_lifts_its_candidate_and_is_quoted(service):
    service.says(dictionary(zqx="Something dreamt while being warmed."))
    offline = scores()
    assert not service.heard
    online = scores("--online")
    assert online["dream"] > offline["dream"] + 3 and online["armed"] == offline["armed"]
    asked = len(service.heard)
    best = run("query", QUERY, "--online", "--json").json["results"][0]
    assert "Wiktionary: “Something dreamt" in best["explanation"]
    assert sum(best["parts"].values()) == pytest.approx(best["score"], abs=0.01)
    assert len(service.heard) == asked and all(heard.path != "/v0/define" for heard in service.heard)


def test_a_clue_lifts_a_candidate_from_beyond_the_limit(service):
    service.says(dictionary(zqx="A small boat.", zqy="Not small, and not a boat."))
    ran = run("query", 'a: ["zqy", "car", "zqx"] means "small boat"', "--online", "--limit", 1, "--json")
    assert ran.terms == [["zqx"]] and ran.json["complete"] is False


def test_urban_dictionary_is_asked_only_by_name(service):
    service.says(dictionary([{"word": "zqx", "definition": "Being [armed]."}]))
    assert scores("--online=urban")["armed"] > scores("--online")["armed"] == scores()["armed"]


def test_only_the_best_candidates_are_looked_up(service):
    service.says({"en": [usage("Hm.")]})
    ran = run("query", "a, b: word(3); a = reverse(b)", "--online", "--all", "--json")
    assert 0 < len(service.heard) <= MOST_WORDS < len(ran.terms)


def test_results_with_nothing_to_weigh_send_nothing(service):
    assert "Nothing was looked up" in run("query", "a: planet", "--online").err and not service.heard


@pytest.mark.parametrize("fault", [Said("", 501), Said("", 503), Said("<html>"), Said({"error": "no"}), None])
def test_a_failing_dictionary_leaves_the_offline_result(service, monkeypatch, fault):
    service.says(fault)
    if fault is None:
        monkeypatch.setenv("WORDLATHE_WIKTIONARY_URL", closed_address())
    ran = run("query", QUERY, "--online")
    assert (ran.status, ran.out) == (0, run("query", QUERY).out)
    assert "Going on without Wiktionary" in ran.err and len(service.heard) <= 6


def test_progress_names_the_word_and_a_cancel_keeps_the_results(service):
    service.says(Said(fault="hang"))
    cancel, words = threading.Event(), []
    threading.Thread(target=lambda: service.hanging.wait() and cancel.set(), daemon=True).start()
    options = Options(cancel=cancel, progress=lambda at: words.append(at.word))
    result = with_definitions(lambda wider: run_query(QUERY, wider), options, urban=True)
    assert (len(result), result.stopped, result.complete) == (2, "cancelled", False)
    assert [heard.path.rpartition("/")[2] for heard in service.heard] == words[-1:]


def test_a_puzzles_new_best_answer_brings_its_reading_to_the_front(service):
    service.says(dictionary(zqx="Something dreamt."))
    readings = [f'a: ["{word}"]; b: ["zqx"]; related(a, b)' for word in ("people", "dream")]
    assert solve_readings(readings, Options())[0].terms[0] == "people"
    result = with_definitions(lambda wider: solve_readings(readings, wider), Options())
    assert [(answer.terms[0], answer.reading) for answer in result] == [("dream", 0), ("people", 1)]
    assert [reading.query for reading in result.readings] == readings[::-1]
