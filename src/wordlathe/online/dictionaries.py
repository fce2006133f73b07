"""Definitions from Wiktionary and Urban Dictionary, as plain text."""

import re
from collections.abc import Callable
from functools import partial
from urllib.parse import quote

from selectolax.lexbor import LexborHTMLParser

from wordlathe.online.cache import DAY
from wordlathe.online.client import Client, dig, unexpected, with_query
from wordlathe.online.exchange import Reply, Request

# Definitions change slowly, are small, and are wanted during a search.
_LIFE, _SECONDS, _MOST_BYTES = 30 * DAY, 8.0, 4 << 20
# As in "plural of dory", and "comparative form of big: more big".
_POINTER = re.compile(
    r"(?:[\w-]+ ){0,6}?(?:plural|participle|past|tense|indicative|gerund|comparative|superlative|degree|form|spelling)"
    r" of ([\w' -]{1,40}?)(?:: (?:more|most) [\w' -]{1,40})?[.:]?",
    re.IGNORECASE,
)


def wiktionary(client: Client, term: str) -> list[str]:
    """The English definitions of a term, and of the word that it is only a form of. Titles are case-sensitive."""
    for spelling in dict.fromkeys((term, term.lower(), term.capitalize())):
        if definitions := _page(client, spelling):
            pointers = [_POINTER.fullmatch(definition) for definition in definitions]
            if pointers[0] and all(pointers) and pointers[0][1] != spelling:
                return definitions + _page(client, pointers[0][1])
            return definitions
    return []


def urban(client: Client, term: str) -> list[str]:
    """The definitions of this very term. The service also returns those of others that look like it."""
    address = with_query(client.settings.address("urban", "/v0/define"), {"term": term})
    request = Request("Urban Dictionary", address, seconds=_SECONDS, most_bytes=_MOST_BYTES)
    return list(client.cached(request, partial(_urban_definitions, client, request, term), _LIFE))


DICTIONARIES: dict[str, Callable[[Client, str], list[str]]] = {"Wiktionary": wiktionary, "Urban Dictionary": urban}


def _page(client: Client, spelling: str) -> list[str]:
    if not spelling.strip(". "):
        return []  # Dots alone would be steps in the path.
    title = quote(spelling.replace(" ", "_"), safe="", errors="replace")
    address = f"{client.settings.address('wiktionary', '/api/rest_v1/page/definition')}/{title}"
    request = Request("Wiktionary", address, seconds=_SECONDS, most_bytes=_MOST_BYTES)
    return list(client.cached(request, partial(_english_definitions, client, request), _LIFE))


def _english_definitions(client: Client, request: Request, reply: Reply) -> list[str]:
    if reply.status == 404:
        return []  # An answer, not a failure: there is no such word.
    page = client.json_object(request, reply)
    if not all(isinstance(usages, list) for usages in page.values()) and not dig(page, "en", kind=list):
        raise unexpected(request)
    usages = [usage for usage in dig(page, "en", kind=list) if dig(usage, "language", kind=str) == "English"]
    senses = [dig(sense, "definition", kind=str) for usage in usages for sense in dig(usage, "definitions", kind=list)]
    return list(dict.fromkeys(filter(None, map(_plain, senses))))


def _plain(fragment: str) -> str:
    """A sense without markup, and without its sub-senses, which come again on their own."""
    page = LexborHTMLParser(f"<body>{fragment}")
    page.strip_tags(["style", "script", "ol", "ul", "dl"])
    for line_break in page.css("br"):
        line_break.replace_with(" ")
    return " ".join(page.body.text().split()) if page.body else ""


def _urban_definitions(client: Client, request: Request, term: str, reply: Reply) -> list[str]:
    if reply.status == 404:
        return []
    if not isinstance(entries := client.json_object(request, reply).get("list"), list):
        raise unexpected(request)
    own = [entry for entry in entries if dig(entry, "word", kind=str).strip().casefold() == term.casefold()]
    texts = (" ".join(re.sub(r"[\[\]]", "", dig(entry, "definition", kind=str)).split()) for entry in own)
    return list(dict.fromkeys(filter(None, texts)))
