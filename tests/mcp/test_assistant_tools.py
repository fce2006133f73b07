"""`wordlathe mcp`, driven by the SDK's own client over standard input and output."""

import asyncio
import os

import pytest
from commandline import COMMAND, ENDLESS_QUERY
from founding_puzzles import ANSWERS, FRUIT
from mcp import Client, StdioServerParameters

pytestmark = pytest.mark.usefixtures("lexicon")


def converse(conversation):
    async def session():
        server = StdioServerParameters(command=COMMAND[0], args=[*COMMAND[1:], "mcp"], env=dict(os.environ))
        async with Client(server) as client:
            await asyncio.wait_for(conversation(client), 120)

    asyncio.run(session())


async def reply(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


async def best(client, tool, **arguments):
    return set((await reply(client, tool, **arguments))["results"][0]["terms"])


def test_every_tool_answers():
    async def conversation(client):
        assert all(tool.description for tool in (await client.list_tools()).tools)
        assert await best(client, "solve", text=FRUIT) == ANSWERS[FRUIT]
        crew = {"zzcrew": ["Zorp", "Porz", "Xan"]}
        assert await best(client, "query", text="a, b: zzcrew; a ~ b", categories=crew) == {"Zorp", "Porz"}
        assert await best(client, "match", pattern="pomegra....") == {"pomegranate"}
        assert await best(client, "anagram", letters="etanargemop", max_words=1) == {"pomegranate"}
        assert await best(client, "ladder", start="flour", end="bread") > {"floor", "blood"}
        assert await best(client, "square", rows=["heart", "ember", "abuse", "resin"]) > {"heart", "resin"}
        assert (await reply(client, "discover", first="country", second="body part"))["results"][0]["draft"]
        assert await best(client, "match", pattern="{cat:zzpet}s", categories={"zzpet": ["newt"]}) == {"newts"}
        assert await best(client, "anagram", letters="nax", parts=["zzcrew"], categories=crew) == {"Xan"}
        assert await best(client, "discover", first="pzor", second="zzcrew", word=True, categories=crew) > {"pzor"}
        assert (await reply(client, "lookup", terms=["daymare"]))["entries"][0]["known"]
        assert "Saturn" in (await reply(client, "categories", words="planet"))["categories"][0]["members"]
        reference = (await client.call_tool("reference", {})).content[0].text
        assert "no_rhyme" in reference
        assert (await client.read_resource("wordlathe://reference")).contents[0].text == reference

    converse(conversation)


def test_mistakes_and_cancelled_searches_leave_the_server_working(tmp_path):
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
