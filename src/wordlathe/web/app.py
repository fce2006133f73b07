"""The application: the routes, the page's own files, and the guards around them."""

from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from wordlathe.web.bench import Bench
from wordlathe.web.guards import Guards
from wordlathe.web.replies import failure_reply
from wordlathe.web.routes import lists, readings, saved, searches, words

_STATIC = Path(__file__).with_name("static")
# Stated here because the system's own table of types can be wrong, and a browser then refuses the scripts.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def make_app(bench: Bench) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.bench = bench
    app.add_middleware(Guards)
    for kind in (RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    for topic in (searches, readings, words, lists, saved):
        app.include_router(topic.router, prefix="/api")
    # Each file is read now and has a route of its own, so that no request's text ever becomes a path.
    for path in _STATIC.rglob("*.*"):
        if path.suffix in _TYPES:
            address = "/" if path.name == "index.html" else f"/static/{path.relative_to(_STATIC).as_posix()}"
            _add_file(app, address, path.read_bytes(), _TYPES[path.suffix])
    return app


def _add_file(app: FastAPI, address: str, content: bytes, media_type: str) -> None:
    async def send_file(_: Request) -> Response:
        return Response(content, media_type=media_type)

    app.add_route(address, send_file)


async def _refuse(_: Request, error: Exception) -> Response:
    return failure_reply(error)
