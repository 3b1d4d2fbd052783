"""Which rule each correction, FAQ entry, expansion rule and house rule changes.

Links are worked out from the sources and only cached, so they follow every import, new edition and change of role.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from rulebot.packs.layer_words import cue
from rulebot.packs.matching import (
    Statement,
    Statements,
    bare_passage,
    disagree,
    figures,
    headings,
    may_change_rules,
    spaced,
    terms,
)
from rulebot.text import plain, sentences
from rulebot.types import Link, Passage, localise

_QUOTED = re.compile(r"[\"“«]([^\"“”«»]+)[\"”»]|(?<!\w)['‘](.+?)['’](?!\w)")
_DOTTED = re.compile(r"(?<![\d.])\d+(?:\.\d+)+[a-z]?\b")
_RULE_NUMBER = re.compile(r"^\W*(\d+(?:\.\d+)*[a-z]?)\b")
# Cosines between sentences, chosen on tests/data/layers/tuning.
_RELATED, _ALIKE = 0.25, 0.45
_CLEAR = 1.3  # how many times likelier than the next the best must be
_LABEL = 30  # characters
_MOST = 3  # doubtful links from one sentence
_REMEMBERED = 1000  # more than a game has house rules, which are linked again whenever one is added
Scores = Mapping[Statement, float]


def links_among(passages: Sequence[Passage]) -> tuple[Link, ...]:
    by_id = {passage.id: passage for passage in passages}
    links = [_stated(each, by_id[each.replaces]) for each in passages if each.replaces in by_id]
    upper = [each for each in passages if may_change_rules(each) and not each.replaces]
    for layer in sorted({each.source.layer for each in upper}):
        below = Statements(each for each in passages if each.source.layer < layer and each.kind != "front")
        for each in (each for each in upper if each.source.layer == layer):
            links += _corrected(each, below) if each.source.role == "errata" else _overruled(each, below)
    return tuple(links)


def links_with(house_rules: Sequence[Passage], book: Sequence[Passage]) -> list[Link]:
    """What house rules add to the links among a book's passages. All of theirs are stated."""
    own = {each.id for each in house_rules}
    by_id = {each.id: each for each in (*book, *house_rules)}
    stating = (*(each for each in book if each.replaces in own), *house_rules)
    return [_stated(each, by_id[each.replaces]) for each in stating if each.replaces in by_id]


def cites_a_number(erratum: Passage, rules: Iterable[Passage]) -> bool:
    """Whether it names its rule by number, in a book that has numbers. Its other words are then no guide."""
    return bool(_DOTTED.search(localise(erratum.text, "")[:_LABEL])) and any(
        "." in (each.number or "") for each in rules
    )


def likest_sentences(text: str, rule: Passage) -> tuple[str, ...]:
    """The one sentence of a rule that a text is clearly about, or none."""
    return _likest_sentences(text, tuple(rule.text.items()))


@lru_cache(maxsize=_REMEMBERED)
def _likest_sentences(text: str, versions: tuple[tuple[str, str], ...]) -> tuple[str, ...]:
    scores = Statements([bare_passage(versions)]).like(text)
    best = _clear_best(scores)
    return (best.text,) if best and len(best.terms & terms(text)) > 1 else ()


def _stated(passage: Passage, rule: Passage) -> Link:
    only = passage.replaces_sentence
    return Link(passage.id, rule.id, (only,) if only else likest_sentences(localise(passage.text, ""), rule))


def _corrected(erratum: Passage, below: Statements) -> Iterator[Link]:
    """An erratum changes something for certain. Its number or heading says where, and its quotation which words."""
    text = localise(erratum.text, "")
    scores, old = below.like(text), _old_quotations(text)
    placed = _numbered(erratum, below) or _named(erratum, below)
    old = [words for words in old if not any(words.strip() in headings(each.passage) for each in placed)]
    quoting = [each for each in below.all if any(words in each.plain for words in old)]
    if changed := [each for each in quoting if each in placed]:
        yield from _links(erratum, changed, sure=True)
    elif changed := quoting if not placed or any(len(words.split()) > 3 for words in old) else []:
        is_unique = len({each.passage.id for each in changed}) == 1 and any(len(w.split()) > 1 for w in old)
        changed = sorted(changed, key=lambda each: -scores.get(each, 0))[:_MOST]
        yield from _links(erratum, changed, sure=is_unique)
    elif placed:
        rules = list(dict.fromkeys(each.passage.id for each in placed))
        best = _clear_best({each: score for each, score in scores.items() if each in placed})
        disputed = [each for each in placed if disagree(text, each.text)]
        is_plain = best and (disputed == [best] or (scores[best] >= _ALIKE and len(best.terms) > 3 and not disputed))
        changed = [best] if best and is_plain else placed
        if is_plain or len(placed) == 1 or (len(rules) == 1 and len(placed) < len(below.of[rules[0]])):
            yield from _links(erratum, changed, sure=True)
        else:
            yield from (Link(erratum.id, rule, sure=len(rules) == 1 and not old) for rule in rules[:_MOST])
            changed = []
    elif not cites_a_number(erratum, (each.passage for each in below.all)):
        disputed = [each for each, score in scores.items() if score >= _RELATED / 2 and disagree(text, each.text)]
        changed = disputed[:1] or [each for each, score in scores.items() if score >= _ALIKE][:1]
        yield from _links(erratum, changed, sure=False)
    yield from _links(erratum, _echoes(changed, text, below), sure=False)


