"""An OpenAI-compatible server that the user has named. Nothing is sent anywhere else."""

import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import count
from time import monotonic, sleep
from typing import Any

import httpx

from rulebot.errors import InputError
from rulebot.llm.address import api_key, chat_url, is_this_machine
from rulebot.llm.completion import Completion, complaint_in, completion_in, wait_asked_for
from rulebot.llm.failure import ModelError, RefusedError, SetUpError
from rulebot.messages import Message
from rulebot.text import one_line
from rulebot.types import Progress, no_progress

ATTEMPTS = 6
MAX_WAIT = 300
MAX_RESPONSE_BYTES = 2_000_000
_ROOM_TO_THINK = 4000  # tokens
_NEWER_SETTINGS = ("reasoning_effort", "response_format")
_BAD_REQUEST = (400, 422)


@dataclass(frozen=True)
class Request:
    messages: list[dict[str, str]]
    max_tokens: int
    temperature: float = 0
    schema: Mapping[str, Any] | None = None  # of the JSON that is wanted
    is_enough: Callable[[str], bool] = bool  # whether a reply that was cut off will do


@dataclass
class Quirks:
    """What has been learnt of a server, so that it is found out only once."""

    refused: list[str] = field(default_factory=list)  # settings that it does not take
    thinks: bool | None = None  # whether the model needs room to think before it replies
    has_replied: bool = False


