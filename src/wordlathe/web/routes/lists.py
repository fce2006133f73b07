"""The user's own lists. A list is always named, never given by a path, and a page by its title, never an address."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request
from starlette.responses import Response

from wordlathe.errors import InputError
from wordlathe.lists.formats.content import MOST_BYTES
from wordlathe.solver import lists
from wordlathe.web.bench import TheBench
from wordlathe.web.guards import read_body
from wordlathe.web.pool import in_thread
from wordlathe.web.replies import Asked, Renaming, Reply, without_command_advice
from wordlathe.web.routes.words import Limit
from wordlathe.web.tasks import Task

# A name may hold anything, even a slash, so that one which cannot be used is told why.
router = APIRouter(prefix="/lists")


class Upload(Asked, strict=False):
    filename: str = "the file"
    replace: bool = False
    extends: str | None = None
    column: str | None = None
    score_column: str | None = None
    sheet: str | None = None
    whole_lines: bool = False
    encoding: str | None = None


class Page(Asked, strict=False):
    limit: Limit = 50
    offset: int = 0
    containing: str = ""


class Fetch(Asked):
    kind: Literal["wikipedia", "category"]
    title: str
    column: str | None = None
    replace: bool = False
    extends: str | None = None


class Edit(Asked):
    action: Literal["add", "rescore", "hide", "reset"]
    entries: list[str]
    score: float | None = None


class Revision(Asked):
    old: str | None = None
    new: str | None = None
    score: float | None = None


@router.get("")
async def all_lists(bench: TheBench) -> Reply:
    problems: list[str] = []
    infos = await bench.errands.run(lambda: lists.all_lists(problems))
    return Reply({"lists": [asdict(info) for info in infos], "problems": problems})


@router.get("/{name:path}/csv")
async def export_list(name: str, bench: TheBench) -> Response:
    # Without the mark, Excel reads accents as Windows-1252.
    content = await bench.errands.run(lambda: "".join(["\ufeff", *lists.export_list(name, "csv")]).encode())
    return Response(content, media_type="text/csv", headers={"Content-Disposition": "attachment"})


@router.get("/{name:path}")
async def show_list(name: str, page: Annotated[Page, Query()], bench: TheBench) -> Reply:
    shown = await bench.errands.run(lambda: lists.show_list(name, page.limit, page.offset, page.containing))
    return Reply(shown.to_dict() | {"found": shown.found})


@router.put("/{name:path}")
async def upload_list(name: str, asked: Annotated[Upload, Query()], request: Request, bench: TheBench) -> Reply:
    """The body is the file. It is not read until its turn comes, so only one is in memory at a time."""
    choices = lists.Choices(asked.column, asked.score_column, asked.sheet, asked.whole_lines, asked.encoding)
    async with bench.uploads.turn():
        content = await read_body(request, MOST_BYTES)
        saved = await in_thread(
            lambda: lists.import_bytes(
                name, content, asked.filename, choices, replace=asked.replace, extends=asked.extends
            )
        )
    return Reply(_report(saved))


@router.post("/{name:path}/fetch")
async def fetch_list(name: str, asked: Fetch, bench: TheBench) -> Response:
    def fetch(task: Task) -> dict[str, Any]:
        from wordlathe.solver.fetch import Watch, fetch_list

        def say(doing: str) -> None:
            task.report("progress", {"word": doing})

        options, watch = {"column": asked.column or None}, Watch(task.cancel, progress=say, notice=say)
        return _report(
            fetch_list(
                name, asked.kind, asked.title, options, replace=asked.replace, extends=asked.extends, watch=watch
            )
        )

    if asked.column and asked.kind == "category":
        raise InputError("A category has no columns. Leave the column blank.")
    return Task(bench, fetch)


@router.patch("/{name:path}")
async def edit_list(name: str, edit: Edit, bench: TheBench) -> Reply:
    return Reply({"list": asdict(await bench.errands.run(lambda: _edited(name, edit)))})


@router.post("/{name:path}/entry")
async def revise_entry(name: str, asked: Revision, bench: TheBench) -> Reply:
    info = await bench.errands.run(lambda: lists.revise_entry(name, asked.old, asked.new, asked.score))
    return Reply({"list": asdict(info)})


@router.post("/{name:path}/rename")
async def rename_list(name: str, asked: Renaming, bench: TheBench) -> Reply:
    return Reply({"list": asdict(await bench.errands.run(lambda: lists.rename_list(name, asked.name)))})


@router.delete("/{name:path}")
async def remove_list(name: str, bench: TheBench) -> Reply:
    await bench.errands.run(lambda: lists.remove_list(name))
    return Reply({"removed": name})


def _edited(name: str, edit: Edit) -> lists.ListInfo:
    match edit.action:
        case "add":
            return lists.add_entries(name, edit.entries, edit.score)
        case "hide":
            return lists.hide_entries(name, edit.entries)
        case "reset":
            return lists.reset_entries(name, edit.entries)
    if edit.score is None:
        raise InputError("Give a score, such as 50.")
    return lists.rescore_entries(name, edit.entries, edit.score)


def _report(saved: lists.Saved) -> dict[str, Any]:
    lines = [line.strip().replace("; `lists reset` undoes edits", "") for line in saved.lines()]
    return saved.to_dict() | {"lines": [without_command_advice(line) for line in lines]}
