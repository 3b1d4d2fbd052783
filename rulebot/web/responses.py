"""What the server sends back: JSON, and errors as {"error": reason, "code": ..., "values": ...}."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict

from starlette.requests import Request
from starlette.responses import JSONResponse

from rulebot.messages import Message, worded
from rulebot.text import printable
from rulebot.types import LANGUAGES


class Json(JSONResponse):
    """JSON that may hold the library's dataclasses. Returning one spares FastAPI's much slower encoder."""

    def render(self, content: object) -> bytes:
        return json.dumps(content, ensure_ascii=False, separators=(",", ":"), default=asdict).encode(errors="replace")


class RefusedError(Exception):
    """A request that is turned away with another status than bad input's 400."""

    def __init__(self, status: int, message: Message, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.status, self.message, self.headers = status, message, headers


def refusal(request: Request, status: int, reason: Message, headers: Mapping[str, str] | None = None) -> Json:
    # A reason may quote the request, and may end up in a terminal by way of curl.
    return Json({"error": printable(for_caller(request, reason)), **reason.to_json()}, status, headers)


def for_caller(request: Request, text: str) -> str:
    """A message in the language of the body's `lang`, or the query's, or Accept-Language, or else in English."""
    named = [request.query_params.get("lang"), *request.headers.get("accept-language", "").split(",")]
    with suppress(ValueError, AttributeError, RecursionError):
        named.insert(0, json.loads(request.state.body).get("lang"))
    spoken = (each.strip().lower().split(";")[0].split("-")[0] for each in named if isinstance(each, str))
    return worded(text, next((each for each in spoken if each in LANGUAGES), "en"), "page")
