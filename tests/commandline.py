"""Running the command line in tests, in this process or as a user would."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from wordlathe.cli import main

COMMAND = [sys.executable, "-m", "wordlathe"]
# So loose that it cannot finish, though it has matches from the start.
ENDLESS_QUERY = "a, b, c, d: word; longest a + b + c + d"


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def terms(self):
        return [row["terms"] for row in self.json["results"]]


def run(*arguments, stdin=b""):
    """The command, run in this process."""
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin))):
        status = main([str(argument) for argument in arguments])
    return Ran(status, out.getvalue(), err.getvalue())


def run_process(*arguments, **variables):
    """The command, run as a process of its own with these extra environment variables."""
    done = subprocess.run([*COMMAND, *arguments], capture_output=True, env=os.environ | variables, timeout=120)
    return Ran(done.returncode, done.stdout.decode(), done.stderr.decode())
