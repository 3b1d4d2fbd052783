"""Parting a book into its Spanish and its English version. In doubt, text is kept: a quotation is no translation."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from rapidfuzz.distance import Indel

from rulebot.importing.blocks import Block, Document
from rulebot.importing.translations.identifying import amounts, languages_along, size
from rulebot.messages import Message
from rulebot.types import LANGUAGES

# Of the amount of the book's main language:
_PRESENT = 0.15
_WHOLE = 0.5  # another holds the whole book too
_SAME_FIGURES = 0.75
_FEWEST_FIGURES = 4


@dataclass(frozen=True)
class Version:
    document: Document
    languages: tuple[str, ...]  # those of its text that are supported; none where it is in another


@dataclass(frozen=True)
class Versions:
    """Several only where each holds the same rules."""

    kept: tuple[Version, ...]
    warnings: tuple[Message, ...] = ()


def versions_of(document: Document, name: str) -> Versions | None:
    """None for the usual book, which is all in Spanish or all in English, but for what it quotes."""
    found = amounts([_text(block) for block in document.blocks])
    most = max(found.values(), default=0)
    whole = [lang for lang, amount in found.most_common() if amount >= _WHOLE * most]
    if not whole or (len(whole) == 1 and whole[0] in LANGUAGES):
        return None
    if set(whole).isdisjoint(LANGUAGES):
        warning = Message("reading.other_language", name=name, languages=_named(whole))
        return Versions((Version(document, ()),), (warning,))
    present = [lang for lang, amount in found.most_common() if amount >= _PRESENT * most]
    places = _languages(document.blocks, present)

    def version(*languages: str) -> Version:
        blocks = (block for block, among in zip(document.blocks, places, strict=True) if among & {*languages})
        return Version(replace(document, blocks=tuple(blocks)), languages)

    own = [lang for lang in LANGUAGES if any(lang in among for among in places)]
    kept = [version(lang) for lang in own]
    if len(kept) > 1 and not _are_translations(*(each.document.blocks for each in kept)):
        kept = [version(*own)]
    others = [lang for lang in present if lang not in LANGUAGES and any(lang in among for among in places)]
    warning = Message("reading.languages_left_out", name=name, others=_named(others), kept=_named(own))
    return Versions(tuple(kept), (warning,) if others else ()) if kept else None


def _text(block: Block) -> str:
    return f"{block.question or ''} {block.text}".strip()


def _named(languages: Collection[str]) -> list[Message]:
    return [Message(f"languages.{lang}") for lang in languages]


def _languages(blocks: Sequence[Block], present: Sequence[str]) -> list[set[str]]:
    """The versions that each block belongs to. A heading goes with the text under it."""
    body = [at for at, block in enumerate(blocks) if block.kind != "heading"] or list(range(len(blocks)))
    starts = [0, *(at + 1 for at in body[:-1])]
    texts = [" ".join(map(_text, blocks[start : at + 1])) for start, at in zip(starts, body, strict=True)]
    labels = _without_quotations(languages_along(texts, present), texts)
    sections: list[tuple[range, list[str]]] = []
    for start, at, label in zip(starts, body, labels, strict=True):
        if start < at or not sections:
            sections.append((range(start, at), []))
        sections[-1][1].append(label)
    # Where each heading has its paragraph in every language, the versions share the headings.
    shared = sum(len(set(under)) > 1 for _, under in sections) > 0.6 * len(sections)
    places = [{labels[-1]} for _ in blocks]
    for at, label in zip(body, labels, strict=True):
        places[at] = {label}
    for headings, under in sections:
        for at in headings:
            places[at] = set(under if shared else under[:1])
    return places


def _without_quotations(labels: Sequence[str], texts: Sequence[str]) -> list[str]:
    """Where the versions follow one another, a stray stretch within one belongs to it: a card that it quotes."""
    runs = [(lang, [size(text) for _, text in run]) for lang, run in groupby(zip(labels, texts, strict=True), _first)]
    totals: Counter[str] = Counter()
    longest: Counter[str] = Counter()
    for lang, sizes in runs:
        totals[lang] += sum(sizes)
        longest[lang] = max(longest[lang], sum(sizes))
    settled: list[str] = []
    for lang, sizes in runs:
        stray = sum(sizes) < _WHOLE * longest[lang] and longest[lang] > _WHOLE * totals[lang]
        settled += [settled[-1] if stray and settled else lang] * len(sizes)
    return settled


def _first(pair: tuple[str, str]) -> str:
    return pair[0]


def _are_translations(one: Sequence[Block], other: Sequence[Block]) -> bool:
    """They give the same figures in the same order. Without figures, their paragraphs are of matching lengths."""
    texts = [[_text(block) for block in blocks if block.kind != "heading"] for blocks in (one, other)]
    if not _are_alike(*(sum(map(size, each)) for each in texts)):
        return False
    figures = [re.findall(r"\d+", " ".join(each)) for each in texts]
    if sum(map(len, figures)) >= _FEWEST_FIGURES:
        return Indel.normalized_similarity(*figures) >= _SAME_FIGURES
    listed = any(block.kind in ("faq", "card", "entry") for block in one)  # all of a length, whatever they say
    pairs = zip(*texts, strict=True)
    return not listed and len(texts[0]) == len(texts[1]) > 1 and all(_are_alike(*map(size, pair)) for pair in pairs)


def _are_alike(one: int, other: int) -> bool:
    return min(one, other) >= 0.6 * max(one, other)
