from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from commandline import ENDLESS_QUERY
from founding_puzzles import ANSWERS, FRUIT
from workbench import soon, until

from wordlathe.reader.reading import WeightedReading
from wordlathe.web import pool
from wordlathe.web.bench import RUNNING_SEARCHES, WAITING_SEARCHES

ENDLESS = {"kind": "query", "text": ENDLESS_QUERY, "timeout": 300}
QUICK = {"kind": "query", "text": "a, b: fruit; a ~ b"}


@pytest.fixture(autouse=True)
def nothing_is_left_running(client):
    yield
    assert soon(lambda: client.searches == 0)


@pytest.mark.parametrize(
    ("search", "terms"),
    [
        (QUICK, {"lemon", "melon"}),
        ({"kind": "solve", "text": FRUIT, "reading": "a, b: fruit; a ~ b"}, {"lemon", "melon"}),
        ({"kind": "match", "text": "z.br."}, {"zebra"}),
        ({"kind": "match", "text": "l.b.a.y", "dialect": "umiaq"}, {"library"}),
        ({"kind": "anagram", "text": "dormitory", "max_words": 2, "min_length": 4}, {"dirty", "room"}),
        ({"kind": "discover", "text": "stressed", "second": "dessert", "word": True}, None),
    ],
)
def test_each_kind_of_search_ends_with_its_results_and_their_csv(client, search, terms):
    done = client.finish(**search)
    assert "error" not in done and done["csv"].count("\n") == len(done["results"]) + 1
    assert terms is None or terms in [set(row["terms"]) for row in done["results"]]


def test_a_mistake_in_a_query_comes_with_its_offset(client):
    failed = client.finish(kind="query", text="a: fruit\na ~ ~")
    assert failed["offset"] == 13 and "Did not expect" in failed["error"]


def test_results_and_progress_stream_in_and_a_cancel_keeps_them(client):
    with client.task(**ENDLESS) as events:
        task = until(events, "started")["id"]
        assert until(events, "partial")["results"]
        assert until(events, "progress")["word"]
        assert client.delete(f"/api/tasks/{task}").json() == {"cancelled": True}
        done = until(events, "done")
    assert done["results"] and done["stopped"] == "cancelled" and not done["complete"]
    assert soon(lambda: client.delete(f"/api/tasks/{task}").json() == {"cancelled": False})


def test_closing_the_connection_stops_the_search(client):
    with client.task(**ENDLESS) as events:
        until(events, "progress")
        assert client.searches == 1
    assert soon(lambda: client.searches == 0)


def test_a_search_that_runs_out_of_time_says_so(client):
    done = client.finish(**ENDLESS | {"timeout": 0.3})
    assert done["stopped"] == "timeout" and "time limit" in done["shortfall"]


def test_twenty_searches_at_once_all_finish(client):
    with ThreadPoolExecutor(20) as threads:
        results = list(threads.map(lambda _: client.finish(**QUICK)["results"], range(20)))
    assert results[0] and all(each == results[0] for each in results)


def test_a_full_pool_says_busy_while_the_page_and_look_ups_still_answer(client):
    with ExitStack() as open_tasks:
        tasks = [open_tasks.enter_context(client.task(**ENDLESS)) for _ in range(RUNNING_SEARCHES + WAITING_SEARCHES)]
        refused = client.finish(**QUICK)
        assert refused["status"] == 503 and "busy" in refused["error"]
        assert client.get("/").is_success and client.get("/api/lookup?term=pear&limit=1").json()["known"]

        last = until(tasks[-1], "started")["id"]
        until(tasks[-1], "waiting")
        client.delete(f"/api/tasks/{last}")
        assert until(tasks[-1], "done")["stopped"] == "cancelled"


def test_a_search_that_waits_too_long_is_told_busy(client, monkeypatch):
    monkeypatch.setattr(pool, "_LONGEST_WAIT", 0.1)
    with ExitStack() as open_tasks:
        for _ in range(RUNNING_SEARCHES):
            open_tasks.enter_context(client.task(**ENDLESS))
        assert "busy" in client.finish(**QUICK)["error"]


def test_a_search_waits_for_the_first_build_and_hears_how_it_goes(client, server):
    stage = {"stage": "Reading", "fraction": 0.5}
    server.bench.opened.clear()
    server.bench.building = stage
    try:
        with client.task(**QUICK) as events:
            assert until(events, "building") == stage
            assert "building" in client.get("/api/lookup?term=pear").json()["error"]
            server.bench.open_lexicon()
            assert until(events, "done")["results"]
    finally:
        server.bench.open_lexicon()


@pytest.mark.parametrize("path", ["lookup?term=pear&limt=1", "categories?limt=1", "lists/mine?limt=1"])
def test_a_misspelt_parameter_is_refused(client, path):
    reply = client.get(f"/api/{path}")
    assert reply.status_code == 400 and "no 'limt'" in reply.json()["error"]


def test_a_round_tells_of_each_item_as_it_is_answered(client):
    with client.task(kind="round", text="a: word; item ~ a\n\n" + "LISTEN\nSHORE\n" * 5000) as events:
        assert len(until(events, "items")["items"]) == 10_000
        first, second = until(events, "item"), until(events, "item")
    assert (first["at"], first["item"], second["at"], second["terms"]) == (0, "LISTEN", 1, ["horse"])


def test_the_word_in_hand_moves_on(client):
    with client.task(**ENDLESS) as events:
        assert len({until(events, "progress")["word"] for _ in range(6)}) > 3


def test_a_correction_that_changes_nothing_scores_as_the_puzzle_did(client):
    solved = client.finish(kind="solve", text=FRUIT)
    assert set(solved["results"][0]["terms"]) == ANSWERS[FRUIT] and "\npomegranate," in solved["csv"]
    again = client.finish(kind="solve", text=FRUIT, reading=solved["readings"][0]["query"])
    assert [again["results"][0][name] for name in ("terms", "standing")] == [
        solved["results"][0][name] for name in ("terms", "standing")
    ]


def test_a_loosened_reading_keeps_its_warning_until_the_loosening_is_undone(client, read_as):
    read_as(WeightedReading("a, b: fruit\nreverse(a) = b"))
    puzzle = {"kind": "solve", "text": "Name a fruit. Read it backward to get another fruit."}
    solved = client.finish(**puzzle)
    loose, exact = solved["readings"][0], solved["likely"][0]["query"]
    for query, warnings in ((loose["query"], loose["loosened"]), (exact, None)):
        again = client.finish(**puzzle, reading=f"{query}\nlen(a) > 2", origin=loose["query"])
        assert again["readings"][0].get("loosened") == warnings


def test_a_draft_puts_no_article_before_an_uncounted_noun(client):
    (link,) = client.finish(kind="discover", text="furniture", second="animal", limit=1)["results"]
    assert link["draft"].startswith("Name a kind of furniture.")


@pytest.mark.parametrize(
    ("search", "advice"),
    [
        ({"kind": "wordle", "text": "crane:gg"}, "one color for each letter"),
        ({"kind": "wordle", "text": "crane:bbbbb cat:bbb"}, "same number"),
        ({"kind": "bee", "text": "abilno"}, "center"),
        ({"kind": "rack", "text": "??"}, "at least one letter"),
        ({"kind": "round", "text": "Rearrange each word."}, "no items"),
    ],
)
def test_a_game_that_cannot_be_played_says_why(client, search, advice):
    assert advice in client.finish(**search)["error"]
