"""A solution's steps as things to draw: rows of tiles joined by threads, sounds, and chains of definitions.

A tile's role is `dropped`, `added`, `moved`, `marked` or empty. A row's `threads` are (tile above, own tile).
"""

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from difflib import SequenceMatcher
from typing import Any

from wordlathe.engine.results import Solution, Step
from wordlathe.folding import fold, folded_words

# Longer rows would be too small to read, so their steps are left as words.
_MOST_TILES = 40
_CHANGES = {"~", "=", "-", "drop", "take", "insert", "replace", "move", "swap", "reverse", "double", "without", "shift"}
_CHANGES |= {"merge", "vowels", "consonants", "sorted", "reverse_words", "flip", "mirror", "neighbor", "atbash"}
_CHANGES |= {"turn", "chain"}
_RESPELT = "AA ah AE a AH u AO aw AW ow AY eye EH e ER er EY ay IH i IY ee OW oh OY oy UH uu UW oo HH h JH j DH dh"
_RESPELLING = dict(zip(_RESPELT.split()[::2], _RESPELT.split()[1::2], strict=True))
# The tiles show a word's pronunciation, so its caption need not.
_NAMED_SOUNDS = re.compile(r"(?<=[A-Z]) /[A-Z0-9 ]+/( or /[A-Z0-9 ]+/)*")
_DEFINITION = re.compile(r"([^;]+?)(?: → ([^;]+?))? \(([^:()]+): “(.*?)”\)(?:; |$)|([^;]+)(?:; |$)")


@dataclass
class Tile:
    """`gap` is set on the first tile of each word after the first. `phoneme` is the ARPAbet of a sound."""

    text: str
    role: str = ""
    gap: bool = False
    phoneme: str = ""


@dataclass
class Row:
    tiles: list[Tile]
    label: str = ""
    threads: list[tuple[int, int]] = field(default_factory=list)


@dataclass
class Drawing:
    """`kind` is `tiles`, `sounds`, `definitions` or `words`. `caption` says the same in words."""

    kind: str
    caption: str
    rows: list[Row] = field(default_factory=list)
    links: list[dict[str, str]] = field(default_factory=list)


def drawings(solution: Solution) -> list[dict[str, Any]]:
    """A drawing for each step. A step that takes up where the last left off adds a row to its drawing."""
    drawn: list[Drawing] = []
    ended_with = ""
    for at, step in enumerate(solution.steps):
        if _is_change(step):
            start, end = _ends(step, solution.terms, ended_with)
            if ended_with != _spelling(start):
                drawn.append(Drawing("tiles", "", [Row(start)]))
            drawn[-1].caption = _run_on(drawn[-1].caption, _NAMED_SOUNDS.sub("", step.text))
            used_later = any(step.after in later.before for later in solution.steps[at + 1 :])
            if step.operation == "take" and not used_later and step.text.endswith(f" = {step.after.upper()}"):
                _mark(drawn[-1].rows[-1].tiles, step.marks)
                ended_with = ""
            else:
                _extend(drawn[-1].rows, _next_row(drawn[-1].rows[-1].tiles, end, step))
                ended_with = _spelling(end)
        elif not _marked_in_last(step, drawn):
            drawn.append(_still(step))
            ended_with = ""
    return [asdict(drawing) for drawing in drawn if not _is_repeated(drawing, drawn)]


def rearrangement(letters: str, terms: tuple[str, ...]) -> list[dict[str, Any]]:
    """The drawing of an anagram, or none if the letters are as they were."""
    given, made = fold(letters), fold("".join(terms))
    step = Step("~", f"{letters.upper()} → {' '.join(terms).upper()}", (given, made))
    if given == made or not _is_change(step):
        return []
    start, end = _letters(given, step.text, terms, 0), _letters(made, step.text, terms, -1)
    return [asdict(Drawing("tiles", step.text, [Row(start), _next_row(start, end, step)]))]


def figure(solution: Solution, query: str) -> dict[str, Any] | None:
    """A grid's rows, or a ladder's rungs with the letters that are new in each."""
    grid = [text for name, text in solution.bindings.items() if re.fullmatch(r"row\d+", name)]
    if len(grid) > 1 and len({len(fold(text)) for text in grid}) == 1:
        return {"kind": "grid", "rows": [[asdict(Tile(letter)) for letter in fold(text).upper()] for text in grid]}
    if not re.search(r"(?m)(?:^|;)\s*chain\(", query):
        return None
    rungs, rows = [fold(term).upper() for term in solution.terms], []
    for above, rung in zip(rungs[:1] + rungs, rungs, strict=False):
        kept = {at for at, letter in enumerate(rung) if len(above) == len(rung) and above[at] == letter}
        if len(kept) < len(rung) - 1:
            kept = set(_paired(list(above), list(rung), {}).values())
        rows.append([asdict(Tile(letter, "added" * (at not in kept))) for at, letter in enumerate(rung)])
    return {"kind": "ladder", "rows": rows}


