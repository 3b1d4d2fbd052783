"""What is installed, prepared or damaged, and how to mend it. Looking changes nothing."""

import importlib.metadata
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from rulebot.answering.reader import connecting
from rulebot.errors import InputError, os_reason
from rulebot.messages import Message, as_message
from rulebot.packs.shelf import Shelf
from rulebot.packs.validating import mistakes
from rulebot.search.index.index_store import IndexStore
from rulebot.search.models.model_store import ROLES, StoredModel
from rulebot.teaching.doubts import DoubtList

_ROOM = 1_000_000_000
_SUBJECTS = ("libraries", "home", "cache", *ROLES, "OCR", "reader")


@dataclass(frozen=True)
class Check:
    subject: str  # a game's id, or a part of rulebot; the same in every language
    state: Literal["ok", "note", "problem"]  # a note is something not set up yet; a problem is something broken
    detail: Message
    remedy: Message | None = None

    @property
    def title(self) -> Message:
        """The subject, for a person to read."""
        is_part = self.subject in _SUBJECTS
        return Message(f"upkeep.subject_{self.subject.lower()}") if is_part else as_message(self.subject)


def examine(home: Path, cache: Path) -> Iterator[Check]:
    yield _libraries()
    yield _folder("home", home, "RULEBOT_HOME")
    yield _folder("cache", cache, "RULEBOT_CACHE")
    for role in ROLES:
        yield _model(StoredModel(cache, role))
    yield _ocr()
    yield _reader(home, cache)
    shelf = Shelf(home)
    try:
        shelf.tonight()
    except InputError as error:
        yield Check("settings", "problem", error.message, Message("upkeep.clear_settings"))
    for game in shelf.ids():
        yield from _game(shelf, IndexStore(cache), game)


def _libraries() -> Check:
    needed = [re.split(r"[^\w-]", line)[0] for line in importlib.metadata.requires("rulebot") or () if ";" not in line]
    if missing := [name for name in needed if not any(importlib.metadata.distributions(name=name))]:
        return Check(
            "libraries", "problem", Message("upkeep.libraries_missing", names=missing), Message("upkeep.install_again")
        )
    return Check("libraries", "ok", Message("upkeep.libraries_ready", version=sys.version.split()[0]))


def _folder(subject: str, folder: Path, setting: str) -> Check:
    nearest = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    remedy = Message("upkeep.mend_folder", variable=setting)
    try:
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as probe:
            probe.write(b"?")
    except OSError as error:
        return Check(
            subject, "problem", Message("upkeep.folder_unwritable", folder=folder, reason=os_reason(error)), remedy
        )
    if (free := shutil.disk_usage(nearest).free) < _ROOM:
        return Check(
            subject, "note", Message("upkeep.folder_nearly_full", folder=folder, megabytes=free // 1_000_000), remedy
        )
    return Check(subject, "ok", as_message(str(folder)))


def _model(model: StoredModel) -> Check:
    state = model.state(thorough=True)
    if state != "ready":
        detail = Message(f"upkeep.model_{state}", model=model.name)
        return Check(model.role, "note" if state == "missing" else "problem", detail, Message("upkeep.prepare_model"))
    if not model.is_calibrated:
        remedy = Message("upkeep.unset_model", role=model.role.upper())
        return Check(model.role, "note", Message("upkeep.not_calibrated", model=model.name), remedy)
    return Check(model.role, "ok", as_message(model.name))


def _ocr() -> Check:
    from rulebot.importing.readers.pdf import ocr_problem, orientation_problem

    if problem := ocr_problem():
        return Check("OCR", "note", Message("upkeep.no_ocr"), problem)
    if problem := orientation_problem():
        return Check("OCR", "note", Message("upkeep.no_orientation"), problem)
    return Check("OCR", "ok", Message("upkeep.ocr_ready"))


def _reader(home: Path, cache: Path) -> Check:
    """It tells of the saved test, and calls no server."""
    try:
        model = connecting.status(home, cache, "en")
    except InputError as error:
        return Check("reader", "problem", error.message, Message("upkeep.connect_again"))
    if model is None:
        return Check("reader", "ok", Message("upkeep.no_reader"))
    return Check("reader", "ok" if model.rules and model.test and not model.failing else "note", model.summary)


def _game(shelf: Shelf, indexes: IndexStore, game: str) -> Iterator[Check]:
    try:
        pack = shelf.open(game)
        found = mistakes(pack)
        DoubtList(shelf.folder(game))
    except InputError as error:
        found = [error.message]
    for mistake in found:
        yield Check(game, "problem", mistake, Message("upkeep.mend_game", game=game))
    if found:
        return
    for source in pack.game.sources:
        if source.original and not (shelf.folder(game) / "originals" / source.original).is_file():
            yield Check(game, "problem", Message("upkeep.pdf_gone", source=source.key), Message("upkeep.import_again"))
    state = indexes.state(pack)
    detail = Message(f"upkeep.index_{state}", passages=len(pack.game.passages))
    if state == "ready":
        yield Check(game, "ok", detail)
    else:
        yield Check(game, "problem" if state == "damaged" else "note", detail, Message("upkeep.prepare_index"))
