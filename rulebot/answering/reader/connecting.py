"""Connecting a model, which tests it first, and disconnecting it."""

import math
import os
import re
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from rulebot.answering.reader.memory import Memory
from rulebot.errors import InputError, RulebotError
from rulebot.llm import connection as stored
from rulebot.llm.connection import MAX_TIMEOUT, Connection, TestResult
from rulebot.llm.failure import ModelError
from rulebot.messages import Message, in_turn, say
from rulebot.text import one_line
from rulebot.types import Progress

if TYPE_CHECKING:
    import httpx

TIMEOUT = 30  # seconds that a question waits, unless the test found the model slower
_TEST_TIMEOUT = 120  # the first question may have to wait for the model to load
_MAX_NAME = 200


@dataclass(frozen=True)
class ModelStatus:
    """The connected model."""

    name: str
    server: str
    rules: bool  # whether it makes rulings: it passed the test, or is trusted
    timeout: int
    test: dict[str, bool | int | float] | None  # None where it is trusted untested
    summary: Message  # all that in words
    failing: bool = False  # the last call to it failed


def status(home: Path, cache: Path, lang: str) -> ModelStatus | None:
    if (connection := stored.load(home)) is None:
        return None
    model = _described(connection, lang)
    if failure := Memory(cache, connection).get("failure"):
        note = Message(f"model.note_{failure['cause']}", model=connection.name, seconds=connection.timeout)
        summary = in_turn(model.summary, Message("model.last_failure", note=note))
        return replace(model, failing=True, summary=summary.worded(lang))
    return model


def _described(connection: Connection, lang: str) -> ModelStatus:
    test, values = None, {"model": connection.name, "server": connection.server, "timeout": connection.timeout}
    if connection.test is None:
        lines = ["model.trusted", "model.waits"]
    else:
        test = asdict(connection.test)
        test["seconds"] = round(test.pop("milliseconds") / 1000, 1)
        outcome, advice = (
            ("model.passed", "model.waits") if connection.rules else ("model.failed", _advice(connection.test))
        )
        lines = [outcome, "model.result", advice]
    summary = in_turn(*(Message(line, **values, **(test or {})) for line in lines)).worded(lang)
    return ModelStatus(connection.name, connection.server, connection.rules, connection.timeout, test, summary)


def disclosure(url: str, lang: str) -> str:
    """What will be sent where."""
    from rulebot.llm.address import is_this_machine

    address = _checked(url, lang)
    where = "here" if is_this_machine(address) else "elsewhere" if address.scheme == "https" else "elsewhere_plain"
    server = address.netloc.decode()
    return f"{say(lang, 'model.sends', server=server)} {say(lang, f'model.sends_{where}', server=server)}"


def connect(
    home: Path, cache: Path, url: str, name: str, trust: bool, timeout: int | None, lang: str, progress: Progress
) -> ModelStatus:
    """A model that fails the test is saved too, so that its result can be shown. A server that fails is not."""
    from rulebot.answering.reader import model_test
    from rulebot.llm.client import Client

    if timeout is not None and not 1 <= timeout <= MAX_TIMEOUT:
        raise InputError(Message("model.bad_timeout", most=MAX_TIMEOUT).worded(lang))
    if not 0 < len(one_line(name)) <= _MAX_NAME:
        raise InputError(Message("model.bad_name").worded(lang))
    address = str(_checked(url, lang))
    with closing(Client(address, name, max(timeout or 0, _TEST_TIMEOUT), progress=progress)) as client:
        try:
            test = None if trust else model_test.run(client, lang, progress)
        except ModelError as error:
            kind = InputError if isinstance(error, InputError) else RulebotError
            raise kind(Message("model.not_saved", cause=error).worded(lang)) from None
    measured = min(math.ceil(3 * test.milliseconds / 1000), _TEST_TIMEOUT) if test else 0
    connection = Connection(os.urandom(8).hex(), address, client.model, timeout or max(TIMEOUT, measured), test)
    _forget(home, cache)
    stored.save(home, connection)
    Memory(cache, connection).put(asdict(client.quirks), "quirks")
    return _described(connection, lang)


def disconnect(home: Path, cache: Path) -> None:
    _forget(home, cache)
    stored.remove(home)


def _forget(home: Path, cache: Path) -> None:
    with suppress(InputError):  # a damaged file must not stand in the way of its own replacement
        if connection := stored.load(home):
            Memory(cache, connection).clear()


def _checked(url: str, lang: str) -> "httpx.URL":
    from rulebot.llm.address import EXAMPLE, chat_url

    refusal = InputError(Message("model.bad_address", example=EXAMPLE).worded(lang))
    try:
        address = chat_url(url)
    except InputError:
        raise refusal from None
    if any(re.search("key|token|secret", name, re.IGNORECASE) for name in address.params):
        raise refusal  # the address is stored, and a key must not be
    return address


def _advice(test: TestResult) -> str:
    return "model.try_faster" if test.milliseconds >= 1000 * _TEST_TIMEOUT / 2 else "model.try_larger"