def _overruled(passage: Passage, below: Statements) -> Iterator[Link]:
    """An expansion or a FAQ mostly adds. It changes a rule where it says that it does, or gives another figure."""
    text, asked = localise(passage.text, ""), localise(passage.question, "")
    placed = _numbered(passage, below) or _named(passage, below)
    for said in [text] if asked else [text[slice(*span)] for span in sentences(text)]:
        scores = below.like(f"{asked} {said}")
        scores = {each: score * (_CLEAR if each in placed else 1) for each, score in scores.items()}
        is_change, old = cue("changing").search(plain(said)), _old_figures(said)
        related = {each: score for each, score in scores.items() if score >= _RELATED}
        disputed = {
            each: score
            for each, score in related.items()
            if any(f" {figure} " in each.plain for figure in old) or disagree(said, each.text)
        }
        found = disputed or (related if is_change else {})
        if not found:
            continue
        best = max(found, key=found.__getitem__)
        sure = bool(disputed and (is_change or best in placed) and _clear_best(found))
        yield from _links(passage, [best], sure, () if asked else (said,))
        yield from _links(passage, _echoes([best], said, below), False, () if asked else (said,))


def _links(by: Passage, changed: Iterable[Statement], sure: bool, new: tuple[str, ...] = ()) -> Iterator[Link]:
    old: dict[str, list[str]] = {}
    for each in changed:
        old.setdefault(each.passage.id, []).append(each.text)
    return (Link(by.id, rule, tuple(texts), new, sure) for rule, texts in old.items())


def _echoes(changed: Sequence[Statement], said: str, below: Statements) -> list[Statement]:
    """Where the book gives a changed figure again, as in a summary or an example."""
    found = [
        other
        for each in changed
        for other, score in below.like(each.text).items()
        if other not in changed and score >= _RELATED and disagree(said, other.text)
        if figures(other.text) & (figures(each.text) - figures(_without_old(said)))
    ]
    return list(dict.fromkeys(found))[:_MOST]


def _numbered(passage: Passage, below: Statements) -> list[Statement]:
    """The rules whose numbers it gives. An expansion's own numbering is not the base game's."""
    own = (passage.number or "", *passage.section.values()) if passage.source.role == "errata" else ()
    said = " ".join((*own, *passage.question.values(), *passage.text.values()))
    wanted = set(_DOTTED.findall(said))
    wanted |= {n for word, n in re.findall(r"(\w+) (\d+)\b(?!\.\d)", said) if cue("rule").fullmatch(plain(word))}
    return [each for each in below.all if wanted & _numbers(each)] if wanted else []


def _numbers(statement: Statement) -> set[str]:
    passage = statement.passage
    lines = (line for text in passage.text.values() for line in text.split("\n") if statement.text in line)
    path = (heading for section in passage.section.values() for heading in section.split(" › "))
    labels = (passage.number or "", *path, *(line for line in lines if _DOTTED.match(line)))
    return {found[1] for label in labels if (found := _RULE_NUMBER.match(label))}


def _named(passage: Passage, below: Statements) -> list[Statement]:
    """The rules and cards whose heading it has, quotes, or opens with."""
    text = localise(passage.text, "")
    labels = re.split(r"[:(),.—–\"“”«»]| - ", re.split(r":(?!.{0,40}:)", text[:120])[0]) if ":" in text[:120] else []
    wanted = headings(passage) | {plain(label) for label in (*labels, *("".join(q) for q in _QUOTED.findall(text)))}
    wanted |= {name.partition(" ")[2] for name in wanted if cue("labelling").match(name)}
    if passage.source.role != "errata":
        wanted = {name for name in wanted if not cue("usual").fullmatch(name)}
    found = [own for own in below.of.values() if own and wanted & headings(own[0].passage)]
    listed = [
        each
        for each in below.all
        if (name := re.match(r"\W*([^:.]{3,40})[:.]", each.text)) and plain(name[1]) in wanted
    ]
    return [each for own in found for each in own] or [
        each for first in listed for each in below.of[first.passage.id] if _share_a_line(first, each)
    ]


def _share_a_line(one: Statement, other: Statement) -> bool:
    lines = (line for text in one.passage.text.values() for line in text.split("\n"))
    return any(one.text in line and other.text in line for line in lines)


def _old_quotations(text: str) -> list[str]:
    """Those that are not the new wording."""
    found, end = [], 0
    for quoted in _QUOTED.finditer(text):
        lead = plain(text[end : quoted.start()])
        is_new = cue("new_wording").search(lead) or (end and (not lead or cue("becomes").fullmatch(lead)))
        if plain(quoted[0]) and (not is_new or cue("instead").search(" ".join(lead.split()[-3:]))):
            found.append(spaced(quoted[0]))
        end = quoted.end()
    return found


def _old_figures(text: str) -> list[str]:
    return re.findall(rf"{cue('instead').pattern} (?:\w+ ){{0,2}}?(\d+)", spaced(text))


def _without_old(text: str) -> str:
    quoted, text = _old_quotations(text), spaced(text)
    for old in quoted:
        text = text.replace(old, " ")
    return re.sub(rf"{cue('instead').pattern} (?:\w+ ){{0,2}}?\d+", " ", text)


def _clear_best(scores: Scores) -> Statement | None:
    ranked = sorted(scores, key=lambda each: -scores[each])
    return ranked[0] if ranked and (len(ranked) == 1 or scores[ranked[0]] >= _CLEAR * scores[ranked[1]]) else None
