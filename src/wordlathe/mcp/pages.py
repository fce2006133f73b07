"""Replies of a bounded size: one page of a tool's items, and where the next begins."""

import json
from typing import Any, TypeAlias

Reply: TypeAlias = dict[str, Any]

# As indented JSON. This is about 10,000 tokens: a longer reply would crowd out the assistant's work.
MOST_CHARACTERS = 40_000
# Shortening begins with lists of this length, and gives a text so many characters for each item that a list may have.
_LONGEST_LIST, _TEXT_PER_ITEM = 512, 20


def page(reply: Reply, key: str, offset: int, count: int) -> Reply:
    """The reply with at most `count` of its items under `key`, as many as fit, and any `next_offset`."""
    items = reply[key]

    def with_items(count: int) -> Reply:
        part, end = reply | {key: items[offset : offset + count]}, offset + count
        # A search that stopped at its limit has more than it gave.
        more = end < len(items) or (end == len(items) and reply.get("complete") is False and "stopped" not in reply)
        return part | ({"complete": False, "next_offset": end} if more else {})

    while (size := _size(fitted := with_items(count))) > MOST_CHARACTERS and len(fitted[key]) > 1:
        count = max(1, len(fitted[key]) * MOST_CHARACTERS // size)
    most = _LONGEST_LIST
    while _size(fitted) > MOST_CHARACTERS and most:
        fitted, most = _shortened(fitted, most) | {"shortened": True}, most // 2
    return fitted


def _size(reply: Reply) -> int:
    return len(json.dumps(reply, indent=2))


def _shortened(value: Any, most: int) -> Any:
    """The value with its long lists and texts cut, for a reply that is too long with a single item."""
    match value:
        case dict():
            return {key: _shortened(inner, most) for key, inner in value.items()}
        case list():
            return [_shortened(inner, most) for inner in value[:most]]
        case str() if len(value) > most * _TEXT_PER_ITEM:
            return value[: most * _TEXT_PER_ITEM] + "…"
    return value
