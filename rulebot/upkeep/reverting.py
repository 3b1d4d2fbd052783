"""Working out how a game's files change when an earlier change is taken back. Nothing here touches the disk.

Lists are merged entry by entry, so that whatever the table has done since stays.
"""

from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath
from typing import TypeVar

from rulebot.errors import PackError
from rulebot.importing.store.naming import unused
from rulebot.packs.comments import with_comments_of
from rulebot.packs.folder import DOUBTS, HOUSE, SWITCHES
from rulebot.packs.from_yaml import file_fields, read_lessons, read_source, read_switches
from rulebot.packs.house import house_file
from rulebot.packs.nodes import Node, parse
from rulebot.packs.to_yaml import dump, lesson_fields, source_fields
from rulebot.teaching.notebook import contradicts
from rulebot.text import plain
from rulebot.types import Lesson, Passage, Source

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")
Files = Mapping[str, bytes]
_SAME_BOOK = 0.5  # the share of passages that two copies of a book have in common


class Reversal:
    """`now` is all of the user's files. Where one was changed again since, the later change stays unless `insist`."""

    def __init__(self, game: str, before: Files, after: Files, now: Files, insist: bool) -> None:
        self.changes: dict[str, bytes | None] = {}
        self.displaced: dict[str, str] = {}  # the files that lose something newer -> what to call them
        self._game, self._before, self._after, self._now, self._insist = game, before, after, now, insist
        self._renamed: dict[str, str] = {}
        self._gone: set[str] = set()  # house rules
        names = sorted(before.keys() | after.keys(), key=lambda name: (not name.startswith("sources/"), name))
        for name in names:
            if before.get(name) != after.get(name):
                self._take_back(name)
        for name in now if self._gone else ():
            if name.startswith("lessons/") and name not in self.changes:
                with suppress(PackError):
                    self._lessons(name)
        self._drop_unused_originals()

    def _take_back(self, name: str) -> None:
        merges: dict[str, Callable[[str], None]] = {HOUSE: self._house, SWITCHES: self._switches, DOUBTS: self._doubts}
        is_yaml = name.endswith(".yaml")
        merge = merges.get(name) or (self._lessons if is_yaml and name.startswith("lessons/") else None)
        try:
            if merge:
                merge(name)
            elif is_yaml and name.startswith("sources/") and name in self._before:
                self._book(name)
            else:
                self._whole(name)
        except PackError:  # a damaged file comes back as it was
            self._whole(name)

    def _whole(self, name: str) -> None:
        is_newer = self._now.get(name) not in (None, self._before.get(name), self._after.get(name))
        if self._insist or not is_newer:
            self.changes[name] = self._before.get(name)
            if is_newer:
                self.displaced[name] = name

    def _book(self, name: str) -> None:
        """It takes the place of the edition that replaced it, or of a copy of itself, but never of another book."""
        source, passages = self._source(self._before, name)
        ids = {passage.id for passage in passages}
        successor = self._source(self._after, name)[0].digest if name in self._after else None
        taken: set[str] = set()
        for other in [each for each in self._now if each.startswith("sources/") and each not in self.changes]:
            with suppress(PackError):
                rival, held = self._source(self._now, other)
                shared = ids & {passage.id for passage in held}
                is_copy = len(shared) > _SAME_BOOK * max(len(ids), len(held)) or (rival.digest or 0) == source.digest
                is_successor = other == name and name in self._after and (shared or rival.digest == successor)
                if other == HOUSE or not (is_copy or is_successor):
                    taken |= {passage.id for passage in held}
                    continue
                self.changes[other] = None
                if self._now[other] != self._before[name]:
                    self.displaced[other] = next(iter(rival.name.values()))
        stems = {
            PurePosixPath(each).stem
            for each, data in {**self._now, **self.changes}.items()
            if data and each.startswith("sources/")
        }
        free = f"sources/{unused(source.key, stems)}.yaml"
        self.changes[free] = self._before[name]
        if ids & taken:
            passages = [
                replace(each, id=unused(each.id, taken | ids)) if each.id in taken else each for each in passages
            ]
            self.changes[free] = with_comments_of(self._before[name], dump(source_fields(source, passages)))

    def _house(self, name: str) -> None:
        def read(files: Files) -> dict[str, Passage]:
            return {rule.id: rule for rule in self._source(files, name)[1]} if name in files else {}

        before, after, now = map(read, (self._before, self._after, self._now))
        for old in [each for each in before.values() if each.id not in after and now.get(each.id, each) != each]:
            self._renamed[old.id] = unused(old.id, before | now)  # another rule has its id by now
        before = {(new := self._renamed.get(key, key)): replace(rule, id=new) for key, rule in before.items()}
        rules = self._merged(before, after, now)
        self._gone = now.keys() - rules.keys()
        if reworded := [rule for key, rule in now.items() if key in before and rules.get(key, rule) != rule]:
            self.displaced[name] = next(iter(reworded[0].text.values()))
        self._put(
            name,
            house_file(list(rules.values())),
            rules == before and not self._renamed,
            rules == now and list(rules) == list(now),
        )

    def _lessons(self, name: str) -> None:
        def read(files: Files) -> dict[Lesson, bool]:
            found = (
                read_lessons(self._parsed(files, name), self._game, PurePosixPath(name).stem) if name in files else ()
            )
            return dict.fromkeys(found, True)

        before, after, now = map(read, (self._before, self._after, self._now))
        before = {replace(each, passage=self._renamed.get(each.passage or "", each.passage)): True for each in before}
        since: dict[str, list[Lesson]] = {}
        for mark in now.keys() - after.keys() - before.keys():
            since.setdefault(plain(mark.question), []).append(mark)
        kept = {
            each: True
            for each in self._merged(before, after, now)
            if each.passage not in self._gone
            if each in now or not any(contradicts(mark, each) for mark in since.get(plain(each.question), ()))
        }
        self._put(name, dump(lesson_fields(kept)) if kept else None, kept == before and not self._renamed, kept == now)

    def _switches(self, name: str) -> None:
        before, after, now = (
            read_switches(self._parsed(files, name) if name in files else None)
            for files in (self._before, self._after, self._now)
        )
        kept = self._merged(before, after, now)
        self._put(name, dump({"sources": kept}) if kept else None, kept == before, kept == now)

    def _doubts(self, name: str) -> None:
        lists = ("noted", "dismissed")

        def read(files: Files) -> dict[tuple[str, str], bool]:
            fields = file_fields(self._parsed(files, name), (), lists) if name in files else {}
            return {(part, question): True for part in lists if part in fields for question in fields[part].texts()}

        before, after, now = map(read, (self._before, self._after, self._now))
        kept = self._merged(before, after, now)
        fields = {part: [question for where, question in kept if where == part] for part in lists}
        self._put(name, dump(fields), kept == before, kept == now)

    def _merged(self, before: dict[Key, Value], after: dict[Key, Value], now: dict[Key, Value]) -> dict[Key, Value]:
        """What comes back takes its old place in the order."""
        merged = {}
        for key in before | now:
            is_reverted = before.get(key) != after.get(key) and (self._insist or now.get(key) == after.get(key))
            if key in (side := before if is_reverted else now):
                merged[key] = side[key]
        return merged

    def _put(self, name: str, data: bytes | None, is_as_before: bool, is_as_now: bool) -> None:
        if is_as_now:
            return
        if is_as_before and self._now.get(name) == self._after.get(name):
            self.changes[name] = self._before.get(name)
        else:
            self.changes[name] = data and with_comments_of(self._now.get(name) or self._before.get(name, b""), data)

    def _drop_unused_originals(self) -> None:
        result = {name: data for name, data in {**self._now, **self.changes}.items() if data is not None}
        for name in [each for each in self.displaced if each.startswith("sources/")]:
            with suppress(PackError):
                original = self._source(self._now, name)[0].original
                in_use = (original or "").encode()
                if original and not any(in_use in data for each, data in result.items() if each.startswith("sources/")):
                    self.changes[f"originals/{original}"] = None

    def _source(self, files: Files, name: str) -> tuple[Source, list[Passage]]:
        source, passages = read_source(self._parsed(files, name), self._game, PurePosixPath(name).stem)
        return source, list(passages)

    def _parsed(self, files: Files, name: str) -> Node:
        return parse(files[name], name)
