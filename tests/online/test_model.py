import json

import pytest
from commandline import run
from services import Said, closed_address

from wordlathe.online.prompt import EXAMPLES
from wordlathe.reader.reading import Understanding, WeightedReading
from wordlathe.solver.jobs import Options, run_query
from wordlathe.solver.model_queries import prepare

KEY = "sk-test-0123456789abcdef"
PUZZLE = "Shuffle one orchard crop into another."
QUERY = 'a, b: fruit; a ~ b; starts(a, "l")'
OFFLINE = 'a: planet; starts(a, "ma")'


@pytest.fixture(autouse=True)
def fixed_reading(monkeypatch):
    """The offline reader always finds Mars, so that these tests do not depend on how much it understands."""
    monkeypatch.setenv("WORDLATHE_MODEL_KEY", KEY)
    understanding = Understanding(True, readings=(WeightedReading(OFFLINE),))
    monkeypatch.setattr("wordlathe.solver.solve.understand", lambda *_: understanding)
    monkeypatch.setattr("wordlathe.solver.solve.loosen", lambda *_: [])


def content(text, finish="stop", **message):
    return {
        "choices": [{"index": 0, "message": {"role": "assistant", "content": text, **message}, "finish_reason": finish}]
    }


def proposal(*queries, **candidates):
    listed = [{"category": name, "entries": entries} for name, entries in candidates.items()]
    return json.dumps({"queries": queries, "candidates": listed})


def error(status, message="Words.", **fields):
    return Said({"error": {"message": message, **fields}}, status)


GOOD = content(proposal(QUERY))


def solve(*flags):
    ran = run("solve", PUZZLE, "--model", "tiny", "--json", *flags)
    assert ran.status == 0 and ["Mars"] in ran.terms, ran
    assert KEY[:12] not in ran.out + ran.err
    return ran


def row_with(ran, term):
    return next(row for row in ran.json["results"] if term in row["terms"])


def test_nothing_is_sent_unless_asked(service):
    assert run("solve", PUZZLE).status == 0 and not service.heard


def test_the_model_gets_the_reference_and_its_query_is_run(service, fresh_home):
    service.says(GOOD)
    ran = solve()
    row = row_with(ran, "lemon")
    assert "suggested" not in row and "tiny" in ran.json["readings"][row["reading"]]["summary"]
    (heard,) = service.heard
    assert (heard.path, heard.headers["Authorization"]) == ("/v1/chat/completions", f"Bearer {KEY}")
    system, user = (message["content"] for message in heard.json["messages"])
    assert "no_rhyme" in system and PUZZLE in user
    assert set(heard.json) == {"model", "messages", "stream", "max_tokens", "response_format"}
    assert heard.json["response_format"]["json_schema"]["strict"] is True
    assert not any(KEY.encode() in path.read_bytes() for path in fresh_home.rglob("*") if path.is_file())


def test_candidates_are_checked_and_marked(service):
    entries = ["Zelmno", "Nomel", 'a"); b: (word', "", "\x1b[2J", 7]
    service.says(content(proposal("a: qzxv(5); b: fruit; a ~ b", qzxv=entries, fruits=["lemon", "Molen"])))
    ran = solve()
    assert row_with(ran, "lemon")["suggested"] == ["Nomel"]
    row = row_with(ran, "Molen")
    assert sorted(row["suggested"]) == ["Molen", "Nomel"] and "Zelmno" not in ran.out
    assert row["terms"] in run("query", ran.json["readings"][row["reading"]]["query"], "--json").terms
    assert "only the chat model vouches for Nomel" in run("solve", PUZZLE, "--model", "tiny").out


@pytest.mark.parametrize("query", ['a: ["pomelo"]; len(a) = 6', 'a: word; a = "pomelo"'])
def test_an_answer_written_into_the_query_is_marked(service, query):
    service.says(content(proposal(query)))
    assert row_with(solve(), "pomelo")["suggested"] == ["pomelo"]


