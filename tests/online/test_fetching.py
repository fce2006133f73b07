import gzip
import re

import pytest
from commandline import run
from services import Said, article, bullets, fetch, scores

from wordlathe.errors import InputError
from wordlathe.lists.lists import today
from wordlathe.online.addresses import page_of
from wordlathe.online.settings import Settings

ARTICLE = ("--wikipedia", "List of fruits")


def members(*titles, onward=None):
    spaces = {"Category": 14, "File": 6}
    found = [{"pageid": 1, "ns": spaces.get(title.partition(":")[0], 0), "title": title} for title in titles]
    return {"query": {"categorymembers": found}} | ({"continue": onward} if onward else {})


def bindings(*rows):
    """Each row is (number, sitelinks, name), and None is unbound."""
    values = [{"item": f"http://www.wikidata.org/entity/Q{n}", "links": links, "name": name} for n, links, name in rows]
    return {
        "results": {"bindings": [{k: {"value": str(v)} for k, v in row.items() if v is not None} for row in values]}
    }


def dump(*titles, **headers):
    return Said(gzip.compress("\n".join(["page_title", *titles, ""]).encode()), headers=headers)


def test_an_article_becomes_a_category_with_its_source(service):
    page = article("<ul><li>Zorbl<li>Blorz</ul>", "List of odd fruits", redirects=[{"from": "x"}])
    service.says(page | {"warnings": {"main": "Unrecognized parameter."}})
    ran, _ = fetch("--wikipedia", "https://en.m.wikipedia.org/wiki/List_of_%26_fruits#Top", "--extends", "fruit")
    asked = service.heard[0]
    assert (asked.path, asked.query["page"]) == ("/w/api.php", "List of & fruits")
    assert {"redirects": "1", "formatversion": "2", "maxlag": "5"}.items() <= asked.query.items()
    assert "Redirected to List of odd fruits" in ran.out
    source = run("lists", "show", "found", "--json").json["source"]
    assert (source["date"], source["licence"]) == (today(), "CC BY-SA 4.0")
    assert source["options"]["address"].endswith("/wiki/List_of_odd_fruits?oldid=41")
    assert run("query", 'a: fruit; a ~ "bzorl"', "--json").terms in ([["Zorbl"], ["Blorz"]], [["Blorz"], ["Zorbl"]])


@pytest.mark.parametrize(
    ("address", "asked"),
    [
        ("https://en.wikipedia.org/w/index.php?title=List_of_fruits&oldid=41", {"oldid": "41"}),
        ("https://en.wikipedia.org/wiki/List_of_fruits?oldid=41#Top", {"oldid": "41"}),
        ("en.wikipedia.org/wiki/Special:PermanentLink/41", {"oldid": "41"}),
        ("https://en.wikipedia.org/?curid=3", {"pageid": "3"}),
        ("https://en.wikipedia.org/w/index.php?title=AC/DC_songs", {"page": "AC/DC songs"}),
        ("What's Up?", {"page": "What's Up?"}),
    ],
)
def test_an_address_gives_the_very_page_or_revision(service, address, asked):
    service.says(bullets("Fig"))
    assert fetch("--wikipedia", address)[1] == {"Fig": None}
    assert {key: value for key, value in service.heard[0].query.items() if key in ("page", "oldid", "pageid")} == asked


def test_the_old_reply_format_is_read(service):
    service.says({"parse": {"text": {"*": "<ul><li>Fig</ul>"}}})
    assert fetch(*ARTICLE)[1] == {"Fig": None}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_saved_page_needs_no_network(service, tmp_path, encoding):
    page = tmp_path / "saved.html"
    page.write_text('<link rel="canonical" href="https://en.wikipedia.org/wiki/X"><ul><li>Açaí</ul>', encoding)
    ran, found = fetch("--wikipedia", page)
    assert found == {"Açaí": None} and "CC BY-SA" in ran.out
    page.write_text("<ul><li>Fig</ul>")
    assert "CC BY-SA" not in run("lists", "refresh", "found").out
    assert scores() == {"Fig": None} and not service.heard


def test_refreshing_asks_again_and_keeps_edits_and_options(service):
    def page(*names):
        return article("<table><tr><th>Name<th>Other" + "".join(f"<tr><td>x<td>{name}" for name in names) + "</table>")

    service.says(page("Fig", "Lime", "Sloe"), page("Fig", "Lime", "Pear"))
    fetch(*ARTICLE, "--column", "other")
    run("lists", "hide", "found", "fig")
    run("lists", "rescore", "found", "lime", "--score", 70)
    run("lists", "add", "found", "Yuzu")
    assert run("lists", "refresh", "found").status == 0
    assert scores() == {"Lime": 70, "Pear": None, "Yuzu": None}


