"""`wordlathe mcp`, driven by the SDK's own client over standard input and output."""

import asyncio
import json
import os

import pytest
from anyio.from_thread import start_blocking_portal
from commandline import COMMAND, ENDLESS_QUERY
from founding_puzzles import ANSWERS, FRUIT
from mcp import Client, StdioServerParameters

from wordlathe.mcp.pages import MOST_CHARACTERS, page


@pytest.fixture(scope="module")
def converse(lexicon):
    """Runs a conversation with the one server that these tests share."""
    server = StdioServerParameters(command=COMMAND[0], args=[*COMMAND[1:], "mcp"], env=dict(os.environ))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:
        yield lambda conversation: portal.call(asyncio.wait_for, conversation(client), 120)


async def reply(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


async def best(client, tool, **arguments):
    return set((await reply(client, tool, **arguments))["results"][0]["terms"])


def test_every_tool_answers(converse):
    async def conversation(client):
        assert all(tool.description for tool in (await client.list_tools()).tools)
        assert await best(client, "solve", text=FRUIT) == ANSWERS[FRUIT]
        crew = {"zzcrew": ["Zorp", "Porz", "Xan"]}
        assert await best(client, "query", text="a, b: zzcrew; a ~ b", categories=crew) == {"Zorp", "Porz"}
        played = await reply(client, "play_round", instruction="a: zzcrew; item ~ a", items=["NAX"], categories=crew)
        assert played["items"][0]["results"][0]["terms"] == ["Xan"]
        assert await best(client, "common", words=["chain", "pure", "rain"], limit=1) == {"China", "Peru", "Iran"}
        assert await best(client, "match", pattern="pomegra....") == {"pomegranate"}
        assert await best(client, "anagram", letters="etanargemop", max_words=1) == {"pomegranate"}
        assert await best(client, "ladder", start="flour", end="bread") > {"floor", "blood"}
        assert await best(client, "square", rows=["heart", "ember", "abuse", "resin"]) > {"heart", "resin"}
        assert (await reply(client, "discover", first="planet", second="body part"))["results"][0]["draft"]
        assert await best(client, "match", pattern="{cat:zzpet}s", categories={"zzpet": ["newt"]}) == {"newts"}
        assert await best(client, "anagram", letters="nax", parts=["zzcrew"], categories=crew) == {"Xan"}
        assert await best(client, "discover", first="pzor", second="zzcrew", word=True, categories=crew) > {"pzor"}
        assert (await reply(client, "lookup", terms=["daymare"]))["entries"][0]["known"]
        assert "Saturn" in (await reply(client, "categories", words="planet"))["categories"][0]["members"]
        reference = (await client.call_tool("reference", {})).content[0].text
        assert "no_rhyme" in reference
        assert (await client.read_resource("wordlathe://reference")).contents[0].text == reference

    converse(conversation)


def test_every_reply_is_bounded_and_pages(converse):
    async def pages(client, tool, key, count, **arguments):
        found, offset = [], 0
        for _ in range(count):
            result = await client.call_tool(tool, arguments | {"offset": offset})
            assert len(result.content[0].text) <= MOST_CHARACTERS
            found += result.structured_content[key]
            if (offset := result.structured_content.get("next_offset")) is None:
                break
        return found

    async def conversation(client):
        for tool in (await client.list_tools()).tools:
            assert "offset" in tool.input_schema["properties"] or tool.name == "reference"
        assert len((await client.call_tool("reference", {})).content[0].text) <= MOST_CHARACTERS
        assert len({each["name"] for each in await pages(client, "categories", "categories", 2, limit=5)}) == 10
        assert len(await pages(client, "categories", "categories", 50, limit=500)) > 1000
        whole = (await reply(client, "query", text="a: planet"))["results"]
        assert await pages(client, "query", "results", 50, text="a: planet", limit=3) == whole
        assert 0 < len(await pages(client, "query", "results", 1, text="a, b: word(4); a ~ b", limit=500)) < 500
        terms = ["run", "set", "day"]
        assert [e["term"] for e in await pages(client, "lookup", "entries", 9, terms=terms, limit=500)] == terms

    converse(conversation)


def test_one_item_that_is_too_long_is_shortened_and_says_so():
    fitted = page({"results": [{"text": "x" * 99_999, "words": ["word"] * 99_999}, {}]}, "results", 0, 20)
    assert len(json.dumps(fitted)) < MOST_CHARACTERS and (fitted["shortened"], fitted["next_offset"]) == (True, 1)


def test_mistakes_and_cancelled_searches_leave_the_server_working(converse, tmp_path):
    (tmp_path / "private.txt").write_text("zorp\n")

    async def cancel_once_it_reports(client):
        reported = asyncio.Event()

        async def report(*_):
            reported.set()

        arguments = {"text": ENDLESS_QUERY, "timeout": 600}
        search = asyncio.create_task(client.call_tool("query", arguments, progress_callback=report))
        await reported.wait()
        search.cancel()
        await asyncio.gather(search, return_exceptions=True)

    async def conversation(client):
        mistake = await client.call_tool("query", {"text": "a: fruuit"})
        assert (mistake.is_error, "Did you mean fruit" in mistake.content[0].text) == (True, True)
        assert (await client.call_tool("query", {"text": "a: word", "limit": -1})).is_error
        misspelt = await client.call_tool("anagram", {"letters": "tea", "maxwords": 1})
        assert (misspelt.is_error, "Did you mean max_words?" in misspelt.content[0].text) == (True, True)
        assert all(tool.input_schema["additionalProperties"] is False for tool in (await client.list_tools()).tools)
        assert (
            await client.call_tool("query", {"text": "a: word", "word_list": str(tmp_path / "private.txt")})
        ).is_error
        # Two searches fill the server, so the next one is answered only if cancelling really stopped them.
        await asyncio.gather(cancel_once_it_reports(client), cancel_once_it_reports(client))
        assert await best(client, "query", text='a: planet; a ~ "arms"') == {"Mars"}

    converse(conversation)
