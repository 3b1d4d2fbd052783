"""Every mistake in a pack, each with its file and line.

Opening a game forgives an id that points nowhere, since a new edition may have dropped its passage. This does not.
"""

from collections.abc import Iterator
from pathlib import Path

from rulebot.errors import InputError, PackError
from rulebot.messages import Message
from rulebot.packs import folder
from rulebot.packs.comments import cut_texts
from rulebot.packs.from_yaml import read_box, read_glossary, read_lessons, read_source, tied
from rulebot.packs.nodes import Node
from rulebot.packs.pack import Pack, PackFile
from rulebot.packs.sentences import tied_spans
from rulebot.packs.setup import OWN, read_corrections
from rulebot.text import plain, slug
from rulebot.types import Game


def pack_at(place: Path) -> Pack:
    """The pack in any folder, on the shelf or not."""
    files = tuple(PackFile(place, name, data, False) for name, data in folder.read_files(place).items())
    if not files:
        raise InputError(Message("format.no_pack", place=place, file=folder.BOX))
    return Pack(slug(place.resolve().name), files)


def mistakes(pack: Pack) -> list[Message]:
    """The first mistake in each file that cannot be read; where all can, every reference that is wrong."""
    if found := [problem for file in pack.files if (problem := _unreadable(file, pack.id))]:
        return found
    try:
        known = set(pack.game.by_id)
    except PackError as error:
        return [error.message]
    for file in pack.files:
        root = file.parse()
        found += [cut.message for cut in cut_texts(file.data, root.file) if cut.sure]
        found += [
            node.mistake(Message("format.no_passage", passage=node.text()))
            for node in _references(file.name, root.entries())
            if f"{pack.id}/{node.text().removeprefix(f'{pack.id}/')}" not in known
        ]
        if file.name == folder.QUESTIONS:
            found += [*_contradictions(root.entries()), *_loose_ties(root.entries(), pack.game)]
    return found


def warnings(pack: Pack) -> list[Message]:
    """What may be a mistake, and may be meant."""
    cuts = (cut for file in pack.files for cut in cut_texts(file.data, str(file.folder / file.name)))
    return [cut.message for cut in cuts if not cut.sure]


def _unreadable(file: PackFile, game: str) -> Message | None:
    try:
        root = file.parse()
        if file.name == folder.BOX:
            read_box(root, game)
        elif file.name == folder.GLOSSARY:
            read_glossary(root)
        elif file.name == folder.SETUP:
            read_corrections(root)
        elif file.name.startswith("sources/"):
            read_source(root, game, file.stem)
        else:
            read_lessons(root, game, file.stem)
    except PackError as error:
        return error.message
    return None


def _references(name: str, fields: dict[str, Node]) -> Iterator[Node]:
    if name == folder.BOX:
        yield from (*_listed(fields, "setup"), *_listed(fields, "guide"))
        for topic in _listed(fields, "topics"):
            yield from _listed(topic.entries(), "passages")
        for category in _listed(fields["sheet"].entries(), "categories") if "sheet" in fields else ():
            yield from _listed(category.entries(), "passages")
        if "tiebreak" in fields:
            yield from _listed(fields["tiebreak"].entries(), "passages")
    elif name == folder.QUESTIONS and "asks" in fields:
        yield from (Node(key, node.file, node.line) for key, node in fields["asks"].entries().items())
    elif name == folder.SETUP:
        keys = (key for correction in _listed(fields, "corrections") for key in _listed(correction.entries(), "steps"))
        yield from (Node(of, key.file, key.line) for key in keys if (of := key.text().partition("@")[0]) != OWN)
    elif name.startswith("sources/"):
        for passage in _listed(fields, "passages"):
            yield from _listed(passage.entries(), "see")
            yield from _listed(passage.entries(), "replaces")


def _contradictions(fields: dict[str, Node]) -> Iterator[Message]:
    asks = fields["asks"].entries().values() if "asks" in fields else ()
    answered = {plain(node.text()): node.line for group in asks for item in group.items() for _, node in tied(item)}
    for gap in _listed(fields, "gaps"):
        if line := answered.get(plain(gap.text())):
            yield gap.mistake(Message("format.gap_is_asked", line=line))


def _loose_ties(fields: dict[str, Node], game: Game) -> Iterator[Message]:
    for name, group in fields["asks"].entries().items() if "asks" in fields else ():
        passage = game.by_id.get(f"{game.id}/{name.rpartition('/')[2]}")
        for item in group.items() if passage else ():
            for sentences, _ in tied(item)[:1]:
                if passage and sentences and not any(tied_spans(passage, sentences).values()):
                    yield item.mistake(Message("format.lost_sentence", passage=name))


def _listed(fields: dict[str, Node], name: str) -> list[Node]:
    return fields[name].items() if name in fields else []
