"""The printed rule that a new house rule seems to change."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from rulebot.answer import Quote
from rulebot.packs.matching import terms
from rulebot.packs.pack import Pack
from rulebot.packs.quoting import quote
from rulebot.packs.sentences import rule_sentences
from rulebot.text import one_line
from rulebot.types import MAX_PASSAGE

if TYPE_CHECKING:
    from rulebot.search.searcher import Searcher


def rule_changed_by(searcher: Searcher, pack: Pack, text: str, lang: str) -> Quote | None:
    text = one_line(text)[:MAX_PASSAGE]
    if not (terms(text) and pack.game.in_play(lang).passages and (hit := searcher.about(pack, text, lang))):
        return None
    # The sentence is marked even if errata have changed it: the house rule goes above those too.
    span = (*hit.spans, *rule_sentences(hit.passage, lang))[0]
    return replace(quote(pack.game.in_play(lang), hit.passage, lang), highlight=span, highlights=(span,), outdated=())
