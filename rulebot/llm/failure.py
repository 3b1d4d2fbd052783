"""How a call to the user's model can fail."""

from typing import Literal

from rulebot.errors import InputError, RulebotError
from rulebot.messages import Message

Cause = Literal["unreachable", "slow", "failing", "redirect", "key", "not_found", "refused", "protocol", "nonsense"]


class ModelError(RulebotError):
    """`detail` may hold the server's own words, so it is for whoever set the server up, and never for the table."""

    def __init__(self, cause: Cause, server: str, detail: str = "", wait: float = 0) -> None:
        self.cause, self.server, self.detail = cause, server, detail
        self.wait = wait  # the seconds that the server asked to be left alone
        super().__init__(Message(f"model.error_{cause}", server=server, detail=detail))


class SetUpError(ModelError, InputError):
    """The address, the model's name or the key is wrong."""


class RefusedError(ModelError):
    """The server had nothing usable for this request, and may for the next."""
