"""Calls to the connected model while a table waits: each bounded in time, and none made to a server that is failing."""

import math
import time
from collections.abc import Callable
from contextlib import closing
from copy import deepcopy
from dataclasses import asdict
from typing import TYPE_CHECKING, TypeVar

from rulebot.answering.reader.memory import Memory
from rulebot.errors import InputError, RulebotError
from rulebot.llm.connection import Connection
from rulebot.llm.failure import ModelError
from rulebot.messages import Message, in_turn

if TYPE_CHECKING:
    from rulebot.llm.client import Client

PAUSE = 300  # seconds for which a server is left alone after it kept the table waiting for nothing
SHORT_PAUSE = 60  # after it failed at once, several times in a row
_STRIKES = 3
_NOTICEABLE = 5  # seconds
_LONGEST_PAUSE = 3600
Reply = TypeVar("Reply")


class NoReplyError(RulebotError):
    """Its message is the one line that the table is told. It holds none of the server's words."""


class Calls:
    def __init__(self, connection: Connection, memory: Memory, lang: str, allow: Callable[[], bool] | None) -> None:
        self._connection, self._memory, self._lang, self._allow = connection, memory, lang, allow

    def check_ready(self) -> None:
        failure = self._memory.get("failure")
        if failure and 0 < (left := failure["until"] - time.time()) <= _LONGEST_PAUSE:
            raise self._no_reply(failure["cause"], left)

    def make(self, call: Callable[["Client"], Reply]) -> Reply:
        from rulebot.llm.client import Client, Quirks

        self.check_ready()
        if self._allow and not self._allow():
            raise self._no_reply("limit")
        connection, known = self._connection, self._memory.get("quirks")
        quirks, started = Quirks(**deepcopy(known or {})), time.monotonic()
        try:
            with closing(Client(connection.url, connection.name, connection.timeout, False, quirks=quirks)) as client:
                reply = call(client)
        except ModelError as error:
            raise self._no_reply(error.cause, self._note(error, time.monotonic() - started)) from None
        except InputError:  # the key or the address cannot even be sent
            raise self._no_reply("key") from None
        finally:
            if asdict(quirks) != known:
                self._memory.put(asdict(quirks), "quirks")
        if self._memory.get("failure"):
            self._memory.put(None, "failure")
        return reply

    def _note(self, error: ModelError, seconds: float) -> float:
        """Count a failure, and return the pause that it earns."""
        strikes = (self._memory.get("failure") or {}).get("strikes", 0) + 1
        if error.wait > 0:
            pause = min(error.wait, _LONGEST_PAUSE)
        elif error.cause == "slow" or seconds > _NOTICEABLE:
            pause = PAUSE
        else:
            # A server that is not running costs nothing to try, and should serve as soon as it is started.
            pause = SHORT_PAUSE if strikes >= _STRIKES and error.cause != "unreachable" else 0
        self._memory.put({"cause": error.cause, "strikes": strikes, "until": time.time() + pause}, "failure")
        return pause

    def _no_reply(self, cause: str, pause: float = 0) -> NoReplyError:
        connection = self._connection
        line = Message(f"model.note_{cause}", model=connection.name, seconds=connection.timeout)
        again = Message("model.note_paused", minutes=math.ceil(pause / 60)) if pause else None
        return NoReplyError(in_turn(line, again).worded(self._lang))
