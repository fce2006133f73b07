"""What every request must pass, and the headers that every reply carries."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordlathe.web.replies import Refusal, failure_reply

MOST_BODY_BYTES = 1 << 20
# Any port will do, so that the page works through a tunnel. A name that a stranger has pointed here will not.
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?", re.IGNORECASE)
_UPLOAD = re.compile(r"PUT /api/lists/.+")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guards:
    """Wraps the application. It also turns whatever a route raises into a reply."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        begun = False

        async def send_with_headers(message: Message) -> None:
            nonlocal begun
            if message["type"] == "http.response.start":
                begun = True
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        try:
            _check_sender(Headers(scope=scope), scope["path"])
            if not _UPLOAD.fullmatch(f"{scope['method']} {scope['path']}"):
                receive = _replaying(await read_body(Request(scope, receive), MOST_BODY_BYTES), receive)
            await self.app(scope, receive, send_with_headers)
        except ClientDisconnect:
            pass
        except Exception as error:
            if begun:
                raise
            await failure_reply(error)(scope, receive, send_with_headers)


async def read_body(request: Request, most: int) -> bytes:
    """The body, refused as soon as it is known to be longer than `most` bytes."""
    too_large = Refusal(413, f"The request is too large; the limit is {most >> 20:,} MB.")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    pieces, size = [], 0
    async for piece in request.stream():
        pieces.append(piece)
        if (size := size + len(piece)) > most:
            raise too_large
    return b"".join(pieces)


def _check_sender(headers: Headers, path: str) -> None:
    """Another site may link to the page, and may do nothing else."""
    host = headers.get("host", "")
    if not _LOOPBACK.fullmatch(host):
        raise Refusal(403, "The workbench answers only at 127.0.0.1 and localhost.")
    foreign = path != "/" and headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    if foreign or headers.get("origin", f"http://{host}") != f"http://{host}":
        raise Refusal(403, "The workbench answers only its own page.")


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body, "more_body": False}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