class Client:
    """`seconds` bounds one reply. A `patient` client waits and tries again while the server is busy or failing."""

    def __init__(
        self,
        address: str,
        model: str,
        seconds: float = MAX_WAIT,
        patient: bool = True,
        progress: Progress = no_progress,
        quirks: Quirks | None = None,
    ) -> None:
        self._url = chat_url(address)
        self._key = api_key(self._url)
        self._seconds, self._patient, self._progress = seconds, patient, progress
        self.quirks = quirks or Quirks()
        self.model = one_line(model)
        if not self.model:
            raise InputError(Message("model.no_name"))
        self.name = self._url.netloc.decode()
        self._http = httpx.Client(
            headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
            timeout=httpx.Timeout(seconds + 1, connect=min(seconds, 10)),
            follow_redirects=False,
            trust_env=not is_this_machine(self._url),  # what is meant for this machine goes to no proxy
        )
        self._reached = False
        self.waited = 0.0  # seconds spent between attempts

    def close(self) -> None:
        self._http.close()

    def complete(self, request: Request) -> str:
        """The model's reply, without its thinking."""
        deadline = None if self._patient else monotonic() + self._seconds
        quirks = self.quirks
        reply = self._negotiate(request, deadline)
        seems_to_think = reply.thought or not reply.text
        # Thinking that is cut off need not show a tag, so any model gets room once, to tell it from babbling.
        may_need_room = quirks.thinks is None or (seems_to_think and not quirks.thinks)
        if reply.cut_off and may_need_room and not request.is_enough(reply.text):
            quirks.thinks = seems_to_think
            reply = self._negotiate(request, deadline, _ROOM_TO_THINK)
            quirks.thinks = seems_to_think or reply.thought
        if reply.thought and not reply.text and request.schema and "response_format" not in quirks.refused:
            quirks.refused.append("response_format")  # LM Studio holds the thinking to the schema, and then stops
            reply = self._negotiate(request, deadline)
        if reply.cut_off and not request.is_enough(reply.text):
            return ""
        # A local server's key is often a dummy word, which questions may well hold.
        return self._without_key(reply.text) if len(self._key) > 7 else reply.text

    def _negotiate(self, request: Request, deadline: float | None, extra_tokens: int = 0) -> Completion:
        """Ask, leaving out the settings that the server turns down. None of them is needed."""
        quirks = self.quirks
        settings = _settings(request, _ROOM_TO_THINK if quirks.thinks else extra_tokens)
        refused = list(quirks.refused)
        while True:
            sent = {name: value for name, value in settings.items() if name not in refused}
            response, body = self._post({"model": self.model, "messages": request.messages, **sent}, deadline)
            if response.status_code not in _BAD_REQUEST or not (blamed := self._blamed(list(sent), body)):
                break
            refused += blamed
        if not response.is_success:
            raise self._failure(response, body)
        if (reply := completion_in(body)) is None:
            raise RefusedError("protocol", self.name)
        quirks.refused, quirks.has_replied = refused, True
        return reply

    def _blamed(self, sent: list[str], body: bytes) -> list[str]:
        """The settings that a refusal names. Until a request has got through, it may mean them without saying."""
        named = [name for name in sent if name.encode() in body]
        if named or self.quirks.has_replied:
            return named
        return [name for name in sent if name in _NEWER_SETTINGS] or sent

    def _post(self, payload: dict[str, Any], deadline: float | None) -> tuple[httpx.Response, bytes]:
        """The first response that waiting would not improve."""
        for attempt in count(1):
            asked = 0.0
            try:
                response, body = self._send_by(payload, deadline or monotonic() + self._seconds)
            except httpx.HTTPError as error:
                problem = self._without_key(str(error)) or type(error).__name__
                if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout) and not self._reached:
                    raise ModelError("unreachable", self.name, problem) from None
            else:
                if response.status_code not in (408, 429) and not response.is_server_error:
                    break
                problem, asked = self._complaint(response, body), wait_asked_for(response.headers, body)
            wait = max(2.0 ** (attempt - 1), asked)
            if not self._patient or attempt == ATTEMPTS or wait > MAX_WAIT:
                detail = Message("model.retry_in", problem=problem, seconds=round(asked)) if asked else problem
                raise ModelError("failing", self.name, detail, asked)
            self._progress(Message("progress.waiting", seconds=round(wait), server=self.name, problem=problem), 0, 0)
            sleep(wait)
            self.waited += wait
        return response, body

    def _send_by(self, payload: dict[str, Any], deadline: float) -> tuple[httpx.Response, bytes]:
        """httpx times each read alone, so a server that trickles would never time out. A thread can be left behind."""
        outcome: Future[tuple[httpx.Response, bytes]] = Future()

        def send() -> None:
            try:
                outcome.set_result(self._send(payload, deadline))
            except Exception as error:
                outcome.set_exception(error)

        threading.Thread(target=send, daemon=True).start()
        try:
            return outcome.result(max(deadline - monotonic(), 0))
        except TimeoutError:
            raise ModelError("slow", self.name, f"{self._seconds:.0f}") from None

    def _send(self, payload: dict[str, Any], deadline: float) -> tuple[httpx.Response, bytes]:
        with self._http.stream("POST", self._url, json=payload) as response:
            self._reached = True
            body = bytearray()
            for chunk in response.iter_bytes():
                body += chunk
                if monotonic() > deadline:
                    raise TimeoutError
                if len(body) > MAX_RESPONSE_BYTES:
                    raise RefusedError(
                        "refused", self.name, Message("model.too_much", limit=MAX_RESPONSE_BYTES // 1_000_000)
                    )
        return response, bytes(body)

    def _failure(self, response: httpx.Response, body: bytes) -> ModelError:
        said, status = self._complaint(response, body), response.status_code
        if response.is_redirect:
            return SetUpError("redirect", self.name, said)
        if status in (401, 403) or (status == 400 and "api key" in said.lower()):  # the last is Gemini's way
            return SetUpError("key", self.name, said)
        if status in (*_BAD_REQUEST, 413):
            return RefusedError("refused", self.name, said)
        return SetUpError("not_found", self.name, said)

    def _complaint(self, response: httpx.Response, body: bytes) -> str:
        # What a server says of a bad key often quotes part of it.
        detail = "" if response.status_code == 401 else self._without_key(complaint_in(body))[:200].rstrip(".")
        status = f"{response.status_code} {httpx.codes.get_reason_phrase(response.status_code)}".strip()
        return f"{status}: {detail}" if detail else status

    def _without_key(self, text: str) -> str:
        return text.replace(self._key, "[key]") if self._key else text


def _settings(request: Request, extra_tokens: int) -> dict[str, Any]:
    settings: dict[str, Any] = {
        "temperature": request.temperature,
        "max_tokens": request.max_tokens + extra_tokens,
        "reasoning_effort": "none",  # without it, Ollama lets every model think that can
    }
    if request.schema:
        # LM Studio takes a schema, but not the plainer "json_object".
        wanted = {"name": "reply", "strict": True, "schema": request.schema}
        settings["response_format"] = {"type": "json_schema", "json_schema": wanted}
    return settings
