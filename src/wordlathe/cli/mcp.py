"""`wordlathe mcp`."""

from argparse import ArgumentParser, Namespace

from wordlathe.cli import terminal
from wordlathe.errors import MachineError


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(args: Namespace) -> int:
    from importlib.util import find_spec

    if find_spec("mcp") is None:
        raise MachineError(
            "This command needs the `mcp` extra. Install Wordlathe again, with '.[mcp]' in place of '.'."
        )
    from wordlathe.mcp.server import make_server

    make_server().run("stdio")
    return terminal.FOUND