def test_many_candidates_still_make_a_query_within_the_limit(lexicon):
    many = {"qzxv": [f"{'long ' * 30}{number}" for number in range(200)]}
    ready = prepare("a: qzxv; b: qzxv; a = b", many, "", lexicon)
    assert run_query(ready.query, Options()).solutions


@pytest.mark.parametrize(("puzzle", "query", "candidates"), EXAMPLES)
def test_the_examples_in_the_prompt_have_results(lexicon, puzzle, query, candidates):
    assert run_query(prepare(query, candidates, puzzle, lexicon).query, Options()).solutions


@pytest.mark.parametrize(
    "reply",
    [
        content(f'<think>Perhaps {{"queries": ["no"]}}</think>\n```json\n{proposal(QUERY)}\n```'),
        content(f"Here {{it}} is: {proposal(QUERY)} Enjoy!"),
        content(proposal(QUERY), None, reasoning="Hm.", reasoning_content="Hm."),
        content(json.dumps({"query": QUERY, "candidates": None})),
        content(proposal("a fruit", QUERY)),
        content(
            [
                {"type": "thinking", "text": proposal("no")},
                {"type": "text", "text": proposal(QUERY)[:9]},
                proposal(QUERY)[9:],
            ]
        ),
    ],
)
def test_an_untidy_reply_needs_no_repair(service, reply):
    service.says(reply)
    assert row_with(solve(), "lemon") and len(service.heard) == 1


@pytest.mark.parametrize(
    ("reply", "told"),
    [
        (content(proposal("a: fruit; a ~")), "line 1"),
        (content(proposal("__import__('os').system('true')")), "double quotes"),
        (content(proposal("a: fruit; len(a) = 99")), "no results"),
        (content(proposal("a: qzxv; len(a) = 3")), "no category"),
        (content(proposal('a: ["pomelo"] means "the answer"')), "needs a condition"),
        (content("It is the lemon."), "not a JSON object"),
        (content('{"answer": "lemon"}'), 'no "queries"'),
        (content(None), "empty"),
        (content(proposal(QUERY, fruit=["fig"])[:-2], "length"), "cut off"),
        (content("", "length", reasoning="Hm..."), "cut off"),
    ],
)
def test_what_fails_goes_back_for_a_bounded_number_of_repairs(service, reply, told):
    service.says(reply, GOOD)
    assert row_with(solve(), "lemon")
    assert told in service.heard[1].json["messages"][-1]["content"]
    service.says(reply)
    ran = solve()
    assert len(service.heard) == 3 and ran.terms == [["Mars"]] and "After 2 repairs" in ran.err


@pytest.mark.parametrize(
    ("fault", "requests", "words"),
    [
        (error(401, f"Incorrect API key: {KEY[:12]}***", code="invalid_api_key"), 1, "refused the key"),
        (error(401, type="authentication_error", code=401), 1, "refused the key"),
        (error(404, type="not_found_error", code=None), 1, "no model “tiny”"),
        (Said({"error": "model is missing"}, 404), 1, "model is missing"),
        (Said([{"error": {"code": 400, "message": "No such model here"}}], 400), 1, "It said: No such model here"),
        (error(429, type="insufficient_quota"), 1, "out of credit"),
        (error(429, code="credit_balance_exhausted"), 1, "out of credit"),
        (error(429, code="rate_limit_exceeded"), 3, "HTTP 429"),
        (Said("", 429, {"Retry-After": 121}), 1, "Try again in 121 s"),
        (error(503, "Loading model", type="unavailable_error", code=503), 3, "Loading model"),
        (Said("<html>Bad gateway</html>", 502), 3, "HTTP 502"),
        (Said("", 408), 3, "HTTP 408"),
        (Said("", 409), 3, "HTTP 409"),
        (error(400, f"Bad header Bearer {KEY}"), 1, "Bearer [key]"),
        (error(200, "Upstream failed"), 1, "Upstream failed"),
        (error(400, code="context_length_exceeded"), 3, "does not fit"),
        (error(400, "max_tokens and max_completion_tokens and response_format are all bad"), 4, "HTTP 400"),
        (Said("", 307, {"Location": "/elsewhere"}), 1, "redirects"),
        (Said(fault="drop"), 3, "broke the connection"),
        (Said({"choices": []}), 1, "is not what"),
        (content(None, refusal="I cannot."), 1, "declined: I cannot."),
        (content("", "content_filter"), 1, "declined"),
        (content(None, "tool_calls", tool_calls=[{}]), 3, "empty"),
        (content(proposal()), 1, "no wordplay"),
        (content(proposal(f'a: "{KEY}"; a = b')), 3, "After 2 repairs"),
    ],
)
def test_on_any_failure_the_offline_reading_answers(service, fault, requests, words):
    service.says(fault)
    assert words in solve().err and len(service.heard) == requests


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("WORDLATHE_MODEL_URL", "", "No model server is set"),
        ("WORDLATHE_MODEL_URL", None, "Cannot reach"),
        ("WORDLATHE_MODEL_KEY", f"{KEY}\nmore", "line break"),
    ],
)
def test_a_bad_setting_leaves_the_offline_reading(service, monkeypatch, name, value, words):
    monkeypatch.setenv(name, closed_address() if value is None else value)
    assert words in solve().err and not service.heard


