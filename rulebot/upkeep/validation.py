"""Checking the packs that the user names, on the shelf or off it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rulebot.messages import Message
from rulebot.packs.pack import Pack
from rulebot.packs.shelf import Shelf
from rulebot.packs.validating import mistakes, pack_at, warnings


@dataclass(frozen=True)
class Validation:
    game: str
    mistakes: tuple[Message, ...] = ()  # each with its file and line
    passages: int = 0  # counted, like the lessons, only where there is no mistake
    lessons: int = 0
    warnings: tuple[Message, ...] = ()


def validate(shelf: Shelf, names: Sequence[str], game: str | None) -> list[Validation]:
    opened = [_open(shelf, name) for name in names] + ([shelf.open(shelf.find(game))] if game else [])
    return [
        Validation(pack.id, tuple(found))
        if (found := mistakes(pack))
        else Validation(pack.id, (), len(pack.game.passages), len(pack.lessons), tuple(warnings(pack)))
        for pack in opened or map(shelf.open, shelf.ids())
    ]


def _open(shelf: Shelf, name: str) -> Pack:
    """The pack that a folder is, that a file belongs to, or that a game's name stands for."""
    path = Path(name)
    if not path.exists():
        return shelf.open(shelf.find(name))
    folder = path if path.is_dir() else path.parent
    folder = folder.parent if folder.name in ("sources", "lessons") else folder
    # The user's part of a bundled game is whole only with the bundled part under it.
    on_shelf = folder.resolve().parent == (shelf.home / "games").resolve()
    return shelf.open(folder.resolve().name) if on_shelf else pack_at(folder)
