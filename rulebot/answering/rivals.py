"""What a higher source says that fits a question about as well as its ruling, and may be a change that has no link."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from rulebot.packs.layers import correcting, links_from
from rulebot.packs.linking import likest_sentences
from rulebot.packs.matching import may_change_rules, terms
from rulebot.packs.sentences import Line, rule_sentences
from rulebot.text import sentences
from rulebot.types import Game, Source, localise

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
        if hit.passage.source.kind != "house" or (gaps[hit.passage.id] <= _AS_WELL and _speaks_of(game, hit, ruled))
    ]
    ahead = [Line(hit.passage.id, span) for hit in found if gaps[hit.passage.id] <= _AS_WELL for span in hit.spans]
    ahead += [] if was_read else _other_figures(game, ruling, lang)
    return ahead if found or ahead else None


def _other_figures(game: Game, ruling: Sequence[Line], lang: str) -> list[Line]:
    """The house rules, tied to nothing, that say much what a ruled sentence does with another figure.

    The search may rank such a rule anywhere, since nobody has taught it how that rule is asked for.
    """
    loose = [each for each in game.passages if each.source.kind == "house" and not each.replaces]
    printed = [line for line in ruling if loose and game.by_id[line.passage].source.kind != "house"]
    said = [_words_and_figures(text) for line in printed for text in _versions(game, line, lang)]
    found = []
    for rule in loose if any(figures for _, figures in said) else ():
        own, own_figures = _words_and_figures(localise(rule.text, lang))
        if any(
            figures and own_figures - figures and len(own & words) > max(1, len(own) / 2) for words, figures in said
        ):
            found += [Line(rule.id, span) for span in rule_sentences(rule, lang)[:1]]
    return found


def _versions(game: Game, line: Line, lang: str) -> list[str]:
    """A sentence in each of its passage's languages, where they have as many."""
    passage = game.by_id[line.passage]
    own = sentences(localise(passage.text, lang))
    versions = ((text, sentences(text)) for text in passage.text.values())
    found = [
        text[slice(*spans[own.index(line.span)])]
        for text, spans in versions
        if line.span in own and len(spans) == len(own)
    ]
    return found or [localise(passage.text, lang)[slice(*line.span)]]


@lru_cache(maxsize=1000)
def _words_and_figures(text: str) -> tuple[frozenset[str], frozenset[str]]:
    found = terms(text)
    figures = frozenset(filter(str.isdigit, found))
    return found - figures, figures


def _speaks_of(game: Game, hit: Hit, ruled: Iterable[str]) -> bool:
    """Most house rules change nothing that is printed, so one must also be plainly about a sentence of the rule."""
    return any(likest_sentences(localise(hit.passage.text, ""), game.by_id[name]) for name in ruled)


def _may_change(game: Game, hit: Hit, ruled: Source, lang: str) -> bool:
    own = hit.passage.source
    if own.layer <= ruled.layer:  # a second, much shorter book of "rules" may be errata whose role was not told
        if ruled.layer or own.role != "rules" or not own.kind == ruled.kind == "imported":
            return False
        sizes = Counter(each.source.key for each in game.passages)
        return 2 * sizes[own.key] <= sizes[ruled.key]
    known = {span for link in links_from(game, hit.passage) if link.sure for span in correcting(game, link, lang)}
    is_known = known and (own.role != "expansion" or known.issuperset(hit.spans))
    return not is_known and (own.kind == "house" or may_change_rules(hit.passage))
