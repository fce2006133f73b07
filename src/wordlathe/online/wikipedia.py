"""Lists from Wikipedia: an article, a saved copy of one, or a category."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from wordlathe.decoding import text_of
from wordlathe.errors import InputError
from wordlathe.online.addresses import page_of
from wordlathe.online.articles import Article, read_article
from wordlathe.online.cache import DAY
from wordlathe.online.client import Client, dig, excerpt, unexpected, with_query
from wordlathe.online.exchange import Reply, Request
from wordlathe.online.faults import Busy, ServiceError
from wordlathe.online.fetched import WIKI_LICENCE, Fetched

# MediaWiki's advice for unattended clients: give way when replicas lag this many seconds, and wait as long.
_LAG = 5
_PASSING = ("maxlag", "ratelimited", "concurrency-limit")
_MISTAKES = {
    "missingtitle": "Wikipedia has no article called {}. After the first letter, capitals matter.",
    "nosuchrevid": "Wikipedia has no such revision of {}.",
    "nosuchpageid": "Wikipedia has no page with the number in that address ({}).",
    "invalidtitle": "{} cannot be the title of an article.",
    "invalidcategory": "{} cannot be the name of a category.",
}
_ARTICLE, _CATEGORY = 0, 14
# One minute's allowance, and up to 100,000 members.
MOST_REQUESTS = 200
_MOST_FILE_BYTES = 32 << 20


def fetch_article(client: Client, title: str, column: str | None = None) -> Fetched:
    """The names in a list article. The title may be the article's address, or a permanent link."""
    wanted = page_of(title, client.settings)
    title = wanted.title
    client.watch.progress(title)
    asked = {"action": "parse", "prop": "text|revid"} | (wanted.number or {"page": title})
    asked |= {} if "oldid" in asked else {"redirects": "1"}
    asked |= dict.fromkeys(("disableeditsection", "disabletoc", "disablelimitreport"), "1")
    page = _ask(client, asked, title, _html)
    found = dig(page, "parse", "title", kind=str) or title
    notes = [f"Redirected to {excerpt(found)}."] if dig(page, "parse", "redirects", kind=list) else []
    revision = dig(page, "parse", "revid", kind=int)
    address = _page_address(client, found) + (f"?oldid={revision}" if revision else "")
    return _listed(read_article(_html(page), found, column), found, address, WIKI_LICENCE, notes)


