"""Which paragraphs are headings, and how they nest."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rulebot.importing.pdf.marks import LEADER, QUESTION_OR_ANSWER, RULE_NUMBER, finished, mid_sentence, numbered
from rulebot.importing.pdf.shapes import Paragraph, Style, overlap, same_look, text_of, usual_style

_MAX_LEVEL = 6
_CAPTION = re.compile(r"(?:illustration|ilustraci[oó]n|fig(?:ure|ura|\.)?|diagrama?|imagen?) \w{1,3}\b", re.IGNORECASE)


class _Rank(NamedTuple):
    """What sets headings of one level apart from those of another. The lesser is the higher."""

    smallness: float
    depth: int
    lower_case: bool
    light: bool
    italic: bool


def heading_levels(paragraphs: Sequence[Paragraph], body: Style) -> dict[Paragraph, int]:
    """The headings among the paragraphs, with their levels."""
    headings: dict[Paragraph, Style] = {}
    # From the end, since what follows a heading is text or another heading.
    for index in reversed(range(len(paragraphs))):
        if _is_heading(paragraphs[index], paragraphs[index + 1 : index + 5], body, headings):
            headings[paragraphs[index]] = usual_style(paragraphs[index].lines)
    sizes = _size_classes([style.size for style in headings.values()])
    ranks = {
        heading: _Rank(
            -sizes[style.size], _depth(heading), not text_of(heading.lines).isupper(), not style.bold, style.italic
        )
        for heading, style in reversed(headings.items())
    }
    levels: dict[Paragraph, int] = {}
    # Counting the open sections, not all the book's styles, keeps a cover's many sizes from using up the levels.
    open_sections: list[_Rank] = []
    for heading, rank in ranks.items():
        open_sections = [other for other in open_sections if other < rank] + [rank]
        levels[heading] = min(len(open_sections), _MAX_LEVEL)
    return levels


def _size_classes(sizes: list[float]) -> dict[float, float]:
    classes: dict[float, float] = {}
    largest = 0.0
    for size in sorted(set(sizes), reverse=True):
        largest = largest if classes and size > 0.94 * largest else size
        classes[size] = largest
    return classes


def _depth(heading: Paragraph) -> int:
    """How deep its number is: none, then "2.", then "2.1" or "a)"."""
    text = heading.lines[0].text
    if number := RULE_NUMBER.match(text):
        return len(re.findall(r"\w+", number[0].removesuffix(".0")))
    marker = numbered(text)
    if not marker:
        return 1
    return 2 if any(map(str.islower, marker[0])) or len(marker[0]) > 3 else 1


def _is_heading(
    paragraph: Paragraph, after: Sequence[Paragraph], body: Style, headings: dict[Paragraph, Style]
) -> bool:
    lines = paragraph.lines
    if paragraph.frame.rows or len(lines) > 3 or not after:
        return False
    text, style = text_of(lines), usual_style(lines)
    large = style.size >= 1.3 * body.size
    if len(text) > 100 or sum(map(str.isalpha, text)) < 3 or text.endswith((",", ";")) or LEADER.search(text):
        return False
    if text.startswith("• ") or _CAPTION.match(text) or QUESTION_OR_ANSWER.match(text):
        return False
    if (mid_sentence(text) and not large) or _is_sentence(text, large):
        return False
    if not all(same_look(look, style) for line in lines for look in (line.opening, line.closing)) and not large:
        return False
    under = next((other for other in after if _is_under(other, paragraph, large)), None)
    if under is None:
        # At the foot of a column, its text starts in the next.
        under = after[0]
        moved = under.page > paragraph.page or under.lines[0].base < lines[0].base
        beside = abs(under.lines[0].top - lines[0].top) < style.size and under.lines[0].left > lines[0].right
        if not (large or beside or (moved and style.bold and not paragraph.frame.lines[0].text.islower())):
            return False
        if not large and len(text_of(under.lines)) < 40:
            return False
    if under in headings:
        return _outranks(text, style, body) and (style.size >= 0.95 * headings[under].size or large)
    below = usual_style(under.lines)
    if len(text_of(under.lines)) < 25 and not (large or under.frame.rows or numbered(under.lines[0].text)):
        return style.size >= 0.95 * body.size and _outranks(text, style, body) and _outranks(text, style, below)
    if large and not finished(text):
        return True
    return _outranks(text, style, below) and not (text.isupper() and text_of(under.lines).isupper())


def _is_sentence(text: str, large: bool) -> bool:
    """Stressed rules and the questions of a FAQ are set like headings, but have to stay in the text."""
    count = text.count(" ") + 1
    if text.endswith("?"):
        return not large
    if text.endswith(":"):
        return count > 5
    return (finished(text) and count > (6 if text.endswith("!") and large else 3)) or count > 14


def _is_under(other: Paragraph, heading: Paragraph, large: bool) -> bool:
    last, first = heading.lines[-1], other.lines[0]
    return (
        other.page == heading.page
        and 0 < first.base - last.base < (5 if large else 3.2) * last.size
        and overlap(last, other.frame) > -last.size
    )


def _outranks(text: str, style: Style, other: Style) -> bool:
    if style.size >= 1.12 * other.size:
        return True
    if style.size < 0.9 * other.size and not (style.bold and text.isupper()):
        return False
    if (style.bold and not other.bold) or text.isupper():
        return True
    restyled = style.colour != other.colour or _family(style.font) != _family(other.font)
    return restyled and not style.italic and not finished(text) and text.count(" ") < 7


def _family(font: str) -> str:
    return font.rpartition("+")[2][:5].lower()
