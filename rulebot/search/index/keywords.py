"""Keyword search: BM25 over stems and pairs of stems, with a question's words widened to those that the book uses."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulebot.search.models.networks import Floats
from rulebot.text import stem, stop_words, words
from rulebot.types import LANGUAGES, Term

# One idea in a question: the keys of the terms that may stand for it in the book, and how far each is trusted.
Idea = dict[int, float]
_SATURATION, _LENGTH_PENALTY = 1.0, 0.6  # BM25's k1 and b
_LONGEST_PHRASE = 3
_NOWHERE = np.zeros(0, np.int64), np.zeros(0, np.float32)


@lru_cache(maxsize=20_000)
def key(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=7).digest())


def terms(text: str) -> list[str]:
    """The stems that carry meaning, and every pair of neighbouring stems."""
    said = words(text)
    stems, stops = [stem(word) for word in said], stop_words()
    return [each for each, word in zip(stems, said, strict=True) if word not in stops] + list(
        map(" ".join, pairwise(stems))
    )


@dataclass(frozen=True)
class Postings:
    """For each key, some numbers with a weight each. Flat arrays, so that it loads with nothing to parse."""

    keys: NDArray[np.int64]
    starts: NDArray[np.int64]
    numbers: NDArray[np.int64]
    weights: Floats

    @classmethod
    def of(cls, lists: Mapping[str, Mapping[int, float]]) -> "Postings":
        ordered = sorted((key(name), name) for name in lists)
        entries = [lists[name] for _, name in ordered]
        return cls(
            np.array([number for number, _ in ordered], np.int64),
            np.cumsum([0, *map(len, entries)], dtype=np.int64),
            np.array([number for entry in entries for number in entry], np.int64),
            np.array([weight for entry in entries for weight in entry.values()], np.float32),
        )

    @classmethod
    def of_sorted(cls, keys: NDArray[np.int64], numbers: NDArray[np.int64], weights: NDArray[Any]) -> "Postings":
        """From a key for each number."""
        starts = np.flatnonzero(np.diff(keys, prepend=-1))
        return cls(keys[starts], np.append(starts, len(keys)), numbers, weights.astype(np.float32))

    @classmethod
    def counted(cls, keys: NDArray[np.int64], numbers: NDArray[np.int64]) -> "Postings":
        """Each weight is how often the key comes with the number."""
        distinct, ranks = np.unique(keys, return_inverse=True)
        size = numbers.max(initial=0) + 1
        pairs, counts = np.unique(ranks * size + numbers, return_counts=True)
        return cls.of_sorted(distinct[pairs // size], pairs % size, counts)

    @classmethod
    def stored(cls, arrays: Mapping[str, Any], name: str) -> "Postings":
        return cls(*(arrays[f"{name}_{part}"] for part in ("keys", "starts", "numbers", "weights")))

    def to_store(self, name: str) -> dict[str, Any]:
        return {f"{name}_{part}": array for part, array in vars(self).items()}

    def __getitem__(self, wanted: int) -> tuple[NDArray[np.int64], Floats]:
        place = int(self.keys.searchsorted(wanted))
        found = place < len(self.keys) and self.keys[place] == wanted
        span = slice(self.starts[place], self.starts[place + 1]) if found else slice(0)
        return self.numbers[span], self.weights[span]


class Bm25:
    """For each term, the documents that hold it and its weight there, before rarity is counted.

    A weight depends on every document's length, so only counts are stored, and a part can be added to the rest.
    """

    def __init__(self, parts: Sequence[Postings], lengths: NDArray[np.int64]) -> None:
        self._parts = [part for part in parts if len(part.keys)]
        average = lengths.sum() / len(lengths) or 1
        self._damping = _SATURATION * (1 - _LENGTH_PENALTY + _LENGTH_PENALTY * lengths / average)

    def __getitem__(self, term: int) -> tuple[NDArray[np.int64], Floats]:
        found = [each for part in self._parts if len((each := part[term])[0])]
        if not found:
            return _NOWHERE
        documents, counts = found[0]
        if len(found) > 1:
            totals = np.bincount(*map(np.concatenate, zip(*found, strict=True))).astype(np.float32)
            documents = np.flatnonzero(totals)
            counts = totals[documents]
        return documents, (counts * (_SATURATION + 1) / (counts + self._damping[documents])).astype(np.float32)

    def holds(self, terms: NDArray[np.int64]) -> NDArray[np.bool_]:
        held = np.zeros(len(terms), bool)
        for part in self._parts:
            held |= part.keys.take(part.keys.searchsorted(terms), mode="clip") == terms
        return held


def synonyms(entries: Iterable[Term]) -> NDArray[np.int64]:
    """Every pair of words that mean the same, as the rows that `thesaurus` chooses from."""
    rows: dict[tuple[int, ...], None] = {}
    for entry in entries:
        spelt = [
            (lang, [stem(word) for word in words(name)], rank)
            for lang in entry
            for rank, name in enumerate(entry[lang])
        ]
        targets = [(lang, " ".join(stems[-2:]), rank) for lang, stems, rank in spelt]
        for lang, stems, _ in spelt:
            said = " ".join(stems)
            for other, target, rank in targets:
                if target != said:
                    keys = key(f"{lang}:{said}"), key(said), key(target)
                    rows[*keys, LANGUAGES.index(other), other == lang, rank == 0] = None
    return np.array(sorted(rows, key=lambda row: row[0]), np.int64).reshape(-1, 6)


def thesaurus(pairs: NDArray[np.int64], text: Bm25, languages: NDArray[np.bool_]) -> Postings:
    """For each "<language>:<stems>" that a player may say, the game's terms that mean the same."""
    pairs = pairs[languages[pairs[:, 3]]]
    asked, said, target, _, same_language, usual = pairs[text.holds(pairs[:, 2])].T
    # A word that the book itself uses most likely means what the book means by it.
    weights = np.where(same_language, np.where(text.holds(said), 0.5, 0.7), np.where(usual, 0.8, 0.6))
    return Postings.of_sorted(asked, target.copy(), weights)


