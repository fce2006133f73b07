"""Looking up words and categories."""

from typing import Annotated

from fastapi import APIRouter, Query

from wordlathe.solver.categories import find_categories
from wordlathe.solver.jobs import Options
from wordlathe.solver.lookup import lookup
from wordlathe.solver.results import plain_data
from wordlathe.web.bench import TheBench
from wordlathe.web.drawings import sound_tiles
from wordlathe.web.replies import Reply
from wordlathe.web.routes.searches import MOST_RESULTS

router = APIRouter()
Limit = Annotated[int, Query(ge=1, le=MOST_RESULTS)]


@router.get("/lookup")
async def look_up(term: str, bench: TheBench, limit: Limit = 30) -> Reply:
    (entry,) = await bench.with_lexicon(lambda: lookup([term], Options(limit=limit)))
    return Reply(entry.to_dict() | {"sound_tiles": [sound_tiles(sounds, rime=True) for sounds in entry.sounds]})


@router.get("/categories")
async def categories(bench: TheBench, words: str = "", limit: Limit = 200) -> Reply:
    found = await bench.with_lexicon(lambda: find_categories(words, Options(limit=limit)))
    return Reply({"categories": plain_data(found)})
