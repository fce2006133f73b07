"""Writing to standard output and standard error. Everything passes through `printable` on its way."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from wordlathe.folding import printable

FOUND, NOTHING, INTERRUPTED = 0, 1, 130
# Rich lays out about 3,000 rows a second, and nobody reads so long a table on a screen.
MOST_STYLED_ROWS = 300
# One very long cell should not push all the other rows' columns apart.
WIDEST_PADDING = 48
_NUMBER_COLUMNS = ("#", "Score", "List score", "Size", "Steps", "Rows", "Seconds", "Reading")


def prepare_streams() -> None:
    """Make both streams accept any text, even if they were closed. Files and pipes get UTF-8, whatever the locale."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def say(text: str = "", end: str = "\n") -> None:
    """Write results."""
    sys.stdout.write(printable(text) + end)


def notice(text: str) -> None:
    """Write a remark or an error, after any results that are waiting."""
    with suppress(OSError):
        sys.stdout.flush()
    with suppress(OSError):
        sys.stderr.write(printable(text) + "\n")
        sys.stderr.flush()


def say_json(value: object) -> None:
    """Write one JSON value. It is all ASCII, so it means the same in every locale and holds no control character."""
    import json

    sys.stdout.write(json.dumps(value) + "\n")


def say_table(header: Sequence[str], rows: Sequence[Sequence[str]], strong: int = 0) -> None:
    """Write columns: wrapped and styled on a terminal, and a line to a row elsewhere. `strong` is the main column."""
    if sys.stdout.isatty() and len(rows) <= MOST_STYLED_ROWS:
        _say_styled(header, rows, strong)
        return
    lines = [[cell.replace("\n", "; ") for cell in row] for row in ([header, *rows] if any(header) else rows)]
    widths = [min(WIDEST_PADDING, max(map(len, column))) for column in zip(*lines, strict=True)]
    say("\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines))


def discard_output() -> None:
    """Drop what standard output still holds, so that Python does not fail on it again as it exits."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def flush_or_discard_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        discard_output()


def _say_styled(header: Sequence[str], rows: Sequence[Sequence[str]], strong: int) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False, header_style="dim", show_header=any(header))
    for place, name in enumerate(header):
        justify = "right" if name in _NUMBER_COLUMNS else "left"
        table.add_column(Text(name), style="bold" if place == strong else "", overflow="fold", justify=justify)  # type: ignore[arg-type]
    for row in rows:
        # A `Text` is never read as markup.
        table.add_row(*(Text(printable(cell)) for cell in row))
    Console().print(table)
