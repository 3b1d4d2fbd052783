"""A picture of a page with a passage highlighted."""

import io
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from statistics import median

from PIL import Image, ImageChops, ImageDraw

from rulebot.errors import InputError
from rulebot.importing.readers.pdf.layer import read_layer
from rulebot.importing.readers.pdf.lighting import is_photographed
from rulebot.importing.readers.pdf.locating import locate
from rulebot.importing.readers.pdf.ocr import OcrError, recognise
from rulebot.importing.readers.pdf.opening import Book, UnreadablePageError, open_book, photograph
from rulebot.importing.readers.pdf.shapes import Word, level
from rulebot.messages import Message

_SHORT_SIDE, _LONG_SIDE = 1500, 3000  # pixels
_FEW_WORDS = 40  # as a stamp or a footer on a scan has
_MOSTLY = 0.8  # of a sentence's words
_GUTTER = 24  # pixels between two pages
_HIGHLIGHTER = (255, 226, 60)
_UNDERLINE = (230, 90, 0)
_STRIP = 1.1  # a highlight's height, in sizes of its type
_Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Mark:
    """Where a highlight starts, in fractions of the picture: its lines in the first column that it runs through."""

    left: float
    top: float
    right: float
    bottom: float
    type: float  # the size of its letters, as a fraction of the picture's width


@dataclass(frozen=True)
class MarkedPage:
    image: bytes  # a JPEG
    mark: Mark | None


def marked_page(data: bytes, page: int, text: str, spans: Sequence[tuple[int, int]] = ()) -> MarkedPage:
    """A page, counted from 1, with as much of `text` as stands on it highlighted, or only these `spans`.

    Where a span runs on to the next page, that page is shown under it.
    """
    marks = [text[start:end] for start, end in spans] or [text]
    photographed = is_photographed(data)
    with open_book(data, Message("reading.the_rulebook")) as book:
        if not 1 <= page <= book.pages:
            raise InputError(Message("reading.no_page", page=page, pages=book.pages))
        try:
            image, shares, lines = _drawn(book, page, text, marks, photographed)
        except UnreadablePageError:
            raise InputError(Message("reading.page_not_shown", page=page)) from None
        left = [mark for mark, share in zip(marks, shares, strict=True) if share < _MOSTLY]
        if spans and left and page < book.pages:
            with suppress(UnreadablePageError):
                following, shares, below = _drawn(book, page + 1, text, left, photographed)
                down = image.height + _GUTTER
                lines = lines or [(x0, y0 + down, x1, y1 + down) for x0, y0, x1, y1 in below]
                image = _stacked(image, following) if any(shares) else image
    picture = io.BytesIO()
    image.save(picture, "JPEG", quality=85, subsampling=0)
    return MarkedPage(picture.getvalue(), _mark(lines, *image.size) if lines else None)


def _mark(lines: Sequence[_Box], width: int, height: int) -> Mark:
    column = [lines[0]]
    for line in lines[1:]:
        if line[1] < column[-1][1] - (line[3] - line[1]) or line[1] - column[-1][3] > 4 * (line[3] - line[1]):
            break
        column.append(line)
    lefts, tops, rights, bottoms = zip(*column, strict=True)
    size = median(min(x1 - x0, y1 - y0) for x0, y0, x1, y1 in lines) / _STRIP
    return Mark(min(lefts) / width, min(tops) / height, max(rights) / width, max(bottoms) / height, size / width)


def _drawn(
    book: Book, page: int, text: str, marks: Sequence[str], photographed: bool
) -> tuple[Image.Image, list[float], list[_Box]]:
    """The picture, the share of each mark that stands on it, and the marked lines.

    Marks are sought only where `text` is printed.
    """
    with book.page(page) as sheet:
        size = sheet.get_size()
        scale = min(_SHORT_SIDE / min(size), _LONG_SIDE / max(size))
        image, layer = photograph(sheet, scale).convert("RGB"), read_layer(sheet)
    words = locate(text, layer.words)
    if not words and text.strip():
        # Without OCR the page is still worth showing.
        with suppress(OcrError, UnreadablePageError):
            seen = recognise(book, page, typeset=len(layer.words) > _FEW_WORDS, photographed=photographed)
            words = locate(text, seen.words)
    found = [words if mark == text else locate(mark, words) for mark in marks]
    shares = [len(each) / (len(mark.split()) or 1) for each, mark in zip(found, marks, strict=True)]
    strips = [_corners(*stretch, scale) for stretch in _stretches([word for each in found for word in each])]
    # The rest of the paragraph is read with its mark, so each line is given its column's whole width.
    paragraph = [_box(_corners(*stretch, scale)) for stretch in _stretches(words)]
    lines = []
    for left, top, right, bottom in map(_box, strips):
        beside = [each for each in paragraph if each[0] < right and left < each[2]] or [(left, top, right, bottom)]
        lines.append((min(each[0] for each in beside), top, max(each[2] for each in beside), bottom))
    return _highlighted(image, strips), shares, lines


def _box(corners: Sequence[tuple[float, float]]) -> _Box:
    xs, ys = zip(*corners, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _stacked(upper: Image.Image, lower: Image.Image) -> Image.Image:
    both = Image.new("RGB", (max(upper.width, lower.width), upper.height + _GUTTER + lower.height), "gray")
    both.paste(upper)
    both.paste(lower, (0, upper.height + _GUTTER))
    return both


def _highlighted(image: Image.Image, strips: Sequence[list[tuple[float, float]]]) -> Image.Image:
    ink = Image.new("RGB", image.size, "white")
    for corners in strips:
        ImageDraw.Draw(ink).polygon(corners, fill=_HIGHLIGHTER)
    image = ImageChops.multiply(image, ink)
    # Yellow alone is lost on a yellow or a dark page.
    for corners in strips:
        ImageDraw.Draw(image).line(corners[2:], fill=_UNDERLINE, width=3)
    return image


def _stretches(words: list[Word]) -> list[tuple[Word, Word]]:
    """The first and last word of each unbroken stretch of a line."""
    stretches: list[tuple[Word, Word]] = []
    for word in words:
        if stretches:
            first, last = stretches[-1]
            size = last.style.size
            if (
                word.angle == last.angle
                and abs(word.base - last.base) < size / 2
                and abs(word.left - last.right) < size
            ):
                stretches[-1] = (first, word)
                continue
        stretches.append((word, word))
    return stretches


def _corners(first: Word, last: Word, scale: float) -> list[tuple[float, float]]:
    top, bottom = first.base - (_STRIP - 0.25) * first.style.size, first.base + 0.25 * first.style.size
    left, right = first.left - 1, last.right + 1
    return [
        level(x * scale, y * scale, -first.angle)
        for x, y in ((left, top), (right, top), (right, bottom), (left, bottom))
    ]
