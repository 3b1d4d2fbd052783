"""Restoring what was removed or replaced, and undoing one's own change."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from rulebot.errors import InputError, PackError
from rulebot.messages import Message
from rulebot.packs import folder, history
from rulebot.packs.history import Removal
from rulebot.packs.house import house_rules
from rulebot.packs.quoting import label
from rulebot.packs.shelf import Shelf, spelled
from rulebot.teaching.doubts import DoubtList
from rulebot.teaching.notebook import Notebook
from rulebot.text import one_line
from rulebot.types import KEPT_DAYS
from rulebot.upkeep.reverting import Reversal

Made = TypeVar("Made")
_ON_REQUEST = ("displaced", "merged")  # no removal or replacement of the user's, so never "the last one"


@dataclass(frozen=True)
class Holdings:
    """What the user has added to a game, all of which goes with it."""

    sources: tuple[str, ...] = ()
    house_rules: int = 0
    lessons: int = 0
    doubts: int = 0


def holdings(shelf: Shelf, game: str, lang: str) -> Holdings:
    """Of a damaged game, as much as can be read."""
    pack = shelf.open(game)
    keys = [file.stem for file in pack.named("sources/") if not file.bundled and file.name != folder.HOUSE]
    found = Holdings(tuple(keys))
    with suppress(PackError):
        names = tuple(label(pack.game, source, lang) for source in pack.game.sources if source.key in keys)
        found = Holdings(names, len(house_rules(pack.game)))
        notebook = Notebook(pack)
        found = replace(found, lessons=len(notebook.everything()))
        found = replace(found, doubts=len(DoubtList(shelf.folder(game)).unresolved(notebook)))
    return found


def removed(shelf: Shelf, game: str | None, lang: str) -> list[Removal]:
    """`game` may be one that is no longer on the shelf."""
    found = shelf.history.removals()
    if game:
        named = [each for each in found if spelled(game) in (each.game, spelled(each.title))]
        with suppress(InputError):
            meant = shelf.find(game, exact=bool(named))
            named = [each for each in found if each.game == meant]
            return [_worded(shelf, each, lang) for each in named]
        found = named or [each for each in found if spelled(game) and spelled(game) in spelled(each.title)]
    return [_worded(shelf, each, lang) for each in found]


def restore(shelf: Shelf, wanted: str | None, game: str | None, lang: str) -> Removal:
    """By its id or its number in `removed`. With neither, the latest."""
    listed = removed(shelf, game, lang)
    if wanted is None:
        removal = next((each for each in listed if each.kind not in _ON_REQUEST), None)
    else:
        wanted = one_line(wanted).lower()
        removal = next((each for at, each in enumerate(listed, 1) if wanted in (each.id, str(at))), None)
    if removal is None:
        raise InputError(Message("shelf.restore_which") if listed and wanted is None else _not_found(wanted))
    record = shelf.history.place_of(removal)
    with shelf.changing(removal.game, verbatim=True) as changes:
        if not record.exists():  # another process was first
            raise InputError(_not_found(removal.id))
        if removal.kind != "game" and not shelf.has(removal.game):
            raise InputError(Message("shelf.restore_game_first", title=removal.title))
        reversal = _reversal(shelf, removal.game, record, insist=True)
        changes |= reversal.changes
        if reversal.displaced:
            lost = {name: data for name, data in changes.items() if name in reversal.displaced or data is None}
            shelf.keep(removal.game, "displaced", list(reversal.displaced.values()), lost)
    history.delete(record)
    return removal


def undoable(shelf: Shelf, game: str, change: Callable[[], Made]) -> tuple[Made, str | None]:
    before = _own_files(shelf, game)
    made = change()
    after = _own_files(shelf, game)
    if not (changed := [name for name in before | after if before.get(name) != after.get(name)]):
        return made, None
    before_and_after = ({name: files.get(name) for name in changed} for files in (before, after))
    return made, shelf.history.offer_undo(game, *before_and_after)


def undo(shelf: Shelf, token: str) -> bool:
    if not (found := shelf.history.undo_of(token)) or not shelf.has(found[0]):
        return False
    game, record = found
    with shelf.changing(game, verbatim=True) as changes:
        changes |= _reversal(shelf, game, record, insist=False).changes
    history.delete(record)
    return True


def _reversal(shelf: Shelf, game: str, record: Path, insist: bool) -> Reversal:
    before, after = history.files_of(record)
    place = shelf.folder(game)
    others = {name: data for name in before | after if (data := folder.read_file(place, name)) is not None}
    return Reversal(game, before, after, folder.read_files(place) | others, insist)


def _own_files(shelf: Shelf, game: str) -> dict[str, bytes]:
    return folder.read_files(shelf.folder(game))


def _not_found(wanted: str | None) -> Message:
    if wanted is None:
        return Message("shelf.nothing_to_restore", days=KEPT_DAYS)
    return Message("shelf.no_removal", name=wanted[:40])


def _worded(shelf: Shelf, removal: Removal, lang: str) -> Removal:
    title = shelf.title(removal.game, lang) if shelf.is_bundled(removal.game) else removal.title
    description = Message(removal.description.code, **{**removal.description.values, "title": title})
    return replace(removal, title=title, description=description.worded(lang))
