"""The one HTTP policy: who we say we are, pacing, retries and the cache. Every outside request passes through here."""

import math
import socket
import ssl
import time
from collections.abc import Callable
from datetime import UTC
from email.utils import parsedate_to_datetime
from functools import cache
from importlib.metadata import version
from typing import Any, Self, TypeVar
from urllib.parse import quote, urlencode

import httpx
import tenacity

from wordlathe.folding import printable
from wordlathe.online import waiting
from wordlathe.online.cache import keep, recall
from wordlathe.online.exchange import Exchange, Reply, Request
from wordlathe.online.faults import Busy, NotCached, ServiceError, Stopped
from wordlathe.online.settings import Settings, load_settings
from wordlathe.online.waiting import Watch

Answer = TypeVar("Answer")

# As in OpenAI's own client: two retries, backing off from half a second, and no wait of over two minutes.
_TRIES, _BACKOFF, _LONGEST_WAIT = 3, tenacity.wait_exponential(multiplier=0.5), 120.0
_PASSING = frozenset({408, 409, 429, 500, 502, 503, 504})
# A shorter wait is not worth a notice.
_NOTICEABLE = 2.0
_SET_CONTACT = "Set WORDLATHE_CONTACT to your e-mail address or web page: Wikimedia limits clients that give none."


class Client:
    """With `fresh`, nothing comes from the cache; with `cache_only`, everything does, however old.

    `oldest` is when the oldest answer used so far was received.
    """

    def __init__(self, settings: Settings | None = None, watch: Watch | None = None, fresh: bool = False) -> None:
        self.settings, self.watch, self.fresh = settings or load_settings(), watch or Watch(), fresh
        self.oldest = time.time()
        self._sessions: dict[bool, httpx.Client] = {}
        self._sockets: list[socket.socket] = []
        self.cache_only = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for session in self._sessions.values():
            session.close()

    def cached(
        self,
        request: Request,
        read: Callable[[Reply], Any],
        life: float,
        worth: Callable[[Any], object] = lambda _: True,
    ) -> Any:
        """As `send`, through the cache. `read` raises on every failure, so that none is kept."""
        kept = None if self.fresh else recall(request.address)
        if kept and (self.cache_only or kept.is_fresh(life)):
            self.oldest = min(self.oldest, kept.received)
            return kept.value
        if self.cache_only:
            raise NotCached(f"There is no answer from {request.service} in the cache.")
        value = self.send(request, read)
        if worth(value):
            keep(request.address, value)
        return value

    def send(self, request: Request, read: Callable[[Reply], Answer]) -> Answer:
        """What `read` makes of the reply. The request is repeated, a few times, while `read` raises `Busy`."""
        # stamina, which wraps tenacity, sleeps in a way that a cancel cannot end.
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(Busy),
            wait=lambda state: max(_busy(state).wait, _BACKOFF(state)),
            stop=tenacity.stop_after_attempt(_TRIES),
            before_sleep=lambda state: self._announce(state.upcoming_sleep, _busy(state)),
            sleep=lambda seconds: waiting.PACER.sleep(seconds, self.watch),
        )
        try:
            answer: Answer = retrying(self._try, request, read)
        except tenacity.RetryError as error:
            raise ServiceError(f"{error.last_attempt.exception()} Gave up after {_TRIES} tries.") from None
        return answer

    def require_success(self, request: Request, reply: Reply) -> None:
        """Raise unless the reply is a whole one with status 200. An error's body may be anything, and is not shown."""
        problem = f"{request.service} answered HTTP {reply.status} ({httpx.codes.get_reason_phrase(reply.status)})."
        if reply.status in (403, 429) and request.service.startswith("Wik") and not self.settings.contact:
            problem += f" {_SET_CONTACT}"
        if reply.status in _PASSING:
            raise Busy(problem)
        if reply.status != 200:
            raise ServiceError(problem)
        if not reply.whole:
            raise Busy(f"The answer from {request.service} broke off.")

    def json_object(self, request: Request, reply: Reply) -> dict[str, Any]:
        """The JSON object of a successful reply."""
        self.require_success(request, reply)
        if not isinstance(found := reply.json(), dict):
            raise unexpected(request)
        return found

    def _try(self, request: Request, read: Callable[[Reply], Answer]) -> Answer:
        self._take_turn(request)
        reply = Exchange(self._session(request), self._sockets, request).reply(self.watch)
        try:
            return read(reply)
        except Busy as busy:
            busy.wait = max(busy.wait, retry_after(reply.headers))
            waiting.PACER.hold(request.host, busy.wait)
            raise

    def _announce(self, seconds: float, reason: object) -> None:
        """Tell of a wait that is to come, or raise if it is too long."""
        if seconds > min(_LONGEST_WAIT, self.watch.remaining):
            raise ServiceError(f"{reason} Try again in {math.ceil(seconds):,} s.")
        if seconds >= _NOTICEABLE:
            self.watch.notice(f"{reason} Waiting {math.ceil(seconds)} s.")

    def _take_turn(self, request: Request) -> None:
        identified = bool(self.settings.contact)
        while wait := waiting.PACER.claim(request.host, identified):
            reason = f"{request.service} allows no more requests for now."
            if waiting.is_wiki(request.host) and not identified:
                reason += f" {_SET_CONTACT}"
            if self.watch.remaining < wait < _NOTICEABLE:
                raise Stopped("timeout")
            self._announce(wait, reason)
            waiting.PACER.sleep(wait, self.watch)

    def _session(self, request: Request) -> httpx.Client:
        # What is meant for this machine must not leave it through a proxy.
        local = httpx.URL(request.address).host in ("localhost", "127.0.0.1", "::1")
        if local not in self._sessions:
            headers = {"User-Agent": user_agent(self.settings.contact), "Accept": "application/json"}
            try:
                self._sessions[local] = httpx.Client(headers=headers, verify=_trusted(), trust_env=not local)
            except (ImportError, ValueError, OSError, httpx.InvalidURL) as error:
                cause = type(error).__name__
                raise ServiceError(
                    f"The proxy or certificate settings of the environment are unusable ({cause})."
                ) from None
        return self._sessions[local]


