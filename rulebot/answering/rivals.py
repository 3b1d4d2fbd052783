"""What a higher source says that fits a question about as well as its ruling, and may be a change that has no link."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TYPE_CHECKING

from rulebot.packs.layers import correcting, links_from
from rulebot.packs.matching import disagree, may_change_rules
from rulebot.packs.sentences import Line, rule_sentences
from rulebot.types import Game, Passage, Source, localise

if TYPE_CHECKING:
    from rulebot.search.searcher import Hit

_AS_WELL, _ABOUT_AS_WELL = 0.05, 0.15  # gaps in likeness to the question; chosen on tests/data/layers/tuning


def rivals(game: Game, hits: Sequence[Hit], ruling: Sequence[Line], lang: str, was_read: bool) -> list[Line] | None:
    """None where the ruling stands. Otherwise, the sentences that fit well enough to be shown above it.

    A reader has seen them beside the rule, so only errata, which change something for certain, count against one.
    """
    ruled = {line.passage: game.by_id[line.passage].source for line in ruling}
    likeness = {hit.passage.id: max(hit.scores["passage"], hit.scores["sentence"]) for hit in hits if hit.scores}
    gaps = {name: max(likeness.values()) - each for name, each in likeness.items() if name not in ruled}
    found = [
        hit
        for hit in hits
        if gaps.get(hit.passage.id, 1) <= _ABOUT_AS_WELL and (hit.passage.source.role == "errata" or not was_read)
        if any(_may_change(game, hit, source, lang) for source in ruled.values())
    ]
    ahead = [Line(hit.passage.id, span) for hit in found if gaps[hit.passage.id] <= _AS_WELL for span in hit.spans]
    return ahead if found else None


def loose_rivals(
    game: Game, loose: Iterable[Passage], ruled: Collection[str], about: Callable[[str], Hit | None], lang: str
) -> list[Line]:
    """The house rules, tied to nothing, that seem to change one of these passages.

    The search may rank such a rule anywhere, since nobody has taught it how that rule is asked for.
    """
    if all(game.by_id[name].source.kind == "house" for name in ruled):
        return []
    return [
        Line(rule.id, span)
        for rule in loose
        if rule.id not in ruled
        if (hit := about(rule.with_question)) and hit.passage.id in ruled
        for span in rule_sentences(rule, lang)[:1]
    ]


def _may_change(game: Game, hit: Hit, ruled: Source, lang: str) -> bool:
    own = hit.passage.source
    if own.layer <= ruled.layer:  # a second, much shorter book of "rules" may be errata whose role was not told
        if ruled.layer or own.role != "rules" or not own.kind == ruled.kind == "imported":
            return False
        sizes = Counter(each.source.key for each in game.passages)
        return 2 * sizes[own.key] <= sizes[ruled.key]
    known = {span for link in links_from(game, hit.passage) if link.sure for span in correcting(game, link, lang)}
    is_known = known and (own.role != "expansion" or known.issuperset(hit.spans))
    return not is_known and may_change_rules(hit.passage)


def tied_elsewhere(game: Game, ruling: Sequence[Line], lang: str) -> list[Line]:
    """The house rules that are tied to another sentence of a ruled passage, and give the ruled one another figure."""
    ruled = {line.passage for line in ruling}
    return [
        Line(link.by, span)
        for line in ruling
        for link in game.changes.get(line.passage, ())
        if (rule := game.by_id[link.by]).source.kind == "house" and rule.id not in ruled
        if disagree(localise(rule.text, lang), localise(game.by_id[line.passage].text, lang)[slice(*line.span)])
        for span in rule_sentences(rule, lang)[:1]
    ]
