"""Where a model's server is, and which key is meant for it."""

import os
import re
from contextlib import suppress

import httpx

from rulebot.errors import InputError
from rulebot.messages import Message

EXAMPLE = "http://localhost:11434/v1"
_ROUTE = "/chat/completions"
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1")


def chat_url(address: str) -> httpx.URL:
    """Where to post, from a server's address with or without its /v1 or /chat/completions."""
    try:
        url = httpx.URL(address.strip())
        usable = url.scheme in ("http", "https") and url.host and 0 < (url.port or 80) < 65536
    except (httpx.InvalidURL, ValueError):
        usable = False
    if not usable:  # the address is not repeated, since it may hold a secret
        raise InputError(Message("model.not_an_address", example=EXAMPLE))
    if url.userinfo:
        raise InputError(Message("model.password_in_address"))
    path = url.path.rstrip("/") or "/v1"
    return url.copy_with(path=path.removesuffix(_ROUTE) + _ROUTE)


def api_key(url: httpx.URL) -> str:
    """RULEBOT_API_KEY, or else OPENAI_API_KEY if this is the server that OpenAI's own client would send it to."""
    name = "RULEBOT_API_KEY"
    if not os.environ.get(name, "").strip():
        with suppress(InputError):
            meant = chat_url(os.environ.get("OPENAI_BASE_URL") or "https://api.openai.com")
            if (meant.scheme, meant.host, meant.port) == (url.scheme, url.host, url.port):
                name = "OPENAI_API_KEY"
    key = os.environ.get(name, "").strip()
    if not re.fullmatch("[!-~]*", key):
        raise InputError(Message("model.bad_key", variable=name))
    return key


def is_this_machine(url: httpx.URL) -> bool:
    return bool(_LOOPBACK.fullmatch(url.host))
