"""A passage as the asker sees it: in one language, with its source and its warnings."""

import re
import textwrap
from collections.abc import Mapping, Sequence

from rulebot.answer import Citation, Quote
from rulebot.messages import say
from rulebot.packs import layers
from rulebot.text import fold, in_any_language, sentences
from rulebot.types import Game, Link, Passage, Source, localise

_OPENING_WORD = re.compile(r"(\w+)[.,!]")


def quote(
    game: Game,
    passage: Passage,
    lang: str,
    marked: Sequence[tuple[int, int]] = (),
    scores: Mapping[str, float] | None = None,
) -> Quote:
    """`marked` are the sentences to highlight, the one that matters most first."""
    text = localise(passage.text, lang)
    source = passage.source
    notes = [caveat(passage, lang)]
    if source.kind == "imported" and not passage.question and _opens_with_yes_or_no(text):
        notes.append(say(lang, "answer.lost_question"))
    house_rule = game.replacements.get(passage.id)
    links = [link for link in game.changes.get(passage.id, ()) if not game.by_id[link.by].replaces_whole]
    links = [link for link in links if not layers.superseded_by(game, game.by_id[link.by])]
    notes += [change_note(game, link, lang) for link in links]
    own = layers.links_from(game, passage)
    if own and not any(link.sure for link in own):
        notes.append(say(lang, "answer.doubtful_link"))
    caution, background = _joined(notes), localise(passage.background, lang)
    marked = layers.to_mark(game, passage, lang, marked)
    return Quote(
        id=passage.id,
        title=localise(passage.title or passage.question, lang) or textwrap.shorten(text, 60, placeholder="…"),
        text=text,
        source=Citation(
            kind=source.kind,
            name=label(game, source, lang),
            section=localise(passage.section, lang) or None,
            page=passage.page,
            number=passage.number,
            evidence=passage.evidence,
            cites=passage.cites,
            references=tuple(localise(source.references[key], lang) for key in passage.cites),
            has_page_image=bool(source.original and passage.page),
            role=source.role,
        ),
        note=_joined([background, caution]) or None,
        caution=caution or None,
        background=background or None,
        kind=passage.kind,
        question=localise(passage.question, lang) or None,
        verdict=None if passage.verdict is None else say(lang, "answer.yes" if passage.verdict else "answer.no"),
        highlight=marked[0] if marked else None,
        highlights=tuple(sorted(marked)),
        replaces=passage.replaces,
        replaced_by=house_rule.id if house_rule else None,
        superseded_by=newer.id if (newer := layers.superseded_by(game, passage)) else None,
        scores=scores or {},
        expansion=source.expansion[0] if source.expansion else None,
        solo=passage.is_solo,
        sentences=tuple(sentences(text)),
        replaces_sentence=passage.replaces_sentence,
        changes=tuple(dict.fromkeys(link.rule for link in own if not passage.replaces_whole)),
        changed_by=tuple(dict.fromkeys(link.by for link in links)),
        outdated=tuple(sorted({at for link in links if link.sure for at in layers.outdated(game, link, lang)})),
    )


def label(game: Game, source: Source, lang: str) -> str:
    """A source's name. Where several share one, each adds its expansion or its first heading, or else a number."""
    name = localise(source.name, lang)
    namesakes = [each for each in game.sources if localise(each.name, lang).casefold() == name.casefold()]
    if len(namesakes) < 2:
        return name
    openings = {each.key: next(iter(each.expansion), "") or game.openings.get(each.key, "") for each in namesakes}
    are_distinct = len({*openings.values(), ""}) > len(openings)
    return f"{name} ({openings[source.key] if are_distinct else list(openings).index(source.key) + 1})"


def caveat(passage: Passage, lang: str) -> str:
    """A passage's note, with a warning where it rests on one source. Empty where there is none."""
    warning = say(lang, "answer.single_source") if passage.evidence == "single-source" else ""
    return _joined([localise(passage.note, lang), warning])


def _joined(notes: Sequence[str]) -> str:
    return " ".join(filter(None, notes))


def change_note(game: Game, link: Link, lang: str) -> str:
    """What changes a rule, in its own words."""
    by = game.by_id[link.by]
    text = layers.new_wording(game, link, lang)
    if by.source.kind == "house":
        return say(lang, "answer.changed_by_house", text=text)
    return say(
        lang, "answer.changed" if link.sure else "answer.maybe_changed", source=by.source.called(lang), text=text
    )


def _opens_with_yes_or_no(text: str) -> bool:
    opening = _OPENING_WORD.match(text)
    return opening is not None and fold(opening[1]) in in_any_language("yes_no")
