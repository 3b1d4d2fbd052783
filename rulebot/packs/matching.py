"""Finding the sentences that a text speaks of, by its words alone: opening a game loads no model."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from rulebot.packs.layer_words import cue, digits
from rulebot.text import plain, sentences, stem, stop_words, words
from rulebot.types import Passage, Source

_LABEL = re.compile(r"^[\W\d]+")


@dataclass(frozen=True, eq=False)
class Statement:
    """One sentence of a passage, in one of its languages."""

    passage: Passage
    text: str

    @cached_property
    def plain(self) -> str:
        return spaced(self.text)

    @cached_property
    def terms(self) -> frozenset[str]:
        return terms(self.text)


class Statements:
    def __init__(self, passages: Iterable[Passage]) -> None:
        self.of = {
            each.id: [Statement(each, text[slice(*span)]) for text in each.text.values() for span in sentences(text)]
            for each in passages
        }
        self.all = [each for own in self.of.values() for each in own]
        self._holding: dict[str, list[Statement]] = defaultdict(list)
        for each in self.all:
            for term in each.terms:
                self._holding[term].append(each)

    def like(self, text: str) -> dict[Statement, float]:
        """Those that share a word with the text, the likest first, each with the cosine of their rare words."""
        wanted, shared = terms(text), defaultdict[Statement, float](float)
        for term in sorted(wanted):
            for each in self._holding.get(term, ()):
                shared[each] += self._weight([term])
        size = self._weight(wanted)
        scores = {each: score / math.sqrt(size * self._weight(each.terms)) for each, score in shared.items()}
        return dict(sorted(scores.items(), key=lambda item: -item[1]))

    def _weight(self, found: Iterable[str]) -> float:
        return math.fsum(math.log(1 + len(self.all) / len(self._holding.get(term, "?"))) for term in found)


def bare_passage(versions: Iterable[tuple[str, str]]) -> Passage:
    """A passage of only these languages and texts, which can be a cache's key as a passage cannot."""
    return Passage("", Source("", "summary", {}), dict(versions))


def spaced(text: str) -> str:
    """Its words with numbers as digits, and a space at each end, so that `in` finds whole words."""
    return f" {' '.join(digits().get(word, word) for word in words(text))} "


def terms(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in spaced(text).split() if word not in stop_words())


def figures(text: str) -> set[tuple[str, str]]:
    """Each number with what it counts."""
    said = spaced(text)
    counted = re.findall(r" (\d+)(?= (?:\w+ de |de )?([^\W\d]{3,}))", said)
    counted += re.findall(r" (\d+)(?= ([^\W\d]{3,}))", said)
    return {(number, stem(noun)) for number, noun in counted if noun not in stop_words()}


def disagree(one: str, other: str) -> bool:
    """Whether they give different figures for the same thing."""
    mine, theirs = figures(one), figures(other)
    return bool({noun for _, noun in mine - theirs} & {noun for _, noun in theirs})


def may_change_rules(passage: Passage) -> bool:
    """Whether it is a rule of an imported source above the base rules. A list of components is none."""
    source = passage.source
    if source.kind != "imported" or not source.layer or passage.kind in ("front", "about"):
        return False
    return source.role == "errata" or not lists_components(passage)


def lists_components(passage: Passage) -> bool:
    return any(map(cue("components").fullmatch, headings(passage)))


def headings(passage: Passage) -> set[str]:
    """What a passage goes by, without its number."""
    last = (section.rpartition(" › ")[2] for section in passage.section.values())
    return {plain(_LABEL.sub("", name)) for name in (*last, *passage.title.values(), *passage.names)} - {""}
