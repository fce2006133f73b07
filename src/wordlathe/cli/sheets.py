"""Long lists of matches, written straight from their columns: the same text as row by row, but sooner."""

from wordlathe.cli import terminal
from wordlathe.cli.searching import show_columns, show_solutions
from wordlathe.engine.results import Solution
from wordlathe.engine.sheet import Sheet
from wordlathe.solver.results import Result, sheet_dicts


class LongSheet:
    """Holds back a sheet that is too long for a styled table, and gives the result only its best row."""

    sheet: Sheet | None = None

    def rows(self, sheet: Sheet) -> list[Solution]:
        if len(sheet) <= terminal.MOST_STYLED_ROWS:
            return sheet.solutions()
        self.sheet = sheet
        return sheet.first(1).solutions()

    def show(self, result: Result) -> None:
        if sheet := self.sheet:
            return show_columns(sheet.terms, sheet.list_scores, sheet.scores, sheet.explanations)
        return show_solutions(result)

    def say_json(self, result: Result) -> None:
        terminal.say_json(result.to_dict() | ({"results": sheet_dicts(self.sheet)} if self.sheet else {}))
