"""The progress bar, on standard error. A quick command never draws it, and never imports Rich for it."""

import sys
import time
from typing import TYPE_CHECKING, Self

from wordlathe.cli.terminal import notice
from wordlathe.folding import printable

if TYPE_CHECKING:
    import rich.progress

    from wordlathe.engine.control import Progress

# A bar that is shown for less time than this only flickers.
_QUIET_SECONDS = 0.5
_LABEL_WIDTH = 44


class ProgressBar:
    """A bar that is erased when its `with` block ends. Without a terminal, only the build's stages are written."""

    def __init__(self) -> None:
        self._bar: rich.progress.Progress | None = None
        self._visible = sys.stderr.isatty()
        self._first_report: float | None = None
        self._stage = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.stop()
            self._bar = None

    def building(self, stage: str, done: float) -> None:
        """Show a stage of the lexicon's build."""
        if not self._stage:
            notice("Building the lexicon. This happens once, and takes about a minute.")
        if self._visible:
            self._draw(stage, done)
        elif stage != self._stage:
            notice(f"{done:4.0%} {stage}")
        self._stage = stage
        if done >= 1:
            self.__exit__()

    def searching(self, progress: "Progress") -> None:
        """Show how far a search has got, and the word that it is at."""
        self.show(f"{progress.found:,} found, at {progress.word}" if progress.word else "Searching", progress.fraction)

    def show(self, label: str, done: float | None) -> None:
        """Show any long work, `done` from 0 to 1, or None if that is unknown."""
        self._first_report = self._first_report or time.monotonic()
        if self._visible and time.monotonic() - self._first_report >= _QUIET_SECONDS:
            self._draw(label, done)

    def _draw(self, label: str, done: float | None) -> None:
        self._bar = self._bar or _started_bar(None if done is None else 1)
        label = " ".join(printable(label).split())[:_LABEL_WIDTH].ljust(_LABEL_WIDTH)
        self._bar.update(self._bar.task_ids[0], description=label, completed=done)


def _started_bar(total: int | None) -> "rich.progress.Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    label = TextColumn("{task.description}", markup=False)
    columns = BarColumn(20), TaskProgressColumn(), TimeElapsedColumn(), label
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    bar.add_task("", total=total)
    bar.start()
    return bar
