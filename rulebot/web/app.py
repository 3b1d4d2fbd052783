"""The FastAPI app: the guard, the routes, the page, and what becomes of an error."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import FileResponse

from rulebot.errors import InputError, RulebotError
from rulebot.messages import Message
from rulebot.web.guard import Guard
from rulebot.web.responses import Json, RefusedError, refusal
from rulebot.web.routes import asking, browsing, editing, host, session, setup, teaching, tutoring
from rulebot.web.table import Table
from rulebot.web.uploads import clear_abandoned

STATIC = Path(__file__).resolve().parent / "static"


def create_app(table: Table) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        clear_abandoned(table.bot)
        yield
        table.uploads.stop()

    app = FastAPI(
        openapi_url=None,  # FastAPI's own documentation pages load from a CDN
        # Left alone, it exports each request to whichever OpenTelemetry collector the environment names.
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
        redirect_slashes=False,
        lifespan=lifespan,
    )
    app.state.table = table
    app.add_middleware(Guard, keys=table.keys)
    for kind in (RefusedError, HTTPException, RequestValidationError, ClientDisconnect, RulebotError, Exception):
        app.add_exception_handler(kind, _explain)
    for routes in (asking, browsing, editing, host, session, setup, teaching, tutoring):
        app.include_router(routes.router, prefix="/api")
    app.add_api_route("/", _page, methods=["GET", "HEAD"])
    # Some Windows registries call these text/plain, and browsers then refuse them.
    for kind_of_file, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(kind_of_file, suffix)
    app.mount("/static", StaticFiles(directory=STATIC))
    return app


async def _page() -> FileResponse:
    return FileResponse(STATIC / "index.html")


async def _explain(request: Request, error: Exception) -> Json:
    if isinstance(error, RefusedError):
        return refusal(request, error.status, error.message, error.headers)
    if isinstance(error, HTTPException):  # the framework's own
        code = {404: "server.no_route", 405: "server.wrong_method"}.get(error.status_code, "server.unparsed")
        return refusal(request, error.status_code, Message(code), error.headers)
    if isinstance(error, RequestValidationError):
        return refusal(request, 422, _malformed(error))
    if isinstance(error, ClientDisconnect):
        return refusal(request, 400, Message("server.cut_off"))
    if isinstance(error, InputError):
        return refusal(request, 400, error.message)
    if isinstance(error, RulebotError):
        request.app.state.table.log(error)
        return refusal(request, 500, error.message)
    return refusal(request, 500, Message("server.unexpected"))


def _malformed(error: RequestValidationError) -> Message:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return Message("server.not_json", detail=first["ctx"]["error"])
    if not (place := ".".join(map(str, first["loc"][1:]))):
        return Message("server.not_an_object")
    if first["type"] == "string_too_long":
        return Message("server.long_field", field=place[:80], most=first["ctx"]["max_length"])
    return Message("server.bad_field", field=place[:80], detail=first["msg"])
