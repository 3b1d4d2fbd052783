"""Which sentences of a passage decide, by the lessons that are tied to them. Tuned on `tests/questions/tuning*`."""

import numpy as np

from rulebot.packs.sentences import MAX_RULING
from rulebot.search.index import lesson_votes
from rulebot.search.index.game_index import Index
from rulebot.search.models.networks import Floats
from rulebot.search.ranking.scorer import softmax

_VOTES, _NEAREST, _TEXT = 4.0, 10.0, 2.0  # what each weighs
_RIVAL = 0.2  # a sentence is marked too, if it is needed with this chance
_SURE = 0.7  # the least chance that all that is needed has been marked


def choose(index: Index, rows: slice, question: Floats, text_scores: Floats) -> list[int] | None:
    """Their numbers in the passage, the deciding one first: none where that would be a guess. None without ties."""
    ties = index.ties[(index.ties[:, 1] >= rows.start) & (index.ties[:, 1] < rows.stop)]
    if not len(ties):
        return None
    tied: dict[int, tuple[int, ...]] = {}
    for lesson, row in ties.tolist():
        tied[lesson] = (*tied.get(lesson, ()), row - rows.start)
    signatures = index.lessons.rows(np.array(list(tied)))
    likeness = signatures @ question
    votes = lesson_votes.weigh(signatures, likeness)
    # The candidates are the sets of sentences that lessons name, and each sentence alone.
    answers = list(dict.fromkeys([*tied.values(), *((at,) for at in range(len(text_scores)))]))
    voters = np.array([[each == answer for each in tied.values()] for answer in answers])
    scores = (
        _VOTES * (voters @ votes) / max(votes.sum(), 0.1)
        + _NEAREST * np.where(voters, likeness, np.median(likeness)).max(axis=1)
        + _TEXT * text_scores[[answer[0] for answer in answers]]
    )
    chances = softmax(scores)
    needed = chances @ np.array([[at in answer for at in range(len(text_scores))] for answer in answers])
    rivals = (at for at in np.argsort(-needed).tolist() if needed[at] >= _RIVAL)
    chosen = list(dict.fromkeys([*answers[int(chances.argmax())], *rivals]))[:MAX_RULING]
    return chosen if chances @ [set(answer) <= set(chosen) for answer in answers] >= _SURE else []
