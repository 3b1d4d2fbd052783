"""From YAML nodes to a game's parts. `docs/pack-format.md` describes the format."""

import re
from collections.abc import Collection
from typing import get_args

from rulebot.messages import Message
from rulebot.packs.nodes import Node
from rulebot.packs.scoring_yaml import read_scoring, read_term
from rulebot.types import (
    LANGUAGES,
    MAX_PASSAGE,
    MAX_QUESTION,
    Box,
    Lesson,
    Localised,
    Passage,
    PassageKind,
    Role,
    Source,
    SourceKind,
    Term,
    Topic,
)

FORMAT = 1
# Adds ties to sentences, cards, sources' roles, the guide, score sheets, backgrounds and references by language.
NEWEST_FORMAT = 2
NAME = re.compile(r"[a-z0-9][a-z0-9._-]{0,99}")
_PASSAGE_KINDS: tuple[PassageKind, ...] = get_args(PassageKind)
_SOURCE_KINDS: tuple[SourceKind, ...] = get_args(SourceKind)
ROLES: tuple[Role, ...] = get_args(Role)
_OPTIONAL = (
    *("kind", "section", "number", "page", "title", "question", "verdict"),
    *("note", "background", "evidence", "cites", "players", "see", "replaces", "replaces_sentence", "names"),
)


def file_fields(root: Node, required: Collection[str], optional: Collection[str] = ()) -> dict[str, Node]:
    """The top-level fields of a stored file, once its format version has been checked."""
    version = root.entries().get("format")
    if version is None:
        root.fail(Message("format.no_version", version=FORMAT))
    if not FORMAT <= version.number() <= NEWEST_FORMAT:
        version.fail(Message("format.newer_version", newest=NEWEST_FORMAT, version=version.number()))
    return root.fields(("format", *required), optional)


def read_box(root: Node, game: str, bundled: bool = False) -> Box:
    """A `game.yaml`."""
    optional = ("aliases", "players", "setup", "sheet", "tiebreak", "guide", "topics", "solo_words")
    fields = file_fields(root, ("title",), optional)
    sheet, chain = read_scoring(fields, lambda node: _ids(node, game))
    return Box(
        id=game,
        title=_localised(fields["title"]),
        aliases=_texts(fields.get("aliases")),
        players=_numbers(fields.get("players")),
        setup=_ids(fields.get("setup"), game),
        tiebreak=chain,
        sheet=sheet,
        bundled=bundled,
        guide=_ids(fields.get("guide"), game),
        topics=tuple(_topic(node, game) for node in fields["topics"].items()) if "topics" in fields else (),
        solo_words=_texts(fields.get("solo_words")),
    )


def read_source(root: Node, game: str, key: str) -> tuple[Source, list[Passage]]:
    """A file under `sources/`."""
    fields = file_fields(root, ("source", "passages"), ("references",))
    optional = ("language", "digest", "original", "role", "expansion", "multilingual")
    about = fields["source"].fields(("kind", "name"), optional)
    role = about["role"].choice(ROLES) if "role" in about else "expansion" if "expansion" in about else "rules"
    name = _localised(about["name"])
    references = fields["references"].entries() if "references" in fields else {}
    source = Source(
        key=key,
        kind=about["kind"].choice(_SOURCE_KINDS),
        name=name,
        digest=about["digest"].text() if "digest" in about else None,
        original=_name(about["original"]) if "original" in about else None,
        references={name: _localised(node) for name, node in references.items()},
        expansion=_texts(about.get("expansion")) or (tuple(name.values()) if role == "expansion" else ()),
        role=role,
        multilingual="multilingual" in about and about["multilingual"].yes(),
    )
    language = about["language"].choice(LANGUAGES) if "language" in about else ""
    passages: dict[str, Passage] = {}
    for node in fields["passages"].items():
        passage = _passage(node, game, source, language)
        if passages.setdefault(passage.id, passage) is not passage:
            node.fail(Message("format.id_twice", id=passage.id))
    return source, list(passages.values())


def read_switches(root: Node | None) -> dict[str, bool]:
    """A `switches.yaml`: whether each source that the table has switched is in play."""
    return (
        {key: node.yes() for key, node in file_fields(root, ("sources",))["sources"].entries().items()} if root else {}
    )


def switched_off(sources: Collection[Source], root: Node | None) -> frozenset[str]:
    """Whoever imports an expansion owns it. One that comes with rulebot starts switched off."""
    chosen = read_switches(root)
    return frozenset(s.key for s in sources if not chosen.get(s.key, s.kind == "imported" or not s.expansion))