def test_a_model_that_never_answers_ends_at_the_time_limit(service):
    service.says(Said(fault="hang"))
    ran = solve("--timeout", 1.5)
    assert "within the time limit" in ran.err and ran.json["complete"] is False


@pytest.mark.parametrize(
    ("refusal", "most", "settled"),
    [
        ("max_tokens is too large: {cap}. This model supports at most 16384 completion tokens.", 16384, 16384),
        ("`max_tokens` must be less than or equal to `8192`", 8192, 8192),
        ("Invalid max_tokens value, the valid range of max_tokens is [1, 4,096]", 4096, 4096),
        ("The maximum context length is 8192 tokens. You asked for 5000 in messages, {cap} in completion.", 3192, 2048),
        ("max_tokens exceeds what this model allows", 5000, 4000),
    ],
)
def test_the_cap_is_roomy_and_is_lowered_until_the_server_takes_it(service, refusal, most, settled):
    def answer(heard):
        cap = heard.json["max_tokens"]
        return GOOD if cap <= most else error(400, refusal.format(cap=cap))

    service.says(answer)
    assert row_with(solve(), "lemon")
    assert [service.heard[at].json["max_tokens"] for at in (0, -1)] == [32000, settled]


def test_the_cap_is_a_setting_and_a_cut_reply_names_it(service, fresh_home, monkeypatch):
    fresh_home.mkdir(exist_ok=True)
    (fresh_home / "config.toml").write_text("model_max_tokens = 500")
    service.says(content("", "length"), GOOD)
    assert "cut off. Its cap was 500 tokens, which WORDLATHE_MODEL_MAX_TOKENS can raise" in solve().err
    assert service.heard[0].json["max_tokens"] == 500
    monkeypatch.setenv("WORDLATHE_MODEL_MAX_TOKENS", "lots")
    assert "must be a number" in solve().err


def test_a_refused_parameter_is_swapped_and_stays_so(service):
    cap = error(400, "Use 'max_completion_tokens'.", param="max_tokens", code="unsupported_parameter")
    service.says(cap, error(400, "Unknown response_format type"), content("Oops"), GOOD)
    assert row_with(solve(), "lemon")
    last = service.heard[-1].json
    assert "max_tokens" not in last and last["max_completion_tokens"]
    assert last["response_format"] == {"type": "json_object"}


@pytest.mark.parametrize("status", [400, 500])
def test_a_small_context_gets_a_shorter_reference(service, status):
    service.says(*[error(status, type="exceed_context_size_error", code=status)] * 2, GOOD)
    assert row_with(solve(), "lemon")
    full, compact, bare = (heard.json["messages"][0]["content"] for heard in service.heard)
    assert len(full) > len(compact) > len(bare) and "no_rhyme" in bare and len(bare) < 6000
