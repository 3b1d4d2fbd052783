"""What outranks the learned order: the table's marks, a book's own cross-references, and the owner's rulebook."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from rulebot.search.index.game_index import Index
from rulebot.search.index.lesson_votes import GAP
from rulebot.search.models.networks import Floats
from rulebot.search.ranking.features import Match
from rulebot.search.ranking.ranker import Ranking
from rulebot.types import Passage

Status = Literal["answered", "unsure", "not_covered"]
# Likenesses between questions. On the tuning questions, a nearest lesson above 0.75 has the same answer 93 times in
# 100. Loose rewordings reach down to 0.55, but so do different questions on one subject.
_SAME_QUESTION, _REWORDING, _LOOSE_REWORDING = 0.97, 0.75, 0.55
_NEARER = 0.05
_DOUBTFUL = 0.7  # a confidence under which a loose rewording's mark beats the search
# Between passages: 95 in 100 restatements of a community rule are above this, and 85 in 100 nearest other rules below.
_SAME_RULE = 0.82
_RERANK_SLACK = 2.0


@dataclass(frozen=True)
class Decision:
    order: list[int]  # passages' places, best first
    status: Status
    confidence: float
    by_table: bool = False  # the table has marked this very question
    wrong: frozenset[int] = frozenset()  # the places that it has marked wrong for the question

    def led_by(self, place: int) -> "Decision":
        return replace(self, order=[place, *(other for other in self.order if other != place)])


def rulebook_first(decision: Decision, match: Match, ranking: Ranking, passages: Sequence[Passage]) -> Decision:
    """Move an imported passage above a community rule that leads and says the same."""
    if passages[decision.order[0]].source.kind != "community":
        return decision
    likeness = match.likeness(decision.order[0], ranking.places)
    relevance = ranking.features.get("rerank", ranking.features["sentence"] * 40)
    for row, place in enumerate(decision.order):
        says_the_same = likeness[row] >= _SAME_RULE and relevance[row] >= relevance[0] - _RERANK_SLACK
        if passages[place].source.kind == "imported" and says_the_same:
            return decision.led_by(place)
    return decision


def minding_exceptions(decision: Decision, passages: Sequence[Passage]) -> Decision:
    """A book's rule settles nothing alone if it sends the reader to another that also fits the question."""
    first, *next_best = (passages[place] for place in decision.order[:3])
    defers = first.source.kind == "imported" and any(other.id in first.see for other in next_best)
    return replace(decision, status="unsure") if defers and decision.status == "answered" else decision


def with_marks(decision: Decision, index: Index, question: Floats, only_wrong: bool = False) -> Decision:
    """Apply what the table has said about this question or a rewording. Only the very question makes a ruling.

    A follow-up's words mean something else after each question, so it takes `only_wrong` marks.
    """
    likeness = index.marks.similarities(question)
    # A mark does not reach a question that lies clearly nearer to some other lesson.
    nearest = index.lessons.nearest(question, 1)[0][0] if index.lessons.count else 0
    reaching = (likeness >= max(_LOOSE_REWORDING, nearest - _NEARER)) & (index.mark_is_wrong | (not only_wrong))
    order = np.argsort(likeness)
    for row in order[reaching[order]].tolist():  # the likest has the last word
        decision = _marked(decision, int(index.mark_owners[row]), bool(index.mark_is_wrong[row]), float(likeness[row]))
    return decision


def _marked(decision: Decision, place: int, wrong: bool, likeness: float) -> Decision:
    leads, close = decision.order[0] == place, likeness >= _REWORDING
    doubted = replace(decision, status="unsure", confidence=min(decision.confidence, 1 - decision.confidence))
    if wrong:
        if not close:
            return decision
        demoted = doubted if leads and decision.status == "answered" else decision
        order = sorted(decision.order, key=lambda other: other == place)
        return replace(demoted, order=order, wrong=decision.wrong | {place})
    if likeness >= _SAME_QUESTION:
        if place == GAP:
            return replace(decision, status="not_covered", confidence=0.0, by_table=True)
        return replace(decision, status="answered", confidence=1.0, by_table=True).led_by(place)
    if place == GAP:
        return doubted if close and decision.status == "answered" else decision
    if leads:
        return replace(decision, status="unsure") if decision.status == "not_covered" else decision
    if close or decision.confidence < _DOUBTFUL:
        return doubted.led_by(place)
    return decision.led_by(place).led_by(decision.order[0])
