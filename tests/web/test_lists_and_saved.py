import random

from services import Said, bullets
from workbench import until

FETCH = {"path": "/api/lists/birds/fetch", "kind": "wikipedia", "title": "List of birds"}


def texts(client, name="birds", **parameters):
    return [entry["text"] for entry in client.get(f"/api/lists/{name}", params=parameters).json()["entries"]]


def test_an_upload_is_at_once_a_category_and_a_word_list(client):
    client.put("/api/lists/my words", content="zorblat\ntalbroz\nquux")
    (row,) = client.finish(kind="query", text='a, b: "my words"; a ~ b')["results"]
    assert set(row["terms"]) == {"zorblat", "talbroz"}
    assert [row["terms"] for row in client.finish(kind="match", text="....", list="my words")["results"]] == [["quux"]]


def test_an_upload_replaces_a_list_only_when_asked(client):
    client.put("/api/lists/birds", content="wren")
    refused = client.put("/api/lists/birds", content="robin")
    assert refused.status_code == 400 and "--" not in refused.text and texts(client) == ["wren"]
    client.put("/api/lists/birds?replace=true", content="robin")
    assert texts(client) == ["robin"]


def test_a_file_that_can_be_read_two_ways_offers_the_choice(client):
    content = "wren,troglodyte\nowl,hibou\n"
    asked = client.put("/api/lists/birds", content=content).json()
    assert (asked["choice"], asked["options"]) == ("column", ["1", "2"]) and "--" not in asked["error"]
    client.put("/api/lists/birds?column=2", content=content)
    assert texts(client) == ["troglodyte", "hibou"]


def test_entries_can_be_edited_paged_exported_and_removed(client):
    client.put("/api/lists/birds", content="wren\nowl\n=emu")
    for edit in (
        {"action": "add", "entries": ["robin"]},
        {"action": "hide", "entries": ["owl", "wren"]},
        {"action": "reset", "entries": ["wren"]},
        {"action": "rescore", "entries": ["wren"], "score": 7},
    ):
        assert client.patch("/api/lists/birds", json=edit).is_success
    assert texts(client) == ["wren", "=emu", "robin"]
    assert texts(client, offset=2) == texts(client, containing="OB") == ["robin"]
    assert {"wren,7", "'=emu,"} <= set(client.get("/api/lists/birds/csv").text.splitlines())
    client.delete("/api/lists/birds")
    assert client.get("/api/lists").json()["lists"] == []


def test_a_fetch_takes_only_the_title_from_an_address(client, wikipedia):
    wikipedia.says(bullets("Wren", "Owl", "Robin"))
    client.finish(**FETCH | {"title": f"{wikipedia.url}/wiki/List_of_birds"})
    assert [(heard.path, heard.query["page"]) for heard in wikipedia.heard] == [("/w/api.php", "List of birds")]
    assert texts(client) == ["Wren", "Owl", "Robin"]


def test_a_cancelled_fetch_changes_nothing(client, wikipedia):
    wikipedia.says(Said(fault="hang"))
    with client.task(**FETCH) as events:
        task = until(events, "started")["id"]
        assert wikipedia.hanging.wait(20)
        client.delete(f"/api/tasks/{task}")
        assert "Nothing was changed" in until(events, "error")["error"]
    assert client.get("/api/lists").json()["lists"] == []


def test_a_search_is_saved_with_its_settings_and_not_overwritten_by_accident(client):
    search = {"kind": "match", "text": "c.t", "options": {"limit": 5}}
    assert client.put("/api/saved/cats", json=search).is_success
    assert client.put("/api/saved/cats", json=search | {"text": "d.g"}).status_code == 400
    (saved,) = client.get("/api/saved").json()["saved"]
    assert search.items() <= saved.items()
    client.delete("/api/saved/cats")
    assert client.get("/api/saved").json()["saved"] == []


def test_deeply_nested_settings_are_refused_by_name(client):
    options = {}
    for _ in range(400):
        options = {"inner": options}
    reply = client.put("/api/saved/deep", json={"kind": "query", "text": "a: word", "options": options})
    assert (reply.status_code, "limit is 32" in reply.json()["error"]) == (400, True)


def test_any_run_of_changes_to_single_entries_gives_what_a_plain_table_would(client):
    client.put("/api/lists/birds", content="Cote;5\nICECREAM;7\nice cream;8\nowl")
    table, chance = {"Cote": 5, "ICECREAM": 7, "ice cream": 8, "owl": None}, random.Random(0)
    for _ in range(60):
        old = chance.choice([*table, None])
        taken = {text.lower() for text in table if text != old}
        free = [text for text in (*table, "côte", "cote", "ice-cream", "owl", "emu") if text.lower() not in taken]
        new = chance.choice([*free, *[old, old, None] * (old is not None)] or [None])
        score = chance.choice([1, 2.5] + [None] * (old == new))
        if old or new:
            assert client.post("/api/lists/birds/entry", json={"old": old, "new": new, "score": score}).is_success
            table.pop(old, None)
            table |= {new: score} if new else {}
            assert {each["text"]: each["score"] for each in client.get("/api/lists/birds").json()["entries"]} == table


def test_an_entry_that_differs_only_in_case_is_refused(client):
    client.put("/api/lists/birds", content="wren\nowl")
    assert "already has" in client.post("/api/lists/birds/entry", json={"old": "owl", "new": "Wren"}).json()["error"]
    assert texts(client) == ["wren", "owl"]


def test_a_rename_overwrites_nothing(client):
    for name in ("one", "two"):
        client.put(f"/api/lists/{name}", content=name)
        client.put(f"/api/saved/{name}", json={"kind": "match", "text": name})
    for shelf in ("lists", "saved"):
        assert "already" in client.post(f"/api/{shelf}/one/rename", json={"name": "Two"}).json()["error"]
        assert client.post(f"/api/{shelf}/one/rename", json={"name": "One"}).is_success
        assert [each["name"] for each in client.get(f"/api/{shelf}").json()[shelf]] == ["One", "two"]
