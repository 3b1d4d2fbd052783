"""What the routes of one running server share."""

import logging
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated

from fastapi import Depends, Request

from rulebot.errors import InputError, RulebotError
from rulebot.facade import Rulebot
from rulebot.messages import Message
from rulebot.text import one_line
from rulebot.web import allowance
from rulebot.web.allowance import Allowance
from rulebot.web.guard import Keys
from rulebot.web.responses import RefusedError
from rulebot.web.tutoring import Tutoring
from rulebot.web.uploads import Uploads

if TYPE_CHECKING:
    from rulebot.answering.reader.connecting import ModelStatus


@dataclass
class Table:
    bot: Rulebot
    game: str | None = None  # the game that the host chose
    keys: Keys | None = None  # None on loopback, where whoever can connect is the host
    invitation: str | None = None  # the players' link
    model: bool = True  # whether the connected model may be used
    guests: Allowance = field(default_factory=lambda: Allowance(allowance.MODEL_CALLS))
    tutoring: Tutoring = field(default_factory=Tutoring)
    warm: threading.Event = field(default_factory=threading.Event)
    uploads: Uploads = field(default_factory=Uploads)
    links: tuple[str, ...] = ()  # the players' link on each of the machine's networks, for the host to choose from
    lang: str = "en"  # of the host's terminal

    def log(self, error: RulebotError) -> None:
        logging.getLogger(__name__).error("rulebot: %s", one_line(error.worded(self.lang)))

    def reader(self) -> "ModelStatus | None":
        """The connected model, where this table may use it."""
        with suppress(InputError):
            if self.model and (model := self.bot.model()) and model.rules:
                return model
        return None


# These are coroutines because FastAPI would send a plain function to a thread and back.
async def _table(request: Request) -> Table:
    table: Table = request.app.state.table
    return table


async def _require_host(request: Request) -> None:
    if not request.state.is_host:
        raise RefusedError(403, Message("server.host_only"))


AtTable = Annotated[Table, Depends(_table)]
HOST_ONLY = Depends(_require_host)
