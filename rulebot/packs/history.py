"""What was removed or replaced, and the changes that may still be undone.

Each record is a folder: `record.yaml`, and the game's files as they were `before/` and `after/` the change. A record
is written ahead of its change, so a writer that is killed between the two has lost nothing.
"""

import hashlib
import secrets
import shutil
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, cast, get_args

from rulebot.errors import PackError
from rulebot.messages import Message
from rulebot.packs import folder
from rulebot.packs.from_yaml import file_fields
from rulebot.packs.nodes import parse
from rulebot.packs.to_yaml import dump
from rulebot.paths import write_whole, writing_to
from rulebot.types import KEPT_DAYS

_UNDO_SECONDS = 24 * 3600
_UNDOS = 200
_RECORD = "record.yaml"
_NAMED = 5

# "additions" is all that the user added to a bundled game, and "displaced" what had to make way for a restoring.
# "merged" and "overwritten" are a game before an export was imported into it, the second where that replaced a book.
Kind = Literal[
    "game",
    "additions",
    "source",
    "edition",
    "house_rule",
    "house_rules",
    "wording",
    "lessons",
    "doubt",
    "setup",
    "displaced",
    "merged",
    "overwritten",
]
Files = Mapping[str, bytes | None]


@dataclass(frozen=True)
class Removal:
    """Something that was removed or replaced, and can be restored."""

    id: str
    game: str
    title: str
    kind: Kind
    names: tuple[str, ...]  # of the sources; or the words of the house rule, the lessons or the doubt
    time: str  # ISO 8601, in UTC
    until: str
    description: Message


class History:
    def __init__(self, home: Path) -> None:
        self._removed = home / "removed"
        self._undo = home / "undo"

    def keep(self, game: str, title: str, kind: Kind, names: Sequence[str], before: Files, after: Files) -> str:
        _write(place := self._new_place(), _fields(game, title, kind, names), before, after)
        return place.name

    def keep_folder(self, game: str, title: str, kind: Kind, place: Path) -> None:
        """Take a game's whole folder off the shelf, in one rename."""
        record = self._new_place()
        write_whole(record / _RECORD, dump(_fields(game, title, kind, ())))
        with writing_to(record):
            if place.is_symlink():  # what it points to is the user's, and stays where it is
                shutil.copytree(place, record / "before")
                place.unlink()
            else:
                shutil.move(place, record / "before")

    def removals(self) -> list[Removal]:
        """The newest first. Those whose time is up are deleted here."""
        found = []
        for place in _records(self._removed):
            with suppress(PackError, OSError, ValueError):  # one damaged record must not hide the others
                removal = _read(place)
                if datetime.fromisoformat(removal.until) < datetime.now(UTC):
                    delete(place)
                elif (place / "before").is_dir():
                    found.append(removal)
        return sorted(found, key=lambda removal: removal.time, reverse=True)

    def place_of(self, removal: Removal) -> Path:
        return self._removed / removal.id

    def offer_undo(self, game: str, before: Files, after: Files) -> str:
        """A secret token. Only its digest is stored."""
        token = secrets.token_urlsafe(16)
        for at, place in enumerate(sorted(_records(self._undo), key=_age)):
            if at >= _UNDOS - 1 or _age(place) > _UNDO_SECONDS:
                delete(place)
        _write(self._undo / _digest(token), {"game": game}, before, after)
        return token

    def undo_of(self, token: str) -> tuple[str, Path] | None:
        """The game and the record that a token stands for."""
        place = self._undo / _digest(token)
        if _age(place) > _UNDO_SECONDS or not (data := folder.read_file(place, _RECORD)):
            return None
        return file_fields(parse(data, str(place / _RECORD)), ("game",))["game"].text(), place

    def _new_place(self) -> Path:
        self.removals()
        return self._removed / f"r{secrets.token_hex(3)}"


def files_of(record: Path) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The files before a change, and after it."""

    def read(root: Path) -> dict[str, bytes]:
        return {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()}

    return read(record / "before"), read(record / "after")


def delete(place: Path) -> None:
    """The rename comes first, so that half a record is never restored."""
    doomed = place.with_name(f".{place.name}.spent")
    with suppress(OSError):
        place.rename(doomed)
    shutil.rmtree(doomed, ignore_errors=True)


def _fields(game: str, title: str, kind: Kind, names: Sequence[str]) -> dict[str, object]:
    now = datetime.now(UTC).isoformat(timespec="microseconds")
    return {"game": game, "title": title, "kind": kind, "names": list(names), "time": now}


def _write(place: Path, fields: Mapping[str, object], before: Files, after: Files) -> None:
    for side, files in (("before", before), ("after", after)):
        for name, data in files.items():
            if data is not None:
                write_whole(place / side / name, data)
    with writing_to(place):
        (place / "before").mkdir(parents=True, exist_ok=True)
    write_whole(place / _RECORD, dump(fields))


def _read(place: Path) -> Removal:
    root = parse((place / _RECORD).read_bytes(), str(place / _RECORD))
    fields = file_fields(root, ("game", "title", "kind", "time"), ("names",))
    game, title, kind, when = (fields[name].text() for name in ("game", "title", "kind", "time"))
    if kind not in get_args(Kind):
        raise ValueError(kind)
    names = fields["names"].texts() if "names" in fields else ()
    until = (datetime.fromisoformat(when).astimezone(UTC) + timedelta(days=KEPT_DAYS)).isoformat(timespec="seconds")
    description = Message(f"shelf.kept_{kind}", title=title, names=_quoted(names))
    return Removal(place.name, game, title, cast(Kind, kind), names, when, until, description)


def _quoted(names: Sequence[str]) -> list[Message]:
    shown = [Message("shelf.quoted", text=name if len(name) < 90 else f"{name[:80]}…") for name in names[:_NAMED]]
    return [*shown, Message("shelf.more", count=len(names) - _NAMED)] if len(names) > _NAMED else shown


def _records(place: Path) -> Iterable[Path]:
    """A folder that a killed writer left unfinished is cleared away once nobody can still be writing it."""
    for each in list(place.iterdir()) if place.is_dir() else ():
        if not each.name.startswith(".") and (each / _RECORD).exists():
            yield each
        elif each.is_dir() and _age(each) > KEPT_DAYS * 24 * 3600:
            shutil.rmtree(each, ignore_errors=True)


def _age(place: Path) -> float:
    try:
        return time.time() - place.stat().st_mtime
    except OSError:
        return float("inf")


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]
