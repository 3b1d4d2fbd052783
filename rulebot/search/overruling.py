"""What outranks the learned order: the table's own marks, and the owner's rulebook over community notes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rulebot.search.matching import Match
from rulebot.search.ranking import Ranking
from rulebot.search.recall import GAP
from rulebot.types import Passage

_SAME_QUESTION = 0.97
_REWORDING = 0.75
_SAME_RULE = 0.8
_RERANK_SLACK = 2.0


@dataclass(frozen=True)
class Marks:
    """What the table has said about this question, or about a rewording of it."""

    right: int | None  # a passage, or GAP
    wrong: frozenset[int]
    word_for_word: bool


def marks(match: Match) -> Marks:
    index = match.index
    if not index.marks.count:
        return Marks(None, frozenset(), False)
    likeness = index.marks.similarities(match.signature)
    # A mark does not reach a question that lies clearly nearer to some other lesson.
    rivals = index.lessons.nearest(match.signature[None], 1)[0].max() if index.lessons.count else 0
    rows = [row for row in np.argsort(-likeness).tolist() if likeness[row] >= max(_REWORDING, rivals - 0.05)]
    right = next((row for row in rows if not index.mark_is_wrong[row]), None)
    floor = likeness[right] if right is not None else 0
    wrong = frozenset(
        int(index.mark_owners[row])
        for row in rows
        if index.mark_is_wrong[row]
        and (right is None or likeness[row] > floor or index.mark_owners[row] != index.mark_owners[right])
    )
    if right is None or index.mark_owners[right] in wrong:
        return Marks(None, wrong, False)
    return Marks(int(index.mark_owners[right]), wrong, bool(floor >= _SAME_QUESTION))


def marked_order(places: Sequence[int], marked: Marks) -> list[int]:
    first = [] if marked.right in (None, GAP) else [marked.right]
    return list(
        dict.fromkeys(place for place in (*first, *sorted(places, key=marked.wrong.__contains__)) if place is not None)
    )


def rulebook_first(match: Match, ranking: Ranking, passages: Sequence[Passage]) -> list[int]:
    """The order, with an imported passage moved above a community rule that leads and says the same."""
    places: list[int] = ranking.places.tolist()
    if passages[places[0]].source.kind != "community":
        return places
    likeness = match.likeness(places[0], ranking.places)
    relevance = ranking.signs.get("rerank", ranking.signs["sentence"] * 40)
    for row, place in enumerate(places):
        says_the_same = likeness[row] >= _SAME_RULE and relevance[row] >= relevance[0] - _RERANK_SLACK
        if passages[place].source.kind == "imported" and says_the_same:
            return [place, *places[:row], *places[row + 1 :]]
    return places
