"""Teaching from the user's language model, a passage at a time, keeping only the questions that pass a filter."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rulebot.errors import InputError, RulebotError
from rulebot.llm.client import Client, Request
from rulebot.llm.failure import ModelError, RefusedError
from rulebot.messages import Message
from rulebot.packs.shelf import Shelf
from rulebot.teaching import prompts, ties
from rulebot.teaching.notebook import Notebook, editing
from rulebot.text import plain, words
from rulebot.types import LANGUAGES, Lesson, Passage, Progress, localise

Embed = Callable[[Sequence[str]], NDArray[np.float32]]

MAX_PER_PASSAGE = 40
# A question stays if it is this similar to its passage, and no other passage is nearer by more than the margin.
# Both were set on the bundled packs' questions, where they keep nine in ten; a test holds them to that.
_FLOOR = 0.57
_MARGIN = 0.09
_PATIENCE = 5  # passages that may yield nothing at the start of a run
_TOKENS_PER_QUESTION = 40
_TEMPERATURE = 0.7


@dataclass(frozen=True)
class ModelReport:
    """What a language model taught in one run."""

    game: str
    model: str
    added: int
    passages: int  # taught in this run
    done_before: int  # passages that an earlier run taught
    malformed: int
    repeated: int
    off_passage: int
    untaught: tuple[str, ...]  # the passages that got no usable question; the next run tries them again
    gaps: int = 0  # among those added: the questions that the reader found the rules to leave open


class Relevance:
    """Tells whether questions are about the passage that they were written for."""

    def __init__(self, passages: Sequence[Passage], embed: Embed) -> None:
        self._embed = embed
        self._rows = {passage.id: row for row, passage in enumerate(passages)}
        rules = [_rule(passage, "en") for passage in passages]
        self._vectors = embed(rules)
        self._foreign = prompts.example_words().difference(*map(words, rules))

    def keep(self, questions: Sequence[str], passage: Passage) -> list[str]:
        questions = [question for question in questions if self._foreign.isdisjoint(words(question))]
        if not questions:
            return []
        similarity = self._embed(questions) @ self._vectors.T
        near = similarity[:, self._rows[passage.id]] >= np.maximum(_FLOOR, similarity.max(axis=1) - _MARGIN)
        return [question for question, stays in zip(questions, near, strict=True) if stays]


class Tutor:
    """Stores each passage's questions as they come, so that the lessons themselves say where to resume."""

    def __init__(self, shelf: Shelf, game: str, embed: Embed, client: Client, per_passage: int) -> None:
        if not 1 <= per_passage <= MAX_PER_PASSAGE:
            raise InputError(Message("teaching.bad_per_passage", limit=MAX_PER_PASSAGE, count=per_passage))
        self._shelf, self._game, self._embed, self._client = shelf, game, embed, client
        each, spare = divmod(per_passage, len(LANGUAGES))
        self._shares = {lang: share for at, lang in enumerate(LANGUAGES) if (share := each + (at < spare))}
        notebook = Notebook(shelf.open(game))
        self._passages = ties.teachable(notebook.pack.game)
        self._done = self._already_taught(notebook)
        self._seen = {plain(lesson.question) for lesson in notebook.pack.lessons}
        self._relevance: Relevance | None = None
        self._counts: Counter[str] = Counter()
        self._refusal: RefusedError | None = None

    def teach(self, progress: Progress, lang: str = "en") -> ModelReport:
        total = len(self._passages)
        # What yielded nothing in an earlier run goes last, so that it cannot hold up the rest.
        resume = max((at for at, passage in enumerate(self._passages) if passage.id in self._done), default=0)
        waiting = [each for each in (*self._passages[resume:], *self._passages[:resume]) if each.id not in self._done]
        counts, barren = self._counts, []
        for number, passage in enumerate(waiting, total - len(waiting) + 1):
            progress(Message("teaching.writing", number=number, total=total).worded(lang), number - 1, total)
            try:
                added = self._teach_passage(passage)
            except ModelError as error:
                kind = InputError if isinstance(error, InputError) else RulebotError
                raise kind(
                    Message("teaching.stopped", cause=error, kept=Message("teaching.kept")).worded(lang)
                ) from None
            if added:
                counts.update(added=added, passages=1)
            else:
                barren.append(passage.id)
            hopeless = not counts["added"] and (self._refusal or not self._done)
            if hopeless and len(barren) == min(_PATIENCE, len(waiting)):
                cause = self._refusal or Message("teaching.no_usable", model=self._client.model)
                raise RulebotError(Message("teaching.nothing_taught", cause=cause).worded(lang))
        return ModelReport(
            game=self._game,
            model=self._client.model,
            done_before=total - len(waiting),
            untaught=tuple(barren),
            **{name: counts[name] for name in ("added", "passages", "malformed", "repeated", "off_passage", "gaps")},
        )

    def _already_taught(self, notebook: Notebook) -> set[str]:
        return {lesson.passage for lesson in notebook.by("model") if lesson.passage}

    def _teach_passage(self, passage: Passage) -> int:
        lessons = self._lessons_for(passage)
        with editing(self._shelf, self._game) as notebook:
            added = notebook.add("model", lessons)
        self._counts.update(gaps=sum(lesson.passage is None for lesson in added))
        return len(added)

    def _lessons_for(self, passage: Passage) -> list[Lesson]:
        questions = []
        for lang, share in self._shares.items():
            lines = self._ask(prompts.conversation(lang, _rule(passage, lang), share), share)
            kept = self._usable(lines, passage)[:share]
            self._seen.update(map(plain, kept))
            questions += kept
        return [Lesson(question, passage.id, "model") for question in questions]

    def _ask(self, messages: list[dict[str, str]], questions: int) -> list[str]:
        try:
            request = Request(messages, _TOKENS_PER_QUESTION * (questions + 1), _TEMPERATURE, is_enough=_has_question)
            return prompts.lines_of(self._client.complete(request))
        except RefusedError as refusal:
            self._refusal = refusal
            return []

    def _usable(self, lines: list[str], passage: Passage) -> list[str]:
        questions = list(filter(None, map(prompts.question_in, lines)))
        fresh = {key: question for question in questions if (key := plain(question)) not in self._seen}
        # The embedder waits until the server has answered, so that a wrong address fails at once.
        self._relevance = self._relevance or Relevance(self._passages, self._embed)
        kept = self._relevance.keep(list(fresh.values()), passage)
        self._counts.update(
            malformed=len(lines) - len(questions),
            repeated=len(questions) - len(fresh),
            off_passage=len(fresh) - len(kept),
        )
        return kept


def _has_question(reply: str) -> bool:
    return "?" in reply


def _rule(passage: Passage, lang: str) -> str:
    parts = (localise(part, lang) for part in (passage.title or passage.question, passage.text))
    return "\n".join(filter(None, parts))
