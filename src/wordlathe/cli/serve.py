"""`wordlathe serve`."""

from argparse import ArgumentParser, Namespace

from wordlathe.cli import terminal

# WORD on a telephone's keys. It stays the same, since a browser keeps history and settings by port.
DEFAULT_PORT = 9673


def add_arguments(parser: ArgumentParser) -> None:
    about_port = f"listen on this port (default {DEFAULT_PORT}; 0 is any free one)"
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, metavar="N", help=about_port)
    parser.add_argument("--no-browser", action="store_true", help="print the address, and do not open it")


def run(args: Namespace) -> int:
    import threading
    import webbrowser

    from wordlathe.web.server import Server

    server = Server(args.port)
    terminal.say(f"The workbench is at {server.address}")
    terminal.notice("Leave this window open while you use it. Ctrl-C stops it.")
    if not args.no_browser:
        # Opening some browsers does not return until they close.
        threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    server.serve_until_stopped()
    return terminal.FOUND
