"""A loopback HTTP server that stands in for any outside service, and a clock that never really waits."""

import json
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from wordlathe.online.waiting import Pacer


@dataclass
class Said:
    """A reply. `fault` is "cut" (the body breaks off), "drop" (no reply), or "hang" (none until the client leaves)."""

    body: object = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    fault: str = ""


@dataclass
class Heard:
    path: str
    query: dict
    headers: object
    json: object


class Service(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Answering)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.heard, self.replies = [], [Said("Nothing is scripted", 418)]
        self.hanging, self.hung_up = threading.Event(), threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def says(self, *replies):
        """Give these in turn, and the last one ever after. Each is a `Said`, a body, or a function of the request."""
        self.heard, self.replies = [], list(replies)


class _Answering(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        server, parts = self.server, urlsplit(self.path)
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        server.heard.append(Heard(parts.path, dict(parse_qsl(parts.query)), self.headers, sent and json.loads(sent)))
        reply = server.replies.pop(0) if len(server.replies) > 1 else server.replies[0]
        reply = reply(server.heard[-1]) if callable(reply) else reply
        reply = reply if isinstance(reply, Said) else Said(reply)
        self.close_connection = bool(reply.fault)
        with suppress(OSError):
            if reply.fault == "hang":
                server.hanging.set()
                self.rfile.read(1)
                server.hung_up.set()
            elif reply.fault != "drop":
                self._send(reply)

    do_POST = do_GET

    def _send(self, reply):
        body = reply.body if isinstance(reply.body, str | bytes) else json.dumps(reply.body)
        body = body.encode() if isinstance(body, str) else body
        self.send_response(reply.status)
        for name, value in {"Content-Length": len(body), **reply.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if reply.fault == "cut" else body)

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass


class InstantPacer(Pacer):
    """The real pacing, on a clock that sleeping moves on."""

    def __init__(self):
        super().__init__()
        self.time, self.sleeps = 0.0, []

    def now(self):
        return self.time

    def sleep(self, seconds, watch):
        self.time += seconds + 1e-9
        self.sleeps.append(seconds)
        watch.check()

    @property
    def waits(self):
        """The sleeps that were more than the pause between requests."""
        return [round(seconds, 1) for seconds in self.sleeps if seconds > 0.1]


def closed_address():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        return f"http://127.0.0.1:{unused.getsockname()[1]}"


def article(html, title="List of fruits", **more):
    """What the Action API answers to `action=parse`."""
    text = f'<div class="mw-parser-output">{html}</div>'
    return {"parse": {"title": title, "pageid": 3, "revid": 41, "redirects": [], "text": text, **more}}


def bullets(*names):
    return article("<ul>" + "".join(f"<li>{name}</li>" for name in names) + "</ul>")


def fetch(*arguments):
    """Run `lists fetch found ...`, and give what it printed with the list's scores by text, if there is a list."""
    from commandline import run

    return run("lists", "fetch", "found", *arguments), scores()


def scores():
    from commandline import run

    shown = run("lists", "show", "found", "--json")
    return {entry["text"]: entry["score"] for entry in shown.json["entries"]} if shown.status == 0 else None
