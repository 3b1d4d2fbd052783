"""A game's YAML at one moment: the bundled folder, with the user's own laid over it."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path, PurePosixPath

from rulebot.errors import PackError
from rulebot.messages import Message
from rulebot.packs import source_cache
from rulebot.packs.folder import BOX, GLOSSARY, HOUSE, QUESTIONS, SETUP
from rulebot.packs.from_yaml import read_box, read_glossary, read_lessons, read_source, switched_off
from rulebot.packs.linking import links_among, links_with
from rulebot.packs.nodes import Node, parse
from rulebot.types import Box, Game, Lesson, Passage, Source

_SOURCE_ORDER = ("summary", "community", "imported", "house")
_MARKS = "lessons/table.yaml"
_KEPT = 8  # how many books, and how many files of each kind, stay parsed


@dataclass(frozen=True)
class PackFile:
    """One YAML file of a game."""

    folder: Path
    name: str  # its path within the folder
    data: bytes
    bundled: bool

    @property
    def stem(self) -> str:
        return PurePosixPath(self.name).stem

    def parse(self) -> Node:
        return parse(self.data, str(self.folder / self.name))


@dataclass(frozen=True)
class Pack:
    """Parses each part when it is first wanted: a tie needs no lessons, and an index that is up to date needs none."""

    id: str
    files: tuple[PackFile, ...]
    cache: Path | None = None
    switches: PackFile | None = None  # which sources are in play; no index or export depends on it

    @cached_property
    def digest(self) -> str:
        """Changes whenever anything that the search depends on does."""
        return _digest(file for file in self.files if file.name != SETUP)

    @cached_property
    def rules_digest(self) -> str:
        """Changes whenever a rule does, but not with a lesson."""
        return _digest(self.named("sources/"))

    @property
    def cache_name(self) -> str:
        """Names what is cached for this game. Homes that share a cache share it only while they add nothing."""
        own = [file.folder for file in self.files if not file.bundled and file.name != SETUP]
        return f"{self.id}@{hashlib.sha256(os.fsencode(own[0].absolute())).hexdigest()[:10] if own else 'bundled'}"

    @cached_property
    def box(self) -> Box:
        files = list(self.named(BOX))
        if not files:
            raise PackError(Message("search.no_box", file=self.files[0].folder / BOX))
        box = read_box(files[-1].parse(), self.id, files[0].bundled)
        if len(files) > 1:  # the user's own may rename a bundled game, whose scoring code rests on its declarations
            bundled = read_box(files[0].parse(), self.id)
            return replace(box, sheet=bundled.sheet or box.sheet, tiebreak=bundled.tiebreak or box.tiebreak)
        return box

    @property
    def book(self) -> "Pack":
        """The game without its house rules and marks. It outlasts a change to those, with all that it has parsed."""
        return self._book or self

    @cached_property
    def _book(self) -> "Pack | None":
        files = tuple(file for file in self.files if file is not self._house and not _is_own(file, _MARKS))
        return _same(replace(self, files=files)) if 0 < len(files) < len(self.files) else None

    @cached_property
    def _house(self) -> PackFile | None:
        """A file of that name that has been made into another kind of source, or given cards, belongs to the book."""
        for file in (file for file in self.files if _is_own(file, HOUSE)):
            source, passages = _house_rules(file, self.id)
            if source.kind == "house" and not any(passage.names for passage in passages):
                return file
        return None

    @cached_property
    def game(self) -> Game:
        """The house rules come after every passage of the book."""
        if self.book is self:
            return self._read_game()
        book = self.book.game
        if not self._house:
            return book
        source, rules = _house_rules(self._house, self.id)
        _check_ids(self._house, rules, book.by_id)
        sources, links = (*book.sources, source), (*book.links, *links_with(rules, book.passages))
        return replace(book, sources=sources, passages=(*book.passages, *rules), links=links, off=self._off(sources))

    def _off(self, sources: Sequence[Source]) -> frozenset[str]:
        return switched_off(sources, self.switches.parse() if self.switches else None)

    def _read_game(self) -> Game:
        path = self.cache and self.cache / "indexes" / f"{self.cache_name}.sources"
        if not (found := path and source_cache.load(path, self.rules_digest)):
            found = self._read_sources()
            if path:
                source_cache.save(path, self.rules_digest, *found)
        glossary = [term for file in self.named(GLOSSARY) for term in read_glossary(file.parse())]
        sources, passages, links = found
        return Game(self.box, sources, passages, tuple(glossary), links, self._off(sources))

    def _read_sources(self) -> source_cache.Sources:
        read = [(file, *read_source(file.parse(), self.id, file.stem)) for file in self.named("sources/")]
        read.sort(key=lambda entry: _SOURCE_ORDER.index(entry[1].kind))
        sources: list[Source] = []
        passages: dict[str, Passage] = {}
        for file, source, found in read:
            sources.append(source)
            _check_ids(file, found, passages)
            passages.update((passage.id, passage) for passage in found)
        return tuple(sources), tuple(passages.values()), links_among(list(passages.values()))

    @cached_property
    def lessons(self) -> tuple[Lesson, ...]:
        """Every lesson, those included whose passage a new edition has dropped: it may come back."""
        own = (each for file in self.named(QUESTIONS) for each in read_lessons(file.parse(), self.id, "pack"))
        return (*own, *(each for file in self.named("lessons/") for each in lessons_in(file, self.id)))

    @property
    def marks(self) -> tuple[Lesson, ...]:
        """The lessons that `book` lacks."""
        return tuple(each for file in self.files if _is_own(file, _MARKS) for each in lessons_in(file, self.id))

    def named(self, prefix: str) -> Iterator[PackFile]:
        return (file for file in self.files if file.name.startswith(prefix))


@lru_cache(maxsize=_KEPT)
def lessons_in(file: PackFile, game: str) -> tuple[Lesson, ...]:
    """One teacher's."""
    return tuple(read_lessons(file.parse(), game, file.stem))


@lru_cache(maxsize=_KEPT)
def _house_rules(file: PackFile, game: str) -> tuple[Source, Sequence[Passage]]:
    return read_source(file.parse(), game, file.stem)


@lru_cache(maxsize=_KEPT)
def _same(book: Pack) -> Pack:
    return book


def _is_own(file: PackFile, name: str) -> bool:
    return file.name == name and not file.bundled


def _check_ids(file: PackFile, found: Sequence[Passage], taken: Mapping[str, Passage]) -> None:
    for position, passage in enumerate(found):
        if other := taken.get(passage.id):
            node = file.parse().entries()["passages"].items()[position]
            where = {"file": node.file, "line": node.line}
            raise PackError(Message("search.id_taken", **where, id=passage.id, source=other.source.key))


def _digest(files: Iterable[PackFile]) -> str:
    digest = hashlib.sha256()
    for file in files:
        digest.update(f"{file.name}\0{len(file.data)}\0".encode(errors="replace"))
        digest.update(file.data)
    return digest.hexdigest()