@pytest.mark.parametrize(
    "fault", [Said("", 500), Said(bullets("Pear"), fault="cut"), article("<p>Blanked</p>"), bullets("梨")]
)
def test_a_failed_fetch_leaves_the_list_as_it_was(service, fresh_home, fault):
    service.says(bullets("Fig"), fault)
    fetch(*ARTICLE)
    saved = next((fresh_home / "data").rglob("*.list"))
    before = saved.read_bytes()
    assert run("lists", "refresh", "found").status in (2, 3)
    assert fetch("--wikipedia", "Another", "--replace")[0].status in (2, 3)
    assert saved.read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("fetch", "mine", *ARTICLE), "--replace"),
        (("fetch", "new", *ARTICLE, "--depth", 2), "does not go with"),
        (("fetch", "new", "--wikipedia", " "), "title has"),
        (("fetch", "new", "--wikipedia", "https://fr.wikipedia.org/wiki/Fruit"), "URL to https://fr.wikipedia.org"),
        (("fetch", "new", "--category", "de.m.wikipedia.org/wiki/Kategorie:Obst"), "is on de.m.wikipedia.org"),
        (("fetch", "new", "--wikipedia", "https://en.wiktionary.org/wiki/fruit"), "is on en.wiktionary.org"),
        (("fetch", "new", "--wikipedia", "https://en.wikipedia.org/w/index.php?diff=2&oldid=1"), "two revisions"),
        (("fetch", "new", "--category", "https://en.wikipedia.org/wiki/Category:X?oldid=1"), "today's members"),
        (("fetch", "new", "--wikipedia", "missing.html"), "Cannot read"),
        (("fetch", "new", "--category", "X", "--depth", -1), "from 0 to 5"),
        (("fetch", "new", "--wikidata", "actr"), "Did you mean actor"),
        (("fetch", "new", "--wikidata", "Q1 } DROP"), "no Wikidata class"),
        (("fetch", "new", "--wikidata", "Q5"), "all humans"),
        (("refresh", "mine"), "no source"),
    ],
)
def test_a_mistake_is_refused_before_any_request(service, arguments, words):
    run("lists", "add", "mine", "thing")
    ran = run("lists", *arguments)
    assert (ran.status, service.heard) == (2, []) and words in ran.err


def test_a_category_walk_continues_and_survives_cycles(service):
    onward = {"cmcontinue": "page|6b|7", "continue": "-||"}
    service.says(
        members("Comice", "List of pears", "File:Pear.jpg", "Category:Old pears", onward=onward),
        members(onward=onward | {"cmcontinue": "next"}),
        members("Seckel (pear)", "Category:Old pears"),
        members("Comice", "Warden", "Category:Pears", "Category:Drift"),
    )
    ran, found = fetch("--category", "pears")
    assert list(found) == ["Comice", "Seckel", "Warden"] and "--depth 2" in ran.out
    assert onward.items() <= service.heard[1].query.items() and "cmcontinue" not in service.heard[3].query
    assert [heard.query["cmtitle"] for heard in service.heard] == ["Category:pears"] * 3 + ["Category:Old pears"]


def test_an_endless_walk_stops_and_says_so(service, monkeypatch):
    monkeypatch.setattr("wordlathe.online.wikipedia.MOST_REQUESTS", 4)
    service.says(lambda _: members("Comice", onward={"cmcontinue": len(service.heard)}))
    assert "incomplete" in fetch("--category", "Category:Pears")[0].out and len(service.heard) == 4


@pytest.mark.parametrize(
    ("replies", "status"),
    [
        ([members()], 2),
        ([{"error": {"code": "invalidcategory"}}], 2),
        ([members("Comice", onward={"cmcontinue": "stuck"})], 3),
        ([members("Comice", onward={"cmcontinue": "1"}), Said("", 500)], 3),
    ],
)
def test_a_category_that_fails_saves_nothing(service, replies, status):
    service.says(*replies)
    ran, found = fetch("--category", "Pears")
    assert (ran.status, found) == (status, None)


def test_wikidata_names_are_scored_by_fame(service):
    service.says(bindings((1, 40, "Bo Less"), (2, 200, "Al Most"), (3, 90, None), (4, 80, "Q4"), (5, 36, "Al Most")))
    ran, found = fetch("--wikidata", "Actors")
    assert list(found) == ["Al Most", "Bo Less"] and 100 >= found["Al Most"] > found["Bo Less"] > 50
    assert "CC0" in ran.out
    asked = service.heard[0]
    assert (asked.path, asked.headers["Accept"]) == ("/sparql", "application/sparql-results+json")
    assert all(part in asked.query["query"] for part in ("wd:Q33999", "wdt:P106", '"mul"', "LIMIT 2000"))


