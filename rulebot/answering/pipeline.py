"""The way of a question: which game, then whether it is a sum, then the search, then the reader."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from rulebot import checker
from rulebot.answer import Answer, Context
from rulebot.answering import followups, parts
from rulebot.answering.followups import Resolved
from rulebot.answering.lookup import Lookup, explained
from rulebot.answering.sums import answer_sum
from rulebot.answering.which_game import Recogniser, without_title
from rulebot.errors import InputError
from rulebot.messages import Message, say
from rulebot.packs import topics
from rulebot.packs.lexicon import with_symbols_named
from rulebot.packs.pack import Pack
from rulebot.packs.shelf import Shelf
from rulebot.types import Game, localise

if TYPE_CHECKING:
    from rulebot.search.searcher import Finding, Searcher


@dataclass(frozen=True)
class ModelUse:
    """How one question may use the connected model."""

    wait: bool = True
    translate: bool = False
    allow_call: Callable[[], bool] | None = None


@dataclass(frozen=True)
class Asking:
    """One question on its way."""

    shelf: Shelf
    cache: Path
    searcher: Callable[[], Searcher]  # called only for a lookup, so that a sum loads no model
    question: str
    lang: str
    context: Context | None
    explain: bool
    model: ModelUse | None

    def answer(self, game: str | None, sums: bool = True) -> Answer:
        recogniser = Recogniser(self.shelf, self.cache)
        game = game or recogniser.tell(self.question)
        if game is None:
            message = say(self.lang, "answer.which_game")
            return Answer(self.question, None, self.lang, "needs_input", needs=("game",), message=message)
        pack = self.shelf.open(game)
        other = recogniser.other_than(pack, self.question)
        playing = pack.game.in_play(self.lang)
        if sums and not other and (working := checker.read(playing, self.question, self.lang, self.context)):
            return answer_sum(playing, working, self.question, self.lang)
        question = with_symbols_named(pack.game, without_title(pack.box, self.question), self.lang)
        if other:
            titles = {"game": pack.box.title, "other": self.shelf.box(other).title}
            message = say(self.lang, "answer.other_game", **{k: localise(v, self.lang) for k, v in titles.items()})
            nearest = replace(self, model=None)._look_up(pack, question)
            refusal = Answer(self.question, game, self.lang, "not_covered", other_game=other, message=message)
            return replace(refusal, passages=nearest.passages, confidence=nearest.confidence)
        return self._look_up(pack, question)

    def _look_up(self, pack: Pack, question: str) -> Answer:
        searcher = self.searcher()
        game = searcher.in_play(pack, self.lang)

        def search(asked: str, subject: str) -> Finding:
            return searcher.search(pack, asked, self.lang, subject, self.question if asked == question else "")

        resolved = followups.resolve(game, question, self.context, search)
        finding, other = resolved.finding, resolved.other
        topic = topics.asked_for(game, question, finding.status == "answered", [each.id for each in finding.ranked])
        if topic and not (finding.by_table or finding.switched_off):
            return explained(game, topic, self.question, self.lang)
        if finding.hits and not (finding.by_table or finding.switched_off):
            finding = self._in_parts(game, question, resolved, search)
        earlier = followups.before(self.context, question) if self.context and other else ""
        context = followups.context_after(self.question, earlier if resolved.subject else "", finding, self.lang)
        read_as = None
        if self.context and resolved.subject:  # keywords would read badly, so the question that they are from is shown
            about = resolved.subject if resolved.subject == self.context.subject else earlier
            read_as = f"{about} → {self.question}"
        about_rule = partial(searcher.about, pack, lang=self.lang)
        lookup = Lookup(game, self.question, self.lang, finding, context, read_as, self.explain, about_rule)
        if source := finding.switched_off:
            message = say(self.lang, "answer.switched_off", name=source.called(self.lang))
            offer = replace(lookup, finding=replace(finding, status="not_covered")).found()
            return replace(offer, message=message, switched_off=source.key)
        return self._with_model(pack, lookup, earlier or None, [other] if other else [])

    def _in_parts(self, game: Game, question: str, whole: Resolved, search: followups.Search) -> Finding:
        """A later part may lean on the one before, as a follow-up does."""
        if len(pieces := parts.split(question)) > 1:
            found = [followups.resolve(game, pieces[0], self.context if whole.subject else None, search).finding]
            hints = {hit.passage.id for hit in whole.finding.hits}
            for earlier, piece in pairwise(pieces):
                context = followups.context_after(earlier, "", found[-1], self.lang)
                found.append(
                    followups.resolve(game, piece, context, search, hints - {found[-1].hits[0].passage.id}).finding
                )
            return parts.together(whole.finding, list(map(parts.with_both_cards, found)))
        if len(whole.finding.cards) < 2 and (sides := parts.compared(question)):
            found = [search(side, "") for side in sides]
            if {each.hits[0].passage.id for each in found} != {whole.finding.hits[0].passage.id}:
                return parts.together(whole.finding, found)
        return whole.finding if whole.subject else parts.with_both_cards(whole.finding)

    def _with_model(self, pack: Pack, lookup: Lookup, earlier: str | None, others: list[Finding]) -> Answer:
        from rulebot.llm.connection import load

        try:
            connection = load(self.shelf.home) if self.model else None
        except InputError:
            return replace(lookup.found(), model_note=Message("model.note_damaged").worded(self.lang))
        if not (self.model and connection and connection.rules):
            return lookup.found()
        from rulebot.answering.reader.consulting import consult, with_translation
        from rulebot.answering.reader.prompt import Question
        from rulebot.answering.reader.reading import Reader

        reader = Reader(connection, self.cache, self.lang, self.model.allow_call)
        answer = consult(reader, pack, lookup, Question(self.question, self.lang, earlier), others, self.model.wait)
        return with_translation(reader, pack.game, answer, self.model.translate)