def user_agent(contact: str) -> str:
    """In the form that Wikimedia asks for."""
    contact = quote(contact, safe=" !#$%&*+,-./:;=?@_~", errors="replace") or "no contact given"
    return f"Wordlathe/{version('wordlathe')} ({contact}) httpx/{httpx.__version__}"


def with_query(address: str, parameters: dict[str, str]) -> str:
    return f"{address}?{urlencode(parameters, errors='replace')}"


def retry_after(headers: httpx.Headers) -> float:
    """The seconds that the server asks us to wait; 0 if it does not say, or says nonsense."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        try:
            seconds = float(headers.get(name, "")) * unit
        except ValueError:
            continue
        if 0 <= seconds < math.inf:
            return seconds
    try:
        date = parsedate_to_datetime(headers.get("retry-after", ""))
    except (ValueError, OverflowError):
        return 0.0
    return max(0.0, float(date.replace(tzinfo=date.tzinfo or UTC).timestamp()) - time.time())


def unexpected(request: Request) -> ServiceError:
    return ServiceError(
        f"The answer from {request.host} is not what {request.service} sends. "
        "Check the address setting, and whether the network wants you to sign in."
    )


def dig(value: Any, *path: str | int, kind: type) -> Any:
    """What lies at a path in JSON from outside, if it is of this type; otherwise the type's empty value."""
    for step in path:
        try:
            value = value[step]
        except (LookupError, TypeError):
            return kind()
    return value if isinstance(value, kind) else kind()


def excerpt(text: str, length: int = 200) -> str:
    """Outside text, made fit for one line of a message."""
    line = printable(" ".join(text.split()))
    return line if len(line) <= length else line[:length].rsplit(" ", 1)[0] + "…"


def _busy(state: tenacity.RetryCallState) -> Busy:
    """The failure of the last try. tenacity asks for a wait only after one that is to be repeated."""
    busy = state.outcome and state.outcome.exception()
    assert isinstance(busy, Busy)
    return busy


@cache
def _trusted() -> ssl.SSLContext:
    return httpx.create_ssl_context()
