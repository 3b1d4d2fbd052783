"""From a game's parts to YAML that is pleasant to edit. The inverse of `from_yaml`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import yaml

from rulebot.packs.from_yaml import FORMAT, NEWEST_FORMAT
from rulebot.packs.scoring_yaml import is_newer, scoring_fields
from rulebot.types import Box, Lesson, Localised, Passage, Source, Term

_WIDTH = 110


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    """Writes long text as a block, tuples on one line, and never an alias."""

    def ignore_aliases(self, data: object) -> bool:
        return True


def _represent_text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    style = "|" if "\n" in text else ">" if len(text) > _WIDTH else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=style)


_Dumper.add_representer(str, _represent_text)
_Dumper.add_representer(tuple, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True))


def dump(fields: Mapping[str, Any]) -> bytes:
    """A stored file: its format version, then the fields."""
    text: str = yaml.dump(
        {"format": FORMAT, **fields}, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_WIDTH
    )
    return text.encode("utf-8")


def box_fields(box: Box) -> dict[str, Any]:
    """The fields of a `game.yaml`."""
    topics = [
        {"title": _short(each.title), "names": each.names, "passages": _names(each.passages)} for each in box.topics
    ]
    return _filled(
        format=_format(box.guide, topics, box.solo_words, is_newer(box)),
        title=_short(box.title),
        aliases=box.aliases,
        players=box.players,
        setup=_names(box.setup),
        **scoring_fields(box),
        solo_words=box.solo_words,
        guide=_names(box.guide),
        topics=topics,
    )


def source_fields(source: Source, passages: Sequence[Passage]) -> dict[str, Any]:
    """The fields of a file under `sources/`. A source in one language says so once, and its texts stand bare."""
    languages = {lang for passage in passages for lang in passage.text}
    language = languages.pop() if len(languages) == 1 else ""
    about = _filled(
        kind=source.kind,
        name=_short(source.name),
        language=language,
        digest=source.digest,
        original=source.original,
        role=source.role if source.role != ("expansion" if source.expansion else "rules") else None,
        expansion=source.expansion,
        multilingual=source.multilingual or None,
    )
    newer = (each.names or each.kind == "card" or each.replaces_sentence or each.background for each in passages)
    references = {key: _short(words) for key, words in source.references.items()}
    by_language = any(isinstance(words, dict) for words in references.values())
    return {
        **_filled(
            format=_format(source.expansion, source.multilingual, source.role != "rules", by_language, *newer),
            source=about,
            references=references,
        ),
        "passages": [_passage(passage, language) for passage in passages],
    }


def glossary_fields(terms: Iterable[Term]) -> dict[str, Any]:
    """The fields of a `glossary.yaml`."""
    return {"terms": [dict(term) for term in terms]}


def lesson_fields(lessons: Iterable[Lesson]) -> dict[str, Any]:
    """The fields of a file under `lessons/`."""
    asks: dict[str, list[Any]] = {}
    wrong: dict[str, list[Any]] = {}
    tied: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    gaps = []
    for lesson in lessons:
        if lesson.passage is None:
            gaps.append(lesson.question)
            continue
        listed = (wrong if lesson.wrong else asks).setdefault(_name(lesson.passage), [])
        if lesson.sentences and not lesson.wrong:
            if not (questions := tied.setdefault((lesson.passage, lesson.sentences), [])):
                listed.append({"sentence": list(lesson.sentences), "questions": questions})
            listed = questions
        listed.append(lesson.question)
    return _filled(format=_format(tied), asks=asks, wrong=wrong, gaps=gaps)


def _passage(passage: Passage, language: str) -> dict[str, Any]:
    return _filled(
        id=_name(passage.id),
        kind=passage.kind if passage.kind != "rule" else None,
        section=_short(passage.section, language),
        number=passage.number,
        page=passage.page,
        title=_short(passage.title, language),
        names=passage.names,
        question=_short(passage.question, language),
        verdict=passage.verdict,
        text=_short(passage.text, language),
        note=_short(passage.note, language),
        background=_short(passage.background, language),
        evidence=passage.evidence,
        cites=passage.cites,
        players=passage.players,
        see=_names(passage.see),
        replaces=passage.replaces and _name(passage.replaces),
        replaces_sentence=passage.replaces_sentence,
    )


def _format(*newer_fields: object) -> int:
    """Only a file that needs the later format takes it, so that a friend's older rulebot opens the rest."""
    return NEWEST_FORMAT if any(newer_fields) else FORMAT


def _short(words: Localised, language: str = "") -> str | dict[str, str]:
    return next(iter(words.values())) if set(words) in ({language}, {""}) else dict(words)


def _name(passage_id: str) -> str:
    return passage_id.partition("/")[2]


def _names(ids: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(_name, ids))


def _filled(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value or value is False}
