"""Who may talk to the server. Every request passes here before any route sees it."""

import html
import re
import secrets
from collections import defaultdict
from dataclasses import dataclass, field
from ipaddress import ip_address

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from rulebot.messages import Message, say
from rulebot.types import LANGUAGES
from rulebot.web import allowance
from rulebot.web.allowance import Allowance
from rulebot.web.bodies import whole
from rulebot.web.responses import RefusedError, refusal

UPLOAD_PATH = "/api/upload"
_COOKIE_SECONDS = 7 * 24 * 3600
_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[\w.-]+))(?::\d{1,5})?")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "private, no-cache",
}


def _new_key() -> str:
    return secrets.token_urlsafe(16)


@dataclass(frozen=True)
class Keys:
    """The two secrets of one evening on the local network."""

    player: str = field(default_factory=_new_key, repr=False)
    host: str = field(default_factory=_new_key, repr=False)


class Guard:
    """Checks Host, Origin, the key, a guest's pace and the body's size, and leaves `is_host` in the request's state."""

    def __init__(self, app: ASGIApp, keys: Keys | None) -> None:
        self._app = app
        self._keys = keys
        self._requests: dict[str, Allowance] = defaultdict(lambda: Allowance(allowance.REQUESTS))
        self._work: dict[str, Allowance] = defaultdict(lambda: Allowance(allowance.WORK))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = Request(scope, receive)
        headers = dict(_HEADERS)

        async def send_with_headers(message: Event) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(headers)
            await send(message)

        try:
            self._check_host_and_origin(request)
            key = self._key(request)
            request.state.is_host = self._keys is None or key == self._keys.host
            if not request.state.is_host:
                self._check_pace(request)
            if key and scope["path"] == "/" and "key" in request.query_params:
                cookie = f"{_cookie_name(request)}={key}; Path=/; Max-Age={_COOKIE_SECONDS}; HttpOnly; SameSite=Lax"
                headers["Set-Cookie"] = cookie
            if scope["path"] != UPLOAD_PATH:
                receive = await _with_json_body(request)
        except RefusedError as error:
            await _turned_away(request, error)(scope, receive, send_with_headers)
        except ClientDisconnect:
            return
        else:
            await self._app(scope, receive, send_with_headers)

    def _check_host_and_origin(self, request: Request) -> None:
        host = request.headers.get("host", "").lower()
        if not self._is_ours(host):
            raise RefusedError(400, Message("server.wrong_host"))
        origin = request.headers.get("origin")
        # Another site's <img> or <script> sends no Origin, but a browser owns up to it here.
        embedded = request.headers.get("sec-fetch-site") in ("cross-site", "same-site") and request.scope["path"] != "/"
        if embedded or (origin is not None and origin.lower() != f"http://{host}"):
            raise RefusedError(403, Message("server.other_site"))

    def _is_ours(self, host: str) -> bool:
        """Any name but localhost could be a stranger's, pointed at this machine. An address cannot."""
        if not (parts := _HOST.fullmatch(host)):
            return False
        try:
            return (
                parts["name"] == "localhost" or ip_address(parts["v6"] or parts["name"]).is_loopback or bool(self._keys)
            )
        except ValueError:
            return False

    def _key(self, request: Request) -> str | None:
        """The key that the request holds, where the server has any."""
        if self._keys is None:
            return None
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        held = [
            request.query_params.get("key"),
            bearer.strip() if scheme.lower() == "bearer" else "",
            request.cookies.get(_cookie_name(request)),
        ]
        given = [each.encode(errors="replace") for each in held if each]
        # A tab keeps its key in its address, so the page itself goes by the best of them: last week's tab must not
        # lock out a guest who has scanned again, nor a guest's link unseat the host.
        tried = given if request.scope["path"] == "/" else given[:1]
        for key in (self._keys.host, self._keys.player):
            if any(secrets.compare_digest(each, key.encode()) for each in tried):
                return key
        raise RefusedError(401, Message("server.no_key"), {"WWW-Authenticate": "Bearer"})

    def _check_pace(self, request: Request) -> None:
        address = request.client.host if request.client else ""
        is_work = request.method == "POST" or request.scope["path"].endswith(("/page", "/page/mark"))
        if wait := self._requests[address].take_or_wait() or (is_work and self._work[address].take_or_wait()):
            raise RefusedError(429, Message("server.too_fast", seconds=wait), {"Retry-After": str(wait)})


def _cookie_name(request: Request) -> str:
    """Browsers share cookies between ports, and two tables on one machine must not take each other's."""
    _, port = request.scope.get("server") or ("", 0)
    return f"rulebot-{port}"


async def _with_json_body(request: Request) -> Receive:
    """Read the whole body, within its limit, and return a channel that plays it again."""
    body = request.state.body = await whole(request)
    # `curl -d` labels JSON as a form. The label protects nothing here, since other sites are refused by Origin.
    MutableHeaders(scope=request.scope)["content-type"] = "application/json"
    waiting: list[Event] = [{"type": "http.request", "body": body}]

    async def replay() -> Event:
        return waiting.pop() if waiting else await request.receive()

    return replay


def _turned_away(request: Request, error: RefusedError) -> Response:
    if error.status != 401 or request.scope["path"] != "/":
        return refusal(request, error.status, error.message, error.headers)
    lines = "".join(f'<h2 lang="{lang}">{html.escape(say(lang, "web.no_key"))}</h2>' for lang in LANGUAGES)
    head = '<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">'
    return HTMLResponse(f"<!doctype html>{head}<title>rulebot</title>{lines}", 401, error.headers)