def test_a_q_id_may_be_an_occupation_or_a_kind(service):
    service.says(bindings((1, 3, "Brie")))
    assert "--limit" in fetch("--wikidata", "q10943", "--limit", 1)[0].out
    assert all(part in service.heard[0].query["query"] for part in ("wd:Q10943", "wdt:P31|wdt:P106"))


BROKEN_OFF = '{"results":{"bindings":[{"item"SPARQL-QUERY: queryStr=\njava.util.concurrent.TimeoutException'


@pytest.mark.parametrize("timeout", [Said("", 500), Said("", 504), Said(BROKEN_OFF), Said(bindings(), fault="cut")])
def test_a_wikidata_timeout_narrows_the_query(service, timeout):
    def answer(heard):
        query = heard.query["query"]
        if "VALUES ?item" in query:
            return bindings(*((n, None, f"Person {n}") for n in re.findall(r"wd:Q(\d+)", query)))
        if "wd:Q33999" in query and "wd:Q30" not in query:
            return timeout
        return bindings(*((n, 50, None) for n in (range(1, 251) if "wd:Q30" in query else [999])))

    service.says(answer)
    ran, found = fetch("--wikidata", "actor")
    queries = [heard.query["query"] for heard in service.heard]
    assert len(found) == 251 and "only U.S. citizens" in ran.out
    assert len(queries) == len(set(queries)) and max(query.count("wd:Q") for query in queries) == 200


@pytest.mark.parametrize(
    ("fault", "requests", "words"),
    [(Said(BROKEN_OFF), 5, "timed out"), (Said("Bad syntax", 400), 1, "400"), (Said("Banned", 403), 1, "403"),
     (Said("<?xml?>"), 1, "not what Wikidata sends"), (Said(bindings()), 1, "no named members")],
)  # fmt: skip
def test_a_wikidata_failure_is_bounded_and_not_cached(service, fault, requests, words):
    service.says(fault)
    assert words in fetch("--wikidata", "athlete")[0].err and len(service.heard) == requests
    service.says(Said("", 429, {"Retry-After": 3}), bindings((1, 50, "Al Most")))
    assert list(fetch("--wikidata", "athlete")[1]) == ["Al Most"]


def test_titles_are_cleaned_and_rank_low(service):
    titles = [
        "red_herring",
        "Mercury_(planet)",
        "Mercury_(element)",
        "List_of_x",
        "café_noir",
        "梨",
        "-ness",
        '"a',
        "null",
    ]
    service.says(dump(*titles))
    ran, found = fetch("--titles", "wiktionary")
    assert found == {"red herring": 15, "Mercury": 10, "café noir": 15, "null": 10} and "Left out 4" in ran.out
    assert service.heard[0].path == "/enwiktionary/latest/enwiktionary-latest-all-titles-in-ns0.gz"


def test_a_dump_is_downloaded_once_and_then_revalidated(service):
    service.says(dump("old_hat", ETag='"1"'), Said("", 304), dump("new_hat"))
    fetch("--titles", "wikipedia")
    assert fetch("--titles", "wikipedia", "--replace")[0].status == 0 and len(service.heard) == 1
    assert run("lists", "refresh", "found").status == 0 and list(scores()) == ["old hat"]
    assert service.heard[1].headers["If-None-Match"] == '"1"'
    assert run("lists", "refresh", "found").status == 0 and list(scores()) == ["new hat"]


@pytest.mark.parametrize(
    "fault", [Said(dump("a_b").body[:-9]), Said(dump("a_b").body, fault="cut"), Said("<html>"), Said(""), Said("", 404)]
)
def test_a_bad_download_is_not_kept(service, fresh_home, fault):
    service.says(fault)
    ran, found = fetch("--titles", "wikipedia")
    assert (ran.status, found, list((fresh_home / "cache" / "web").glob("*.gz*"))) == (3, None, [])


def test_a_download_that_breaks_off_starts_again(service):
    service.says(Said(dump(*map(str, range(999))).body, fault="cut"), dump("old_hat", **{"Content-Encoding": "gzip"}))
    assert list(fetch("--titles", "wikipedia")[1]) == ["old hat"]


def test_an_address_must_be_in_the_language_that_is_set():
    french = Settings(wikipedia_url="https://fr.wikipedia.org")
    assert page_of("https://fr.m.wikipedia.org/wiki/P%C3%AAche", french).title == "Pêche"
    with pytest.raises(InputError, match=r"is on en\.wikipedia\.org"):
        page_of("https://en.wikipedia.org/wiki/Peach", french)
