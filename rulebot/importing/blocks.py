"""What every reader makes of a file, and what the cutter takes."""

from dataclasses import dataclass
from typing import Literal

from rulebot.messages import Message

# A "card" or an "entry", such as one correction, is a row of a list: whole in itself, and under no heading.
BlockKind = Literal["heading", "paragraph", "item", "table", "faq", "card", "entry"]
# "picture" is a label in an illustration, or the print on a pictured card.
Look = Literal["plain", "italic", "link", "picture"]


@dataclass(frozen=True)
class Block:
    """One piece of a document, word for word, with its hard line breaks mended.

    An item keeps its marker ("• ", "3. "). A table is a row a line, header first, cells joined by " | ".
    """

    kind: BlockKind
    text: str
    level: int = 0  # of a heading, 1 is the highest; of an item, 0 is the outermost list
    page: int | None = None  # where it starts, counted from 1
    question: str | None = None  # of a FAQ pair, whose `text` is then the answer
    look: Look = "plain"
    names: tuple[str, ...] = ()  # of a card or an entry, its title first


@dataclass(frozen=True)
class Document:
    """A file's blocks in reading order."""

    blocks: tuple[Block, ...]
    pages: int | None = None
    warnings: tuple[Message, ...] = ()  # what could not be read or may be misread, and the way out
    ocr_pages: tuple[int, ...] = ()
    complete: bool = True  # no page of a PDF was left unread