def read_glossary(root: Node) -> list[Term]:
    """A `glossary.yaml`."""
    return [read_term(node.fields((), LANGUAGES)) for node in file_fields(root, ("terms",))["terms"].items()]


def read_lessons(root: Node, game: str, teacher: str) -> list[Lesson]:
    """A `questions.yaml`, or a file under `lessons/`."""
    fields = file_fields(root, (), ("asks", "wrong", "gaps"))
    lessons = []
    for group in ("asks", "wrong"):
        for name, questions in fields[group].entries().items() if group in fields else ():
            passage = _id(Node(name, questions.file, questions.line), game)
            lessons += [
                Lesson(_question(node), passage, teacher, group == "wrong", sentences)
                for item in questions.items()
                for sentences, node in tied(item)
            ]
    if "gaps" in fields:
        lessons += [Lesson(_question(node), None, teacher) for node in fields["gaps"].items()]
    return lessons


def tied(item: Node) -> list[tuple[tuple[str, ...], Node]]:
    """A bare question, or several under the sentences that answer them."""
    if not isinstance(item.value, dict) or "sentence" not in item.value:
        return [((), item)]
    fields = item.fields(("sentence", "questions"))
    sentences = fields["sentence"].texts()
    return [(sentences, node) for node in fields["questions"].items()]


def _passage(node: Node, game: str, source: Source, language: str) -> Passage:
    fields = node.fields(("id", "text"), _OPTIONAL)
    text = _localised(fields["text"], language)
    if (longest := max(map(len, text.values()))) > MAX_PASSAGE:
        fields["text"].fail(Message("format.passage_too_long", length=longest, limit=MAX_PASSAGE))
    if "verdict" in fields and "question" not in fields:
        fields["verdict"].fail(Message("format.verdict_without_question"))
    if "replaces_sentence" in fields and "replaces" not in fields:
        fields["replaces_sentence"].fail(Message("format.sentence_without_passage"))
    if source.kind == "community" and not ("evidence" in fields and "cites" in fields):
        node.fail(Message("format.no_evidence"))
    cites = fields["cites"].texts() if "cites" in fields else ()
    for cited in cites:
        if cited not in source.references:
            fields["cites"].fail(Message("format.unknown_reference", name=cited))
    return Passage(
        id=_id(fields["id"], game),
        source=source,
        text=text,
        title=_localised(fields.get("title"), language),
        kind=fields["kind"].choice(_PASSAGE_KINDS) if "kind" in fields else "rule",
        section=_localised(fields.get("section"), language),
        number=fields["number"].text() if "number" in fields else None,
        page=fields["page"].number() if "page" in fields else None,
        question=_localised(fields.get("question"), language),
        verdict=fields["verdict"].yes() if "verdict" in fields else None,
        note=_localised(fields.get("note"), language),
        background=_localised(fields.get("background"), language),
        evidence=fields["evidence"].choice(("corroborated", "single-source")) if "evidence" in fields else None,
        cites=cites,
        players=_numbers(fields.get("players")),
        see=_ids(fields.get("see"), game),
        replaces=_id(fields["replaces"], game) if "replaces" in fields else None,
        names=_texts(fields.get("names")),
        replaces_sentence=fields["replaces_sentence"].text() if "replaces_sentence" in fields else None,
    )


def _topic(node: Node, game: str) -> Topic:
    fields = node.fields(("title", "names", "passages"))
    return Topic(_localised(fields["title"]), fields["names"].texts(), _ids(fields["passages"], game))


def _texts(node: Node | None) -> tuple[str, ...]:
    return node.texts() if node else ()


def _localised(node: Node | None, language: str = "") -> Localised:
    if node is None:
        return {}
    if isinstance(node.value, dict) and (by_language := node.fields((), LANGUAGES)):
        return {lang: text.text() for lang, text in by_language.items()}
    return {language: node.text()}


def _question(node: Node) -> str:
    question = node.text()
    if len(question) > MAX_QUESTION:
        node.fail(Message("format.question_too_long", limit=MAX_QUESTION))
    return question


def _name(node: Node, prefix: str = "") -> str:
    name = node.text().removeprefix(prefix)
    if not NAME.fullmatch(name):
        node.fail(Message("format.bad_name", name=name[:40]))
    return name


def _id(node: Node, game: str) -> str:
    return f"{game}/{_name(node, f'{game}/')}"


def _ids(node: Node | None, game: str) -> tuple[str, ...]:
    return tuple(_id(item, game) for item in node.items()) if node else ()


def _numbers(node: Node | None) -> tuple[int, ...]:
    return tuple(item.number() for item in node.items()) if node else ()
