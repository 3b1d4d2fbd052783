"""A game's setup as its pack has it: the passages that make the list, and the table's corrections in `setup.yaml`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from rulebot.messages import Message
from rulebot.packs.folder import SETUP
from rulebot.packs.from_yaml import NAME, NEWEST_FORMAT, file_fields
from rulebot.packs.nodes import Node
from rulebot.packs.pack import Pack
from rulebot.packs.to_yaml import dump
from rulebot.types import MAX_PASSAGE, Game, Passage

ACTIONS = ("add", "drop", "reword", "restore", "order", "reset")
OWN = "own"  # stands for the passage, in the key of a step that the table wrote
# A step's key: its passage's name, then a digest of its words where it is only a part of that passage.
_KEY = re.compile(rf"{NAME.pattern}(?:@[0-9a-f]{{6}})?")


@dataclass(frozen=True)
class Correction:
    """One change to the checklist. They apply in order, so that they outlast a new edition or an expansion."""

    action: str
    steps: tuple[str, ...] = ()  # by key
    text: str = ""
    players: int | None = None  # None for any number

    def mistake(self) -> Message | None:
        if self.action not in ACTIONS:
            return Message("format.not_a_choice", text=self.action[:40], choices=ACTIONS)
        if wrong := [key for key in self.steps if not _KEY.fullmatch(key)]:
            return Message("format.bad_step", key=wrong[0][:40])
        if len(self.text) > MAX_PASSAGE:
            return Message("format.text_too_long", length=len(self.text), limit=MAX_PASSAGE)
        steps, text = len(self.steps), bool(self.text)
        fits, needs = {
            "add": (steps + text == 1, Message("format.add_takes")),
            "reword": (steps == 1 and text, Message("format.reword_takes")),
            "order": (steps > 1 and not text, Message("format.order_takes")),
            "reset": (not steps and not text, Message("format.reset_takes")),
        }.get(self.action, (steps == 1 and not text, Message("format.takes_one_step", action=self.action)))
        return None if fits else needs


def setup_steps(game: Game) -> list[Passage]:
    """The passages that `game.yaml` lists, or else those of kind "setup". An expansion's follow the base game's."""
    listed = [game.by_id[step] for step in game.box.setup if step in game.by_id]
    marked = [each for each in game.passages if each.kind == "setup" and each.id not in game.box.setup]
    steps = listed + [each for each in marked if each.source.expansion or not listed]
    return sorted(steps, key=lambda step: bool(step.source.expansion))


def corrections(pack: Pack) -> list[Correction]:
    return [correction for file in pack.named(SETUP) for correction in read_corrections(file.parse())]


def read_corrections(root: Node) -> list[Correction]:
    """A `setup.yaml`."""
    return [_correction(node) for node in file_fields(root, ("corrections",))["corrections"].items()]


def corrections_file(made: Sequence[Correction]) -> bytes | None:
    """The `setup.yaml` that holds them. Without any, there is no file."""
    entries = [{name: value for name, value in vars(each).items() if value} for each in made]
    return dump({"format": NEWEST_FORMAT, "corrections": entries}) if entries else None


def renamed_correction(correction: Correction, ids: Mapping[str, str]) -> Correction:
    """The same correction, once some passages have other ids."""
    names = {old.partition("/")[2]: new.partition("/")[2] for old, new in ids.items() if old != new}
    keys = (key.partition("@") for key in correction.steps)
    return replace(correction, steps=tuple(names.get(name, name) + sign + part for name, sign, part in keys))


def _correction(node: Node) -> Correction:
    fields = node.fields(("action",), ("steps", "text", "players"))
    correction = Correction(
        action=fields["action"].text(),
        steps=fields["steps"].texts() if "steps" in fields else (),
        text=fields["text"].text() if "text" in fields else "",
        players=fields["players"].number() if "players" in fields else None,
    )
    if mistake := correction.mistake():
        node.fail(mistake)
    return correction
