"""The errors that Wordlathe raises on purpose. Each message names the cause and, where it can, the fix."""


class WordlatheError(Exception):
    """Any error that is shown to the user as a message."""

    exit_status = 3


class InputError(WordlatheError):
    """The user's text, file or option cannot be used."""

    exit_status = 2


class QueryError(InputError):
    """A mistake at one spot of a query or pattern. Lines and columns count from 1."""

    def __init__(self, problem: str, source: str = "", offset: int | None = None) -> None:
        self.problem, self.source, self.offset = problem, source, offset
        before = source[: offset or 0]
        self.line = before.count("\n") + 1
        self.column = len(before.rpartition("\n")[2]) + 1
        super().__init__(problem if offset is None else f"{problem}\n{self._pointer()}")

    def _pointer(self) -> str:
        skipped = max(0, self.column - 60)
        text = self.source.split("\n")[self.line - 1][skipped : skipped + 100].replace("\t", " ")
        label = f"  line {self.line}: "
        return f"{label}{text}\n{' ' * (len(label) + self.column - 1 - skipped)}^"


class MachineError(WordlatheError):
    """The disk, the installation or an outside service failed."""
