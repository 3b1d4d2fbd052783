"""What stands where sources disagree: the order of passages, the sentences that are out of date, and the ruling."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rulebot.packs.matching import bare_passage
from rulebot.packs.sentences import MAX_RULING, Line, Span, rule_sentences, tied_spans
from rulebot.text import sentences
from rulebot.types import Game, Link, Passage, localise


def in_layers(game: Game, passages: Iterable[Passage]) -> list[Passage]:
    """The passages, with whatever changes a rule directly above that rule, whichever of the two was given."""
    ordered: dict[str, Passage] = {}

    def place(passage: Passage, under_way: frozenset[str]) -> None:
        for link in game.changes.get(passage.id, ()):
            if link.by not in ordered and link.by not in under_way:
                place(game.by_id[link.by], under_way | {passage.id})
        ordered.setdefault(passage.id, passage)

    for passage in passages:
        rules = [game.by_id[link.rule] for link in links_from(game, passage)]
        for each in (*_ahead_of(game, passage), passage, *rules):
            place(each, frozenset())
    return list(ordered.values())


def _ahead_of(game: Game, passage: Passage) -> list[Passage]:
    """What replaces the same words of the same rule, and comes first."""
    if passage.source.kind != "house":
        return list(filter(None, [game.replacements.get(passage.replaces or "")]))
    return [each for each in _newer(game, passage) if passage.replaces_whole or _covers(game, [each], passage)]


def superseded_by(game: Game, passage: Passage) -> Passage | None:
    """The newer house rule that makes this one inactive, since it replaces all that this one does.

    One that replaces a whole rule outlasts newer ones for single sentences, until every sentence has one.
    """
    newer = _newer(game, passage)
    if found := next((each for each in newer if _covers(game, [each], passage)), None):
        return superseded_by(game, found) or found
    return newer[0] if passage.replaces_whole and newer and _covers(game, newer, passage) else None


def out_of_force(game: Game) -> set[str]:
    """The ids of the house rules that are superseded."""
    return {each.id for each in game.passages if each.replaces and superseded_by(game, each)}


def _newer(game: Game, passage: Passage) -> list[Passage]:
    """The house rules that have since replaced the rule that this house rule does, or part of it. The newest first."""
    if passage.source.kind != "house" or not passage.replaces:
        return []
    changing = [link.by for link in game.changes.get(passage.replaces, ())]
    if passage.replaces not in game.by_id:  # its book is gone, and with it the links
        changing = [each.id for each in reversed(game.passages) if each.replaces == passage.replaces]
    return [game.by_id[name] for name in changing[: changing.index(passage.id)]] if passage.id in changing else []


def _covers(game: Game, newer: Sequence[Passage], older: Passage) -> bool:
    """Two may quote one sentence in different languages."""
    if any(each.replaces_whole or each.replaces_sentence == older.replaces_sentence for each in newer):
        return True
    if not (rule := game.by_id.get(older.replaces or "")):
        return False
    for lang, text in rule.text.items():
        own = _spans(rule, (older.replaces_sentence,), lang) if older.replaces_sentence else sentences(text)
        if own and {span for each in newer for span in _spans(rule, (each.replaces_sentence or "",), lang)} >= {*own}:
            return True
    return False


def is_untouched(game: Game, passage: Passage, spans: Sequence[Span], lang: str) -> bool:
    """Whether these are sentences of a rule that is changed only elsewhere. A short rule is about one thing."""
    changing = [game.by_id[link.by] for link in game.changes.get(passage.id, ())]
    is_long = len(sentences(localise(passage.text, lang))) > 2 or all(each.replaces_sentence for each in changing)
    if not (spans and is_long) or any(each.replaces_whole for each in changing):
        return False
    return not any(touching(game, Line(passage.id, span), lang) for span in spans)


def links_from(game: Game, passage: Passage) -> list[Link]:
    return game.links_by.get(passage.id, [])


def outdated(game: Game, link: Link, lang: str) -> list[Span]:
    """The sentences that a link changes. Empty where that is not known."""
    return _spans(game.by_id[link.rule], link.old, lang)


def correcting(game: Game, link: Link, lang: str) -> list[Span]:
    """The sentences that state a link's change."""
    by = game.by_id[link.by]
    return _spans(by, link.new, lang) or rule_sentences(by, lang)


def new_wording(game: Game, link: Link, lang: str) -> str:
    text = localise(game.by_id[link.by].text, lang)
    return " ".join(text[slice(*span)] for span in correcting(game, link, lang))


