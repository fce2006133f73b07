"""The items of a JSON array as entries. Texts, arrays and objects may be mixed, so each kind has its own layout."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from wordlathe.lists.entries import Entries, Report
from wordlathe.lists.formats.choices import Choices
from wordlathe.lists.formats.columns import Cells, Layout, cell, has_headings, layout_of, names_sounds
from wordlathe.lists.formats.documents import cell_text
from wordlathe.lists.formats.tables import SAMPLE, body_entries, table_entries


def item_entries(items: list[Any], choices: Choices, name: str, report: Report) -> Entries:
    """A lone value is an entry, an array is a row of a table, and an object is a row headed by its keys."""
    items = [_as_pair(item, choices) if isinstance(item, dict) else item for item in items if item not in ([], {})]
    arrays = [item for item in items if isinstance(item, list)]
    if len(arrays) == len(items):
        return table_entries(map(_cells, arrays), choices, name, report, literal=True)
    layouts: dict[type, Layout] = {}
    keys = list(dict.fromkeys(chain.from_iterable(item for item in items if isinstance(item, dict))))[:SAMPLE]
    if keys:
        objects = (_cells(item, keys) for item in items if isinstance(item, dict))
        own = keys[:2] == ["text", "score"] and not (choices.column or choices.score_column)
        columns = Choices("text", "score") if own else choices
        layouts[dict] = layout_of([keys, *islice(objects, SAMPLE)], columns, name, headed=True)
    if arrays:  # Beside objects, the user's choices name keys.
        layouts[list] = layout_of(list(map(_cells, arrays[:SAMPLE])), Choices() if keys else choices, name)
    report.format += "".join(f", {layout.described()}" for layout in list(layouts.values())[:1])
    counts = next((layout.counts for layout in layouts.values() if layout.score is not None), False)
    rows = _in_one_layout(items, keys, layouts, report)
    return body_entries(rows, Layout(0, (), 0, 1, 2, counts, 3), report, literal=True)


def _as_pair(item: dict[str, Any], choices: Choices) -> Any:
    """`{"pear": 50}` as `["pear", 50]`, and any other object as it is."""
    if [type(value) for value in item.values()] in ([int], [float]) and not has_headings(list(item), choices):
        return [*item, *item.values()]
    return item


def _cells(item: Any, keys: Cells = ()) -> Cells:
    if not isinstance(item, dict):
        return list(map(cell_text, item))
    return [
        ", ".join(map(cell_text, value)) if isinstance(value, list) and names_sounds(key) else cell_text(value)
        for key, value in zip(keys, map(item.get, keys), strict=True)
    ]


def _in_one_layout(items: list[Any], keys: Cells, layouts: dict[type, Layout], report: Report) -> Iterator[Cells]:
    """Each item's entry, score, comment and sounds."""
    above = layouts[list].start if list in layouts else 0
    for item in items:
        if (layout := layouts.get(type(item))) is None:
            yield [repr(item) if isinstance(item, float) else cell_text(item)]
            continue
        row = _cells(item, keys)
        if above and isinstance(item, list):
            above -= 1
            report.skip("as a header", " ".join(row))
        elif cell(row, layout.entry):
            columns = (layout.entry, layout.score, layout.comment, layout.sounds)
            yield ["" if at is None else cell(row, at) for at in columns]
        else:
            report.skip("with no entry", " ".join(row))
