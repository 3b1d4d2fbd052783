"""Which of a game's sources are in play tonight."""

from collections.abc import Mapping

from rulebot.errors import InputError
from rulebot.messages import Message
from rulebot.packs.folder import SWITCHES
from rulebot.packs.from_yaml import read_switches
from rulebot.packs.pack import Pack
from rulebot.packs.shelf import Shelf, spelled
from rulebot.packs.to_yaml import dump
from rulebot.text import one_line
from rulebot.types import Game, Source


def find_source(game: Game, name: str) -> Source:
    """By its key, its name, or its expansion's."""
    found = [source for source in game.sources if source.key == name] or [
        source
        for source in game.sources
        if spelled(name) in map(spelled, (source.key, *source.name.values(), *source.expansion))
    ]
    if len(found) != 1:
        keys = [source.key for source in found or game.sources]
        code = "game.several_sources" if found else "game.no_source"
        raise InputError(Message(code, game=game.id, name=one_line(name)[:60], keys=keys))
    return found[0]


def switch(shelf: Shelf, game_id: str, wanted: Mapping[str, bool]) -> None:
    with shelf.changing(game_id) as changes:
        pack = shelf.open(game_id)
        chosen = {find_source(pack.game, name).key: on for name, on in wanted.items()}
        if not any(chosen.get(source.key, source.key not in pack.game.off) for source in pack.game.sources):
            raise InputError(Message("game.last_source", game=game_id))
        changes[SWITCHES] = dump({"sources": _stored(pack) | chosen})


def forgetting(pack: Pack, key: str) -> dict[str, bytes | None]:
    """The change that lets a later source with this key start afresh."""
    kept = {name: on for name, on in _stored(pack).items() if name != key}
    return {SWITCHES: dump({"sources": kept}) if kept else None} if pack.switches else {}


def _stored(pack: Pack) -> dict[str, bool]:
    return read_switches(pack.switches.parse() if pack.switches else None)
