"""What an import found and did."""

from dataclasses import dataclass
from typing import Literal

from rulebot.messages import Message
from rulebot.types import Role

Outcome = Literal["added", "replaced", "unchanged"]


@dataclass(frozen=True)
class SourceReport:
    key: str
    name: str
    format: str
    language: str | None
    pages: int | None  # None also for a PDF that was known already, and so not opened
    ocr_pages: tuple[int, ...]
    outcome: Outcome
    passages: int
    kept_ids: int  # passages that have the id that they had before
    setup_steps: int
    faq_pairs: int
    victory: bool
    game_end: bool
    role: Role = "rules"
    changes: int = 0  # the rules of other sources that it changes
    doubtful: int = 0  # those that it may change


@dataclass(frozen=True)
class ImportReport:
    game: str
    title: str
    created: bool
    sources: tuple[SourceReport, ...]
    warnings: tuple[Message, ...] = ()
    lessons: int = 0  # new ones, from a pack or an exported game
    house_rules: int = 0  # likewise