def sound_tiles(arpabet: str, rime: bool = False) -> list[dict[str, Any]]:
    return [asdict(tile) for tile in _sounds(arpabet, rime)]


def _sounds(arpabet: str, rime: bool = False) -> list[Tile]:
    """Each phoneme, respelt for a reader of English. With `rime`, the rhyming part is marked."""
    names = arpabet.split()
    vowels = [at for at, name in enumerate(names) if name[-1].isdigit()]
    start = max([at for at in vowels if names[at][-1] == "1"] or vowels or [len(names)])
    respelt = ["uh" if name == "AH0" else _RESPELLING.get(name.rstrip("012"), name.lower()) for name in names]
    return [Tile(respelt[at], "marked" * (rime and at >= start), phoneme=name) for at, name in enumerate(names)]


def _run_on(caption: str, text: str) -> str:
    """Both texts, without saying twice the letters that one ends with and the other starts with."""
    subject, comma, rest = text.partition(", ")
    return (
        caption + comma + rest if comma and caption.endswith(f" {subject}") else f"{caption}; {text}".removeprefix("; ")
    )


def _is_repeated(drawing: Drawing, drawn: list[Drawing]) -> bool:
    """Whether it is a lone definition that a chain also quotes."""
    quoted = {link["definition"] for each in drawn if each is not drawing for link in each.links if link["next"]}
    return len(drawing.links) == 1 and not drawing.links[0]["next"] and drawing.links[0]["definition"] in quoted


def _is_change(step: Step) -> bool:
    """Whether the step leads from one row of tiles to another."""
    sides = step.before if step.operation in ("=", "~") else (*step.before[:1], step.after)
    if step.operation not in _CHANGES or len(sides) != 2 or (step.sounds and step.operation == "="):
        return False
    sizes = [len(side.split()) if step.sounds else len(side) for side in sides]
    return min(sizes) > 0 and max(sizes) <= _MOST_TILES and not any(side.isdigit() for side in sides)


def _ends(step: Step, terms: Sequence[str], ended_with: str) -> tuple[list[Tile], list[Tile]]:
    """The rows that a step goes from and to. An equation is drawn from the side that the puzzle starts with."""
    is_equation = step.operation in ("=", "~")
    first, second = step.before if is_equation else (step.before[0], step.after)
    if step.sounds:
        return _sounds(first), _sounds(second)
    start, end = _letters(first, step.text, terms, 0), _letters(second, step.text, terms, -1)
    if is_equation and ended_with != _spelling(start):
        opening = fold(terms[0]) if terms else ""
        if (
            ended_with == _spelling(end)
            or any(tile.role for tile in end)
            or (opening in second and opening not in first)
        ):
            return end, start
    return start, end


def _letters(letters: str, text: str, terms: Sequence[str], which: int) -> list[Tile]:
    """The letters, spaced as at their first or last mention in the text. A loose piece joined by + counts as added."""
    words = [word for word in text.split() if word == "+" or fold(word)]
    runs = [run for at in range(len(words)) if (run := _run_spelling(letters, words[at:]))]
    run = runs[which] if runs else [letters]
    known = {word for term in terms for word in (fold(term), *folded_words(term))}
    tiles: list[Tile] = []
    for word in filter(None, map(fold, run)):
        role = "added" * ("+" in run and word not in known and len(word) <= 3 and any(fold(w) in known for w in run))
        tiles += [Tile(letter.upper(), role, gap=at == 0 and bool(tiles)) for at, letter in enumerate(word)]
    return tiles


def _run_spelling(letters: str, words: Sequence[str]) -> Sequence[str]:
    """The first few words, if they spell exactly these letters."""
    spelt = ""
    for count, word in enumerate(words, 1):
        spelt += fold(word)
        if spelt == letters:
            return words[:count]
        if not spelt or word != word.upper() or not letters.startswith(spelt):
            break
    return []


def _spelling(tiles: Sequence[Tile]) -> str:
    return " ".join(tile.phoneme or tile.text for tile in tiles)


def _next_row(above: list[Tile], below: list[Tile], step: Step) -> Row:
    """The row after a step, with the roles of both rows filled in."""
    old, new = [tile.text for tile in above], [tile.text for tile in below]
    marked = {at for start, stop in step.marks for at in range(start, stop)}
    if step.operation == "reverse":
        order = list(range(len(old)))
        for start, stop in step.marks or [(0, len(old))]:
            order[start:stop] = order[start:stop][::-1]
        threads = {source: at for at, source in enumerate(order)}
    elif step.operation in ("~", "sorted", "reverse_words"):
        # An added piece is placed first, so that it stays in one piece if it can.
        piece = [tile.text if tile.role == "added" else "" for tile in above]
        threads = _paired(old, new, _paired(piece, new, {}))
    else:
        staying = sorted(marked) if step.operation == "take" else [at for at in range(len(old)) if at not in marked]
        threads = _in_order(old, new, staying, step)
        if step.operation in ("move", "swap", "double", "-"):
            threads = _paired(old, new, threads)
    for at, tile in enumerate(above):
        if at not in threads:
            tile.role = "dropped"
        elif step.operation in ("move", "swap") and at in marked:
            tile.role = below[threads[at]].role = "moved"
        elif tile.role == "added" and step.operation in ("~", "="):
            below[threads[at]].role = "added"
    for at in set(range(len(below))) - set(threads.values()):
        below[at].role = "added"
    return Row(below, threads=sorted(threads.items()))


