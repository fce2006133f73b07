"""Looking up words and categories."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from wordlathe.solver.categories import find_categories
from wordlathe.solver.jobs import Options
from wordlathe.solver.lists import add_members
from wordlathe.solver.lookup import lookup
from wordlathe.solver.results import plain_data
from wordlathe.web.bench import TheBench
from wordlathe.web.drawings import sound_tiles
from wordlathe.web.replies import Asked, Reply
from wordlathe.web.searches import MOST_RESULTS

router = APIRouter()
Limit = Annotated[int, Field(ge=1, le=MOST_RESULTS)]


class Term(Asked, strict=False):
    term: str
    limit: Limit = 30


class Words(Asked, strict=False):
    words: str = ""
    limit: Limit = 200


class Members(Asked):
    category: str
    entries: list[str]


@router.get("/lookup")
async def look_up(asked: Annotated[Term, Query()], bench: TheBench) -> Reply:
    (entry,) = await bench.with_lexicon(lambda: lookup([asked.term], Options(limit=asked.limit)))
    return Reply(entry.to_dict() | {"sound_tiles": [sound_tiles(sounds, rime=True) for sounds in entry.sounds]})


@router.get("/categories")
async def categories(asked: Annotated[Words, Query()], bench: TheBench) -> Reply:
    found = await bench.with_lexicon(lambda: find_categories(asked.words, Options(limit=asked.limit)))
    return Reply({"categories": plain_data(found)})


@router.post("/categories/members")
async def add_to_category(asked: Members, bench: TheBench) -> Reply:
    return Reply({"list": plain_data(await bench.with_lexicon(lambda: add_members(asked.category, asked.entries)))})
