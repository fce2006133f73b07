"""The HTTP policy and the settings, as a fetch of an article meets them."""

import gzip
import re
import threading
import time
from email.utils import formatdate

import pytest
from commandline import run_process
from services import Said, bullets, closed_address, fetch

from wordlathe.online import cache
from wordlathe.online.client import Client
from wordlathe.online.exchange import Request
from wordlathe.online.faults import ServiceError, Stopped, TooSlow
from wordlathe.online.settings import Settings, load_settings
from wordlathe.online.waiting import Watch

PAGE = bullets("Fig", "Lime")
ARTICLE = ("--wikipedia", "List of fruits")


def api_error(code, **headers):
    return Said({"error": {"code": code, "info": "Words."}}, headers={"MediaWiki-API-Error": code, **headers})


def get(url, watch=None, **limits):
    with Client(watch=watch) as client:
        return client.send(Request("The service", url, **limits), lambda reply: reply)


def test_the_user_agent_names_the_program_and_the_contact(service, monkeypatch):
    monkeypatch.setenv("WORDLATHE_CONTACT", "zoë@example.org\r\nX-Extra: 1")
    service.says(PAGE)
    fetch(*ARTICLE)
    headers = service.heard[0].headers
    assert re.fullmatch(r"Wordlathe/\S+ \(zo%C3%AB@example.org[^()]*\) httpx/\S+", headers["User-Agent"])
    assert "X-Extra" not in headers


@pytest.mark.parametrize(
    ("fault", "wait"),
    [
        (Said("Slow down", 429, {"Retry-After": 60}), 60),
        (Said("<html>Busy</html>", 503, {"Retry-After": 7}), 7),
        (Said("", 429, {"retry-after-ms": 1500, "Retry-After": 9}), 1.5),
        (Said("", 429), 0.5),
        (Said("", 429, {"Retry-After": "soon"}), 0.5),
        (Said("", 429, {"Retry-After": "nan"}), 0.5),
        (Said("", 502), 0.5),
        (Said(fault="drop"), 0.5),
        (Said(PAGE, fault="cut"), 0.5),
        (api_error("maxlag", **{"Retry-After": 1}), 5),
        (api_error("maxlag", **{"Retry-After": 11}), 11),
        (api_error("ratelimited"), 0.5),
        (api_error("concurrency-limit"), 0.5),
    ],
)
def test_a_passing_fault_is_retried_after_the_right_wait(service, clock, fault, wait):
    service.says(fault, PAGE)
    ran, found = fetch(*ARTICLE)
    assert list(found) == ["Fig", "Lime"]
    assert clock.waits == [wait]
    assert ("Waiting" in ran.err) == (wait > 2)


def test_retry_after_may_be_a_date(service, clock):
    service.says(Said("", 503, {"Retry-After": formatdate(time.time() + 100, usegmt=True)}), PAGE)
    assert fetch(*ARTICLE)[1]
    assert 60 < clock.waits[0] <= 100


@pytest.mark.parametrize(
    ("fault", "requests", "status", "words"),
    [
        (Said("", 503), 3, 3, "after 3 tries"),
        (Said("", 429), 3, 3, "WORDLATHE_CONTACT"),
        (Said("<html>Blocked</html>", 403), 1, 3, "WORDLATHE_CONTACT"),
        (Said("<html>Sign in to this network</html>"), 1, 3, "is not what Wikipedia sends"),
        (Said({"parse": []}), 1, 3, "is not what Wikipedia sends"),
        (Said("[" * 100_000), 1, 3, "is not what Wikipedia sends"),
        (Said("", 302, {"Location": "/again"}), 6, 3, "redirected more than"),
        (api_error("missingtitle"), 1, 2, "no article called “List of fruits”"),
        (api_error("invalidtitle"), 1, 2, "cannot be the title"),
        (api_error("readonly\x1b[2J"), 1, 3, "refused: readonly"),
    ],
)
def test_a_failure_is_named_and_never_cached(service, fault, requests, status, words):
    service.says(fault)
    ran, found = fetch(*ARTICLE)
    assert (ran.status, len(service.heard), found) == (status, requests, None)
    assert words in ran.err and "\x1b" not in ran.err
    service.says(PAGE)
    assert fetch(*ARTICLE)[1]


def test_a_long_retry_after_is_obeyed_by_not_asking_again(service, clock):
    service.says(Said("", 429, {"Retry-After": 3600}), PAGE)
    assert "Try again in 3,600 s" in fetch(*ARTICLE)[0].err
    assert "no more requests" in fetch(*ARTICLE)[0].err
    assert (len(service.heard), clock.waits) == (1, [])


def test_a_redirect_to_another_host_is_not_followed(service):
    service.says(Said("", 301, {"Location": service.url.replace("127.0.0.1", "localhost")}), PAGE)
    assert "redirects to http://localhost" in fetch(*ARTICLE)[0].err
    assert len(service.heard) == 1


def test_a_second_run_asks_nothing_until_the_answer_is_old_or_damaged(service, fresh_home, monkeypatch):
    service.says(PAGE)
    fetch(*ARTICLE)
    assert fetch(*ARTICLE, "--replace")[0].status == 0 and len(service.heard) == 1
    later = time.time() + 2 * cache.DAY
    monkeypatch.setattr(time, "time", lambda: later)
    assert fetch(*ARTICLE, "--replace")[0].status == 0 and len(service.heard) == 2
    assert fetch(*ARTICLE, "--replace")[0].status == 0 and len(service.heard) == 2
    (fresh_home / "cache" / "web" / "answers.db").write_text("torn" * 100)
    ran = run_process("lists", "fetch", "found", *ARTICLE, "--replace")
    assert (ran.status, ran.err, len(service.heard)) == (0, "", 3)


