"""Fetch a list from the web, or refresh one. Nothing is saved until all of it has arrived."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from wordlathe.errors import InputError
from wordlathe.lists import lists as stored
from wordlathe.lists.entries import from_pairs, quoted
from wordlathe.lists.listfile import Source
from wordlathe.online.client import Client
from wordlathe.online.faults import ServiceError
from wordlathe.online.fetched import Fetched
from wordlathe.online.titles import fetch_titles
from wordlathe.online.waiting import Watch as Watch
from wordlathe.online.wikidata import fetch_class
from wordlathe.online.wikipedia import fetch_article, fetch_category, read_saved_article
from wordlathe.solver.lists import Building, Saved, checked_extends, reimport, saved

# Each kind of source, with the one option that it takes. These names are stored in users' lists.
KINDS = {"wikipedia": "column", "html": "column", "category": "depth", "wikidata": "limit", "titles": None}
# Categories drift off their subject within a few levels, and Wikidata cannot rank many more names in its minute.
_RANGES = {"depth": range(6), "limit": range(1, 20_001)}


def fetch_list(
    name: str,
    kind: str,
    location: str,
    options: dict[str, Any] | None = None,
    *,
    replace: bool = False,
    extends: str | None = None,
    watch: Watch | None = None,
    building: Building = None,
    fresh: bool = False,
) -> Saved:
    """Save a list from one of `KINDS`. The location of `html` is a path on this machine. `fresh` skips the cache."""
    options = _checked_options(kind, options or {})
    stored.check_free(name, replace)
    extends = checked_extends(extends, building)
    location = str(Path(location).expanduser().absolute()) if kind == "html" else location
    with Client(watch=watch, fresh=fresh) as client:
        try:
            fetched = _fetched(client, kind, location, options)
            entries, report = from_pairs(fetched.entries)
            client.watch.check()
        except ServiceError as error:
            raise ServiceError(f"{error} Nothing was changed.") from None
        client.watch.progress(f"Saving {len(entries):,} entries")
    date = datetime.fromtimestamp(client.oldest, UTC).date().isoformat()
    report.notes += [f"From {fetched.address}, {date}. Licence: {fetched.licence}.", *fetched.notes]
    source = Source(kind, location, date, fetched.licence, options | {"address": fetched.address})
    return saved(stored.save_list(name, entries, source, replace=replace, extends=extends), report)


def refresh_list(name: str, watch: Watch | None = None) -> Saved:
    """Read a list's source again, as it was read before. The user's edits stay."""
    info = stored.list_info(name)
    source = info.source
    if source.kind == "file":
        return reimport(name)
    if source.kind not in KINDS:
        raise InputError(f"The list {quoted([name])} has no source that can be read again.")
    options = {key: value for key, value in source.options.items() if key == KINDS[source.kind]}
    again = fetch_list(info.name, source.kind, source.location, options, replace=True, watch=watch, fresh=True)
    again.report.notes.append(f"It had {info.size:,} before.")
    return again


def _checked_options(kind: str, given: dict[str, Any]) -> dict[str, Any]:
    if kind not in KINDS:
        raise InputError(f"There is no kind of source {quoted([kind])}. The kinds are {', '.join(KINDS)}.")
    options = {key: value for key, value in given.items() if value is not None}
    for key, value in options.items():
        if key != KINDS[kind]:
            raise InputError(f"--{key} does not go with --{kind}.")
        if (allowed := _RANGES.get(key)) and not (isinstance(value, int) and value in allowed):
            raise InputError(f"--{key} must be from {allowed[0]} to {allowed[-1]:,}.")
    return options


def _fetched(client: Client, kind: str, location: str, options: dict[str, Any]) -> Fetched:
    column = str(options["column"]) if "column" in options else None
    match kind:
        case "wikipedia":
            return fetch_article(client, location, column)
        case "html":
            return read_saved_article(Path(location), column)
        case "category":
            return fetch_category(client, location, **options)
        case "wikidata":
            return fetch_class(client, location, **options)
    return fetch_titles(client, location)
