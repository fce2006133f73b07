"""JSON in both directions, and every failure as a status and a message for the page."""

import json
import logging
import os
import re
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from wordlathe.errors import InputError, QueryError, WordlatheError
from wordlathe.solver.lists import AmbiguousFile

# Messages are shared with the command line, and advice about its flags would only puzzle a reader of the page.
_COMMAND_ADVICE = re.compile(r"(?<=[.?]) (?:[^.?`]* )?(?:--[a-z]|`wordlathe )[^.?]*[.?]")


class Asked(BaseModel):
    """A request's body or parameters. A misspelt member is an error, since it would otherwise do nothing."""

    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class Renaming(Asked):
    name: str


class Reply(JSONResponse):
    """JSON in ASCII, which can carry any text at all."""

    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode()


class Refusal(WordlatheError):
    """A request that is turned away before any work is done."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def without_command_advice(message: str) -> str:
    return _COMMAND_ADVICE.sub("", message)


def failure(error: BaseException) -> tuple[int, dict[str, Any]]:
    """The status and the body that report an error."""
    match error:
        case Refusal():
            return error.status, {"error": str(error)}
        case QueryError() if error.offset is not None:
            return 400, {"error": without_command_advice(error.problem), "offset": error.offset}
        case AmbiguousFile():
            message = without_command_advice(str(error))
            return 400, {"error": message, "choice": error.choice, "options": error.options}
        case WordlatheError():
            return 400 if isinstance(error, InputError) else 500, {"error": without_command_advice(str(error))}
        case RequestValidationError():
            first = error.errors()[0]
            member = ".".join(part for part in first["loc"][1:] if isinstance(part, str))[:60] or "body"
            if first["type"] == "extra_forbidden":
                return 400, {"error": f"This request takes no {member!r}. Check its spelling."}
            return 400, {"error": f"The request's {member} cannot be used. {first['msg']}."}
        case HTTPException():
            return error.status_code, {"error": f"{error.detail}."}
        case MemoryError():
            return 500, {"error": "The machine ran out of memory."}
        case OSError():
            return 500, {"error": f"The machine failed: {error.strerror or error}."}
    logging.getLogger(__name__).error("%r", error, exc_info=error if os.environ.get("WORDLATHE_DEBUG") else None)
    return 500, {"error": f"This is a fault in Wordlathe: {error!r}."}


def failure_reply(error: BaseException) -> Reply:
    status, body = failure(error)
    return Reply(body, status, {"Retry-After": "5"} if status == 503 else None)
