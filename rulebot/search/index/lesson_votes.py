"""What a game's lessons say about a question.

The lessons nearest to the question vote by kernel ridge regression, solved for those few alone. That weighs twenty
near-copies of one lesson as one, which a plain vote does not, and a new lesson needs no training.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from rulebot.search.index.vectors import Vectors
from rulebot.search.models.networks import Floats

GAP = -1  # the owner of a lesson that no passage answers
SKETCH = 640
_BUCKETS = 1 << 16
_NEIGHBOURS = 160
_SPELLING_SHARE = 0.3  # of a likeness; the rest is meaning
_RIDGE = 0.15
_OPENING, _CLOSE = 80, 160  # characters of a long lesson; no bundled one has more than both


def abridged(question: str) -> str:
    """A long `plain` question's opening and its close, where the asking mostly is. The models' time goes by length.

    Its spelling is still sketched whole, which tells apart two that differ only in between.
    """
    if len(question) <= _OPENING + _CLOSE:
        return question
    opening, close = question[:_OPENING], question[-_CLOSE:]
    return f"{opening.rsplit(' ', 1)[0]} {close.split(' ', 1)[-1]}"


@lru_cache(maxsize=30_000)
def _word_grams(word: str) -> tuple[int, ...]:
    padded = f" {word} ".encode()
    return tuple(zlib.crc32(padded[at : at + size]) for size in (3, 4, 5) for at in range(len(padded) - size + 1))


def _grams(text: str) -> NDArray[np.int64]:
    return np.array(list({gram for word in text.split() for gram in _word_grams(word)}), np.int64)


def gram_rarities(texts: Sequence[str]) -> NDArray[np.float16]:
    counts = np.bincount(np.concatenate([_grams(text) % _BUCKETS for text in (*texts, "")]), minlength=_BUCKETS)
    rarities: NDArray[np.float16] = (1 + np.log((1 + len(texts)) / (1 + counts))).astype(np.float16)
    return rarities


def signature(text: str, meaning: Floats, rarities: NDArray[np.float16]) -> Floats:
    """A question's meaning beside a hashed sketch of its spelling, which is what survives typos and rare names."""
    grams = _grams(text)
    weights = rarities[grams % _BUCKETS] * np.where(grams >> 31, 1.0, -1.0)
    sketch = np.bincount((grams >> 16 & 0x7FFF) % SKETCH, weights, SKETCH)
    sketch = sketch * _SPELLING_SHARE**0.5 / (np.linalg.norm(sketch) or 1)
    return np.concatenate([meaning * (1 - _SPELLING_SHARE) ** 0.5, sketch], dtype=np.float32)


def meaning_likeness(signatures: Floats, question: Floats) -> Floats:
    likeness: Floats = signatures[:, :-SKETCH] @ question[:-SKETCH] / (1 - _SPELLING_SHARE)
    return likeness


@dataclass(frozen=True)
class Votes:
    """For each passage, with one more place at the end for the gaps."""

    votes: Floats
    nearest: Floats  # the likeness of its likest lesson
    support: Floats  # the mean likeness of its three likest


def vote(lessons: Vectors, owners: NDArray[np.int64], in_play: NDArray[np.bool_], question: Floats) -> Votes:
    votes, best = np.zeros(len(in_play) + 1, np.float32), np.zeros((len(in_play) + 1, 3), np.float32)
    if lessons.count:
        likeness, rows = lessons.nearest(question, _NEIGHBOURS)
        counted = np.append(in_play, True)[owners[rows]]
        likeness, rows = likeness[counted], rows[counted]
        np.add.at(votes, owners[rows], weigh(lessons.rows(rows), likeness))
        seen: dict[int, int] = {}
        for owner, alike in zip(owners[rows].tolist(), likeness.tolist(), strict=True):
            if (place := seen.setdefault(owner, 0)) < 3:
                best[owner, place] = alike
                seen[owner] += 1
    return Votes(votes, best[:, 0], best.mean(axis=1))


def weigh(signatures: Floats, likeness: Floats) -> Floats:
    """Each lesson's vote, given its likeness to the question."""
    kernel = _kernel(signatures @ signatures.T) + _RIDGE * np.eye(len(likeness), dtype=np.float32)
    weights: Floats = np.linalg.solve(kernel, _kernel(likeness))
    return weights


def _kernel(likeness: Floats) -> Floats:
    return likeness * likeness * likeness
