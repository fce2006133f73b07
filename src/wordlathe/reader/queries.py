"""From a state to the queries that it may mean."""

import heapq
import re
from collections.abc import Iterator
from itertools import combinations, groupby, product

from wordlathe.language.printer import quoted
from wordlathe.reader.domains import Choice
from wordlathe.reader.state import Mention, State

# More combinations than this are too unlikely to be worth a search.
_MOST = 16


def queries_of(state: State, options: dict[Mention, list[Choice]]) -> Iterator[tuple[float, str]]:
    """The likeliest queries, with their weights. Things that are described alike are drawn alike."""
    things = [thing for thing in state.things if thing.literal is None]
    kinds = list(dict.fromkeys((thing.description, thing.role) for thing in things))
    members = [[thing for thing in things if (thing.description, thing.role) == kind] for kind in kinds]
    ranks = [range(min(len(options[thing]) for thing in group)) for group in members]

    def weight(ranking: tuple[int, ...]) -> float:
        return sum(options[group[0]][rank].weight for group, rank in zip(members, ranking, strict=True))

    for ranking in heapq.nlargest(_MOST, product(*ranks), key=weight):
        chosen = {
            thing.name: options[thing][rank] for group, rank in zip(members, ranking, strict=True) for thing in group
        }
        if sum(choice.domain.startswith("composed") for choice in chosen.values()) < 2:
            yield state.weight + weight(ranking), query_text(state, chosen)


def query_text(state: State, chosen: dict[str, Choice]) -> str:
    things = [thing for thing in state.things if thing.literal is None]
    lines = []
    declared = []
    for (domain, clue), group in groupby(things, lambda thing: (chosen[thing.name].domain, chosen[thing.name].clue)):
        declared.append(names := [thing.name for thing in group])
        lines.append(f"{', '.join(names)}: {domain}" + (f" means {quoted(clue)}" if clue else ""))
    lines += [line for thing in things for line in (*chosen[thing.name].conditions, *thing.conditions)]
    lines += state.statements
    lines = _with_words_counted(things, lines)
    # Nearly any letters can be cut into words, if words of one or two letters will do.
    lines += [
        f"prefer len({name}) > 2"
        for names in declared
        if len(names) > 1
        and chosen[names[0]].domain in ("entry", "word", "noun", '"common word"')
        and any(f"${names[0]} + " in line for line in lines)
        for name in names
    ]
    lines += [
        f"{a.name} != {b.name}"
        for a, b in combinations(things, 2)
        if a.description == b.description and a.length == b.length and a.starts == b.starts
        and not any(a.name in names and b.name in names for names in declared)
    ]  # fmt: skip
    return viewed("\n".join(dict.fromkeys(lines)), state, chosen)


def _with_words_counted(things: list[Mention], lines: list[str]) -> list[str]:
    """A step that uses the first and last words of a thing leaves none out. One that uses one allows any number."""
    text = "\n".join(lines)
    for name, assumed in ((thing.name, thing.assumed) for thing in things):
        if any(f"first_name({name})" in line and f"last_name({name})" in line for line in lines):
            lines = [*lines, f"prefer words({name}) = 2"]
        if assumed and not (f"word({name}, first)" in text and f"word({name}, 2nd)" in text):
            lines = [f"words({name}) > 1" if line == f"words({name}) = 2" else line for line in lines]
    return lines


def as_expression(given: str) -> str:
    """Quoted, with any letter for each question mark that stands for a blank, as in "c?t"."""
    if not re.search(r"\?\S", given):
        return quoted(given)
    return f"({' + '.join('any' if piece == '?' else quoted(piece) for piece in re.findall(r'[?]|[^?]+', given))})"


def viewed(text: str, state: State, chosen: dict[str, Choice]) -> str:
    """The text with each thing written as it is taken."""
    for thing in state.things:
        if thing.literal is not None:
            literal = as_expression(thing.literal)
            text = re.sub(rf"\$?\b{thing.name}\b", literal.replace("\\", r"\\"), text)
    return re.sub(
        r"\$(\w+)", lambda found: chosen[found[1]].view.format(found[1]) if found[1] in chosen else found[1], text
    )
