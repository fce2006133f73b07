"""One request and its reply, on a thread of its own, so that a cancel or a limit ends the wait at once."""

import io
import json
import socket
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, BinaryIO

import httpx

from wordlathe.folding import printable
from wordlathe.online.faults import Busy, ServiceError, TooSlow, Unreachable
from wordlathe.online.waiting import Watch

# Long enough for a name look-up and a handshake on a poor line, and short enough to report no network promptly.
CONNECT_SECONDS = 4.0
# A download that sends nothing for this long is dead, whatever time it has left.
_SILENT_SECONDS = 60.0
_POLL_SECONDS = 0.05
_MOST_REDIRECTS = 5
_ERROR_BYTES = 1 << 20


@dataclass(frozen=True, slots=True)
class Request:
    """A GET, or with `payload` a POST of JSON. `seconds` bounds the whole exchange. A good body can go `into` a file.

    The default size is several times that of the longest Wikipedia articles as HTML.
    """

    service: str
    address: str
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    payload: Any = None
    seconds: float = 30.0
    most_bytes: int = 32 << 20
    into: BinaryIO | None = None

    @property
    def host(self) -> str:
        return httpx.URL(self.address).netloc.decode()


@dataclass(frozen=True, slots=True)
class Reply:
    """`whole` is false if the connection broke during the body."""

    status: int
    headers: httpx.Headers
    body: bytes
    whole: bool = True

    def json(self) -> Any:
        """The body as JSON, or None if it is anything else."""
        try:
            return json.loads(self.body) if self.whole else None
        except (ValueError, RecursionError):
            return None


class Exchange:
    def __init__(self, session: httpx.Client, sockets: list[socket.socket], request: Request) -> None:
        self.session, self.sockets, self.request = session, sockets, request
        self.connected = self.abandoned = False
        self.received = 0
        self.outcome: Reply | Exception | None = None

    def reply(self, watch: Watch) -> Reply:
        """Send the request and wait. The thread is a daemon, because a name look-up cannot be interrupted."""
        watch.check()
        thread = threading.Thread(target=self._run, daemon=True)
        started = time.monotonic()
        thread.start()
        try:
            while self.outcome is None:
                self._check(watch, time.monotonic() - started)
                thread.join(_POLL_SECONDS)
        except BaseException:
            self._hang_up()
            raise
        if isinstance(self.outcome, Exception):
            raise self._fault(self.outcome) from None
        return self.outcome

    def _check(self, watch: Watch, waited: float) -> None:
        watch.check()
        if not self.connected and waited > CONNECT_SECONDS:
            raise self._fault(httpx.ConnectTimeout(""))
        if waited > self.request.seconds:
            raise self._fault(httpx.ReadTimeout(""))
        if self.request.into and self.received:
            watch.progress(f"Downloading: {self.received >> 20:,} MB")

    def _hang_up(self) -> None:
        """Wake the thread, and let the server know that it can stop working."""
        self.abandoned = True
        for connection in self.sockets:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def _trace(self, event: str, about: dict[str, Any]) -> None:
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            still_open = [connection for connection in self.sockets if connection.fileno() >= 0]
            self.sockets[:] = [*still_open, about["return_value"].get_extra_info("socket")]
        elif event.endswith("send_request_headers.started"):
            if self.abandoned:
                raise httpx.WriteError("abandoned")
            self.connected = True

    def _run(self) -> None:
        try:
            self.outcome = self._followed()
        except Exception as error:
            self.outcome = error

    def _followed(self) -> Reply:
        """The reply at the end of the redirects. Only a GET follows them, and only on the host that was asked."""
        request = self.request
        sent = self.session.build_request(
            "GET" if request.payload is None else "POST",
            request.address,
            content=None if request.payload is None else json.dumps(request.payload),
            headers=request.headers,
            timeout=httpx.Timeout(_SILENT_SECONDS if request.into else request.seconds, connect=CONNECT_SECONDS),
            extensions={"trace": self._trace},
        )
        for _ in range(_MOST_REDIRECTS + 1):
            response = self.session.send(sent, stream=True)
            try:
                if (following := response.next_request) is None:
                    return self._read(response)
            finally:
                response.close()
            old, new = sent.url, following.url
            if request.payload is not None or new.host != old.host or new.scheme not in (old.scheme, "https"):
                target = printable(f"{new.scheme}://{new.netloc.decode()}"[:100])
                raise ServiceError(
                    f"{request.service} redirects to {target}. To use that, make it the address setting."
                )
            sent = following
        raise ServiceError(f"{request.service} redirected more than {_MOST_REDIRECTS} times.")

    def _read(self, response: httpx.Response) -> Reply:
        good, whole, memory = response.status_code == 200, True, io.BytesIO()
        into = self.request.into if good else None
        sink = into or memory
        sink.truncate(sink.seek(0))
        try:
            # A download is already packed, and some servers label that as a coding to be undone.
            for chunk in response.iter_raw() if into else response.iter_bytes():
                self.received += sink.write(chunk)
                if not good and self.received > _ERROR_BYTES:
                    break
                if good and self.received > self.request.most_bytes:
                    limit = f"{self.request.most_bytes / (1 << 20):,g} MB"
                    raise ServiceError(f"{self.request.service} sent more than the limit of {limit}.")
        except (httpx.RemoteProtocolError, httpx.ReadError, httpx.DecodingError):
            whole = False
        return Reply(response.status_code, response.headers, memory.getvalue(), whole)

    def _fault(self, error: Exception) -> Exception:
        """Our own words for a failure. The library's may quote what was sent or received, and so a key."""
        service = self.request.service
        match error:
            case httpx.ConnectError() | httpx.ConnectTimeout() | httpx.ProxyError():
                cause = "its certificate is not trusted" if "CERTIFICATE" in str(error) else "no connection"
                return Unreachable(f"Cannot reach {service} at {self.request.host}: {cause}.")
            case httpx.TimeoutException():
                return TooSlow(f"{service} did not finish answering in time.")
            case httpx.NetworkError() | httpx.RemoteProtocolError():
                return Busy(f"{service} broke the connection.")
            case httpx.HTTPError() | httpx.InvalidURL() | UnicodeError():
                return ServiceError(f"The request to {service} could not be made ({type(error).__name__}).")
        return error
