"""The errors that rulebot raises on purpose. Each message names the cause and the way out."""

from collections.abc import Mapping
from typing import Any

from rulebot.messages import Message


class RulebotError(Exception):
    """Something failed through no fault of the caller's. The command line exits with 1."""

    def __init__(self, message: str = "") -> None:
        super().__init__(message)
        self.message = message if isinstance(message, Message) else Message("common.text", text=message)

    @property
    def code(self) -> str:
        return self.message.code

    @property
    def values(self) -> Mapping[str, Any]:
        return self.message.values

    def worded(self, lang: str) -> str:
        return self.message.worded(lang)


class InputError(RulebotError):
    """A wrong call or bad input. The command line exits with 2."""


class PackError(InputError):
    """A mistake in a game's YAML. The message starts with the file and the line."""


class UnclearGameError(InputError):
    """An import could be for one of `games` (titles by id), or for a new one. Giving `title` makes the new one."""

    def __init__(self, doubt: Message, games: dict[str, str], title: str) -> None:
        flags = [f"-g {game}" for game in games]
        super().__init__(Message("shelf.unclear_game", doubt=doubt, flags=flags, title=title))
        self.doubt, self.games, self.title = doubt, games, title


class UselessReplyError(InputError):
    """An assistant's reply teaches nothing. `cause` is "empty" or "other_game"."""

    def __init__(self, cause: str, message: str) -> None:
        super().__init__(message)
        self.cause = cause
