"""What the user can say about a file whose content does not settle how to read it."""

from dataclasses import dataclass

from wordlathe.errors import InputError


@dataclass(frozen=True, slots=True)
class Choices:
    """A column or sheet is given by its name, or by its number from 1. A score column may also be "none"."""

    column: str | None = None
    score_column: str | None = None
    sheet: str | None = None
    whole_lines: bool = False
    encoding: str | None = None

    def __post_init__(self) -> None:
        try:
            "a".encode(self.encoding or "utf-8")
        except (LookupError, ValueError):
            raise InputError(f"There is no encoding {self.encoding!r:.40}. Try mac-roman or utf-16-le.") from None


class AmbiguousFile(InputError):
    """The file can be read in several ways. `choice` is the field of `Choices` that settles it, by one of `options`."""

    def __init__(self, message: str, choice: str, options: list[str]) -> None:
        super().__init__(message)
        self.choice, self.options = choice, options