def ideas(said: Sequence[str], lang: str | None, thesaurus: Postings) -> dict[int, Idea]:
    """A question's ideas, each under the place of its word."""
    stems, stops = [stem(word) for word in said], stop_words()
    found: dict[int, Idea] = {place: {key(stems[place]): 1.0} for place, word in enumerate(said) if word not in stops}
    for size in range(1, _LONGEST_PHRASE + 1):
        for start in range(len(said) - size + 1):
            own = [place for place in range(start, start + size) if said[place] not in stops]
            for language in ((lang,) if lang else LANGUAGES) if own or size > 1 else ():
                targets, weights = thesaurus[key(f"{language}:{' '.join(stems[start : start + size])}")]
                for target, weight in zip(targets.tolist(), weights.tolist(), strict=True):
                    widen(found.setdefault(own[-1] if own else start, {}), target, weight)
    return found


def phrases(said: Sequence[str]) -> list[Idea]:
    """Each pair of neighbouring words, as an idea of its own."""
    return [{key(f"{stem(first)} {stem(second)}"): 1.0} for first, second in pairwise(said)]


def widen(idea: Idea, term: int, weight: float) -> None:
    idea[term] = max(idea.get(term, 0), weight)


def match(postings: Bm25, count: int, wanted: Sequence[Idea]) -> Floats:
    """BM25 for each idea in each of `count` documents: that of the idea's best term there."""
    scores = np.zeros((len(wanted), count), np.float32)
    for row, idea in zip(scores, wanted, strict=True):
        for term, trust in idea.items():
            documents, weights = postings[term]
            if len(documents):
                rarity = np.log1p((count - len(documents) + 0.5) / (len(documents) + 0.5))
                row[documents] = np.maximum(row[documents], trust * rarity * weights)
    return scores
