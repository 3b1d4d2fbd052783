"""What one file or pack folder brings to a game, before it is merged with what is there."""

from dataclasses import dataclass, field

from rulebot.messages import Message
from rulebot.packs.setup import Correction
from rulebot.types import Box, Lesson, Passage, Source, Term


@dataclass(frozen=True)
class Arrival:
    """One source on its way in. Its key and its passages' ids are only proposals."""

    source: Source
    passages: tuple[Passage, ...]
    format: str
    pdf: bytes | None = None
    pages: int | None = None
    ocr_pages: tuple[int, ...] = ()


@dataclass
class Addition:
    """All the ids in one addition are in the game that it is imported into, and refer to each other."""

    arrivals: list[Arrival] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)
    box: Box | None = None
    shared: bool = False  # a friend's export, whose `game.yaml` gives way to the user's own
    origin: str | None = None  # the game that such an export was made of
    glossary: list[Term] = field(default_factory=list)
    lessons: dict[str, list[Lesson]] = field(default_factory=dict)  # by path within the game's folder
    house: list[Passage] = field(default_factory=list)
    corrections: list[Correction] = field(default_factory=list)  # to the setup checklist
