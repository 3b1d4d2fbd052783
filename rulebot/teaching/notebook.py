"""The files under a game's `lessons/`, one for each teacher."""

import base64
import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rulebot.errors import InputError
from rulebot.messages import Message
from rulebot.packs.pack import Pack, lessons_in
from rulebot.packs.shelf import Shelf
from rulebot.packs.to_yaml import dump, lesson_fields
from rulebot.text import plain
from rulebot.types import Game, Lesson

TEACHERS = ("table", "file", "model")
MAX_LESSONS = 50_000
_MAX_CHARACTERS = 4_000_000
Verdict = Literal["answered", "wrong", "not_covered"]


@dataclass(frozen=True)
class Taught:
    """A lesson as the user sees it."""

    id: str
    question: str
    verdict: Verdict
    passage: str | None
    teacher: str
    dormant: bool  # its passage is no longer in the game, and it waits for an edition that has it


def short_id(*parts: str) -> str:
    """A name that is quick to type, and the same on every machine."""
    return base64.b32encode(hashlib.sha256("\0".join(parts).encode()).digest()[:5]).decode().lower()


def verdict_of(lesson: Lesson) -> Verdict:
    return "not_covered" if lesson.passage is None else "wrong" if lesson.wrong else "answered"


def describe(lesson: Lesson, game: Game) -> Taught:
    verdict = verdict_of(lesson)
    name = short_id(lesson.teacher, verdict, (lesson.passage or "").partition("/")[2], plain(lesson.question))
    dormant = lesson.passage is not None and lesson.passage not in game.by_id
    return Taught(name, lesson.question, verdict, lesson.passage, lesson.teacher, dormant)


def contradicts(one: Lesson, other: Lesson) -> bool:
    """Whether two lessons about the same question cannot both stand. A question has one best passage, or none."""
    if one.wrong or other.wrong:
        return one.passage == other.passage and one.wrong != other.wrong
    return one.passage != other.passage


@lru_cache(maxsize=2000)
def _wording(question: str) -> str:
    """Remembered for more marks than a game has, since each new one is compared with them all."""
    return plain(question)


def _check_size(lessons: list[Lesson]) -> None:
    """A file that the pack's reader refused would take the game down with it."""
    if len(lessons) > MAX_LESSONS or sum(len(lesson.question) for lesson in lessons) > _MAX_CHARACTERS:
        raise InputError(Message("search.too_many_lessons", questions=MAX_LESSONS, characters=_MAX_CHARACTERS))


class Notebook:
    """What the user has taught a game. A teacher's file is read when it is first wanted."""

    def __init__(self, pack: Pack, changes: dict[str, bytes | None] | None = None) -> None:
        self.pack = pack
        self.changes = {} if changes is None else changes
        self._files = {file.stem: file for file in pack.named("lessons/") if not file.bundled}
        self._lessons: dict[str, list[Lesson]] = {}

    def by(self, teacher: str) -> list[Lesson]:
        if teacher not in self._lessons:
            file = self._files.get(teacher)
            self._lessons[teacher] = list(lessons_in(file, self.pack.id)) if file else []
        return self._lessons[teacher]

    def about(self, question: str, teacher: str) -> list[Lesson]:
        """A teacher's lessons on this question, whatever its case, accents and punctuation."""
        wanted = _wording(question)
        return [lesson for lesson in self.by(teacher) if _wording(lesson.question) == wanted]

    def teachers(self) -> list[str]:
        return list(dict.fromkeys([*TEACHERS, *self._files]))

    def everything(self) -> list[Lesson]:
        return [lesson for teacher in self.teachers() for lesson in self.by(teacher)]

    def write(self, teacher: str, lessons: Iterable[Lesson]) -> None:
        """Replace a teacher's lessons."""
        kept = self._lessons[teacher] = list(lessons)
        self.changes[f"lessons/{teacher}.yaml"] = dump(lesson_fields(kept)) if kept else None

    def remove(self, lessons: Iterable[Lesson]) -> None:
        doomed = set(lessons)
        for teacher in {lesson.teacher for lesson in doomed}:
            self.write(teacher, (lesson for lesson in self.by(teacher) if lesson not in doomed))

    def add(self, teacher: str, lessons: Iterable[Lesson]) -> list[Lesson]:
        """Add those lessons that are new and that the table has not ruled against, and return them."""
        marks: dict[str, list[Lesson]] = {}
        for mark in self.by("table"):
            marks.setdefault(_wording(mark.question), []).append(mark)
        known = {(_wording(lesson.question), lesson.passage) for lesson in self.by(teacher)}
        added = []
        for lesson in lessons:
            question = _wording(lesson.question)
            overruled = any(contradicts(mark, lesson) for mark in marks.get(question, ()))
            if (question, lesson.passage) not in known and not overruled:
                known.add((question, lesson.passage))
                added.append(lesson)
        if added:
            _check_size([*self.by(teacher), *added])
            self.write(teacher, [*self.by(teacher), *added])
        return added


@contextmanager
def editing(shelf: Shelf, game: str) -> Iterator[Notebook]:
    """A game's notebook, locked against other writers. Its changes are stored as one."""
    with shelf.changing(game) as changes:
        yield Notebook(shelf.open(game), changes)
