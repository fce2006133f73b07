"""One conversation's requests to an OpenAI-compatible server. Replies are never cached, and never hold the key."""

import json
import re
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from wordlathe.errors import InputError
from wordlathe.online.client import Client, dig, excerpt, unexpected
from wordlathe.online.exchange import Reply, Request
from wordlathe.online.faults import Busy, ServiceError
from wordlathe.online.settings import config_file

Message = dict[str, str]

_CAP_NAMES = ("max_tokens", "max_completion_tokens")
# No useful reply is shorter, so a server that refuses even this cap has no room for the prompt.
_LOWEST_CAP = 1000
_TOO_HIGH = re.compile(r"too (large|high|big)|less than|at most|exceed|maximum|valid range|[<>≤]|afford")
_SECONDS, _MOST_BYTES = 600.0, 4 << 20
_SERVICE = "The model server"
_NO_CREDIT = {"insufficient_quota", "credit_balance_exhausted"}
_TOO_LONG = re.compile(r"context_length_exceeded|exceed_context_size|context (length|size|window)")
_THINKING = re.compile(r"<think>.*?(</think>|\Z)|\A.*?</think>", re.DOTALL)
# Far more than the braces in any preamble, and few enough that a hostile reply costs no time.
_MOST_STARTS = 50


class PromptTooLong(ServiceError):
    """The messages do not fit in the model's context."""


class BadReply(ServiceError):
    """The model answered, but not usably. The message is worded for the model as well as the user."""


class _Adapted(Exception):
    """The server refused a parameter, and the next request will do without it."""


