"""The rules for the files under `knowledge/`. The build skips a flaw; this check names it."""

import re
from collections import Counter
from itertools import pairwise

from wordlathe.building.sources import knowledge
from wordlathe.building.sources.cmudict import parse_sounds
from wordlathe.folding import fold

HEADER_KEYS = {"name", "aliases", "parents", "wordnet", "closed", "columns", "source"}
FIXED_VALUES = {"gender": {"m", "f"}, "life": {"living", "past"}}


def flaws(folder):
    """Every flaw, as `file: problem`."""
    lists = {path: knowledge.read_list(path) for path in knowledge.list_files(folder)}
    by_name = {found.name: found for found in lists.values()}
    uses = Counter(found.name.lower() for found in lists.values())
    for path, found in lists.items():
        lines = path.read_text("utf-8").splitlines()
        problems = [*header_flaws(lines), *entry_flaws(lines), *family_flaws(found, by_name)]
        if uses[found.name.lower()] > 1:
            problems.append(f"the name {found.name!r} is used twice")
        if not re.fullmatch(r"[a-z0-9-]+", path.stem):
            problems.append("the file name is not lower-case words joined by hyphens")
        yield from (f"{path.relative_to(folder)}: {problem}" for problem in problems)
    for path in sorted(folder.glob("sounds/*.dict")):
        yield from (f"{path.relative_to(folder)}: {problem}" for problem in sound_flaws(path))


def header_flaws(lines):
    fields = list(knowledge.header_fields(lines))
    header = dict(fields)
    if len(header) < len(fields) or not all(line.startswith("# ") for line in lines[: len(fields)]):
        yield "the header is not one block with each key once"
    yield from (f"unknown header key {key!r}" for key in header.keys() - HEADER_KEYS)
    if not header.get("name") or header.get("source") != "model-written":
        yield "the header needs a name and `source: model-written`"
    if header.get("closed", "yes") != "yes":
        yield "`closed` can only be `yes`"
    for key, shape in (("wordnet", r"[^#]+#[1-9]\d*"), ("columns", r"[a-z]+")):
        yield from (
            f"bad {key} {item!r}" for item in knowledge.commas(header.get(key, "")) if not re.fullmatch(shape, item)
        )


def entry_flaws(lines):
    columns = knowledge.commas(dict(knowledge.header_fields(lines)).get("columns", ""))
    texts = []
    for line in (line for line in lines if not line.startswith("# ")):
        entry = knowledge.read_entry(line, columns)
        if entry is None or line.count("|") > len(columns) + 1 or "  " in line:
            yield f"bad line {line!r}"
            continue
        texts.append(entry.text)
        if any(not allowed.issuperset(entry.facts.get(column, ())) for column, allowed in FIXED_VALUES.items()):
            yield f"bad fact in {line!r}"
    yield from order_flaws(texts, fold)


def order_flaws(texts, key):
    yield from (f"duplicate {text!r}" for text, count in Counter(map(key, texts)).items() if count > 1)
    yield from (f"unsorted at {after!r}" for before, after in pairwise(texts) if key(before) > key(after))


def family_flaws(found, by_name):
    for parent in found.parents:
        if parent not in by_name:
            yield f"unknown parent {parent!r}"
        elif found.name in knowledge.ancestors(by_name, parent):
            yield f"cycle through {parent!r}"


def sound_flaws(path):
    lines = [line for line in path.read_text("utf-8").splitlines() if not line.startswith(";;;")]
    yield from (f"bad line {line!r}" for line in lines if not parse_sounds([line]))
    yield from order_flaws([line.partition(" ")[0] for line in lines], lambda word: (word.lower(), word))