def read_saved_article(path: Path, column: str | None = None) -> Fetched:
    """The names in a saved page. Its licence is known only if it says that it is from Wikipedia."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file.")
        with path.open("rb") as file:
            content = file.read(_MOST_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > _MOST_FILE_BYTES:
        raise InputError(f"{path} is over the limit of {_MOST_FILE_BYTES >> 20} MB for a page.")
    if (found := text_of(content)) is None:
        raise InputError(f"{path} is not text. Save the page as HTML.")
    article = read_article(found[0], column=column)
    is_wiki = re.match(r"(https?:)?//[\w.]+\.wikipedia\.org/", article.address)
    address = excerpt(article.address, 500) if is_wiki else str(path)
    return _listed(article, str(path), address, WIKI_LICENCE if is_wiki else "that of the saved page", [])


def fetch_category(client: Client, name: str, depth: int = 1) -> Fetched:
    """The articles in a category and in those up to `depth` levels below it, nearest first."""
    if (wanted := page_of(name, client.settings)).number:
        raise InputError("Wikipedia has only today's members of a category. Give its name, with no oldid or curid.")
    top = "Category:" + re.sub(r"^category\s*:\s*", "", wanted.title, flags=re.IGNORECASE)
    waiting: deque[tuple[str, int, dict[str, str]]] = deque([(top, 0, {})])
    seen, names, too_deep = {_same(top)}, dict[str, None](), set[str]()
    for _ in range(MOST_REQUESTS):
        if not waiting:
            break
        category, level, onward = waiting.popleft()
        client.watch.progress(f"{excerpt(category)} ({len(names):,} names so far)")
        batch = _category_batch(client, category, onward)
        for space, title in _members(batch):
            if space == _ARTICLE and (text := name_in_title(title)):
                names[text] = None
            elif space == _CATEGORY and _same(title) not in seen:
                seen.add(_same(title))
                if level < depth:
                    waiting.append((title, level + 1, {}))
                else:
                    too_deep.add(title)
        if following := {key: str(value) for key, value in dig(batch, "continue", kind=dict).items()}:
            if following == onward:
                raise ServiceError(f"Wikipedia keeps sending the same part of {excerpt(category)}.")
            waiting.appendleft((category, level, following))
    notes = [f"Left out {len(too_deep):,} deeper categories; --depth {depth + 1} goes further."] if too_deep else []
    if waiting:
        notes.append(f"The list is incomplete: the walk stopped at the limit of {MOST_REQUESTS} requests.")
    if not names:
        raise InputError(" ".join([f"{excerpt(top)} has no articles, or does not exist. Capitals matter.", *notes]))
    return Fetched(names.items(), _page_address(client, top), WIKI_LICENCE, notes)


def name_in_title(title: str) -> str:
    """A title without its qualifier; nothing for a page that is itself a list."""
    return "" if re.match(r"(Lists?|Index|Outline|Glossary) of ", title) else re.sub(r" \([^()]*\)$", "", title)


def _category_batch(client: Client, category: str, onward: dict[str, str]) -> Any:
    asked = {"action": "query", "list": "categorymembers", "cmtitle": category, "cmtype": "page|subcat"}
    asked |= {"cmprop": "ids|title|type", "cmlimit": "500"}

    def is_batch(reply: Any) -> bool:
        return "categorymembers" in dig(reply, "query", kind=dict) or "continue" in reply

    # A misspelt category is an empty one, and so an empty one is not kept.
    return _ask(
        client, asked | onward, category, is_batch, lambda got: onward or "continue" in got or any(_members(got))
    )


def _members(batch: Any) -> Iterator[tuple[int, str]]:
    for member in dig(batch, "query", "categorymembers", kind=list):
        if title := dig(member, "title", kind=str):
            yield dig(member, "ns", kind=int), title


def _ask(
    client: Client,
    parameters: dict[str, str],
    title: str,
    is_answer: Callable[[Any], object],
    worth: Callable[[Any], object] = bool,
) -> Any:
    always = {"format": "json", "formatversion": "2", "maxlag": str(_LAG)}
    request = Request("Wikipedia", with_query(client.settings.address("wikipedia", "/w/api.php"), parameters | always))
    return client.cached(request, partial(_answer, client, request, title, is_answer), DAY, worth)


def _answer(client: Client, request: Request, title: str, is_answer: Callable[[Any], object], reply: Reply) -> Any:
    """The API reports its errors under HTTP 200."""
    answer = client.json_object(request, reply)
    if "error" in answer:
        code = dig(answer, "error", "code", kind=str)
        if code in _MISTAKES:
            raise InputError(_MISTAKES[code].format(f"“{excerpt(title)}”"))
        if code in _PASSING:
            raise Busy(f"Wikipedia is busy ({code}).", _LAG if code == "maxlag" else 0)
        raise ServiceError(f"Wikipedia refused: {excerpt(code)} ({excerpt(dig(answer, 'error', 'info', kind=str))}).")
    if not is_answer(answer):
        raise unexpected(request)
    return answer


def _html(page: Any) -> str:
    return str(dig(page, "parse", "text", kind=str) or dig(page, "parse", "text", "*", kind=str))


def _listed(article: Article, title: str, address: str, licence: str, notes: list[str]) -> Fetched:
    if not article.names:
        raise InputError(f"Found no names in the tables or bullets of {excerpt(title)}.")
    if article.columns:
        notes.append(f"Table columns taken: {excerpt(', '.join(article.columns))}. --column chooses another.")
    return Fetched([(name, None) for name in article.names], address, licence, notes)


def _same(category: str) -> str:
    """One spelling for a category, whose first letter may be in either case."""
    name = category.partition(":")[2]
    return name[:1].upper() + name[1:]


def _page_address(client: Client, title: str) -> str:
    site = client.settings.address("wikipedia", "/w/api.php").removesuffix("/w/api.php")
    return f"{site}/wiki/{quote(title.replace(' ', '_'), safe=':,()', errors='replace')}"
