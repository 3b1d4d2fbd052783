"""From signs to an order, and from the order to how sure to be. The weights come from `scripts/train_ranker.py`."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from rulebot.search.index import Index
from rulebot.search.matching import Match, Signs
from rulebot.search.model_store import TRAINED
from rulebot.search.models import Floats

WEIGHTS = TRAINED / "ranker.json"
SHORTLIST = 20
_LEADS = ("passage", "sentence", "keywords", "rerank")
# Each has its own bars for a ruling and a refusal: a pack with many ways to ask, a taught book, and a bare book.
Footing = Literal["pack", "taught", "book"]


@dataclass(frozen=True)
class Scorer:
    """A small learned function of named signs: a weighted sum, plus one hidden layer for what a sum cannot say."""

    names: list[str]
    arrays: Mapping[str, Floats]

    @classmethod
    def stored(cls, fields: Mapping[str, Any]) -> "Scorer":
        return cls(fields["names"], {name: np.array(fields[name], np.float32) for name in fields if name != "names"})

    def __call__(self, signs: Mapping[str, Any]) -> Floats:
        arrays = self.arrays
        inputs = (np.stack([signs[name] for name in self.names], axis=-1) - arrays["mean"]) / arrays["spread"]
        hidden = np.tanh(inputs @ arrays["inner"] + arrays["inner_bias"])
        outputs: Floats = inputs @ arrays["direct"] + hidden @ arrays["outer"] + arrays["bias"]
        return outputs


@dataclass(frozen=True)
class Weights:
    scorers: Mapping[str, Scorer]  # "first" and "second" rank; "pack" and "book" judge
    bars: Mapping[str, Mapping[str, float]]  # footing -> the least chance for "answered" and for "not_covered"


@dataclass(frozen=True)
class Ranking:
    """The shortlist, best first."""

    places: NDArray[np.int64]
    signs: Signs  # "score" among them

    def reordered(self, scores: Floats, count: int = SHORTLIST) -> "Ranking":
        order = np.argsort(-scores, kind="stable")[:count]
        return Ranking(
            self.places[order], {name: sign[order] for name, sign in {**self.signs, "score": scores}.items()}
        )


@cache
def shipped_weights() -> Weights:
    stored = json.loads(WEIGHTS.read_bytes())
    return Weights({name: Scorer.stored(fields) for name, fields in stored["scorers"].items()}, stored["bars"])


def footing(index: Index) -> Footing:
    return "pack" if index.well_taught else "taught" if index.taught_share >= 0.5 else "book"


def shortlist(match: Match, first: Scorer) -> Ranking:
    signs = match.signs()
    return Ranking(np.arange(match.index.count), signs).reordered(first(signs)[:, 0])


def with_reranker(match: Match, ranking: Ranking) -> Ranking:
    lag = ranking.signs["score"] - ranking.signs["score"][0]
    return Ranking(ranking.places, {**ranking.signs, **match.reranked(ranking.places), "first_lag": lag})


def rank(match: Match, weights: Weights) -> Ranking:
    """A pack's ways to ask leave the reranker nothing to add, so it is neither loaded nor run for one."""
    ranking = shortlist(match, weights.scorers["first"])
    if footing(match.index) == "pack":
        return ranking
    ranking = with_reranker(match, ranking)
    return ranking.reordered(weights.scorers["second"](ranking.signs)[:, 0])


def standing(match: Match, ranking: Ranking) -> dict[str, float]:
    """What the judge is shown: the first passage's signs, its lead over the rest, and the question's own signs."""
    shares = softmax(ranking.signs["score"])
    # A rule that the book states twice splits its share, and is no less sure for that.
    echoes = np.clip(match.likeness(int(ranking.places[0]), ranking.places), 0, 1) ** 8
    return {
        **{name: float(sign[0]) for name, sign in ranking.signs.items() if name != "score"},
        **{f"{name}_lead": _lead(ranking.signs[name]) for name in _LEADS if name in ranking.signs},
        **match.overall_signs(),
        **({} if match.index.well_taught else match.sentence_signs(int(ranking.places[0]))),
        "share": float(shares[0]),
        "odds": float(np.log((shares[0] + 1e-3) / (1 - shares[0] + 1e-3))),
        "share_with_echoes": float(shares @ echoes),
        "share_of_three": float(shares[:3].sum()),
    }


def judge(match: Match, ranking: Ranking, weights: Weights) -> tuple[float, float]:
    """The chance that the first passage is right, and the chance that no passage is."""
    scorer = weights.scorers["pack" if footing(match.index) == "pack" else "book"]
    right, _, uncovered = softmax(scorer(standing(match, ranking))).tolist()
    return right, uncovered


def _lead(sign: Floats) -> float:
    return float(sign[0] - sign[1:].max()) if len(sign) > 1 else 0.0


def softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Floats = powers / powers.sum(axis=-1, keepdims=True)
    return shares
