"""The command line. A command is a module of this package, with `add_arguments(parser)` and `run(args) -> status`.

Only the module of the command that is asked for is imported, and it imports what is heavy inside `run`.
Arguments go through `argparse`, since importing Typer would add about 0.05 s to every command.
"""

import gc
import os
import sys
from collections.abc import Sequence

from wordlathe.cli import terminal
from wordlathe.errors import MachineError, WordlatheError


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status. No failure leaves here as a traceback."""
    # NumPy's idle threads take longer to start than most searches take to run.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if arguments is None:
        # Imports and rows make many objects and no garbage, and by default each 700 set off the collector.
        gc.set_threshold(200_000)
    terminal.prepare_streams()
    try:
        from wordlathe.cli.commands import run

        status = run([_as_utf8(each) for each in sys.argv[1:]] if arguments is None else list(arguments))
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants.
        terminal.discard_output()
        return terminal.FOUND
    except KeyboardInterrupt:
        terminal.notice("Interrupted.")
        return terminal.INTERRUPTED
    except Exception as error:
        if os.environ.get("WORDLATHE_DEBUG"):
            raise
        failure = _as_failure(error)
        terminal.notice(f"Error: {failure}")
        terminal.flush_or_discard_output()
        return failure.exit_status
    return status


def _as_utf8(argument: str) -> str:
    """The argument, with any bytes that the locale could not decode read as UTF-8."""
    return argument.encode("utf-8", "surrogateescape").decode("utf-8", "surrogateescape")


def _as_failure(error: Exception) -> WordlatheError:
    match error:
        case WordlatheError():
            return error
        case MemoryError():
            return MachineError("The machine ran out of memory.")
        case OSError():
            return MachineError(f"{error.strerror or error}{f': {error.filename}' if error.filename else ''}.")
        case ImportError():
            return MachineError(f"The installation is incomplete ({error}). Install Wordlathe again.")
    return MachineError(f"This is a fault in Wordlathe: {error!r}. Set WORDLATHE_DEBUG=1 to see where it arose.")
