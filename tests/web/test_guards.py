import re

import pytest

from wordlathe.web.guards import MOST_BODY_BYTES


def test_the_server_listens_on_loopback_only(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize("host", ["example.test", "127.0.0.1.example.test", "localhost.example.test:80", "a@localhost"])
@pytest.mark.parametrize("path", ["/", "/api/lists"])
def test_a_host_header_that_is_not_loopback_is_refused(client, host, path):
    assert client.get(path, headers={"Host": host}).status_code == 403


def test_localhost_is_answered_on_any_port_as_through_a_tunnel(client):
    headers = {"Host": "localhost:1234", "Origin": "http://localhost:1234"}
    assert client.get("/api/lists", headers=headers).status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://example.test"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_can_neither_read_nor_write(client, headers):
    assert client.put("/api/lists/birds", content="wren", headers=headers).status_code == 403
    assert client.get("/api/lists", headers=headers).status_code == 403
    assert client.get("/api/lists").json()["lists"] == []


def test_another_site_may_link_to_the_page(client):
    assert client.get("/", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200


@pytest.mark.parametrize("path", ["/", "/static/js/main.js", "/api/status", "/api/lists/none", "/nowhere"])
def test_every_reply_carries_a_strict_policy(client, path):
    headers = client.get(path).headers
    policy = headers["content-security-policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert not re.search(r"unsafe|\*|http|data:", policy)
    assert headers["x-content-type-options"] == "nosniff"


def test_a_body_over_a_megabyte_is_refused_whether_or_not_its_length_is_given(client):
    for content in (b" " * (MOST_BODY_BYTES + 1), iter([b" " * MOST_BODY_BYTES, b" "])):
        reply = client.post("/api/searches", content=content)
        assert reply.status_code == 413 and "1 MB" in reply.json()["error"]


def test_an_upload_may_be_larger(client):
    content = "wren\n" + ("robin" + " " * 100 + "\n") * 11_000
    assert len(content) > MOST_BODY_BYTES
    assert client.put("/api/lists/birds", content=content).json()["list"]["size"] == 2


def test_no_request_reads_a_file_of_the_machine(client, tmp_path):
    private = tmp_path / "private.txt"
    private.write_text("zyzzyvas\n")
    climbing = "..%2F" * 12 + str(private).lstrip("/").replace("/", "%2F")
    replies = [
        client.post("/api/searches", json={"kind": "match", "text": "*", "list": str(private)}),
        client.post("/api/lists/x/fetch", json={"kind": "html", "title": str(private)}),
        *(client.get(f"{folder}/{climbing}") for folder in ("/static", "/api/lists")),
        client.get("/static/..%2Fapp.py"),
    ]
    for reply in replies:
        assert '"error"' in reply.text and "zyzzyvas" not in reply.text


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("{", "body"),
        ("[]", "body"),
        ('{"kind": "query"}', "text"),
        ('{"kind": "guess", "text": "a"}', "kind"),
        ('{"kind": "query", "text": "a", "limt": 3}', "limt"),
        ('{"kind": "query", "text": "a", "limit": 0}', "limit"),
        ('{"kind": "query", "text": "a", "timeout": NaN}', "timeout"),
        ('{"kind": "query", "text": "\\ud800"}', "text"),
        ('{"kind": "solve", "text": " "}', "empty"),
        pytest.param('{"kind": "solve", "text": "' + "a" * 10_001 + '"}', "10,000", id="long"),
        pytest.param("[" * 100_000, "body", id="deep"),
    ],
)
def test_a_bad_request_is_told_what_is_wrong(client, content, named):
    reply = client.post("/api/searches", content=content, headers={"Content-Type": "application/json"})
    assert reply.status_code == 400 and named in reply.json()["error"]