def to_mark(game: Game, passage: Passage, lang: str, likeliest: Sequence[Span]) -> list[Span]:
    """A player reads only what is marked, so never a changed sentence, nor half of a correction."""
    if passage.source.role == "errata":
        likeliest = sentences(localise(passage.text, lang)) if likeliest else []
    return [span for span in likeliest if not touching(game, Line(passage.id, span), lang)]


def standing(game: Game, ruling: Sequence[Line], lang: str) -> list[Line]:
    """A ruling with each changed sentence given way to what changes it. Empty where that leaves any doubt."""
    lines: list[Line] = []
    for line in ruling:
        if not (found := _standing(game, line, lang, frozenset())):
            return []
        lines += found
    lines = list(dict.fromkeys(lines))
    is_house = all(game.by_id[line.passage].source.kind == "house" for line in lines)
    return lines[:MAX_RULING] if is_house or len(lines) <= MAX_RULING else []


def _standing(game: Game, line: Line, lang: str, seen: frozenset[str]) -> list[Line]:
    passage, links = game.by_id[line.passage], game.changes.get(line.passage, [])
    if passage.id in seen:  # rules that replace each other
        return []
    if instead := _given_way(game, passage, lang):
        return _all_standing(game, instead, lang, seen | {passage.id})
    if changing := touching(game, line, lang):
        link, by = changing[0], game.by_id[changing[0].by]
        if not (link.sure and (by.replaces_whole or outdated(game, link, lang))):
            return []
        if superseded_by(game, by):  # by one that speaks of another sentence, or that one would have come first
            return []
        return _all_standing(game, [Line(by.id, at) for at in correcting(game, link, lang)], lang, seen | {passage.id})
    if any(not link.sure or game.by_id[link.by].replaces_whole for link in links):  # it may be this sentence after all
        return []
    own = [link for link in links_from(game, passage) if _overlaps(line.span, correcting(game, link, lang))]
    if own and not any(link.sure for link in own):
        return []
    if any(_is_outranked(game, link, lang) for link in own):
        return []
    whole = sentences(localise(passage.text, lang)) if passage.source.role == "errata" else [line.span]
    return [Line(passage.id, span) for span in whole]


def _all_standing(game: Game, lines: Iterable[Line], lang: str, seen: frozenset[str]) -> list[Line]:
    found = [_standing(game, line, lang, seen) for line in lines]
    return [each for own in found for each in own] if all(found) else []


def _given_way(game: Game, passage: Passage, lang: str) -> list[Line]:
    """Where a newer replacement has taken this one's place, the sentences to go by instead."""
    if passage.replaces_whole and (newest := game.replacements[passage.replaces or ""]) is not passage:
        return [Line(newest.id, span) for span in rule_sentences(newest, lang)]
    for link in links_from(game, passage) if _newer(game, passage) else ():
        changed = [Line(link.rule, span) for span in outdated(game, link, lang)]
        if superseded_by(game, passage):
            every = sentences(localise(game.by_id[link.rule].text, lang))
            return changed or [Line(link.rule, span) for span in every]
        # One sentence that is plainly about one of the rule's says nothing else, though it replaces the whole.
        if len(rule_sentences(passage, lang)) == 1 and _is_outranked(game, link, lang):
            return changed
    return []


def _is_outranked(game: Game, link: Link, lang: str) -> bool:
    """Whether another source changes the same sentence, and comes first."""
    for span in outdated(game, link, lang) or sentences(localise(game.by_id[link.rule].text, lang)):
        if touching(game, Line(link.rule, span), lang)[0].by != link.by:
            return True
    return False


def touching(game: Game, line: Line, lang: str) -> list[Link]:
    """The links that change a sentence, or may."""
    links = game.changes.get(line.passage, ())
    return [link for link in links if not (old := outdated(game, link, lang)) or _overlaps(line.span, old)]


def _spans(passage: Passage, quoted: tuple[str, ...], lang: str) -> list[Span]:
    if not quoted:
        return []
    return sorted(
        _found(tuple(passage.text.items()), quoted)[lang if lang in passage.text else next(iter(passage.text))]
    )


@lru_cache(maxsize=1000)
def _found(versions: tuple[tuple[str, str], ...], quoted: tuple[str, ...]) -> dict[str, list[Span]]:
    """Remembered, since many house rules on one rule are each compared with the rest."""
    return tied_spans(bare_passage(versions), quoted)


def _overlaps(span: Span, others: Iterable[Span]) -> bool:
    return any(span[0] < end and start < span[1] for start, end in others)
