"""The errors that rulebot raises on purpose. Each message names the cause and the way out."""

import errno
from collections.abc import Mapping
from typing import Any

from rulebot.messages import Front, Message, as_message

_OS_REASONS = {
    errno.ENOENT: "files.not_found",
    errno.EACCES: "files.permission_denied",
    errno.EPERM: "files.not_permitted",
    errno.ENOSPC: "files.disk_full",
    errno.EDQUOT: "files.over_quota",
    errno.EISDIR: "files.is_folder",
    errno.ENOTDIR: "files.not_folder",
    errno.EROFS: "files.read_only",
    errno.EEXIST: "files.exists",
    errno.ENAMETOOLONG: "files.name_too_long",
    errno.EFBIG: "files.too_large_for_disk",
    errno.EIO: "files.disk_fault",
}


def os_reason(error: OSError) -> Message:
    """Why the system refused, to follow a colon. A rare reason stays in the system's own words."""
    code = _OS_REASONS.get(error.errno or 0)
    return Message(code) if code else as_message(error.strerror or str(error))


class RulebotError(Exception):
    """Something failed through no fault of the caller's. The command line exits with 1."""

    def __init__(self, *told: Message) -> None:
        """rulebot gives one message. Another program may raise this as it would any exception."""
        super().__init__(*told)
        self.message = told[0] if told and isinstance(told[0], Message) else as_message(str(self))

    @property
    def code(self) -> str:
        return self.message.code

    @property
    def values(self) -> Mapping[str, Any]:
        return self.message.values

    def worded(self, lang: str, front: Front = "terminal") -> Message:
        return self.message.worded(lang, front)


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

    def __init__(self, cause: str, message: Message) -> None:
        super().__init__(message)
        self.cause = cause
