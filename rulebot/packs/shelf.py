"""All the games at hand: finding one by name, opening it and changing it."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from rulebot.errors import InputError
from rulebot.messages import Message
from rulebot.packs import folder
from rulebot.packs.from_yaml import NAME, file_fields
from rulebot.packs.history import Files, History, Kind
from rulebot.packs.nodes import parse
from rulebot.packs.pack import Pack, PackFile
from rulebot.packs.to_yaml import dump
from rulebot.paths import BUNDLED, locked, write_whole
from rulebot.text import one_line, slug, words
from rulebot.types import Box, localise

OPEN_GAMES = 8  # how many parsed games, and how many indexes, stay in memory


class UnknownGameError(InputError):
    """No game on the shelf goes by that name."""


@lru_cache(maxsize=OPEN_GAMES)
def _same(pack: Pack) -> Pack:
    """The equal pack seen before, if there is one, along with all that it has parsed."""
    return pack


@lru_cache(maxsize=1000)
def _box(pack: Pack) -> Box:
    return pack.box


class Shelf:
    """The bundled games, and those under the user's home."""

    def __init__(self, home: Path, bundled: Path = BUNDLED, cache: Path | None = None) -> None:
        self.home = home
        self.bundled = bundled
        self.history = History(home)
        self._cache = cache

    def folder(self, game: str) -> Path:
        """Where the user's own part of a game is kept."""
        if not NAME.fullmatch(game):
            raise InputError(Message("shelf.bad_id", name=one_line(game)[:60]))
        return self.home / "games" / game

    def names(self) -> list[str]:
        """The names of the games' folders, without opening any."""
        return list(dict.fromkeys((*self.bundled_ids(), *_folders(self.home / "games"))))

    def bundled_ids(self) -> list[str]:
        return _folders(self.bundled)

    def is_bundled(self, game: str) -> bool:
        return (self.bundled / game).is_dir()

    def ids(self) -> list[str]:
        """Every game. A folder that a killed first import left empty is none."""
        return [name for name in self.names() if self.has(name)]

    def has(self, game: str) -> bool:
        if not NAME.fullmatch(game):
            return False
        own = self.folder(game)
        return self.is_bundled(game) or (own / folder.BOX).exists() or bool(folder.read_files(own))

    def open(self, game: str) -> Pack:
        """A game as its files stand now."""
        files = [
            PackFile(place, name, data, bundled)
            for place, bundled in self._places(game)
            for name, data in folder.read_files(place).items()
        ]
        if not files:
            raise UnknownGameError(Message("shelf.no_game", name=game))
        data = folder.read_file(self.folder(game), folder.SWITCHES)
        switches = PackFile(self.folder(game), folder.SWITCHES, data, False) if data else None
        return _same(Pack(game, tuple(files), self._cache, switches))

    def box(self, game: str) -> Box:
        """A game's names, without reading its rules."""
        files = [
            PackFile(place, folder.BOX, data, bundled)
            for place, bundled in self._places(game)
            if (data := folder.read_file(place, folder.BOX)) is not None
        ]
        return _box(Pack(game, tuple(files))) if files else self.open(game).box

    def find(self, name: str, exact: bool = False) -> str:
        """The id of the game with this id, title or alias, or (unless `exact`) with this as a part of one."""
        wanted = spelled(name)
        for game in (name, wanted):
            if self.has(game):
                return game
        known = {game: self.spellings(game) for game in self.ids()}
        tests = [lambda spelling: wanted == spelling]
        if not exact:
            tests += [lambda spelling: f"-{wanted}-" in f"-{spelling}-", lambda spelling: wanted in spelling]
        for test in tests if wanted else ():
            found = [game for game, spellings in known.items() if any(map(test, spellings))]
            if len(found) == 1:
                return found[0]
            if found:
                raise InputError(Message("shelf.ambiguous_game", name=one_line(name), games=found[:5]))
        shown = one_line(name)[:60]
        if nearest := _nearest(wanted, known):
            raise UnknownGameError(Message("shelf.unknown_game_near", name=shown, nearest=nearest))
        raise UnknownGameError(Message("shelf.unknown_game", name=shown))

    @contextmanager
    def changing(self, game: str, verbatim: bool = False) -> Iterator[dict[str, bytes | None]]:
        """Lock a game and collect changes to it (path -> bytes, or None to remove), which are applied as one.

        Read what the change depends on inside the block, so that no other writer's work is lost.
        """
        place = self.folder(game)
        changes: dict[str, bytes | None] = {}
        with locked(self.home / "locks" / f"{game}.lock"):
            yield changes
            folder.commit(place, changes, verbatim)

    def keep(self, game: str, kind: Kind, names: Sequence[str], changes: Files) -> str:
        """Within `changing`: keep what these changes are about to remove or replace, so that it can be restored."""
        before = {name: folder.read_file(self.folder(game), name) for name in changes}
        return self.history.keep(game, self.title(game), kind, names, before, changes)

    def discard(self, game: str) -> None:
        """Remove all that the user has added to a game. It can be restored."""
        place = self.folder(game)
        with self.changing(game):
            if place.exists():
                folder.commit(place, {})  # finishes a killed writer's change
                kind: Kind = "additions" if self.is_bundled(game) else "game"
                self.history.keep_folder(game, self.title(game), kind, place)

    def title(self, game: str, lang: str = "en") -> str:
        try:
            return localise(self.box(game).title, lang) or game
        except InputError:  # a damaged game goes by its id
            return game

    def tonight(self) -> str | None:
        """The game that `rulebot use` set, if it is still on the shelf."""
        data = folder.read_file(self.home, "settings.yaml")
        if not data:
            return None
        fields = file_fields(parse(data, str(self.home / "settings.yaml")), (), ("game",))
        return game if "game" in fields and self.has(game := fields["game"].text()) else None

    def set_tonight(self, game: str | None) -> None:
        write_whole(self.home / "settings.yaml", dump({"game": game}))

    def spellings(self, game: str) -> list[str]:
        """A game's id, titles and aliases, as slugs."""
        try:
            box = self.box(game)
        except InputError:  # a damaged game must not hide the others
            return [game]
        return [game, *map(spelled, (*box.title.values(), *box.aliases))]

    def _places(self, game: str) -> tuple[tuple[Path, bool], ...]:
        return (self.bundled / game, True), (self.folder(game), False)


def spelled(name: str) -> str:
    """A name as names are compared: its slug, unless that would lose letters of another script."""
    found = words(name)
    return slug(name) if all(map(str.isascii, found)) else "-".join(found)


def _folders(place: Path) -> list[str]:
    try:
        with os.scandir(place) as entries:
            return sorted(entry.name for entry in entries if entry.is_dir() and NAME.fullmatch(entry.name))
    except (FileNotFoundError, NotADirectoryError):
        return []


def _nearest(wanted: str, known: dict[str, list[str]]) -> str:
    from rapidfuzz import fuzz

    scores = {game: max(fuzz.WRatio(wanted, spelling) for spelling in known[game]) for game in known}
    return max(scores, key=scores.__getitem__) if wanted and scores else ""
