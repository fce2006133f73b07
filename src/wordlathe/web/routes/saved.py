"""Saved searches."""

from dataclasses import asdict
from typing import Any

from fastapi import APIRouter

from wordlathe.solver.lists import remove_query, rename_query, save_query, saved_queries
from wordlathe.web.bench import TheBench
from wordlathe.web.replies import Asked, Renaming, Reply

router = APIRouter(prefix="/saved")


class Saving(Asked):
    kind: str
    text: str
    options: dict[str, Any] | None = None
    replace: bool = False


@router.get("")
async def all_saved(bench: TheBench) -> Reply:
    return Reply({"saved": [asdict(query) for query in await bench.errands.run(saved_queries)]})


@router.put("/{name:path}")
async def save(name: str, asked: Saving, bench: TheBench) -> Reply:
    saved = await bench.errands.run(lambda: save_query(name, asked.text, asked.kind, asked.options, asked.replace))
    return Reply(asdict(saved))


@router.post("/{name:path}/rename")
async def rename(name: str, asked: Renaming, bench: TheBench) -> Reply:
    return Reply(asdict(await bench.errands.run(lambda: rename_query(name, asked.name))))


@router.delete("/{name:path}")
async def remove(name: str, bench: TheBench) -> Reply:
    await bench.errands.run(lambda: remove_query(name))
    return Reply({"removed": name})
