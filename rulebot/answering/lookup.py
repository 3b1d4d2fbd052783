"""The reply to a lookup: what the search found, or the sentences that a reader chose from it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from rulebot.answer import Answer, Context, Quote, Sentence, Status
from rulebot.answering.rivals import loose_rivals, rivals, tied_elsewhere
from rulebot.messages import say
from rulebot.packs import topics
from rulebot.packs.layers import correcting, in_layers, is_untouched, standing, superseded_by
from rulebot.packs.quoting import quote
from rulebot.packs.sentences import MAX_RULING, Line, Span, rule_sentences
from rulebot.types import Game, Passage, Topic, localise

if TYPE_CHECKING:
    from rulebot.answering.reader.prompt import Reading
    from rulebot.search.searcher import Finding, Hit

_SHOWN, _MORE = 3, 5


@dataclass(frozen=True)
class Lookup:
    game: Game
    question: str  # as it was typed
    lang: str
    finding: Finding
    context: Context
    read_as: str | None
    explain: bool
    about: Callable[[str], Hit | None]  # the printed rule that a house rule seems to change

    def found(self) -> Answer:
        """The search's own reply."""
        status = self.finding.status
        answer = self._ruled(self._own_ruling()) if status == "answered" else self._open(status)
        return replace(answer, message=say(self.lang, "answer.not_covered") if status == "not_covered" else None)

    def waiting_for(self, model: str) -> Answer:
        """The passages alone. A refusal would be read as final."""
        return replace(self._open("unsure"), reading=model)

    def read(self, reading: Reading, model: str) -> Answer:
        if not reading.lines:
            refusal = replace(self._answer("unsure", ()), status="not_covered", see_also=())
            return replace(refusal, read_by=model, message=say(self.lang, "answer.not_found"))
        answer = self._ruled(reading.lines, was_read=True)
        if answer.status != "answered":
            return answer
        is_own = set(reading.lines) <= set(standing(self.game, reading.lines, self.lang))
        return replace(
            answer, read_by=model, verdict=reading.verdict if is_own else None, confidence=None, by_table=False
        )

    def _ruled(self, lines: Sequence[Line], was_read: bool = False) -> Answer:
        """Every ruling comes through here, so none is a superseded rule."""
        ruling = standing(self.game, lines, self.lang)
        doubt = rivals(self.game, self.finding.hits, ruling, self.lang, was_read) if ruling else None
        loose = loose_rivals(self.game, self.finding.loose, {line.passage for line in ruling}, self.about, self.lang)
        house = [*loose, *tied_elsewhere(self.game, ruling, self.lang)]
        if house:
            doubt = [*house, *(doubt or ())]
        if ruling and doubt is None:
            return self._answer("answered", ruling)
        return self._answer("unsure", (), [*(doubt or ()), *lines])

    def _open(self, status: Status) -> Answer:
        """With no ruling. A house rule that seems to change the likeliest rule still goes above it."""
        if status != "unsure" or not self.finding.hits:
            return self._answer(status, ())
        first = self.finding.hits[0].passage
        # In a book each is slow to look at, and with no ruling little is at stake.
        loose = self.finding.loose[:1] if first.source.kind == "imported" else self.finding.loose
        return self._answer(status, (), loose_rivals(self.game, loose, {first.id}, self.about, self.lang))

    def _own_ruling(self) -> list[Line]:
        """A short house rule is given whole."""
        hits, lines = self.finding.hits[: self.finding.ruled], []
        for hit in hits:
            spans = rule_sentences(hit.passage, self.lang)
            if hit.passage.source.kind != "house" or len(spans) > MAX_RULING:
                spans = list(hit.spans)
            lines.append([Line(hit.passage.id, span) for span in spans])
        spare = MAX_RULING - len(hits)
        further = [line for own in lines for line in own[1:]][:spare]
        return list(dict.fromkeys(line for own in lines for line in own if line is own[0] or line in further))

    def _answer(self, status: Status, ruling: Sequence[Line], doubted: Sequence[Line] = ()) -> Answer:
        game, finding = self.game, self.finding
        marked: dict[str, list[Span]] = {}
        for line in ruling or doubted:
            marked.setdefault(line.passage, []).append(line.span)
        ruled = [game.by_id[name] for name in marked if ruling]
        spans = {hit.passage.id: hit.spans for hit in (*finding.hits, *finding.more)} | marked
        others: dict[str, Passage] = {}
        for name in dict.fromkeys((*marked, *spans)):
            alone = [game.by_id[name]] * is_untouched(game, game.by_id[name], spans[name], self.lang)
            others |= {each.id: each for each in (*alone, *in_layers(game, [game.by_id[name]]))}
        ordered = [
            *ruled,
            *(passage for passage in others.values() if passage not in ruled and not superseded_by(game, passage)),
        ]
        shown = ordered[:_SHOWN]
        cited = (name for passage in ruled or shown[:1] for name in passage.see if name in game.by_id)
        referred = in_layers(game, (game.by_id[name] for name in cited)) if status != "not_covered" else []
        return Answer(
            question=self.question,
            game=game.id,
            lang=self.lang,
            status=status,
            passages=self._quotes(shown, marked),
            see_also=tuple(
                quote(game, passage, self.lang)
                for passage in referred
                if passage not in shown and not superseded_by(game, passage)
            ),
            more=self._quotes(ordered[_SHOWN:][:_MORE], {}) if status == "unsure" else (),
            ruling=tuple(
                Sentence(line.passage, localise(game.by_id[line.passage].text, self.lang)[slice(*line.span)])
                for line in ruling
            ),
            confidence=round(finding.confidence, 3),
            context=self.context,
            read_as=self.read_as,
            by_table=bool(ruled)
            and finding.by_table
            and finding.hits[0].passage in ruled
            and ruled[0].source.kind != "house",
        )

    def _quotes(self, passages: Iterable[Passage], marked: Mapping[str, Sequence[Span]]) -> tuple[Quote, ...]:
        hits = {hit.passage.id: hit for hit in (*self.finding.hits, *self.finding.more)}
        spans = {**{name: hit.spans for name, hit in hits.items()}, **marked}
        for link in (link for name in list(spans) for link in self.game.changes.get(name, ())):
            if link.by not in marked:
                spans[link.by] = spans.get(link.by) or correcting(self.game, link, self.lang)[:MAX_RULING]
        scores = {name: hit.scores for name, hit in hits.items() if self.explain}
        return tuple(
            quote(self.game, each, self.lang, spans.get(each.id, ()), scores.get(each.id)) for each in passages
        )


def explained(game: Game, topic: Topic, question: str, lang: str) -> Answer:
    """A topic's rules are there to be read whole, so they are no ruling, and nothing in them is marked."""
    quotes, title = (
        tuple(quote(game, each, lang) for each in topics.passages_of(game, topic)),
        localise(topic.title, lang),
    )
    context = Context(question, subject=title)
    return Answer(
        question, game.id, lang, "unsure", quotes[:_SHOWN], context=context, more=quotes[_SHOWN:], topic=title
    )
