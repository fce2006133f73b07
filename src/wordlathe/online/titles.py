"""Wikimedia's dumps of page titles, as a list of low-ranked words and phrases."""

import gzip
import hashlib
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from wordlathe.errors import InputError
from wordlathe.folders import clear_abandoned, replacing, writing_in
from wordlathe.online import cache
from wordlathe.online.client import Client, dig
from wordlathe.online.exchange import Reply, Request
from wordlathe.online.faults import Busy, ServiceError
from wordlathe.online.fetched import WIKI_LICENCE, Fetched
from wordlathe.online.wikipedia import name_in_title

WIKIS = {"wiktionary": "enwiktionary", "wikipedia": "enwiki"}
# Well below a fair word's 50: a dump has misspellings and all languages, and its single words are the worse part.
PHRASE_SCORE, WORD_SCORE = 15, 10
# Five times the reported size of Wikipedia's dump, packed and unpacked, and an hour for a slow line to fetch it.
_MOST_PACKED, _MOST_UNPACKED, _SECONDS = 512 << 20, 2 << 30, 3600.0
_BLOCK = 1 << 20
# Latin letters, digits and the punctuation of phrases. This leaves out subpages, affixes, symbols and other scripts.
_USABLE = re.compile(r"(?=.*[A-Za-z])(?!-)[0-9A-Za-zÀ-ÖØ-öø-ɏ '’.,!?&:–-]+(?<!-)")


class _Unchanged(Exception):
    """The dump in the cache is still the latest."""


def fetch_titles(client: Client, wiki: str) -> Fetched:
    """The titles of a wiki's articles. They are read from the cached download as they are asked for."""
    if wiki not in WIKIS:
        raise InputError(f"The title dumps are {' and '.join(WIKIS)}.")
    address = client.settings.address("dumps", f"/{WIKIS[wiki]}/latest/{WIKIS[wiki]}-latest-all-titles-in-ns0.gz")
    notes: list[str] = []
    return Fetched(_entries(client, _downloaded(client, address), notes), address, WIKI_LICENCE, notes)


def _downloaded(client: Client, address: str) -> Path:
    """The dump in the cache. One that is not fresh is revalidated by its ETag, and only a whole one is kept."""
    path = cache.web_folder() / f"{hashlib.sha256(address.encode()).hexdigest()[:32]}.gz"
    kept = cache.recall(address) if path.is_file() else None
    if kept and kept.is_fresh(cache.DAY) and not client.fresh:
        client.oldest = min(client.oldest, kept.received)
        return path
    headers = {"Accept": "*/*", "Accept-Encoding": "identity"}
    if kept and (tag := dig(kept.value, "etag", kind=str)) and tag.isascii():
        headers["If-None-Match"] = tag
    tag = headers.get("If-None-Match", "")
    with writing_in(path.parent, "the download"), suppress(_Unchanged), replacing(path) as draft:
        clear_abandoned(path.parent)
        request = Request("Wikimedia's dump server", address, headers, None, _SECONDS, _MOST_PACKED, draft)
        tag = client.send(request, partial(_checked, client, request, draft)).headers.get("etag", "")
    cache.keep(address, {"etag": tag})
    return path


def _checked(client: Client, request: Request, draft: BinaryIO, reply: Reply) -> Reply:
    if reply.status == 304 and "If-None-Match" in request.headers:
        raise _Unchanged
    client.require_success(request, reply)
    draft.seek(0)
    try:
        if not sum(map(len, _blocks(client, draft))):
            raise ServiceError("The dump is empty.")
    except gzip.BadGzipFile:
        raise ServiceError(f"What {request.host} sent is not a sound gzip file.") from None
    except (EOFError, zlib.error):
        raise Busy("The download is cut short or damaged.") from None
    return reply


def _blocks(client: Client, dump: Path | BinaryIO) -> Iterator[bytes]:
    """The unpacked dump, in pieces that end with a line."""
    with gzip.open(dump, "rb") as file:
        while block := file.read(_BLOCK) + file.readline(_BLOCK):
            client.watch.check()
            if file.tell() > _MOST_UNPACKED:
                raise ServiceError(f"The dump unpacks to more than the limit of {_MOST_UNPACKED >> 20:,} MB.")
            yield block


def _entries(client: Client, path: Path, notes: list[str]) -> Iterator[tuple[str, int]]:
    read = left_out = 0
    try:
        for block in _blocks(client, path):
            titles = block.decode("utf-8-sig", "replace").replace("_", " ").splitlines()
            titles = titles[1:] if not read and titles[0] == "page title" else titles
            read += len(titles)
            client.watch.progress(f"Reading: {read:,} titles")
            for title in titles:
                if _USABLE.fullmatch(name := name_in_title(title)):
                    yield name, PHRASE_SCORE if " " in name else WORD_SCORE
                else:
                    left_out += 1
    except (OSError, EOFError, zlib.error):
        path.unlink(missing_ok=True)
        raise ServiceError("The cached dump was damaged, and has been deleted. Run the command again.") from None
    if left_out:
        notes.append(f"Left out {left_out:,} titles of lists, subpages, affixes, symbols and other scripts.")
