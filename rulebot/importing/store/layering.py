"""Giving the sources on the shelf their roles, and reporting what they change."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulebot.errors import InputError
from rulebot.importing.passages.identity import books_of, game_name
from rulebot.importing.report import ImportReport, SourceReport
from rulebot.importing.store.addition import Addition, Arrival
from rulebot.importing.store.roles import checked_role, role_of, title_of, with_role
from rulebot.messages import Message
from rulebot.packs.shelf import Shelf
from rulebot.packs.switching import find_source
from rulebot.packs.to_yaml import dump, source_fields
from rulebot.types import Game, Passage, Role, localise

_OWN_FORMATS = ("export", "yaml")  # these state their sources' roles
_NAMED = 10  # corrections


def with_roles(additions: Sequence[Addition], role: Role | None, game: Game | None) -> list[Addition]:
    books = [*(books_of(game) if game else ()), *(each.passages for one in additions for each in one.arrivals)]
    bundled = game.box.title.values() if game and game.box.bundled else ()

    def cast(arrival: Arrival) -> Arrival:
        if not arrival.passages or (role is None and arrival.format in _OWN_FORMATS):
            return arrival
        longer = (book for book in books if _length(book) > _length(arrival.passages))
        titles = [*bundled, *(game_name(book) or title_of(book) for book in longer)]
        told = role or role_of(arrival.source, arrival.passages, titles)
        source, passages = with_role(arrival.source, arrival.passages, told)
        return replace(arrival, source=source, passages=passages)

    return [replace(addition, arrivals=list(map(cast, addition.arrivals))) for addition in additions]


def _length(book: Sequence[Passage]) -> int:
    return sum(len(localise(passage.text, "")) for passage in book)


def set_role(shelf: Shelf, game_id: str, name: str, role: str) -> None:
    with shelf.changing(game_id) as changes:
        pack = shelf.open(game_id)
        source = find_source(pack.game, name)
        path = f"sources/{source.key}.yaml"
        if source.kind == "house" or any(file.bundled for file in pack.named(path)):
            raise InputError(Message("imports.fixed_role", source=source.key))
        passages = [each for each in pack.game.passages if each.source.key == source.key]
        if checked_role(role) != source.role and passages:
            changes[path] = dump(source_fields(*with_role(source, passages, checked_role(role))))


def with_links(report: ImportReport, game: Game) -> ImportReport:
    sources = tuple(_with_links(source, game) for source in report.sources)
    return replace(report, sources=sources, warnings=(*report.warnings, *_warnings(sources, game)))


def _with_links(report: SourceReport, game: Game) -> SourceReport:
    links = [link for link in game.links if game.by_id[link.by].source.key == report.key]
    sure = {link.rule for link in links if link.sure}
    role = find_source(game, report.key).role
    return replace(report, role=role, changes=len(sure), doubtful=len({link.rule for link in links} - sure))


def _warnings(reports: Sequence[SourceReport], game: Game) -> Iterator[Message]:
    linked = {link.by for link in game.links}
    for report in (each for each in reports if each.role == "errata"):
        own = (each for each in game.passages if each.source.key == report.key and each.kind not in ("about", "front"))
        texts = (textwrap.shorten(localise(p.text, ""), 70, placeholder="…") for p in own if p.id not in linked)
        loose = [Message("reading.example", text=text) for text in texts]
        if (more := len(loose) - _NAMED) > 0:
            yield Message("imports.many_loose_corrections", name=report.name, corrections=loose[:_NAMED], more=more)
        elif loose:
            yield Message("imports.loose_corrections", name=report.name, corrections=loose)
