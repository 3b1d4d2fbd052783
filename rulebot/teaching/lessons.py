"""`Lessons`: what one game has been taught, and the ways to teach it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from typing import TYPE_CHECKING, get_args

from rulebot.errors import InputError, RulebotError
from rulebot.messages import Message, in_turn
from rulebot.packs import house
from rulebot.packs.browsing import find_passage
from rulebot.packs.shelf import Shelf
from rulebot.teaching import parts, worksheet
from rulebot.teaching.doubts import Doubt, DoubtList
from rulebot.teaching.notebook import Notebook, Taught, Verdict, contradicts, describe, editing
from rulebot.teaching.prompts import PER_PASSAGE
from rulebot.teaching.worksheet import FileReport
from rulebot.text import one_line, tidy_question
from rulebot.types import MAX_MARKS, Lesson, Progress, no_progress

if TYPE_CHECKING:
    from rulebot.search.searcher import Searcher
    from rulebot.teaching.tutor import Embed, ModelReport


class Lessons:
    """Every method reads the game as it stands, so an instance may be kept, and shared between threads."""

    def __init__(self, shelf: Shelf, game_id: str, embed: Embed, searcher: Callable[[], Searcher]) -> None:
        self._shelf = shelf
        self.game = game_id
        self._embed = embed
        self._searcher = searcher

    # The table

    def mark(self, question: str, verdict: str, passage: str | None = None) -> Taught:
        """Record that a passage "answered" a question or was "wrong", or that the question is "not_covered".

        A mark replaces the table's earlier marks that it contradicts.
        """
        question = tidy_question(question)
        if verdict not in get_args(Verdict):
            raise InputError(Message("shelf.unknown_mark", name=one_line(verdict)[:40], known=get_args(Verdict)))
        with editing(self._shelf, self.game) as notebook:
            about = None if verdict == "not_covered" else self._passage_id(passage, verdict)
            lesson = Lesson(question, about, "table", verdict == "wrong")
            before = len(notebook.by("table"))
            notebook.remove(old for old in notebook.about(question, "table") if contradicts(old, lesson))
            if notebook.add("table", [lesson]) and len(notebook.by("table")) > max(MAX_MARKS, before):
                raise InputError(Message("shelf.too_many_marks", most=MAX_MARKS, game=self.game))
            with suppress(InputError):  # a damaged list of doubts must not cost a lesson
                doubts = self._doubt_list()
                doubts.reopen(question)
                notebook.changes.update(doubts.changes())
            return describe(lesson, notebook.pack.game)

    def note_doubt(self, question: str) -> None:
        """Remember a question that got no ruling. It never fails: the answer matters more than the note."""
        with suppress(RulebotError, OSError), self._shelf.changing(self.game) as changes:
            if self._shelf.has(self.game):
                doubts = self._doubt_list()
                doubts.note(tidy_question(question))
                changes.update(doubts.changes())

    def doubts(self) -> list[Doubt]:
        """The questions noted, or marked wrong or not covered, that nothing has answered since."""
        return self._doubt_list().unresolved(self._notebook())

    def settle(self, doubt_id: str, text: str, replaces: str | None = None, sentence: str | None = None) -> Taught:
        """Make a house rule that answers a doubt, and may replace a printed one. The lesson has it as its `passage`."""
        question = self._doubt(doubt_id).question
        # Killed between these two changes, the doubt is still listed, and settling it again leaves one rule.
        rule = house.add(self._shelf, self.game, text, replaces, question, sentence)
        lesson = Lesson(question, rule.id, "table")
        with editing(self._shelf, self.game) as notebook:
            earlier = (old for teacher in notebook.teachers() for old in notebook.about(question, teacher))
            notebook.remove(old for old in earlier if contradicts(old, lesson))
            # The printed rule was the right one to find after all: the table only plays it differently.
            notebook.remove(
                old for old in notebook.about(question, "table") if old.wrong and old.passage == rule.replaces
            )
            notebook.add("table", [lesson])
            return describe(lesson, notebook.pack.game)

    def dismiss(self, doubt_id: str) -> Doubt:
        """Take a doubt off the list until it comes up again. What was marked stays taught."""
        with self._shelf.changing(self.game) as changes:
            doubt, doubts = self._doubt(doubt_id), self._doubt_list()
            doubts.dismiss(doubt)
            changes.update(doubts.changes())
            self._shelf.keep(self.game, "doubt", [doubt.question], changes)
        return doubt

    # A file

    def export(self, lang: str = "en") -> str:
        """A line of {"id", "title", "text"} for each passage, for someone to write questions about."""
        return worksheet.export(self._shelf.open(self.game).game, lang)

    def coverage(self) -> parts.Coverage:
        """Which passages are still untaught, and in which parts of the `worksheet`."""
        return parts.coverage(self._shelf.open(self.game))

    def worksheet(self, part: int = 1, lang: str = "en") -> str:
        """One part of the book with its prompt, to hand to a chat assistant. `learn` takes the reply."""
        return parts.worksheet(self._shelf.open(self.game).game, part, lang)

    def learn(self, reply: bytes, name: str = "The reply") -> FileReport:
        """Teach the {"id", "questions"} entries in a file's content. `name` is what errors call the file."""
        return worksheet.learn(self._shelf, self.game, reply, name)

    # A language model

    def learn_from_model(
        self, url: str, model: str, per_passage: int | None = PER_PASSAGE, progress: Progress = no_progress
    ) -> ModelReport:
        """Have an OpenAI-compatible server write questions for each passage that has none from a model yet."""
        from rulebot.llm.client import Client
        from rulebot.teaching.tutor import Tutor

        per_passage = PER_PASSAGE if per_passage is None else per_passage
        with closing(Client(url, model, progress=progress)) as client:
            return Tutor(self._shelf, self.game, self._embed, client, per_passage).teach(progress)

    def learn_from_reader(self, progress: Progress = no_progress, lang: str = "en") -> ModelReport:
        """Have the connected model teach each passage that is still untaught."""
        from rulebot.llm.client import Client
        from rulebot.llm.connection import load
        from rulebot.teaching.reader_tutor import ReaderTutor

        if not (model := load(self._shelf.home)) or not model.rules:
            raise InputError(Message("teaching.no_reader").worded(lang))

        def while_connected(task: str, done: int, total: int) -> None:
            if load(self._shelf.home) != model:
                raise RulebotError(in_turn(Message("teaching.model_changed"), Message("teaching.kept")).worded(lang))
            progress(task, done, total)

        with closing(Client(model.url, model.name, progress=while_connected)) as client:
            return ReaderTutor(self._shelf, self.game, self._searcher(), client).teach(while_connected, lang)

    # Listing and undoing

    def taught(self, teacher: str | None = None) -> list[Taught]:
        """The user's lessons, or those of one teacher: "table", "file" or "model". Never the pack's own."""
        notebook = self._notebook()
        if teacher is not None and teacher not in notebook.teachers():
            raise InputError(Message("shelf.unknown_teacher", name=one_line(teacher)[:40], known=notebook.teachers()))
        lessons = notebook.by(teacher) if teacher else notebook.everything()
        return [describe(lesson, notebook.pack.game) for lesson in lessons]

    def forget(self, ids: Iterable[str]) -> list[Taught]:
        """Undo lessons by id, and return them. A teacher's name stands for all its lessons.

        One unknown id undoes nothing.
        """
        wanted = {one_line(name).lower() for name in ([ids] if isinstance(ids, str) else ids)}
        with editing(self._shelf, self.game) as notebook:
            known = {lesson: describe(lesson, notebook.pack.game) for lesson in notebook.everything()}
            if unknown := wanted - {taught.id for taught in known.values()} - set(notebook.teachers()):
                raise InputError(Message("shelf.no_lesson", game=self.game, name=min(unknown)[:40]))
            doomed = {lesson: taught for lesson, taught in known.items() if wanted & {taught.id, taught.teacher}}
            notebook.remove(doomed)
            if doomed:
                self._shelf.keep(self.game, "lessons", [lesson.question for lesson in doomed], notebook.changes)
        return list(doomed.values())

    def _notebook(self) -> Notebook:
        return Notebook(self._shelf.open(self.game))

    def _doubt_list(self) -> DoubtList:
        return DoubtList(self._shelf.folder(self.game))

    def _doubt(self, name: str) -> Doubt:
        name = one_line(name).lower()
        for doubt in self.doubts():
            if doubt.id == name:
                return doubt
        raise InputError(Message("shelf.no_doubt", game=self.game, name=name[:40]))

    def _passage_id(self, name: str | None, verdict: str) -> str:
        if not name:
            raise InputError(Message("shelf.mark_of_what", verdict=verdict))
        game, passage = find_passage(self._shelf, name, self.game)
        if game.id != self.game:
            raise InputError(Message("shelf.other_games_passage", id=passage.id, game=self.game))
        return passage.id