def test_a_cache_that_cannot_be_written_costs_nothing(service, fresh_home):
    (fresh_home / "cache").mkdir(parents=True)
    (fresh_home / "cache" / "web").write_text("in the way")
    service.says(PAGE)
    assert fetch(*ARTICLE)[1]


def test_no_network_is_reported_without_retries(clock, monkeypatch):
    monkeypatch.setenv("WORDLATHE_WIKIPEDIA_URL", closed_address())
    ran, _ = fetch(*ARTICLE)
    assert (ran.status, clock.waits) == (3, [])
    assert "Cannot reach Wikipedia" in ran.err


def test_a_name_look_up_that_hangs_counts_as_no_network(monkeypatch):
    released = threading.Event()
    monkeypatch.setattr("wordlathe.online.exchange.CONNECT_SECONDS", 0.05)
    monkeypatch.setattr("socket.getaddrinfo", lambda *_, **__: released.wait() and [])
    assert "Cannot reach Wikipedia" in fetch(*ARTICLE)[0].err
    released.set()


def test_a_silent_server_times_out_and_is_not_asked_again(service):
    service.says(Said(fault="hang"))
    with pytest.raises(TooSlow):
        get(service.url, seconds=0.2)
    assert len(service.heard) <= 1


def test_a_cancel_ends_the_wait_and_hangs_up(service):
    service.says(Said(fault="hang"))
    watch = Watch()
    threading.Thread(target=lambda: service.hanging.wait() and watch.cancel.set(), daemon=True).start()
    with pytest.raises(Stopped, match="Cancelled"):
        get(service.url, watch)
    assert service.hung_up.wait(10)


@pytest.mark.parametrize(
    "reply", [Said(bytes(2 << 20)), Said(gzip.compress(bytes(2 << 20)), 200, {"Content-Encoding": "gzip"})]
)
def test_sizes_are_bounded_after_unpacking(service, reply):
    service.says(reply)
    with pytest.raises(ServiceError, match="limit of 1 MB"):
        get(service.url, most_bytes=1 << 20)


@pytest.mark.parametrize(("identified", "allowance"), [(True, 200), (False, 10)])
def test_the_wikis_share_one_allowance_a_minute(clock, identified, allowance):
    turns = []
    while len(turns) < 3 * allowance:
        wait = clock.claim(("a.wikipedia.org", "b.wiktionary.org")[len(turns) % 2], identified)
        clock.sleep(wait, Watch()) if wait else turns.append(clock.time)
    assert sum(turn < 60 for turn in turns) == allowance
    assert all(later - turn >= 60 for turn, later in zip(turns, turns[allowance:], strict=False))


def test_loopback_never_goes_through_a_proxy(service, monkeypatch):
    monkeypatch.setenv("http_proxy", closed_address())
    monkeypatch.setenv("no_proxy", "")
    service.says(PAGE)
    assert fetch(*ARTICLE)[1]


@pytest.mark.parametrize("ending", ["", "/", "/w", "/w/api.php"])
def test_an_address_may_hold_part_of_the_path(ending):
    settings = Settings(wikipedia_url=f"http://mirror.test/en{ending}")
    assert settings.address("wikipedia", "/w/api.php") == "http://mirror.test/en/w/api.php"


@pytest.mark.parametrize(
    "address", ["SECRET", "ftp://127.0.0.1/SECRET", "http://me:SECRET@127.0.0.1", "http://[SECRET"]
)
def test_a_bad_address_is_refused_without_being_shown(monkeypatch, address):
    monkeypatch.setenv("WORDLATHE_WIKIPEDIA_URL", address)
    ran, _ = fetch(*ARTICLE)
    assert ran.status == 2 and "WORDLATHE_WIKIPEDIA_URL" in ran.err and "SECRET" not in ran.err


def test_the_environment_wins_over_the_config_file(service, fresh_home):
    fresh_home.mkdir()
    (fresh_home / "config.toml").write_text('contact = "me"\nmodel_key = "SECRET"\nmodel_url = "http://other.test"')
    settings = load_settings()
    assert (settings.contact, settings.model_key, settings.model_url) == ("me", "SECRET", service.url)
    assert "SECRET" not in repr(settings)


@pytest.mark.parametrize(
    ("text", "words"),
    [("model_key = SECRET", "line 1"), ('key = "SECRET"', "unknown setting"), ("contact = 3", "quotes")],
)
def test_a_bad_config_file_is_named(fresh_home, text, words):
    fresh_home.mkdir()
    (fresh_home / "config.toml").write_text(text)
    ran, _ = fetch(*ARTICLE)
    assert ran.status == 2 and words in ran.err and "SECRET" not in ran.err


def test_the_openai_key_goes_only_to_the_openai_address(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "SECRET")
    monkeypatch.setenv("OPENAI_BASE_URL", "http://other.test/v1")
    assert load_settings().model_key == ""
    monkeypatch.delenv("WORDLATHE_MODEL_URL")
    assert (load_settings().model_url, load_settings().model_key) == ("http://other.test/v1", "SECRET")
