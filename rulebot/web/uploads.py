"""Importing an uploaded rulebook while the table plays on.

The work is done by `upload_worker` in a process of its own. In a thread it would share the interpreter's lock with
every question, keep its memory afterwards, and take the server with it if a damaged PDF crashed the reader.
"""

import json
import re
import secrets
import shutil
import subprocess
import sys
import threading
from collections.abc import AsyncIterator, Sequence
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, Literal

from filelock import FileLock
from starlette.requests import Request

from rulebot.errors import RulebotError, os_reason
from rulebot.facade import Rulebot
from rulebot.messages import Message
from rulebot.paths import PACKAGE, locked, writing_to
from rulebot.text import one_line
from rulebot.web.responses import RefusedError, for_caller

_NOT_IN_A_NAME = re.compile(r'[<>:"|?*]')
_NAME_BYTES = 200
_PREFIX = "rulebot-upload-"
_IN_USE = ".lock"  # no upload has this name: `_file_name` strips a leading dot


@dataclass(frozen=True)
class Upload:
    """How far the latest upload has come."""

    name: str
    stage: Literal["sending", "reading", "indexing", "done", "failed"] = "sending"
    done: int = 0
    total: int = 0  # 0 where it is not known
    game: str | None = None
    passages: int = 0
    warnings: tuple[Message, ...] = ()
    error: Message | None = None
    sources: tuple[tuple[str, str], ...] = ()  # each file's name, and the role that it was given
    outcomes: tuple[str, ...] = ()  # of each of those: "added", "replaced" or "unchanged"
    additions: int = 0  # the house rules and lessons that came with an exported game
    kept: str | None = None  # the removal that takes the import back, where it replaced a book or mixed in an export
    id: str = field(default_factory=lambda: secrets.token_hex(4))

    @property
    def finished(self) -> bool:
        return self.stage in ("done", "failed")


class _Staging:
    """The folder that one upload waits in. Its lock tells other servers that it is in use, and dies with this one."""

    def __init__(self, place: Path) -> None:
        # Under the lock of the whole place, so that nobody finds the new folder before it is claimed.
        with locked(place.with_suffix(".lock")), writing_to(place):
            place.mkdir(exist_ok=True)
            _sweep(place)
            self.path = Path(mkdtemp(prefix=_PREFIX, dir=place))
            self._in_use = FileLock(self.path / _IN_USE, thread_local=False)  # the import's thread releases it
            self._in_use.acquire()

    def close(self) -> None:
        self._in_use.release()
        shutil.rmtree(self.path, ignore_errors=True)


def clear_abandoned(bot: Rulebot) -> None:
    """Remove the uploads that a killed server left behind."""
    for place in _places(bot):
        with suppress(RulebotError, OSError):
            if place.is_dir():
                with locked(place.with_suffix(".lock")):
                    _sweep(place)


def _places(bot: Rulebot) -> tuple[Path, Path]:
    """Where uploads wait: in the cache, or in the home where the cache cannot be written."""
    return bot.cache.absolute() / "uploads", bot.home.absolute() / "uploads"


def _stage(bot: Rulebot) -> _Staging:
    in_cache, in_home = _places(bot)
    try:
        return _Staging(in_cache)
    except RulebotError:
        return _Staging(in_home)


def _sweep(place: Path) -> None:
    for folder in place.glob(f"{_PREFIX}*"):
        with suppress(OSError):  # filelock's Timeout is one: a running server holds the folder
            with FileLock(folder / _IN_USE, timeout=0):
                pass
            shutil.rmtree(folder)


