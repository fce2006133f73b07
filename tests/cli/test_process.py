"""The command as a process: terminals, pipes, locales, Ctrl-C, and what it imports."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest
from commandline import COMMAND, ENDLESS_QUERY, run_process

pytestmark = [pytest.mark.usefixtures("lexicon"), pytest.mark.skipif(os.name != "posix", reason="needs a terminal")]


def on_terminal(*arguments, stream):
    """(process, the other end of the terminal that one of its streams is attached to)."""
    screen, terminal = os.openpty()
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, stream: terminal}
    process = subprocess.Popen([*COMMAND, *arguments], **streams, env=os.environ | {"TERM": "xterm", "COLUMNS": "120"})
    os.close(terminal)
    return process, screen


def read_until(screen, wanted=None):
    """What the terminal shows, up to a regular expression or else to the end of the process."""
    shown = b""
    try:
        while not (wanted and re.search(wanted, shown)) and (more := os.read(screen, 4096)):
            shown += more
    except OSError:
        os.close(screen)
    return shown


def test_ctrl_c_prints_what_was_found_and_the_bar_stays_off_standard_output():
    process, screen = on_terminal("query", ENDLESS_QUERY, "--json", "--limit", "3", stream="stderr")
    assert b"found, at " in read_until(screen, rb"[1-9][\d,]* found, at ")
    process.send_signal(signal.SIGINT)
    assert b"interrupted" in read_until(screen)
    reply = json.loads(process.communicate()[0])
    assert (process.returncode, len(reply["results"]), reply["complete"]) == (130, 3, False)


def test_a_terminal_gets_neither_markup_nor_control_characters_from_the_text():
    process, screen = on_terminal("query", 'a: ["[/red]:smile:x", "y\x1b]0;title\x07"]', stream="stdout")
    shown = read_until(screen)
    process.communicate()
    assert process.returncode == 0
    assert b"[/red]:smile:x" in shown
    assert b"\x1b]" not in shown
    assert b"\x07" not in shown


def test_a_reader_that_leaves_early_is_no_error():
    process = subprocess.Popen([*COMMAND, "categories"], stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_a_failure_of_the_machine():
    with open("/dev/full", "w") as full:
        done = subprocess.run([*COMMAND, "--help"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (3, "Error: No space left on device.\n")


def test_an_ascii_locale_still_prints_accents():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert run_process("query", 'a: ["café"]', "--json", **ascii_only).terms == [["café"]]
    ran = run_process("query", 'a: ["café"]', PYTHONIOENCODING="ascii")
    assert (ran.status, "café" in ran.out) == (0, True)


def imported_by(code):
    done = subprocess.run(
        [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return set(done.stdout.splitlines()[-1].split())


def test_the_package_and_its_help_import_nothing_heavy():
    helps = "from wordlathe.cli import main, commands; [main([name, '--help']) for name in commands.COMMANDS]"
    assert not imported_by(f"import wordlathe; {helps}") & {"numpy", "lark", "rich", "httpx", "fastapi", "mcp"}


def test_a_quick_search_for_json_imports_no_display_or_network_code():
    modules = imported_by("from wordlathe.cli import main; assert main(['query', 'a: planet', '--json']) == 0")
    assert not modules & {"rich", "httpx", "fastapi", "tokenizers", "wordlathe.reader"}
