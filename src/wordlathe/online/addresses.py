"""The page of Wikipedia that a title or an address means."""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlsplit

from wordlathe.errors import InputError
from wordlathe.online.client import excerpt
from wordlathe.online.settings import Settings

_ADDRESS = re.compile(r"https?://|(//)?[\w.-]+\.wik[a-z]+\.org/", re.IGNORECASE)
_WIKIPEDIA = re.compile(r"([a-z-]+?)(?:\.m)?\.wikipedia\.org")
# The parts of an address that name a revision or a page, and the API's names for them. The first one found holds.
_NUMBERS = {"oldid": "oldid", "curid": "pageid"}
_LONGEST_TITLE = 255  # MediaWiki's own limit.


@dataclass(frozen=True, slots=True)
class Page:
    """`number` holds the API's parameter for a revision or a page's id, which then counts in place of the title."""

    title: str
    number: dict[str, str] = field(default_factory=dict)


def page_of(text: str, settings: Settings) -> Page:
    """Raises InputError for an address on a wiki other than the one that is set."""
    if not _ADDRESS.match(text := text.strip()):
        return Page(_title(text))
    try:
        address = urlsplit(text if "//" in text[:8] else f"//{text}")
        _check_site(address.hostname or "", urlsplit(settings.address("wikipedia", "/w/api.php")).hostname or "")
    except ValueError:
        raise InputError(f"{excerpt(text)} is not a valid address.") from None
    query = dict(parse_qsl(address.query))
    title = query.get("title") or unquote(address.path.partition("/wiki/")[2])
    if permanent := re.fullmatch(r"Special:Perma(?:nent)?Link/(\d+)", title, re.IGNORECASE):
        query["oldid"], title = permanent[1], ""
    if "diff" in query:
        raise InputError("That address compares two revisions (diff). Give the permanent link of one.")
    for part, parameter in _NUMBERS.items():
        if part in query:
            if not re.fullmatch(r"[0-9]{1,12}", query[part]):
                raise InputError(f"The {part} in that address must be a number.")
            return Page(_title(title or f"{part} {query[part]}"), {parameter: query[part]})
    return Page(_title(title))


def _check_site(host: str, served: str) -> None:
    """A mirror or a proxy is taken to serve the English Wikipedia."""
    asked, ours = (match[1] if (match := _WIKIPEDIA.fullmatch(each)) else None for each in (host, served))
    if host == served or (asked and asked.replace("www", "en") == (ours or "en")):
        return
    setting = f"Set WORDLATHE_WIKIPEDIA_URL to https://{asked}.wikipedia.org, or save" if asked else "Save"
    raise InputError(
        f"That address is on {excerpt(host, 80)}, but lists are fetched from {served}. "
        f"{setting} the page and give its file."
    )


def _title(text: str) -> str:
    title = " ".join(text.partition("#")[0].replace("_", " ").split())
    if not 0 < len(title) <= _LONGEST_TITLE:
        raise InputError(f"A Wikipedia title has from 1 to {_LONGEST_TITLE} characters.")
    return title