class Uploads:
    """Takes one upload at a time."""

    def __init__(self) -> None:
        self.latest: Upload | None = None
        self._worker: subprocess.Popen[bytes] | None = None
        self._thread: threading.Thread | None = None

    def report(self, request: Request) -> dict[str, Any] | None:
        """The latest upload, in the caller's language."""
        if not (upload := self.latest):
            return None
        warnings = [for_caller(request, warning) for warning in upload.warnings]
        return {**asdict(upload), "warnings": warnings, "error": upload.error and for_caller(request, upload.error)}

    async def receive(
        self,
        bot: Rulebot,
        body: AsyncIterator[bytes],
        name: str,
        game: str,
        new: bool,
        parts: Sequence[tuple[int, str]] = (),
    ) -> None:
        """Save the file and start its import. Only the event loop calls this, so no two calls pass the first check."""
        if self.latest and not self.latest.finished:
            raise RefusedError(409, Message("server.upload_busy", name=self.latest.name))
        folder = _stage(bot)
        file = folder.path / _file_name(name)
        self.latest = upload = Upload(file.name)
        try:
            with writing_to(file.parent):
                await (_save_parts(body, file, parts) if parts else _save(body, file))
        except BaseException:
            self.latest = None
            folder.close()
            raise
        self.latest = upload = replace(upload, stage="reading")
        self._thread = threading.Thread(target=self._import, args=(bot, upload, folder, file, game, new), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """End an import that is under way. A game changes whole or not at all, so none is left half made."""
        if self._worker and self._thread:
            self._worker.terminate()
            self._thread.join(5)

    def _import(self, bot: Rulebot, upload: Upload, folder: _Staging, file: Path, game: str, new: bool) -> None:
        job = {"home": bot.home.absolute(), "cache": bot.cache.absolute(), "file": file, "game": game, "new": new}
        outcome = replace(upload, stage="failed", error=Message("server.upload_stopped", name=file.name))
        try:
            with closing(folder):
                upload = self._follow_worker(json.dumps(job, default=str), upload)
            with suppress(RulebotError):  # the worker has met the same error, and put it among the warnings
                bot.prepare(upload.game)  # loads the index that the worker built
            outcome = replace(upload, stage="done")
        except RulebotError as error:
            outcome = replace(outcome, error=error.message)
        except OSError as error:
            outcome = replace(
                outcome, error=Message("server.upload_unstarted", name=file.name, reason=os_reason(error))
            )
        finally:
            self.latest = outcome

    def _follow_worker(self, job: str, upload: Upload) -> Upload:
        command = [sys.executable, "-m", "rulebot.web.upload_worker", job]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, cwd=PACKAGE.parent) as worker:
            self._worker = worker
            for line in worker.stdout or ():
                self.latest = upload = replace(upload, **_changes(line))
        if upload.game and worker.returncode:
            raise RulebotError(Message("server.upload_unindexed", name=upload.name))
        if upload.error or worker.returncode:
            raise RulebotError(upload.error or Message("server.upload_crashed", name=upload.name))
        return upload


def _changes(line: bytes) -> dict[str, Any]:
    changes: dict[str, Any] = json.loads(line)
    if "error" in changes:
        changes["error"] = Message.from_json(changes["error"])
    if "warnings" in changes:
        changes["warnings"] = tuple(map(Message.from_json, changes["warnings"]))
    return changes


async def _save(body: AsyncIterator[bytes], file: Path) -> None:
    with file.open("wb") as saved:
        async for chunk in body:
            saved.write(chunk)


async def _save_parts(body: AsyncIterator[bytes], folder: Path, parts: Sequence[tuple[int, str]]) -> None:
    """Each part's name starts with its place, which keeps the order: a phone may call every photo image.jpg."""
    folder.mkdir()
    mismatch, waiting = RefusedError(400, Message("server.upload_mismatch")), b""
    for place, (size, name) in enumerate(parts, 1):
        with (folder / f"{place} {_file_name(name)}").open("wb") as saved:
            while missing := size - saved.tell():
                if not (waiting := waiting or await anext(body, b"")):
                    raise mismatch
                waiting = waiting[saved.write(waiting[:missing]) :]
    if waiting or await anext(body, b""):
        raise mismatch


def _file_name(name: str) -> str:
    """The name that the browser gave, as one that any system takes and that stays inside its folder."""
    last = _NOT_IN_A_NAME.sub("-", re.split(r"[/\\]", one_line(name))[-1])
    return last.encode()[-_NAME_BYTES:].decode(errors="ignore").strip(". ") or "rulebook"
