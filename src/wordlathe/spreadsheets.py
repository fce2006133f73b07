"""The apostrophe that keeps a spreadsheet from running a text as a formula: put on, and taken off again."""

import re

# A spreadsheet runs a cell that starts so. A text that already has the mark gets another, so that each comes back.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|[\t\r\n]")
_QUOTED_FORMULA = re.compile(r'="(.*)"')


def marked(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unmarked(cell: str) -> str:
    """The text of `'=1+1`, and of `="007"`, which is a spreadsheet's other way to say that a cell is text."""
    if cell.startswith("'") and _FORMULA.match(cell):
        return cell[1:]
    return quoted[1] if (quoted := _QUOTED_FORMULA.fullmatch(cell)) else cell
