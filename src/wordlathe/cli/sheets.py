"""Matches, written straight from their columns: the same text as row by row, but sooner."""

from wordlathe.cli import terminal
from wordlathe.cli.searching import show_columns, show_solutions
from wordlathe.engine.results import Solution
from wordlathe.engine.sheet import Sheet
from wordlathe.solver.results import Result, sheet_dicts


class HeldSheet:
    """Holds back a search's sheet, if it has just one, and gives the result only the best row."""

    sheet: Sheet | None = None

    def rows(self, sheet: Sheet) -> list[Solution]:
        self.sheet = sheet
        return [Solution(sheet.terms[0], sheet.scores[0])]

    def show(self, result: Result) -> None:
        if sheet := self.sheet:
            return show_columns(sheet.terms, sheet.list_scores, sheet.scores, sheet.explanations)
        return show_solutions(result)

    def say_json(self, result: Result) -> None:
        terminal.say_json(result.to_dict() | ({"results": sheet_dicts(self.sheet)} if self.sheet else {}))
