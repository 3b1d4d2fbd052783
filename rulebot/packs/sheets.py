"""A game's scoring as the host edits it: the `sheet` and `tiebreak` of its `game.yaml`, as plain data."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulebot.errors import InputError, PackError
from rulebot.messages import Message
from rulebot.packs.folder import BOX
from rulebot.packs.from_yaml import read_box
from rulebot.packs.nodes import parse
from rulebot.packs.shelf import Shelf
from rulebot.packs.to_yaml import box_fields, dump

_PARTS = ("sheet", "tiebreak")


def declared(shelf: Shelf, game: str) -> dict[str, Any]:
    fields = box_fields(shelf.box(game))
    plain: dict[str, Any] = json.loads(json.dumps({part: fields.get(part) for part in _PARTS}))
    return plain


def declare(shelf: Shelf, game: str, scoring: Mapping[str, Any]) -> None:
    """It goes through the reader of `game.yaml`, so that nothing is stored that would not open."""
    if shelf.is_bundled(game):
        raise InputError(Message("game.own_sheet", game=game))
    if unknown := set(scoring) - set(_PARTS):
        raise InputError(Message("game.unknown_scoring_part", part=str(unknown.pop())[:40]))
    try:
        new = read_box(parse(dump({"title": game, **scoring}), BOX), game)
    except PackError as error:
        raise InputError(Message("game.sheet_mistake", problem=error.values["problem"])) from None
    with shelf.changing(game) as changes:
        changes[BOX] = dump(box_fields(replace(shelf.box(game), sheet=new.sheet, tiebreak=new.tiebreak)))
