"""Word ladders and word squares, as the text of their queries."""

from collections.abc import Sequence

from wordlathe.errors import InputError
from wordlathe.folding import fold, plain, printable
from wordlathe.language.printer import quoted

STEPS = {"change": "replace(a, any, any)", "drop": "drop(a, any)", "add": "insert(a, any, any)"}
SIDES = range(2, 11)
WORDS = "playable"
_BLANKS = "?._"


def ladder_query(
    start: str, end: str | None = None, steps: Sequence[str] = (), rearrange: bool = False, words: str = WORDS
) -> str:
    """Chains from one word to another or, with no end, as far as they go. `words` is the rungs' category.

    With no `steps`, a letter is changed, and also dropped or added if the end is shorter or longer.
    """
    if unknown := [step for step in steps if step not in STEPS]:
        raise InputError(f"A step is change, drop or add, not {printable(str(unknown[0]))[:40]!r}.")
    growth = 0 if end is None else len(fold(end)) - len(fold(start))
    chosen = dict.fromkeys(steps or ["change", *["add"] * (growth > 0), *["drop"] * (growth < 0)])
    if growth and (needed := "add" if growth > 0 else "drop") not in chosen:
        raise InputError(f"The two words differ in length, so the steps must include {needed}.")
    domain = _category(words)
    if words == WORDS and list(chosen) != ["change"]:
        domain += ' | ["a", "I"]'
    step = " or ".join(f"{STEPS[name]} {'~' if rearrange else '='} b" for name in chosen)
    ends = ", ".join(quoted(text) for text in (start, end) if text is not None)
    return f"a, b: {domain}\n{step}\nchain(a, b, {ends})"


def square_query(
    rows: Sequence[str] = (),
    size: int | None = None,
    double: bool = False,
    height: int | None = None,
    categories: Sequence[str] = (),
    words: str = WORDS,
) -> str:
    """Grids that read the same across and down or, if `double` or not square, in different words.

    `rows` and `categories` are for the first rows. `?` is an open cell, and alone it leaves a row open or unlimited.
    """
    given = ["" if row.strip() in _BLANKS else _cells(row) for row in rows]
    if len(widths := {len(row) for row in given if row} | (set() if size is None else {size})) != 1:
        raise InputError("The rows and the size must agree in length." if widths else "Give a size, or a first row.")
    (width,) = widths
    height = width if height is None else height
    if width not in SIDES or height not in SIDES:
        raise InputError(f"A grid has sides of {SIDES[0]} letters or more; the limit is {SIDES[-1]}.")
    if (asked := max(len(given), len(categories))) > height:
        raise InputError(f"The grid has {height} rows, but {asked} are given.")
    across = [f"row{number + 1}" for number in range(height)]
    down = [f"column{number + 1}" for number in range(width)] if double or width != height else across
    lines = []
    for at, name in enumerate(across):
        cells, category = "".join(given[at : at + 1]), "".join(categories[at : at + 1]).strip(f" {_BLANKS[0]}")
        if cells and "." not in cells:
            lines.append(f"{name}: [{quoted(rows[at].strip())}]")
        else:
            pattern = "".join(f"[{cell}]" if cell.isdigit() else cell for cell in cells)
            lines.append(f"{name}: {_category(category or words)}({width})" + f" & /{pattern}/" * bool(cells))
    if down is not across:
        lines += [f"{', '.join(down)}: {_category(words)}({height})", f"different({', '.join(across + down)})"]
    return "\n".join([*lines, f"down({', '.join(across)}) = {' + '.join(down)}"])


def _cells(row: str) -> str:
    if not (cells := "".join("." if symbol in _BLANKS else fold(symbol) for symbol in plain(row))):
        raise InputError(f"The row {printable(row)[:40]!r} has no letters. Write ? for each open cell.")
    return cells


def _category(name: str) -> str:
    return name if name in (WORDS, "word") else quoted(name)
