"""What a chat model is told, and the form of its answer. The answer is only ever parsed as queries and names."""

import json
from dataclasses import dataclass
from typing import Any

from wordlathe.language.operations import OPERATIONS
from wordlathe.language.reference import DOMAINS, SLICES, STATEMENTS, reference_text
from wordlathe.online.client import dig

MOST_QUERIES, MOST_CANDIDATES = 3, 200


def _object(**properties: Any) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


_TEXTS = {"type": "array", "items": {"type": "string"}}
SCHEMA = _object(
    queries=_TEXTS, candidates={"type": "array", "items": _object(category={"type": "string"}, entries=_TEXTS)}
)
# Model-written: (puzzle, query, candidates). The tests run each.
EXAMPLES: tuple[tuple[str, str, dict[str, list[str]]], ...] = (
    ("Name a country. Drop its last letter to name a body part.", 'a: country; b: "body part"; b = a[:-1]', {}),
    (
        "Rearrange the letters of a knitting stitch to get a kind of fireplace.",
        'a: "knitting stitch"; b: word means "a kind of fireplace"; a ~ b',
        {"knitting stitch": ["purl", "garter", "cable", "seed", "moss", "stockinette", "brioche", "rib"]},
    ),
)
_TASK = f"""\
You turn a wordplay puzzle into queries for a search engine that knows English words, names and their sounds. The \
engine finds the answer and checks it, so state the puzzle's rule, and do not write the answer into a query.

Reply with one JSON object and nothing else.
- "queries": 1 to {MOST_QUERIES} different readings, likeliest first, each a whole query. None if it is not wordplay.
- "candidates": for each unusual category that a query names in quotes, up to 50 well-known members. The engine \
already knows common categories, such as animals, foods, places, brands and famous people."""


@dataclass(frozen=True, slots=True)
class Proposal:
    queries: tuple[str, ...]
    candidates: dict[str, list[str]]

    def as_json(self) -> str:
        candidates = [{"category": name, "entries": entries} for name, entries in self.candidates.items()]
        return json.dumps({"queries": self.queries, "candidates": candidates})


def proposal_in(reply: dict[str, Any]) -> Proposal | None:
    """What is usable in a reply, or None if it has the wrong shape. Not every server holds a model to the schema."""
    given = reply.get("queries", reply.get("query"))
    if not isinstance(given, str | list):
        return None
    written = [given] if isinstance(given, str) else given
    texts = [each if isinstance(each, str) else dig(each, "query", kind=str) for each in written]
    queries = tuple(dict.fromkeys(text.strip() for text in texts if text.strip()))[:MOST_QUERIES]
    listed = dig(reply, "candidates", kind=list)
    named = {dig(each, "category", kind=str): dig(each, "entries", kind=list) for each in listed}
    candidates = {
        name: [entry for entry in entries if isinstance(entry, str)][:MOST_CANDIDATES]
        for name, entries in (named or dig(reply, "candidates", kind=dict)).items()
        if isinstance(entries, list)
    }
    return Proposal(queries, candidates) if queries or not written else None


def instructions() -> list[str]:
    """The system prompt with the full reference, and then in ever shorter forms for smaller contexts."""
    examples = "\n\n".join(
        f"Puzzle: {puzzle}\n{Proposal((query,), candidates).as_json()}" for puzzle, query, candidates in EXAMPLES
    )
    references = (reference_text(), reference_text(compact=True), _bare_reference())
    return [f"{_TASK}\n\n{reference}\n# Examples\n\n{examples}" for reference in references]


def repair_request(problems: list[str]) -> str:
    return "\n\n".join(["That did not work.", *problems, "Reply with corrected JSON in the same form."])


def _bare_reference() -> str:
    forms = [f"{form}  # {meaning}" for form, meaning, _ in (*STATEMENTS, *DOMAINS, *SLICES)]
    signatures = "; ".join(operation.signature for operation in OPERATIONS.values())
    basics = "Part statements with `;`. `a = b`: same letters. `a ~ b`: anagrams. Places: first, 2nd, last, any."
    return "\n".join(["# Language reference", basics, *forms, f"Operations: {signatures}", ""])
