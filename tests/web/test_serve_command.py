import os
import signal
import socket
import subprocess
import sys
import webbrowser
from functools import partial

import pytest
from commandline import COMMAND, ENDLESS_QUERY, run
from workbench import Client, soon, until

from wordlathe.web.server import Server


def test_a_port_that_is_taken_is_named_with_what_to_do():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = run("serve", "--port", port, "--no-browser")
    assert ran.status == 3 and f"Port {port} is already in use" in ran.err


def test_a_port_out_of_range_is_bad_input():
    assert run("serve", "--port", 70_000, "--no-browser").status == 2


@pytest.mark.parametrize(("flags", "count"), [((), 1), (("--no-browser",), 0)])
def test_the_browser_is_opened_at_the_printed_address_unless_declined(monkeypatch, flags, count):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setattr(Server, "serve_until_stopped", lambda server: server.socket.close())
    ran = run("serve", "--port", 0, *flags)
    soon(lambda: opened, 5 if count else 0.1)
    assert opened == [ran.out.split()[-1]] * count


@pytest.mark.skipif(sys.platform == "win32", reason="It sends a Unix signal.")
def test_ctrl_c_stops_the_server_and_a_search_keeps_what_it_found():
    command = [*COMMAND, "serve", "--port", "0", "--no-browser"]
    # Tests that were started in the background ignore Ctrl-C, and a child would inherit that.
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=os.environ, preexec_fn=heeding
    ) as process:
        try:
            address = process.stdout.readline().split()[-1]
            with Client(address) as client, client.task(kind="query", text=ENDLESS_QUERY) as events:
                until(events, "partial")
                process.send_signal(signal.SIGINT)
                assert until(events, "done")["results"]
            assert process.wait(20) == 130 and "Traceback" not in process.stderr.read()
        finally:
            process.kill()
