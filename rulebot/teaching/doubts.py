"""What stayed unresolved at the table. It is kept in `doubts.yaml`, which the search does not read."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from rulebot.packs.folder import DOUBTS, read_file
from rulebot.packs.from_yaml import file_fields
from rulebot.packs.nodes import parse
from rulebot.packs.to_yaml import dump
from rulebot.teaching.notebook import Notebook, contradicts, short_id
from rulebot.text import plain
from rulebot.types import Lesson

MAX_DOUBTS = 200


@dataclass(frozen=True)
class Doubt:
    """A question that no rule has settled yet."""

    id: str
    question: str
    reason: Literal["unsettled", "wrong", "not_covered"]  # the last two are a player's marks


def doubt_id(question: str) -> str:
    return short_id(plain(question))


class DoubtList:
    """The questions noted, oldest first, and the marked ones that the user no longer wants listed."""

    def __init__(self, folder: Path) -> None:
        data = read_file(folder, DOUBTS)
        fields = file_fields(parse(data, str(folder / DOUBTS)), (), ("noted", "dismissed")) if data else {}
        self._noted, self._dismissed = (
            {doubt_id(question): question for question in (fields[name].texts() if name in fields else ())}
            for name in ("noted", "dismissed")
        )
        self._stored = self._fields()

    def note(self, question: str) -> None:
        self.reopen(question)
        self._noted.setdefault(doubt_id(question), question)
        self._noted = dict(list(self._noted.items())[-MAX_DOUBTS:])

    def reopen(self, question: str) -> None:
        self._dismissed.pop(doubt_id(question), None)

    def dismiss(self, doubt: Doubt) -> None:
        self._noted.pop(doubt.id, None)
        if doubt.reason != "unsettled":  # the mark stays, since it still steers the search
            self._dismissed[doubt.id] = doubt.question

    def changes(self) -> dict[str, bytes]:
        """What to write, which is nothing where nothing has changed."""
        return {} if self._fields() == self._stored else {DOUBTS: dump(self._fields())}

    def unresolved(self, notebook: Notebook) -> list[Doubt]:
        """What players marked, then what was noted from the newest back, without what has since been answered."""
        marks: dict[str, list[Lesson]] = {}
        for mark in notebook.by("table"):
            if mark.wrong or mark.passage is None:
                marks.setdefault(doubt_id(mark.question), []).append(mark)
        doubts = {
            name: Doubt(name, found[-1].question, "wrong" if all(mark.wrong for mark in found) else "not_covered")
            for name, found in marks.items()
        }
        for name, question in reversed(self._noted.items()):
            doubts.setdefault(name, Doubt(name, question, "unsettled"))
        for lesson in notebook.everything() if doubts else ():
            if lesson.passage in notebook.pack.game.by_id and not lesson.wrong:
                name = doubt_id(lesson.question)
                if not any(contradicts(mark, lesson) for mark in marks.get(name, ())):
                    doubts.pop(name, None)
        return [doubt for name, doubt in doubts.items() if name not in self._dismissed]

    def _fields(self) -> dict[str, list[str]]:
        return {"noted": list(self._noted.values()), "dismissed": list(self._dismissed.values())}