def _extend(rows: list[Row], row: Row) -> None:
    """Add a row. One that only repeats what was left of the row above it gives up its place."""
    sources = [source for source, _ in rows[-1].threads]
    in_order = [own for _, own in rows[-1].threads] == list(range(len(rows[-1].tiles)))
    if in_order and not any(tile.role for tile in rows[-1].tiles):
        row.threads = [(sources[above], own) for above, own in row.threads]
        rows.pop()
    rows.append(row)


def _in_order(old: list[str], new: list[str], staying: list[int], step: Step) -> dict[int, int]:
    """Where the tiles that stay end up, given that they keep their order."""
    if len(old) == len(new) and step.operation != "move":
        return {at: at for at in staying if old[at] == new[at]}
    if len(staying) == len(new) and [old[at] for at in staying] == new:
        return {source: at for at, source in enumerate(staying)}
    kept = [old[at] for at in staying]
    # One unbroken piece has come in, as after an insertion or a move: find a spot for it that explains the result.
    size = len(new) - len(kept)
    piece = old[slice(*step.marks[0])] if step.operation == "move" and step.marks else None
    likeliest = step.marks[0][0] if step.marks else 0
    for spot in sorted(range(len(kept) + 1), key=lambda spot: abs(spot - likeliest)) if size > 0 else ():
        if new[:spot] + new[spot + size :] == kept and piece in (None, new[spot : spot + size]):
            return {source: at + size * (at >= spot) for at, source in enumerate(staying)}
    blocks = SequenceMatcher(None, kept, new, autojunk=False).get_matching_blocks()
    return {staying[a + at]: b + at for a, b, length in blocks for at in range(length)}


def _paired(old: list[str], new: list[str], threads: dict[int, int]) -> dict[int, int]:
    """The threads, with the loose tiles paired too, longest runs first so that letters that stay together show it."""
    threads = dict(threads)
    while True:
        left = [f"<{at}" if at in threads else text for at, text in enumerate(old)]
        right = [f">{at}" if at in threads.values() else text for at, text in enumerate(new)]
        a, b, size = SequenceMatcher(None, left, right, autojunk=False).find_longest_match()
        if not size:
            return threads
        threads |= {a + at: b + at for at in range(size)}


def _mark(tiles: list[Tile], spans: Sequence[tuple[int, int]]) -> None:
    for start, stop in spans:
        for tile in tiles[start:stop]:
            tile.role = tile.role or "marked"


def _part_span(step: Step) -> list[tuple[int, int]]:
    """Where the part lies, for a step that says one text holds another."""
    if step.operation not in ("contains", "starts", "ends") or step.sounds or len(step.before[0]) > _MOST_TILES:
        return []
    whole, part = step.before
    start = whole.rfind(part) if step.operation == "ends" else whole.find(part)
    return [(start, start + len(part))] if start >= 0 else []


def _marked_in_last(step: Step, drawn: list[Drawing]) -> bool:
    """Mark a part in the row just drawn, if that row is the whole."""
    spans = _part_span(step)
    tiles = drawn[-1].rows[-1].tiles if spans and drawn and drawn[-1].kind == "tiles" else []
    if not tiles or fold(_spelling(tiles)) != step.before[0]:
        return False
    _mark(tiles, spans)
    drawn[-1].caption += f"; {step.text}"
    return True


def _still(step: Step) -> Drawing:
    """The drawing of a step that changes nothing: it compares sounds, finds a part, or gives a meaning."""
    if step.sounds and all(side.isupper() for side in step.before) and step.operation != "in":
        names = re.findall(r"([^a-z/,]*)/([A-Z0-9 ]+)/", step.text)
        rows = []
        for sounds in filter(None, (*step.before, step.after)):
            named = next((pair for pair in names if pair[1] == sounds), None)
            names = [pair for pair in names if pair is not named]
            rime = step.operation in ("rhymes", "near_rhymes", "no_rhyme", "rime")
            rows.append(Row(_sounds(sounds, rime), named[0].strip(" +-=)") if named else ""))
        return Drawing("sounds", _NAMED_SOUNDS.sub("", step.text), rows)
    if spans := _part_span(step):
        tiles = _letters(step.before[0], step.text, (), 0)
        _mark(tiles, spans)
        return Drawing("tiles", step.text, [Row(tiles)])
    if step.operation in ("means", "related"):
        members = ("word", "next", "source", "definition", "remark")
        links = [dict(zip(members, found, strict=True)) for found in _DEFINITION.findall(step.text)]
        if any(link["definition"] for link in links):
            return Drawing("definitions", step.text, links=links)
        return Drawing("words", f"{' and '.join(step.before).upper()}: {step.text}")
    return Drawing("words", step.text)
