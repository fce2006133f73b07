"""Names from Wikidata, scored by the number of wikis that have a page on each."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from typing import Any

from wordlathe.errors import InputError
from wordlathe.lexicon.categories.wording import singular
from wordlathe.online.cache import DAY
from wordlathe.online.client import Client, dig, excerpt, unexpected, with_query
from wordlathe.online.exchange import Reply, Request
from wordlathe.online.faults import ServiceError, TooSlow
from wordlathe.online.fetched import Fetched

OCCUPATION, INSTANCE = "wdt:P106", "wdt:P31"
DEFAULT_LIMIT = 2000
# The service allows a query 60 s.
_SECONDS = 70.0
_LABEL_BATCH = 200
# After this many queries have timed out, the service is taken to be overloaded: each cost it a minute.
_MOST_TIMEOUTS = 4
# About the most sitelinks that any person has. Scores are logarithmic, which puts 17 sitelinks at 50.
_MOST_LINKS = 300
_PREFIXES = """PREFIX wd: <http://www.wikidata.org/entity/>
PREFIX wdt: <http://www.wikidata.org/prop/direct/>
PREFIX wikibase: <http://wikiba.se/ontology#>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
"""
# A name that is the same in all languages may be stored only under `mul`.
_LABELS = """OPTIONAL { ?item rdfs:label ?english FILTER(LANG(?english) = "en") }
OPTIONAL { ?item rdfs:label ?shared FILTER(LANG(?shared) = "mul") }"""
_NAME = "(COALESCE(?english, ?shared) AS ?name)"


@dataclass(frozen=True, slots=True)
class Kind:
    """Items that have one of `ids` as the value of `path`, and at least `floor` sitelinks."""

    path: str
    ids: tuple[str, ...]
    floor: int


def _kinds(path: str, floor: int, table: dict[str, str]) -> dict[str, Kind]:
    return {name: Kind(path, tuple(ids.split()), floor) for name, ids in table.items()}


# Floors are judgements: high enough to keep a query cheap, and lower where a class has few pages in other languages.
CLASSES = {
    **_kinds(OCCUPATION, 35, {
        "actor": "Q33999 Q10800557 Q10798782", "film actor": "Q10800557", "television actor": "Q10798782",
        "singer": "Q177220 Q488205 Q2252262", "musician": "Q639669 Q177220 Q488205 Q2252262 Q36834",
        "author": "Q36180 Q6625963 Q49757 Q214917 Q482980", "writer": "Q36180", "politician": "Q82955",
        "athlete": "Q2066131 Q10871364 Q3665646 Q19204627 Q937857 Q11338576 Q10833314", "soccer player": "Q937857",
    }),
    **_kinds(OCCUPATION, 20, {
        "singer-songwriter": "Q488205", "rapper": "Q2252262", "composer": "Q36834", "novelist": "Q6625963",
        "poet": "Q49757", "playwright": "Q214917", "basketball player": "Q3665646", "tennis player": "Q10833314",
        "comedian": "Q245068", "film director": "Q2526255", "painter": "Q1028181", "tv presenter": "Q947873",
    }),
    **_kinds(OCCUPATION, 8, {
        "baseball player": "Q10871364", "american football player": "Q19204627", "boxer": "Q11338576",
    }),
    **_kinds(INSTANCE, 20, {
        "film": "Q11424 Q202866 Q506240", "city": "Q515", "river": "Q4022", "place": "Q6256 Q35657 Q515 Q4022",
    }),
    **_kinds(INSTANCE, 8, {
        "animated film": "Q202866", "television film": "Q506240", "tv series": "Q5398426 Q15416 Q1259759",
        "miniseries": "Q1259759", "song": "Q7366 Q134556 Q105543609", "album": "Q482994", "band": "Q215380 Q5741069",
        "book": "Q7725634 Q47461344", "company": "Q4830453 Q783794 Q6881511 Q891723",
        "brand": "Q431289 Q4830453 Q783794 Q6881511 Q891723", "video game": "Q7889",
        "fictional character": "Q95074 Q15632617 Q3658341 Q15773347 Q15773317 Q1114461",
        "country": "Q6256", "us state": "Q35657",
    }),
    **_kinds(INSTANCE, 5, {"car model": "Q3231690 Q59773381"}),
}  # fmt: skip
_ALIASES = {"movie": "film", "tv show": "tv series", "car": "car model", "character": "fictional character"}


def kind_named(name: str) -> Kind:
    """A class of the table, in the singular or plural, or any Q-id, which may be an occupation or a kind of thing."""
    wanted = " ".join(name.lower().replace("_", " ").replace(".", "").split())
    if wanted == "q5":
        raise InputError("Q5 is all humans, which is too many for Wikidata to rank. Name an occupation.")
    if re.fullmatch(r"q[1-9][0-9]{0,11}", wanted):
        return Kind(f"{INSTANCE}|{OCCUPATION}", (wanted.upper(),), 1)
    known = {key.replace("-", " "): kind for key, kind in CLASSES.items()} | {
        a: CLASSES[b] for a, b in _ALIASES.items()
    }
    for spelling in (wanted, re.sub(r"\w+$", lambda last: singular(last[0]), wanted)):
        if kind := known.get(spelling.replace("-", " ")):
            return kind
    near = get_close_matches(wanted, CLASSES, 3)
    advice = f"Did you mean {' or '.join(near)}?" if near else f"The classes are: {', '.join(sorted(CLASSES))}."
    raise InputError(
        f"There is no Wikidata class called “{excerpt(name, 60)}”. {advice} A Q-id such as Q7889 also works."
    )


def fetch_class(client: Client, name: str, limit: int = DEFAULT_LIMIT) -> Fetched:
    """The best-known members of a class, best first."""
    kind, notes = kind_named(name), list[str]()
    client.watch.progress(f"Asking Wikidata for {excerpt(name)}, which can take a minute")
    whole = f"SELECT ?item ?links {_NAME} WHERE {{\n{{ {_ranked(kind, limit)} }}\n{_LABELS}\n}} ORDER BY DESC(?links)"
    try:
        rows = _select(client, whole)
    except TooSlow:
        client.watch.notice("Wikidata timed out. Asking in smaller parts.")
        rows = _in_parts(client, kind, limit, notes)
    scores: dict[str, int] = {}
    for row in sorted(rows, key=_links, reverse=True):
        if (text := row.get("name", "").strip()) and not re.fullmatch(r"Q\d+", text):
            scores.setdefault(text, fame(_links(row)))
    if not scores:
        raise InputError(f"Wikidata has no named members of {excerpt(name)}.")
    if len(rows) >= limit:
        notes.append(f"These are the best-known {limit:,}; --limit asks for more.")
    return Fetched(
        scores.items(), f"{client.settings.address('wikidata', '/sparql')} ({' '.join(kind.ids)})", "CC0 1.0", notes
    )


def fame(links: int) -> int:
    """A score from 1 to 100."""
    return max(1, min(100, round(100 * math.log1p(links) / math.log1p(_MOST_LINKS))))


def _ranked(kind: Kind, limit: int, american: bool = False) -> str:
    return f"""SELECT DISTINCT ?item ?links WHERE {{
VALUES ?kind {{ {" ".join(f"wd:{each}" for each in kind.ids)} }}
?item {kind.path} ?kind ; {"wdt:P27 wd:Q30 ; " if american else ""}wikibase:sitelinks ?links .
FILTER(?links >= {kind.floor})
}} ORDER BY DESC(?links) LIMIT {limit}"""


def _in_parts(client: Client, kind: Kind, limit: int, notes: list[str]) -> list[dict[str, str]]:
    """One id at a time and without labels; then, for an occupation, U.S. citizens only. No query is repeated."""
    found: dict[str, dict[str, str]] = {}
    timeouts = 0
    for each in kind.ids:
        for american in (False, True) if OCCUPATION in kind.path else (False,):
            if timeouts >= _MOST_TIMEOUTS:
                continue
            client.watch.progress(f"Asking Wikidata for {each}{' (U.S. citizens)' * american}")
            try:
                rows = _select(client, _ranked(Kind(kind.path, (each,), kind.floor), limit, american))
            except TooSlow:
                timeouts += 1
                continue
            found |= {item[0]: row for row in rows if (item := re.search(r"Q[0-9]+$", row.get("item", "")))}
            notes += [f"The list is incomplete: {each} timed out, and has only U.S. citizens."] * american
            break
        else:
            notes.append(f"The list is incomplete: {each} timed out, and is left out.")
    if not found and timeouts:
        raise ServiceError("Wikidata timed out, even on narrower queries. Try a smaller class, or try later.")
    best = sorted(found, key=lambda item: -_links(found[item]))[:limit]
    names = dict(_labels(client, best))
    return [found[item] | {"name": names.get(item, "")} for item in best]


def _labels(client: Client, items: list[str]) -> Iterator[tuple[str, str]]:
    for start in range(0, len(items), _LABEL_BATCH):
        client.watch.progress(f"Names: {start:,} of {len(items):,}")
        values = " ".join(f"wd:{item}" for item in items[start : start + _LABEL_BATCH])
        for row in _select(client, f"SELECT ?item {_NAME} WHERE {{\nVALUES ?item {{ {values} }}\n{_LABELS}\n}}"):
            yield row.get("item", "").rpartition("/")[2], row.get("name", "")


def _links(row: dict[str, str]) -> int:
    return int(row["links"]) if re.fullmatch(r"[0-9]{1,6}", row.get("links", "")) else 0


def _select(client: Client, query: str) -> list[dict[str, str]]:
    address = with_query(client.settings.address("wikidata", "/sparql"), {"query": _PREFIXES + query, "format": "json"})
    request = Request("Wikidata", address, {"Accept": "application/sparql-results+json"}, seconds=_SECONDS)
    return list(client.cached(request, partial(_rows, client, request), DAY, bool))


def _rows(client: Client, request: Request, reply: Reply) -> list[dict[str, str]]:
    """A timeout comes as HTTP 500 or 504, or as JSON that begins well and breaks off."""
    answer: Any = reply.json()
    if reply.status in (500, 504) or (reply.status == 200 and answer is None and reply.body.lstrip()[:1] != b"<"):
        raise TooSlow("Wikidata timed out.")
    if reply.status == 403 and client.settings.contact:
        raise ServiceError("Wikidata answered HTTP 403. It bans, usually for a day, an address that asks too much.")
    client.require_success(request, reply)
    if "bindings" not in dig(answer, "results", kind=dict):
        raise unexpected(request)
    rows = dig(answer, "results", "bindings", kind=list)
    return [{name: dig(row, name, "value", kind=str) for name in ("item", "links", "name")} for row in rows]
