"""A query in plain words, corrections to it, and what the editor knows of the language."""

from typing import Any

from fastapi import APIRouter

from wordlathe.errors import InputError, QueryError
from wordlathe.language import reference, tree
from wordlathe.language.checks import COMPOSED, FREE_DOMAINS
from wordlathe.language.operations import OPERATIONS
from wordlathe.language.parser import parse
from wordlathe.language.printer import RESERVED
from wordlathe.lexicon import categories
from wordlathe.solver.jobs import Options, checked_text, lexicon_for
from wordlathe.web.bench import TheBench
from wordlathe.web.corrections import NEW_LINES, corrected, lines_of, unused_things
from wordlathe.web.replies import Asked, Reply

router = APIRouter()


class Correction(Asked):
    control: str
    value: str = ""


class AskedReading(Asked):
    query: str
    correction: Correction | None = None


@router.post("/readings")
async def describe_reading(reading: AskedReading, bench: TheBench) -> Reply:
    def describe() -> dict[str, Any]:
        query = parse(checked_text(reading.query, "query"))
        if change := reading.correction:
            query = corrected(query, change.control, change.value)
        if bench.opened.is_set():
            _check_categories(query)
        return {"query": query.source, "lines": lines_of(query), "unused": unused_things(query), "new_lines": NEW_LINES}

    return Reply(await bench.errands.run(describe))


@router.get("/language")
async def language() -> Reply:
    tables = {"statements": reference.STATEMENTS, "domains": reference.DOMAINS, "slices": reference.SLICES}
    rows = [(topic, "", *row) for topic, table in tables.items() for row in table]
    rows += [(op.topic, op.name, op.signature, op.summary, op.example) for op in OPERATIONS.values()]
    forms = [dict(zip(("topic", "name", "form", "meaning", "example"), row, strict=True)) for row in rows]
    return Reply({"keywords": sorted(RESERVED), "domains": [*FREE_DOMAINS, COMPOSED], "forms": forms})


def _check_categories(query: tree.Query) -> None:
    """Point at the first category that a search would refuse."""
    lexicon = lexicon_for(Options())
    roots = [getattr(each, part, None) for each in query.statements for part in ("domain", "condition")]
    for node in (node for root in roots if root for node in tree.walk(root)):
        listed = isinstance(node, tree.Category) and node.name not in (*FREE_DOMAINS, COMPOSED)
        if isinstance(node, tree.Category) and listed and not categories.describe(lexicon, node.name):
            try:
                lexicon.category(node.name)
            except InputError as error:
                raise QueryError(str(error), query.source, node.at) from None