class Chat:
    """Remembers which parameters its server accepts. `notes` are for the user."""

    def __init__(self, client: Client, model: str, schema: dict[str, Any]) -> None:
        settings = client.settings
        if not settings.model_url:
            raise InputError(
                f"No model server is set. Set WORDLATHE_MODEL_URL, or model_url in {config_file()}, "
                "to an address such as http://localhost:11434/v1."
            )
        if not re.fullmatch(r"[!-~]*", settings.model_key):
            raise InputError("The model key has a space, a line break or a character that is not ASCII.")
        self.client, self.model = client, model
        self.address = settings.address("model", "/chat/completions")
        if urlsplit(self.address).path == "/chat/completions":
            self.address = settings.address("model", "/v1/chat/completions")
        self.cap_names = list(_CAP_NAMES)[:: -1 if urlsplit(self.address).hostname == "api.openai.com" else 1]
        self.cap = settings.most_tokens
        self.notes: list[str] = []
        self.formats: list[dict[str, Any]] = [
            {"type": "json_schema", "json_schema": {"name": "reading", "strict": True, "schema": schema}},
            {"type": "json_object"},
        ]

    def ask(self, messages: list[Message]) -> dict[str, Any]:
        """The JSON object that the model answers with. Each adaptation uses up a choice, so the loop ends."""
        key = self.client.settings.model_key
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {})
        while True:
            payload: dict[str, Any] = {"model": self.model, "messages": messages, "stream": False}
            payload[self.cap_names[0]] = self.cap
            payload |= {"response_format": self.formats[0]} if self.formats else {}
            request = Request(_SERVICE, self.address, headers, payload, _SECONDS, _MOST_BYTES)
            try:
                return self.client.send(request, partial(self._answer, request))
            except _Adapted:
                continue

    def _answer(self, request: Request, reply: Reply) -> dict[str, Any]:
        body = reply.json()
        body = body[0] if isinstance(body, list) and body else body  # As Gemini sends its errors.
        if reply.status != 200 or dig(body, "error", kind=dict) or dig(body, "error", kind=str):
            self._raise_failure(request, reply, body)
        if not (choice := dig(self.client.json_object(request, reply), "choices", 0, kind=dict)):
            raise unexpected(request)
        if (refusal := dig(choice, "message", "refusal", kind=str)) or choice.get("finish_reason") == "content_filter":
            raise ServiceError(f"The model declined: {excerpt(self._without_key(refusal)) or 'its filter stopped it.'}")
        content = dig(choice, "message", "content", kind=str) or _joined(dig(choice, "message", "content", kind=list))
        found = _json_in(content)
        if choice.get("finish_reason") in ("length", "model_length") and found is None:
            lowered = self.cap < self.client.settings.most_tokens
            fix = "which the server's limit set" if lowered else "which WORDLATHE_MODEL_MAX_TOKENS can raise"
            self.notes[:] = [f"A reply of the chat model was cut off. Its cap was {self.cap:,} tokens, {fix}."]
            raise BadReply("The reply was cut off at the length limit. It must be shorter.")
        if found is None:
            raise BadReply("The reply was not a JSON object." if content.strip() else "The reply was empty.")
        return dict(json.loads(self._without_key(json.dumps(found), in_json=True)))

    def _raise_failure(self, request: Request, reply: Reply, body: Any) -> None:
        error = dig(body, "error", kind=dict)
        message = dig(error, "message", kind=str) or dig(body, "error", kind=str) or dig(body, "message", kind=str)
        labels = {str(error.get(name)) for name in ("type", "code", "param")}
        about = " ".join([*labels, message]).lower()
        if reply.status in (401, 403):
            # The server's own words may quote part of the key.
            cause = "refused the key" if self.client.settings.model_key else "wants a key"
            raise ServiceError(f"{_SERVICE} {cause} (HTTP {reply.status}). Check WORDLATHE_MODEL_KEY.")
        if labels & _NO_CREDIT:
            raise ServiceError("The account at the model server is out of credit.")
        if reply.status in (400, 402, 413, 422, 500) and (lower := self._lower_cap(about)):
            self.cap = lower
            raise _Adapted
        if _TOO_LONG.search(about):
            raise PromptTooLong("The prompt does not fit in the model's context.")
        if reply.status in (400, 422, 500):
            if self.cap_names[0] in about and len(self.cap_names) > 1:
                del self.cap_names[0]
                raise _Adapted
            if self.formats and re.search(r"response_format|json_schema|json_object|structured output", about):
                del self.formats[0]
                raise _Adapted
        said = f" It said: {excerpt(self._without_key(message))}" if message else ""
        if reply.status == 404:
            raise ServiceError(f"{_SERVICE} has no model “{excerpt(self.model)}”, or its address is wrong.{said}")
        try:
            self.client.require_success(request, reply)
        except ServiceError as failure:
            raise (Busy if reply.status >= 500 else type(failure))(f"{failure}{said}") from None
        raise ServiceError(f"{_SERVICE} reported an error.{said}")

    def _lower_cap(self, error: str) -> int | None:
        """If the error says that the cap is too high: the largest lower number that it names, or else half."""
        numbers = [
            int(number.replace(",", "")) for number in re.findall(r"\b\d{1,3}(?:,\d{3}){1,2}\b|\b\d{1,9}\b", error)
        ]
        about_cap = self.cap in numbers or re.search(r"max_\w*tokens|max\w* (output|completion) ?tokens", error)
        if self.cap <= _LOWEST_CAP or not (about_cap and _TOO_HIGH.search(error)):
            return None
        named = max((number for number in numbers if _LOWEST_CAP <= number < self.cap), default=None)
        # The prompt takes its share of a context. Each lowering is by a tenth at least, so that there are few.
        lower = named if named and not _TOO_LONG.search(error) else (named or self.cap) // 2
        return max(_LOWEST_CAP, min(lower, self.cap * 9 // 10))

    def _without_key(self, text: str, in_json: bool = False) -> str:
        """A key of a few characters is a placeholder for a local server, and may well be a word of the answer."""
        key = self.client.settings.model_key
        if len(key) < 8:
            return text
        if not in_json:
            return text.replace(key, "[key]")
        return re.sub(r'"(?:[^"\\]|\\.)*"', lambda text: json.dumps(self._without_key(json.loads(text[0]))), text)


def _joined(chunks: list[Any]) -> str:
    """The text of content that comes in chunks. Chunks of thinking have no `text`, or another type."""
    said = (chunk for chunk in chunks if dig(chunk, "type", kind=str) in ("", "text", "output_text"))
    return "".join(chunk if isinstance(chunk, str) else dig(chunk, "text", kind=str) for chunk in said)


def _json_in(content: str) -> dict[str, Any] | None:
    """The first JSON object in a reply, which may come after thinking or inside a code fence."""
    text = _THINKING.sub("", content)
    for start in [brace.start() for brace in re.finditer(r'(?<![\[,])\{\s*"', text)][:_MOST_STARTS]:
        try:
            return dict(json.JSONDecoder(strict=False).raw_decode(text, start)[0])
        except (ValueError, RecursionError):
            continue
    return None
