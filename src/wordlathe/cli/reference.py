"""`wordlathe reference`."""

from argparse import ArgumentParser, Namespace

from wordlathe.cli import terminal


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(args: Namespace) -> int:
    from wordlathe.language.reference import reference_text

    terminal.say(reference_text().rstrip())
    return terminal.FOUND
