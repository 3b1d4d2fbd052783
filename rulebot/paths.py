"""Where rulebot keeps things, and how a file gets there whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rulebot.errors import RulebotError, os_reason
from rulebot.messages import Message

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the packs inside the package; a checkout keeps them beside it.
BUNDLED = PACKAGE / "knowledge" if (PACKAGE / "knowledge").is_dir() else PACKAGE.parent / "knowledge"


def default_home() -> Path:
    """The folder of the user's own data."""
    if named := os.environ.get("RULEBOT_HOME"):
        return Path(named).expanduser()
    import platformdirs

    return platformdirs.user_data_path("rulebot", appauthor=False)


def default_cache() -> Path:
    """The folder of what can be rebuilt."""
    if named := os.environ.get("RULEBOT_CACHE"):
        return Path(named).expanduser()
    import platformdirs

    return platformdirs.user_cache_path("rulebot", appauthor=False)


@contextmanager
def writing_to(place: Path) -> Iterator[None]:
    """Turn a full disk or a read-only folder into an error that a player can act on."""
    try:
        yield
    except OSError as error:
        raise RulebotError(Message("files.cannot_write", place=place, reason=os_reason(error))) from error


def write_whole(path: Path, *chunks: bytes | memoryview) -> None:
    """Replace a file in one step, so that no reader ever sees half of it."""
    partial = path.with_name(f".{path.name}.{os.urandom(4).hex()}.partial")
    with writing_to(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("wb") as file:
                file.writelines(chunks)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold a lock against other processes and threads. The system releases it if the holder is killed."""
    from filelock import FileLock

    lock = FileLock(path)
    with writing_to(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
